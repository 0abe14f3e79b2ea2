"""A scenario's meter, as it stands beside the road."""

from companion.art import palette as ink
from companion.core.lookups import Link
from companion.games.road.view.scenario_words import MeterView
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size


def meter_plate(p: Painter, meter: MeterView, box: Box, end: int | None, link: Link) -> None:
    """Draw the meter. `end` is the level at which the highlighted choice would leave it."""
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
