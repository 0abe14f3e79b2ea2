"""Convoys to start the tests from."""

from companion.core.moves import parse_move
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.game import GAME as CONVOY
from companion.games.travel.convoy.rules import pools
from companion.games.travel.convoy.rules.state import TOPICS
from tests.games.travel import trips

PEOPLE = """person Ada str 1 ref 2 int 0; person Bo str 2 ref 0 int 1;
person Cyd str 0 ref 1 int 2; person Dov str 0 ref 0 int 0;""".replace("\n", " ")


def convoy(lines=""):
    """Four people on foot, and a car for two, or three in an emergency."""
    return trips.Trip(CONVOY, f"convoy; {PEOPLE} add medium Car 2 3; {lines}")


def crowded(lines=""):
    return convoy(f"helm Ada Car; seat Bo Car; seat Cyd Car; {lines}")


def dice(trip):
    """The pool of the roll that is due."""
    return pools.size(pools.pool(trip.tables, trip.state, trip.state.checks[0]))


def rolling(trip):
    return [trip.state.member(check.who).name for check in trip.state.checks]


def at_table(store, lines, **options):
    """A stored game, played up to there."""
    first, *rest = filter(None, map(parse_move, lines.split(";")))
    game = ConvoyController.create(store, first, seed=1, **options)
    for move in rest:
        game.play(move)
        assert not game.notice
    return game


def do(game, action, *answers):
    """Here the last answer must be taken too."""
    lines = trips.do(game, action, *answers)
    assert not game.notice
    return lines


def full():
    """As many people and vehicles as there can be, with long names and much wrong."""
    kinds = ["rig", "large-trailer", "large", "animal", "small", "medium"] * 2
    lines = [f"person Maximilian{n} str 1 ref 2 int 0" for n in range(1, 25)]
    lines += [f'add {kind} "Wasteland ark {n}" 2 30' for n, kind in enumerate(kinds, 1)]
    lines += [f'seat Maximilian{n} "Wasteland ark {1 + (n > 4)}"' for n in range(1, 17)]
    lines += [f"injure Maximilian{n} serious" for n in range(1, 24, 3)]
    lines += [f'note "Wasteland ark 2" {topic} "{"Scrap iron, " * 5}"' for topic in TOPICS]
    for unit in (2, 3):
        lines += [f'damage "Wasteland ark {unit}" Part{n} impaired cl 4' for n in range(7)]
    return "; ".join(lines) + (
        '; helm Maximilian1 "Wasteland ark 1"; hitch "Wasteland ark 2" "Wasteland ark 1";'
        'damage "Wasteland ark 3" Engine disabled cl 4; kill Maximilian24; stay Maximilian23;'
        'hitch "Wasteland ark 3" "Wasteland ark 1" allowed; wait 50'
    )
