"""What befalls a camera during an evening, added to its frames."""

from random import Random

import cv2
import numpy as np

from companion.hardware.chroma import Pixels
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.colours import spoilt

_EVERY = 20 * FRAMES_PER_SECOND  # frames between two disturbances, on average
_LASTING = FRAMES_PER_SECOND  # frames of a hunt or a flicker
_DIM = 0.5  # of the light, with the lamp off
_BUMP = 9  # pixels either way; more would push the outer stickers out of the picture


class Disturbances:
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

    def spoil(self, frame: Frame) -> Frame:
        """The next frame, as the camera delivers it."""
        if not self._left and self._random.random() < 1 / _EVERY:
            self.begin(self._random.choice(self.KINDS))
        kind, gain = self._kind if self._left else "", self._light
        swing = float(np.sin(2 * np.pi * self._left / _LASTING))
        self._left = left = max(0, self._left - 1)
        shift = self._shift
        if kind == "exposure":
            gain *= 2**swing

        def disturbed(image: Pixels, zoom: float) -> Pixels:
            if kind == "focus":
                blur = 1 + 2 * round(4 * abs(swing) * zoom)
                image = np.asarray(cv2.blur(image, (blur, blur)), np.uint8)
            elif kind == "flicker":
                rows = np.arange(len(image), dtype="f4").reshape(-1, *[1] * (image.ndim - 1))
                image = (image * (0.85 + 0.15 * np.sin(rows / zoom / 30 + 2 * left))).astype(
                    np.uint8
                )
            if any(shift):
                image = np.roll(image, [round(way * zoom) for way in shift], (0, 1))
            return image if gain == 1 else np.asarray(cv2.convertScaleAbs(image, alpha=gain))

        return spoilt(frame, disturbed) if kind or gain != 1 or any(shift) else frame
