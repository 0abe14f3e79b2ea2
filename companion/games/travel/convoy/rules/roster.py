"""Who and what is in the convoy."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.seating import kind_of
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    LONGEST_NOTE,
    MOST_PEOPLE,
    MOST_UNITS,
    SCORES,
    SEATS,
    TOPICS,
    Person,
    State,
    Unit,
)
from companion.games.travel.convoy.rules.working_state import WorkingState, need_alive
from companion.games.travel.events import CameBack, SatOut
from companion.games.travel.labels import label
from companion.games.travel.rules import Words, card_for, lowest_free, named, without
from companion.language import _


def convoy(work: WorkingState, words: Words) -> None:
    work.set(started=True, fuel_rules=words.take("fuel"))
    work.tell(ev.Formed())


def end(work: WorkingState, _words: Words) -> None:
    work.set(outcome="ended")
    work.tell(ev.Ended(miles=work.state.miles, time=work.state.minutes))


def _need_room_for_person(state: State) -> None:
    if len(state.people) == MOST_PEOPLE:
        raise Refusal(_("A convoy has at most {most} people"), most=MOST_PEOPLE)


def _need_room_for_unit(state: State) -> None:
    if len(state.units) == MOST_UNITS:
        raise Refusal(_("A convoy has at most {most} vehicles and trailers"), most=MOST_UNITS)


def _forget(work: WorkingState, name: str) -> None:
    state = work.state
    work.set(
        absent_people=without(name, state.absent_people),
        absent_units=without(name, state.absent_units),
        sitting_out=tuple(each for each in state.sitting_out if each != name),
    )


def _admit(work: WorkingState, member: Person | Unit) -> None:
    """Put a member in the convoy. Any absent one of that name is forgotten."""
    _forget(work, member.name)
    work.set(last_id=max(work.state.last_id, member.id))
    if isinstance(member, Person):
        work.set(people=(*work.state.people, member))
    else:
        work.set(units=(*work.state.units, member))


def person(work: WorkingState, words: Words) -> None:
    state = work.state
    _need_room_for_person(state)
    name = words.new_name(state.names_in_use)
    scores = {each: words.figure(each, SCORES, label(each)) for each in ATTRIBUTES}
    _admit(
        work, Person(state.last_id + 1, lowest_free(p.number for p in state.people), name, scores)
    )
    work.tell(ev.Joined(name))


def capacity(words: Words, drive: str) -> tuple[int, int]:
    """Anything but a trailer has a place for its helm."""
    comfortable = words.number(
        SEATS if drive == "towed" else SEATS[1:], _("The comfortable capacity")
    )
    return comfortable, words.number(SEATS[comfortable:], _("The emergency capacity"))


def add(work: WorkingState, words: Words) -> None:
    state = work.state
    _need_room_for_unit(state)
    kind = words.one_of(work.tables.kinds)
    name, drive = words.new_name(state.names_in_use), work.tables.kinds[kind].drive
    number = lowest_free(each.number for each in state.units if each.kind == kind)
    seats, model = capacity(words, drive), words.name() if words.take("model") else ""
    unit = Unit(state.last_id + 1, number, name, kind, drive, *seats, model=model)
    _admit(work, unit)
    work.tell(
        ev.UnitAdded(unit=name, kind=kind, comfortable=unit.comfortable, emergency=unit.emergency)
    )


def note(work: WorkingState, words: Words) -> None:
    """A note replaces what was noted on that topic, and changes no roll."""
    who, topic = work.member(words), words.one_of(TOPICS)
    text = words.note(LONGEST_NOTE)
    notes = who.notes | {topic: text}
    work.change(who, notes={each: notes[each] for each in TOPICS if notes.get(each)})
    event = ev.Noted if text else ev.NoteRemoved
    work.tell(event(name=who.name, topic=topic, text=text))


def remove(work: WorkingState, gone: Person | Unit) -> None:
    work.release(gone)
    if isinstance(gone, Unit):
        for who in work.state.aboard(gone):
            work.change(who, seat=0, helm=False)
            work.tell(ev.OnFoot(who=who.name))
        work.set(owed_by_gone=work.state.owed_by_gone + gone.owed)
    work.set(
        people=tuple(each for each in work.state.people if each.id != gone.id),
        units=tuple(each for each in work.state.units if each.id != gone.id),
        crashed=tuple(each for each in work.state.crashed if each != gone.id),
    )


def _keep_sheet(work: WorkingState, member: Person | Unit) -> None:
    """Keep a member that is out of the convoy, for when it comes back."""
    _forget(work, member.name)
    if isinstance(member, Unit):
        unit = replace(member, behind=0, crowded_for=0, owed=0)
        work.set(absent_units=(*work.state.absent_units, unit))
    elif not member.dead:
        work.set(absent_people=(*work.state.absent_people, replace(member, seat=0, helm=False)))


def drop(work: WorkingState, words: Words) -> None:
    """A member leaves the convoy, even one that is sitting out."""
    state = work.state
    members = [*state.members, *(each for each in state.absent if each.name in state.sitting_out)]
    gone = words.member(members, _("Nothing in the convoy is called {name}"))
    remove(work, gone)
    _keep_sheet(work, gone)
    work.tell(ev.Dropped(gone.name))


def sit_out(work: WorkingState, words: Words) -> None:
    member = work.member(words)
    if isinstance(member, Person):
        need_alive(member)
    remove(work, member)
    _keep_sheet(work, member)
    work.set(sitting_out=(*work.state.sitting_out, member.name))
    work.tell(SatOut(member.name))


def come_back(work: WorkingState, words: Words) -> None:
    state = work.state
    member = words.member(state.absent, _("{name} has not left, and is not sitting out"))
    if named(member.name, state.members):
        raise Refusal(_("The name {name} is taken"), name=member.name)
    if isinstance(member, Person):
        _need_room_for_person(state)
    else:
        _need_room_for_unit(state)
    taken, kept = (
        [each.number for each in among if kind_of(each) == kind_of(member)]
        for among in (state.members, state.absent)
    )
    most = MOST_PEOPLE if isinstance(member, Person) else MOST_UNITS
    _admit(work, replace(member, number=card_for(member.number, taken, kept, most)))
    work.tell(CameBack(member.name))
