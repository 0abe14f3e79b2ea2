"""The sounds themselves, measured in the files that the player program is given."""

import io
import wave
from itertools import combinations, pairwise
from typing import get_args

import numpy as np
import pytest

from companion.hardware.sound import PATIENCE
from companion.hardware.synthesis import RATE, hertz
from companion.hardware.tunes import TUNES, Sound
from tests.hardware.sound_cards import recording

SOUNDS = get_args(Sound)
SECONDS = {"read": 0.15, "dawn": 1, "fatality": 1, "achievement": 1, "victory": 2, "defeat": 2}
# IEC 61672's table, in hertz and decibels.
A_WEIGHTS = {63: -26.2, 125: -16.1, 250: -8.6, 500: -3.2, 1000: 0, 2000: 1.2, 4000: 1, 8000: -1.1}
WINDOW = 2048

each_sound = pytest.mark.parametrize("sound", SOUNDS)


def samples(sound, volume=100):
    with wave.open(io.BytesIO(recording(sound, volume))) as wav:
        return np.frombuffer(wav.readframes(wav.getnframes()), np.int16) / 32768


def filtered(signal, gain_at):
    padded = np.pad(signal, RATE // 10)
    pitches = np.fft.rfftfreq(len(padded), 1 / RATE).clip(1)
    return np.fft.irfft(np.fft.rfft(padded) * gain_at(pitches))


def loudness(sound, volume=100, lowest=0):
    """Of its loudest tenth of a second, in A-weighted decibels below full scale."""

    def gain(pitches):
        weights = np.interp(np.log(pitches), np.log([*A_WEIGHTS]), [*A_WEIGHTS.values()])
        return 10 ** (weights / 20) * (pitches >= lowest)

    energy = np.cumsum(filtered(samples(sound, volume), gain) ** 2)
    return 10 * np.log10((energy[RATE // 10 :] - energy[: -RATE // 10]).max() / (RATE // 10))


def spectrogram(sound):
    """Two seconds in bands of three semitones, which is coarser than anybody hears."""
    signal = np.pad(samples(sound), (WINDOW // 2, 2 * RATE))[: 2 * RATE]
    frames = np.lib.stride_tricks.sliding_window_view(signal, WINDOW)[:: WINDOW // 2]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW))) ** 2
    edges = np.rint(200 * 2 ** (np.arange(22) / 4) * WINDOW / RATE).astype(int)
    return np.sqrt(np.add.reduceat(power, edges, axis=1))


def test_every_sound_has_a_tune_in_concert_pitch():
    assert set(TUNES) == set(SOUNDS)
    assert [round(hertz(pitch)) for pitch in ("A4", "C4", "F#5")] == [440, 262, 740]


@each_sound
def test_it_is_short_and_is_heard_at_once(sound):
    signal = np.abs(samples(sound))

    assert 0.1 <= len(signal) / RATE <= SECONDS.get(sound, 0.7) <= PATIENCE / 2
    assert signal[: RATE // 20].max() > 0.25 * signal.max()


@each_sound
def test_it_neither_clips_nor_clicks(sound):
    signal = samples(sound)
    # A click has every pitch, and no note has these.
    hiss = filtered(signal, lambda pitches: pitches > 12_000)

    assert np.abs(signal).max() < 0.9
    assert np.abs(hiss).max() < 0.0005
    assert signal[0] == signal[-1] == 0


@pytest.mark.parametrize("lowest", [0, 400], ids=["good speaker", "tiny speaker"])
def test_all_are_about_as_loud(lowest):
    levels = [loudness(sound, lowest=lowest) for sound in SOUNDS]

    assert max(levels) - min(levels) < (4 if lowest else 1)
    assert max(levels) < -16


def test_each_step_of_the_volume_is_plain_to_hear():
    levels = [loudness("find", volume) for volume in range(20, 101, 20)]

    assert all(louder - softer > 3 for softer, louder in pairwise(levels))


def test_no_two_are_alike():
    shapes = {sound: spectrogram(sound) for sound in SOUNDS}
    shapes = {sound: shape / np.linalg.norm(shape) for sound, shape in shapes.items()}
    likeness = {(a, b): (shapes[a] * shapes[b]).sum() for a, b in combinations(SOUNDS, 2)}

    assert {pair: value for pair, value in likeness.items() if value > 0.7} == {}


@pytest.mark.parametrize("gauge", ["life", "energy", "moral"])
@pytest.mark.parametrize(("way", "sign"), [("up", 1), ("down", -1)])
def test_a_gain_rises_and_a_loss_falls(gauge, way, sign):
    signal = samples(f"{gauge} {way}")
    first, last = (
        np.abs(np.fft.rfft(part, RATE)) ** 2
        for part in (signal[: RATE // 20], signal[len(signal) // 2 :])
    )
    start, end = (np.average(np.arange(len(power)), weights=power) for power in (first, last))

    assert sign * np.log2(end / start) > 2 / 12
