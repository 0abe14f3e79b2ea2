"""Every four lines that close into something shaped like a card."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.vision.outlines.lines import Lines, cross
from companion.vision.outlines.segments import Indices
from companion.vision.pixels import Floats

NARROWEST = 22  # pixels
LONGEST = 2.8  # times the width, as perspective may stretch it
SQUAREST = np.sin(np.radians(55))  # a corner's sine is no less
CONVERGING = np.sin(np.radians(24))  # opposite sides' sine is no more
ROUNDING = 0.05  # of a side, at each end, may curve away
PIECEMEAL = 4  # a side is at most so many times as long as the segment that suggests it
WEAKEST_SIDE, WEAKEST = 0.3, 0.62  # the share of a side, and of all four, that shows an edge
# A table full of cards would give millions of quads without these limits, for each line:
CROSSINGS, RUNGS = 24, 30


class Quads(NamedTuple):
    corners: Floats  # n x 4 x 2, clockwise
    shown: Floats  # n x 4: the share of each side that shows an edge
    closed: Floats  # the same for the stretches next to the corners, all together
    overrun: Floats  # and for the stretches just past them, where a card has no edge
    mixed: Floats  # 0 to 1: how far the sides seem to be the edges of different things
    mixed_outside: Floats  # the same, judging only by the colours outside them
    cut: NDArray[np.bool_]  # whether the picture's border is one of the sides


def find_quads(lines: Lines) -> Quads:
    sine = cross(lines.along[:, None], lines.along[None])
    steep = abs(sine) > SQUAREST
    # Line i crosses line j at place[i, j] of line i.
    place = cross(lines.middle[None] - lines.middle[:, None], lines.along[None])
    place /= np.where(steep, sine, 1)
    ring = _rings(lines, place, _crossings(lines, place, steep), abs(sine) < CONVERGING)

    start, end = place[ring, np.roll(ring, 1, 1)], place[ring, np.roll(ring, -1, 1)]
    lengths = abs(end - start)
    narrowest = lengths.min(1, keepdims=True)
    fits = (lengths > NARROWEST) & (lengths < LONGEST * narrowest)
    fits = (fits & (lengths < PIECEMEAL * lines.length[ring])).all(1)
    ring, start, end = ring[fits], start[fits], end[fits]
    shown, borders = _shown(lines, ring, start, end), lines.is_border[ring].sum(1)
    fits = (shown.min(1) > WEAKEST_SIDE) & (shown.mean(1) > WEAKEST) & (borders <= 1)
    return _measured(lines, ring[fits], start[fits], end[fits], shown[fits])


def with_blobs(quads: Quads, corners: Floats) -> Quads:
    """The quads and the blobs. A blob ranks as a fair card, below any well-drawn shape."""
    one, zero = np.ones(len(corners), np.float32), np.zeros(len(corners), np.float32)
    shown = np.full((len(corners), 4), 0.82, np.float32)
    blobs = Quads(corners, shown, one, zero, mixed=zero, mixed_outside=one, cut=zero > 0)
    return Quads(*(np.concatenate(both) for both in zip(quads, blobs, strict=True)))


def _crossings(lines: Lines, place: Floats, steep: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which lines cross with an edge of each leading up to the crossing."""
    meet = steep & (abs(place) < lines.reach[:, None])
    line, other = np.nonzero(meet & meet.T)
    at, near = place[line, other], np.maximum(0.6 * lines.length[line], NARROWEST)
    leads = lines.edge_between(line, at, at - np.copysign(near, at)) > 0.3 * near
    meet = np.zeros_like(meet)
    meet[line, other] = leads | (abs(at) < 1.8 * lines.length[line])  # a corner may be hidden
    return np.asarray(meet & meet.T)


def _rings(
    lines: Lines, place: Floats, meet: NDArray[np.bool_], parallel: NDArray[np.bool_]
) -> Indices:
    """Closed rings of four lines: two rails, and two rungs of edge that join them."""
    first = (np.cumsum(meet & half, 1, np.int16) * half for half in (place < 0, place >= 0))
    rung, rail = np.nonzero(meet & ((np.add(*first) <= CROSSINGS) | lines.is_border))
    at = place[rung, rail]
    one, other = _pairs(rung)
    fits = at[one] * at[other] < 0
    one, other = one[fits], other[fits]
    span, half = abs(at[one] - at[other]), lines.length[rung[one]] / 2
    fits = parallel[rail[one], rail[other]] & (span > NARROWEST) & (span < 2 * PIECEMEAL * half)
    one, other, half = one[fits], other[fits], half[fits]

    # The best rungs show an edge throughout, and use the whole of their segment.
    shown = _shown(lines, rung[one], at[one], at[other])
    used = (np.minimum(abs(at[one]), half) + np.minimum(abs(at[other]), half)) / (2 * half)
    (best,) = np.nonzero(shown > WEAKEST_SIDE)
    if len(best) > (most := RUNGS * len(place)):
        best = best[np.argpartition(-(shown + used / 2)[best], most)[:most]]
    rung, left, right = rung[one[best]], rail[one[best]], rail[other[best]]

    rails = left * len(place) + right
    order = np.argsort(rails)
    one, other = (order[n] for n in _pairs(rails[order]))
    ring = np.stack([rung[one], right[one], rung[other], left[one]], 1)
    ring = ring[parallel[ring[:, 0], ring[:, 2]]]
    # Most rings turn up twice, as their rails are rungs too.
    names = np.sort(ring, 1) @ len(place) ** np.arange(4, dtype=np.int64)
    return np.asarray(ring[np.unique(names, return_index=True)[1]])


def _shown(lines: Lines, line: Indices, start: Floats, end: Floats) -> Floats:
    trim = ROUNDING * (end - start)
    edge = lines.edge_between(line, start + trim, end - trim)
    return np.asarray(np.minimum(edge / abs(end - start - 2 * trim), 1))


def _measured(lines: Lines, ring: Indices, start: Floats, end: Floats, shown: Floats) -> Quads:
    width = np.copysign(abs(end - start).min(1, keepdims=True), end - start)

    def at_corners(near: float, far: float) -> Floats:
        """The share of edge between so many widths before the corners, or after if negative."""
        edge = lines.edge_between(ring, start + near * width, start + far * width)
        edge += lines.edge_between(ring, end - near * width, end - far * width)
        return np.asarray((edge / abs(2 * (far - near) * width)).mean(1).clip(0, 1))

    corners = lines.middle[ring] + start[..., None] * lines.along[ring]
    facing = cross(lines.along[ring], corners.mean(1)[:, None] - corners) > 0
    outside, inside = _mixed(lines, ring, facing)
    backwards = cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1]) < 0
    corners[backwards] = corners[backwards][:, [0, 3, 2, 1]]
    shown[backwards] = shown[backwards, ::-1]
    closed, overrun = at_corners(0.06, 0.12), at_corners(-0.03, -0.09)
    cut = np.asarray(lines.is_border[ring].any(1))
    return Quads(corners, shown, closed, overrun, np.minimum(outside, inside), outside, cut)


def _mixed(lines: Lines, ring: Indices, facing: NDArray[np.bool_]) -> Floats:
    """How much the colour varies outside each quad, and inside. On a card, one of them is even."""
    real = ~lines.is_border[ring].T
    weight = (real / real.sum(0)).astype(np.float32)
    # Outside or inside x channel x side x quad: numpy sums short last axes slowly.
    colours = np.stack([lines.flanks.T[:, n.T.astype(int), ring.T] for n in (~facing, facing)])
    steps = abs(colours[0] - colours[1]).sum(0)
    contrast = (steps * weight).sum(0)
    # A side that is far fainter than the rest is the table's grain.
    grain = 1 - np.where(real, steps, np.inf).min(0) / (0.2 * contrast + 1)
    usual = (colours * weight).sum(2, keepdims=True)
    spread = (abs(colours - usual).sum(1) * real).max(1)
    return np.asarray(np.maximum(spread / (0.6 * contrast + 10) - 0.2, grain).clip(0, 1))


def _pairs(groups: Indices) -> tuple[Indices, Indices]:
    """Every i < j for which the sorted `groups` are equal."""
    index = np.arange(len(groups))
    later = np.searchsorted(groups, groups, "right") - index - 1
    first = np.repeat(index, later)
    return first, np.arange(len(first)) + np.repeat(index + 1 + later - np.cumsum(later), later)
