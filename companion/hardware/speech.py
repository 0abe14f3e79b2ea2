"""Reading aloud. One thread has the next sentence made while another plays the last."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue

from companion.hardware.piper_process import Piper, VoiceError, has_piper
from companion.hardware.sound import Interruption, SoundError, Sounds
from companion.hardware.synthesis import Samples
from companion.store.voices import find_voice

log = logging.getLogger(__name__)

TRIES = 3  # failures in a row, after which a voice stays off until it is turned on again
_REMEMBERED = 24  # sentences, since a game says the same few over and over


class Speech:
    """The game's voice. No method waits for Piper or the speaker, or fails because of them."""

    def __init__(self, sounds: Sounds, data: Path | None) -> None:
        self._sounds, self.data = sounds, data
        self.language = ""  # none while it is off
        self._interruption = Interruption()
        self._to_make: SimpleQueue[tuple[Interruption, Sequence[str]] | None] = SimpleQueue()
        self._to_play: SimpleQueue[tuple[Interruption, Samples] | None] = SimpleQueue()
        self._maker = threading.Thread(target=self._make_all, name="voice", daemon=True)
        self._model: Path | None = None
        self._piper: Piper | None = None
        self._make: Callable[[str], Samples] | None = None
        self._failures = 0

    @property
    def failing(self) -> bool:
        return self._failures > 0

    def use(self, language: str) -> None:
        """Load this language's voice ahead of the first sentence. "" frees the voice's memory."""
        if language != self.language:
            self.language, self._failures = language, 0
            self.hush()
            if self._maker.ident is None:
                self._maker.start()
            self._to_make.put((self._interruption, ()))

    def say(self, sentences: Sequence[str]) -> None:
        """Say these sentences, interrupting whatever is being said."""
        self.hush()
        if sentences and self.language and self._sounds.volume:
            self._to_make.put((self._interruption, sentences))

    def hush(self) -> None:
        interruption, self._interruption = self._interruption, Interruption()
        interruption.trigger()

    def close(self) -> None:
        self.use("")
        self._to_make.put(None)
        if piper := self._piper:
            piper.kill()
        if self._maker.is_alive():
            self._maker.join(1.0)

    def _make_all(self) -> None:
        threading.Thread(target=self._play_all, name="speech", daemon=True).start()
        for interruption, sentences in iter(self._to_make.get, None):
            try:
                self._load_current_voice()
                for sentence in sentences:
                    if self._make and not interruption.happened:
                        self._to_play.put((interruption, self._make(sentence)))
                        self._failures = 0
            except VoiceError as error:
                self._end_piper()
                if self.language:  # or else it was closed
                    self._failures += 1
                    log.warning("The voice %s failed: %s", self._model, error)
        self._end_piper()
        self._to_play.put(None)

    def _load_current_voice(self) -> None:
        """Start or stop Piper to match the voice on disk, which can change at any time."""
        model = find_voice(self.data, self.language) if self.language and has_piper() else None
        if model != self._model:
            self._end_piper()
            self._model, self._failures = model, 0
        if model and not self._piper and self._failures < TRIES:
            self._piper = Piper(model)
            self._make = lru_cache(_REMEMBERED)(self._piper.make)

    def _end_piper(self) -> None:
        piper, self._piper, self._make = self._piper, None, None
        if piper:
            piper.close()

    def _play_all(self) -> None:
        while item := self._to_play.get():
            interruption, samples = item
            with suppress(SoundError):
                self._sounds.play_speech(samples, interruption)
