"""Cheap ways to see that the card which was read in a place still lies there."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import cut_out, fitted
from companion.vision.album.arrays import Floats, quantile, smooth
from companion.vision.album.lighting import BURNT
from companion.vision.photo import Corners, sides
from companion.vision.sighting import Gray

_SNAPSHOT = 180  # pixels along the card


class Snapshot(NamedTuple):
    corners: Corners
    card: Floats


def snapshot(gray: Gray, corners: Corners) -> Snapshot:
    """How the card at these corners looks now."""
    width, height = sides(corners)
    card = cut_out(gray, corners, fitted((round(height) + 1, round(width) + 1), _SNAPSHOT))
    return Snapshot(corners, smooth(card[2:-2, 2:-2].astype(np.float32), 0.7))


def unchanged(before: Snapshot, gray: Gray) -> bool:
    """Whether the very same card still lies there, whatever the lamp or the exposure has done."""
    then, now = before.card, snapshot(gray, before.corners).card
    unburnt = (cv2.dilate(np.maximum(then, now), np.ones((3, 3))) < BURNT) + np.float32(0.001)
    light = (smooth(now * unburnt, 8) + 1e-3) / (smooth(then * unburnt, 8) + 1e-3)
    expected = np.minimum(then * light, 255)
    change = now - expected
    misfit = smooth((change - smooth(change, 3)) ** 2, 1.2)
    contrast = smooth((expected - smooth(expected, 3)) ** 2, 3)
    white = quantile(expected, 0.98)
    noise = min(quantile(misfit, 0.5), (0.02 * white) ** 2)
    allowed = (0.015 * white) ** 2 + 16 * noise + 0.012 * contrast
    # Light doesn't change much across a card; a patch of another shade does.
    even = light.max() < 1.8 * light.min()
    legible = light.min() > 0.2 and np.ptp(expected) > 0.3 * np.ptp(then)
    return bool(even and legible and (misfit < allowed).all())


def lit_alike(before: Snapshot, gray: Gray) -> bool:
    return bool(0.9 < snapshot(gray, before.corners).card.mean() / (before.card.mean() + 1) < 1.1)


def only_glare_changed(before: Snapshot, gray: Gray) -> bool:
    """Whether glare has come or gone on a part, and the rest lies exactly as it did.

    A twin could differ under the glare, but no hand lays one to the very pixel.
    """
    then, now = before.card + 1, snapshot(gray, before.corners).card + 1
    ratio = np.log(smooth(now, 2) / smooth(then, 2))
    gain = float(np.median(ratio))
    lit = cv2.dilate((np.abs(ratio - gain) > 0.15).astype(np.uint8), np.ones((5, 5))) > 0
    if not 0.02 < lit.mean() < 0.6:
        return False
    old, new = (each - smooth(each, 2) for each in (then, now))
    alike = (old * new)[~lit].sum() / (np.linalg.norm(old[~lit]) * np.linalg.norm(new[~lit]) + 1e-6)
    # Glare only brightens and flattens, whereas another card laid across has print of its own.
    brighter = np.where(ratio > gain, now, then)
    unexplained = np.where(ratio > gain, np.abs(new) - np.abs(old), np.abs(old) - np.abs(new))
    flat = quantile(unexplained[lit], 0.98) < 0.05 * brighter[lit].mean()
    return bool(alike > 0.95 and flat)
