"""An action in its place on the play screen, with what it would cost."""

from typing import NamedTuple

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_BROAD = 150  # from here on there is room for a note, or the reason for a refusal
_MARK = 20


class _Style(NamedTuple):
    label: Size
    cost: Size
    note: Size
    pictogram: bool = True


_STYLES = (
    _Style(Size.HEAD, Size.BODY, Size.NOTE),
    _Style(Size.BODY, Size.BODY, Size.NOTE),
    _Style(Size.BODY, Size.NOTE, Size.FINE),
    _Style(Size.BODY, Size.NOTE, Size.FINE, pictogram=False),
    _Style(Size.NOTE, Size.FINE, Size.FINE, pictogram=False),
)


def slot(p: Painter, choice: Choice, box: Box, *, warns: bool = False) -> None:
    surface = ink.mix(ink.RAISED, ink.BLOOD, 0.6) if warns else ink.RAISED
    parts.plate(p, choice.key, box, choice.act, ink.PANEL if choice.refusal else surface)
    colour = ink.mix(ink.PANEL, ink.DUST, 0.8) if choice.refusal else ink.BONE
    if box.w > _BROAD:
        _broad(p, choice, box.inset(9, 3), colour, warns=warns)
    else:
        _narrow(p, choice, box, colour)


def _mark(p: Painter, choice: Choice, box: Box, colour: ink.Colour, size: float) -> None:
    p.icon(choice.icon, box, ink.mix(colour, ink.AMBER, 0 if choice.refusal else 0.55), size)


def _broad(p: Painter, choice: Choice, box: Box, colour: ink.Colour, *, warns: bool) -> None:
    """The label gives way first: the rest is the consequence."""
    note, quiet = choice.refusal or choice.note, ink.BONE if warns else ink.DUST

    def heights(style: _Style) -> tuple[float, float, float]:
        width = box.w - _MARK - 6 if style.pictogram else box.w
        return (
            p.text_height(choice.label, width, style.label, bold=True),
            parts.chips_height(p, choice.chips, box.w, style.cost),
            p.text_height(note, box.w, style.note),
        )

    def fits(style: _Style) -> bool:
        one_line = parts.chips_width(p, choice.chips, style.cost) <= box.w
        return one_line and sum(heights(style)) <= box.h

    # A warning or a refusal comes and goes, and must not restyle the other actions.
    family = "slot", warns or bool(choice.refusal)
    with p.fitted(family, box, _STYLES, fits) as style:
        _above, costs, notes = wanted = heights(style)
        foot, rest = box.middle(box.w, min(box.h, sum(wanted))).cut_bottom(notes)
        row, label = rest.cut_bottom(costs)
        if style.pictogram:
            mark, label = label.cut_left(_MARK, 6)
            _mark(p, choice, mark, colour, _MARK)
        p.text(choice.label, label, style.label, colour, bold=True, name=True)
        parts.chips(p, choice.chips, row, style.cost)
        p.text(note, foot, style.note, quiet, name=bool(choice.refusal))  # a touch says it whole


def _narrow(p: Painter, choice: Choice, box: Box, colour: ink.Colour) -> None:
    mark, caption = box.inset(4, 3).cut_top(27)
    if choice.chips:
        row = [Chip(choice.icon), *choice.chips]
        roomy = parts.chips_width(p, row, Size.BODY) <= mark.w
        size = Size.BODY if roomy else Size.NOTE
        parts.chip_line(p, row if roomy else choice.chips, mark, size)
    else:
        _mark(p, choice, mark, colour, 26)

    def fits(size: Size) -> bool:
        return p.fits(choice.label, caption, size, bold=True)

    with p.fitted("slot", box, (Size.BODY, Size.NOTE, Size.FINE), fits) as size:
        p.text(choice.label, caption, size, colour, bold=True, align="centre")
