"""A strict stand-in for picamera2, imported by the camera's child process.

The folder in $FAKE_CAMERA holds `model`, perhaps a `fault`, and receives what the camera was told.
"""

import json
import os
import signal
import threading
from pathlib import Path

import numpy as np
from libcamera import ColorSpace

EXPOSURE = ["AeExposureMode", "AeFlickerMode", "AeFlickerPeriod"]
FOCUS = ["AfMode", "AfRange", "LensPosition"]
# Controls, then modes as (size, bit depth, crop limits).
MODELS = {
    "imx219": (
        EXPOSURE,
        [
            ((640, 480), 10, (1000, 752, 1280, 960)),
            ((1640, 1232), 8, (0, 0, 3280, 2464)),
            ((1640, 1232), 10, (0, 0, 3280, 2464)),
            ((1920, 1080), 10, (680, 692, 1920, 1080)),
            ((3280, 2464), 10, (0, 0, 3280, 2464)),
        ],
    ),
    "imx708": (
        EXPOSURE + FOCUS,
        [
            ((1536, 864), 10, (768, 432, 3072, 1728)),
            ((2304, 1296), 10, (0, 0, 4608, 2592)),
            ((4608, 2592), 10, (0, 0, 4608, 2592)),
        ],
    ),
    "imx477": (
        [],
        [
            ((1332, 990), 10, (696, 528, 2664, 1980)),
            ((2028, 1080), 12, (0, 440, 4056, 2160)),
            ((2028, 1520), 12, (0, 0, 4056, 3040)),
            ((4056, 3040), 12, (0, 0, 4056, 3040)),
        ],
    ),
}
FOLDER = Path(os.environ["FAKE_CAMERA"])


def fault() -> str:
    file = FOLDER / "fault"
    return file.read_text() if file.exists() else ""


def note(name: str, value: object) -> None:
    (FOLDER / f"{name}.json").write_text(json.dumps(value))


def fail_to_open(reason: str) -> None:
    raise RuntimeError("Camera __init__ sequence did not complete.") from RuntimeError(reason)


note("pid", os.getpid())
if fault() == "wrong numpy":
    raise ValueError("numpy.dtype size changed")


class Picamera2:
    @staticmethod
    def global_camera_info():
        webcam = {"Model": "C270", "Id": "/base/scb/pcie@7d500000/usb@0,0-1.3", "Num": 0}
        module = {"Model": (FOLDER / "model").read_text(), "Id": "/base/soc/i2c0mux", "Num": 1}
        return [webcam] if fault() == "absent" else [webcam, module]

    def __init__(self, camera_num=0):
        if fault() == "busy":
            fail_to_open("Failed to acquire camera: Device or resource busy")
        if fault() == "disconnected":
            fail_to_open("Failed to acquire camera: No such device")
        if fault() == "frozen":
            threading.Event().wait()
        self._controls, self._modes = MODELS[self.global_camera_info()[camera_num]["Model"]]
        self._config = None
        self._started = self._waiting = False

    @property
    def sensor_modes(self):
        self._config = None  # the real one configures each mode in turn
        return [
            {"size": size, "bit_depth": depth, "crop_limits": crop}
            for size, depth, crop in self._modes
        ]

    @property
    def camera_controls(self):
        return dict.fromkeys(self._controls, (0, 1, 0))

    def create_video_configuration(self, *, main, buffer_count, sensor, colour_space=None):
        assert set(main) <= {"format", "size", "stride", "preserve_ar"}
        assert set(sensor) <= {"output_size", "bit_depth"}
        levels = colour_space or ColorSpace.Rec709()
        return {"main": main, "sensor": sensor, "buffer_count": buffer_count, "levels": levels}

    def configure(self, camera_config=None):
        note("config", camera_config)
        assert camera_config["main"]["format"] == "YUV420"
        self._levels = camera_config["levels"]
        # libcamera may adjust the size it was asked for.
        width, height = camera_config["main"]["size"]
        size = (width - 2, height - 2)
        self._config = {"main": {"size": size, "stride": (width // 64 + 1) * 64}}

    def camera_configuration(self):
        return self._config

    def set_controls(self, controls):
        for name in controls:
            if name not in self._controls:
                raise RuntimeError(f"Control {name} is not advertised by libcamera")
        note("controls", controls)
        self._mode = controls.get("AfMode")

    def start(self):
        assert self._config
        self._started = True

    def capture_arrays(self, names=("main",), wait=None):
        (name,) = names
        assert self._started
        if fault() == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if fault() == "frozen" or (fault() == "loose cable" and not isinstance(wait, float)):
            threading.Event().wait()
        if fault() == "loose cable":
            self._waiting = True
            raise TimeoutError
        width, height = self._config[name]["size"]
        planes = np.full((height * 3 // 2, self._config[name]["stride"]), 255, np.uint8)
        # Ramps from black to white.
        planes[:height, :width] = np.interp(np.arange(width) % 256, (0, 255), self._levels).round()
        # Cb and then Cr, in rows of half the stride: reddish above, and bluish below on the left.
        blue, red = planes[height:].reshape(2, height // 2, -1)[..., : width // 2]
        blue[:] = red[:] = 128
        red[: height // 4] = blue[height // 4 :, : width // 4] = 168
        lens = {None: {}, 0: {"AfState": 0, "LensPosition": 4.0}}.get(
            self._mode, {"AfState": 1 if fault() == "hunting" else 2, "LensPosition": 5.0}
        )
        return [planes], lens

    def cancel_all_and_flush(self):
        self._waiting = False

    def close(self):
        if self._waiting:
            threading.Event().wait()
        note("closed", True)
