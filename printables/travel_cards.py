"""The marker cards of Journeys and Convoy: travellers, vehicles, trailers and common actions."""

from companion.core.views import Face
from companion.games.travel.cards import cards, face


def _faces(kind: str) -> list[tuple[int, Face]]:
    return [(marker, face(kind, marker)) for marker in cards(kind)]


def journey_cards() -> list[tuple[int, Face]]:
    return _faces("journey")


def convoy_cards() -> list[tuple[int, Face]]:
    return _faces("convoy")
