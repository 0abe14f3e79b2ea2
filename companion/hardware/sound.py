"""Playing the sounds, so that the player can keep their eyes on the cards."""

import io
import re
import shutil
import subprocess
import threading
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from subprocess import DEVNULL, PIPE

import numpy as np

from companion.hardware.speakers import AUTO, DEFAULT, choose_device
from companion.hardware.synthesis import RATE, Samples, mixed
from companion.hardware.tunes import NEVER_MISSED, TUNES, Sound, rank
from companion.language import _

FULL_VOLUME = 100
STALE = 0.4  # seconds after which a sound would seem to answer some other input
PATIENCE = 4  # seconds past its end. A stuck audio driver holds up only the player's process.


class SoundError(Exception):
    """Nothing was played. The message is the player program's own reason."""


@cache
def samples_of(sound: Sound | None) -> Samples:
    return mixed(TUNES[sound]) if sound else np.zeros(RATE // 10)


class Interruption:
    """Lets any thread stop the speech that is played with it, at once."""

    def __init__(self) -> None:
        self.happened = False
        self._player: subprocess.Popen[bytes] | None = None

    def trigger(self) -> None:
        self.happened = True
        if player := self._player:
            player.kill()

    def watch(self, player: subprocess.Popen[bytes]) -> None:
        self._player = player
        if self.happened:
            player.kill()


def as_wav(samples: Samples, volume: int) -> bytes:
    gain = (volume / FULL_VOLUME) ** 2  # so that the steps seem about even
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(np.rint(samples * gain * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def find_player(device: str) -> list[str] | None:
    """The command that plays a WAV file from its standard input on this ALSA device."""
    if aplay := shutil.which("aplay"):
        return [aplay, "-v", "-D", device]
    if device == DEFAULT and (paplay := shutil.which("paplay")):
        return [paplay]
    return None


def play_on(device: str, sound: Sound | None, volume: int) -> str:
    return play_samples(device, samples_of(sound), volume)


def play_samples(
    device: str, samples: Samples, volume: int, interruption: Interruption | None = None
) -> str:
    """Play to the end, or raise `SoundError`. Returns the card's name, if the player tells it."""
    if not (command := find_player(device)):
        raise SoundError(_("There is no program to play sounds with."))
    wav = as_wav(samples, volume)
    try:
        with subprocess.Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=PIPE) as player:
            if interruption:
                interruption.watch(player)
            try:
                errors = player.communicate(wav, len(samples) / RATE + PATIENCE)[1]
            finally:
                player.kill()
    except subprocess.TimeoutExpired:
        raise SoundError(_("no answer")) from None
    except (OSError, ValueError) as error:  # ValueError: a name that no command line can hold
        raise SoundError(str(error)) from None
    said = errors.decode(errors="replace").strip()
    if player.returncode:
        # As in "aplay: main:850: audio open error: No such device".
        raise SoundError(said.rpartition("\n")[2].rpartition(": ")[2] or _("no answer"))
    card = re.search(r"Hardware PCM card \d+ '(.*)' device", said)
    return card[1] if card else ""


class Sounds:
    """Plays one sound at a time. One more may wait its turn, and is dropped if it gets stale."""

    def __init__(self, muted: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.muted = muted
        self.device, self.volume = AUTO, FULL_VOLUME  # as the settings of those names
        self._clock = clock
        self._gathered: list[Sound] | None = None
        self._lock = threading.Condition()
        self._speaker = threading.Lock()  # some devices play for only one program at a time
        self._next: Sound | None = None
        self._since = 0.0
        self._playing = False

    @contextmanager
    def one_input(self) -> Iterator[None]:
        """Collect the sounds played in the `with` block, then play only the most important."""
        outer, gathered = self._gathered, list[Sound]()
        self._gathered = gathered
        try:
            yield
        finally:
            self._gathered = outer
        if gathered:
            self.play(max(gathered, key=rank))

    def play(self, sound: Sound) -> None:
        """Returns at once. Without a player or an audio device nothing happens."""
        if self._gathered is not None:
            self._gathered.append(sound)
        elif self.volume and not self.muted:
            self._queue(sound)

    def play_speech(self, samples: Samples, interruption: Interruption) -> None:
        """Wait for any sound to end, then play speech to its end. Muting doesn't affect speech."""
        with self._lock:
            self._lock.wait_for(lambda: not self._playing)
        with self._speaker:
            if not interruption.happened:
                play_samples(choose_device(self.device), samples, self.volume, interruption)

    def _queue(self, sound: Sound) -> None:
        with self._lock:
            if self._next not in NEVER_MISSED or rank(sound) > rank(self._next):
                self._next, self._since = sound, self._clock()
            if not self._playing:
                self._playing = True
                threading.Thread(target=self._run, args=[self._next], daemon=True).start()
                self._next = None

    def _run(self, sound: Sound | None) -> None:
        while sound:
            with suppress(SoundError), self._speaker:
                # Chosen for each sound, since speakers come and go.
                play_on(choose_device(self.device), sound, self.volume)
            sound = self._take()

    def _take(self) -> Sound | None:
        with self._lock:
            due = self._next in NEVER_MISSED or self._clock() - self._since < STALE
            sound, self._next = self._next if due and not self.muted else None, None
            self._playing = sound is not None
            self._lock.notify_all()
            return sound
