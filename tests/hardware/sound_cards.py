"""Sound cards as Linux lists them, and an aplay that notes where it is told to play."""

import shutil
from pathlib import Path

from companion.hardware import speakers
from companion.hardware.sound import FULL_VOLUME, as_wav, samples_of
from tests.hardware.programs import only_program

# As the real one, with -v. It fails on a device for which there is a file "broken DEVICE".
APLAY = """
cat >heard; echo "$3" >>played
if [ -e "broken $3" ]; then echo "aplay: main:850: audio open error: No such device" >&2; exit 1; fi
if [ -e card ]; then echo "Slave: Hardware PCM card 0 '$(cat card)' device 0 subdevice 0" >&2; fi
"""


class SoundCards:
    """A computer with no card and no sound server, to begin with."""

    def __init__(self, folder: Path, monkeypatch) -> None:
        self.folder = folder
        (folder / "sound").mkdir(parents=True)
        monkeypatch.setattr(speakers, "CARDS", folder / "sound")
        monkeypatch.setattr(speakers, "ALSA_SETTINGS", folder / "asound.conf")
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
        monkeypatch.delenv("PULSE_SERVER", raising=False)
        monkeypatch.delenv("ROAD_KIOSK", raising=False)
        only_program(folder, monkeypatch, "aplay", APLAY)

    def plug_in(self, number: int, word: str, usb: str = "", plays: bool = True) -> None:
        card, device = self.folder / f"sound/card{number}", self.folder / f"{word}/interface"
        (card / f"pcmC{number}D0{'p' if plays else 'c'}").mkdir(parents=True)
        (card / "id").write_text(f"{word}\n")
        device.mkdir(parents=True, exist_ok=True)
        (card / "device").symlink_to(device)
        (device / "subsystem").symlink_to(self.folder / ("bus/usb" if usb else "bus/platform"))
        if usb:
            (device.parent / "product").write_text(f"{usb}\n")

    def unplug(self, number: int) -> None:
        shutil.rmtree((self.folder / f"sound/card{number}/device").resolve())
        shutil.rmtree(self.folder / f"sound/card{number}")

    def spoil(self, device: str) -> None:
        (self.folder / f"broken {device}").touch()

    @property
    def played(self) -> list[str]:
        file = self.folder / "played"
        return file.read_text().split() if file.exists() else []


def recording(sound, volume=FULL_VOLUME) -> bytes:
    """The WAV file that the player program is given for a sound."""
    return as_wav(samples_of(sound), volume)
