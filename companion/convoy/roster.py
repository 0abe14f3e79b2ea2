"""Who and what is in the convoy."""

from companion.convoy.play import Play
from companion.convoy.state import ATTRIBUTES, MOST_PEOPLE, MOST_UNITS, SCORES, SEATS, Person, Unit
from companion.language import _
from companion.refusal import Refusal
from companion.trip import Words, lowest_free


def convoy(play: Play, words: Words) -> None:
    play.set(started=True, fuel_rules=words.take("fuel"))
    play.tell("formed")


def end(play: Play, _words: Words) -> None:
    play.set(outcome="ended")
    play.tell("ended", miles=play.state.miles, time=play.state.minutes)


def person(play: Play, words: Words) -> None:
    state = play.state
    if len(state.people) == MOST_PEOPLE:
        raise Refusal(_("A convoy has at most {most} people"), most=MOST_PEOPLE)
    name = words.new_name(each.name for each in state.members)
    scores = {each: words.figure(each, SCORES, _("An attribute")) for each in ATTRIBUTES}
    who = Person(state.last_id + 1, lowest_free(p.number for p in state.people), name, scores)
    play.set(people=(*state.people, who), last_id=who.id)
    play.tell("joined", who=name)


def capacity(words: Words, drive: str) -> tuple[int, int]:
    """Anything but a trailer has a place for its helm."""
    comfortable = words.number(SEATS[drive != "towed" :], _("The comfortable capacity"))
    return comfortable, words.number(SEATS[comfortable:], _("The emergency capacity"))


def add(play: Play, words: Words) -> None:
    state = play.state
    if len(state.units) == MOST_UNITS:
        raise Refusal(_("A convoy has at most {most} vehicles and trailers"), most=MOST_UNITS)
    kind = words.one_of(play.tables.kinds)
    name, drive = words.new_name(m.name for m in state.members), play.tables.kinds[kind].drive
    number = lowest_free(each.number for each in state.units if each.kind == kind)
    unit = Unit(state.last_id + 1, number, name, kind, drive, *capacity(words, drive))
    play.set(units=(*state.units, unit), last_id=unit.id)
    play.tell("added", unit=name, kind=kind, comfortable=unit.comfortable, emergency=unit.emergency)


def remove(play: Play, gone: Person | Unit) -> None:
    play.release(gone)
    if isinstance(gone, Unit):
        for who in play.state.aboard(gone):
            play.change(who, seat=0, helm=False)
            play.tell("on foot", who=who.name)
        if gone.owed:
            play.tell("settled", cp=gone.owed)
    play.set(
        people=tuple(each for each in play.state.people if each.id != gone.id),
        units=tuple(each for each in play.state.units if each.id != gone.id),
        crashed=tuple(each for each in play.state.crashed if each != gone.id),
    )


def drop(play: Play, words: Words) -> None:
    gone = play.member(words)
    remove(play, gone)
    play.tell("dropped", name=gone.name)
