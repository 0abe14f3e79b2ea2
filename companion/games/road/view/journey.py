"""A finished game in pictures: where each day led, and the card that decided it."""

from itertools import pairwise
from typing import NamedTuple

from companion.core.views import Face, Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import Turn
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.events import GaugeMoved
from companion.games.road.rules.state import Outcome
from companion.games.road.view.causes import with_causes
from companion.games.road.view.faces import face, tile


class Journey(NamedTuple):
    days: tuple[Tile | None, ...]  # each day's Land; the Destination is there, reached or not
    last_card: Face | None


def journey(game: RoadController) -> Journey:
    deck, state, past = game.deck, game.state, game.past()
    # A day is known by its end, since a correction may have changed its Land.
    lands = {played.state.day: played.state.land for played in past}
    places = [lands.get(day) if day <= state.day else "" for day in range(1, state.limits.days)]
    card = _last_card(deck, past)
    return Journey(
        tuple(tile(deck, place) if place else None for place in (*places, state.destination)),
        face(deck, card) if card in deck.cards else None,
    )


def _last_card(deck: Deck, past: Turn) -> str:
    """The Destination, or the card that lost the game: an Encounter, if it struck the blow."""
    state = past[-1].state
    if state.outcome is Outcome.WON:
        return state.destination
    if state.outcome is Outcome.NO_ROAD:
        return state.card or state.land
    if state.outcome is Outcome.STORY:
        return state.land
    gauge = min(GAUGES, key=state.level)
    if gauge not in state.tally.emptied_by:  # a correction emptied it
        return ""
    blows = [
        cause
        for before, played in pairwise(past)
        for event, cause in with_causes(deck, played.events, before.state)
        if isinstance(event, GaugeMoved) and event.gauge == gauge
    ]
    return blows[-1] if blows and blows[-1] else state.tally.emptied_by[gauge]
