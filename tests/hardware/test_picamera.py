import ast
import json
import os
import sys
from contextlib import closing
from importlib.machinery import PathFinder
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from companion.hardware import camera as cameras
from companion.hardware import picamera
from companion.hardware.camera import CameraError, open_camera
from companion.hardware.picamera import PiCamera
from companion.language import speak
from companion.store.settings import default_settings

FAKES = Path(__file__).parent / "fakes"
# The installed picamera2, or else the copy that deploy/test fetches.
REAL = PathFinder.find_spec("picamera2", [*sys.path, f"{sys.prefix}/reference"])
SETTINGS = default_settings().camera
EXPOSURE = {"AeExposureMode": 1, "AeFlickerMode": 1, "AeFlickerPeriod": 10000}  # short, at 50 Hz


class Module:
    """The test's side of fakes/picamera2.py."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def set(self, **facts: str) -> None:
        for name, value in facts.items():
            (self.folder / name).write_text(value)

    def noted(self, name: str):
        return json.loads((self.folder / f"{name}.json").read_text())

    def process_is_gone(self) -> bool:
        try:
            os.kill(self.noted("pid"), 0)
        except ProcessLookupError:
            return True
        return False


@pytest.fixture
def module(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(FAKES)  # the child is given this path
    monkeypatch.setenv("FAKE_CAMERA", str(tmp_path))
    monkeypatch.setattr(picamera, "DEVICES", tmp_path)
    monkeypatch.setattr(picamera, "_known_failures", {})
    monkeypatch.setenv("TZ", "Europe/Paris")
    module = Module(tmp_path)
    module.set(model="imx708")
    return module


@pytest.mark.parametrize(
    ("model", "mode", "depth", "size", "controls"),
    [
        ("imx219", [1640, 1232], 10, [1640, 1232], EXPOSURE),
        ("imx708", [2304, 1296], 10, [1920, 1080], {"AfMode": 2, "AfRange": 2, **EXPOSURE}),
        ("imx477", [2028, 1520], 12, [1644, 1232], {}),
    ],
)
def test_each_module_gets_its_full_view_and_only_its_own_controls(
    module, model, mode, depth, size, controls
):
    module.set(model=model)

    with closing(PiCamera(SETTINGS)) as camera:
        assert str(camera.name) == f"Pi camera ({model})"

    assert module.noted("config")["sensor"] == {"output_size": mode, "bit_depth": depth}
    assert module.noted("config")["main"]["size"] == size
    assert module.noted("controls") == controls


def test_a_fixed_focus_and_sixty_hertz_reach_the_camera(module):
    PiCamera(replace(SETTINGS, focus=25, mains=60)).close()

    assert module.noted("controls") == {
        "AfMode": 0,
        "LensPosition": 4,
        "AeExposureMode": 1,
        "AeFlickerMode": 1,
        "AeFlickerPeriod": 8333,
    }


def test_the_mains_frequency_comes_from_the_time_zone_unless_it_is_set(module, monkeypatch):
    monkeypatch.setenv("TZ", "America/Chicago")
    settings = [SETTINGS]

    with closing(PiCamera(SETTINGS, lambda: settings[-1])) as camera:
        assert module.noted("controls")["AeFlickerPeriod"] == 8333
        settings.append(replace(SETTINGS, mains=50))
        camera.read()
        assert module.noted("controls")["AeFlickerPeriod"] == 10000
        settings.append(replace(SETTINGS, mains=0))
        camera.read()
        assert module.noted("controls")["AeFlickerMode"] == 0


def test_a_frame_says_where_the_autofocus_has_settled_and_the_lens_can_be_held_there(module):
    settings = [SETTINGS]

    with closing(PiCamera(SETTINGS, lambda: settings[-1])) as camera:
        assert camera.read().mirrored().autofocus == 20
        module.set(fault="hunting")
        assert camera.read().autofocus is None
        settings.append(replace(SETTINGS, focus=20))
        assert camera.read().autofocus is None

    assert module.noted("controls") == {"AfMode": 0, "LensPosition": 5, **EXPOSURE}


def test_a_frame_is_full_range_luminance_without_padding_at_the_size_really_given(module):
    with closing(PiCamera(SETTINGS)) as camera:
        first, second = camera.read(), camera.read()

    assert first.image.shape == (1078, 1918)
    assert (first.image == np.arange(1918) % 256).all()
    assert first.time < second.time
    assert module.process_is_gone()


def test_a_frame_has_the_colours_of_its_planes_and_none_of_their_padding(module):
    with closing(PiCamera(SETTINGS)) as camera:
        colour = camera.read().colour()

    assert colour.shape == (1078, 1918, 3)
    assert colour[0, 128].tolist() == pytest.approx([128, 99, 184], abs=1)
    assert colour[-1, 128].tolist() == pytest.approx([199, 114, 128], abs=1)
    assert colour[-1, -1].tolist() == [1917 % 256] * 3


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("absent", "No camera found"),
        ("busy", "in use by another program"),
        ("disconnected", "The camera failed: Failed to acquire camera: No such device"),
        ("wrong numpy", "picamera2 does not load: numpy.dtype size changed"),
    ],
)
def test_a_camera_that_will_not_open_says_why_and_prints_nothing(module, capfd, fault, words):
    module.set(fault=fault)

    with pytest.raises(CameraError, match=words):
        PiCamera(SETTINGS)

    assert module.process_is_gone()
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("fault", ["absent", "wrong numpy"])
def test_picamera2_is_not_imported_again_until_a_camera_device_appears(module, fault):
    module.set(fault=fault, media0="")
    tries = []
    for language in ("fr", "en"):
        speak(language)
        with pytest.raises(CameraError) as refusal:
            PiCamera(SETTINGS)
        tries.append((module.noted("pid"), refusal.type, str(refusal.value)))

    french, english = tries
    assert french[:2] == english[:2]
    assert french[2] != english[2]

    module.set(fault="", **{"v4l-subdev0": ""})
    with closing(PiCamera(SETTINGS)) as camera:
        assert str(camera.name) == "Pi camera (imx708)"


def test_a_busy_camera_is_taken_once_it_is_free(module):
    module.set(fault="busy")
    with pytest.raises(CameraError, match="in use"):
        PiCamera(SETTINGS)

    module.set(fault="")
    with closing(PiCamera(SETTINGS)) as camera:
        assert str(camera.name) == "Pi camera (imx708)"


def test_a_camera_that_hangs_while_opening_is_given_up(module):
    module.set(fault="frozen")

    with pytest.raises(CameraError, match="not answering"):
        PiCamera(SETTINGS, start_timeout=0.2)


def test_a_loose_cable_is_reported_and_the_camera_still_closes(module):
    camera = PiCamera(SETTINGS)
    module.set(fault="loose cable")

    with pytest.raises(CameraError, match="check its cable"):
        camera.read()

    assert module.noted("closed")


@pytest.mark.parametrize(("fault", "words"), [("frozen", "not answering"), ("crash", "stopped")])
def test_a_child_that_hangs_or_dies_leaves_no_process(module, fault, words):
    with closing(PiCamera(SETTINGS, timeout=0.2 if fault == "frozen" else 30)) as camera:
        module.set(fault=fault)
        with pytest.raises(CameraError, match=words):
            camera.read()

    assert module.process_is_gone()


def test_auto_on_a_pi_takes_the_module_and_otherwise_a_webcam(module, monkeypatch):
    monkeypatch.setattr(cameras, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(cameras, "Webcam", lambda number, settings: f"webcam {number}")

    with closing(open_camera("auto", SETTINGS)) as camera:
        assert str(camera.name) == "Pi camera (imx708)"
    module.set(fault="absent")
    assert open_camera("auto", SETTINGS) == "webcam 0"


def methods(file: Path) -> dict[str, tuple[list[str], set[str], list[str]]]:
    """Each Picamera2 method's positional parameters, keyword-only ones and decorators."""
    classes = (node for node in ast.parse(file.read_text()).body if isinstance(node, ast.ClassDef))
    return {
        node.name: (
            [parameter.arg for parameter in node.args.args],
            {parameter.arg for parameter in node.args.kwonlyargs},
            [ast.unparse(decorator) for decorator in node.decorator_list],
        )
        for node in next(node for node in classes if node.name == "Picamera2").body
        if isinstance(node, ast.FunctionDef)
    }


@pytest.mark.skipif(not REAL, reason="deploy/test has not fetched picamera2")
def test_the_fake_accepts_nothing_that_picamera2_does_not():
    # Read, not imported: importing it takes libcamera.
    real = methods(Path(REAL.origin).with_name("picamera2.py"))

    for name, (positional, keywords, decorators) in methods(FAKES / "picamera2.py").items():
        real_positional, _, real_decorators = real[name]
        assert positional == real_positional[: len(positional)], name
        assert keywords <= set(real_positional), name
        assert decorators == real_decorators, name
