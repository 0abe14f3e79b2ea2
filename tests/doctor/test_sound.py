import io
import wave

import pytest

from companion.doctor.sound import check_sound
from tests.hardware.sound_cards import SoundCards, recording

USB = "sysdefault:CARD=Device"


@pytest.fixture
def cards(tmp_path, monkeypatch):
    cards = SoundCards(tmp_path, monkeypatch)
    cards.plug_in(0, "vc4hdmi0")
    return cards


def test_it_plays_where_the_game_would_and_names_the_device(cards):
    (cards.folder / "card").write_text("vc4-hdmi-0")
    assert check_sound("auto", "read")[:2] == ("good", "Sound goes to vc4-hdmi-0 (default).")
    assert (cards.folder / "heard").read_bytes() == recording("read")

    (cards.folder / "card").unlink()
    cards.plug_in(1, "Device", usb="USB Audio")
    assert check_sound("auto", None)[:2] == ("good", f"Sound goes to USB Audio ({USB}).")
    assert cards.played == ["default", USB]
    with wave.open(io.BytesIO((cards.folder / "heard").read_bytes())) as wav:
        assert set(wav.readframes(1000)) == {0}


@pytest.mark.parametrize("setting", ["auto", USB])
def test_a_speaker_that_does_not_play_is_a_problem(cards, setting):
    cards.plug_in(1, "Device", usb="USB Audio")
    cards.spoil(USB)

    text = f"USB Audio ({USB}) does not play: No such device"
    assert check_sound(setting, None)[:2] == ("bad", text)


def test_a_pi_without_a_speaker_does_not_pass_and_fails_only_if_one_was_chosen(cards):
    cards.spoil("default")
    cards.spoil(USB)

    assert check_sound("auto", None)[:2] == ("untested", "No speaker found.")
    assert check_sound(USB, None)[:2] == ("bad", f"{USB} does not play: No such device")
    assert check_sound("a\0b", None).verdict == "bad"


def test_a_sound_server_is_named_and_must_play_too(cards):
    (cards.folder / "pipewire-0").touch()
    assert check_sound("auto", None)[:2] == (
        "good",
        "Sound goes to the desktop's output (default).",
    )

    cards.spoil("default")
    assert check_sound("auto", None).verdict == "bad"


def test_without_a_player_it_says_what_to_install(cards):
    (cards.folder / "aplay").unlink()

    assert "alsa-utils" in check_sound("auto", None).fix
