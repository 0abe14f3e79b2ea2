"""What befalls a camera during an evening, added to its frames."""

from random import Random

import cv2
import numpy as np

from companion.hardware.frames import FRAMES_PER_SECOND
from companion.vision import Gray

_EVERY = 20 * FRAMES_PER_SECOND  # frames between two upsets, on average
_LASTING = FRAMES_PER_SECOND  # frames of a hunt or a flicker
_DIM = 0.5  # of the light, with the lamp off
_BUMP = 9  # pixels either way; more would push the outer stickers out of the picture


class Upsets:
    """A lamp is switched, exposure and focus hunt, the light flickers, the camera is bumped."""

    KINDS = ("lamp", "exposure", "focus", "flicker", "bump")

    def __init__(self, seed: int) -> None:
        self.count = 0
        self._random = Random(f"{seed} upsets")
        self._kind, self._left = "", 0
        self._light, self._shift = 1.0, (0, 0)

    def begin(self, kind: str) -> None:
        self.count += 1
        self._kind, self._left = kind, _LASTING
        if kind == "lamp":
            self._light = 1.0 + _DIM - self._light
        elif kind == "bump":
            self._shift = self._random.randint(-_BUMP, _BUMP), self._random.randint(-_BUMP, _BUMP)

    def spoil(self, image: Gray) -> Gray:
        """The next frame, as the camera delivers it."""
        if not self._left and self._random.random() < 1 / _EVERY:
            self.begin(self._random.choice(self.KINDS))
        kind, gain = self._kind if self._left else "", self._light
        swing = float(np.sin(2 * np.pi * self._left / _LASTING))
        self._left = max(0, self._left - 1)
        if kind == "exposure":
            gain *= 2**swing
        elif kind == "focus":
            image = np.asarray(cv2.blur(image, (1 + 2 * round(4 * abs(swing)),) * 2), np.uint8)
        elif kind == "flicker":
            bands = 0.85 + 0.15 * np.sin(np.arange(len(image), dtype="f4") / 30 + 2 * self._left)
            image = (image * bands[:, None]).astype(np.uint8)
        if any(self._shift):
            image = np.roll(image, self._shift, (0, 1))
        return image if gain == 1 else np.asarray(cv2.convertScaleAbs(image, alpha=gain), np.uint8)
