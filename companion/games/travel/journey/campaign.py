"""A journey in its campaign: who goes on from it, and its story, leg by leg."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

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
from companion.games.travel.events import CameBack, Event, Narrated, Renamed, SatOut
from companion.games.travel.journey import words
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.carry_over import bring_absent
from companion.games.travel.journey.rules.state import BEYOND, State, Traveller, depth
from companion.games.travel.journey.rules.tables import Tables
from companion.games.travel.labels import label
from companion.games.travel.rules import named, same_name
from companion.games.travel.words import Wording, facts_of, together
from companion.language import _, ngettext

_Moment = Moment[State]
_SETTING_UP = (ev.Joined, ev.Parted, Renamed, CameBack, ev.SheetChanged, ev.FigureChanged)
_AS_LOGGED = (
    ev.Joined,
    ev.Parted,
    ev.CameRound,
    Renamed,
    ev.TallyCorrected,
)
_MERGED = (
    ev.Signed,
    ev.SignedIllicit,
    ev.Overdue,
    ev.DeliveredOnTime,
    ev.DeliveredLate,
    ev.Forfeited,
    ev.WentWithout,
    ev.Foraged,
)


def members(state: State) -> list[Member]:
    absent = [
        _member(who).absent(state.sitting_out, bring_absent(state, who)) for who in state.absent
    ]
    return [*map(_member, state.party), *absent]


def _member(who: Traveller) -> Member:
    harm, recovery = [], []
    if who.handicaps:
        harm.append(f"{label('handicaps')} {who.handicaps}")
        recovery.append(move("mark", who.name, "handicaps", 0))
    if who.unconscious:
        harm.append(_("Unconscious"))
        recovery.append(move("up", who.name))
    return Member(who.name, " · ".join(harm), recovery, move("part", who.name, "retired"))


def _template(event: Event, state: State, several: bool) -> str:
    """Find the sentence of an event that needs only its own fields. It is empty for no story."""
    match event:
        case ev.Signed() if several:
            return _("The party took on contracts for {goods}")
        case ev.Signed():
            return _("The party took on a contract for {goods}")
        case ev.SignedIllicit() if several:
            return _("The party took on illicit contracts for {goods}")
        case ev.SignedIllicit():
            return _("The party took on an illicit contract for {goods}")
        case ev.Overdue() if several:
            return _("The contracts for {goods} ran late")
        case ev.Overdue():
            return _("The contract for {goods} ran late")
        case ev.DeliveredOnTime():
            return _("The party delivered {goods} on time, and was paid {paid} coins")
        case ev.DeliveredLate():
            return _("The party delivered {goods} late, and got only its {paid} coins back")
        case ev.Forfeited() if several:
            return _("The party lost its contracts for {goods}, with their expenses")
        case ev.Forfeited():
            return _("The party lost its contract for {goods}, with its expense")
        case ev.BecameExpedition():
            return _("The journey became an Expedition")
        case ev.Healed():
            return ngettext(
                "Resting healed {who} of a handicap",
                "Resting healed {who} of {count} handicaps",
                event.count,
            )
        case SatOut():
            return _("{who} began to sit out")
        case ev.Caught(cost=0):
            return _("The law caught the party with {goods}")
        case ev.Caught():
            return _("The law caught the party with {goods}, and fined it {cost}")
        case ev.WentWithout():
            return _("Going without weakened {who}")
        case ev.Foraged():
            return _("Foraging went well for {who}")
        case ev.Treated():
            return _("{who} tended {other}")
        case ev.TreatmentFailed():
            return _("{who} tried in vain to tend {other}")
        case ev.XpAwarded() if event.count:
            return _("Each earned {count} XP")
        case CameBack():
            return _("{who} came back to the party")
        case ev.SheetChanged(field="handicaps", value=0):
            return _("{who} recovered")
        case ev.FigureChanged(field="coins") if not state.legs and event.value > event.before:
            return _("The party's purse grew to {value}")
        case ev.FigureChanged(field="coins") if not state.legs:
            return _("The party's purse shrank to {value}")
        case Narrated():
            return "{text}"
    return ""


def _challenges(state: State) -> str:
    names = [each.name for each in state.chain if each.name]
    if unnamed := len(state.chain) - len(names):
        others = ngettext("{count} more challenge", "{count} more challenges", unnamed)
        alone = ngettext("a challenge", "{count} challenges", unnamed)
        names.append((others if names else alone).format(count=unnamed))
    return together(names)


def _detour(event: ev.Bypassed, moment: _Moment) -> str:
    state = moment.before
    what = _challenges(replace(state, chain=(state.chain[event.number - 1],)))
    awake = [each.name for each in state.party if not each.unconscious]
    went = [name for name in awake if any(same_name(name, arg) for arg in moment.move.args)]
    text = ngettext("{who} went round {what}", "{who} went round {what}", len(went))
    text = _("The party went round {what}") if went == awake else text
    return text.format(who=together(went), what=what)


def _by_location(leg: Sequence[_Moment]) -> Iterator[_Moment]:
    """Tell the challenges that were overcome in their order, apart from those that were not.

    Each outcome that this yields has only its own locations in its state's chain.
    """
    crossed, avoided, told = set[int](), set[int](), set[int]()

    def outcome(moment: _Moment, event: Event, numbers: set[int]) -> Iterator[_Moment]:
        if chain := tuple(moment.before.chain[n - 1] for n in sorted(numbers - told)):
            told.update(numbers)
            yield Moment(event, moment.move, replace(moment.before, chain=chain))

    for moment in leg:
        event, played, state = moment
        if isinstance(event, ev.Entered | ev.Advanced | ev.Bypassed):
            who = named(played.args[-1], state.party)
            here = int(who.place) if who and who.place.isdigit() else 0
            skipped = isinstance(event, ev.Bypassed) and event.number == here
            if here and not skipped and (event.place == BEYOND or depth(event.place) > here):
                crossed.add(here)
        if isinstance(event, ev.Bypassed | ev.Overcome | ev.NotOvercome):
            unmet = set(range(1, len(state.chain) + 1)) - crossed - avoided
            won = isinstance(event, ev.Overcome)
            yield from outcome(moment, ev.Overcome(), crossed | unmet if won else crossed)
            if isinstance(event, ev.Bypassed):
                avoided.add(event.number)
                yield moment
            else:
                yield from outcome(moment, event, unmet)
        else:
            yield moment


def _setback(event: ev.Setback, moment: _Moment) -> str:
    state, args = moment.before, moment.move.args
    cost = ngettext("a setback", "{count} setbacks", event.count).format(count=event.count)
    match event.cause:
        case "resting":
            return _("The party rested, which cost {cost}").format(cost=cost)
        case "law":
            goods = next(c.offer.goods for c in state.contracts if str(c.number) == args[0])
            text = _("The party hid its {goods} from the law, which cost {cost}")
            return text.format(goods=label(goods, "goods"), cost=cost)
        case "carrying":
            carried = together(each.name for each in state.party if each.unconscious)
            return _("Carrying {who} cost {cost}").format(who=carried, cost=cost)
        case "foraging":
            return _("{who} foraged in vain, which cost {cost}").format(who=args[0], cost=cost)
        case "bypass":
            return _("The detour cost {cost}").format(cost=cost)
        case "leaving":
            return _("Leaving the combat cost {cost}").format(cost=cost)
    return _("A delay cost {cost}").format(cost=cost)


def _with_cause(harm: str, state: State, name: str) -> str:
    """Add to a traveller's harm the challenge that they were facing, if any."""
    who = named(name, state.party)
    if who is None or state.phase not in ("challenge", "reward"):
        return harm
    if who.place[0].isdigit() and (challenge := state.chain[depth(who.place) - 1].name):
        return _("{harm} while facing {challenge}").format(harm=harm, challenge=challenge)
    return _("{harm} during a challenge").format(harm=harm)


def _sentence(wording: Wording, run: Sequence[_Moment]) -> str:
    events, (event, _move, state) = [each.event for each in run], run[0]
    match event:
        case ev.Setback():
            return _setback(event, run[0])
        case ev.Overcome():
            return _("The party got past {what}").format(what=_challenges(state))
        case ev.NotOvercome():
            return _("The party could not get past {what}").format(what=_challenges(state))
        case ev.Bypassed():
            return _detour(event, run[0])
        case ev.FellUnconscious():
            return _with_cause(_("{who} fell unconscious").format(who=event.who), state, event.who)
        case ev.SheetChanged(field="handicaps") if (count := event.value - event.before) > 0:
            harm = ngettext("{who} took a handicap", "{who} took {count} handicaps", count)
            return _with_cause(harm.format(who=event.who, count=count), state, event.who)
        case ev.SheetChanged(field="handicaps") if 0 < event.value < event.before:
            count = event.before - event.value
            text = ngettext(
                "{who} recovered from a handicap", "{who} recovered from {count} handicaps", count
            )
            return text.format(who=event.who, count=count)
        case ev.PickedUp() if state.phase == "challenge":
            return _("The others carried {who}").format(who=event.who)
    if isinstance(event, _AS_LOGGED):
        return wording.sentence(*events)
    if not (template := _template(event, state, len(run) > 1)):
        return ""
    facts = facts_of(events, join=together)
    for field in facts.keys() & {"cost", "value"}:
        count = int(str(facts[field]))
        facts[field] = ngettext("{count} coin", "{count} coins", count).format(count=count)
    return template.format_map(facts)


def _likeness(moment: _Moment) -> object:
    if isinstance(event := moment.event, ev.Healed):
        return ev.Healed, event.count
    recovered = isinstance(event, ev.SheetChanged) and not event.value
    return type(event) if recovered or isinstance(event, _MERGED) else None


def _once_each(leg: Sequence[_Moment]) -> Iterator[_Moment]:
    """Tell only the first time in a leg that someone goes without."""
    hungry = set()
    for moment in leg:
        if isinstance(event := moment.event, ev.WentWithout):
            if event.who in hungry:
                continue
            hungry.add(event.who)
        yield moment


def _still_true(past: Sequence[Played[State, Event]]) -> list[_Moment]:
    """Leave out that a contract ran late where a correction has since put it on time."""
    kept: list[_Moment] = []
    for before, played in pairwise(past):
        kept += moments([before, played])
        on_time = {each.number for each in played.state.contracts if not each.late}
        for held in before.state.contracts:
            if held.late and held.number in on_time:
                overdue = [
                    at for at, m in enumerate(kept) if m.event == ev.Overdue(held.offer.goods)
                ]
                if overdue:
                    del kept[overdue[-1]]
    return kept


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
    last, carried_over = past[-1].state, any(each.move.verb == "bring" for each in past)
    tell = partial(
        in_order, sentence=partial(_sentence, words.wording(tables, last)), likeness=_likeness
    )
    # The legs are counted here, since a correction can set the state's count back.
    legs: list[list[_Moment]] = [[]]
    closing = []
    for moment in _still_true(past):
        if isinstance(moment.event, ev.LegBegan):
            legs.append([])
        if moment.move.verb in ("arrive", "return") or moment.before.outcome:
            closing.append(moment)
        else:
            legs[-1].append(moment)
    early = preparations(legs[0], () if carried_over else _SETTING_UP)
    road = [Passage(_("Before setting out"), tell(_once_each(early)))]
    for number, leg in enumerate(legs[1:], 1):
        told = tell(_by_location(list(_once_each(leg)))) or prose([_("Nothing of note happened")])
        road.append(Passage(_("Leg {number}").format(number=number), told))
    start = legs[1][0].before if legs[1:] else last
    return Account(
        words.title(last),
        prose([travellers([who.name for who in start.party]), missing(start.sitting_out)]),
        road,
        prose([_ending(last), tell(closing)]),
        list(_standing(tables, last)),
    )
