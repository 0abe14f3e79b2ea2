"""A scenario on the play screen: its beat in the card's place, and its meter beside the road."""

from companion.art import palette as ink
from companion.core.lookups import Link
from companion.games.road.view.scenario_words import MeterView, Passage
from companion.ui.geometry import CORNER, Box
from companion.ui.moving import TURN_UP, moved
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_LEAST_PICTURE = 60
_PICTURE_STEP = 24  # pictures are slow to make, so they come in few heights


def story_card(p: Painter, beat: Passage, box: Box) -> None:
    """The words take the room that they need, and the picture has the rest."""
    with moved(p, "beat", beat.id, box, TURN_UP):
        p.shadow(box)
        p.slab(box, ink.mix(ink.NIGHT, ink.BONE, 0.45))
        p.fill(box.inset(4), ink.PANEL, CORNER - 3)
        inside = box.inset(5)
        width = inside.w - 18
        head = p.text_height(beat.title, width, Size.HEAD, bold=True) + 8
        spare = inside.h - head - p.text_height(beat.text, width, Size.BODY) - 10
        if spare >= _LEAST_PICTURE:
            picture, inside = inside.cut_top(spare // _PICTURE_STEP * _PICTURE_STEP)
            p.subject(picture, beat.subject)
        title, words = inside.inset(9, 3).cut_top(head)
        p.text(beat.title, title, Size.HEAD, ink.AMBER, bold=True, name=True)
        p.long_text(("beat", beat.id), beat.text, words)


def meter_plate(p: Painter, meter: MeterView, box: Box, end: int | None, link: Link) -> None:
    """`end` is where the highlighted choice would leave it."""
    p.fill(box, ink.BLOOD if meter.in_danger else ink.PANEL, 8)
    p.link(box, link)
    mark, rest = box.inset(6, 3).cut_left(24, 5)
    name, numbers = rest.cut_top(16)
    p.icon("meter", mark, size=24)
    p.text(meter.name, name, Size.FINE, ink.DUST, name=True)
    now, numbers = numbers.cut_left(p.text_width(str(meter.level), Size.HEAD, bold=True) + 4)
    p.text(str(meter.level), now, Size.HEAD, bold=True)
    if end is not None:
        tone = ink.GOOD if end > meter.level else ink.BAD
        arrow, numbers = numbers.cut_left(14, 3)
        p.icon("cross", arrow, tone, 14)
        p.text(str(end), numbers, Size.HEAD, tone, bold=True)
    elif meter.goal:
        p.text(f"/ {meter.goal}", numbers, Size.BODY, ink.DUST)
