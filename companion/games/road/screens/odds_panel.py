"""The odds panel: the key to the figures, the suggestion, and the odds of simply going on."""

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

_MARGIN, _TICK = (8, 3), 17
_LEAST_WORDS = 52  # so that what stands beside the panel keeps its size as the words change


def under(p: Painter, odds: OddsView | None, box: Box, gap: float = 4) -> Box:
    """If odds are on, draw their panel at the foot of a box. Returns the rest of the box."""
    if odds is None:
        return box
    words = _verdict_height(p, odds, box) + _note_height(p, odds, box)
    height = _key_height(p, box) + max(words, _LEAST_WORDS) + 2 * _MARGIN[1]
    if odds.going_on:
        height += TOUCH
    foot, rest = box.cut_bottom(min(box.h, height), gap)
    _panel(p, odds, foot)
    return rest


def _panel(p: Painter, odds: OddsView, box: Box) -> None:
    if odds.open_details and box.h >= TOUCH:
        parts.halo(p, "about odds", box)
        p.target("about odds", box, odds.open_details)
    p.fill(box, ink.PANEL, 8)
    key, note = _key_height(p, box), _note_height(p, odds, box)
    verdict = _verdict_height(p, odds, box)
    if odds.going_on:
        row, box = box.cut_top(TOUCH)
        label = parts.beside_odds(p, odds.going_on, row, roomy=True).inset(*_MARGIN)
        p.text(odds.going_on_label, label, Size.NOTE, ink.DUST)
    head, box = box.inset(*_MARGIN).cut_top(key)
    parts.chips(p, _key(), head, Size.FINE)
    if not odds.warns and box.h < verdict + note - 1:
        note = 0  # it only invites a touch, and the verdict matters more
    if verdict and box.h >= verdict + note - 1:  # without it, there is still the tick
        line, box = box.cut_top(verdict)
        if odds.suggests:
            mark, line = line.cut_left(_TICK)
            p.icon("check", mark, ink.GOOD, 13)
        colour = ink.GOOD if odds.suggests else ink.BONE
        p.text(odds.verdict, line, Size.NOTE, colour, bold=True, name=True)
    if note:
        p.long_text("odds", odds.note, box, Size.FINE, ink.AMBER if odds.warns else ink.DUST)


def _key() -> list[Chip]:
    return [Chip(DAY, _("Survive today"), "dim"), Chip(WIN, _("Win the game"), "dim")]


def _key_height(p: Painter, box: Box) -> float:
    return parts.chips_height(p, _key(), box.inset(*_MARGIN).w, Size.FINE)


def _verdict_height(p: Painter, odds: OddsView, box: Box) -> float:
    width = box.inset(*_MARGIN).w - (_TICK if odds.suggests else 0)
    return min(
        p.text_height(odds.verdict, width, Size.NOTE, bold=True), 2 * p.line_height(Size.NOTE)
    )


def _note_height(p: Painter, odds: OddsView, box: Box) -> float:
    return p.text_height(odds.note, box.inset(*_MARGIN).w, Size.FINE)


class MoreChoices(MenuPage):
    """The choices that the play screen has no room for. Their odds go on being refined here."""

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
