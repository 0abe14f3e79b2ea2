"""`fix`: where the table and the app disagree, the table wins."""

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules import roster
from companion.games.travel.convoy.rules.state import ATTRIBUTES, SCORES, Person
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.events import Renamed
from companion.games.travel.rules import Words
from companion.language import _

TOTALS = range(1_000_000)


def _name(work: WorkingState, words: Words) -> None:
    who = work.member(words)
    name = words.new_name(name for name in work.state.names_in_use if name != who.name)
    work.change(who, name=name)
    work.tell(Renamed(who=who.name, name=name))


def _score(work: WorkingState, words: Words) -> None:
    who, attribute = work.person(words), words.one_of(ATTRIBUTES)
    value = words.number(SCORES, _("An attribute"))
    work.change(who, scores={**who.scores, attribute: value})
    work.tell(ev.ScoreCorrected(who=who.name, attribute=attribute, value=value))


def _capacity(work: WorkingState, words: Words) -> None:
    unit = work.unit(words)
    comfortable, emergency = roster.capacity(words, unit.drive)
    if (count := len(work.state.aboard(unit))) > emergency:
        raise Refusal(_("{unit} has {count} aboard"), unit=unit.name, count=count)
    work.change(unit, comfortable=comfortable, emergency=emergency)
    work.tell(ev.CapacityCorrected(unit=unit.name, comfortable=comfortable, emergency=emergency))


def _alive(work: WorkingState, words: Words) -> None:
    who = work.member(words)
    if not (isinstance(who, Person) and who.dead):
        raise Refusal(_("{who} is not dead"), who=who.name)
    work.change(who, dead=False)
    work.tell(ev.DeathCorrected(who=who.name))


def _minutes(work: WorkingState, words: Words) -> None:
    work.set(minutes=words.number(TOTALS, _("Minutes")))
    work.tell(ev.TimeCorrected(time=work.state.minutes))


def _miles(work: WorkingState, words: Words) -> None:
    work.set(miles=words.number(TOTALS, _("Miles")))
    work.tell(ev.MilesCorrected(miles=work.state.miles))


def _owed(work: WorkingState, words: Words) -> None:
    """Set a vehicle's unsettled fuel, or with none named, that of the vehicles that are gone."""
    owed = words.number(TOTALS, _("The fuel"), places=2)
    if not words:
        work.set(owed_by_gone=owed)
    elif (unit := work.unit(words)).drive == "motor":
        work.change(unit, owed=owed)
    else:
        raise Refusal(_("{unit} needs no fuel"), unit=unit.name)
    work.tell(ev.FuelCorrected(work.state.owed))


def _past(work: WorkingState, _words: Words) -> None:
    work.set(changes=work.state.changes + 1)


def _skip(work: WorkingState, words: Words) -> None:
    checks = work.state.checks
    if not checks:
        raise Refusal(_("No roll is due"))
    count = len(checks) if words.take("all") else 1
    work.set(checks=checks[count:])
    work.tell(ev.RollsDropped(count=count))


_FIXES = {
    "name": _name,
    "score": _score,
    "capacity": _capacity,
    "alive": _alive,
    "minutes": _minutes,
    "miles": _miles,
    "owed": _owed,
    "skip": _skip,
    "past": _past,
}


def fix(work: WorkingState, words: Words) -> None:
    _FIXES[words.one_of(_FIXES)](work, words)
