"""Choosing and trying the speaker on the screen."""

import pytest

from companion.doctor.findings import Topic
from companion.store.settings import load_settings
from tests.hardware.sound_cards import SoundCards
from tests.ui import gallery

USB = "sysdefault:CARD=Device"


@pytest.fixture
def cards(tmp_path, monkeypatch):
    cards = SoundCards(tmp_path / "cards", monkeypatch)
    cards.plug_in(0, "vc4hdmi0")
    return cards


def test_settings_go_round_the_speakers_and_the_choice_holds_at_once(cards, screen):
    cards.plug_in(1, "Device", usb="JABRA SPEAK 510 USB Conference Speakerphone")
    screen.touch("settings")
    for device, name in (
        ("sysdefault:CARD=vc4hdmi0", "vc4hdmi0"),
        (USB, "JABRA SPEAK"),
        ("auto", "Automatic"),
    ):
        screen.touch("sound.device")

        assert screen.shell.sounds.device == device
        assert load_settings(screen.shell.folder).sound.device == device
        assert name in screen.text
        assert not any(gallery.faults(screen) for _look in gallery.looks(screen))


def test_an_unplugged_speaker_is_still_named_and_can_be_left(cards, screen):
    screen.shell.change("sound", "device", USB)
    screen.touch("settings")
    assert "Device" in screen.text

    screen.touch("sound.device")
    assert screen.shell.sounds.device == "auto"


def test_the_check_up_notices_a_new_speaker_and_a_sound_that_fails(cards, screen):
    def finding():
        for _look in ("notice", "try", "show"):
            screen.shell.act(lambda: screen.page.sound.result(timeout=60))
        assert not any(gallery.faults(screen) for _look in gallery.looks(screen))
        return screen.page.findings[Topic.SOUND]

    cards.spoil("default")
    screen.touch_all("settings", "doctor", "sound")
    assert finding().verdict == "untested"

    cards.plug_in(1, "Device", usb="USB2.0 Audio Device")
    assert finding().verdict == "good"
    assert "USB2.0 Audio Device" in screen.text

    cards.spoil(USB)
    screen.touch("try")
    assert finding().verdict == "bad"
