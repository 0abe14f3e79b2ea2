"""Journeys to start the tests from."""

from companion.games.travel.journey.game import GAME as JOURNEY
from tests.games.travel.trips import Trip


def party(lines="", first="domestic legs 3 danger 2 coins 500"):
    """Ada and Bo, with no supplies."""
    return Trip(JOURNEY, f"journey {first}; join Ada essence 1; join Bo essence 0; {lines}")


def stocked(lines=""):
    """Twenty tokens each, and 460 coins left."""
    return party(f"buy Ada 20; buy Bo 20; {lines}")


LEG = "leg; challenge 1; dismiss;"
