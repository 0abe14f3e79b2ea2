import os
import shutil
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from companion.bench.faults import damage
from companion.bench.storage import new_bot_game, play_turn
from companion.store import repair
from companion.store.auto_backup import AutoBackup, generations
from companion.store.database import FILE_NAME
from companion.store.errors import StoreError
from companion.store.games import VERSION, Store
from tests.store.stored import add_game, add_games, add_turns, back_up, heads, tamper

JUNK = b"junk" * 2000


def news_of(folder: Path) -> str:
    with closing(Store(folder)) as store:
        return store.news


def play_on_without_a_backup(folder: Path, play: Callable[[Store], object]) -> None:
    with pytest.MonkeyPatch.context() as patch, closing(Store(folder)) as store:
        patch.setattr(AutoBackup, "run", lambda _self: None)
        play(store)


def test_the_backup_is_restored_and_the_loss_is_told(tmp_path: Path) -> None:
    add_games(tmp_path, 3)
    assert news_of(tmp_path) == ""
    play_on_without_a_backup(tmp_path, lambda store: (add_game(store), add_turns(store, 1, 4)))
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    assert news_of(tmp_path) == (
        "The games file was damaged, and is kept in damaged-1. The newest good backup was restored."
        " 1 game is missing. The last game lacks its last 4 turns."
    )
    assert (heads(tmp_path), news_of(tmp_path)) == ([3], "")


def test_each_damaged_file_is_kept(tmp_path: Path) -> None:
    add_games(tmp_path, 3)
    for junk in (JUNK, b"", b"more"):
        (tmp_path / FILE_NAME).write_bytes(junk)
        assert "restored" in news_of(tmp_path)
    kept = sorted(tmp_path.glob(f"damaged-*/{FILE_NAME}"))
    assert [path.read_bytes() for path in kept] == [JUNK, b"", b"more"]


def test_a_damaged_backup_is_passed_over_and_then_replaced(tmp_path: Path) -> None:
    add_games(tmp_path, 3)
    add_games(tmp_path, 4)
    newer = generations(tmp_path)[0]
    for folder in (tmp_path, newer):
        (folder / FILE_NAME).write_bytes(JUNK)
    assert "1 game is missing" in news_of(tmp_path)
    for turns in (5, 6):
        add_games(tmp_path, turns)
    assert heads(tmp_path) == heads(generations(tmp_path)[0]) == [3, 5, 6]
    assert (tmp_path / "backups" / "old-1" / FILE_NAME).read_bytes() == JUNK


def test_games_that_still_read_are_saved_without_a_backup(tmp_path: Path) -> None:
    play_on_without_a_backup(tmp_path, lambda store: [add_game(store, n) for n in (2, 3, 4)])
    tamper(tmp_path, "UPDATE turns SET data = x'00' WHERE game = 2 AND turn = 2")
    assert news_of(tmp_path).endswith("There was no good backup. 1 game is missing.")
    assert heads(tmp_path) == [2, 4]


@pytest.mark.slow
@pytest.mark.parametrize(
    "spoil",
    [
        lambda log: None,
        lambda log: b"",
        lambda log: log[:32],
        lambda log: log[:100],
        lambda log: bytes(512) + log[512:],
        lambda log: log[:8] + b"junk" + log[12:],
        lambda log: log[:16] + b"junk" + log[20:],
        lambda log: log[:200] + b"junk" + log[204:],
    ],
)
def test_a_lost_log_is_noticed(tmp_path: Path, spoil: Callable[[bytes], bytes | None]) -> None:
    add_games(tmp_path / "data", 3)
    with closing(Store(tmp_path / "data")) as store:
        add_turns(store, 1, 2)
        shutil.copytree(tmp_path / "data", tmp_path / "cut")
    log = tmp_path / "cut" / f"{FILE_NAME}-wal"
    spoilt = spoil(log.read_bytes())
    log.unlink()
    if spoilt is not None:
        log.write_bytes(spoilt)
    assert heads(tmp_path / "cut") == [3]
    assert "lacks its last 2 turns" in news_of(tmp_path / "cut")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE turns SET data = substr(data, 1, length(data) - 2)",
        "UPDATE turns SET data = 7",
        "DELETE FROM turns WHERE turn = 2",
        "UPDATE games SET draft = x'7b'",
        "UPDATE games SET summary = CAST(x'ff' AS TEXT)",
        "DROP TABLE turns",
    ],
)
def test_damage_in_the_middle_of_a_game(tmp_path: Path, statement: str) -> None:
    with closing(Store(tmp_path)) as store:
        game = new_bot_game(store, 1)
        for _turn in range(3):
            play_turn(game)
        back_up(store)
        tamper(tmp_path, statement)
        game.undo()
        assert ("damaged" in game.notice, game.head, store.repair_due) == (True, 4, True)
        with pytest.raises(StoreError, match="damaged"):
            game.log()
        with pytest.raises(StoreError, match="damaged"):
            add_game(store)
    assert "restored" in news_of(tmp_path)
    assert heads(tmp_path) == [4]


def test_damage_to_an_old_game_is_found_and_never_backed_up(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    add_games(tmp_path, 3, 3)
    tamper(tmp_path, "UPDATE turns SET data = x'00' WHERE game = 1")
    monkeypatch.setattr(repair, "_GAMES_CHECKED", 1)
    with closing(Store(tmp_path)) as store:
        assert store.news == ""
        add_turns(store, 2, 1)
        back_up(store)
        assert store.repair_due
        store.repair()
        assert store.news.endswith("Nothing is missing.")
        add_turns(store, 2, 1)
    assert heads(tmp_path) == [3, 5]


@pytest.mark.parametrize("bit", [0, 1, 2, 7, 16, 31])
def test_a_flipped_bit_in_the_version_is_not_a_newer_release(tmp_path: Path, bit: int) -> None:
    add_games(tmp_path, 3)
    play_on_without_a_backup(tmp_path, add_game)
    data = bytearray((tmp_path / FILE_NAME).read_bytes())
    data[63 - bit // 8] ^= 1 << bit % 8
    (tmp_path / FILE_NAME).write_bytes(data)
    assert heads(tmp_path) == [3, 3]
    add_games(tmp_path, 4)
    assert heads(tmp_path) == [3, 3, 4]
    assert (tmp_path / FILE_NAME).read_bytes()[60:64] == bytes([0, 0, 0, VERSION])


def test_a_repair_can_wait_for_a_screen_and_tells_its_progress(tmp_path: Path) -> None:
    add_games(tmp_path, 3, 4)
    tamper(tmp_path, "UPDATE turns SET data = x'00' WHERE game = 1")
    with closing(Store(tmp_path, wait=True)) as store:
        assert (store.repair_due, store.latest()) == (True, None)
        store.repair((shares := []).append)
        assert (store.repair_due, store.count(finished=False)) == (False, 2)
    assert shares == sorted(shares)
    assert 0 < shares[0] < 0.8 < shares[-1] <= 1


def test_with_no_room_to_repair_the_backup_is_shown_until_a_save_tries_again(tmp_path) -> None:
    def no_room(_handle: int) -> None:
        raise OSError(28, "No space left on device")

    add_games(tmp_path, 3)
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        store = Store(tmp_path)
    with closing(store):
        assert store.news.endswith("the disk is full. You are looking at its newest good backup.")
        assert (store.latest().head, store.repair_due) == (3, False)
        with pytest.raises(StoreError, match="damaged"):
            add_game(store)
        store.repair()
        add_game(store, 4)
    assert heads(tmp_path) == [3, 4]


def test_a_repair_cut_short_at_any_step_is_finished(tmp_path: Path) -> None:
    add_games(tmp_path / "data", 3)
    (tmp_path / "data" / FILE_NAME).write_bytes(JUNK)
    rename = Path.rename
    for step in count():
        folder, calls = shutil.copytree(tmp_path / "data", tmp_path / str(step)), count()

        def cut(source: Path, target: Path, calls: count = calls, step: int = step) -> Path:
            if next(calls) == step:
                raise KeyboardInterrupt
            return rename(source, target)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "rename", cut)
            try:
                news_of(folder)
                break
            except KeyboardInterrupt:
                pass
        assert "restored" in news_of(folder)
        assert heads(folder) == [3]
        assert [path.read_bytes() for path in folder.glob(f"damaged-*/{FILE_NAME}")] == [JUNK]
    assert step > 2


@pytest.mark.slow
def test_random_damage_never_changes_a_game(tmp_path: Path) -> None:
    tally = damage(tmp_path, 12, games=1)
    assert tally["repaired at start-up"]
    assert not tally["wrong in the end"]
