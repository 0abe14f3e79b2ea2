"""Stand-in types of Road cards, for games that only the bot plays. A real game asks instead."""

from dataclasses import replace

from companion.games.road.deck.lesson import changed
from companion.games.road.rules.cards import ROAD_TYPES, Card, Deck, Kind


def untyped(deck: Deck) -> list[Card]:
    """The Road cards whose type the deck's scenario would ask for."""
    if not any(cue.detail in ROAD_TYPES for cue in deck.scenario.cues):
        return []
    return [
        card
        for card in map(deck.cards.__getitem__, deck.ids[Kind.ROAD])
        if "type" not in card.values
    ]


def with_guessed_types(deck: Deck) -> Deck:
    guessed = {card.id: changed(card, {"type": _guess(card)}) for card in untyped(deck)}
    return replace(deck, cards={**deck.cards, **guessed}) if guessed else deck


def _guess(card: Card) -> str:
    verbs = {effect.verb for option in card.values.get("cross", ()) for effect in option}
    if verbs & {"finding", "market"}:
        return "location"
    return (
        "event"
        if card.values.get("turn_around") == "no" or not card.values.get("bypass")
        else "obstacle"
    )
