"""Real games on a 2 MB disk that fills up and turns read-only. It needs its own mount namespace."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from companion.bench.storage import new_bot_game, play_turn
from companion.games.road.controller.controller import RoadController
from companion.store.database import FILE_NAME
from companion.store.games import Store

DISK = Path(sys.argv[1])
DATA = DISK / "data"


def mount(options: str) -> None:
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "small", DISK], check=True)


@contextmanager
def full() -> Iterator[None]:
    with suppress(OSError):
        (DISK / "filler").write_bytes(bytes(3_000_000))
    yield
    (DISK / "filler").unlink()


@contextmanager
def read_only() -> Iterator[None]:
    # The disk's own flag can't change while a file is open for writing, so cover it instead.
    subprocess.run(["mount", "--bind", "-o", "ro", DISK, DISK], check=True)
    yield
    subprocess.run(["umount", "--lazy", DISK], check=True)


def resume() -> RoadController:
    store = Store(DATA)
    game = store.latest()
    assert game
    return RoadController(store, game)


def refuses(game: RoadController, tries: int = 2) -> None:
    before = game.head, game.state
    for _try in range(tries):
        with pytest.raises(RuntimeError, match=r"Nothing was changed.*(full|read-only)"):
            play_turn(game)
        assert (game.head, game.state) == before
        assert game.log()


def play_and_die() -> None:
    if not os.fork():
        game = resume()
        play_turn(game)
        os._exit(0)
    assert os.wait()[1] == 0


mount("size=2m")
DATA.mkdir()
with full():
    first = Store(DATA)
    assert "can't be saved" in first.news
    assert first.latest() is None
with closing(first):
    game = new_bot_game(first, 1)
    assert not first.news
    with full():
        refuses(game)
    play_turn(game)
head = 2

for fault in (full, read_only):
    for killed in (False, True):
        if killed:
            play_and_die()
            head += 1
        with fault():
            game = resume()
            assert game.head == head
            # Trying again folds in the log that a kill left, which may make room.
            refuses(game, 1 if killed and fault is full else 2)
        play_turn(game)
        head += 1
        game.store.close()

(DATA / FILE_NAME).write_bytes(b"junk" * 2000)
with full(), closing(Store(DATA)) as store:
    assert "can't be repaired" in store.news
assert (DATA / FILE_NAME).read_bytes() == b"junk" * 2000
assert "is kept in damaged-1" in Store(DATA).news
