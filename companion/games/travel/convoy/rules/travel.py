"""Time, distance and fuel."""

from companion.core.refusal import Refusal
from companion.games.travel.convoy.rules import checks
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import (
    EXTRA_DICE,
    FUELS,
    HANDLING,
    MILES,
    MINUTES,
    RATES,
    Check,
    Person,
    State,
    Unit,
)
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.working_state import WorkingState, need_alive, need_present
from companion.games.travel.rules import Words
from companion.language import _


def _pass_time(work: WorkingState, minutes: int) -> None:
    state, rule = work.state, work.tables.crowding
    work.set(minutes=state.minutes + minutes)
    for unit in filter(state.crowded, state.units):
        before, after = unit.crowded_for, unit.crowded_for + minutes
        work.change(unit, crowded_for=after)
        passengers = [each for each in state.aboard(unit) if not each.helm]
        if before <= rule.minutes < after and passengers:  # once for each spell of crowding
            work.tell(ev.CrowdedTooLong(unit.name, after))
            checks.queue(work, *(Check("crowding", p.id, rule.level, "str") for p in passengers))


def next_crowding_check(tables: Tables, state: State) -> int:
    """Count the minutes until crowding brings a check. It is 0 if none is coming."""
    left = (tables.crowding.minutes + 1 - u.crowded_for for u in state.units if state.crowded(u))
    return min((minutes for minutes in left if minutes > 0), default=0)


def wait(work: WorkingState, words: Words) -> None:
    minutes = words.number(MINUTES[1:], _("Minutes"))
    work.tell(ev.Waited(time=minutes))
    _pass_time(work, minutes)


def going(state: State) -> list[Person | Unit]:
    """List the leaders that travel. Refuse if anyone would be left behind in their seat."""
    if all(each.dead for each in state.people):
        raise Refusal(_("Add a person first"))
    found: list[Person | Unit] = []
    for each in state.leaders:
        if each.id in state.staying:
            continue
        if isinstance(each, Person) or state.helm(each):
            found.append(each)
        elif any(map(state.aboard, (each, *state.train(each)))):
            if each.drive == "towed":
                raise Refusal(_("Nothing is towing {unit}"), unit=each.name)
            raise Refusal(_("Nobody has the helm of {unit}"), unit=each.name)
    if not found:
        raise Refusal(_("Everyone is staying behind"))
    for each in (each for leader in found for each in (leader, *state.train(leader))):
        if isinstance(each, Unit) and each.disabled and not (each.drive == "motor" and each.behind):
            if each.drive == "motor":
                raise Refusal(_("{unit} is disabled: repair, tow or leave it"), unit=each.name)
            raise Refusal(_("{unit} is disabled: repair it or leave it"), unit=each.name)
    return found


def burning(state: State) -> list[Unit]:
    """List the motors whose fuel is counted if the convoy travels now."""
    motors = [each for each in going(state) if isinstance(each, Unit) and each.drive == "motor"]
    return motors if state.fuel_rules else []


def rate_of(tables: Tables, state: State, unit: Unit) -> int:
    """Find a vehicle's rate, in CP for 100 miles."""
    usual = state.rates.get(unit.fuel, tables.fuel.get(unit.fuel, 0))
    return usual if unit.rate is None else unit.rate


def drive(work: WorkingState, words: Words) -> None:
    state = work.state
    miles, minutes = words.number(MILES, _("Miles")), words.figure("in", MINUTES[1:], _("Minutes"))
    motors = burning(state)
    work.set(miles=state.miles + miles)
    work.tell(ev.Drove(miles=miles, time=minutes))
    for unit in motors:
        if not unit.fuel:
            raise Refusal(_("Choose the fuel of {unit} first"), unit=unit.name)
        if unit.fuel == "electric":
            work.tell(ev.NeedsCharging(unit=unit.name))
        work.change(unit, owed=unit.owed + rate_of(work.tables, state, unit) * miles)
    if used := work.state.owed - state.owed:
        work.tell(ev.FuelUsed(cp=used))
    _pass_time(work, minutes)


def stay(work: WorkingState, words: Words) -> None:
    """A leader stays behind, with all that they carry, tow or lead."""
    state, who = work.state, work.member(words)
    if isinstance(who, Person):
        need_alive(who)
    else:
        need_present(who)
    if (leader := state.leader(who)) != who:
        raise Refusal(_("{who} goes wherever {leader} goes"), who=who.name, leader=leader.name)
    if who.id in state.staying:
        raise Refusal(_("{who} is already staying behind"), who=who.name)
    work.set(staying=(*state.staying, who.id))
    work.tell(ev.Stayed(who=who.name))


def rejoin(work: WorkingState, words: Words) -> None:
    who = work.member(words)
    if who.id not in work.state.staying:
        raise Refusal(_("{who} is not staying behind"), who=who.name)
    work.set(staying=tuple(each for each in work.state.staying if each != who.id))
    work.tell(ev.Rejoined(who=who.name))


def update_staying(work: WorkingState, before: State) -> None:
    """Whoever steps out of a waiting vehicle waits too. Whoever boards goes with their vehicle."""
    waited = {each.id for each in before.members if before.leader(each).id in before.staying}
    waiting = {*work.state.staying, *waited - {*before.staying}}
    work.set(staying=tuple(each.id for each in work.state.leaders if each.id in waiting))


def fuel(work: WorkingState, words: Words) -> None:
    work.set(fuel_rules=words.one_of(("on", "off")) == "on")
    event = ev.FuelRulesOn if work.state.fuel_rules else ev.FuelRulesOff
    work.tell(event())


def power(work: WorkingState, words: Words) -> None:
    unit = work.unit(words)
    if unit.drive != "motor":
        raise Refusal(_("{unit} needs no fuel"), unit=unit.name)
    kind = words.choice(FUELS, _("The fuel"))
    own = words.number(RATES, _("The rate")) if words.take("rate") else None
    work.change(unit, fuel=kind, rate=own)
    if own is None:
        work.tell(ev.FuelChosen(unit=unit.name, fuel=kind))
    else:
        work.tell(ev.OwnRateSet(unit=unit.name, fuel=kind, rate=own))


def rate(work: WorkingState, words: Words) -> None:
    kind, figure = words.one_of(FUELS), words.number(RATES, _("The rate"))
    work.set(rates={**work.state.rates, kind: figure})
    work.tell(ev.RateSet(fuel=kind, rate=figure))


def handling(work: WorkingState, words: Words) -> None:
    """Set the dice that a vehicle's fuel or damage adds to its helm's ride/pilot rolls."""
    unit = work.unit(words)
    if unit.drive != "motor":
        raise Refusal(_("{unit} is not a motor vehicle"), unit=unit.name)
    reason = words.choice(HANDLING, _("The reason"), "reason")
    work.set_handling(unit, reason, words.number(EXTRA_DICE, _("Bonus or penalty dice")))


def settle(work: WorkingState, _words: Words) -> None:
    """CP measures wealth, so what the figure costs anyone is for the narrator to say."""
    if not work.state.owed:
        raise Refusal(_("No fuel is waiting to be settled"))
    work.tell(ev.FuelSettled(cp=work.state.owed))
    work.set(owed_by_gone=0)
    for unit in work.state.units:
        work.change(unit, owed=0)
