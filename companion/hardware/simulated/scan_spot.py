"""Camera-like frames of cards at the scan spot, and of the hand that lays them there."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from companion.hardware.simulated.cards import (
    TEXELS_PER_MM,
    Sleeve,
    centred,
    draw_card,
    on_card,
    placed,
    sleeved,
    stickered,
    zoomed,
)
from companion.hardware.simulated.colours import GRAY, Planes, planes_of, table_chroma
from companion.hardware.simulated.hand import draw_hand, draw_moving
from companion.vision import Gray
from companion.vision.photo import Colour

VIEW_MM = (156, 112)  # the camera sees at least this much: two cards, askew, with a margin
PITCH_MM = 74  # between the centres of two cards
NOISE = 2.5  # standard deviation, in grey levels
NOISE_SLACK = 64  # each frame's noise is a random window on a field this much larger
_GRIP = 12j  # where the fingertips hold a card, in mm from the middle of the spot
_REACH = 130j  # from there to out of the picture


class ShownCard(NamedTuple):
    """A card's marker and, optionally, a picture of its face in 63x88 proportions."""

    marker: int
    face: Gray | Colour | Callable[[], Colour] | None = None  # a function is called when needed
    sticker: bool = True  # whether the marker is on it
    sleeve: Sleeve = None


class _Lying(NamedTuple):
    marker: int
    face: Planes
    place: NDArray[np.float64]  # from its texels to mm from the middle of the spot


class _Moment(NamedTuple):
    """One frame of a gesture, in mm from the middle of the spot."""

    tip: complex | None = None  # of the fingers
    speed: complex = 0  # in a frame
    carrying: bool = False
    cards: Sequence[ShownCard] | None = None  # those in the picture from now on, if that changes


class ScanSpot:
    """A patch of table under a slightly tilted camera. The seed fixes every frame.

    `chroma` is the colour of the last frame.
    """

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
        self._render(_Moment())

    def lay(self, cards: Sequence[ShownCard], frames: int = 2) -> None:
        """Have a hand slide these cards in over so many frames, and withdraw."""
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
            self._render(moment)
        (width, height), (x, y) = self._size, self._rng.integers(NOISE_SLACK, size=2)
        noise = self._noise[y : y + height, x : x + width]
        return np.asarray(cv2.add(self._scene, noise, dtype=cv2.CV_8U), np.uint8)

    def marker_at(self, point: tuple[float, float]) -> int | None:
        lying = (c for c in self._at_rest if on_card(self._camera @ c.place, c.face, point))
        return next((card.marker for card in lying), None)

    def _place(self, cards: Sequence[ShownCard]) -> None:
        if len(cards) > 2:
            raise ValueError(f"The scan spot has room for two cards, not {len(cards)}")
        self._cards: list[_Lying] = []
        for place, card in enumerate(cards):
            x, y = self._rng.uniform(-2, 2, 2)
            x += (place - (len(cards) - 1) / 2) * PITCH_MM
            lying = placed(complex(x, y), degrees=self._rng.uniform(-4, 4))
            picture = card.face() if callable(card.face) else card.face
            picture = stickered(card.marker if card.sticker else None, picture)
            face = planes_of(sleeved(picture, card.sleeve))
            self._cards.append(_Lying(card.marker, face, lying @ centred(face, TEXELS_PER_MM)))

    def _render(self, moment: _Moment) -> None:
        scene, draw = self._table.copy(), partial(self._draw, tuple(self._cards), moment)
        draw(scene, GRAY, 1)
        self._scene = cv2.GaussianBlur(cv2.multiply(scene, self._light, scale=1 / 255), (5, 5), 0.8)
        self.chroma = table_chroma(self._table, self._light, draw)
        self._at_rest = () if moment.carrying else tuple(self._cards)

    def _draw(
        self, cards: Sequence[_Lying], moment: _Moment, scene: Gray, plane: int, zoom: float
    ) -> None:
        tip = moment.tip

        def draw_cards(canvas: Gray, shift: complex, size: float) -> None:
            for card in cards:
                warp = zoomed(size) @ self._camera @ placed(shift) @ card.place
                draw_card(canvas, card.face[plane], warp)

        if not moment.carrying:
            draw_cards(scene, 0, zoom)
        if tip is not None:

            def draw(canvas: Gray, share: float) -> None:
                size = zoom * share
                if moment.carrying:
                    draw_cards(canvas, tip - _GRIP, size)
                at = complex(*self._size) / 2 + tip * self._scale
                draw_hand(canvas, at * size, self._scale * size, plane)

            draw_moving(scene, draw, moment.speed * self._scale * zoom)


def clouds(rng: Generator, size: tuple[int, int], across: int, down: int) -> NDArray[np.float32]:
    """Smooth noise from 0 to 1, with so many blots each way."""
    coarse = rng.random((down, across), np.float32)
    return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC).clip(0, 1))


def _path(start: complex, frames: int) -> list[tuple[complex, complex]]:
    """The place and speed, frame by frame, of a hand that leaves the picture from rest."""
    shares = (n / frames for n in range(frames))
    return [(start + _REACH * share**2, 2 * _REACH * share / frames) for share in shares]
