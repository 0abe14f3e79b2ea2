"""A trip's log. Each line opens its move, to be changed or narrated."""

from functools import cache, partial
from typing import Any

from companion.art import palette as ink
from companion.games.travel.controller import TripController
from companion.games.travel.screens.move_page import MovePage, log_places, told
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class TripLogPage(ShellPage):
    """The newest line is first, since that is the likeliest to need changing."""

    def __init__(self, shell: Shell, game: TripController[Any, Any]) -> None:
        super().__init__(shell)
        self.game = game
        self._read()

    def _read(self) -> None:
        self._past = self.game.history
        self._places = log_places(self._past)[::-1]
        self._text = cache(lambda at: " · ".join(told(self._past, at)))

    def update(self) -> None:
        if self._past is not self.game.history:
            self._read()

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, _("Log: touch a line to change it"), 0)
        for at, box in p.rows(self.scroll, self._places, body, TOUCH):
            played = self._past.moves[at]
            icon = {"narrate": "book", "fix": "edit"}.get(played.move.verb, "")
            colour = ink.mix(ink.PANEL, ink.AMBER, 0.15) if icon else ink.PANEL
            opening = partial(self.shell.open, MovePage(self.shell, self.game, at, self.back))
            parts.plate(p, f"line {at}", box, opening, colour)
            stage, text = box.inset(8, 4).cut_left(44, 8)
            mark, number = stage.inset(0, 6).grid(1, 2, 0)
            p.icon(icon or self.game.stage_icon, mark, ink.AMBER if icon else ink.DUST, 18)
            p.text(
                str(self.game.stage(played.state)),
                number,
                Size.NOTE,
                ink.DUST,
                align="centre",
                name=True,
            )
            p.text(self._text(at), text, name=True)  # its own page has it in full
