"""A game needs its folder and a line in the registry, and nothing else."""

import json

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.games import registry
from companion.hardware.buttons import Key
from companion.ui.launch import begin_where_left
from tests.ui.screen import Screen


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "FOLDERS", [*registry.FOLDERS, "tests.games.nim"])


def road(*words):
    return CliRunner().invoke(app, list(map(str, words)))


def test_it_is_on_the_home_screen_and_has_undo_and_redo(screen):
    assert "Nim" in screen.text
    assert not screen.faults()
    screen.touch_all("nim", "start", "take 3", "take 2", "take 3")
    assert "Take one to three" in screen.text

    screen.press(Key.UNDO)
    assert "4 left" in screen.text
    screen.touch_all("menu", "redo")
    assert "2 left" in screen.text


def test_it_is_stored_resumed_and_listed(tmp_path):
    with Screen(tmp_path) as screen:
        screen.touch_all("nim", "start", "take 3")
    with Screen(tmp_path) as screen:
        screen.shell.act(lambda: begin_where_left(screen.shell))
        assert "4 left" in screen.text

        screen.touch_all("menu", "home", "games")
        assert "Nim" in screen.text
        screen.touch_all("game 1", "menu", "log")
        assert "You take 3" in screen.text


def test_its_export_replays(tmp_path):
    with Screen(tmp_path / "data") as screen:
        screen.touch_all("nim", "start", "take 3", "take 1", "take 3")
    record = tmp_path / "record.txt"
    record.write_text(road("export", "--data", tmp_path / "data").stdout)

    assert record.read_text() == "nim\ntake 3\ntake 1\ntake 3\n"
    assert json.loads(road("replay", record, "--json").stdout)["status"] == "won"
    assert "You take 1." in road("replay", record).stdout
