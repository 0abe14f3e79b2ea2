"""Camera-like frames of cards at the scan spot, and of the hand that lays them there."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.random import Generator
from numpy.typing import NDArray

from card_markers.bitmaps import TAG_MM, tag_bitmap
from companion.hardware.simulated.hand import draw_hand, draw_moving
from companion.vision import Gray

CARD_MM = (63, 88)
STICKER_INSET_MM = 2  # from the card's top and right edges
TEXELS_PER_MM = 5  # makes a module of the sticker exactly 8 texels
VIEW_MM = (156, 112)  # the camera sees at least this much: two cards, askew, with a margin
PITCH_MM = 74  # between the centres of two cards
INK, PAPER = 35, 235
NOISE = 2.5  # standard deviation, in grey levels
NOISE_SLACK = 64  # each frame's noise is a random window on a field this much larger
_GRIP = 12j  # where the fingertips hold a card, in mm from the middle of the spot
_REACH = 130j  # from there to out of the picture


class ShownCard(NamedTuple):
    """A card's marker and, optionally, a picture of its face in 63x88 proportions."""

    marker: int
    face: Gray | None = None


class _Moment(NamedTuple):
    """One frame of a gesture, in mm from the middle of the spot."""

    tip: complex | None = None  # of the fingers
    speed: complex = 0  # in a frame
    carrying: bool = False
    cards: Sequence[ShownCard] | None = None  # those in the picture from now on, if that changes


class ScanSpot:
    """A patch of table under a slightly tilted camera. The seed fixes every frame."""

    def __init__(self, seed: int, size: tuple[int, int] = (640, 480)) -> None:
        self._rng = np.random.default_rng(abs(seed))
        self._size = width, height = size
        grain = 0.6 * clouds(self._rng, size, 6, 90) + 0.4 * clouds(self._rng, size, 160, 120)
        self._table = (60 + 60 * grain).astype(np.uint8)
        self._light = (255 - 70 * clouds(self._rng, size, 4, 3)).astype(np.uint8)
        noise = self._rng.normal(0, NOISE, (height + NOISE_SLACK, width + NOISE_SLACK))
        self._noise = noise.round().astype(np.int8)
        self._scale = scale = min(width / VIEW_MM[0], height / VIEW_MM[1])
        tilt = np.array([[1, 0, 0], [0, 1, 0], [*self._rng.uniform(-5e-4, 5e-4, 2), 1]])
        self._camera = placed(complex(*size) / 2, scale=scale) @ tilt
        self._moments: deque[_Moment] = deque()
        self.show([])

    @property
    def busy(self) -> bool:
        return bool(self._moments)

    def show(self, cards: Sequence[ShownCard]) -> None:
        """Replace what lies there with up to two cards, side by side, at once."""
        self._place(cards)
        self._scene = self._render(_Moment())

    def lay(self, cards: Sequence[ShownCard], frames: int = 2) -> None:
        """Have a hand slide them in, slowing down over so many frames, and withdraw."""
        path = _path(_GRIP, frames)
        coming = [_Moment(tip, -speed, carrying=True) for tip, speed in reversed(path)]
        self._moments += [coming[0]._replace(cards=cards), *coming[1:]]
        self._moments += [*(_Moment(*step) for step in path[1:]), _Moment()]

    def take(self, frames: int = 2) -> None:
        """Have a hand slide the cards out."""
        self._moments += [_Moment(*step, carrying=True) for step in _path(_GRIP, frames)[1:]]
        self._moments.append(_Moment(cards=()))

    def cover(self, tip: complex, frames: int) -> None:
        """Rest a hand there for so many frames, with its fingertips at `tip`."""
        path = _path(tip, 4)
        self._moments += [_Moment(at, -speed) for at, speed in reversed(path)]
        self._moments += [_Moment(tip)] * frames
        self._moments += [*(_Moment(*step) for step in path), _Moment()]

    def frame(self) -> Gray:
        """The next frame: the gesture goes on, under new sensor noise."""
        if self._moments:
            moment = self._moments.popleft()
            if moment.cards is not None:
                self._place(moment.cards)
            self._scene = self._render(moment)
        (width, height), (x, y) = self._size, self._rng.integers(NOISE_SLACK, size=2)
        noise = self._noise[y : y + height, x : x + width]
        return np.asarray(cv2.add(self._scene, noise, dtype=cv2.CV_8U), np.uint8)

    def _place(self, cards: Sequence[ShownCard]) -> None:
        if len(cards) > 2:
            raise ValueError(f"The scan spot has room for two cards, not {len(cards)}")
        self._cards = []
        for place, card in enumerate(cards):
            x, y = self._rng.uniform(-2, 2, 2)
            x += (place - (len(cards) - 1) / 2) * PITCH_MM
            lying = placed(complex(x, y), degrees=self._rng.uniform(-4, 4))
            centred = placed(-complex(*CARD_MM) / 2, scale=1 / TEXELS_PER_MM)
            self._cards.append((stickered(*card), lying @ centred))

    def _render(self, moment: _Moment) -> MatLike:
        scene, tip = self._table.copy(), moment.tip
        if not moment.carrying:
            self._draw_cards(scene, 0)
        if tip is not None:

            def draw(canvas: Gray) -> None:
                if moment.carrying:
                    self._draw_cards(canvas, tip - _GRIP)
                draw_hand(canvas, complex(*self._size) / 2 + tip * self._scale, self._scale)

            draw_moving(scene, draw, moment.speed * self._scale)
        return cv2.GaussianBlur(cv2.multiply(scene, self._light, scale=1 / 255), (5, 5), 0.8)

    def _draw_cards(self, canvas: Gray, shift: complex) -> None:
        for face, lying in self._cards:
            warp = self._camera @ placed(shift) @ lying
            cv2.warpPerspective(face, warp, self._size, canvas, borderMode=cv2.BORDER_TRANSPARENT)


def clouds(rng: Generator, size: tuple[int, int], across: int, down: int) -> NDArray[np.float32]:
    """Smooth noise from 0 to 1, with so many blots each way."""
    coarse = rng.random((down, across), np.float32)
    return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC).clip(0, 1))


def _path(start: complex, frames: int) -> list[tuple[complex, complex]]:
    """The place and speed, frame by frame, of a hand that leaves the picture from rest."""
    shares = (n / frames for n in range(frames))
    return [(start + _REACH * share**2, 2 * _REACH * share / frames) for share in shares]


def placed(at: complex, *, degrees: float = 0, scale: float = 1) -> NDArray[np.float64]:
    """The matrix that scales, turns and then shifts."""
    cos, sin = scale * np.cos(np.radians(degrees)), scale * np.sin(np.radians(degrees))
    return np.array([[cos, -sin, at.real], [sin, cos, at.imag], [0, 0, 1]])


def stickered(marker: int | None, face: Gray | None) -> MatLike:
    """A card's face with its sticker, if it has one, in the top right corner."""
    width, height = (mm * TEXELS_PER_MM for mm in CARD_MM)
    card: MatLike = np.full((height, width), 150, np.uint8)
    if face is None:
        cv2.rectangle(card, (0, 0), (width - 1, height - 1), INK, 3 * TEXELS_PER_MM)
    else:
        card = cv2.resize(face, (width, height), interpolation=cv2.INTER_AREA)
    if marker is not None:
        side, inset = round(TAG_MM * TEXELS_PER_MM), STICKER_INSET_MM * TEXELS_PER_MM
        card[inset : inset + side, -inset - side : -inset] = cv2.resize(
            tag_bitmap(marker).clip(INK, PAPER), (side, side), interpolation=cv2.INTER_NEAREST_EXACT
        )
    return card
