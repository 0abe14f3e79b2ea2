"""What differs from one evening's game to the next: the lamp, the sleeves, the player's shadow."""

from functools import lru_cache
from random import Random

import cv2
import numpy as np

from companion.hardware.chroma import Pixels
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.colours import spoilt

Tint = tuple[float, float, float]  # blue, green and red, from 0 to 1

# What a camera's white balance leaves of a bulb, a fluorescent tube, a white LED and daylight:
_LAMPS: tuple[Tint, ...] = ((0.66, 0.86, 1), (0.86, 1, 0.88), (1, 1, 1), (1, 0.92, 0.8))
_SHADE: Tint = (0.66, 0.58, 0.55)  # of the lamp's light; the room's own is bluer
_SLEEVE_RIMS = (None, None, (185, 185, 185), (30, 28, 28), (120, 50, 30))  # clear, black, blue
_EVERY = 15 * FRAMES_PER_SECOND  # frames for which the player sits still, on average
_LEANING = 6  # frames that it takes to move
_GRID = 48  # the shadow is drawn on so many cells each way


class Room:
    """The seed picks a lamp and the sleeves. The shadow moves now and then."""

    def __init__(self, seed: int) -> None:
        self._random = random = Random(f"{seed} room")
        brightness = random.uniform(0.8, 1)
        blue, green, red = (brightness * share for share in random.choice(_LAMPS))
        self._lamp = blue, green, red
        self.sleeve = random.choice(_SLEEVE_RIMS)  # the colour of its rim, or None for bare cards
        self._head, self._step, self._steps_left = self._somewhere(), 0j, 0

    def spoil(self, frame: Frame) -> Frame:
        """The next frame, under this room's light."""
        if self._steps_left:
            self._head, self._steps_left = self._head + self._step, self._steps_left - 1
        elif self._random.random() < 1 / _EVERY:
            self._step, self._steps_left = (self._somewhere() - self._head) / _LEANING, _LEANING
        head = self._head

        def lit(image: Pixels, _zoom: float) -> Pixels:
            light = _light(self._lamp, head, image.shape)
            return np.asarray(cv2.multiply(image, light, scale=1 / 255), np.uint8)

        return spoilt(frame, lit)

    def _somewhere(self) -> complex:
        """A place for the head's shadow, in shares of the picture. Some are out of it."""
        return complex(self._random.uniform(0.1, 0.9), self._random.uniform(0.45, 1.4))


@lru_cache(maxsize=4)
def _light(lamp: Tint, head: complex, shape: tuple[int, ...]) -> Pixels:
    """The light on each pixel of a grey or colour picture, up to 255."""
    shadow = np.zeros((_GRID, _GRID), np.float32)
    for middle, axes in ((head, (0.14, 0.24)), (head + 0.5j, (0.4, 0.3))):
        x, y, across, down = (round(_GRID * share) for share in (middle.real, middle.imag, *axes))
        cv2.ellipse(shadow, (x, y), (across, down), 0, 0, 360, (1,), -1)
    depth = cv2.GaussianBlur(shadow, (0, 0), 1)[..., None] * np.subtract(1, _SHADE)
    light = (255 * np.multiply(lamp, 1 - depth)).astype(np.uint8)
    small = light if len(shape) == 3 else cv2.cvtColor(light, cv2.COLOR_BGR2GRAY)
    return np.asarray(cv2.resize(small, (shape[1], shape[0])), np.uint8)
