"""The journey as a road: its days to the Destination, with today's cards laid on it."""

from collections.abc import Sequence

from companion.art import palette as ink
from companion.art.palette import ACCENTS
from companion.core.views import Chip
from companion.games.road.view.play_view import PlayView, Slot
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_PITCH = 25  # of the cards in the row
_STONE, _LEG = 22, 28  # the width of a day's milestone, and the least length of a day


def road_strip(p: Painter, view: PlayView, box: Box) -> None:
    lane, signs = box.cut_top(32, 1)
    p.link(box._replace(h=TOUCH), view.links.today)
    flag, lane = lane.cut_right(26, 2)
    p.icon("destination", flag, size=26)
    slots, widths = _fitted(p, view.row, lane.w - view.limits.days * _LEG)
    leg = (lane.w - sum(widths)) / view.limits.days
    today = lane.x + (view.day - 1) * leg + _LEG
    behind = [w for slot, w in zip(slots, widths, strict=True) if slot.phase in ("done", "current")]
    tarmac(p, lane.inset(0, 9), (today + sum(behind) - 4 - lane.x) / lane.w)
    for day in range(1, view.limits.days + 1):
        x = lane.x + (day - 1) * leg + (sum(widths) if day > view.day else 0)
        milestone(p, day, view.day, lane._replace(x=x, w=_STONE))
    row = lane._replace(x=today)
    for slot, width in zip(slots, widths, strict=True):
        place, row = row.cut_left(width * 0.9, width * 0.1)
        _slot(p, slot, place)
    _signs(p, view, signs)


def tarmac(p: Painter, box: Box, travelled: float) -> None:
    p.fill(box, ink.RAISED, box.h / 2)
    p.bar("road", box.inset(6, 0), travelled, ink.mix(ink.RAISED, ink.AMBER, 0.45))
    for dash in box.middle(box.w - 16, 2).grid(int(box.w / 22), gap=11):
        p.fill(dash, ink.DUST, alpha=0.55)


def milestone(p: Painter, day: int, today: int, box: Box) -> None:
    stone = box.middle(_STONE, _STONE)
    colour = ink.AMBER if day == today else ink.DUST if day < today else ink.EDGE
    p.fill(stone.inset(-2) if day == today else stone, colour, _STONE)
    if day > today:
        p.fill(stone.inset(1.5), ink.NIGHT, _STONE)
    lettering = ink.DUST if day > today else ink.NIGHT
    p.text(str(day), stone.inset(2), Size.FINE, lettering, bold=True, align="centre")


def _fitted(p: Painter, slots: Sequence[Slot], room: float) -> tuple[Sequence[Slot], list[float]]:
    """The row's cards and their widths. A long row drops finished cards first, then names."""
    done = sum(slot.phase == "done" for slot in slots)
    names = {s.title: p.text_width(s.title, Size.FINE, True) + 16 for s in slots if s.title}
    extra = sum(names.get(slot.title, 0) for slot in slots)
    if (len(slots) - done) * _PITCH + extra > room:
        names, extra = {}, 0
    slots = slots[min(done, max(0, len(slots) - int((room - extra) / _PITCH))) :]
    pitch = min(_PITCH, (room - extra) / max(1, len(slots)))
    return slots, [pitch + names.get(slot.title, 0) for slot in slots]


def _slot(p: Painter, slot: Slot, box: Box) -> None:
    """Draw one card of the row. The card in play is tallest, and finished ones are lowest."""
    box = box.inset(0, {"done": 6, "current": 0}.get(slot.phase, 2))
    colours, accent = {"done": ink.DUST, "current": ink.BONE}, ACCENTS[slot.kind]
    p.fill(box, colours.get(slot.phase, ink.mix(ink.NIGHT, accent, 0.85)), min(3, box.w / 4))
    mark, name = box.cut_left(min(box.w, _PITCH * 0.9))
    icon = {"done": "check", "foreseen": "vision"}.get(slot.phase, slot.kind)
    p.icon(icon, mark, ink.NIGHT, max(2, mark.w * 0.72))
    if name.w > _PITCH / 2:
        p.text(slot.title, name, Size.FINE, ink.NIGHT, bold=True)


def _signs(p: Painter, view: PlayView, box: Box) -> None:
    """Draw the Land, the deck's count and the Destination. Their touch areas reach downwards."""
    count = _("{count} in deck").format(count=view.road_deck)
    deck = Chip("road", count, "dim")
    middle = parts.chips_width(p, [deck], Size.NOTE) + 12
    place = box.middle(middle, box.h)
    parts.chips(p, [deck], place, Size.NOTE, "centre")
    p.link(place._replace(h=TOUCH), view.links.discards)
    side = (box.w - middle) / 2
    if view.land:
        mark, name = box.cut_left(side)[0].cut_left(16, 4)
        p.icon("land", mark)
        used = p.text(view.land, name, Size.NOTE, bold=True, name=True)
        p.link(Box(box.x, box.y, max(TOUCH, used.right - box.x), TOUCH), view.links.land)
    if view.destination:
        name = box.cut_right(side)[0]
        used = p.text(
            view.destination, name, Size.NOTE, ink.DUST, bold=True, align="right", name=True
        )
        p.link(box._replace(h=TOUCH).cut_right(max(TOUCH, used.w))[0], view.links.destination)
