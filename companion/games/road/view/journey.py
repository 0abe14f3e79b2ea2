"""A finished game in pictures: where each day led, and the card that decided it."""

from typing import NamedTuple

from companion.core.views import Face, Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.state import Outcome, State
from companion.games.road.view.faces import face, tile


class Journey(NamedTuple):
    days: tuple[Tile | None, ...]  # each day's Land; the Destination is there, reached or not
    last_card: Face | None


def journey(game: RoadController) -> Journey:
    deck, state = game.deck, game.state
    # A day is known by its end, since a correction may have changed its Land.
    lands = {played.state.day: played.state.land for played in game.past()}
    places = [lands.get(day) if day <= state.day else "" for day in range(1, state.limits.days)]
    card = _last_card(state)
    return Journey(
        tuple(tile(deck, place) if place else None for place in (*places, state.destination)),
        face(deck, card) if card in deck.cards else None,
    )


def _last_card(state: State) -> str:
    if state.outcome is Outcome.WON:
        return state.destination
    if state.outcome in (Outcome.NO_ROAD, Outcome.STORY):
        return state.land
    return state.tally.emptied_by.get(min(GAUGES, key=state.level), "")
