"""The marker cards of Journeys and Convoy: travellers, vehicles, trailers and common actions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.core.views import Face, FaceRow
from companion.games.travel.cards import Card, cards, face
from companion.games.travel.convoy import card_rows as convoy
from companion.games.travel.convoy.game import GAME as CONVOY
from companion.games.travel.journey import card_rows as journey
from companion.games.travel.journey.game import GAME as JOURNEY
from companion.games.travel.trip_type import TripType


def _faces(
    game: TripType[Any, Any], rows: Callable[[Any, Card], list[FaceRow]]
) -> list[tuple[int, Face]]:
    tables = game.bundled_tables
    return [
        (marker, replace(face(game.kind, marker), rows=tuple(rows(tables, card))))
        for marker, card in cards(game.kind).items()
    ]


def journey_cards() -> list[tuple[int, Face]]:
    return _faces(JOURNEY, journey.card_rows)


def convoy_cards() -> list[tuple[int, Face]]:
    return _faces(CONVOY, convoy.card_rows)
