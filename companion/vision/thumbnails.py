"""Compare small copies of frames, in which sensor noise has averaged out."""

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.modules import Floats
from companion.vision.sighting import Gray

Mask = NDArray[np.bool_]

ACROSS = 128  # pixels; 1 to 4 mm each at the scan spot
APART = 9  # grey levels by which two pixels differ, beyond what a change of exposure explains
EXPOSURE = 1.35  # the most that a camera makes of a dark card's coming or going
_SPECK = 0.02  # of the rim, which is less than a finger's width


def thumbnail(gray: Gray) -> Floats:
    size = [max(round(side * ACROSS / max(gray.shape)), 1) for side in gray.shape[::-1]]
    # Averaging every pixel of a frame would cost more than watching it does.
    samples = cv2.resize(gray, (2 * size[0], 2 * size[1]))
    small = cv2.resize(samples, size, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.blur(small.astype(np.float32), (3, 3)), np.float32)


def differences(one: Floats, other: Floats) -> Mask:
    """Where two thumbnails, or two like parts of them, show different things."""
    ratios = np.sort((one.ravel()[::7] + 1) / (other.ravel()[::7] + 1))
    gain = min(max(float(ratios[len(ratios) // 2]), 1 / EXPOSURE), EXPOSURE)
    return np.asarray(np.abs(one - gain * other) > APART, bool)


def rim(picture: Floats) -> Floats:
    return np.concatenate((picture[0], picture[-1], picture[:, 0], picture[:, -1]))


def same_rim(one: Floats, other: Floats) -> bool:
    return bool(differences(rim(one), rim(other)).mean() < _SPECK)


def is_hands_off(picture: Floats, other: Floats) -> bool:
    """Whether nothing reaches into `picture` that `other` lacks. A hand always crosses the edge.

    Where their rims differ, it must look like the rest of its own: the intruder is the other's.
    """
    edge = rim(picture)
    differing = differences(edge, rim(other))
    if differing.mean() > 0.5:
        return False
    table, odd = edge[~differing], edge[differing]
    strange = (odd < table.min() - APART) | (odd > table.max() + APART)
    return bool(strange.sum() < _SPECK * edge.size)
