import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

import pytest

from companion.games.road.controller.controller import RoadController
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.journey.controller import JourneyController
from companion.store.database import FILE_NAME, connect, tables_of, version_of
from companion.store.errors import StoreError
from companion.store.games import VERSION, Store
from companion.store.schema import MIGRATIONS
from tests.store.stored import add_games, every_game, files, heads, tamper

SAMPLES = Path(__file__).with_name("samples")
Step = Callable[[sqlite3.Connection], None]


@pytest.fixture
def release() -> Iterator[Callable[[Step], None]]:
    """Adds a step, as a later version would."""
    yield MIGRATIONS.append
    del MIGRATIONS[VERSION:]


def add_table(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE notes AS SELECT id FROM games")


def add_column(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE notes ADD COLUMN text DEFAULT 'new'")


def version_and_notes(folder: Path) -> tuple[int, list[object]]:
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        noted = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes'").fetchone()
        return version_of(db), db.execute("SELECT * FROM notes").fetchall() if noted else []


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_versions_sample_opens_whole(tmp_path: Path, version: int) -> None:
    shutil.copy(SAMPLES / f"version-{version}.sqlite3", tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        listed = every_game(store)
        kinds = {
            game.rules.kind: game for game in (RoadController, JourneyController, ConvoyController)
        }
        assert {stored.kind for stored in listed} == kinds.keys()
        games = [kinds[stored.kind](store, store.game(stored.id)) for stored in listed]
        records = "\n".join(store.record(game.stored) for game in games)
        assert records == (SAMPLES / f"version-{version}.txt").read_text()
        for game in games:
            assert game.log()
            assert game.stored.outcome == game.summary(game.state).outcome
        filed = [(game.name, game.abandoned, game.deleted) for game in listed]
        filings = [("Zoé's #1", False, False), ("", False, True), ("", True, False)]
        assert [each for each in filed if any(each)] == filings * (version > 1)
        assert {bool(game.date) for game in listed} == {version > 1}
        assert [game.id for game in store.listing(finished=False)] == [len(listed)]
        unfinished = games[-1]
        assert unfinished.draft.after_undo
        unfinished.redo()
        assert (unfinished.head, store.news) == (unfinished.stored.head + 1, "")


def test_every_step_changes_the_tables_which_vouch_for_the_version() -> None:
    with closing(sqlite3.connect(":memory:")) as db:
        seen = [tables_of(db)]
        for step in MIGRATIONS:
            step(db)
            assert tables_of(db) not in seen
            seen.append(tables_of(db))


@pytest.mark.parametrize("version", [VERSION + 1, VERSION + 2])
def test_newer_data_is_refused_untouched(tmp_path: Path, version: int) -> None:
    add_games(tmp_path, 3)
    tamper(tmp_path, "DROP TABLE turns")
    tamper(tmp_path, f"PRAGMA user_version = {version}")
    before = files(tmp_path)
    for read_only in (False, False, True):
        with pytest.raises(StoreError, match="newer Road Companion"):
            Store(tmp_path, read_only=read_only)
    assert files(tmp_path) == before


def test_steps_run_in_order_and_the_old_file_is_kept(
    tmp_path: Path, release: Callable[[Step], None]
) -> None:
    add_games(tmp_path, 3)
    release(add_table)
    release(add_column)
    before = files(tmp_path)
    assert (heads(tmp_path), files(tmp_path)) == ([3], before)
    add_games(tmp_path, 4)
    assert heads(tmp_path) == [3, 4]
    assert version_and_notes(tmp_path) == (VERSION + 2, [(1, "new")])
    assert version_and_notes(tmp_path / "backups" / f"version-{VERSION}") == (VERSION, [])


def test_a_migration_cut_short_changes_nothing(
    tmp_path: Path, release: Callable[[Step], None]
) -> None:
    def power_cut(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM games")
        raise KeyboardInterrupt

    add_games(tmp_path, 3)
    release(add_table)
    release(power_cut)
    with pytest.raises(KeyboardInterrupt):
        connect(tmp_path)
    del MIGRATIONS[VERSION:]
    assert (version_and_notes(tmp_path), heads(tmp_path)) == ((VERSION, []), [3])


def test_an_older_backup_repairs_a_newer_file(
    tmp_path: Path, release: Callable[[Step], None]
) -> None:
    add_games(tmp_path, 3)
    release(add_table)
    (tmp_path / FILE_NAME).write_bytes(b"junk" * 2000)
    Store(tmp_path).close()
    assert (version_and_notes(tmp_path), heads(tmp_path)) == ((VERSION + 1, [(1,)]), [3])
