"""A convoy in its campaign: who goes on from a trip, and its story, by the mile."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.core.game_type import Played
from companion.core.moves import move
from companion.games.travel.campaigns.account import Account, Member, Passage, prose, travellers
from companion.games.travel.convoy import standing, words
from companion.games.travel.convoy.rules.carry_over import survivors
from companion.games.travel.convoy.rules.state import ATTRIBUTES, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import counted, cp, duration, merged, sentences, together
from companion.language import _

_ROSTER = ("joined", "added", "dropped", "fixed name")
_AS_LOGGED = ("dropped", "fixed name", "fixed alive", "wrecked", "lost in the crash", "fled")


def members(state: State) -> list[Member]:
    return list(map(_member, survivors(state)))


def _member(who: Person | Unit) -> Member:
    recovery = [move("heal", who.name, injury) for injury in who.injuries]
    if isinstance(who, Unit):
        recovery += [move("mend", who.name, each.part) for each in who.damage]
        recovery += [move("recover", who.name)] * who.fled
    machine = isinstance(who, Unit) and who.drive != "animal"
    return Member(
        who.name, " · ".join(standing.harm(who)), recovery, move("drop", who.name), machine
    )


def _templates() -> dict[str, str]:
    return {
        "joined": _("{who} joined the convoy"),
        "added": _("{unit} joined the convoy"),
        "crashed": _("{unit} crashed"),
        "attacked": _("{unit} came under attack"),
        "recovered": _("{unit} came back"),
        "usable": _("{unit} took damage ({part})"),
        "impaired": _("{unit} took damage ({part}), and was impaired"),
        "disabled": _("{unit} took damage ({part}), and could not go on"),
        "repaired": _("{unit} was repaired ({part})"),
        "killed": _("{who} died"),
        "staying": _("{who} stayed behind"),
        "all staying": _("Some stayed behind: {who}"),
        "all rejoined": _("Some caught up with the others: {who}"),
        "hitched": _("{who} took {unit} in tow"),
        "rejoined": _("{who} caught up with the others"),
        "best destiny": _("Destiny smiled on the convoy"),
        "worst destiny": _("Destiny turned against the convoy"),
    }


def _shared() -> dict[str, str]:
    """What is told once of all to whom it happened in a row."""
    return {
        "injured": _("Harm came to {who}"),
        "healed": _("{who} recovered"),
        "fought": _("{who} fought"),
    }


def _hurt(events: Sequence[Event]) -> Iterator[str]:
    injuries: dict[int | str, list[str]] = {}
    for facts in (event.facts for event in events):
        found = injuries.setdefault(facts["who"], [])
        found += [label(str(facts["injury"]), "injury").lower()] if "injury" in facts else []
    for who, found in injuries.items():
        yield f"{who} ({', '.join(counted(found))})" if found else str(who)


def _notable(tables: Tables, state: State, events: Sequence[Event]) -> Iterator[str]:
    templates, shared = _templates(), _shared()
    named = (Event(str(e.facts["effect"]), e.facts) if e.what == "damaged" else e for e in events)
    kept = (each for each in named if each.what in (*templates, *shared, *_AS_LOGGED))
    for what, run in groupby(kept, lambda each: each.what):
        if what in shared:
            yield shared[what].format(who=together(_hurt(list(run))))
        elif f"all {what}" in templates:
            yield from sentences(templates, [merged(list(run), together)], {})
        elif what in templates:
            yield from dict.fromkeys(sentences(templates, list(run), {}))
        else:
            yield from words.story(tables, state, list(run))


def _told(played: Played[State, Event], event: Event) -> bool:
    """Towing a wreck is a story, and hitching a trailer is none."""
    towed = (each for each in played.state.units if each.name == event.facts.get("unit"))
    return event.what != "hitched" or any(each.disabled for each in towed)


def _kind(unit: Unit) -> list[str]:
    return standing.unless_named(unit, label(unit.model or unit.kind, "kind"))


def _opening(state: State) -> str:
    units = [" ".join([u.name, *(f"({kind})" for kind in _kind(u))]) for u in state.units]
    taken = _("With them went {what}").format(what=together(units))
    return prose([travellers([each.name for each in state.people]), taken * bool(units)])


def _person(who: Person) -> list[str]:
    return [", ".join(f"{label(a)} {who.scores[a]}" for a in ATTRIBUTES), standing.skills(who)]


def _unit(state: State, unit: Unit) -> list[str]:
    facts = _kind(unit)
    if aboard := state.aboard(unit):
        facts.append(_("carrying {who}").format(who=together(each.name for each in aboard)))
    facts += standing.hitch(state, unit)
    return facts + [_("fuel to settle {cp}").format(cp=cp(unit.owed))] * bool(unit.owed)


def _standing(state: State, member: Person | Unit) -> Passage:
    facts = (standing.harm(member) or [_("Unharmed")]) + standing.staying(state, member)
    facts += _person(member) if isinstance(member, Person) else _unit(state, member)
    return Passage(member.name, " · ".join(filter(None, facts + standing.notes(member))))


def account(tables: Tables, past: Sequence[Played[State, Event]]) -> Account:
    last, carried = past[-1].state, any(each.move.verb == "bring" for each in past)
    road: list[Passage] = []
    start = past[0].state
    for (begun, miles), run in groupby(past, lambda p: (bool(p.state.minutes), p.state.miles)):
        stretch = list(run)
        events = [event for played in stretch for event in played.events if _told(played, event)]
        lead = _("Mile {miles}").format(miles=miles)
        if not begun and not road:
            # Entering a new convoy is no story, but what changed since the last trip is.
            events = [each for each in events if carried or each.what not in _ROSTER]
            lead, start = _("Before setting out"), stretch[-1].state
        road.append(Passage(lead, prose(_notable(tables, last, events))))
    ending = _("The trip ended after {miles} miles and {time}") if last.outcome else ""
    return Account(
        _("{miles} miles").format(miles=last.miles) if last.miles else "",
        _opening(start),
        road,
        prose([ending.format(miles=last.miles, time=duration(last.minutes))]),
        [_standing(last, member) for member in last.members],
    )
