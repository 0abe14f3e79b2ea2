"""A Raspberry Pi Camera Module, kept in a child process.

With a loose cable libcamera can block for good, and a camera that failed may not open again in the
same process. A child can always be killed and started afresh.
"""

import pickle
import socket
import subprocess
import sys
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

from companion.hardware.frames import CameraError, CameraMissing, Frame
from companion.language import _
from companion.store.settings import CameraSettings

DEVICES = Path("/dev")


class Fault(Enum):
    NO_LIBRARY = auto()
    BAD_LIBRARY = auto()
    ABSENT = auto()
    BUSY = auto()
    SILENT = auto()
    STOPPED = auto()
    OTHER = auto()


class Failure(Exception):
    """What the child reports. The parent puts it into words, since it knows the language."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail

    def for_player(self) -> CameraError:
        text = {
            Fault.NO_LIBRARY: _("No camera: python3-picamera2 is not installed"),
            Fault.BAD_LIBRARY: _("picamera2 does not load: {reason}"),
            Fault.ABSENT: _("No camera found"),
            Fault.BUSY: _("The camera is in use by another program"),
            Fault.SILENT: _("The camera is not answering: check its cable"),
            Fault.STOPPED: _("The camera stopped"),
            Fault.OTHER: _("The camera failed: {reason}"),
        }[self.fault]
        kind = CameraMissing if self.fault in (Fault.NO_LIBRARY, Fault.ABSENT) else CameraError
        return kind(text.format(reason=self.detail))


# Starting a child and importing picamera2 keeps a core busy for seconds. These answers stand
# until the kernel's camera devices change, so they are remembered by those.
_LASTING = (Fault.NO_LIBRARY, Fault.BAD_LIBRARY, Fault.ABSENT)
_known_failures: dict[frozenset[tuple[Path, int]], Failure] = {}


def _camera_devices() -> frozenset[tuple[Path, int]]:
    """Each with its last change: at boot a sensor may appear, or be given to its group, late."""
    found = set()
    for device in (*DEVICES.glob("media[0-9]*"), *DEVICES.glob("v4l-subdev*")):
        with suppress(OSError):
            found.add((device, device.stat().st_ctime_ns))
    return frozenset(found)


class PiCamera:
    """Sends the child its settings, then asks for one frame at a time, so none is ever stale."""

    def __init__(
        self, settings: CameraSettings, *, start_timeout: float = 20.0, timeout: float = 3.0
    ) -> None:
        self._devices = _camera_devices()
        if failure := _known_failures.get(self._devices):
            raise failure.for_player()
        self._socket, theirs = socket.socketpair()
        self._replies = self._socket.makefile("rb")
        with theirs:
            self._child = subprocess.Popen(
                # -P keeps the current folder's files from shadowing libraries.
                [sys.executable, "-P", "-m", "companion.hardware.picamera_child"],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is the parent's business
            )
        self._socket.settimeout(start_timeout)
        self.name = _("Pi camera ({model})").format(model=self._ask(settings))
        self._socket.settimeout(timeout)

    def read(self) -> Frame:
        frame = self._ask(None)
        assert isinstance(frame, Frame)
        return frame

    def close(self) -> None:
        # Hanging up tells a healthy child to close the camera and leave.
        self._replies.close()
        self._socket.close()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(0.5)
        self._child.kill()
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(0.5)

    def _ask(self, request: CameraSettings | None) -> object:
        try:
            self._socket.sendall(pickle.dumps(request))
            reply = pickle.load(self._replies)
        except TimeoutError:
            reply = Failure(Fault.SILENT)
        except (OSError, EOFError, pickle.UnpicklingError):
            reply = Failure(Fault.STOPPED)
        if isinstance(reply, Failure):
            self.close()
            if reply.fault in _LASTING:
                _known_failures[self._devices] = reply
            raise reply.for_player()
        return reply
