import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.bench.storage import new_bot_game, play_turn
from companion.games.road.deck.library import Library, empty_deck, library_of
from companion.store import auto_backup, backups
from companion.store.auto_backup import generations
from companion.store.database import FILE_NAME
from companion.store.games import Store
from tests.games.road.scripts import SAMPLE
from tests.store.stored import add_game, add_games, add_turns, back_up, files, heads, tamper


@pytest.fixture
def large(monkeypatch):
    """Any file counts as large, and some thirty inputs earn a whole copy."""
    monkeypatch.setattr(auto_backup, "_ALWAYS_COPIED", 0)
    monkeypatch.setattr(auto_backup, "_EARNED_BY_AN_INPUT", 1000)


@pytest.mark.slow
def test_each_days_end_and_the_games_end_start_one(tmp_path, monkeypatch):
    with closing(Store(tmp_path)) as store:
        game, moments = new_bot_game(store, 1), []
        monkeypatch.setattr(store, "back_up_soon", lambda: moments.append(game.head + 1))
        days = {}
        while not game.state.outcome:
            play_turn(game)
            days.setdefault(game.state.day, game.head)
    assert len(days) > 3
    assert moments == [*list(days.values())[-len(moments) + 1 :], game.head]
    assert len(moments) >= len(days)


def test_three_are_kept_and_none_is_ever_changed(tmp_path):
    seen = {}
    for run in range(1, 6):
        add_games(tmp_path, 2)
        now = files(tmp_path / "backups")
        assert all(seen[path] == now[path] for path in seen.keys() & now.keys())
        seen = now
        assert [len(heads(g)) for g in generations(tmp_path)] == list(range(run, 0, -1))[:3]
    assert {path.relative_to(tmp_path).parts[1] for path in seen} == {"auto-3", "auto-4", "auto-5"}
    Store(tmp_path).close()
    assert files(tmp_path / "backups") == seen


def test_teaching_alone_is_backed_up_and_a_spoilt_deck_never_is(tmp_path):
    with closing(Store(tmp_path)) as store:
        library_of(store).teach(empty_deck(), SAMPLE)
        taught = library_of(store).load()
    with closing(Store(tmp_path)) as store:
        library_of(store).path.write_bytes(bytes(100))
        add_game(store)
    assert [Library(backup).load() for backup in generations(tmp_path)] == [taught] * 2


def test_a_large_file_is_copied_only_when_play_has_earned_it(tmp_path, large):
    add_games(tmp_path, 3, 3)
    whole = files(tmp_path / "backups")
    with closing(Store(tmp_path)) as store:
        add_game(store, 4)
        back_up(store)
        add_turns(store, 1, 2)
    assert whole.items() <= files(tmp_path / "backups").items()
    assert [heads(g / "later") for g in generations(tmp_path)] == [[5, 4]]
    backups.restore(tmp_path / "elsewhere", generations(tmp_path)[0])
    assert heads(tmp_path / "elsewhere") == [5, 3, 4]

    (tmp_path / FILE_NAME).unlink()
    with closing(Store(tmp_path)) as store:
        assert store.count(finished=False) == 3
        add_game(store, 60)
    assert [heads(g) for g in generations(tmp_path)] == [[5, 3, 4, 60], [3, 3]]


def test_a_copy_that_fails_its_check_never_counts(tmp_path):
    add_games(tmp_path, 3)
    before = files(tmp_path / "backups")
    with closing(Store(tmp_path)) as store:
        add_game(store)
        tamper(tmp_path, "UPDATE turns SET data = x'00' WHERE game = 1")
    assert files(tmp_path / "backups") == before


def test_the_last_of_the_disk_is_left_for_moves(tmp_path, monkeypatch):
    monkeypatch.setattr(auto_backup, "_SPARE_ROOM", shutil.disk_usage(tmp_path).total)
    add_games(tmp_path, 3)
    assert generations(tmp_path) == []
    with closing(Store(tmp_path)) as store:
        assert "automatic backups have stopped" in store.take_backup_warning()
        assert store.take_backup_warning() == ""


def test_a_backup_that_fails_gives_a_warning(tmp_path):
    with closing(Store(tmp_path)) as store:
        add_game(store)
        assert store.take_backup_warning() == ""
        (tmp_path / "backups").write_text("a file in the folder's place")
        back_up(store)
        assert "The last automatic backup failed" in store.take_backup_warning()


@pytest.mark.parametrize("theirs", [(2,), (9, 9, 9)], ids=["fewer", "more"])
def test_another_installations_file_is_played_and_ours_is_kept(tmp_path: Path, theirs):
    ours, other = tmp_path / "ours", tmp_path / "other"
    add_games(ours, 3, 4)
    add_games(other, *theirs, seed=8)
    shutil.copy(other / FILE_NAME, ours)
    with closing(Store(ours)) as store:
        assert store.news.endswith("The earlier games are in backups/old-1.")
    for _run in range(4):
        add_games(ours, 5)
    assert (heads(ours), heads(ours / "backups/old-1")) == ([*theirs, 5, 5, 5, 5], [3, 4])


def test_a_generation_with_a_game_that_the_newest_lacks_is_never_dropped(tmp_path):
    ours, other = tmp_path / "ours", tmp_path / "other"
    for folder, seed in ((ours, 1), (other, 2)):
        add_games(folder, 2 + seed, seed=seed)
        add_games(folder, 3)  # so that the last games look alike
    shutil.copy(other / FILE_NAME, ours)
    for _run in range(4):
        add_games(ours, 5)
    assert [3, 3] in [heads(old) for old in ours.glob("backups/old-*")]


def test_the_two_backups_of_the_first_release_serve(tmp_path):
    Library(tmp_path).replace(SAMPLE)
    for name in ("auto-b", "auto-a"):
        add_games(tmp_path, 3)
        generations(tmp_path)[0].rename(tmp_path / "backups" / name)
    shutil.rmtree(tmp_path / "versions")
    for name in (FILE_NAME, "my-deck.toml"):
        (tmp_path / name).unlink()
    with closing(Store(tmp_path)) as store:
        assert (store.count(finished=False), library_of(store).load()) == (2, SAMPLE)
    for _run in range(3):
        add_games(tmp_path, 1)
    assert {path.name for path in tmp_path.glob("backups/*")} == {"auto-1", "auto-2", "auto-3"}
