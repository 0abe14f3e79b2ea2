"""The interface of every camera: frames, and the errors that it can raise."""

from typing import NamedTuple, Protocol

import cv2
import numpy as np

from companion.hardware.chroma import Chroma, Size, mirrored, resized
from companion.language import Later
from companion.problem import Problem
from companion.vision.photo import Colour
from companion.vision.sighting import Gray

# The rate that the table watcher is tuned for.
FRAMES_PER_SECOND = 15


class Frame(NamedTuple):
    image: Gray
    time: float  # seconds: monotonic, or a recording's own clock
    chroma: Chroma | None = None  # None from a source without colour
    autofocus: float | None = None  # the centimetres at which a Camera Module's has settled

    def colour(self, size: Size | None = None) -> Colour:
        """A new BGR picture, as large as `image`. A smaller `size` is quicker, and rougher."""
        size = size or (self.image.shape[1], self.image.shape[0])
        gray = resized(self.image, size)
        if self.chroma is None:
            return np.asarray(cv2.cvtColor(gray, cv2.COLOR_GRAY2BGR), np.uint8)
        planes = cv2.merge([gray, *cv2.split(self.chroma(size))])
        return np.asarray(cv2.cvtColor(planes, cv2.COLOR_YCrCb2BGR), np.uint8)

    def mirrored(self) -> "Frame":
        """The same frame with left and right exchanged."""
        image = np.asarray(cv2.flip(self.image, 1), np.uint8)
        return self._replace(image=image, chroma=self.chroma and mirrored(self.chroma))


class CameraError(Problem):
    """The camera gives no picture. The message is for the player."""

    def __init__(self, words: Later | str) -> None:
        super().__init__(words)
        self.words = words


class CameraMissing(CameraError):
    """There is no such camera, as opposed to one that fails."""


class CameraFinished(CameraError):
    """There will be no more frames, so opening it again is pointless."""


class Camera(Protocol):
    @property
    def name(self) -> Later | str:
        """The camera's name, for the status line."""

    def read(self) -> Frame:
        """Wait a bounded time for the newest frame, or raise `CameraError`."""

    def close(self) -> None:
        """Let go of the device."""
