"""Who and what is in the convoy."""

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules.state import (
    ATTRIBUTES,
    LONGEST_NOTE,
    MOST_PEOPLE,
    MOST_UNITS,
    SCORES,
    SEATS,
    TOPICS,
    Person,
    Unit,
)
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.rules import Words, lowest_free
from companion.language import _


def convoy(work: WorkingState, words: Words) -> None:
    work.set(started=True, fuel_rules=words.take("fuel"))
    work.tell("formed")


def end(work: WorkingState, _words: Words) -> None:
    work.set(outcome="ended")
    work.tell("ended", miles=work.state.miles, time=work.state.minutes)


def person(work: WorkingState, words: Words) -> None:
    state = work.state
    if len(state.people) == MOST_PEOPLE:
        raise Refusal(_("A convoy has at most {most} people"), most=MOST_PEOPLE)
    name = words.new_name(each.name for each in state.members)
    scores = {each: words.figure(each, SCORES, _("An attribute")) for each in ATTRIBUTES}
    who = Person(state.last_id + 1, lowest_free(p.number for p in state.people), name, scores)
    work.set(people=(*state.people, who), last_id=who.id)
    work.tell("joined", who=name)


def capacity(words: Words, drive: str) -> tuple[int, int]:
    """Anything but a trailer has a place for its helm."""
    comfortable = words.number(SEATS[drive != "towed" :], _("The comfortable capacity"))
    return comfortable, words.number(SEATS[comfortable:], _("The emergency capacity"))


def add(work: WorkingState, words: Words) -> None:
    state = work.state
    if len(state.units) == MOST_UNITS:
        raise Refusal(_("A convoy has at most {most} vehicles and trailers"), most=MOST_UNITS)
    kind = words.one_of(work.tables.kinds)
    name, drive = words.new_name(m.name for m in state.members), work.tables.kinds[kind].drive
    number = lowest_free(each.number for each in state.units if each.kind == kind)
    seats, model = capacity(words, drive), words.name() if words.take("model") else ""
    unit = Unit(state.last_id + 1, number, name, kind, drive, *seats, model=model)
    work.set(units=(*state.units, unit), last_id=unit.id)
    work.tell("added", unit=name, kind=kind, comfortable=unit.comfortable, emergency=unit.emergency)


def note(work: WorkingState, words: Words) -> None:
    """It replaces what was noted on that topic, and changes no roll."""
    who, topic = work.member(words), words.one_of(TOPICS)
    text = words.note(LONGEST_NOTE)
    notes = who.notes | {topic: text}
    work.change(who, notes={each: notes[each] for each in TOPICS if notes.get(each)})
    work.tell("noted" if text else "struck out", name=who.name, topic=topic, text=text)


def remove(work: WorkingState, gone: Person | Unit) -> None:
    work.release(gone)
    if isinstance(gone, Unit):
        for who in work.state.aboard(gone):
            work.change(who, seat=0, helm=False)
            work.tell("on foot", who=who.name)
        if gone.owed:
            work.tell("settled", cp=gone.owed)
    work.set(
        people=tuple(each for each in work.state.people if each.id != gone.id),
        units=tuple(each for each in work.state.units if each.id != gone.id),
        crashed=tuple(each for each in work.state.crashed if each != gone.id),
    )


def drop(work: WorkingState, words: Words) -> None:
    gone = work.member(words)
    remove(work, gone)
    work.tell("dropped", name=gone.name)
