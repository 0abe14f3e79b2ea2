import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.bench.faults import kills
from companion.bench.storage import new_bot_game, play_turn
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.draft import Draft
from companion.store.database import FILE_NAME
from companion.store.errors import StoreError
from companion.store.games import GameSummary, Store
from tests.store.stored import OPEN, add_game, add_games, add_turns, entries, files, heads


def in_another_process(folder: Path, code: str) -> subprocess.CompletedProcess[str]:
    start = "import os, sys, pathlib; from tests.store.stored import *; "
    command = [sys.executable, "-c", f"{start}folder = pathlib.Path(sys.argv[1]); {code}", folder]
    return subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])


def test_any_span_of_turns_reads_back() -> None:
    store = Store(None)
    game = add_game(store, 40)
    for first, last in ((0, 3), (16, 17), (17, 17), (20, 99), (41, 41), (5, 4)):
        span = range(max(first, 1), min(last, 40) + 1)
        assert store.turns(game, first, last) == [e for turn in span for e in entries(turn)]


def test_undone_turns_stay_until_another_is_played() -> None:
    store = Store(None)
    game = add_game(store, 20)
    store.point(game, 15, b"draft", OPEN)
    assert (store.game(game).draft, store.turns(game, 20, 20)) == (b"draft", entries(20))
    store.append(game, 16, entries(99), OPEN)
    assert store.turns(game, 16, 20) == entries(99)
    assert store.record(store.game(game)).endswith("move 15\nmove 99\n")


def test_no_gap_can_be_made() -> None:
    store = Store(None)
    game = add_game(store, 3)
    with pytest.raises(StoreError, match="open it again"):
        store.append(game, 5, entries(5), OPEN)
    with pytest.raises(StoreError, match="open it again"):
        store.point(game, 4, b"{}", OPEN)
    with pytest.raises(StoreError, match="no game 2"):
        store.game(2)


def test_lists_decks_and_advice() -> None:
    store = Store(None)
    first, second, third = (add_game(store) for _game in range(3))
    store.append(first, 4, entries(4), GameSummary("won", '{"title":"\'; --"}'))
    store.mark_advised(second)
    store.set_deck(second, "another")
    assert store.latest() == store.game(first)
    assert [(g.id, g.advised) for g in store.listing(finished=False)] == [(3, False), (2, True)]
    assert [g.summary for g in store.listing(finished=True)] == ['{"title":"\'; --"}']
    assert [g.id for g in store.listing(finished=False, skip=1, most=1)] == [second]
    assert (store.count(finished=True), store.count(finished=False)) == (1, 2)
    assert (store.game(second).deck, store.game(third).deck) == ("another", "format = 1")


@pytest.mark.slow
def test_every_move_shown_survives_a_kill(tmp_path: Path) -> None:
    tally = kills(tmp_path, 8)
    assert (tally["losses"], tally["repairs"]) == (0, 0)


@pytest.mark.slow
def test_a_second_instance_is_refused_while_a_reader_sees_the_last_move(tmp_path: Path) -> None:
    with closing(Store(tmp_path)) as store:
        add_game(store, 5)
        assert "already running" in in_another_process(tmp_path, "Store(folder)").stderr
        assert in_another_process(tmp_path, "print(heads(folder))").stdout == "[5]\n"
        add_turns(store, 1, 1)
    assert in_another_process(tmp_path, "Store(folder)").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("left", ["closed", "killed", "killed and copied"])
def test_a_reader_writes_nothing(tmp_path: Path, left: str) -> None:
    folder = tmp_path / "odd ?#% name"
    end = "store.close()" if left == "closed" else "os._exit(0)"
    in_another_process(folder, f"store = Store(folder); add_game(store, 5); {end}")
    if left == "killed and copied":
        (folder / f"{FILE_NAME}-shm").unlink()
    before = files(folder)
    assert heads(folder) == [5]
    with closing(Store(folder, read_only=True)) as store, pytest.raises(StoreError):
        add_game(store)
    assert files(folder) == before


def test_a_reader_creates_no_folder(tmp_path: Path) -> None:
    assert Store(tmp_path / "absent", read_only=True).latest() is None
    assert not any(tmp_path.iterdir())


def test_a_file_in_the_folders_place_is_named(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(StoreError, match="file can't be opened"):
        Store(tmp_path / "file")


def test_the_order_of_games_and_backups_ignores_the_clock(tmp_path: Path) -> None:
    add_games(tmp_path, 2)
    for path in tmp_path.rglob("*"):  # the first run was in the future
        os.utime(path, (4e9, 4e9))
    add_games(tmp_path, 3)
    (tmp_path / FILE_NAME).unlink()
    with closing(Store(tmp_path)) as store:
        assert [game.id for game in store.listing(finished=False)] == [2, 1]


@pytest.mark.skipif(not shutil.which("unshare"), reason="needs Linux")
@pytest.mark.slow
def test_on_a_real_disk_that_is_full_or_read_only(tmp_path: Path) -> None:
    private = ["unshare", "--map-root-user", "--mount"]
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "small", str(tmp_path)]
    if subprocess.run([*private, *mount], capture_output=True).returncode:
        pytest.skip("this user can't mount a small private disk")
    command = [*private, sys.executable, "-m", "tests.store.small_disk", str(tmp_path)]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert result.returncode == 0, result.stderr


def test_a_selection_waits_for_the_disk_as_a_move_does(tmp_path):
    with closing(Store(tmp_path)) as store:
        game, db = new_bot_game(store, 1), store._games._db
        game.redraft(Draft(selected="F01"))
        waits = [db.execute("PRAGMA synchronous").fetchone()[0]]
        assert RoadController(store, store.latest()).draft.selected == "F01"
        game.redraft(Draft())
        play_turn(game)
        waits.append(db.execute("PRAGMA synchronous").fetchone()[0])

    assert waits == [2, 2]  # FULL
