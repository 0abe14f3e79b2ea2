"""Speech through real threads and processes, with stand-ins for Piper and aplay."""

import sys
from contextlib import closing

import numpy as np
import pytest
from platformdirs import user_data_path

from companion.hardware import piper_process
from companion.hardware.piper_child import resampled
from companion.hardware.piper_process import Piper, has_piper
from companion.hardware.sound import Sounds
from companion.hardware.speech import TRIES, Speech
from companion.hardware.synthesis import RATE
from companion.store.voices import find_voice
from tests.hardware.test_scanner import eventually
from tests.hardware.voices import Ear, install_piper, put_voice

REAL = find_voice(user_data_path("road-companion", appauthor=False), "en")


@pytest.fixture
def ear(tmp_path, monkeypatch):
    return Ear(tmp_path / "ear", monkeypatch)


@pytest.fixture
def sounds():
    return Sounds(muted=False)


@pytest.fixture
def speech(tmp_path, monkeypatch, sounds, ear):
    install_piper(monkeypatch)
    put_voice(tmp_path)
    with closing(Speech(sounds, tmp_path)) as speech:
        speech.use("en")
        yield speech


def test_it_follows_the_volume_and_the_speaker_but_not_muting(speech, sounds, ear):
    sounds.volume = 0
    speech.say(["Unheard."])
    sounds.volume, sounds.device, sounds.muted = 50, "sysdefault:CARD=Device", True
    speech.say(["One.", "Two."])

    assert eventually(lambda: ear.heard(gain=0.25) == ["One.", "Two."])
    assert ear.devices == [sounds.device] * 2


def test_a_hush_ends_the_player_and_drops_the_rest(speech, ear):
    ear.hold.touch()
    speech.say(["One.", "Two."])
    assert eventually(ear.heard)
    speech.say(["Three."])

    assert eventually(lambda: ear.heard() == ["One.", "Three."])


def test_it_waits_for_the_tune(speech, sounds, ear):
    ear.hold.touch()
    sounds.play("dawn")
    speech.say(["One.", "Crash."])
    assert eventually(lambda: speech.failing and ear.heard())  # so the first has been made
    assert ear.heard() == ["a tune"]

    ear.hold.unlink()
    assert eventually(lambda: ear.heard() == ["a tune", "One."])


def test_the_first_sentence_is_heard_before_the_rest_is_made_and_closing_ends_it(speech, ear):
    speech.say(["One.", "Hang."])
    assert eventually(lambda: ear.heard() == ["One."])

    speech.close()
    assert eventually(lambda: not speech._maker.is_alive())


@pytest.mark.parametrize("fault", ["Crash.", "Hang."])
def test_a_child_that_dies_or_hangs_is_replaced(speech, ear, monkeypatch, fault):
    speech.say(["One."])
    assert eventually(ear.heard)
    with monkeypatch.context() as impatient:
        impatient.setattr(piper_process, "PATIENCE", 0.05)
        speech.say([fault])
        assert eventually(lambda: speech.failing)
    speech.say(["Two."])

    assert eventually(lambda: ear.heard() == ["One.", "Two."])
    assert not speech.failing


@pytest.mark.slow
def test_a_broken_voice_is_given_up(speech, tmp_path):
    find_voice(tmp_path, "en").write_bytes(b"spoilt")
    for tries in range(1, TRIES + 1):
        speech.say(["One."])
        assert eventually(lambda: speech._failures == tries)  # noqa: B023
    speech.say(["One."])
    speech._to_make.put(None)
    speech._maker.join(30)

    assert len((tmp_path / "started").read_text().split()) == TRIES


def test_a_language_has_only_its_own_voice_which_may_come_later(speech, ear, tmp_path):
    speech.use("fr")
    speech.say(["Un."])
    assert eventually(lambda: speech._to_make.empty() and not speech._piper)
    speech.hush()
    put_voice(tmp_path, "fr")
    speech.say(["Deux."])

    assert eventually(lambda: ear.heard() == ["Deux."])
    assert (tmp_path / "started").read_text().split()[-1] == "fr_XX-test-low"


@pytest.mark.parametrize("rate", [16_000, 22_050, 44_100])
def test_resampling_keeps_pitch_and_length(rate):
    def tone(rate):
        return np.sin(2 * np.pi * 440 * np.arange(rate) / rate)

    assert np.allclose(resampled(tone(rate), rate), tone(RATE))


@pytest.mark.skipif(not (has_piper() and REAL), reason="it needs `deploy/run voice get`")
def test_the_real_piper_speaks_at_a_human_pace_and_pitch_in_its_own_process():
    with closing(Piper(REAL)) as piper:
        samples = piper.make("You meet a stranger on the road, and he offers to trade.")
    pitches = []
    for frame in samples[: len(samples) // 2048 * 2048].reshape(-1, 2048):
        likeness = np.correlate(frame, frame, "full")[2047:]
        period = RATE // 500 + np.argmax(likeness[RATE // 500 : RATE // 60])
        if likeness[period] > 0.5 * likeness[0] > 0.1:
            pitches.append(RATE / period)

    assert 2 < len(samples) / RATE < 6
    assert abs(samples).max() < 1
    assert len(pitches) > 10
    assert 80 < np.median(pitches) < 300
    assert "piper" not in sys.modules
