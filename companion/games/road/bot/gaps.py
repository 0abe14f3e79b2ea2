"""Finds the cards that the bot can't play as they are."""

from collections.abc import Iterable, Iterator

from companion.games.road.rules.cards import LINES, Card, Kind
from companion.games.road.rules.effects import Effect


def effects(card: Card) -> Iterator[Effect]:
    """Every known step on a card."""
    return (effect for key in LINES for option in card.values.get(key, ()) for effect in option)


def untaught(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.missing]


def backless(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.kind is Kind.ENCOUNTER and "back" not in card.values]


def by_hand(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if any(effect.verb == "by hand" for effect in effects(card))]
