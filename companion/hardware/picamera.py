"""A Raspberry Pi Camera Module, kept in a child process.

With a loose cable libcamera can block for good, and a camera that failed may not open again in the
same process. A child can always be killed and started afresh.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.child_process import start_child
from companion.hardware import chroma
from companion.hardware.frames import CameraError, CameraMissing, Frame
from companion.hardware.mains import local_mains_hertz
from companion.hardware.picamera_child import Failure, Fault, Planes, serve
from companion.language import later
from companion.store.settings import CameraSettings

DEVICES = Path("/dev")


def _camera_error(failure: Failure) -> CameraError:
    words = {
        Fault.NO_LIBRARY: later("No camera: python3-picamera2 is not installed"),
        Fault.BAD_LIBRARY: later("picamera2 does not load: {reason}", reason=failure.detail),
        Fault.ABSENT: later("No camera found"),
        Fault.BUSY: later("The camera is in use by another program"),
        Fault.SILENT: later("The camera is not answering: check its cable"),
        Fault.STOPPED: later("The camera stopped"),
        Fault.OTHER: later("The camera failed: {reason}", reason=failure.detail),
    }[failure.fault]
    kind = CameraMissing if failure.fault in (Fault.NO_LIBRARY, Fault.ABSENT) else CameraError
    return kind(words)


# Starting a child and importing picamera2 keeps a core busy for seconds, so these failures are
# remembered until the kernel's camera devices change.
_LASTING = (Fault.NO_LIBRARY, Fault.BAD_LIBRARY, Fault.ABSENT)
_known_failures: dict[frozenset[tuple[Path, int]], Failure] = {}


def _camera_devices() -> frozenset[tuple[Path, int]]:
    """The devices, each with its time of change: at boot, one may get its permissions late."""
    found = set()
    for device in (*DEVICES.glob("media[0-9]*"), *DEVICES.glob("v4l-subdev*")):
        with suppress(OSError):
            found.add((device, device.stat().st_ctime_ns))
    return frozenset(found)


class PiCamera:
    """Asks the child for one frame at a time, so that none is ever stale."""

    def __init__(
        self,
        settings: CameraSettings,
        latest: Callable[[], CameraSettings] | None = None,
        *,
        start_timeout: float = 20.0,
        timeout: float = 3.0,
    ) -> None:
        self._settings, self._local_hertz = latest or (lambda: settings), local_mains_hertz()
        self._devices, self._timeout = _camera_devices(), timeout
        if failure := _known_failures.get(self._devices):
            raise _camera_error(failure)
        self._child, self._pipe = start_child(serve)
        self.name = later("Pi camera ({model})", model=self._ask(start_timeout))

    def read(self) -> Frame:
        planes = self._ask(self._timeout)
        assert isinstance(planes, Planes)
        colours = chroma.of_planes(planes.red, planes.blue)
        return Frame(planes.gray, planes.time, colours, planes.autofocus)

    def close(self) -> None:
        self._pipe.close()  # which tells a healthy child to close the camera and leave
        self._child.join(0.5)
        self._child.kill()
        self._child.join(0.5)

    def _ask(self, timeout: float) -> object:
        """Send the settings. The first reply is the sensor's model, and the others are frames."""
        if (settings := self._settings()).mains == "auto":
            settings = replace(settings, mains=self._local_hertz)
        try:
            self._pipe.send(settings)
            reply = self._pipe.recv() if self._pipe.poll(timeout) else Failure(Fault.SILENT)
        except (OSError, EOFError):
            reply = Failure(Fault.STOPPED)
        if isinstance(reply, Failure):
            self.close()
            if reply.fault in _LASTING:
                _known_failures[self._devices] = reply
            raise _camera_error(reply)
        return reply
