import runpy
from itertools import count
from pathlib import Path

import pytest

from companion.language import speak
from companion.store.settings import change_setting, default_settings, load_settings
from tests.ui.screen import WINDOW, Screen

KIOSK = runpy.run_path(str(Path(__file__).parents[2] / "deploy/kiosk.py"))
MISTYPED = "[screen]\nrotaton = 180\n"


@pytest.fixture
def refused(tmp_path, monkeypatch):
    """The screen after a start with a mistyped setting, and a note of each time it is left."""
    (tmp_path / "settings.toml").write_text(MISTYPED)
    monkeypatch.delenv("ROAD_KIOSK", raising=False)
    problems, left = [], []
    monkeypatch.setitem(KIOSK["main"].__globals__, "show", lambda why, _data: problems.append(why))
    KIOSK["main"](tmp_path)
    with Screen() as screen:
        WINDOW.remove_widget(screen.shell.stage)
        screen.shell.stage = KIOSK["notice"](*problems, tmp_path, lambda: left.append(True))
        screen.shell.stage.guard.clock = count(10**9).__next__
        screen.shell.stage.size_hint = (None, None)
        WINDOW.add_widget(screen.shell.stage)
        yield screen, left


def test_the_cause_is_shown_and_the_settings_can_be_set_aside(refused, tmp_path):
    screen, left = refused
    assert "Did you mean rotation?" in screen.text
    assert screen.faults() == []

    screen.touch("defaults")

    assert left
    assert load_settings(tmp_path) == default_settings()
    assert (tmp_path / "settings.replaced-1.toml").read_text() == MISTYPED


def test_a_remedy_that_fails_says_so(refused):
    screen, left = refused

    screen.touch("off")

    assert "can't shut down this computer" in screen.text
    assert not left


def test_a_mistake_in_the_settings_is_told_in_their_last_good_language(tmp_path, monkeypatch):
    change_setting(tmp_path, "screen", "language", "fr")
    (tmp_path / "settings.toml").write_text(MISTYPED)
    problems = []
    monkeypatch.setitem(KIOSK["main"].__globals__, "show", lambda why, _data: problems.append(why))
    KIOSK["main"](tmp_path)
    speak("en")

    assert "le réglage screen.rotaton n’existe pas. Vouliez-vous dire rotation" in str(*problems)
