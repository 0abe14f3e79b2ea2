"""Camera-like frames of a whole table, with a hand. Only what has changed is drawn again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.core.views import Face
from companion.games.road.demo.card_sides import back_picture, face_picture
from companion.hardware.chroma import Chroma
from companion.hardware.simulated import scan_spot
from companion.hardware.simulated.cards import (
    CARD_MM,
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
from companion.hardware.simulated.scan_spot import NOISE
from companion.store.settings import default_settings
from companion.vision import Gray

VIEW_MM = (700, 394)  # the whole layout and a margin: what a Camera Module 3 sees from 54 cm
_WIDTH = default_settings().camera.width
SIZE = (_WIDTH, _WIDTH * 9 // 16)  # that camera's frame, as the app asks for it
_GRAINS = 3  # fields of sensor noise, which take turns

Region = tuple[slice, slice]


@dataclass(frozen=True)
class Side:
    """What one side of a card shows. A back has no title."""

    title: str
    symbols: str
    marker: int | None = None
    face: Callable[[], Face] | None = field(default=None, compare=False)  # asked for when drawn


class Sprite(NamedTuple):
    side: Side
    at: complex  # its middle, in mm from the top left corner of the view
    degrees: float = 0.0


class Hand(NamedTuple):
    at: complex
    holding: Side | None = None
    speed: complex = 0  # mm in a frame


class TableTop:
    """A table under a slightly tilted camera. The seed fixes every frame."""

    def __init__(
        self,
        seed: int,
        size: tuple[int, int] = SIZE,
        *,
        stickers: bool = True,
        sleeve: Sleeve = None,
    ) -> None:
        rng, (width, height) = np.random.default_rng(abs(seed)), size
        clouds = partial(scan_spot.clouds, rng, size)
        self._size, self._stickers, self._sleeve = size, stickers, sleeve
        self._table = (70 + 30 * clouds(14, 260) + 20 * clouds(400, 300)).astype(np.uint8)
        self._light = (255 - 70 * clouds(4, 3)).astype(np.uint8)
        noise = (NOISE * rng.standard_normal((height + _GRAINS, width), np.float32)).round()
        self._grains = [noise[n : n + height].astype(np.int8) for n in range(_GRAINS)]
        self._scale = min(width / VIEW_MM[0], height / VIEW_MM[1])
        tilt = np.array([[1, 0, 0], [0, 1, 0], [*rng.uniform(-4e-5, 4e-5, 2), 1]])
        middle = placed(-complex(*VIEW_MM) / 2)
        self._camera = placed(complex(*size) / 2, scale=self._scale) @ tilt @ middle
        self._frames = [np.empty_like(self._table) for _grain in self._grains]
        self._count = 0
        self._textures: dict[Side, Planes] = {}
        self._sprites: Sequence[Sprite] = ()
        self._still = self._chroma(None)
        self._touched: tuple[Gray, Region, Gray] | None = None
        self._paint((slice(0, height), slice(0, width)))

    def lay(self, sprites: Sequence[Sprite]) -> None:
        """Replace what lies on the table. Later cards cover earlier ones."""
        self._lift_hand()
        changed, self._sprites = set(sprites) ^ set(self._sprites), tuple(sprites)
        self._still = self._chroma(None)
        for sprite in changed:
            self._paint(self._bounds(sprite))

    def frame(self, hand: Hand | None = None) -> Gray:
        """The next frame. Its pixels are reused, so copy it to keep it past the next call."""
        self._lift_hand()
        self._count += 1
        frame = self._frames[self._count % _GRAINS]
        if hand:
            self._reach(frame, hand)
        return frame

    def chroma(self, hand: Hand | None = None) -> Chroma:
        """The colour of a frame of the cards as they lie now."""
        return self._chroma(hand) if hand else self._still

    def marker_at(self, point: tuple[float, float]) -> int | None:
        top_first = reversed(self._sprites)
        lying = (s for s in top_first if on_card(self._warp(s), self._planes(s.side), point))
        return next((sprite.side.marker for sprite in lying), None)

    def _chroma(self, hand: Hand | None) -> Chroma:
        sprites = self._sprites

        def draw(canvas: Gray, plane: int, zoom: float) -> None:
            for sprite in sprites:
                self._draw(canvas, 0, sprite, plane, zoom)
            if hand:
                self._draw_hand(canvas, 0, hand, plane, zoom)

        return table_chroma(self._table, self._light, draw)

    def _pixel(self, at: complex) -> complex:
        x, y, w = self._camera @ (at.real, at.imag, 1)
        return complex(x / w, y / w)

    def _region(self, first: complex, last: complex) -> Region:
        (width, height), a, b = self._size, self._pixel(first), self._pixel(last)
        rows = (min(max(int(y), 0), height) for y in (a.imag, b.imag))
        columns = (min(max(int(x), 0), width) for x in (a.real, b.real))
        return slice(*rows), slice(*columns)

    def _bounds(self, sprite: Sprite) -> Region:
        askew = 5 + 45 * abs(np.sin(np.radians(sprite.degrees)))
        half = complex(*CARD_MM) / 2 + complex(askew, askew)
        return self._region(sprite.at - half, sprite.at + half)

    def _planes(self, side: Side) -> Planes:
        marker = side.marker if self._stickers else None
        if side not in self._textures:
            plain = Face("", side.title, side.symbols, "", side.symbols, ())
            shows = side.face() if side.face else plain if side.title else side.symbols
            self._textures[side] = _texture(shows, marker, self._sleeve)
        return self._textures[side]

    def _warp(self, sprite: Sprite) -> NDArray[np.float64]:
        texels = centred(self._planes(sprite.side), TEXELS_PER_MM / 2)
        return np.asarray(self._camera @ placed(sprite.at, degrees=sprite.degrees) @ texels)

    def _draw(
        self, canvas: Gray, origin: complex, sprite: Sprite, plane: int = GRAY, zoom: float = 1
    ) -> None:
        warp = placed(-origin) @ zoomed(zoom) @ self._warp(sprite)
        draw_card(canvas, self._planes(sprite.side)[plane], warp)

    def _draw_hand(
        self, canvas: Gray, origin: complex, hand: Hand, plane: int = GRAY, zoom: float = 1
    ) -> None:
        def draw(onto: Gray, share: float) -> None:
            corner, size = origin * share, zoom * share
            if hand.holding:
                self._draw(onto, corner, Sprite(hand.holding, hand.at - 10j, 12), plane, size)
            draw_hand(onto, self._pixel(hand.at) * size - corner, self._scale * size, plane)

        draw_moving(canvas, draw, hand.speed * self._scale * zoom)

    def _paint(self, region: Region) -> None:
        if not self._table[region].size:
            return
        # One more pixel all round is drawn for the blur to draw on, or seams would show.
        inner, (rows, columns) = region, region
        top, left = max(rows.start - 1, 0), max(columns.start - 1, 0)
        region = slice(top, rows.stop + 1), slice(left, columns.stop + 1)
        canvas = self._table[region].copy()
        middle = complex(left + columns.stop + 1, top + rows.stop + 1) / 2
        reach = abs(complex(*canvas.shape)) / 2 + 60 * self._scale
        for sprite in self._sprites:
            if abs(self._pixel(sprite.at) - middle) < reach:
                self._draw(canvas, complex(left, top), sprite)
        lit = cv2.GaussianBlur(
            cv2.multiply(canvas, self._light[region], scale=1 / 255), (3, 3), 0.6
        )
        lit = lit[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left]
        for frame, grain in zip(self._frames, self._grains, strict=True):
            frame[inner] = cv2.add(lit, grain[inner], dtype=cv2.CV_8U)

    def _reach(self, frame: Gray, hand: Hand) -> None:
        region = self._region(hand.at - (90 + 80j), hand.at + (140 + 470j))
        canvas = frame[region].copy()
        if not canvas.size:
            return
        self._touched = frame, region, canvas.copy()
        self._draw_hand(canvas, complex(region[1].start, region[0].start), hand)
        frame[region] = canvas

    def _lift_hand(self) -> None:
        if self._touched:
            frame, region, beneath = self._touched
            frame[region], self._touched = beneath, None


def _texture(shows: Face | str, marker: int | None, sleeve: Sleeve) -> Planes:
    """A face, or the back of that name, at half size."""
    card = stickered(marker, back_picture(shows) if isinstance(shows, str) else face_picture(shows))
    half = cv2.resize(sleeved(card, sleeve), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return planes_of(np.asarray(half, np.uint8))
