"""What is played when. The player is a script, which ends each sound once it is set free."""

import pytest

from companion.hardware.sound import STALE, Sounds
from tests.hardware.programs import only_program
from tests.hardware.sound_cards import recording
from tests.hardware.test_scanner import eventually


class Speaker:
    def __init__(self, folder, monkeypatch):
        script = "cat >>heard; until [ -e free ]; do sleep 0.01; done"
        only_program(folder, monkeypatch, "aplay", script)
        self.folder, self.now = folder, 0.0
        self.sounds = Sounds(muted=False, clock=lambda: self.now)

    def heard(self):
        (self.folder / "free").touch()
        assert eventually(lambda: not self.sounds._playing)
        file = self.folder / "heard"
        return file.read_bytes() if file.exists() else b""


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    return Speaker(tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("meanwhile", "seconds", "follows"),
    [
        (["encounter", "life down", "read"], 0, ["read"]),
        (["encounter"], STALE, []),
        (["danger", "read"], 60, ["danger"]),
        (["danger", "defeat", "achievement"], 60, ["defeat"]),
    ],
    ids=["only the latest waits", "and not for long", "danger is never missed", "nor the end"],
)
def test_a_slow_player_blocks_nothing_and_nothing_piles_up(speaker, meanwhile, seconds, follows):
    for sound in ["dawn", *meanwhile]:
        speaker.sounds.play(sound)
    speaker.now += seconds

    assert speaker.heard() == b"".join(map(recording, ["dawn", *follows]))


def test_one_input_has_one_sound(speaker):
    sounds = speaker.sounds
    with sounds.one_input():
        sounds.play("read")
        with sounds.one_input():
            sounds.play("fight lost")
        sounds.play("life down")

    assert speaker.heard() == recording("fight lost")


@pytest.mark.parametrize(
    ("muted", "volume", "heard"), [(False, 40, True), (True, 100, False), (False, 0, False)]
)
def test_the_volume_and_muting_hold(speaker, muted, volume, heard):
    speaker.sounds.muted, speaker.sounds.volume = muted, volume
    speaker.sounds.play("find")

    assert speaker.heard() == recording("find", volume) * heard


def test_no_audio_device_is_silent_and_the_next_sound_is_tried(tmp_path, monkeypatch, capfd):
    only_program(tmp_path, monkeypatch, "aplay", "echo no device >&2; echo >>tries; exit 1")
    tries, sounds = tmp_path / "tries", Sounds(muted=False, clock=lambda: 0)

    sounds.play("read")
    assert eventually(tries.exists)
    sounds.play("read")

    assert eventually(lambda: tries.read_text() == "\n\n")
    assert capfd.readouterr() == ("", "")
