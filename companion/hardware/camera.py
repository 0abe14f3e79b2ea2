"""Choosing a camera from `--camera` or the settings."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.hardware.board import is_raspberry_pi
from companion.hardware.frames import Camera, CameraError, CameraFinished, CameraMissing, Frame
from companion.hardware.picamera import PiCamera
from companion.hardware.recordings import open_recording
from companion.hardware.webcam import Webcam
from companion.language import later
from companion.store.settings import CameraSettings

__all__ = [
    "Camera",
    "CameraError",
    "CameraFinished",
    "Frame",
    "check_source",
    "open_camera",
    "parse_source",
]


def open_camera(
    source: str, settings: CameraSettings, latest: Callable[[], CameraSettings] | None = None
) -> Camera:
    """Open "auto", "none", a webcam's number or a path, or raise `CameraError`.

    This can take seconds, so leave the call to a `Scanner`. A Camera Module takes its focus and
    mains frequency from `latest` before every frame.
    """
    match parse_source(source):
        case Path() as path:
            return open_recording(path)
        case int(number):
            return Webcam(number, settings)
        case "none":
            raise CameraFinished(later("The camera is off"))
        case _:
            return _pi_camera(settings, latest) if is_raspberry_pi() else Webcam(0, settings)


def check_source(source: str) -> None:
    """Raise `CameraError` for a path with nothing to play. A device may be plugged in later."""
    if isinstance(path := parse_source(source), Path):
        open_recording(path).close()


def parse_source(source: str) -> str | int | Path:
    word = source.strip().lower()
    if not word:
        raise CameraError(later("Name a camera: auto, none, a webcam's number or a path"))
    if word in ("auto", "none"):
        return word
    number = word.removeprefix("/dev/video")
    if number.isdecimal() and len(number) <= 2:  # OpenCV reads hundreds as a driver's number
        return int(number)
    return Path(source).expanduser().absolute()


def _pi_camera(settings: CameraSettings, latest: Callable[[], CameraSettings] | None) -> Camera:
    try:
        return PiCamera(settings, latest)
    except CameraMissing:
        with suppress(CameraError):
            return Webcam(0, settings)
        raise
