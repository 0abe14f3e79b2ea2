"""Cheap ways to see that the card which was read in a place still lies there."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import cut_out, fitted
from companion.vision.album.arrays import quantile, smooth, unit
from companion.vision.album.lighting import BURNT
from companion.vision.photo import Corners, sides
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray

_SNAPSHOT = 180  # pixels along the card
_GLANCE = 90  # the same, for a comparison that is made in every frame
_LEAST_SHOWN = 0.3  # of a card, not burnt out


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


def shows_more(new: Snapshot, old: Snapshot) -> bool:
    """Whether the same card's print is clearly stronger now, as when glare or a shadow has gone."""

    def strength(card: Floats) -> float:  # a part that is washed out weighs heavily in this mean
        return float(np.log(smooth(np.abs(card - smooth(card, 1.5)), 6) + 0.5).mean())

    return strength(new.card) > strength(old.card) + 0.1


def only_focus_changed(before: Snapshot, gray: Gray) -> bool:
    """Whether the same print lies on the same pixels, but blurred."""
    now = snapshot(gray, before.corners).card
    seen, *thens = (
        unit((card - smooth(card, 4)).ravel())
        for card in (now, before.card, smooth(before.card, 1.2), smooth(before.card, 2.2))
    )
    sharp, *blurred = (float((then * seen).sum()) for then in thens)
    return max(blurred) > max(sharp + 0.02, 0.93)


def only_light_changed(before: Snapshot, gray: Gray) -> bool:
    """Whether the same print lies on the same pixels, with nothing over it but light or shade.

    This is too coarse to tell twins apart, but it sees the hand that would exchange them.
    """
    return _adds_no_print(before.card, snapshot(gray, before.corners).card)


def only_glare_changed(before: Snapshot, gray: Gray) -> bool:
    """The same, and also if glare has gone that washed some of the print out."""
    then, now = before.card, snapshot(gray, before.corners).card
    return _adds_no_print(then, now) or _adds_no_print(now, then)


def _adds_no_print(then: Floats, now: Floats) -> bool:
    size = fitted(then.shape, _GLANCE)
    then, now = (cv2.resize(card, size, interpolation=cv2.INTER_AREA) for card in (then, now))
    unburnt = cv2.dilate(np.maximum(then, now), np.ones((5, 5))) < BURNT
    if unburnt.mean() < _LEAST_SHOWN:
        return False
    old, new = ((card - smooth(card, 1.2)) * unburnt for card in (then, now))
    # Light makes print stronger or fainter from place to place, but adds none.
    kept = old * (smooth(old * new, 3) / (smooth(old * old, 3) + 0.05)).clip(0)
    added = smooth((new - kept) ** 2, 1.2)
    allowed = (0.02 * smooth(now, 2) + 1) ** 2 + 0.3 * smooth(kept**2, 1.2)
    alike = (old * new).sum() / (np.linalg.norm(old) * np.linalg.norm(new) + 1e-6)
    return bool(alike > 0.6 and (added < allowed).all())
