"""Taking over another owner's deck, whose stickers are on other cards than ours."""

from collections.abc import Mapping
from typing import Any

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import untouched
from companion.games.road.rules.cards import Card, Deck, Kind

LETTERED = (Kind.TRADE, Kind.DESTINATION)  # their ids are printed on them


def told(card: Card) -> Mapping[str, Any]:
    """The card's values, without its sticker."""
    return {key: value for key, value in card.values.items() if key != "sticker"}


def adopt(own: Deck, card: Card, shared: Card) -> Deck:
    """Give a card the shared card's values. It keeps its others, unless the names differ."""
    names = {each.values.get("name", "").casefold() for each in (card, shared)} - {""}
    same = len(names) < 2 or card.kind in LETTERED
    kept = {key: value for key, value in card.values.items() if same or key == "sticker"}
    return with_card(own, Card(card.id, card.kind, {**kept, **told(shared)}))


def adopt_by_id(own: Deck, shared: Deck, kinds: tuple[Kind, ...]) -> Deck:
    for card in shared.cards.values():
        if card.kind in kinds and card.id in own.cards and not untouched(card):
            own = adopt(own, own.cards[card.id], card)
    return own


def unclaimed(own: Deck, shared: Deck, kind: Kind) -> list[Card]:
    """The shared cards that no card of ours is a copy of yet."""
    ours = [told(own.cards[card]) for card in own.ids[kind]]
    left = []
    for card in map(shared.cards.__getitem__, shared.ids[kind]):
        if untouched(card):
            continue
        wanted = told(card).items()
        if copy := next((values for values in ours if wanted <= values.items()), None):
            ours.remove(copy)
        else:
            left.append(card)
    return left
