"""Video files and pictures, played as if they were a camera."""

import logging
import re
import time
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from pathlib import Path

import cv2

from companion.hardware import chroma, opencv
from companion.hardware.frames import (
    FRAMES_PER_SECOND,
    Camera,
    CameraError,
    CameraFinished,
    Frame,
)
from companion.language import later, nlater
from companion.vision.picture_file import PictureError, load_colour_picture, load_picture

PICTURE_SUFFIXES = frozenset(
    {".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
)
VIDEO_SUFFIXES = frozenset({".3gp", ".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpg", ".webm"})
# Long enough for a card to arrive, and for one that the picture lacks to count as gone.
FRAMES_PER_PICTURE = 3 * FRAMES_PER_SECOND
LONGEST_LEAP = 0.25  # seconds of video

log = logging.getLogger(__name__)


def open_recording(path: Path) -> Camera:
    """A folder of pictures, one picture or a video; `CameraError` if nothing in it is readable."""
    opencv.silence()
    try:
        if path.is_dir():
            return Pictures(path, pictures_in(path))
        if not path.exists():
            raise CameraError(later("There is no file or folder {path}", path=path))
        if not path.is_file():
            raise CameraError(later("{path} is not a video, a picture or a folder", path=path))
    except OSError as error:
        words = later("Cannot read {path}: {reason}", path=path, reason=error.strerror)
        raise CameraError(words) from error
    return Pictures(path, [path]) if is_picture(path) else Video(path)


class Pictures:
    """Holds each picture for a number of reads, so that a slow computer skips none."""

    def __init__(self, path: Path, files: list[Path]) -> None:
        self.name = path.name
        self._unreadable: list[Path] = []
        images = self._decode(files)
        first = next(images, None)
        if first is None:
            raise CameraError(
                later("No readable picture (PNG, JPEG, BMP, TIFF or WebP) in {path}", path=path)
            )
        held = (repeat(image, FRAMES_PER_PICTURE) for image in chain([first], images))
        self._frames = enumerate(chain.from_iterable(held))

    def read(self) -> Frame:
        for count, frame in self._frames:
            return frame._replace(time=count / FRAMES_PER_SECOND)
        if skipped := len(self._unreadable):
            words = nlater(
                "The pictures have finished ({count} unreadable)",
                "The pictures have finished ({count} unreadable)",
                skipped,
            )
            raise CameraFinished(words)
        raise CameraFinished(later("The pictures have finished"))

    def close(self) -> None:
        """No file stays open between reads."""

    def _decode(self, files: list[Path]) -> Iterator[Frame]:
        for file in files:
            try:
                yield Frame(load_picture(file), 0, chroma.of_picture(load_colour_picture(file)))
            except PictureError as reason:
                log.info("Cannot read the picture %s: %s", file, reason)
                self._unreadable.append(file)


class Video:
    """Plays in real time from the first read, dropping frames as a live camera would."""

    def __init__(
        self,
        path: Path,
        *,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.name = path.name
        self._clock = clock
        self._sleep = sleep
        self._capture = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG)
        # FFmpeg would play a text file, as scrolling ANSI art.
        text = self._capture.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi")
        if text or not self._capture.grab():
            raise CameraError(later("{path} is not a video or picture that can be read", path=path))
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._period = 1 / (rate if rate > 0 else FRAMES_PER_SECOND)
        self._start: float | None = None
        self._position = 0.0

    def read(self) -> Frame:
        if self._start is None:
            self._start = self._clock()
        else:
            # A computer that cannot decode in real time plays slowly, not in ever longer leaps.
            due = min(self._clock() - self._start, self._position + LONGEST_LEAP)
            self._advance()
            while self._position + self._period <= due:
                self._advance()
            self._sleep(max(0.0, self._start + self._position - self._clock()))
        decoded, image = self._capture.retrieve()
        if not decoded:
            raise CameraFinished(later("The video is damaged"))
        return opencv.to_frame(image, self._position)

    def close(self) -> None:
        self._capture.release()

    def _advance(self) -> None:
        if not self._capture.grab():
            raise CameraFinished(later("The video has finished"))
        self._position += self._period


def is_picture(path: Path) -> bool:
    # macOS leaves a hidden "._name.jpg" beside each picture on a USB stick.
    return path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES and not path.name.startswith(".")


def pictures_in(folder: Path) -> list[Path]:
    """The folder's pictures, in order of name."""
    return sorted(filter(is_picture, folder.iterdir()), key=_natural_order)


def _natural_order(path: Path) -> list[str | int]:
    """Puts 2.png before 10.png."""
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
