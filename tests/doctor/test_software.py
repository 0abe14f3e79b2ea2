import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.doctor import libraries
from companion.doctor.storage import check_storage
from companion.store.database import FILE_NAME
from companion.store.games import GameSummary, Store
from companion.store.rows import Entry


@pytest.fixture
def folder(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.create(
            "road", 1, False, "deck", [Entry("start", b"[]", b"{}")], GameSummary("", "{}")
        )
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_sound_games_are_counted_and_left_untouched(folder):
    before = contents(folder)

    finding = check_storage(folder)

    assert finding.verdict == "good"
    assert finding.text.startswith("1 game in")
    assert contents(folder) == before


def test_a_folder_that_is_yet_to_be_made_is_not_made(tmp_path):
    assert check_storage(tmp_path / "a/b").verdict == "good"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        (FILE_NAME, b"rubbish" * 1000, "damaged"),
        ("settings.toml", b"[screen]\nrotaton = 90", "Did you mean rotation?"),
        ("my-deck.toml", b"[[", "my-deck.toml"),
    ],
)
def test_a_spoilt_file_is_named_and_left_untouched(folder, name, data, words):
    (folder / name).write_bytes(data)
    before = contents(folder)

    finding = check_storage(folder)

    assert finding.verdict == "bad"
    assert words in finding.text
    assert contents(folder) == before


def test_games_of_a_newer_version_are_reported(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 999")

    assert "newer" in check_storage(folder).text


def test_a_full_disk_and_a_folder_that_cannot_be_made_are_reported(folder, monkeypatch):
    assert "cannot be written" in check_storage(folder / FILE_NAME / "data").text

    full = shutil.disk_usage(folder)._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    assert check_storage(folder)[:2] == ("bad", "Only 3 MB are free.")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise ValueError('numpy.dtype size changed')", "ValueError: numpy.dtype size changed"),
        ("import os; os.kill(os.getpid(), 9)", "it crashes"),
    ],
)
def test_a_library_that_fails_or_crashes_is_named(tmp_path, monkeypatch, source, reason):
    (tmp_path / "broken.py").write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(libraries, "MODULES", {"json": "json", "broken": "broken"})

    assert libraries.check_libraries()[:2] == ("bad", f"broken does not load: {reason}")


def test_a_library_that_is_too_old_is_named(monkeypatch):
    monkeypatch.setattr(libraries, "MODULES", {})
    monkeypatch.setattr(libraries, "PI_MODULES", {})
    monkeypatch.setattr(libraries, "versions", lambda: {"gpiozero": "2.0.1"})

    assert "gpiozero is version 2.0.1, and 2.0.1.post3" in libraries.check_libraries().text
