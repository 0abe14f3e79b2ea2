"""The simulated hand, and the blur of whatever moves while the shutter is open."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from companion.hardware.chroma import NEUTRAL
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.hardware.simulated.colours import GRAY
from companion.vision import Gray

EXPOSURE = 0.01  # seconds: the shortest that doesn't band under lamps on 50 Hz mains
SKIN = (150, 156, 106)  # by plane
_SHADOW = 0.75
_FORMLESS = 18  # pixels of blur, from which a coarse drawing looks the same
# Forearm, palm, thumb and fingers, each from, to and width, in mm from the fingertips:
_LIMBS = (
    ((10, 90), (70, 420), 62),
    ((0, 75), (8, 115), 85),
    ((-30, 100), (-62, 50), 20),
    *(((x, 70), (1.3 * x, abs(x) * 0.6), 17) for x in (-27, -9, 9, 27)),
)


def draw_hand(canvas: Gray, tip: complex, scale: float, plane: int = GRAY) -> None:
    """A hand and its shadow, reaching up to the pixel `tip`, at `scale` pixels a millimetre."""
    shadow = np.zeros_like(canvas)
    _draw_limbs(shadow, tip + 14 * scale, scale, 255)
    black = 0 if plane == GRAY else NEUTRAL
    cv2.copyTo(
        cv2.convertScaleAbs(canvas, alpha=_SHADOW, beta=black * (1 - _SHADOW)), shadow, canvas
    )
    _draw_limbs(canvas, tip, scale, SKIN[plane])


def draw_moving(canvas: Gray, draw: Callable[[Gray, float], None], speed: complex) -> None:
    """Draw something that moves by `speed` pixels a frame. What lies behind it stays sharp.

    `draw` takes a canvas, and its size as a share of this one's.
    """
    smear = speed * FRAMES_PER_SECOND * EXPOSURE
    if abs(smear) < 1:
        draw(canvas, 1)
        return
    zoom = 1 / 3 if abs(smear) > _FORMLESS else 1
    small = [math.ceil(side * zoom) for side in canvas.shape]
    # Drawn on black and on white, the difference says how much of the background shows through.
    black, white = np.zeros(small, np.uint8), np.full(small, 255, np.uint8)
    draw(black, zoom)
    draw(white, zoom)
    own, through = (
        cv2.resize(_smeared(layer, smear * zoom), canvas.shape[::-1])
        for layer in (black, white - black)
    )
    cv2.add(own, cv2.multiply(canvas, through, scale=1 / 255), canvas)


def _smeared(image: Gray, smear: complex) -> Gray:
    """The mean along a line. Each pass doubles the copies, far faster than one large kernel."""
    (height, width), pad = image.shape, math.ceil(abs(smear))
    image = np.pad(image, pad, "edge")
    left = top = pad
    for halving in range(1, math.ceil(math.log2(abs(smear))) + 1):
        step = smear / 2**halving
        x, y = round(step.real), round(step.imag)
        rows, columns = image.shape[0] - abs(y), image.shape[1] - abs(x)
        here = image[max(-y, 0) :, max(-x, 0) :][:rows, :columns]
        there = image[max(y, 0) :, max(x, 0) :][:rows, :columns]
        image = np.asarray(cv2.addWeighted(here, 0.5, there, 0.5, 0), np.uint8)
        left, top = left - abs(x) // 2, top - abs(y) // 2
    return image[top : top + height, left : left + width]


def _draw_limbs(canvas: Gray, tip: complex, scale: float, shade: int) -> None:
    for *ends, width in _LIMBS:
        a, b = (tip + scale * complex(*end) for end in ends)
        points = (round(a.real), round(a.imag)), (round(b.real), round(b.imag))
        cv2.line(canvas, *points, (shade,), max(1, round(width * scale)))
