"""The gauges and the figures beside them, and where the highlighted choice would leave them."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.art import palette as ink
from companion.art.palette import ACCENTS
from companion.core.views import Chip
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.limits import FULL
from companion.games.road.rules.state import SKULL
from companion.games.road.screens.play_layout import SEAM
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.words import figure_label, gauge_label, signed
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.moving import FLIGHT
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_FIGURES = ("destiny", "weight", "strength")


def figure(number: int | None) -> str:
    return "…" if number is None else str(number)


def places(box: Box) -> dict[str, Box]:
    figures, gauges = box.cut_right(len(_FIGURES) * TOUCH, SEAM)
    boxes = (*gauges.grid(len(GAUGES), gap=SEAM), *figures.grid(len(_FIGURES), gap=0))
    return dict(zip((*GAUGES, *_FIGURES), boxes, strict=True))


def dashboard(
    p: Painter, view: PlayView, box: Box, ends: Mapping[str, int], correct: Callable[[str], None]
) -> None:
    place = places(box)
    for name in (*GAUGES, "destiny"):
        if p.focus == f"set {name}":
            p.outline(place[name].inset(-2), ink.AMBER, 2)
        p.target(f"set {name}", place[name], partial(correct, name))
    for name, level in zip(GAUGES, view.gauges, strict=True):
        gauge(p, name, level, place[name], ends.get(name), view.limits.top(name))
    p.link(place["weight"], view.links.load)
    p.link(place["strength"], view.links.strength)
    heavy = (view.weight or 0) > view.weight_limit
    spent = "destiny" in ends and ends["destiny"] < view.destiny
    change = signed(ends["destiny"] - view.destiny) if "destiny" in ends else ""
    for chip in (
        Chip("destiny", f"{view.destiny}{change}", "bad" if spent else "plain"),
        Chip("weight", f"{figure(view.weight)}/{view.weight_limit}", "bad" if heavy else "plain"),
        Chip("strength", figure(view.strength)),
    ):
        caption, value = place[chip.icon].inset(2, 7).cut_top(18)
        p.text(figure_label(chip.icon), caption, Size.FINE, ink.DUST, align="centre")
        parts.chips(p, [chip], value, Size.BODY, "centre")


def gauge(
    p: Painter, name: str, level: int, box: Box, end: int | None = None, top: int = FULL
) -> None:
    """Draw a gauge. `end` is the level that the highlighted choice would leave it at."""
    end, surface = level if end is None else end, ink.BLOOD if level <= 0 else ink.PANEL
    if end <= 0 < level or end < level <= 0:
        p.panel(box, ink.mix(surface, ink.BLOOD, 0.6), ink.BAD, 2)
    else:
        p.fill(box, surface, 8)
    track, head = box.inset(6, 4).cut_bottom(14, 2)
    mark, head = head.cut_left(24, 5)
    label, numbers = head.cut_top(16)
    p.icon(name, mark, size=24)
    p.text(gauge_label(name), label, Size.FINE, ink.DUST)
    now, numbers = numbers.cut_left(22)
    _level(p, level, now, ink.BONE)
    if end != level:
        arrow, numbers = numbers.cut_left(14, 4)
        tone = ink.GOOD if end > level else ink.BAD
        p.icon("cross", arrow, tone, 14)
        _level(p, end, numbers.cut_left(22)[0], tone)
    _track(p, name, level, end, track, top)


def _level(p: Painter, level: int, box: Box, colour: ink.Colour) -> None:
    if level == SKULL:
        p.icon("skull", box, colour, 20)
    else:
        p.text(str(level), box, Size.HEAD, colour, bold=True)


def _track(p: Painter, name: str, level: int, end: int, box: Box, top: int) -> None:
    """A step that would be lost is left hollow, and one that would be gained is outlined."""
    skull, zero, *steps = box.grid(FULL + 2, gap=0)
    p.icon("skull", skull, ink.BAD if SKULL in (level, end) else ink.DUST, 13)
    p.fill(zero.inset(1, 0), ink.BAD if 0 in (level, end) else ink.mix(ink.BLOOD, ink.BAD, 0.2))
    lettering = ink.NIGHT if 0 in (level, end) else ink.BONE
    p.text("0", zero, Size.FINE, lettering, bold=True, align="centre")
    bar = box._replace(x=zero.right, w=box.right - zero.right)
    p.fill(bar, ink.NIGHT)
    p.bar(name, bar, max(0, level) / FULL, ACCENTS[name], FLIGHT - 0.1)  # as its cost lands
    for number, step in enumerate(steps, 1):
        seam, cell = step.cut_left(2)
        p.fill(seam, ink.PANEL)
        if number > top:
            p.icon("close", cell, ink.DUST, 10)
        if min(level, end) < number <= max(level, end):
            p.fill(cell, ink.GOOD if end > level else ACCENTS[name])
            p.fill(cell.inset(2), ink.NIGHT)
