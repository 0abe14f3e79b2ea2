"""What the owner's other cards suggest for a value. It is only ever highlighted."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from companion.games.road.rules.cards import ITEMS, Card, Deck


def _kin(deck: Deck, card: Card, key: str) -> Iterator[Card]:
    for kind in ITEMS if card.kind in ITEMS else [card.kind]:
        others = (deck.cards[other] for other in deck.ids[kind] if other != card.id)
        yield from (other for other in others if key in other.values)


def usual(deck: Deck, card: Card, key: str) -> list[Any]:
    """The values that other cards have for this key, the commonest first."""
    counts = Counter(other.values[key] for other in _kin(deck, card, key))
    return [value for value, _count in counts.most_common()]


def likeliest(deck: Deck, card: Card, key: str) -> list[Any]:
    """The commonest value. Another card counts double for each value shared with this one."""
    weights: Counter[Any] = Counter()
    for other in _kin(deck, card, key):
        shared = sum(other.values.get(k) == value for k, value in card.values.items())
        weights[other.values[key]] += 2**shared
    return [value for value, _weight in weights.most_common()]
