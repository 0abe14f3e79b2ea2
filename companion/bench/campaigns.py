"""`python -m companion.bench.campaigns GAMES`: campaigns in a large games file."""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from companion.core.moves import move
from companion.games.travel.campaigns.campaign import campaigns
from companion.games.travel.campaigns.markdown import markdown
from companion.games.travel.journey.controller import JourneyController
from companion.store import rows
from companion.store.database import connect, transaction
from companion.store.games import Store

_TRIPS = 50  # in each campaign
_NAMES, _LEGS = ("Ada", "Bo", "Cyd", "Dov"), 6


def fill(folder: Path, games: int) -> None:
    """Play one journey, and store copies of it up to this number."""
    moves = [move("join", name, "essence", 1) for name in _NAMES]
    leg = move("leg"), move("challenge", 7), move("enter", 1, *_NAMES), move("advance", *_NAMES)
    with closing(Store(folder)) as store:
        first = move("journey", "domestic", "legs", _LEGS, "danger", 1, "coins", 0)
        game = JourneyController.create(store, first, seed=1)
        for each in (*moves, *(*leg, move("xp", 5)) * _LEGS, move("arrive")):
            game.commit(game.run(each))
    with closing(connect(folder)) as db, transaction(db, write=True):
        played, touched = rows.read_whole(db, 1), rows.last_touch(db)
        for number in range(games):
            row = played.row._replace(id=number + 1, touched=touched + number + 1)
            rows.write_whole(db, played._replace(row=row._replace(campaign=str(number // _TRIPS))))


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main(games: int) -> None:
    with TemporaryDirectory() as folder:
        fill(Path(folder), games)
        with closing(Store(Path(folder), read_only=True)) as store:
            one = campaigns(store)[0]
            for name, work in {
                "list the campaigns": lambda: campaigns(store),
                "list one's trips": lambda: one.trips,
                "write its chronicle": lambda: markdown(one),
            }.items():
                print(f"{name}: {median(_milliseconds(work) for _run in range(9)):.1f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]))
