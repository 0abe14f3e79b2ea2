"""Three short signals, so that the player can keep their eyes on the cards."""

import io
import re
import shutil
import subprocess
import threading
import wave
from contextlib import suppress
from functools import cache
from typing import Literal

import numpy as np

from companion.hardware.speakers import AUTO, DEFAULT, choose_device
from companion.language import _

Sound = Literal["read", "refusal", "danger"]

RATE = 48_000  # the one rate that HDMI always takes
# Notes as (hertz, seconds). They differ in shape as well as pitch: rising, falling, wavering.
TUNES: dict[Sound, list[tuple[float, float]]] = {
    "read": [(880, 0.05), (1319, 0.09)],
    "refusal": [(311, 0.1), (233, 0.18)],
    "danger": [(622, 0.12), (440, 0.12), (622, 0.12), (440, 0.22)],
}
PATIENCE = 3  # seconds. A stuck audio driver holds up only the player's process.


class SoundError(Exception):
    """Nothing was played. The message is the player program's own reason."""


@cache
def recording(sound: Sound | None) -> bytes:
    """The sound, or a moment of silence, as a WAV file."""
    notes = []
    for pitch, length in TUNES[sound] if sound else [(0, 0.1)]:
        time = np.arange(round(length * RATE)) / RATE
        # The overtone carries the low notes on a small speaker; the fades prevent clicks.
        tone = np.sin(2 * np.pi * pitch * time) + 0.3 * np.sin(6 * np.pi * pitch * time)
        notes.append(tone * np.interp(time, [0, 0.005, 0.6 * length, length], [0, 1, 0.6, 0]))
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes((np.concatenate(notes) * 9000).astype(np.int16).tobytes())
    return file.getvalue()


def find_player(device: str) -> list[str] | None:
    """The command that plays a WAV file from its standard input on this ALSA device."""
    if aplay := shutil.which("aplay"):
        return [aplay, "-v", "-D", device]
    if device == DEFAULT and (paplay := shutil.which("paplay")):
        return [paplay]
    return None


def play_on(device: str, sound: Sound | None) -> str:
    """Play to the end, or raise `SoundError`. Returns the card's name, if the player tells it."""
    if not (player := find_player(device)):
        raise SoundError(_("There is no program to play sounds with."))
    try:
        done = subprocess.run(player, input=recording(sound), capture_output=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        raise SoundError(_("no answer")) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no command line can hold
        raise SoundError(str(error)) from None
    said = done.stderr.decode(errors="replace").strip()
    if done.returncode:
        # As in "aplay: main:850: audio open error: No such device".
        raise SoundError(said.rpartition("\n")[2].rpartition(": ")[2] or _("no answer"))
    card = re.search(r"Hardware PCM card \d+ '(.*)' device", said)
    return card[1] if card else ""


class Sounds:
    """Plays one sound at a time. Of those that come meanwhile, the gravest follows it."""

    def __init__(self, muted: bool) -> None:
        self.muted = muted
        self.device = AUTO  # as the setting `sound.device`
        self._lock = threading.Lock()
        self._next: Sound | None = None
        self._playing = False

    def play(self, sound: Sound) -> None:
        """Returns at once. Without a player or an audio device nothing happens."""
        if self.muted:
            return
        with self._lock:
            self._next = max(sound, self._next or sound, key=list(TUNES).index)
            if not self._playing:
                self._playing = True
                threading.Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        while sound := self._take():
            with suppress(SoundError):
                # Chosen for each sound, since speakers come and go.
                play_on(choose_device(self.device), sound)

    def _take(self) -> Sound | None:
        with self._lock:
            sound, self._next = None if self.muted else self._next, None
            self._playing = sound is not None
            return sound
