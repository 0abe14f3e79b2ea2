"""The travellers, their purse and their supplies."""

from companion.core.refusal import Refusal
from companion.games.travel.journey.rules.state import (
    COINS,
    COUNTS,
    MOST_TRAVELLERS,
    SHEET,
    State,
    Traveller,
)
from companion.games.travel.journey.rules.working_state import WorkingState
from companion.games.travel.rules import Words, lowest_free
from companion.language import _

FATES = ("retired", "left", "imprisoned", "executed", "dead")


def sheet_range(field: str) -> range:
    return COINS if field == "xp" else COUNTS


def need_room(state: State) -> None:
    if len(state.party) == MOST_TRAVELLERS:
        raise Refusal(_("A party has at most {most} travellers"), most=MOST_TRAVELLERS)


def join(work: WorkingState, words: Words) -> None:
    need_room(work.state)
    party = work.state.party
    name = words.new_name(each.name for each in party)
    essence = words.figure("essence", COUNTS, _("Essence"))
    newcomer = Traveller(lowest_free(each.number for each in party), name, essence)
    work.set(party=tuple(sorted((*party, newcomer), key=lambda each: each.number)))
    work.tell("joined", who=name)


def part(work: WorkingState, words: Words) -> None:
    who = work.traveller(words)
    work.set(party=tuple(each for each in work.state.party if each != who))
    work.tell("parted", who=who.name, fate=words.one_of(FATES))


def buy(work: WorkingState, words: Words) -> None:
    who, count = work.traveller(words), words.number(COUNTS[1:], _("The number of tokens"))
    cost = count * work.tables.prices[work.state.route]
    work.pay(cost)
    work.stock(who, who.supplies + count)
    work.tell("bought", who=who.name, count=count, cost=cost)


def give(work: WorkingState, words: Words) -> None:
    giver, taker = work.traveller(words), work.traveller(words)
    if giver == taker:
        raise Refusal(_("Choose another traveller"))
    if not giver.supplies:
        raise Refusal(_("{who} has no tokens"), who=giver.name)
    count = words.number(range(1, giver.supplies + 1), _("The number of tokens"))
    work.tell("gave", who=giver.name, other=taker.name, count=count)
    work.stock(giver, giver.supplies - count)
    work.stock(taker, taker.supplies + count)


def fast(work: WorkingState, words: Words) -> None:
    who, fasting = work.traveller(words), words.one_of(("on", "off")) == "on"
    work.change(who, fasting=fasting)
    work.tell("fasting" if fasting else "eating", who=who.name)


def mark(work: WorkingState, words: Words) -> None:
    """What combat, theft or any other chapter of the game did to a traveller."""
    who, field = work.traveller(words), words.one_of(SHEET)
    value = words.number(sheet_range(field), _("The figure"))
    work.tell("marked", who=who.name, field=field, before=getattr(who, field), value=value)
    if field == "supplies":
        work.stock(who, value)
    else:
        work.change(who, **{field: value})


def coins(work: WorkingState, words: Words) -> None:
    value = words.number(COINS, _("Coins"))
    work.tell("changed", field="coins", before=work.state.coins, value=value)
    work.set(coins=value)


def down(work: WorkingState, words: Words) -> None:
    who = work.awake(words)
    work.change(who, unconscious=True)
    work.tell("down", who=who.name)


def _unconscious(work: WorkingState, words: Words) -> Traveller:
    who = work.traveller(words)
    if not who.unconscious:
        raise Refusal(_("{who} is conscious"), who=who.name)
    return who


def up(work: WorkingState, words: Words) -> None:
    who = _unconscious(work, words)
    work.change(who, unconscious=False, carried=False)
    work.tell("up", who=who.name)


def carry(work: WorkingState, words: Words) -> None:
    who = _unconscious(work, words)
    if who.carried:
        raise Refusal(_("{who} is already being carried"), who=who.name)
    work.need_someone_awake()
    if all(each.unconscious or each.place != who.place for each in work.state.party):
        raise Refusal(_("Nobody is with {who} to carry them"), who=who.name)
    work.change(who, carried=True)
    work.tell("carried", who=who.name)
