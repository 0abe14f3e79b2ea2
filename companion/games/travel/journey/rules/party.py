"""The travellers, their purse and their supplies."""

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.travel.events import CameBack, SatOut
from companion.games.travel.journey.rules import events as ev
from companion.games.travel.journey.rules.state import (
    COINS,
    COUNTS,
    MOST_TRAVELLERS,
    NOWHERE,
    SHEET,
    State,
    Traveller,
)
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Words, card_for, lowest_free, named, without
from companion.language import _

FATES = ("retired", "left", "imprisoned", "executed", "dead")


def sheet_range(field: str) -> range:
    return COINS if field == "xp" else COUNTS


def need_room(state: State) -> None:
    if len(state.party) == MOST_TRAVELLERS:
        raise Refusal(_("A party has at most {most} travellers"), most=MOST_TRAVELLERS)


def names_in_use(state: State) -> list[str]:
    return [*(each.name for each in state.party), *state.sitting_out]


def admit(work: WorkingState, who: Traveller) -> None:
    """Put a traveller in the party. Any absent one of that name is forgotten."""
    state = work.state
    work.set(
        party=tuple(sorted((*state.party, who), key=lambda each: each.number)),
        absent=without(who.name, state.absent),
        sitting_out=tuple(name for name in state.sitting_out if name != who.name),
    )


def keep_sheet(work: WorkingState, who: Traveller, *, sits_out: bool) -> None:
    """Keep the sheet of a traveller who is out of the party, for when they come back."""
    sheet = replace(who, fasting=False, carried=False, place=NOWHERE, fed=False)
    work.set(absent=(*without(who.name, work.state.absent), sheet))
    if sits_out:
        work.set(sitting_out=(*work.state.sitting_out, who.name))


def join(work: WorkingState, words: Words) -> None:
    need_room(work.state)
    name = words.new_name(names_in_use(work.state))
    essence = words.figure("essence", COUNTS, _("Essence"))
    admit(work, Traveller(lowest_free(each.number for each in work.state.party), name, essence))
    work.tell(ev.Joined(name))


def part(work: WorkingState, words: Words) -> None:
    """A traveller leaves the party, even one who is sitting out."""
    state = work.state
    members = [*state.party, *(each for each in state.absent if each.name in state.sitting_out)]
    who = words.member(members, _("Nobody in the party is called {name}"))
    fate = words.choice(FATES, _("What became of them"), "fate")
    work.set(
        party=without(who.name, state.party),
        absent=without(who.name, state.absent),
        sitting_out=tuple(name for name in state.sitting_out if name != who.name),
    )
    if fate not in ("executed", "dead"):
        keep_sheet(work, who, sits_out=False)
    work.tell(ev.Parted(who.name, fate))


def sit_out(work: WorkingState, words: Words) -> None:
    who = work.traveller(words)
    work.set(party=without(who.name, work.state.party))
    keep_sheet(work, who, sits_out=True)
    work.tell(SatOut(who.name))


def come_back(work: WorkingState, words: Words) -> None:
    state = work.state
    who = words.member(state.absent, _("{name} has not left, and is not sitting out"))
    need_room(state)
    if named(who.name, state.party):
        raise Refusal(_("The name {name} is taken"), name=who.name)
    taken, kept = ([each.number for each in among] for among in (state.party, state.absent))
    admit(work, replace(who, number=card_for(who.number, taken, kept, MOST_TRAVELLERS)))
    work.tell(CameBack(who.name))


def buy(work: WorkingState, words: Words) -> None:
    who, count = work.traveller(words), words.number(COUNTS[1:], _("The number of tokens"))
    cost = count * work.tables.prices[work.state.route]
    work.pay(cost)
    work.stock(who, who.supplies + count)
    work.tell(ev.Bought(who=who.name, count=count, cost=cost))


def give(work: WorkingState, words: Words) -> None:
    giver, taker = work.traveller(words), work.traveller(words)
    if giver == taker:
        raise Refusal(_("Choose another traveller"))
    if not giver.supplies:
        raise Refusal(_("{who} has no tokens"), who=giver.name)
    count = words.number(range(1, giver.supplies + 1), _("The number of tokens"))
    work.tell(ev.Gave(who=giver.name, other=taker.name, count=count))
    work.stock(giver, giver.supplies - count)
    work.stock(taker, taker.supplies + count)


def fast(work: WorkingState, words: Words) -> None:
    who, fasting = work.traveller(words), words.one_of(("on", "off")) == "on"
    work.change(who, fasting=fasting)
    event = ev.BeganFasting if fasting else ev.StoppedFasting
    work.tell(event(who=who.name))


def mark(work: WorkingState, words: Words) -> None:
    """Record what combat, theft or any other chapter of the game did to a traveller."""
    who, field = work.traveller(words), words.one_of(SHEET)
    value = words.number(sheet_range(field), _("The figure"))
    work.tell(ev.SheetChanged(who=who.name, field=field, before=getattr(who, field), value=value))
    if field == "supplies":
        work.stock(who, value)
    else:
        work.change(who, **{field: value})


def coins(work: WorkingState, words: Words) -> None:
    value = words.number(COINS, _("Coins"))
    work.tell(ev.FigureChanged(field="coins", before=work.state.coins, value=value))
    work.set(coins=value)


def down(work: WorkingState, words: Words) -> None:
    who = work.awake(words)
    work.change(who, unconscious=True)
    work.tell(ev.FellUnconscious(who=who.name))


def _unconscious(work: WorkingState, words: Words) -> Traveller:
    who = work.traveller(words)
    if not who.unconscious:
        raise Refusal(_("{who} is conscious"), who=who.name)
    return who


def up(work: WorkingState, words: Words) -> None:
    who = _unconscious(work, words)
    work.change(who, unconscious=False, carried=False)
    work.tell(ev.CameRound(who=who.name))


def carry(work: WorkingState, words: Words) -> None:
    who = _unconscious(work, words)
    if who.carried:
        raise Refusal(_("{who} is already being carried"), who=who.name)
    work.need_someone_awake()
    if all(each.unconscious or each.place != who.place for each in work.state.party):
        raise Refusal(_("Nobody is with {who} to carry them"), who=who.name)
    work.change(who, carried=True)
    work.tell(ev.PickedUp(who=who.name))
