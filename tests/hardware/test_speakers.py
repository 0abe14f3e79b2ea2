import pytest

from companion.hardware.sound import Sounds, find_player
from companion.hardware.speakers import choose_device
from companion.store.settings import change_setting
from tests.hardware.programs import only_program
from tests.hardware.sound_cards import SoundCards
from tests.hardware.test_scanner import eventually

USB = "sysdefault:CARD=Device"


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """A Pi 5 with a webcam."""
    cards = SoundCards(tmp_path, monkeypatch)
    cards.plug_in(0, "vc4hdmi0")
    cards.plug_in(1, "vc4hdmi1")
    cards.plug_in(2, "C920", usb="HD Pro Webcam C920", plays=False)
    return cards


def test_auto_follows_a_usb_speaker_that_comes_and_goes(cards):
    sounds = Sounds(muted=False)

    def play():
        count = len(cards.played)
        sounds.play("read")
        assert eventually(lambda: len(cards.played) > count)
        return cards.played[-1]

    assert play() == "default"
    cards.plug_in(3, "Device", usb="USB Audio Device")
    assert play() == USB
    cards.unplug(3)
    assert play() == "default"
    sounds.device = "plughw:CARD=DAC,DEV=0"
    assert play() == "plughw:CARD=DAC,DEV=0"


@pytest.mark.parametrize("socket", ["pulse/native", "pipewire-0"])
def test_auto_leaves_the_choice_to_a_sound_server_except_in_the_kiosk(cards, monkeypatch, socket):
    cards.plug_in(3, "Device", usb="USB Audio Device")
    (cards.folder / socket).parent.mkdir(exist_ok=True)
    (cards.folder / socket).touch()
    assert choose_device("auto") == "default"
    assert choose_device(USB) == USB

    monkeypatch.setenv("ROAD_KIOSK", "1")
    assert choose_device("auto") == USB


def test_of_two_usb_speakers_auto_takes_the_one_that_alsa_is_set_to(cards):
    cards.plug_in(3, "Screen", usb="Touch screen")
    cards.plug_in(4, "Device", usb="USB Audio Device")
    assert choose_device("auto") == "sysdefault:CARD=Screen"

    (cards.folder / "asound.conf").write_text("# defaults.pcm.card 3\ndefaults.pcm.card 4\n")
    assert choose_device("auto") == USB


def test_paplay_serves_only_for_the_default_device(tmp_path, monkeypatch):
    only_program(tmp_path, monkeypatch, "paplay", "")

    assert find_player("default") == [str(tmp_path / "paplay")]
    assert find_player(USB) is None


@pytest.mark.parametrize(("written", "meant"), [("Auto ", "auto"), (USB, USB)])
def test_only_auto_may_be_written_in_any_case(tmp_path, written, meant):
    assert change_setting(tmp_path, "sound", "device", written).sound.device == meant
