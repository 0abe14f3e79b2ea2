"""Time start-up and moves, and count what an evening writes, with few stored games and many.

python -m companion.bench.storage 10 10000
"""

import shutil
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import typer

from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.games import turns
from companion.games.road.bot.player import Bot
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import parse_deck, practice_deck
from companion.store import auto_backup, rows
from companion.store.database import FILE_NAME, connect, transaction
from companion.store.games import Store

_PLAYED = 10
_ROUNDS = 30
_EVENINGS, _GAMES_AN_EVENING = 20, 3

Times = dict[str, list[tuple[float, float]]]  # milliseconds on the clock, and of the thread's CPU


@cache
def _bot() -> Bot:
    return Bot(practice_deck())


def new_bot_game(store: Store, seed: int) -> RoadController:
    return RoadController.start(store, practice_deck(), "equipped", seed=seed, simulated=True)


def play_turn(game: RoadController) -> None:
    """One input of the bot, through the same path as a player's."""
    dealer = Dealer(game.deck, game.stored.seed, game.events())
    moves = next(turns(_bot(), dealer, game.state))[0]
    game.play_discarding_redo(partial(game.play, *moves))
    if game.notice:
        raise RuntimeError(game.notice)


def fill(folder: Path, games: int) -> None:
    """Play a few whole games, and store copies of them up to this number."""
    with closing(Store(folder)) as store:
        for seed in range(min(games, _PLAYED)):
            game = new_bot_game(store, seed)
            while not game.state.outcome:
                play_turn(game)
    with closing(connect(folder)) as db, transaction(db, write=True):
        played = [rows.read_whole(db, number) for number in rows.ids(db)]
        touched = rows.last_touch(db)
        for number in range(len(played) + 1, games + 1):
            stored = played[number % len(played)]
            row = stored.row._replace(id=number, touched=touched + number)
            rows.write_whole(db, stored._replace(row=row))
    Store(folder).close()  # which backs them up


@contextmanager
def _timed(times: Times, name: str) -> Iterator[None]:
    clock, cpu = time.perf_counter(), time.thread_time()
    yield
    times[name].append((1000 * (time.perf_counter() - clock), 1000 * (time.thread_time() - cpu)))


def _round(folder: Path, times: Times, backing_up: bool) -> None:
    """Start up, and store a finished game's last turns again."""
    parse_deck.cache_clear()  # as in a new process
    with _timed(times, "start-up"):
        store = Store(folder)
        stored = store.latest()
        assert stored
        game = RoadController(store, stored)
    last_turns = [game.turns(turn, turn) for turn in range(game.head - 31, game.head + 1)]
    for _turn in last_turns:
        game.undo()
    if backing_up:
        shutil.rmtree(folder / auto_backup.FOLDER)  # so that the whole file is copied
        store.back_up_soon()
    for turn in last_turns:
        time.sleep(0.005)
        with _timed(times, "move during a backup" if backing_up else "move"):
            game.play_discarding_redo(partial(game.commit, turn))
    store.close()


def measure(root: Path, sizes: list[int]) -> dict[int, Times]:
    """Time each size of games file. They take turns, so that a busy machine slows them alike."""
    results: dict[int, Times] = {size: defaultdict(list) for size in sizes}
    for size in sizes:
        fill(root / str(size), size)
    for number in range(_ROUNDS):
        for size in sizes:
            _round(root / str(size), results[size], backing_up=bool(number % 2))
    return results


def evening(folder: Path, seed: int) -> int:
    """Play some games, and return the bytes handed to the system for them and their backups."""
    before = _written()
    for number in range(_GAMES_AN_EVENING):
        store = Store(folder)
        game = new_bot_game(store, 1000 + seed * _GAMES_AN_EVENING + number)
        while not game.state.outcome:
            day = game.state.day
            play_turn(game)
            if game.state.day != day:  # a backup has time to finish, as it would at a table
                store.close()
                game = RoadController(store := Store(folder), store.game(game.stored.id))
        store.close()
    return _written() - before


def _written() -> int:
    counters = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counters["wchar"])


def main(sizes: list[int]) -> None:
    print(f"SQLite {sqlite3.sqlite_version}; milliseconds")
    with TemporaryDirectory() as root:
        for size, times in measure(Path(root), sizes).items():
            megabytes = (Path(root) / str(size) / FILE_NAME).stat().st_size / 1e6
            print(f"{size:,} games, {megabytes:.1f} MB")
            for name, pairs in sorted(times.items()):
                clock, cpu = zip(*pairs, strict=True)
                spread = f"median {median(clock):.2f}, 95% under {quantiles(clock, n=20)[-1]:.2f}"
                print(f"  {name} ({len(pairs)}): {spread}, median CPU {median(cpu):.2f}")
            written = [evening(Path(root) / str(size), seed) / 1e6 for seed in range(_EVENINGS)]
            spread = f"median {median(written):.0f}, mean {mean(written):.0f}"
            print(f"  MB written in an evening ({_EVENINGS}): {spread}, most {max(written):.0f}")


if __name__ == "__main__":
    typer.run(main)
