"""Lists the deals that the bot compares: each card for sale, paid with what it misses least."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf

from msgspec.structs import replace

from companion.core.moves import Move
from companion.games.road.bot.judge import Judge
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import allowance, deal, goods, worth

_MOST_PAID = 4
_MOST_GOODS = 8  # of a large pack, only the least missed are thought of


def deals(deck: Deck, judge: Judge, state: State, count: int = 1) -> Iterator[tuple[float, Move]]:
    """Yield the deals for `count` cards, each with the chance of winning after it."""
    values = {card: worth(deck, state, [card]) for card in goods(deck, state)}
    means = sum(values.values())
    missed: dict[str, float] = {}
    for offer in state.offers:
        for colour, amount in offer.prices if allowance(state, offer) >= count else ():
            if (price := count * state.count(amount)) > means:
                continue
            if not (stock := state.for_sale(deck, colour)):
                continue
            if price and not missed:
                now = judge.position(state)
                missed = {c: now - judge.position(swap(state, [c])) for c in values if values[c]}
            paid = _cheapest(values, missed, price) if price else ()
            for wanted in combinations(stock, count):
                yield judge.position(swap(state, paid, wanted)), deal(offer.who, paid, wanted)


def _cheapest(values: dict[str, int], missed: dict[str, float], price: int) -> tuple[str, ...]:
    spare = sorted(missed, key=lambda card: missed[card] / values[card])
    best, least = tuple(spare), inf
    for size in range(1, _MOST_PAID + 1):
        for basket in combinations(spare[:_MOST_GOODS], size):
            if sum(map(values.__getitem__, basket)) >= price:
                loss = sum(map(missed.__getitem__, basket))
                if loss < least:
                    best, least = basket, loss
        if len(best) < size:  # a larger basket was no better, so a still larger one won't be
            break
    return best


def swap(state: State, paid: Sequence[str], wanted: Sequence[str] = ()) -> State:
    """The state as it would be after a deal. This is for comparing only, and checks no rule."""
    return replace(state, inventory=(*[c for c in state.inventory if c not in paid], *wanted))
