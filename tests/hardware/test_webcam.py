from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import Queue

import cv2
import numpy as np
import pytest

from companion.hardware import webcam
from companion.hardware.camera import CameraError, open_camera
from companion.hardware.webcam import Webcam
from companion.store.settings import default_settings
from tests.hardware.test_scanner import eventually

SETTINGS = default_settings().camera


class Driver:
    """Stands in for `cv2.VideoCapture`: each grab waits for a brightness, or None for a failure."""

    def __init__(self) -> None:
        self.opens = True
        self.released = False
        self.format = "YUYV"
        self.properties = {}
        self.decoded = []
        self._level = None
        self._frames = Queue()
        self._reads = Queue()

    def deliver(self, *levels: int) -> None:
        """Returns when the webcam has taken them all and asked for another."""
        for level in levels:
            self._frames.put(level)
        while self._reads.get(timeout=30) != levels[-1]:
            pass

    def serve(self, camera: Webcam, level: int):
        """Read a frame, which the driver delivers once it is being waited for."""
        with ThreadPoolExecutor() as pool:
            frame = pool.submit(camera.read)
            assert eventually(lambda: camera._wanted)
            self.deliver(level)
            return frame.result()

    def unplug(self) -> None:
        self._frames.put(None)

    def isOpened(self):
        return self.opens

    def set(self, name, value):
        self.properties[name] = value

    def get(self, name):
        return {cv2.CAP_PROP_FOURCC: float(cv2.VideoWriter.fourcc(*self.format))}[name]

    def grab(self):
        self._reads.put(self._level)
        self._level = self._frames.get()
        return self._level is not None

    def retrieve(self):
        self.decoded.append(self._level)
        return True, np.full((16, 24, 3), self._level, np.uint8)

    def release(self):
        self.released = True


@pytest.fixture
def driver(monkeypatch):
    driver = Driver()
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: driver)
    yield driver
    driver.unplug()


@pytest.mark.parametrize("source", ["63", "/dev/video63"])
def test_an_absent_webcam_is_plain_words_and_no_noise(capfd, source):
    with pytest.raises(CameraError, match=r"^No camera found$"):
        open_camera(source, SETTINGS)

    assert capfd.readouterr() == ("", "")


def test_a_webcam_that_exists_but_will_not_open_may_be_busy(driver, tmp_path, monkeypatch):
    driver.opens = False
    (tmp_path / "video2").touch()
    monkeypatch.setattr(webcam, "DEVICES", tmp_path)

    with pytest.raises(CameraError, match="another program"):
        open_camera("2", SETTINGS)


def test_a_slow_reader_gets_a_fresh_frame_in_grey_and_no_other_is_decoded(driver):
    with closing(Webcam(0, SETTINGS)) as camera:
        driver.deliver(10, 20, 30)

        assert driver.serve(camera, 40).image.tolist() == [[40] * 24] * 16
        assert driver.decoded == [40]
        assert driver.properties[cv2.CAP_PROP_FRAME_WIDTH] == SETTINGS.width
        driver.unplug()


def test_a_webcam_that_compresses_the_limited_range_reaches_black_and_white(driver):
    driver.format = "MJPG"
    with closing(Webcam(0, SETTINGS)) as camera:
        assert [driver.serve(camera, level).image[0, 0] for level in (16, 235)] == [0, 255]
        driver.unplug()


@pytest.mark.parametrize(("given", "asked"), [("MJPG", "MJPG"), ("BGR3", "YUYV")])
def test_a_webcam_without_mjpeg_is_asked_for_yuyv(driver, given, asked):
    driver.format = given
    driver.unplug()
    Webcam(0, SETTINGS).close()

    assert driver.properties[cv2.CAP_PROP_FOURCC] == cv2.VideoWriter.fourcc(*asked)


def test_an_unplugged_webcam_says_so_and_is_released(driver):
    camera = Webcam(0, SETTINGS)
    driver.serve(camera, 10)
    driver.unplug()

    with pytest.raises(CameraError, match="unplugged"):
        camera.read()
    assert driver.released


def test_a_webcam_that_opens_but_cannot_stream_may_be_busy(driver):
    driver.unplug()

    with pytest.raises(CameraError, match="another program"):
        Webcam(0, SETTINGS).read()


def test_a_hung_webcam_times_out_instead_of_giving_an_old_frame(driver):
    with closing(Webcam(0, SETTINGS, timeout=0.01)) as camera:
        driver.deliver(10)

        with pytest.raises(CameraError, match="not answering"):
            camera.read()
