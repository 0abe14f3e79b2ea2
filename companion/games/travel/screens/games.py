"""Journeys and Convoy, as the home screen and `road demo` open them."""

from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.demo.autopilot import autoplay
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.screens.new_trip import NewConvoyPage, NewJourneyPage, open_game
from companion.store.games import Store, StoredGame
from companion.ui.page import Page
from companion.ui.shell import Shell

__all__ = ["KINDS", "autoplay", "new_page", "resume"]

KINDS = ("journey", "convoy")


def new_page(
    kind: str, shell: Shell, store: Store, *, simulated: bool = False, seed: int | None = None
) -> Page:
    page = NewJourneyPage if kind == "journey" else NewConvoyPage
    return page(shell, store, simulated, seed)


def resume(shell: Shell, store: Store, stored: StoredGame) -> Page:
    game = JourneyController if stored.kind == "journey" else ConvoyController
    return open_game(shell, game(store, stored))
