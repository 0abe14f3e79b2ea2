"""A journey in its campaign: who goes on from it, and its story, leg by leg."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from companion.core.game_type import Played
from companion.core.moves import move
from companion.games.travel.campaigns.account import Account, Member, Passage, prose, together
from companion.games.travel.journey import words
from companion.games.travel.journey.rules.state import SHEET, State, Traveller
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import Event
from companion.games.travel.words import sentences
from companion.language import _, ngettext

_Moment = tuple[State, Event]  # with the state before its move
_AS_LOGGED = ("joined", "up", "forfeited", "fixed name", "no length")


def members(state: State) -> list[Member]:
    return list(map(_member, state.party))


def _member(who: Traveller) -> Member:
    harm = [f"{label('handicaps')} {who.handicaps}"] * bool(who.handicaps)
    harm += [_("Unconscious")] * who.unconscious
    recovery = [move("mark", who.name, "handicaps", 0)] * bool(who.handicaps)
    recovery += [move("up", who.name)] * who.unconscious
    return Member(who.name, " · ".join(harm), recovery, move("part", who.name, "left"))


def _templates() -> dict[str, str]:
    return {
        "signed": _("The party took on a contract for {goods}"),
        "signed illicit": _("The party took on an illicit contract for {goods}"),
        "overdue": _("The contract for {goods} ran late"),
        "on time": _("The party delivered {goods} on time, and was paid {paid} coins"),
        "late": _("The party delivered {goods} late, and got only its {paid} coins back"),
        "caught": _("The law caught the party with {goods}, and fined it {cost} coins"),
        "down": _("{who} fell unconscious"),
        "left behind": _("{who} left the party"),
        "imprisoned": _("{who} went to prison"),
        "executed": _("{who} was executed"),
        "dead": _("{who} died"),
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
    for before, event in moments:
        what = event.what
        if what == "parted":
            what = "left behind" if event.facts["fate"] == "left" else str(event.facts["fate"])
        if what in ("overcome", "not overcome"):
            yield _challenge(before, overcome=what == "overcome")
        elif what in templates and event.facts.get("count") != 0:
            yield from sentences(templates, [Event(what, event.facts)], {})
        elif what in _AS_LOGGED:
            yield from words.story(tables, before, [event])


def _hardships(moments: Sequence[_Moment]) -> Iterator[str]:
    """What is summed up for a whole leg."""
    facts = defaultdict(list)
    for _before, event in moments:
        facts[event.what].append(event.facts)
    if rests := len(facts["rested"]):
        yield ngettext("The party rested", "The party rested {count} times", rests).format(
            count=rests
        )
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


def _preparations(tables: Tables, moments: Sequence[_Moment], *, carried: bool) -> Iterator[str]:
    """Entering a new party is no story, but what changed since the last trip is."""
    for before, event in moments:
        if carried and event.what in ("marked", "changed") and event.facts["field"] != "level":
            yield from words.story(tables, before, [event])
        elif carried or event.what not in ("joined", "parted", "fixed name"):
            yield from _notable(tables, [(before, event)])


def _ending(state: State) -> str:
    legs = ngettext("{count} leg", "{count} legs", state.legs).format(count=state.legs)
    setbacks = ngettext("{count} setback", "{count} setbacks", state.setbacks)
    text = {
        "arrived": _("The party arrived after {legs} and {setbacks}"),
        "returned": _("The party gave up and turned back after {legs} and {setbacks}"),
    }.get(state.outcome, "")
    return text.format(legs=legs, setbacks=setbacks.format(count=state.setbacks))


def _standing(tables: Tables, state: State) -> Iterator[Passage]:
    names = words.terms(tables, state.variant)
    for who in state.party:
        figures = [f"{names.get(field) or label(field)} {getattr(who, field)}" for field in SHEET]
        yield Passage(who.name, " · ".join(figures + [_("Unconscious")] * who.unconscious))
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
    went = together(who.name for who in start.party)
    opening = ngettext("The traveller was {who}", "The travellers were {who}", len(start.party))
    return Account(
        words.title(last),
        prose([went and opening.format(who=went)]),
        road,
        prose([_ending(last), *closing]),
        list(_standing(tables, last)),
    )
