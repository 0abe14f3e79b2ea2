"""Having sentences made by Piper, in a child process that holds one voice."""

import os
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from companion.child_process import start_child
from companion.hardware.piper_child import serve
from companion.hardware.synthesis import Samples
from companion.language import _

PATIENCE = 60.0  # seconds for a sentence, with the loading of the voice before the first
_NICE = 10  # it gives way to the screen and the camera


class VoiceError(Exception):
    """Piper made nothing, and its process is of no more use."""


def has_piper() -> bool:
    """Whether Piper is installed. It is not imported here, as it is under the GPL."""
    return find_spec("piper") is not None


class Piper:
    """Piper's process. Every method but `kill` may block, so keep them off the screen's thread."""

    def __init__(self, model: Path) -> None:
        try:
            self._process, self._pipe = start_child(partial(serve, model))
        except OSError as error:
            raise VoiceError(str(error)) from None
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, self._process.pid or -1, _NICE)

    def make(self, sentence: str) -> Samples:
        with suppress(OSError):  # if it has ended, its reason is still to be read
            self._pipe.send(sentence)
        try:
            reply: Samples | str = (
                self._pipe.recv() if self._pipe.poll(PATIENCE) else _("no answer")
            )
        except (EOFError, OSError):
            reply = _("it crashes")
        if isinstance(reply, str):
            raise VoiceError(reply)
        return reply

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join(1.0)
        self._pipe.close()
