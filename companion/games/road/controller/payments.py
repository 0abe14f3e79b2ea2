"""The ways to pay for a deal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from companion.games.road.controller.summary import if_known
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.effects import TRACKS, Effect
from companion.games.road.rules.state import State
from companion.games.road.rules.trade import goods, worth
from companion.games.road.rules.unknown import Unknown
from companion.games.road.view.faces import is_tool

Payment = tuple[str, ...]

_LOOKED_AT = 200  # a pack that corrections have made huge can pay in millions of ways
# How much each is missed, where a point of a gauge counts 1, or 2 if that gauge is low:
_TOOL, _POWER, _STRENGTH, _WEIGHT = 5, 3, 1.5, 0.1


def payments(deck: Deck, state: State, price: int, paid: Payment = ()) -> list[Payment]:
    """What could be added to `paid` to reach the price, with no card to spare.

    The cheapest comes first, and of equally cheap ones, the one that would be missed least.
    """
    values = {}
    for card in goods(deck, state):
        try:
            values[card] = worth(deck, state, [card])
        except Unknown:
            continue
    if not set(paid) <= values.keys():
        return []
    left = sorted(((c, v) for c, v in values.items() if c not in paid), key=lambda pair: -pair[1])
    found = islice(_reaching(left, price - sum(values[card] for card in paid)), _LOOKED_AT)
    uses = {card: _usefulness(deck, state, deck.cards[card]) for card in values}
    strength = if_known(state.strength, deck) or 0

    def rank(cards: Payment) -> tuple[int, float, int]:
        kept = tuple(card for card in state.inventory if card not in cards and card not in paid)
        weaker = strength - (if_known(replace(state, inventory=kept).strength, deck) or 0)
        missed = sum(uses[card] for card in cards) + _STRENGTH * max(0, weaker)
        return sum(values[card] for card in cards), missed, len(cards)

    return sorted(found, key=rank)


def _usefulness(deck: Deck, state: State, item: Card) -> float:
    """What an item is good for, apart from its Strength, less a little for its weight."""
    values = item.values
    missed = -_WEIGHT * int(values.get("weight", 0))
    if is_tool(deck, item):
        missed += _TOOL
    if item.id in state.used:
        return missed
    if values.get("power", "no") != "no" or item.missing:
        missed += _POWER
    options = (sum(_benefit(state, e) for e in option) for option in values.get("use", ()))
    return missed + max(options, default=0)


def _benefit(state: State, effect: Effect) -> float:
    if effect.verb not in TRACKS:
        return 1
    points = state.count(effect.amount) * (2 if state.level(effect.verb) <= 1 else 1)
    return -points if effect.loss else points


def _reaching(values: Sequence[tuple[str, int]], price: int) -> Iterator[Payment]:
    """The sets of cards that reach the price with none to spare. `values` must be falling."""
    if price <= 0:
        yield ()
        return
    means = sum(value for _card, value in values)
    for n, (card, value) in enumerate(values):
        if means < price:
            return
        yield from ((card, *rest) for rest in _reaching(values[n + 1 :], price - value))
        means -= value
