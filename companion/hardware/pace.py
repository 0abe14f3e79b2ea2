"""How often to ask the camera for a frame."""

import cv2
import numpy as np

from companion.hardware.frames import FRAMES_PER_SECOND
from companion.vision.sighting import Gray

IDLE_FRAMES_PER_SECOND = 4
ALERT = 2 * FRAMES_PER_SECOND  # frames at the full rate after something has moved
_LEAST_CHANGE = 24  # grey levels by which a patch must change, well above a sensor's noise


class Pace:
    """Lowers the frame rate while nobody plays and nothing moves."""

    def __init__(self) -> None:
        self._before: Gray | None = None
        self._alert = ALERT

    @property
    def period(self) -> float:
        """Seconds from the last frame to the next."""
        return 1 / (FRAMES_PER_SECOND if self._alert else IDLE_FRAMES_PER_SECOND)

    def see(self, image: Gray, idle: bool) -> None:
        if not idle or not image.size:
            self._before, self._alert = None, ALERT
            return
        samples = cv2.resize(image, (192, 128), interpolation=cv2.INTER_NEAREST)
        patches = np.asarray(cv2.resize(samples, (48, 32), interpolation=cv2.INTER_AREA), np.uint8)
        before, self._before = self._before, patches
        moved = before is not None and cv2.absdiff(patches, before).max() > _LEAST_CHANGE
        self._alert = ALERT if moved else max(self._alert - 1, 0)
