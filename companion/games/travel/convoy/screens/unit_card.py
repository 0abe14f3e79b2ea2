"""A vehicle, an animal or a trailer as a card: its picture, its seats and its state."""

from companion.art import palette as ink
from companion.core.views import Chip
from companion.games.travel.convoy.costs import penalty_chips
from companion.games.travel.convoy.describe import capacity
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import same_name
from companion.games.travel.words import duration, signed
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_SEAT = 20
# Like the hoods of the portraits.
_COLOURS = ("encounter", "orange", "destiny", "land", "fatality", "moral", "energy", "life")
# The pictures of each kind. The first stands for any model that has none of its own.
_PICTURES = {
    "animal": ("horse", "donkey"),
    "small": ("motorbike", "quadbike"),
    "medium": ("car",),
    "large": ("camper", "bus"),
}


def subject_of(member: Person | Unit) -> str:
    if isinstance(member, Person):
        return f"convoy person {(member.number - 1) % len(_COLOURS) + 1}"
    drawn, word = _PICTURES.get(member.kind, (member.kind,)), member.model or member.name
    return "convoy " + next((each for each in drawn if same_name(each, word)), drawn[0])


def _draw_seated(p: Painter, who: Person, box: Box) -> None:
    p.fill(box, ink.ACCENTS[_COLOURS[(who.number - 1) % len(_COLOURS)]], box.w / 2)
    p.text(who.name[0].upper(), box, Size.FINE, ink.NIGHT, bold=True, align="centre", name=True)


def draw_unit(p: Painter, tables: Tables, state: State, unit: Unit, box: Box) -> None:
    foot, picture = box.inset(3).cut_bottom(46, 2)
    p.subject(picture, subject_of(unit))
    idle = _idle(state, unit)
    if idle:
        p.fill(picture, ink.NIGHT, alpha=0.45)
    p.fade(picture.cut_bottom(34)[0], alpha=0.95)
    card, name = picture.cut_bottom(24)[0].inset(6, 0).cut_right(16, 2)
    p.text(unit.name, name, Size.BODY, bold=True, name=True)
    p.text(str(unit.number), card, Size.FINE, ink.DUST, align="right")
    badges = list(idle)
    if state.crowded(unit):
        badges.append(Chip("crowding", duration(unit.crowded_for), "bad"))
    if dice := sum(unit.handling.values()):
        badges.append(Chip("dice", f"{signed(dice)}d6", "good" if dice > 0 else "bad"))
    for badge, row in zip(badges, picture.inset(3).cut_top(42)[0].grid(1, 2, 2), strict=False):
        place = row.cut_left(min(row.w, parts.chips_width(p, [badge]) + 12))[0]
        p.fill(place, ink.NIGHT, 5, 0.88)
        parts.chips(p, [badge], place.inset(5, 0), Size.FINE)
    seats, facts = foot.inset(5, 0).cut_top(24, 1)
    _draw_seats(p, state, unit, seats)
    _draw_facts(p, tables, state, unit, facts)


def _idle(state: State, unit: Unit) -> list[Chip]:
    if unit.fled:
        return [Chip("turn", _("Fled"), "bad")]
    if unit.disabled:
        return [Chip("repair", label("disabled"), "bad")]
    return [Chip("clock", _("Stays behind"))] if state.leader(unit).id in state.staying else []


def _draw_seats(p: Painter, state: State, unit: Unit, box: Box) -> None:
    """Draw who is aboard, then the free seats. Seats that would crowd the unit are marked."""
    aboard, figures = state.aboard(unit), capacity(unit.comfortable, unit.emergency)
    place, box = box.cut_right(p.text_width(figures, Size.FINE) + 2, 2)
    p.text(figures, place, Size.FINE, ink.DUST, align="right")
    room = int(box.w / (_SEAT + 1))
    shown = room - 2 if len(aboard) > room else min(room, unit.emergency)
    for seat in range(shown):
        place, box = box.cut_left(_SEAT, 1)
        if seat < len(aboard):
            _draw_seated(p, aboard[seat], place.middle(_SEAT, _SEAT))
        elif seat < unit.comfortable:
            p.icon("seat", place, ink.DUST, 16)
        else:
            p.icon("crowding", place, ink.mix(ink.PANEL, ink.BAD, 0.7), 16)
    if len(aboard) > room:
        p.text(f"+{len(aboard) - shown}", box.inset(2, 0), Size.NOTE, bold=True)


def _draw_facts(p: Painter, tables: Tables, state: State, unit: Unit, box: Box) -> None:
    marks = [Chip("repair", str(len(unit.damage)), "bad")] if unit.damage else []
    marks += [*penalty_chips(tables, state, unit), *(Chip(each, "", "dim") for each in unit.notes)]
    row, box = box.cut_right(parts.chips_width(p, marks) + 1, 2)
    parts.chips(p, marks, row, Size.FINE, "right")
    ahead = state.member(unit.behind) if unit.behind else None
    names = [(icon, m.name) for icon, m in (("helm", state.helm(unit)), ("hitch", ahead)) if m]
    widths = [p.text_width(name, Size.FINE) + 24 for _icon, name in names]
    share = min(1, box.w / sum(widths, 1))
    for (icon, name), width in zip(names, widths, strict=True):
        place, box = box.cut_left(width * share)
        mark, place = place.cut_left(15, 3)
        p.icon(icon, mark, ink.AMBER, 15)
        p.text(name, place, Size.FINE, name=True)
