from contextlib import closing

import cv2
import numpy as np
import pytest

from companion.hardware.camera import Camera, CameraError, CameraFinished, check_source, open_camera
from companion.hardware.recordings import Video
from companion.hardware.scanner import Scanner
from companion.store.settings import default_settings
from tests.hardware.tables import table_with

SETTINGS = default_settings().camera


class Clock:
    def __init__(self) -> None:
        self.now = 100.0

    def sleep(self, seconds: float) -> None:
        self.now += seconds


def film(path, images, clock: Clock) -> Video:
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 20, images[0].shape[::-1])
    for image in images:
        writer.write(cv2.cvtColor(image, cv2.COLOR_GRAY2BGR))
    writer.release()
    return Video(path, clock=lambda: clock.now, sleep=clock.sleep)


def play(camera: Camera) -> tuple[list[int], str]:
    """The arrivals, and the closing words."""
    scanner = Scanner(lambda: camera)
    with closing(camera):
        try:
            while True:
                scanner.see(camera.read())
        except CameraFinished as end:
            return list(scanner.report().arrived), str(end)


def test_pictures_play_in_natural_order_and_a_card_can_come_back(tmp_path):
    for name, marker in [("Card 1.png", 5), ("card 2.JPG", 6), ("card 10.png", 5)]:
        cv2.imwrite(str(tmp_path / name), table_with(marker))
    (tmp_path / "notes.txt").write_text("not a picture")
    (tmp_path / "._card 2.JPG").write_text("left by macOS")

    assert play(open_camera(str(tmp_path), SETTINGS)) == ([5, 6, 5], "The pictures have finished")


def test_a_card_comes_back_after_a_picture_without_it(tmp_path):
    for number, markers in enumerate([(5, 6), (5,), (5, 6), (), (5,)]):
        cv2.imwrite(str(tmp_path / f"{number}.png"), table_with(*markers))

    assert play(open_camera(str(tmp_path), SETTINGS))[0] == [5, 6, 6, 5]


def test_pictures_may_differ_in_size(tmp_path):
    cv2.imwrite(str(tmp_path / "1.png"), table_with(5))
    cv2.imwrite(str(tmp_path / "2.png"), table_with(6, size=(301, 403)))

    assert play(open_camera(str(tmp_path), SETTINGS))[0] == [5, 6]


def test_a_damaged_picture_is_skipped_and_counted(tmp_path):
    (tmp_path / "1.png").write_text("damaged")
    cv2.imwrite(str(tmp_path / "2.png"), table_with(6))

    assert play(open_camera(str(tmp_path), SETTINGS)) == (
        [6],
        "The pictures have finished (1 unreadable)",
    )


def test_one_picture_is_a_source_too(tmp_path):
    cv2.imwrite(str(tmp_path / "carte é.png"), table_with(5, 6))

    assert play(open_camera(str(tmp_path / "carte é.png"), SETTINGS))[0] == [5, 6]


def test_a_video_plays_to_its_end_at_its_own_pace(tmp_path):
    clock = Clock()
    video = film(tmp_path / "a.avi", [table_with(5)] * 10 + [table_with(5, 6)] * 11, clock)

    assert play(video) == ([5, 6], "The video has finished")
    assert clock.now == pytest.approx(101)


def test_a_slow_reader_skips_ahead_but_never_far(tmp_path):
    clock = Clock()
    images = [np.full((48, 64), 10 * number, np.uint8) for number in range(20)]
    shown = []
    with closing(film(tmp_path / "a.avi", images, clock)) as video:
        for delay in (0.16, 60, 0):
            frame = video.read()
            shown.append((round(frame.image.mean() / 10), round(frame.time, 2)))
            clock.sleep(delay)

    assert shown[:2] == [(0, 0), (3, 0.15)]
    assert shown[2] in [(7, 0.35), (8, 0.4)]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("nowhere", "There is no file or folder"),
        ("empty", "No readable picture"),
        ("junk.png", "No readable picture"),
        ("junk.mp4", "not a video or picture"),
        ("notes.txt", "not a video or picture"),
    ],
)
def test_a_path_with_nothing_to_play_is_refused_by_name(tmp_path, capfd, name, words):
    (tmp_path / "empty").mkdir()
    for junk in ("junk.png", "junk.mp4", "notes.txt"):
        (tmp_path / junk).write_text("Some words.\n" * 500)

    with pytest.raises(CameraError, match=words) as refusal:
        check_source(str(tmp_path / name))

    assert name in str(refusal.value)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("source", ["auto", "None", "63"])
def test_a_device_need_not_be_there_yet(source):
    assert check_source(source) is None
