"""Where the lines and edges of two pictures of a card differ."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import broad, grown, halved, quantile, smooth
from companion.vision.album.lighting import Pair
from companion.vision.album.uneven_light import burnt_out, contrast_left, shadows, with_glare
from companion.vision.pixels import Floats, Mask

_DETAIL = 2.4  # pixels; print has finer edges than this, and light has none
_SLACK = 0.6  # of the contrast that the light explains, since cameras differ in their tone curves
# Strengths of detail, where the card's white is 1:
_MARKED = 0.02  # the faintest that is surely print
_WEAR = (0.025, 0.05)  # dust, wear and compression, in the cleanest and the roughest pictures
_DUST = 0.04  # the most that a crumb makes; a printed dot of 2 mm makes twice that
_DIGIT = 0.1  # what a small digit makes
_NOISE = 14  # the worst misfit that noise makes, in median misfits
_EDGES = (0.12, 0.3)  # the share of an edge's energy that may be out of place
_STRAY = 0.13  # the detail that is left of a shadow's edge, against its depth
_IN_COMMON = 0.5  # of the print; with less, they have other artwork
SUSPECT = 0.8  # a smaller difference needs no explanation
_SPECK = 5  # pixels across, at half the size
_MOST_SPECKS = 12
_BORDER = 0.04  # of the card's length


class Shapes(NamedTuple):
    """What the detail of two pictures shows, in maps of half their size."""

    differences: Floats  # 1 is the most that pictures of one card show
    printed: Mask  # either picture has detail here
    bare: Mask  # one of them has none
    shared: Mask  # both have the same detail
    left: Floats  # the share of the contrast that shade or glare leave
    washed_out: Mask  # glare or noise would hide a digit here


def compare_shapes(pair: Pair, finest: float) -> Shapes | None:
    """Compares detail down to `finest` pixels. None if the pictures have little of it in common."""
    grays = pair.learned.gray, pair.seen.gray
    grain = max(quantile(np.abs(gray - smooth(gray, 1)), 0.3) for gray in grays)
    softening = float(np.clip(100 * grain, finest, 1.6))
    detail = _Detail(*grays, grain, softening)
    there, here = detail.energies
    faintest = _MARKED**2 + 2 * grain**2
    printed, bare = np.maximum(there, here) > faintest, np.minimum(there, here) < faintest
    both = smooth(halved(detail.learned * detail.seen), 2)
    shared = printed & (both > 0.6 * np.sqrt(there * here))
    if shared.sum() <= _IN_COMMON * printed.sum():
        return None
    overall = float(np.clip(quantile((here / there)[shared], 0.5) ** 0.5, 0.5, 2))
    noise = quantile(smooth((detail.seen - overall * detail.learned) ** 2, 1.5), 0.3)

    in_seen = contrast_left(pair.seen, pair.learned)
    in_learned = contrast_left(pair.learned, pair.seen)
    left = np.minimum(in_seen, in_learned)
    least, most = _SLACK * min(overall, 1), max(overall, 1) / _SLACK
    sharpness, common = 1 / math.hypot(1, pair.blur / 2), ~grown(broad(printed & ~shared, 3), 4)
    limits = _Limits(least * in_seen, most / in_learned, noise, sharpness, common)
    differences = detail.differences(limits)
    # A difference counts only if neither glare nor the edge of a shadow explains it.
    if ((differences > SUSPECT) & (left < 0.85)).any():
        glaring = _Detail(*with_glare(pair), grain, softening)
        even = limits._replace(least=least, most=most)
        differences = np.minimum(differences, glaring.differences(even, left))
    if (differences > SUSPECT).any() and np.ptp(light := shadows(pair)) > 0.15:
        shaded = _Detail(grays[0] * light, grays[1], grain, softening)
        # The place of a shadow's edge is known only roughly, so some of that edge remains.
        depth = 1 + grown(-halved(light), 3) / grown(halved(light), 3)
        rough = limits._replace(stray=_STRAY * depth * halved(light * grays[0]))
        differences = np.minimum(differences, shaded.differences(rough))
    _spare_outline(differences)
    strength = np.maximum(np.sqrt(there) / in_learned, np.sqrt(here) / in_seen)
    _spare_dust(differences, bare & (strength < _DUST * sharpness))
    washed_out = left * _DIGIT < max((_NOISE * noise) ** 0.5, 0.008)
    washed_out |= burnt_out(pair.seen, pair.learned) | burnt_out(pair.learned, pair.seen)
    return Shapes(differences, printed, bare, shared, left, washed_out)


class _Limits(NamedTuple):
    """What the light and the cameras may have done to the detail."""

    least: Floats | float  # contrast of the seen picture, against the learned one's
    most: Floats | float
    noise: float  # the usual misfit
    sharpness: float  # 1, or less if one picture had to be blurred
    common: Mask  # where the roughness of the pictures can be judged, away from any die
    stray: Floats | float = 0  # detail that the light may add


class _Detail:
    """The fine detail of the two pictures."""

    def __init__(self, learned: Floats, seen: Floats, grain: float, softening: float) -> None:
        self._grain = grain
        learned, seen = (smooth(gray, softening) for gray in (learned, seen))
        learned, self.seen = (gray - smooth(gray, _DETAIL) for gray in (learned, seen))
        self.learned = _refocused(learned, self.seen)
        _level_borders(self.learned, self.seen)
        self.energies = [smooth(halved(each**2), 2) + 1e-7 for each in (self.learned, self.seen)]

    def differences(self, limits: _Limits, left: Floats | float = 1) -> Floats:
        """The misfit at each place, against what is allowed there.

        `left` is the share of their contrast that glare has left in both pictures.
        """
        there, here = self.energies
        contrast = np.minimum(np.maximum(np.sqrt(here / there), limits.least), limits.most)
        # The fainter picture is strengthened to match the other, and its noise with it.
        gains = np.maximum(contrast, 1) / left, np.maximum(1 / contrast, 1) / left
        size = self.seen.shape[::-1]
        learned = self.learned * cv2.resize(gains[0], size)
        seen = self.seen * cv2.resize(gains[1], size)
        noise = limits.noise * np.maximum(*gains) ** 2
        misfit = _misfit(learned, seen)
        # Only an edge that both have can be out of place.
        edges = np.minimum(there * gains[0] ** 2, here * gains[1] ** 2)
        marked = (edges >= quantile(edges, 0.85)) & limits.common
        # A clean pair of pictures shows up a smaller difference than a rough one.
        loose = quantile((misfit - 2 * noise)[marked] / edges[marked], 0.6)
        share = float(np.clip(0.05 + 3 * loose, *_EDGES))
        usual = quantile(misfit[limits.common], 0.5) ** 0.5
        wear = float(np.clip(6 * (usual - 0.35 * self._grain), *_WEAR))
        allowed = np.maximum(
            (wear * limits.sharpness) ** 2, np.hypot(share * edges, _NOISE * noise)
        )
        allowed += limits.stray**2
        if (misfit > SUSPECT**2 * allowed).any():
            misfit = np.minimum(misfit, _misfit(_nudged(learned, seen), seen))
        return np.asarray(np.sqrt(misfit / allowed), np.float32)


def _misfit(learned: Floats, seen: Floats) -> Floats:
    off = seen - learned
    off -= smooth(off, 4)  # the slow swell that a narrow glare leaves
    return smooth(halved(off**2), 0.75)


def _level_borders(learned: Floats, seen: Floats) -> None:
    """Takes out of `seen` the lines along its edges, which a sleeve or another cut moves."""
    length = max(seen.shape)
    depth = max(round(_BORDER * length), 1)
    fading = np.minimum(np.linspace(3, 0, depth, dtype=np.float32), 1)[:, None]
    for turn in range(4):
        there, here = np.rot90(learned, turn)[:depth], np.rot90(seen, turn)[:depth]
        here -= fading[: len(here)] * cv2.blur(here - there, (length // 6 | 1, 1))


def _spare_outline(differences: Floats) -> None:
    """Corners are rounded and worn, and blur brings in what lies beyond the edge."""
    corner = round(_BORDER * max(differences.shape))
    for turn in range(4):
        side = np.rot90(differences, turn)
        side[:corner, :corner] = 0
        side[:2] *= 0.5


def _spare_dust(differences: Floats, faint: Mask) -> None:
    """A crumb or a flaw lies alone on bare paper, and is smaller and fainter than any print."""
    count, spots = cv2.connectedComponents((differences > SUSPECT).astype(np.uint8))
    for spot in (spots == n for n in range(1, min(count, _MOST_SPECKS))):
        core = spot & (differences > 0.6 * differences[spot].max())
        if faint[core].all() and np.ptp(np.nonzero(core), axis=1).max() < _SPECK:
            differences[spot] = SUSPECT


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
