"""An action in its place on the play screen, with what it would cost."""

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_BROAD = 150  # from here on there is room for a note, or the reason for a refusal


def slot(p: Painter, choice: Choice, box: Box, *, warns: bool = False) -> None:
    if box.w > _BROAD:
        parts.choice(p, choice, box, "left")
    else:
        _narrow(p, choice, box)
    if warns:
        p.outline(box.inset(3 * (p.focus == choice.key)), ink.BAD, 2)


def _narrow(p: Painter, choice: Choice, box: Box) -> None:
    colour = ink.mix(ink.PANEL, ink.DUST, 0.6) if choice.refusal else ink.BONE
    parts.plate(p, choice.key, box, choice.act, ink.PANEL if choice.refusal else ink.RAISED)
    mark, caption = box.inset(4, 3).cut_top(27)
    if choice.chips:
        row = [Chip(choice.icon), *choice.chips]
        roomy = parts.chips_width(p, row, Size.BODY) <= mark.w
        size = Size.BODY if roomy else Size.NOTE
        parts.chip_line(p, row if roomy else choice.chips, mark, size)
    else:
        p.icon(
            choice.icon, mark, colour if choice.refusal else ink.mix(colour, ink.AMBER, 0.55), 26
        )

    def fits(size: Size) -> bool:
        return p.fits(choice.label, caption, size, bold=True)

    with p.fitted("slot", box, (Size.BODY, Size.NOTE), fits) as size:
        p.text(choice.label, caption, size, colour, bold=True, align="centre")
