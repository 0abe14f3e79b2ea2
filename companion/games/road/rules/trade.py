"""Bartering with traders and at the Trade Market."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from msgspec.structs import replace

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import COLOURS, Card, Deck, Kind, colour_label
from companion.games.road.rules.characters import Trait
from companion.games.road.rules.state import MARKET, Offer, State
from companion.games.road.rules.steps import Leaving, Thin, Trading
from companion.games.road.rules.unknown import Unknown
from companion.games.road.rules.working_state import WorkingState
from companion.language import _

MOST_CARDS = 2
BLIND_DISCARD = 2  # of each colour


def deal(who: str, paid: Sequence[str], wanted: Sequence[str]) -> Move:
    return move("trade", who, *paid, "for", *wanted)


def open_offer(work: WorkingState, offer: Offer) -> None:
    others = tuple(other for other in work.state.offers if other.who != offer.who)
    work.set(offers=(*others, offer))
    work.then(Trading())


def the_trader(deck: Deck, who: str) -> str:
    return _("the market") if who == MARKET else deck.card(who, Kind.ENCOUNTER).the


def tradable(state: State, item: Card) -> bool:
    return not (state.has_trait(Trait.DAILY_ELIXIR) and item.has("elixir"))


def goods(deck: Deck, state: State) -> list[str]:
    """The carried cards that may be paid with."""
    return [item.id for item in state.items(deck) if tradable(state, item)]


def worth(deck: Deck, state: State, cards: Sequence[str]) -> int:
    return sum(state.count(deck.cards[card].amount("value")) for card in cards)


def allowance(state: State, offer: Offer) -> int:
    """How many cards one more deal may take."""
    if offer.who == MARKET:
        return MOST_CARDS
    return max(0, (MOST_CARDS if state.count(offer.prices[0].amount) else 1) - offer.taken)


def cost(deck: Deck, state: State, offer: Offer, wanted: Sequence[str]) -> int:
    """The price of these cards; refused if the trader won't give them."""
    trader = the_trader(deck, offer.who)
    colours = {deck.card(card, Kind.TRADE).colour for card in wanted}
    prices = dict(offer.prices)
    if not 1 <= len(wanted) <= MOST_CARDS:
        raise Refusal(_("A deal is for one or two cards"))
    if not colours <= prices.keys():
        colour = colour_label(offer.prices[0].colour)
        raise Refusal(_("{who} trades only {colour} cards"), who=trader, colour=colour)
    if len(colours) > 1:
        raise Refusal(_("The cards of one deal must have the same colour"))
    price = state.count(prices[colours.pop()])
    if len(wanted) > allowance(state, offer):
        if price:
            raise Refusal(_("{who} gives two cards at most"), who=trader)
        raise Refusal(_("{who} gives only one card for free"), who=trader)
    return price * len(wanted)


def trade(work: WorkingState, step: Trading | Leaving, who: str, *terms: str) -> None:
    if "for" not in terms:
        raise Refusal(_('Write a deal as "trade WHO ID… for ID"'))
    deck, state, split = work.deck, work.state, terms.index("for")
    paid, wanted = terms[:split], terms[split + 1 :]
    offer = next((offer for offer in state.offers if offer.who == who), None)
    if offer is None:
        raise Refusal(_("{who} isn't trading here"), who=the_trader(deck, who))
    price = cost(deck, state, offer, wanted)
    work.then(step)
    for card in paid:
        item = work.carried(card)
        if not tradable(state, item):
            raise Refusal(_("You never trade {card} away"), card=item.the)
        work.part_with(card, "paid")
    if (total := worth(deck, state, paid)) < price:
        raise Refusal(_("That costs {price}, and you offer {total}"), price=price, total=total)
    for card in wanted:
        if card in state.drawn:
            raise Refusal(_("{card} is no longer in its Trade deck"), card=deck.cards[card].the)
        work.gain(ev.Gained(work.draw(card).id, "bought"))
    after = replace(offer, taken=offer.taken + len(wanted))
    work.set(offers=tuple(after if other is offer else other for other in state.offers))
    work.note(traded_unused=state.tally.traded_unused | (set(paid) - state.used))


def can_afford(deck: Deck, state: State) -> bool:
    """Whether any deal is possible with those who are trading here."""
    prices = [
        state.count(price.amount)
        for offer in state.offers
        if allowance(state, offer)
        for price in offer.prices
        if state.for_sale(deck, price.colour)
    ]
    if not prices or not min(prices):
        return bool(prices)
    return worth(deck, state, goods(deck, state)) >= min(prices)


def pass_on(work: WorkingState, step: Trading) -> None:
    """The offer stands until the card is finished. If no deal was possible, an event says why."""
    deck, state = work.deck, work.state
    if not state.offers or (offer := state.offers[-1]).taken:
        return
    with suppress(Unknown):
        if not any(state.for_sale(deck, price.colour) for price in offer.prices):
            work.tell(ev.Spared("wares"))
        elif not can_afford(deck, state):
            work.tell(ev.Spared("price"))


def leave(work: WorkingState, step: Leaving) -> None:
    work.set(offers=())


def blind_counts(deck: Deck, state: State) -> dict[str, int]:
    return {c: min(BLIND_DISCARD, len(state.for_sale(deck, c))) for c in COLOURS}


def blind_discards(deck: Deck, state: State) -> Iterator[Iterator[tuple[str, ...]]]:
    """For each colour, the ways in which its blind discard can fall."""
    for colour, count in blind_counts(deck, state).items():
        yield combinations(state.for_sale(deck, colour), count)


def thin(work: WorkingState, step: Thin, *cards: str) -> None:
    counts = blind_counts(work.deck, work.state)
    colours = [work.draw(card, Kind.TRADE).colour for card in cards]
    for colour, count in counts.items():
        if colours.count(colour) != count:
            reason = _("The blind discard takes {count} from the {colour} deck")
            raise Refusal(reason, count=count, colour=colour_label(colour))
    work.tell(ev.Thinned(cards))
