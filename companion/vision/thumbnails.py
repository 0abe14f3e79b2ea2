"""Compare small copies of frames, in which sensor noise has averaged out."""

import cv2
import numpy as np

from companion.vision.pixels import Floats, Mask
from companion.vision.sighting import Gray

ACROSS = 128  # pixels; 1 to 4 mm each at the scan spot
EXPOSURE = 1.35  # the most that a camera makes of a dark card's coming or going
_NOISE = 0.4  # grey levels of fine detail that remain of a noisy sensor's
_SPECK = 0.02  # of the rim, which is less than a finger's width


def thumbnail(gray: Gray) -> Floats:
    size = [max(round(side * ACROSS / max(gray.shape)), 1) for side in gray.shape[::-1]]
    # Averaging every pixel of a frame would cost more than watching it does.
    samples = cv2.resize(gray, (2 * size[0], 2 * size[1]))
    small = cv2.resize(samples, size, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.blur(small.astype(np.float32), (3, 3)), np.float32)


def tolerance(picture: Floats) -> float:
    """The grey levels by which two pixels may differ and show the same. Less in dim light."""
    return 3 + 0.05 * float(picture.mean())


def differences(one: Floats, other: Floats) -> Mask:
    """Where two thumbnails, or two like parts of them, show different things."""
    return np.asarray(np.abs(one - _exposed_like(one, other)) > tolerance(one), bool)


def same_grain(one: Floats, other: Floats, where: Mask) -> bool:
    """Whether the fine detail agrees, which tells a table from a hand of the same grey."""
    now, then = ((p - cv2.blur(p, (5, 5)))[where] for p in (one, _exposed_like(one, other)))
    return bool(np.abs(now - then).mean() < _NOISE + 0.4 * np.abs(then).mean())


def _exposed_like(one: Floats, other: Floats) -> Floats:
    ratios = np.sort((one.ravel()[::7] + 1) / (other.ravel()[::7] + 1))
    return other * np.float32(np.clip(ratios[len(ratios) // 2], 1 / EXPOSURE, EXPOSURE))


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
    table, odd, slack = edge[~differing], edge[differing], tolerance(edge)
    strange = (odd < table.min() - slack) | (odd > table.max() + slack)
    return bool(strange.sum() < _SPECK * edge.size)
