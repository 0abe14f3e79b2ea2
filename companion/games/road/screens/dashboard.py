"""The top of the play screen: gauges, figures and the day's row of cards."""

from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.art.palette import ACCENTS
from companion.core.views import Chip
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import FULL, LAST_DAY, SKULL
from companion.games.road.view.play_view import PlayView
from companion.games.road.view.words import gauge_label
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter


def figure(number: int | None) -> str:
    return "…" if number is None else str(number)


def gauges(p: Painter, view: PlayView, box: Box, correct: Callable[[str], None]) -> None:
    figures, box = box.cut_right(4 * 68 - 4, 4)
    for name, level, place in zip(GAUGES, view.gauges, box.grid(3, gap=4), strict=True):
        _correctable(p, name, place, correct)
        gauge(p, name, level, place)
    heavy = (view.weight or 0) > view.weight_limit
    load = f"{figure(view.weight)}/{view.weight_limit}"
    shown = (
        (_("Destiny"), Chip("destiny", str(view.destiny))),
        (_("Weight"), Chip("weight", load, "bad" if heavy else "plain")),
        (_("Strength"), Chip("strength", figure(view.strength))),
        (_("Day"), Chip("day", f"{view.day}/{LAST_DAY}")),
    )
    for (label, chip), place in zip(shown, figures.grid(4, gap=4), strict=True):
        if chip.icon in ("destiny", "day"):
            _correctable(p, chip.icon, place, correct)
        p.fill(place, ink.PANEL, 8)
        caption, value = place.inset(2, 5).cut_top(18)
        p.text(label, caption, 13, ink.DUST, align="centre")
        parts.chips(p, [chip], value, 24, "centre")


def _correctable(p: Painter, name: str, box: Box, correct: Callable[[str], None]) -> None:
    if p.focus == f"set {name}":
        p.fill(box.inset(-3), ink.AMBER, 10)
    p.target(f"set {name}", box, partial(correct, name))


def gauge(p: Painter, name: str, level: int, box: Box) -> None:
    p.fill(box, ink.BLOOD if level <= 0 else ink.PANEL, 8)
    head, track = box.inset(7, 5).cut_top(box.h - 32, 2)
    mark, head = head.cut_left(22, 5)
    number, head = head.cut_right(24)
    p.icon(name, mark, size=22)
    p.text(gauge_label(name), head, 16, bold=True)
    if level == SKULL:
        p.icon("skull", number, size=22)
    else:
        p.text(str(level), number, 27, bold=True, align="right")
    skull, zero, *steps = track.grid(FULL + 2, gap=0)
    p.icon("skull", skull, ink.BAD if level == SKULL else ink.DUST, 15)
    p.fill(zero.inset(1, 0), ink.BAD if level == 0 else ink.BLOOD)
    p.text("0", zero, 13, ink.NIGHT if level == 0 else ink.BONE, bold=True, align="centre")
    bar = track._replace(x=zero.right, w=track.right - zero.right)
    p.fill(bar, ink.NIGHT)
    p.bar(name, bar, max(0, level) / FULL, ACCENTS[name])
    for step in steps:
        p.fill(step._replace(w=2), ink.PANEL)


def row(p: Painter, view: PlayView, box: Box) -> None:
    land, box = box.cut_left(176, 8)
    deck, box = box.cut_right(96, 4)
    goal, box = box.cut_right(130, 4)
    if view.land:
        parts.chips(p, [Chip("land", view.land)], land, 16)
    if view.destination:
        parts.chips(p, [Chip("destination", view.destination, "dim")], goal, 14, "right")
    left = _("{count} in deck").format(count=view.road_deck)
    parts.chips(p, [Chip("road", left, "dim")], deck, 14, "right")
    # When the row is long, the cards that are done with give way first.
    done = sum(slot.phase == "done" for slot in view.row)
    slots = view.row[min(done, max(0, len(view.row) - int(box.w / 25))) :]
    pitch = min(25, box.w / max(1, len(slots)))
    for number, slot in enumerate(slots):
        card, accent = Box(box.x + number * pitch, box.y, pitch * 0.88, box.h), ACCENTS[slot.kind]
        colours = {"done": ink.PANEL, "current": ink.BONE}
        p.fill(card, colours.get(slot.phase, ink.mix(ink.NIGHT, accent, 0.8)), min(3, pitch / 4))
        icon = {"done": "check", "foreseen": "vision"}.get(slot.phase, slot.kind)
        p.icon(icon, card, ink.EDGE if slot.phase == "done" else ink.NIGHT, max(2, card.w * 0.72))
