"""Telling print from its ground, whatever their colours."""

from enum import IntEnum
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.layouts.aligned import AlignedCard, Box
from companion.vision.photo import Colour
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray

LEAST_CONTRAST = 40  # grey levels between print and its ground
SAME_HUE = 0.3  # the most that a change of lamp moves `hue_of`
_NEIGHBOURHOOD = np.ones((9, 9), np.uint8)


class Ink(IntEnum):
    """The ways in which print can stand out."""

    ON_DARK = 0
    ON_LIGHT = 1
    WHITE_ON_COLOUR = 2
    BLACK_ON_COLOUR = 3


@lru_cache(maxsize=16)
def inked(card: AlignedCard, ink: Ink) -> Gray:
    """The card in grey, with print of that kind bright."""
    blue, green, red = cv2.split(card.picture)
    pick = cv2.max if ink in (Ink.ON_DARK, Ink.BLACK_ON_COLOUR) else cv2.min
    grey = np.asarray(cv2.GaussianBlur(pick(pick(blue, green), red), (3, 3), 0.5), np.uint8)
    return grey if ink in (Ink.ON_DARK, Ink.WHITE_ON_COLOUR) else 255 - grey


def clearest_ink(card: AlignedCard, box: Box, ink: Ink) -> Ink:
    """Of the two inks that are light, or dark, as this one is, that which shows the box best."""
    usual, other = Ink(ink % 2), Ink(ink % 2 + 2)
    first, second = (box.grown(2, 2).cut_from(inked(card, each)).std() for each in (usual, other))
    return other if second > 1.3 * first else usual


def blots(grey: Gray, level: float = 0.5) -> tuple[NDArray[np.int32], dict[int, Box]]:
    """The connected pieces of print: a picture of their numbers, and the box of each number.

    Print is what is brighter than `level`, on a scale from the darkest nearby to the brightest.
    """
    high, low = cv2.dilate(grey, _NEIGHBOURHOOD), cv2.erode(grey, _NEIGHBOURHOOD)
    printed = (grey > cv2.addWeighted(high, level, low, 1 - level, 0)) & (
        high - low > LEAST_CONTRAST
    )
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(printed.view(np.uint8))
    boxes = {
        number: Box(x, y, x + width, y + height)
        for number, (x, y, width, height, area) in enumerate(np.asarray(stats).tolist())
        if number and area >= 6
    }
    return np.asarray(numbers, np.int32), boxes


def filled(blot: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """The blot with its holes closed. Thick print comes out of `blots` hollow."""
    solid = blot.astype(np.uint8)
    outline = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    cv2.drawContours(solid, outline, -1, (1,), cv2.FILLED)
    return solid


def hue_of(colours: Colour, strength: NDArray[np.uint8] | Floats) -> Floats:
    """The colour of the strongest print in a patch, whatever its brightness."""
    weakest, strongest = float(strength.min()), float(strength.max())
    core = colours[strength >= weakest + 0.75 * (strongest - weakest)]
    shades = np.log(core.mean(axis=0, dtype=np.float32) + 40)
    return np.asarray(shades - shades.mean(), np.float32)


def same_hue(a: Floats, b: Floats) -> NDArray[np.bool_]:
    return np.asarray(np.abs(a - b).max(axis=-1) < SAME_HUE)
