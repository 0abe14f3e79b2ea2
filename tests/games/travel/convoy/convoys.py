"""Convoys to start the tests from."""

from companion.games.travel.convoy.game import GAME as CONVOY
from companion.games.travel.convoy.rules import pools
from tests.games.travel.trips import Trip

PEOPLE = """person Ada str 1 ref 2 int 0; person Bo str 2 ref 0 int 1;
person Cyd str 0 ref 1 int 2; person Dov str 0 ref 0 int 0;""".replace("\n", " ")


def convoy(lines=""):
    """Four people on foot, and a car for two, or three in an emergency."""
    return Trip(CONVOY, f"convoy; {PEOPLE} add medium Car 2 3; {lines}")


def crowded(lines=""):
    return convoy(f"helm Ada Car; seat Bo Car; seat Cyd Car; {lines}")


def dice(trip):
    """The pool of the roll that is due."""
    return pools.size(pools.pool(trip.tables, trip.state, trip.state.checks[0]))


def rolling(trip):
    return [trip.state.member(check.who).name for check in trip.state.checks]
