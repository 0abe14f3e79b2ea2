"""Maps of how far two relit pictures differ, where 1 is the most that one card's pictures do.

What is allowed follows how well the rest of the card fits, so that a clean picture shows up a
smaller difference than a grainy one.
"""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import fitted
from companion.vision.album.arrays import Floats, quantile, resized, smooth
from companion.vision.album.lighting import Relit, contrast_ratio, mean, toned

_DETAIL = 2.4  # pixels; print has finer edges than this, and light has none
_WEAR = (0.016, 0.055)  # dust, wear and compression in flat places, of the contrast of print
_NOISE = 14  # the worst misfit that noise makes, in median misfits
_EDGES = (0.08, 0.22)  # the share of an edge's energy that may be out of place
_GRAINIEST = 0.02  # more noise than this would hide a digit, and is not allowed for
_SECOND_LOOK = 1.8  # smaller differences may come from a slip in the printing
_BORDER = 0.04  # of the card's length
_CHROMA = np.array([[0, -0.71, 0.71], [0.82, -0.41, -0.41]], np.float32)


class Shapes(NamedTuple):
    differences: Floats
    likeness: float  # the correlation of their detail
    noisy: bool  # too much so to say either way


def in_shape(pair: Relit) -> Shapes:
    sharp, seen = toned(mean(pair.learned)), toned(mean(pair.seen))
    grain = quantile(np.abs(seen - smooth(seen, 1)), 0.3)
    learned, seen = (smooth(each, float(np.clip(100 * grain, 0.9, 1.3))) for each in (sharp, seen))
    # Strokes as fine as the pixels come out bolder or thinner by where they fall.
    jitter = 0.7 * smooth((sharp - smooth(sharp, 0.9)) ** 2, _DETAIL)
    _level_borders(learned, seen)
    learned, seen = (each - smooth(each, _DETAIL) for each in (learned, seen))
    likeness = float((learned * seen).sum() / (cv2.norm(learned) * cv2.norm(seen) + 1e-9))

    learned = _refocused(learned, seen)
    left = pair.left.clip(0.1, 1)
    slope = contrast_ratio(learned, seen, 1, 4, 1e-4)
    learned *= np.minimum(np.maximum(slope, 0.4 + 0.3 * left), 2.2 - 0.8 * left)
    differences, noise = _misfit(learned, seen, left, jitter, grain)
    if 1 <= differences.max() < _SECOND_LOOK:
        differences, noise = _misfit(_nudged(learned, seen), seen, left, jitter, grain)
    return Shapes(differences, likeness, min(noise**0.5, 1.5 * grain) > _GRAINIEST)


def _misfit(
    learned: Floats, seen: Floats, left: Floats, jitter: Floats, grain: float
) -> tuple[Floats, float]:
    """Of the detail of two pictures: the map of differences, and their noise."""
    misfit = smooth((seen - learned) ** 2, 1.5)
    # Only an edge that both have can be out of place.
    expected = smooth(learned * learned, _DETAIL)
    contrast = np.minimum(expected, 1.2 * smooth(seen * seen, _DETAIL))
    jitter = jitter * contrast / (expected + 1e-7)
    noise = quantile(misfit, 0.5)
    marked = contrast >= quantile(contrast, 0.85)
    loose = quantile(misfit[marked] / (contrast[marked] + 1e-6), 0.7)
    wear = float(np.clip(9 * (noise**0.5 - 0.35 * grain), *_WEAR)) ** 2 * left
    edges = (float(np.clip(0.05 + 2.5 * loose, *_EDGES)) + 0.1 * (1 - left)) * contrast + jitter
    grainy = _NOISE * min(noise, _GRAINIEST**2)
    # A speck is in one picture only, whereas a digit that differs has ink in both.
    inked = contrast > wear / 2
    small = misfit / np.maximum(wear * (1.8 - inked.astype(np.float32)), edges + grainy)
    # A faint symbol is told from a speck by its size.
    large = smooth(misfit, 4) / (0.3 * wear + 0.7 * smooth(edges, 4) + 0.4 * grainy)
    differences = np.sqrt(np.maximum(small, large))
    _spare_outline(differences)
    return differences, noise


def in_colour(pair: Relit) -> Floats:
    size = fitted(pair.glare.shape, 64)
    learned, seen, glare, left = (
        smooth(resized(each, size), 0.8)
        for each in (pair.learned, pair.seen, pair.glare, pair.left)
    )
    there, here = (
        cv2.transform(toned(each), _CHROMA).view(np.complex64)[..., 0] for each in (learned, seen)
    )
    # The lamp that glares has a colour of its own.
    lift = glare / toned(mean(learned))
    tint = ((here - there) * lift).sum() / ((lift * lift).sum() + 0.02 * lift.size)
    there = there + lift * tint * min(1, 0.2 / (abs(tint) + 1e-6))
    # What is left of the difference between the lamps shows all over the card.
    tone = toned(mean(learned))
    casts = (here - there) / tone
    cast = complex(quantile(casts.real, 0.5), quantile(casts.imag, 0.5))
    there = there + tone * cast * min(1, 0.05 / (abs(cast) + 1e-6))
    # Cameras differ in how vivid they make a colour, far more than in its hue.
    strength = np.abs(there)
    vivid = np.clip((here * there.conj()).real / (strength**2 + 1e-6), 0.6, 1.6)
    off = np.abs(here - vivid * there)
    allowed = 0.06 * tone * left.clip(0.3, 1) + min(5 * quantile(off, 0.4), 0.125) + 0.02 * lift
    allowed += 0.08 * cv2.dilate(strength, np.ones((3, 3)))
    return np.asarray(cv2.resize(off / allowed, pair.glare.shape[::-1]))


def _level_borders(learned: Floats, seen: Floats) -> None:
    """Takes out of `seen` the lines along its edges: no two cards are cut quite alike."""
    length = max(seen.shape)
    depth = max(round(_BORDER * length), 1)
    fading = np.minimum(np.linspace(3, 0, depth, dtype=np.float32), 1)[:, None]
    for turn in range(4):
        there, here = np.rot90(learned, turn)[:depth], np.rot90(seen, turn)[:depth]
        here -= fading[: len(here)] * cv2.blur(here - there, (length // 6 | 1, 1))


def _spare_outline(differences: Floats) -> None:
    """Corners are rounded and worn, and blur brings in from beyond the edge what can't be known."""
    corner = round(_BORDER * max(differences.shape))
    for turn in range(4):
        side = np.rot90(differences, turn)
        side[:corner, :corner] = 0
        side[:3] *= 0.5


def _refocused(learned: Floats, seen: Floats) -> Floats:
    """A slant, a smear or a camera's sharpening is not quite a round blur. This fits the rest."""
    bends = [cv2.Sobel(learned, -1, dx, dy, ksize=1) for dx, dy in ((2, 0), (0, 2), (1, 1))]
    parts = [learned, *bends, cv2.Laplacian(bends[0] + bends[1], -1)]
    rows = np.stack([part[::2, ::2].ravel() for part in (*parts, seen)])
    sums = np.einsum("in,jn->ij", rows[:-1], rows).astype(float)
    weights = np.linalg.solve(sums[:, :-1] + 1e-4 * np.eye(len(parts)), sums[:, -1])
    for part, weight in zip(parts[1:], weights[1:] / max(weights[0], 0.5), strict=True):
        learned = cv2.scaleAdd(part, weight, learned)
    return learned


def _nudged(learned: Floats, seen: Floats) -> Floats:
    """Each part moved by a fraction of a pixel, as the inks of two copies may be."""
    for dx, dy in ((1, 0), (0, 1)):
        slope = cv2.Sobel(learned, -1, dx, dy, ksize=1, scale=0.5)
        shift = smooth(slope * (seen - learned), 4) / (smooth(slope * slope, 4) + 2e-5)
        learned = learned + slope * shift.clip(-0.6, 0.6)
    return learned
