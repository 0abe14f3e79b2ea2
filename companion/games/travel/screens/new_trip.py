"""What the pages that begin a journey or a convoy share."""

import secrets
from abc import abstractmethod
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.travel.screens import preparation
from companion.language import _
from companion.store.games import Store
from companion.ui import parts
from companion.ui.geometry import GAP, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size


class NewTripPage(ShellPage):
    ignores_cards = True  # after Play again, they would reach the trip that is over
    game: preparation.Game

    def __init__(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> None:
        super().__init__(shell)
        self.store, self.simulated = store, simulated
        self.seed = secrets.randbits(31) if seed is None else seed

    @abstractmethod
    def start(self) -> None: ...

    def form(self, p: Painter, title: str, credit: str) -> Box:
        p.highlight("start")
        tools, body = self.frame(p, title, preparation.TOOLS)
        tools = preparation.before_play(p, self.shell, self.store, self.simulated, self.game, tools)
        parts.button(p, "start", tools, _("Start"), self.start, "cross", main=True)
        foot, body = body.cut_bottom(24, GAP)
        p.text(credit, foot, Size.NOTE, ink.DUST, align="centre")
        return body

    def options(self, p: Painter, field: str, notes: dict[str, tuple[str, str]], box: Box) -> None:
        for (value, (name, note)), place in zip(notes.items(), box.grid(len(notes)), strict=True):
            chosen, choose = getattr(self, field) == value, partial(setattr, self, field, value)
            offer = Choice(f"{field} {value}", name, choose, note=note)
            parts.tab(p, offer, place, chosen)
