"""A convoy in its campaign: who goes on from a trip, and its story, by the mile."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from companion.core.game_type import Played
from companion.core.moves import move
from companion.games.travel.campaigns.account import (
    Account,
    Member,
    Moment,
    Passage,
    in_order,
    missing,
    moments,
    preparations,
    prose,
    travellers,
)
from companion.games.travel.convoy import describe, words
from companion.games.travel.convoy.names import skill_name
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.carry_over import bring_absent, survivors
from companion.games.travel.convoy.rules.skills import SHOOTING
from companion.games.travel.convoy.rules.state import ATTRIBUTES, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.events import CameBack, Event, Narrated, Renamed, SatOut
from companion.games.travel.labels import label
from companion.games.travel.rules import named
from companion.games.travel.words import counted, cp, distance, duration, facts_of, together
from companion.language import _, ngettext

_Moment = Moment[State]
_SETTING_UP = (ev.Joined, ev.UnitAdded, ev.Dropped, Renamed, CameBack)
_AS_LOGGED = (
    ev.Dropped,
    Renamed,
    ev.DeathCorrected,
    ev.CrashedFatally,
    ev.LostInCrash,
    ev.Fled,
)


def members(state: State) -> list[Member]:
    absent = [
        _member(who).absent(state.sitting_out, bring_absent(state, who)) for who in state.absent
    ]
    return [*map(_member, survivors(state)), *absent]


def _member(who: Person | Unit) -> Member:
    recovery = [move("heal", who.name, injury) for injury in who.injuries]
    if isinstance(who, Unit):
        recovery += [move("mend", who.name, each.part) for each in who.damage]
        if who.fled:
            recovery.append(move("recover", who.name))
    machine = isinstance(who, Unit) and who.drive != "animal"
    return Member(
        who.name, " · ".join(describe.harm(who)), recovery, move("drop", who.name), machine
    )


def _template(event: Event, state: State, several: bool) -> str:
    """Find the sentence of an event that needs only its own fields. It is empty for no story."""
    match event:
        case ev.Joined():
            return _("{who} joined the convoy")
        case ev.UnitAdded():
            return _("{unit} joined the convoy")
        case CameBack():
            return _("{who} came back to the convoy")
        case SatOut():
            return _("{who} began to sit out")
        case ev.FuelSettled():
            return _("Fuel of {cp} was settled")
        case ev.Crashed():
            return _("{unit} crashed")
        case ev.Attacked():
            return _("{unit} came under attack")
        case ev.AnimalReturned():
            return _("{unit} came back")
        case ev.Damaged(effect="impaired"):
            return _("{unit} took damage ({part}), and was impaired")
        case ev.Damaged(effect="disabled"):
            return _("{unit} took damage ({part}), and could not go on")
        case ev.Damaged():
            return _("{unit} took damage ({part})")
        case ev.Repaired():
            return _("{unit} was repaired ({part})")
        case ev.Killed():
            return _("{who} died")
        case ev.Stayed():
            return _("Some stayed behind: {who}") if several else _("{who} stayed behind")
        case ev.Rejoined() if several:
            return _("Some caught up with the others: {who}")
        case ev.Rejoined():
            return _("{who} caught up with the others")
        # Towing a wreck is a story, and hitching a trailer is none.
        case ev.Hitched() if any(u.disabled for u in state.units if u.name == event.unit):
            return _("{who} took {unit} in tow")
        case ev.BestDestiny():
            return _("Destiny smiled on the convoy")
        case ev.WorstDestiny():
            return _("Destiny turned against the convoy")
        case Narrated():
            return "{text}"
    return ""


def _with_injuries(run: Sequence[_Moment]) -> str:
    """Name those who were injured, as in "Ada (minor injury) and Bo (fatal injury)"."""
    injuries = defaultdict(list)
    for event, _move, _before in run:
        if isinstance(event, ev.Injured):
            injuries[event.who].append(label(event.injury, "injury").lower())
    return together(f"{who} ({', '.join(counted(found))})" for who, found in injuries.items())


def _healed(run: Sequence[ev.Healed], state: State) -> str:
    who = named(run[0].who, state.members)
    text = _("{who} recovered in full (healed: {injuries})")
    if who and len(who.injuries) > len(run):
        text = _("{who} recovered in part (healed: {injuries})")
    healed = counted(label(each.injury, "injury").lower() for each in run)
    return text.format(who=run[0].who, injuries=", ".join(healed))


def _cause(event: ev.Injured, state: State) -> str:
    """An injury that comes while a roll is due comes from that roll."""
    return state.checks[0].purpose if state.checks else event.source


def _injured(cause: str, who: str) -> str:
    text = {
        "crash": _("The crash hurt {who}"),
        "crowding": _("By then the long crowding had hurt {who}"),
        "defence": _("The attack hurt {who}"),
        "fight": _("A fight hurt {who}"),
        "accident": _("An accident hurt {who}"),
        "": _("Harm came to {who}"),
    }.get(cause, _("Harm came to {who}. The cause: {cause}"))
    return text.format(who=who, cause=cause)


def _fought(event: ev.Fought, state: State) -> str:
    due = state.checks[0]
    who, text = state.person(due.who), _("{who} fought, with {wins}")
    unit = state.unit(who.seat) if who else None
    if due.skill_name == SHOOTING:
        text = _("{who} fired from {unit}, with {wins}") if unit else _("{who} fired, with {wins}")
        if who and state.driving(who):
            text = _("{who} fired from the helm of {unit}, with {wins}")
    wins = ngettext("{count} win", "{count} wins", event.wins).format(count=event.wins)
    return text.format(who=event.who, unit=unit.name if unit else "", wins=wins)


def _sentence(run: Sequence[_Moment]) -> str:
    events, (event, _move, state) = [each.event for each in run], run[0]
    match event:
        case ev.Injured():
            return _injured(_cause(event, state), _with_injuries(run))
        case ev.Healed():
            return _healed([each for each in events if isinstance(each, ev.Healed)], state)
        case ev.Drove():
            return _("From mile {mile} the travellers went on foot").format(mile=state.miles)
        case ev.Fought():
            return _fought(event, state)
        case ev.Passed() | ev.Failed() if (due := state.checks[0]).purpose == "roll":
            passed = isinstance(event, ev.Passed)
            text = (
                _("{who} passed a check ({what})") if passed else _("{who} failed a check ({what})")
            )
            return text.format(
                who=event.who, what=skill_name(due.skill_name) or label(due.attribute)
            )
    if isinstance(event, _AS_LOGGED):
        return words.WORDING.sentence(event)
    template = _template(event, state, len(run) > 1)
    return template and template.format_map(facts_of(events, join=together))


def _likeness(moment: _Moment) -> object:
    event = moment.event
    if isinstance(event, ev.Injured):
        return _cause(event, moment.before)
    if isinstance(event, ev.Healed):
        return ev.Healed, event.who
    return type(event) if isinstance(event, ev.Stayed | ev.Rejoined) else None


def _rides(state: State) -> bool:
    return any(p.seat and state.leader(p).id not in state.staying for p in state.people)


def _first_walks(told: Sequence[_Moment]) -> list[_Moment]:
    """Find each walk that follows a ride. No other travel is a story."""
    stages = [each for each in told if isinstance(each.event, ev.Drove)]
    return [now for last, now in pairwise(stages) if _rides(last.before) and not _rides(now.before)]


def _blaming_crashes(told: list[_Moment]) -> list[_Moment]:
    """An animal's injury that follows its `aftermath` comes from the crash."""
    for at, (earlier, moment) in enumerate(pairwise(told), 1):
        event = moment.event
        if isinstance(event, ev.Injured) and earlier.event == ev.HarmedInCrash(event.who):
            told[at] = moment._replace(event=replace(event, source="crash"))
    return told


def _kind(unit: Unit) -> list[str]:
    return describe.unless_named(unit, label(unit.model or unit.kind, "kind"))


def _opening(state: State) -> str:
    units = [" ".join([u.name, *(f"({kind})" for kind in _kind(u))]) for u in state.units]
    taken = _("With them went {what}").format(what=together(units))
    return prose(
        [
            travellers([each.name for each in state.people]),
            taken if units else "",
            missing(state.sitting_out),
        ]
    )


def _person(who: Person) -> list[str]:
    return [", ".join(f"{label(a)} {who.scores[a]}" for a in ATTRIBUTES), describe.skills(who)]


def _unit(state: State, unit: Unit) -> list[str]:
    facts = _kind(unit)
    if aboard := state.aboard(unit):
        facts.append(_("carrying {who}").format(who=together(each.name for each in aboard)))
    facts += describe.hitch(state, unit) + describe.handling(unit)
    if unit.owed:
        facts.append(_("fuel to settle {cp}").format(cp=cp(unit.owed)))
    return facts


def _standing(state: State, member: Person | Unit) -> Passage:
    facts = (describe.harm(member) or [_("Unharmed")]) + describe.staying(state, member)
    facts += _person(member) if isinstance(member, Person) else _unit(state, member)
    return Passage(member.name, " · ".join(filter(None, facts + describe.notes(member))))


def account(tables: Tables, past: Sequence[Played[State, Event]]) -> Account:
    last, carried_over = past[-1].state, any(each.move.verb == "bring" for each in past)
    road: list[Passage] = []
    start, closing, walks = past[0].state, [], _first_walks(moments(past))
    stretches = groupby(
        pairwise(past), lambda pair: (bool(pair[1].state.minutes), pair[1].state.miles)
    )
    for (begun, miles), pairs in stretches:
        stretch = list(pairs)
        every = _blaming_crashes([moment for pair in stretch for moment in moments(pair)])
        every = [each for each in every if not isinstance(each.event, ev.Drove) or each in walks]
        closing += [each for each in every if each.before.outcome]
        told, lead = (
            [each for each in every if not each.before.outcome],
            _("Mile {miles}").format(miles=miles),
        )
        if not begun and not road:
            told = preparations(told, () if carried_over else _SETTING_UP)
            lead, start = _("Before setting out"), stretch[-1][1].state
        road.append(Passage(lead, in_order(told, _sentence, _likeness)))
    ending = _("The trip ended after {miles} and {time}") if last.outcome else ""
    standing = [_standing(last, member) for member in last.members]
    if last.owed_by_gone:
        owed = _("fuel to settle {cp}").format(cp=cp(last.owed_by_gone))
        standing.append(Passage(_("Vehicles that are gone"), owed))
    return Account(
        distance(last.miles) if last.miles else "",
        _opening(start),
        road,
        prose(
            [
                ending.format(miles=distance(last.miles), time=duration(last.minutes)),
                in_order(closing, _sentence, _likeness),
            ]
        ),
        standing,
    )
