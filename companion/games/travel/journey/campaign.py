"""A journey in its campaign: who goes on from it, and its story, leg by leg."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from companion.core.game_type import Played
from companion.core.moves import move
from companion.games.travel.campaigns.account import Account, Member, Passage, prose, travellers
from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import State, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import merged, sentences, together
from companion.language import _, ngettext

_Moment = tuple[State, Event]  # with the state before its move
_AS_LOGGED = ("joined", "parted", "up", "forfeited", "fixed name", "no length")
_MERGED = ("signed", "signed illicit", "overdue", "on time", "late", "forfeited", "recovered")


def members(state: State) -> list[Member]:
    return list(map(_member, state.party))


def _member(who: Traveller) -> Member:
    harm = [f"{label('handicaps')} {who.handicaps}"] * bool(who.handicaps)
    harm += [_("Unconscious")] * who.unconscious
    recovery = [move("mark", who.name, "handicaps", 0)] * bool(who.handicaps)
    recovery += [move("up", who.name)] * who.unconscious
    return Member(who.name, " · ".join(harm), recovery, move("part", who.name, "retired"))


def _templates() -> dict[str, str]:
    return {
        "signed": _("The party took on a contract for {goods}"),
        "signed illicit": _("The party took on an illicit contract for {goods}"),
        "overdue": _("The contract for {goods} ran late"),
        "all signed": _("The party took on contracts for {goods}"),
        "all signed illicit": _("The party took on illicit contracts for {goods}"),
        "all overdue": _("The contracts for {goods} ran late"),
        "on time": _("The party delivered {goods} on time, and was paid {paid} coins"),
        "late": _("The party delivered {goods} late, and got only its {paid} coins back"),
        "caught": _("The law caught the party with {goods}, and fined it {cost} coins"),
        "down": _("{who} fell unconscious"),
        "recovered": _("{who} recovered"),
        "richer": _("The party's purse grew to {value} coins"),
        "poorer": _("The party's purse shrank to {value} coins"),
        "treated": _("{who} tended {other}"),
        "botched": _("{who} tried in vain to tend {other}"),
        "xp": _("Each earned {count} XP"),
    }


def _challenge(state: State, *, overcome: bool) -> str:
    names = [each.name for each in state.chain if each.name]
    if unnamed := len(state.chain) - len(names):
        others = ngettext("{count} more challenge", "{count} more challenges", unnamed)
        alone = ngettext("a challenge", "{count} challenges", unnamed)
        names.append((others if names else alone).format(count=unnamed))
    text = _("The party got past {what}") if overcome else _("The party could not get past {what}")
    return text.format(what=together(names))


def _notable(tables: Tables, moments: Sequence[_Moment]) -> Iterator[str]:
    """What is told one by one, in its order."""
    templates = _templates()
    told = (*templates, *_AS_LOGGED, "overcome", "not overcome")
    kept = (m for m in moments if m[1].what in told and m[1] != Event("xp", {"count": 0}))
    for what, run in groupby(kept, lambda moment: moment[1].what):
        states, events = zip(*run, strict=True)
        alike = [merged(events, together)] if what in _MERGED else events
        if what in templates:
            yield from sentences(templates, alike, {})
        elif what in _AS_LOGGED:
            yield from words.story(tables, states[0], alike)
        else:
            yield from (_challenge(each, overcome=what == "overcome") for each in states)


def _carried(moments: Sequence[_Moment]) -> Iterator[str]:
    """Someone who is taken up on the road is carried from the next leg on."""
    for before, event in moments:
        if event.what == "leg":
            yield from (each.name for each in before.party if each.carried)
        elif event.what == "carried" and before.phase == "challenge":
            yield str(event.facts["who"])


def _hardships(moments: Sequence[_Moment]) -> Iterator[str]:
    """What is summed up for a whole leg."""
    facts = defaultdict(list)
    for _before, event in moments:
        facts[event.what].append(event.facts)
    if borne := together(_carried(moments)):
        yield _("The others carried {who}").format(who=borne)
    if rests := len(facts["rested"]):
        few = {1: _("The party rested"), 2: _("The party rested twice")}
        yield few.get(rests) or _("The party rested {count} times").format(count=rests)
    if facts["foraged"]:
        yield _("Foraging went well for {who}").format(
            who=together(str(each["who"]) for each in facts["foraged"])
        )
    if count := sum(int(each["count"]) for each in facts["setback"]):
        yield ngettext("There was a setback", "There were {count} setbacks", count).format(
            count=count
        )
    if facts["starved"]:
        yield _("{who} went without").format(
            who=together(str(each["who"]) for each in facts["starved"])
        )


def _between_trips(event: Event) -> Event:
    """A change of figures as the story has it. Those of no story stay in the log."""
    field, facts = event.facts.get("field"), event.facts
    if event.what == "marked" and field == "handicaps" and not facts["value"]:
        return Event("recovered", facts)
    if event.what == "changed" and field == "coins":
        return Event("richer" if int(facts["value"]) > int(facts["before"]) else "poorer", facts)
    return event


def _preparations(tables: Tables, moments: Sequence[_Moment], *, carried: bool) -> Iterator[str]:
    """Entering a new party is no story, but what changed since the last trip is."""
    if carried:
        return _notable(tables, [(before, _between_trips(event)) for before, event in moments])
    roster = ("joined", "parted", "fixed name")
    return _notable(tables, [each for each in moments if each[1].what not in roster])


def _ending(state: State) -> str:
    legs = ngettext("{count} leg", "{count} legs", state.legs).format(count=state.legs)
    setbacks = ngettext("{count} setback", "{count} setbacks", state.setbacks)
    text = {
        "arrived": _("The party arrived after {legs} and {setbacks}"),
        "returned": _("The party gave up and turned back after {legs} and {setbacks}"),
    }.get(state.outcome, "")
    return text.format(legs=legs, setbacks=setbacks.format(count=state.setbacks))


def _standing(tables: Tables, state: State) -> Iterator[Passage]:
    for who in state.party:
        yield Passage(who.name, " · ".join(words.figures(tables, state, who) + words.helpless(who)))
    yield Passage(_("The party's coins"), str(state.coins))
    for contract in state.contracts:
        yield Passage(words.contract_title(contract), words.contract_standing(contract))


def account(tables: Tables, past: Sequence[Played[State, Event]]) -> Account:
    last, carried = past[-1].state, any(each.move.verb == "bring" for each in past)
    road, closing, leg, start = [], [], 0, last
    legs: list[tuple[int, _Moment]] = []
    for before, played in pairwise(past):
        # They are counted here, since a correction can set the state's count back.
        if played.move.verb == "leg":
            leg, start = leg + 1, start if leg else before.state
        moments = [(before.state, event) for event in played.events]
        if played.state.outcome:
            closing = list(_notable(tables, moments))
        else:
            legs += [(leg, moment) for moment in moments]
    for number, run in groupby(legs, lambda each: each[0]):
        moments = [moment for _number, moment in run]
        if number:
            told = prose([*_notable(tables, moments), *_hardships(moments)])
            lead = _("Leg {number}").format(number=number)
            road.append(Passage(lead, told or prose([_("Nothing of note happened")])))
        else:
            told = prose([*_preparations(tables, moments, carried=carried), *_hardships(moments)])
            road.append(Passage(_("Before setting out"), told))
    return Account(
        words.title(last),
        prose([travellers([who.name for who in start.party])]),
        road,
        prose([_ending(last), *closing]),
        list(_standing(tables, last)),
    )
