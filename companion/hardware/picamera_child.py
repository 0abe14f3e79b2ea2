"""The process that owns picamera2. It answers `PiCamera`."""

import errno
import os
import signal
import time
from collections.abc import Collection, Generator
from contextlib import closing
from enum import Enum, auto
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.store.settings import CameraSettings

CAPTURE_TIMEOUT = 2.0
# The kernel ends a child that is stuck for this many seconds, even if its parent has gone.
STUCK = 30

# libcamera's enumerations.
AF_MANUAL, AF_CONTINUOUS, AF_FULL_RANGE, AF_FOCUSED = 0, 2, 2, 2
FLICKER_OFF, FLICKER_MANUAL, EXPOSURE_SHORT = 0, 1, 1


class Fault(Enum):
    NO_LIBRARY = auto()
    BAD_LIBRARY = auto()
    ABSENT = auto()
    BUSY = auto()
    SILENT = auto()
    STOPPED = auto()
    OTHER = auto()


class Failure(Exception):
    """A fault that the child reports. The parent words it, since it knows the language."""

    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(fault, detail)
        self.fault, self.detail = fault, detail


class Planes(NamedTuple):
    """A frame as it crosses the pipe. `Frame` would bring OpenCV into this process."""

    gray: NDArray[np.uint8]
    red: NDArray[np.uint8]  # Cr and Cb, at half the width and height
    blue: NDArray[np.uint8]
    time: float
    autofocus: float | None


def planes_of(
    yuv420: NDArray[np.uint8], width: int, height: int, metadata: dict[str, Any]
) -> Planes:
    """Rows are padded to the stride. Below the luminance lie Cb and then Cr, at half the stride."""
    blue, red = yuv420[height:].reshape(2, height // 2, -1)[..., : width // 2]
    gray, red, blue = map(np.ascontiguousarray, (yuv420[:height, :width], red, blue))
    # The lens's position is in dioptres, and 0 is infinity.
    dioptres = metadata.get("LensPosition") if metadata.get("AfState") == AF_FOCUSED else None
    return Planes(gray, red, blue, time.monotonic(), 100 / dioptres if dioptres else None)


def full_view_mode(modes: list[dict[str, Any]], width: int) -> dict[str, Any]:
    """The smallest uncropped sensor mode that is about wide enough: binned modes are faster."""

    def view(mode: dict[str, Any]) -> int:
        _, _, across, down = mode["crop_limits"]
        return int(across * down)

    widest = max(map(view, modes))
    # Binning trims a few rows on some sensors.
    full = [mode for mode in modes if view(mode) >= 0.97 * widest]
    enough = min(0.8 * width, max(mode["size"][0] for mode in full))
    return min(
        (mode for mode in full if mode["size"][0] >= enough),
        key=lambda mode: (mode["size"][0], -mode["bit_depth"]),
    )


def output_size(sensor: tuple[int, int], settings: CameraSettings) -> tuple[int, int]:
    """The frame size, in the sensor's own proportions, since any others would crop the view."""
    scale = min(1.0, settings.width / sensor[0], settings.height / sensor[1])
    return round(sensor[0] * scale / 2) * 2, round(sensor[1] * scale / 2) * 2


def controls(available: Collection[str], settings: CameraSettings) -> dict[str, float]:
    """The controls for focus, exposure and flicker. Setting one that a camera lacks would raise."""
    wanted: dict[str, float] = (
        {"AfMode": AF_MANUAL, "LensPosition": 100 / settings.focus}
        if settings.focus
        else {"AfMode": AF_CONTINUOUS, "AfRange": AF_FULL_RANGE}
    )
    # More gain and less time, since a marker survives noise better than it does smearing.
    wanted["AeExposureMode"] = EXPOSURE_SHORT
    wanted["AeFlickerMode"] = FLICKER_OFF
    if settings.mains in (50, 60):
        # Lamps flicker at twice the mains frequency; the period is in microseconds.
        period = 500_000 // int(settings.mains)
        wanted |= {"AeFlickerMode": FLICKER_MANUAL, "AeFlickerPeriod": period}
    return {name: value for name, value in wanted.items() if name in available}


def _open() -> tuple[Any, str]:
    try:
        from picamera2 import Picamera2
    except ModuleNotFoundError as error:
        raise Failure(Fault.NO_LIBRARY) from error
    except Exception as error:  # a numpy that it was not built for raises ValueError
        raise Failure(Fault.BAD_LIBRARY, str(error)) from error

    for number, info in enumerate(Picamera2.global_camera_info()):
        # libcamera lists webcams too, but they have no sensor modes and are OpenCV's job.
        if "/usb" not in info["Id"]:
            return Picamera2(number), str(info["Model"])
    raise Failure(Fault.ABSENT)


def _replies(settings: CameraSettings) -> Generator[str | Planes, CameraSettings, None]:
    """Yield the sensor's model once it runs, then a frame for each set of settings sent in."""
    camera, model = _open()
    from libcamera import ColorSpace  # picamera2 has loaded it, or said why not

    with closing(camera):
        # Reading the modes reconfigures the camera, so it comes first.
        mode = full_view_mode(camera.sensor_modes, settings.width)
        camera.configure(
            camera.create_video_configuration(
                main={"format": "YUV420", "size": output_size(mode["size"], settings)},
                sensor={"output_size": mode["size"], "bit_depth": mode["bit_depth"]},
                # Video is 16 to 235 by default. This is 0 to 255, as the thresholds assume.
                colour_space=ColorSpace.Sycc(),
                buffer_count=4,
            )
        )
        width, height = camera.camera_configuration()["main"]["size"]
        camera.set_controls(controls(camera.camera_controls, settings))
        camera.start()
        latest = yield model
        while True:
            if latest != settings:
                settings = latest
                camera.set_controls(controls(camera.camera_controls, settings))
            try:
                (yuv420,), metadata = camera.capture_arrays(["main"], wait=CAPTURE_TIMEOUT)
            except TimeoutError as error:
                camera.cancel_all_and_flush()  # or closing would wait for the lost frame
                raise Failure(Fault.SILENT) from error
            latest = yield planes_of(yuv420, width, height, metadata)


def _diagnose(error: BaseException) -> Failure:
    # picamera2 wraps every failure to open in the same RuntimeError, and libcamera gives no errno.
    while cause := error.__cause__ or error.__context__:
        error = cause
    busy = os.strerror(errno.EBUSY) in str(error)
    return Failure(Fault.BUSY if busy else Fault.OTHER, str(error))


def serve(parent: Connection) -> None:
    os.environ.setdefault("LIBCAMERA_LOG_LEVELS", "*:ERROR")
    replies = _replies(parent.recv())
    latest: CameraSettings | None = None
    try:
        while True:
            signal.alarm(STUCK)
            reply: str | Planes | Failure
            try:
                reply = replies.send(latest) if latest else next(replies)
            except Failure as error:
                reply = error
            except Exception as error:
                reply = _diagnose(error)
            parent.send(reply)  # under the alarm, as the parent times only a reply's beginning
            signal.alarm(0)
            latest = parent.recv()
    finally:
        signal.alarm(STUCK)
        replies.close()  # and with it the camera
