"""Kill the game and damage its file at random, and count what is lost.

python -m companion.bench.faults kills 1000
python -m companion.bench.faults damage 1000
"""

import multiprocessing
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from enum import StrEnum
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from companion.bench.storage import new_bot_game, play_turn
from companion.games.road.controller.controller import RoadController
from companion.store.database import FILE_NAME
from companion.store.errors import StoreError
from companion.store.games import Store, StoredGame
from companion.store.rows import Entry
from companion.store.shelves import Listed

_LATEST_KILL = 0.25  # seconds
_EARLY_SHARE = 0.2  # kills timed from the start, and not from the first input
_UNDO_SHARE = 0.1
_HEADER, _HEADER_SHARE = 100, 0.2  # SQLite's first bytes, which chance alone would never hit

Contents = dict[Listed, tuple[StoredGame, list[Entry]]]


def kills(folder: Path, count: int, seed: int = 0) -> Counter[str]:
    """Start a playing process `count` times, and kill it at a random moment, start-up included."""
    random, tally = Random(seed), Counter({"kills": count, "losses": 0, "repairs": 0})
    shown: dict[int, str] = {}
    play_turn(new_bot_game(Store(None), seed))  # each process inherits a bot that is ready
    for _kill in range(count):
        undoing = {}
        for what, game, record in _play_until_killed(folder, random):
            undoing = {game: record} if what == "undoing" else {}
            if what == "shown":
                shown[game] = record
                tally["inputs shown"] += 1
        with closing(Store(folder)) as store:
            tally["repairs"] += bool(store.news)
            for game in sorted(shown)[-2:]:
                # An input that was stored but not yet shown may be there too.
                record = store.record(store.game(game))
                kept = record.startswith(shown[game]) or record == undoing.get(game)
                tally["losses"] += not kept
                tally["kills between storing and showing"] += kept and record != shown[game]
                shown[game] = record
    with closing(Store(folder)) as store:
        tally["losses"] += sum(store.record(store.game(g)) != text for g, text in shown.items())
    tally["games"] = len(shown)
    return tally


def _play_until_killed(folder: Path, random: Random) -> Iterator[tuple[str, int, str]]:
    """Start a playing process and kill it. Yields what it reported before that."""
    forks = multiprocessing.get_context("fork")  # or most kills would land in Python's imports
    ours, theirs = forks.Pipe(duplex=False)
    child = forks.Process(target=_play, args=(folder, random.getrandbits(31), theirs))
    child.start()
    theirs.close()
    if random.random() > _EARLY_SHARE:
        ours.poll(None)
    time.sleep(random.uniform(0, _LATEST_KILL))
    child.kill()
    child.join()
    if child.exitcode != -9:
        raise RuntimeError("The playing process failed by itself")
    with ours, suppress(EOFError, OSError):  # the last message may be cut short
        while True:
            yield ours.recv()


def _play(folder: Path, seed: int, out: Connection) -> None:
    random, store = Random(seed), Store(folder)
    stored = store.latest()
    game = RoadController(store, stored) if stored else None

    def tell(what: str, game: RoadController, head: int) -> None:
        lines = (f"{played.line}\n" for played in game.turns(1, head))
        out.send((what, game.stored.id, "".join(lines)))

    while True:
        if game is None or game.state.outcome:
            game = new_bot_game(store, random.getrandbits(31))
        elif game.head > 1 and random.random() < _UNDO_SHARE:
            tell("undoing", game, game.head - 1)
            game.undo()
        else:
            play_turn(game)
        tell("shown", game, game.head)
        store.back_up_soon()  # so that kills also land in backups


def contents(store: Store) -> Contents:
    listed = store.listing(finished=True) + store.listing(finished=False)
    listed += store.listing(finished=True, deleted=True)
    games = {each: store.game(each.id) for each in listed}
    return {each: (game, store.turns(game.id, 1, game.head)) for each, game in games.items()}


def damage(folder: Path, count: int, seed: int = 0, games: int = 8) -> Counter[str]:
    """Damage copies of a backed-up games file. Each must end with every game exactly as it was."""
    random, tally = Random(seed), Counter({"files": count, "wrong in the end": 0})
    clean, damaged = folder / "clean", folder / "damaged"
    with closing(Store(clean)) as store:
        for number in range(games):
            game = new_bot_game(store, seed + number)
            while not game.state.outcome:
                play_turn(game)
        store.set_name(1, "The first")
        store.set_deleted(games, True)
        truth = contents(store)
    for _file in range(count):
        shutil.rmtree(damaged, ignore_errors=True)
        shutil.copytree(clean, damaged)
        data = _damage_bytes(bytearray((clean / FILE_NAME).read_bytes()), random)
        (damaged / FILE_NAME).write_bytes(data)
        outcome, found = _reopen(damaged)
        tally[outcome] += 1
        kept = [path.read_bytes() for path in damaged.glob(f"damaged-*/{FILE_NAME}")]
        tally["wrong in the end"] += found != truth or kept not in ([], [data])
    return tally


def _damage_bytes(data: bytearray, random: Random) -> bytes:
    in_header = random.random() < _HEADER_SHARE
    at, way = random.randrange(_HEADER if in_header else len(data)), random.randrange(4)
    if way == 0:
        data[at] ^= 1 << random.randrange(8)
    elif way == 1:
        data[at : at + 512] = random.randbytes(512)
    elif way == 2:
        data[at - at % 4096 : at - at % 4096 + 4096] = bytes(4096)
    else:
        del data[at:]
    return bytes(data)


def _reopen(folder: Path) -> tuple[str, Contents]:
    with closing(Store(folder)) as store:
        try:
            return "repaired at start-up" if store.news else "harmless", contents(store)
        except StoreError:
            store.repair()
            return "repaired when read", contents(store)


class Fault(StrEnum):
    KILLS = "kills"
    DAMAGE = "damage"


def main(fault: Fault, count: int, seed: int = 0) -> None:
    with TemporaryDirectory() as folder:
        tally = (kills if fault is Fault.KILLS else damage)(Path(folder), count, seed)
    print(*(f"{name}: {number:,}" for name, number in tally.items()), sep="\n")
    raise typer.Exit(int(any(tally[name] for name in ("losses", "repairs", "wrong in the end"))))


if __name__ == "__main__":
    typer.run(main)
