"""The key to the odds on the choices, what they rest on, and the odds of just going on."""

from collections.abc import Callable, Sequence

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.odds.view import DAY, WIN, OddsView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size

_MARGIN, _VERDICT = (8, 3), 19
_LEAST_LINES = 2  # so that what stands beside the panel keeps its size as the note changes


def under(p: Painter, odds: OddsView | None, box: Box, gap: float = 4) -> Box:
    """Draw it, if odds are on, at the foot of a box. Returns the rest."""
    if odds is None:
        return box
    height = _key_height(p, box) + _VERDICT + _note_height(p, odds, box) + 2 * _MARGIN[1]
    foot, rest = box.cut_bottom(min(box.h, height + TOUCH * bool(odds.going_on)), gap)
    panel(p, odds, foot)
    return rest


def panel(p: Painter, odds: OddsView, box: Box) -> None:
    p.fill(box, ink.PANEL, 8)
    key, note = _key_height(p, box), _note_height(p, odds, box)
    if odds.going_on:
        row, box = box.cut_top(TOUCH)
        label = parts.beside_odds(p, odds.going_on, row, roomy=True).inset(*_MARGIN)
        p.text(_("Go on as you are"), label, Size.BODY, bold=True)
    head, box = box.inset(*_MARGIN).cut_top(key)
    parts.chips(p, _key(), head, Size.FINE)
    if odds.verdict and box.h >= _VERDICT + note - 1:  # without it, there is still the tick
        line, box = box.cut_top(_VERDICT)
        mark, words = line.cut_left(14, 3) if odds.suggests else (None, line)
        colour = ink.GOOD if mark else ink.BONE
        p.text(odds.verdict, words, Size.NOTE, colour, bold=True, name=True)
        if mark:
            p.icon("check", mark, colour, 13)
    p.long_text("odds", odds.note, box, Size.FINE, ink.AMBER if odds.warns else ink.DUST)


def _key() -> list[Chip]:
    return [Chip(DAY, _("Survive today"), "dim"), Chip(WIN, _("Win the game"), "dim")]


def _key_height(p: Painter, box: Box) -> float:
    return parts.chips_height(p, _key(), box.inset(*_MARGIN).w, Size.FINE)


def _note_height(p: Painter, odds: OddsView, box: Box) -> float:
    height = p.text_height(odds.note, box.inset(*_MARGIN).w, Size.FINE)
    return max(height, _LEAST_LINES * p.line_height(Size.FINE))


class MoreChoices(MenuPage):
    """Those that the play screen has no room for. Their odds go on being refined here."""

    def __init__(
        self, shell: Shell, offered: Callable[[], Sequence[Choice]], tick: Callable[[], bool]
    ) -> None:
        super().__init__(shell, _("All choices"), ())
        self._offered, self._tick = offered, tick

    def tick(self) -> bool:
        return self._tick()

    def draw(self, p: Painter) -> None:
        self.choices = self._offered()
        super().draw(p)
