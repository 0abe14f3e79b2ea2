"""The Voice setting and its check, on the screen."""

from dataclasses import replace

import pytest

from companion.doctor.findings import Topic
from companion.doctor.voice import TRIALS, check_voice
from companion.store.settings import change_setting, load_settings
from tests.hardware.test_scanner import eventually
from tests.hardware.voices import Ear, install_piper, put_voice
from tests.ui import gallery


@pytest.fixture
def ear(tmp_path, monkeypatch):
    install_piper(monkeypatch)
    return Ear(tmp_path / "ear", monkeypatch)


def fits(screen):
    return not any(gallery.faults(screen) for _look in gallery.looks(screen))


@pytest.mark.parametrize(
    ("piper", "voice", "words"),
    [
        (False, "en", "Piper is not installed."),
        (True, "fr", "There is no voice for English."),
        (True, "en", "There is no program to play"),
    ],
)
def test_it_stays_off_and_says_what_is_missing(screen, tmp_path, monkeypatch, piper, voice, words):
    install_piper(monkeypatch, piper)
    put_voice(tmp_path, voice)
    monkeypatch.setenv("PATH", str(tmp_path))
    screen.touch_all("settings", "sound.voice")

    assert words in screen.page.text
    assert not load_settings(tmp_path).sound.voice
    screen.touch("close")
    assert fits(screen)
    assert check_voice(tmp_path, load_settings(tmp_path)).finding.verdict == "untested"
    on = change_setting(tmp_path, "sound", "voice", True)
    assert check_voice(tmp_path, on).finding.verdict == "bad"


def test_turning_it_on_is_heard_and_another_language_is_not_garbled(screen, ear, tmp_path):
    put_voice(tmp_path)
    screen.shell.setup = replace(screen.shell.setup, threaded=True)  # a robot's game is silent
    screen.touch_all("settings", "sound.voice")
    assert eventually(lambda: ear.heard(gain=0.64) == ["The voice is on."])
    assert load_settings(tmp_path).sound.voice

    screen.touch("screen.language")
    screen.shell.stage.seek("sound.voice")
    assert "Aucune voix" in screen.text
    assert eventually(lambda: not screen.shell.speech._piper)
    screen.touch("sound.voice")
    assert not load_settings(tmp_path).sound.voice


def test_the_check_up_says_a_sentence(screen, ear, tmp_path):
    put_voice(tmp_path)
    screen.touch_all("settings", "doctor", "voice")
    screen.shell.act(lambda: (screen.page.slow.result(300), screen.page.sound.result(60)))
    assert screen.page.findings[Topic.VOICE].verdict == "good"
    assert fits(screen)

    screen.shell.setup = replace(screen.shell.setup, threaded=True)
    screen.touch("try")
    assert eventually(lambda: TRIALS["en"] in ear.heard(gain=0.64))


def test_a_spoilt_voice_is_a_fault_even_when_off(ear, tmp_path):
    put_voice(tmp_path, model=b"spoilt")
    finding = check_voice(tmp_path, load_settings(tmp_path)).finding

    assert (finding.verdict, "InvalidProtobuf" in finding.text) == ("bad", True)
