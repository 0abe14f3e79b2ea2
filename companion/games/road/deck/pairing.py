"""Finding the same cards in another version of the deck, where their ids may differ."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from companion.games.road.deck.adoption import told
from companion.games.road.deck.naming import same_name
from companion.games.road.rules.cards import Card

K = TypeVar("K")


def pair(olds: Mapping[K, Card], news: Iterable[Card], *, exact: bool = False) -> dict[K, str]:
    """Give each old card the id of the new card that it is, if that is beyond doubt.

    Cards go by their names, and values only tell apart cards of one name. A card with no name is
    found only if it is unchanged. With `exact`, so is a card whose values were edited.
    """
    free, ids = {card.id: card for card in news}, dict[K, str]()
    for key, old in olds.items():
        if old.id in free and told(free[old.id]) == told(old):
            ids[key] = free.pop(old.id).id
    for edited in (False,) if exact else (False, True):
        for key, old in olds.items():
            if key in ids:
                continue
            fits = [new for new in free.values() if _may_be(old, new, edited)]
            if not fits or any(_printed(new) != _printed(fits[0]) for new in fits):
                continue
            rivals = [o for k, o in olds.items() if k not in ids and _may_be(o, fits[0], edited)]
            if len(rivals) <= len(fits) or (not old.missing and not edited):
                ids[key] = free.pop(min(fits, key=lambda new: new.id != old.id).id).id
    return ids


def namesakes(one: Card, other: Card) -> bool:
    either = same_name(one.name, other.name) or same_name(other.name, one.name)
    return either and one.kind is other.kind


def _printed(card: Card) -> dict[str, object]:
    return {key: value for key, value in told(card).items() if key != "name"}


def _may_be(old: Card, new: Card, edited: bool) -> bool:
    if not namesakes(old, new):
        return False
    return edited or all(new.values.get(k, value) == value for k, value in _printed(old).items())
