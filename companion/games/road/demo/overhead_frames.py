"""Camera-like frames of a whole table, with a hand. Only what has changed is drawn again."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import cv2
import numpy as np

from companion.art import raster
from companion.games.road.view.faces import back_icons
from companion.hardware.simulated import scan_spot
from companion.hardware.simulated.hand import draw_hand, draw_moving
from companion.hardware.simulated.scan_spot import CARD_MM, NOISE, TEXELS_PER_MM, placed, stickered
from companion.store.settings import default_settings
from companion.vision import Gray

VIEW_MM = (700, 394)  # the whole layout and a margin: what a Camera Module 3 sees from 54 cm
_WIDTH = default_settings().camera.width
SIZE = (_WIDTH, _WIDTH * 9 // 16)  # that camera's frame, as the app asks for it
_GRAINS = 3  # fields of sensor noise, which take turns

Region = tuple[slice, slice]


class Side(NamedTuple):
    """What one side of a card shows."""

    title: str
    symbols: str
    marker: int | None = None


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

    def __init__(self, seed: int, size: tuple[int, int] = SIZE) -> None:
        rng, (width, height) = np.random.default_rng(abs(seed)), size
        clouds = partial(scan_spot.clouds, rng, size)
        self._size = size
        self._table = (70 + 30 * clouds(14, 260) + 20 * clouds(400, 300)).astype(np.uint8)
        self._light = (255 - 70 * clouds(4, 3)).astype(np.uint8)
        noise = (NOISE * rng.standard_normal((height + _GRAINS, width), np.float32)).round()
        self._grains = [noise[n : n + height].astype(np.int8) for n in range(_GRAINS)]
        self._scale = min(width / VIEW_MM[0], height / VIEW_MM[1])
        tilt = np.array([[1, 0, 0], [0, 1, 0], [*rng.uniform(-4e-5, 4e-5, 2), 1]])
        centred = placed(-complex(*VIEW_MM) / 2)
        self._camera = placed(complex(*size) / 2, scale=self._scale) @ tilt @ centred
        self._sprites: Sequence[Sprite] = ()
        self._frames = [np.empty_like(self._table) for _grain in self._grains]
        self._count = 0
        self._touched: tuple[Gray, Region, Gray] | None = None
        self._paint((slice(0, height), slice(0, width)))

    def lay(self, sprites: Sequence[Sprite]) -> None:
        """Replace what lies on the table. Later cards cover earlier ones."""
        self._lift_hand()
        changed, self._sprites = set(sprites) ^ set(self._sprites), sprites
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

    def _pixel(self, at: complex) -> complex:
        x, y, w = self._camera @ (at.real, at.imag, 1)
        return complex(x / w, y / w)

    def _region(self, first: complex, last: complex) -> Region:
        (width, height), a, b = self._size, self._pixel(first), self._pixel(last)
        rows = (min(max(int(y), 0), height) for y in (a.imag, b.imag))
        columns = (min(max(int(x), 0), width) for x in (a.real, b.real))
        return slice(*rows), slice(*columns)

    def _bounds(self, sprite: Sprite) -> Region:
        askew = 3 + 45 * abs(np.sin(np.radians(sprite.degrees)))
        half = complex(*CARD_MM) / 2 + complex(askew, askew)
        return self._region(sprite.at - half, sprite.at + half)

    def _draw(self, canvas: Gray, region: Region, sprite: Sprite) -> None:
        origin = placed(-complex(region[1].start, region[0].start))
        lying = placed(sprite.at, degrees=sprite.degrees)
        texels = placed(-complex(*CARD_MM) / 2, scale=2 / TEXELS_PER_MM)
        warp, size = origin @ self._camera @ lying @ texels, canvas.shape[::-1]
        cv2.warpPerspective(
            _picture(sprite.side), warp, size, canvas, borderMode=cv2.BORDER_TRANSPARENT
        )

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
                self._draw(canvas, region, sprite)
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
        tip = self._pixel(hand.at) - complex(region[1].start, region[0].start)

        def draw(onto: Gray) -> None:
            if hand.holding:
                self._draw(onto, region, Sprite(hand.holding, hand.at - 10j, 12))
            draw_hand(onto, tip, self._scale)

        draw_moving(canvas, draw, hand.speed * self._scale)
        frame[region] = canvas

    def _lift_hand(self) -> None:
        if self._touched:
            frame, region, beneath = self._touched
            frame[region], self._touched = beneath, None


@lru_cache(maxsize=256)
def _picture(side: Side) -> Gray:
    picture = stickered(side.marker, artwork(side.title, side.symbols))
    half = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return np.asarray(half, np.uint8)


@lru_cache(maxsize=32)
def artwork(title: str, symbols: str) -> Gray:
    """A card's picture, its title, and the pictograms that `symbols` joins with "+"."""
    picture = np.full((352, 252), 40, np.uint8)
    picture[10:190, 10:242] = raster.scenery(title, 232, 180)
    cv2.putText(picture, title, (14, 224), cv2.FONT_HERSHEY_SIMPLEX, 0.75, (235,), 2, cv2.LINE_AA)
    for place, symbol in enumerate(back_icons(symbols)):
        left = 24 + 104 * place
        picture[244:332, left : left + 88] |= raster.pictogram(symbol, 88)
    return picture
