from contextlib import closing

import cv2
import numpy as np
import pytest

from companion.hardware.frames import Frame
from companion.hardware.levels import FullRange
from companion.hardware.opencv import to_frame
from companion.hardware.recordings import open_recording


def chequers(dark: int, light: int):
    """Through JPEG, which makes the edges ring."""
    rows, columns = np.indices((240, 320)) // 21
    image = np.where((rows + columns) % 2, light, dark).astype(np.uint8)
    _done, file = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 60])
    return Frame(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), 0)


def extremes(image):
    return pytest.approx(np.percentile(image, [25, 75]).tolist(), abs=3)


def test_a_limited_camera_reaches_black_and_white():
    stretch = FullRange()

    assert extremes(stretch(chequers(16, 235)).image) == [0, 255]
    assert stretch(chequers(16, 16)).image.max() < 3


@pytest.mark.parametrize("levels", [(4, 200), (30, 250)])
def test_a_camera_that_has_passed_a_limit_is_left_alone_from_then_on(levels):
    stretch = FullRange()

    for frame in (chequers(*levels), chequers(30, 235)):
        assert (stretch(frame).image == frame.image).all()


def test_colours_are_stretched_with_the_grey():
    limited = np.full((16, 16, 3), (81, 240, 90), np.uint8)  # BT.601's pure red

    frame = FullRange()(to_frame(cv2.cvtColor(limited, cv2.COLOR_YCrCb2BGR), 0))

    assert frame.colour()[8, 8].tolist() == pytest.approx([0, 0, 255], abs=3)


def test_a_video_in_the_limited_range_is_stretched_by_its_decoder(tmp_path):
    luminance = np.repeat(np.array([16, 235], np.uint8), 32 * 64).tobytes()
    head = b"YUV4MPEG2 W64 H64 F15:1 C420mpeg2\nFRAME\n"
    (tmp_path / "clip.y4m").write_bytes(head + luminance + bytes([128]) * (32 * 64))

    with closing(open_recording(tmp_path / "clip.y4m")) as video:
        assert extremes(video.read().image) == [0, 255]
