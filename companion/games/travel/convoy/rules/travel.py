"""Time, distance and fuel."""

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import checks
from companion.games.travel.convoy.rules.state import (
    FUELS,
    MILES,
    MINUTES,
    RATES,
    Check,
    Person,
    State,
    Unit,
)
from companion.games.travel.convoy.rules.working_state import WorkingState
from companion.games.travel.rules import Words
from companion.language import _


def _pass_time(work: WorkingState, minutes: int) -> None:
    state, rule = work.state, work.tables.crowding
    work.set(minutes=state.minutes + minutes)
    for unit in filter(state.crowded, state.units):
        before, after = unit.crowded_for, unit.crowded_for + minutes
        work.change(unit, crowded_for=after)
        # "More than an hour": the 61st minute brings the first check, and the 121st the second.
        hours = max(0, after - 1) // rule.minutes - max(0, before - 1) // rule.minutes
        passengers = [each for each in state.aboard(unit) if not each.helm]
        if hours and passengers:
            work.tell("cramped", unit=unit.name, time=after)
            round_of_checks = [Check("crowding", p.id, rule.level, "str") for p in passengers]
            checks.queue(work, *round_of_checks * hours)


def wait(work: WorkingState, words: Words) -> None:
    minutes = words.number(MINUTES[1:], _("Minutes"))
    work.tell("waited", time=minutes)
    _pass_time(work, minutes)


def moving(state: State) -> list[Unit]:
    """What goes under its own power. Refuses if anyone would be left behind in their seat."""
    if all(each.dead for each in state.people):
        raise Refusal(_("Add a person first"))
    found = []
    for unit in state.units:
        train = [unit, *state.following(unit)]
        occupied = any(state.aboard(each) for each in train)
        if unit.drive == "towed":
            if occupied and not unit.behind:
                raise Refusal(_("Nothing is towing {unit}"), unit=unit.name)
        elif state.helm(unit) or unit.behind:
            found.append(unit)
        elif occupied:
            raise Refusal(_("Nobody has the helm of {unit}"), unit=unit.name)
    leaders: list[Person | Unit] = [*found, *state.people]
    for leader in leaders:
        for each in (leader, *state.following(leader)):
            if isinstance(each, Unit) and each.disabled:
                raise Refusal(_("{unit} is disabled: repair it or leave it"), unit=each.name)
    return found


def drive(work: WorkingState, words: Words) -> None:
    state = work.state
    miles, minutes = words.number(MILES, _("Miles")), words.figure("in", MINUTES[1:], _("Minutes"))
    motors = [unit for unit in moving(state) if unit.drive == "motor" and state.fuel_rules]
    work.set(miles=state.miles + miles)
    work.tell("drove", miles=miles, time=minutes)
    for unit in motors:
        if not unit.fuel:
            raise Refusal(_("Say first what {unit} runs on"), unit=unit.name)
        if unit.fuel == "electric":
            work.tell("drained", unit=unit.name)
        rate = state.rates.get(unit.fuel, work.tables.fuel.get(unit.fuel, 0))  # CP for 100 miles
        work.change(unit, owed=unit.owed + rate * miles)
    if used := work.state.owed - state.owed:
        work.tell("burnt", cp=used)
    _pass_time(work, minutes)


def fuel(work: WorkingState, words: Words) -> None:
    work.set(fuel_rules=words.one_of(("on", "off")) == "on")
    work.tell("fuel on" if work.state.fuel_rules else "fuel off")


def power(work: WorkingState, words: Words) -> None:
    unit = work.unit(words)
    if unit.drive != "motor":
        raise Refusal(_("{unit} needs no fuel"), unit=unit.name)
    kind = words.one_of(FUELS)
    work.change(unit, fuel=kind)
    work.tell("powered", unit=unit.name, fuel=kind)


def rate(work: WorkingState, words: Words) -> None:
    kind, figure = words.one_of(FUELS), words.number(RATES, _("The rate"))
    work.set(rates={**work.state.rates, kind: figure})
    work.tell("rate", fuel=kind, rate=figure)


def settle(work: WorkingState, _words: Words) -> None:
    """CP measures wealth, so what the figure costs anyone is for the narrator to say."""
    if not work.state.owed:
        raise Refusal(_("No fuel is waiting to be settled"))
    work.tell("settled", cp=work.state.owed)
    for unit in work.state.units:
        work.change(unit, owed=0)
