"""Whether two aligned pictures show the same card, down to one digit."""

from enum import Enum
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.alignment import cut_out, fitted
from companion.vision.arrays import Floats, Mask, quantile, smooth
from companion.vision.lighting import BURNT, Relit, mean, relit
from companion.vision.photo import Colour, Corners, sides
from companion.vision.sighting import Gray

_RIM = 0.045  # of the card's length: the table, a sleeve's edge or wear may show there
_DOUBTFUL, _CLEAR = 1.0, 1.4


class Verdict(Enum):
    SAME = "same"
    UNSURE = "unsure"  # glare, a finger or blur hides what would tell
    OTHER = "other"  # much the same card, but clearly different in some place


class Comparison(NamedTuple):
    verdict: Verdict
    worst: float  # the greatest difference, where 1 is what a picture of the same card may show
    likeness: float  # a correlation
    misfit: Floats  # for each pixel


def compare(face: Colour, card: Colour) -> Comparison:
    pair = relit(face, card)
    rim = round(_RIM * max(face.shape))
    inside = np.zeros(face.shape[:2], bool)
    inside[rim:-rim, rim:-rim] = True
    differences, misfit, likeness = _differences(pair, inside)
    hidden = (cv2.erode(card, np.ones((5, 5))).min(2) >= BURNT) & (mean(pair.plain) < 150) & inside
    worst = float((differences * inside).max())
    verdict = Verdict.OTHER if worst > _CLEAR else Verdict.UNSURE
    if worst < _DOUBTFUL and not hidden.any():
        verdict = Verdict.SAME
    return Comparison(verdict, worst, likeness, misfit)


def _differences(pair: Relit, inside: Mask) -> tuple[Floats, Floats, float]:
    learned, seen = (smooth(each, 0.8) for each in (pair.learned, pair.seen))
    learned, seen = (each - smooth(each, 2.4) for each in (learned, seen))
    there, here, both = mean(learned * learned), mean(seen * seen), mean(learned * seen)
    likeness = float(both[inside].sum() / np.sqrt(there[inside].sum() * here[inside].sum() + 1))
    slope = (smooth(both, 4) + 4) / (smooth(there, 4) + 4)
    slope = np.clip(slope, 0.65 * np.maximum(1 - pair.glare, 0.1) ** 1.5, 1.6)
    misfit = np.abs(smooth(here - 2 * slope * both + slope**2 * there, 1.5))
    contrast = np.abs(smooth(slope**2 * there, 2.4))
    noise = quantile(misfit[inside], 0.4)
    return np.sqrt(misfit / (6 + 6 * noise + 0.15 * contrast)), misfit, likeness


class Snapshot(NamedTuple):
    corners: Corners
    detail: Floats


def snapshot(gray: Gray, corners: Corners) -> Snapshot:
    """How the card at these corners looks now."""
    width, height = sides(corners)
    size = fitted((round(height) + 1, round(width) + 1), 160)
    card = smooth(cut_out(gray, corners, size).astype(np.float32), 0.8)
    return Snapshot(corners, (card - smooth(card, 2.4))[6:-6, 6:-6])


def unchanged(before: Snapshot, gray: Gray) -> bool:
    """Whether the very same card still lies there, whatever the light has done."""
    then, now = before.detail, snapshot(gray, before.corners).detail
    gain = float((then * now).sum() / ((then * then).sum() + 1))
    misfit = smooth((now - gain * then) ** 2, 1.5)
    allowed = 4 * gain**2 + 8 * quantile(misfit, 0.4) + 0.1 * gain**2 * smooth(then * then, 2.4)
    return gain > 0.25 and bool((misfit < allowed).all())
