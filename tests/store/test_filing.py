"""Names, dates, and abandoned and deleted games, through backups, repairs and the upgrade."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.bench.storage import new_bot_game
from companion.cli import app
from companion.store import auto_backup, backups, database
from companion.store.auto_backup import generations
from companion.store.database import FILE_NAME
from companion.store.errors import StoreError
from companion.store.games import GameSummary, Store
from companion.store.shelves import Filter
from tests.store.stored import OPEN, add_game, add_games, add_turns, entries, every_game, tamper
from tests.store.test_repair import JUNK, news_of, play_on_without_a_backup

FIRST_RELEASE = Path(__file__).with_name("samples") / "version-1.sqlite3"


def ids(store, **shelf):
    return [game.id for game in store.listing(**{"finished": False, **shelf})]


def file_three(store):
    store.set_name(1, "Ann's")
    store.set_abandoned(2, True)
    store.set_deleted(3, True)


def filings(folder):
    with closing(Store(folder, read_only=True)) as store:
        return [(game.name, game.abandoned, game.deleted) for game in every_game(store)][:3]


FILED = [("Ann's", False, False), ("", True, False), ("", False, True)]


def test_each_change_has_a_way_back_and_leaves_the_order_alone():
    store = Store(None)
    for _game in range(4):
        add_game(store)
    before = every_game(store)
    file_three(store)
    shelves = ids(store), ids(store, finished=True), ids(store, deleted=True)
    assert (shelves, store.latest().id) == (([4, 1], [2], [3]), 4)
    store.set_deleted(4, True)
    assert (store.latest().id, store.latest().goes_on) == (2, False)
    store.set_name(1, "")
    store.set_abandoned(2, False)
    for game in (4, 3):
        store.set_deleted(game, False)
    assert (ids(store), every_game(store)) == ([4, 3, 2, 1], before)


def test_a_selection_in_a_game_that_was_just_named_makes_it_the_latest():
    store = Store(None)
    first, _second = add_game(store), add_game(store)
    store.set_name(first, "First")
    store.keep_draft(first, 3, b"draft")
    assert store.latest().id == first


def test_a_finished_game_cannot_be_abandoned():
    store = Store(None)
    store.append(add_game(store), 4, entries(4), GameSummary("won", "{}"))
    with pytest.raises(StoreError, match="over already"):
        store.set_abandoned(1, True)


def test_a_date_is_kept_while_the_clock_knows_none():
    store, dates = Store(None), []
    game = add_game(store)
    for today in ("", "2026-03-14", "", "2026-03-16"):
        store.today = lambda today=today: today
        store.set_name(game, "Naming is not playing")
        dates.append(store.listed(game).date[-2:])
        add_turns(store, game, 1)
    assert [*dates, store.listed(game).date] == ["", "", "14", "14", "2026-03-16"]


def test_lists_are_narrowed_to_a_deck():
    store = Store(None)
    for title, simulated in (("Mine", False), ("'; --", False), ("Mine", True), ("Mine", False)):
        store.create("road", 1, simulated, "", entries(1), GameSummary.listed_as("", title, ""))
    store.create("convoy", 1, False, "", entries(1), GameSummary("", "not JSON"))
    assert sorted(ids(store, only=only) for only in store.filters()) == [[2], [3], [4, 1], [5]]
    assert store.count(finished=False, only=Filter("road")) == 4


def test_a_move_and_a_page_of_the_list_cost_the_same_with_many_games():
    def instructions(games):
        store, steps = Store(None), []
        for _game in range(games):
            add_game(store, 1)
        for game in range(3, games, 2):
            store.set_deleted(game, True)
        store._games._db.set_progress_handler(lambda: steps.append(1), 1)
        store.append(1, 2, entries(2), OPEN)
        store.keep_draft(1, 2, b"draft")
        store.set_name(2, "Second")
        assert (store.latest().id, len(store.listing(finished=False, most=5))) == (1, 5)
        return len(steps)

    assert instructions(400) <= instructions(20)


@pytest.mark.parametrize("large", [False, True])
def test_they_come_back_from_an_automatic_backup(tmp_path, monkeypatch, large):
    add_games(tmp_path, 3, 3, 3)
    if large:
        monkeypatch.setattr(auto_backup, "_ALWAYS_COPIED", 0)
        monkeypatch.setattr(auto_backup, "_EARNED_BY_AN_INPUT", 0)
    with closing(Store(tmp_path)) as store:
        file_three(store)
    (tmp_path / FILE_NAME).write_bytes(JUNK)
    assert ("restored" in news_of(tmp_path), filings(tmp_path)) == (True, FILED)


def test_a_repair_saves_those_made_since_the_backup_or_says_that_it_could_not(tmp_path):
    add_games(tmp_path, 3, 3, 3, 3)
    play_on_without_a_backup(tmp_path, file_three)
    lost = shutil.copytree(tmp_path, tmp_path / "lost")
    tamper(tmp_path, "UPDATE turns SET data = x'00' WHERE game = 4")
    assert (news_of(tmp_path).endswith("Nothing is missing."), filings(tmp_path)) == (True, FILED)
    (lost / FILE_NAME).unlink()
    assert news_of(lost).endswith("may be missing.")


@pytest.mark.parametrize(
    "change",
    ["name = 'Bo'", "name = ''", "date = '1'", "abandoned = 0", "deleted = 1", "played = 9"],
)
def test_the_seal_covers_them(tmp_path, change):
    with closing(Store(tmp_path)) as store:
        for _game in range(3):
            add_game(store)
        file_three(store)
    tamper(tmp_path, f"UPDATE games SET {change}")
    assert ("damaged" in news_of(tmp_path), filings(tmp_path)) == (True, FILED)


def test_a_backup_carries_them_and_is_newer_than_one_without(tmp_path):
    data, stick = tmp_path / "data", tmp_path
    add_games(data, 3, 3, 3)
    older = backups.back_up(data, stick).folder
    with closing(Store(data)) as store:
        file_three(store)
    newer = backups.back_up(data, stick).folder
    assert (backups.has_all(newer, [older]), backups.has_all(older, [newer])) == (True, False)
    assert backups.contents(newer).startswith("2 games and 1 deleted")
    backups.restore(tmp_path / "new", newer)
    assert filings(tmp_path / "new") == FILED


@pytest.fixture
def first_release(tmp_path):
    """A data folder of version 1, with an automatic backup."""
    for folder in (tmp_path / "backups" / "auto-a", tmp_path):
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(FIRST_RELEASE, folder / FILE_NAME)
    return tmp_path


def test_a_backup_of_version_1_takes_the_changes_of_a_damaged_later_file(first_release):
    play_on_without_a_backup(first_release, lambda store: store.set_deleted(3, True))
    tamper(first_release, "UPDATE turns SET data = x'00' WHERE game = 6")
    assert news_of(first_release).endswith("Nothing is missing.")
    assert [deleted for _name, _abandoned, deleted in filings(first_release)] == [0, 0, 1]


def test_the_upgrade_seals_no_damage_in(first_release):
    tamper(first_release, "UPDATE games SET seed = 99 WHERE id = 1")
    with closing(Store(first_release)) as store, pytest.raises(StoreError, match="damaged"):
        store.game(1)
    with closing(Store(first_release)) as store:
        assert ("restored" in store.news, store.game(1).seed) == (True, 1)


def test_backups_of_version_1_are_not_copied_into_memory_at_each_start(first_release, monkeypatch):
    Store(first_release).close()
    monkeypatch.setattr(database, "in_memory", lambda *_db: pytest.fail("a copy was made"))
    assert news_of(first_release) == ""
    assert [backup.name for backup in generations(first_release)] == ["auto-a"]


def test_export_gives_the_name_as_a_comment_and_passes_over_deleted_games(tmp_path):
    def road(*words):
        return CliRunner().invoke(app, [*map(str, words), "--data", str(tmp_path)])

    with closing(Store(tmp_path)) as store:
        named, deleted = (new_bot_game(store, seed).stored for seed in (1, 2))
        record = store.record(named)
        store.set_name(named.id, " One\nsleep\u2028#'; " + "x" * 40)
        store.set_abandoned(named.id, True)
        store.set_deleted(deleted.id, True)
    exported = road("export").stdout
    assert exported == f"# One sleep #'; {'x' * 16}\n{record}"
    (tmp_path / "record").write_text(exported)
    assert '"refusal": null' in road("replay", "--json", tmp_path / "record").stdout
