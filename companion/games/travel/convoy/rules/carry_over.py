"""`bring`: the convoy as an earlier trip left it. It is built by the usual moves, unannounced."""

from collections.abc import Iterator

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import harm, roster, seating, skills, travel
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    MOST_PEOPLE,
    MOST_UNITS,
    Person,
    State,
    Unit,
)
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.events import Brought
from companion.games.travel.rules import CARRIED, Words, lowest_free
from companion.language import _

_Line = tuple[str | int, ...]


def survivors(state: State) -> list[Person | Unit]:
    return [each for each in state.members if not (isinstance(each, Person) and each.dead)]


def carry_over(state: State) -> list[Move]:
    return [move("bring", *line) for line in _lines(state)]


def bring_absent(state: State, member: Person | Unit) -> list[Move]:
    """An absent member is brought like a convoy of one, and then taken out again."""
    alone = State(people=(member,)) if isinstance(member, Person) else State(units=(member,))
    leaving = "sitout" if member.name in state.sitting_out else "drop"
    return [move("bring", "absent", *line) for line in (*_lines(alone), (leaving, member.name))]


def _lines(state: State) -> Iterator[_Line]:
    members = survivors(state)
    for at, each in enumerate(members):
        yield from _person(each) if isinstance(each, Person) else _unit(each)
        if each.number != lowest_free(m.number for m in members[:at] if _alike(m, each)):
            yield "card", each.name, each.number
        yield from (("note", each.name, *note) for note in each.notes.items())
        yield from (("injure", each.name, injury) for injury in each.injuries)
    for who in state.people:
        if who.seat:
            yield "helm" if who.helm else "seat", who.name, state.member(who.seat).name
    # From the back, because a vehicle may have broken down after it took another in tow.
    for unit in sorted(state.units, key=lambda each: len(state.train(each))):
        yield from (("damage", unit.name, d.part, d.effect, "cl", d.level) for d in unit.damage)
        if unit.behind and unit.drive == "animal":
            yield "lead", unit.name, state.member(unit.behind).name
        elif unit.behind:
            yield "hitch", unit.name, state.member(unit.behind).name, "allowed"
    yield from (("rate", *rate) for rate in state.rates.items())
    if state.owed_by_gone:
        yield "unsettled", state.owed_by_gone


def _person(who: Person) -> Iterator[_Line]:
    yield "person", who.name, *(word for each in ATTRIBUTES for word in (each, who.scores[each]))
    yield from (("skill", who.name, each.name, each.attribute, each.points) for each in who.skills)


def _unit(unit: Unit) -> Iterator[_Line]:
    model = ("model", unit.model) if unit.model else ()
    yield "add", unit.kind, unit.name, unit.comfortable, unit.emergency, *model
    if unit.fuel:
        yield "power", unit.name, unit.fuel, *(() if unit.rate is None else ("rate", unit.rate))
    if unit.owed:
        yield "owed", unit.name, unit.owed
    yield from (("handling", unit.name, *each) for each in unit.handling.items())
    if unit.fled:
        yield "flee", unit.name


def _alike(one: Person | Unit, other: Person | Unit) -> bool:
    """Say whether the cards of two members are of one series."""
    return seating.kind_of(one) == seating.kind_of(other)


def _card(work: WorkingState, words: Words) -> None:
    who = work.member(words)
    most = MOST_PEOPLE if isinstance(who, Person) else MOST_UNITS
    card = words.number(range(1, most + 1), _("The card"))
    if any(each != who and _alike(each, who) for each in work.state.members if each.number == card):
        raise Refusal(_("Card {number} is in use"), number=card)
    work.change(who, number=card)


def _owed(work: WorkingState, words: Words) -> None:
    work.change(work.unit(words), owed=words.number(CARRIED, _("The figure")))


def _unsettled(work: WorkingState, words: Words) -> None:
    work.set(owed_by_gone=words.number(CARRIED, _("The figure")))


_VERBS = {
    "person": roster.person,
    "add": roster.add,
    "card": _card,
    "skill": skills.skill,
    "note": roster.note,
    "injure": harm.injure,
    "damage": harm.damage,
    "flee": harm.flee,
    "seat": seating.seat,
    "helm": seating.helm,
    "hitch": seating.hitch,
    "lead": seating.lead,
    "power": travel.power,
    "rate": travel.rate,
    "owed": _owed,
    "unsettled": _unsettled,
    "handling": travel.handling,
    "sitout": roster.sit_out,
    "drop": roster.drop,
}


def bring(work: WorkingState, words: Words) -> None:
    before = work.state
    if before.minutes:
        raise Refusal(_("Nothing can be carried over once the trip is under way"))
    absent = words.take("absent")
    _VERBS[words.one_of(_VERBS)](work, words)
    work.events.clear()
    if work.state.last_id != before.last_id and not absent:
        work.tell(Brought(who=work.state.member(work.state.last_id).name))
