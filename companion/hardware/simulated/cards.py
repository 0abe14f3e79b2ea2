"""A simulated card: its sticker, and where its texels fall in a frame."""

import cv2
import numpy as np
from numpy.typing import NDArray

from card_markers.bitmaps import TAG_MM, tag_bitmap
from companion.hardware.simulated.colours import GRAY, Planes
from companion.vision.photo import Colour
from companion.vision.sighting import Gray

CARD_MM = (63, 88)
STICKER_INSET_MM = 2  # from the card's top and right edges
TEXELS_PER_MM = 5  # makes a module of the sticker exactly 8 texels
INK, PAPER = 35, 235
_SLEEVE_TEXELS = 8  # by which a sleeve is larger than its card, on each side
_HAZE = 0.1  # the share of the light that a sleeve scatters

Sleeve = tuple[int, int, int] | None  # the colour of its rim in BGR, or None for a bare card


def placed(at: complex, *, degrees: float = 0, scale: float = 1) -> NDArray[np.float64]:
    """The matrix that scales, turns and then shifts."""
    cos, sin = scale * np.cos(np.radians(degrees)), scale * np.sin(np.radians(degrees))
    return np.array([[cos, -sin, at.real], [sin, cos, at.imag], [0, 0, 1]])


def stickered(marker: int | None, face: Gray | Colour | None) -> Gray | Colour:
    """A card's face with its sticker, if it has one, in the top right corner."""
    width, height = (mm * TEXELS_PER_MM for mm in CARD_MM)
    card = np.full((height, width), 150, np.uint8)
    if face is None:
        cv2.rectangle(card, (0, 0), (width - 1, height - 1), INK, 3 * TEXELS_PER_MM)
    else:
        card = np.asarray(cv2.resize(face, (width, height), interpolation=cv2.INTER_AREA), np.uint8)
    if marker is not None:
        side, inset = round(TAG_MM * TEXELS_PER_MM), STICKER_INSET_MM * TEXELS_PER_MM
        tag = cv2.resize(
            tag_bitmap(marker).clip(INK, PAPER), (side, side), interpolation=cv2.INTER_NEAREST_EXACT
        )
        np.atleast_3d(card)[inset : inset + side, -inset - side : -inset] = tag[..., None]
    return card


def sleeved(card: Gray | Colour, sleeve: Sleeve) -> Gray | Colour:
    if sleeve is None:
        return card
    rim = (_SLEEVE_TEXELS,) * 4
    larger = cv2.copyMakeBorder(card, *rim, cv2.BORDER_CONSTANT, value=sleeve)
    return np.asarray(cv2.convertScaleAbs(larger, alpha=1 - _HAZE, beta=_HAZE * 200), np.uint8)


def centred(face: Planes, texels_per_mm: float) -> NDArray[np.float64]:
    """The matrix from a face's texels to millimetres from its middle."""
    height, width = face[GRAY].shape
    return placed(-complex(width, height) / 2 / texels_per_mm, scale=1 / texels_per_mm)


def zoomed(zoom: float) -> NDArray[np.float64]:
    """The matrix from a picture's pixels to those of a resized one."""
    return placed((zoom - 1) * (0.5 + 0.5j), scale=zoom)


def draw_card(canvas: Gray, face: Gray, warp: NDArray[np.float64]) -> None:
    """Draw a card. `warp` leads from the face's texels to the canvas."""
    height, width = face.shape
    corners = warp @ np.array([[-1, width, width, -1], [-1, -1, height, height], [1, 1, 1, 1]])
    x, y = (corners[:2] / corners[2]).clip(0).astype(int)
    part = canvas[y.min() : y.max() + 1, x.min() : x.max() + 1]
    if part.size:
        warp = placed(-complex(x.min(), y.min())) @ warp
        cv2.warpPerspective(face, warp, part.shape[::-1], part, borderMode=cv2.BORDER_TRANSPARENT)


def on_card(warp: NDArray[np.float64], face: Planes, point: tuple[float, float]) -> bool:
    x, y, w = np.linalg.solve(warp, (*point, 1))
    height, width = face[GRAY].shape
    return bool(0 <= x / w < width and 0 <= y / w < height)
