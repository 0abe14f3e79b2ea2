"""Every four lines that close into something shaped like a card."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.vision.lines import Lines, cross
from companion.vision.segments import Floats, Indices

NARROWEST = 22  # pixels
LONGEST = 2.8  # times the width, as perspective may stretch it
SQUAREST = np.sin(np.radians(55))  # a corner's sine is no less
CONVERGING = np.sin(np.radians(24))  # opposite sides' sine is no more
ROUNDING = 0.05  # of a side, at each end, may curve away
PIECEMEAL = 4  # a side is at most so many times as long as the segment that suggests it
RUNGS_PER_LINE = 40
WEAKEST_SIDE, WEAKEST = 0.3, 0.62  # the share of a side, and of all four, that shows an edge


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
    steep = np.abs(sine) > SQUAREST
    # Line i crosses line j at place[i, j] of line i.
    place = cross(lines.middle[None] - lines.middle[:, None], lines.along[None])
    place /= np.where(steep, sine, 1)
    meet = _corners(lines, place, steep)

    def shown(line: Indices, first: Indices, last: Indices) -> Floats:
        start, end = place[line, first], place[line, last]
        trim = ROUNDING * (end - start)
        edge = lines.edge_before(line, end - trim) - lines.edge_before(line, start + trim)
        return np.asarray(np.minimum(abs(edge) / (abs(end - start - 2 * trim) + 1e-3), 1))

    # A rung is a stretch of edge that joins two rails. Two rungs on the same rails are a quad.
    rung, rail = np.nonzero(meet)
    one, other = _pairs(rung)
    rung, left, right = rung[one], rail[one], rail[other]
    start, end = place[rung, left], place[rung, right]
    fits = (abs(end - start) > NARROWEST) & (abs(sine[left, right]) < CONVERGING)
    fits &= (start * end < 0) | lines.is_border[rung]
    fits &= abs(end - start) < PIECEMEAL * lines.length[rung]
    rung, left, right = rung[fits], left[fits], right[fits]
    # A grid of cards has very many rungs. The best drawn are those of the cards themselves.
    share, half = shown(rung, left, right), lines.length[rung] / 2
    used = (
        abs(place[rung, left].clip(-half, half) - place[rung, right].clip(-half, half)) / half / 2
    )
    fits = np.argsort(-share - 0.5 * used)
    fits = fits[share[fits] > WEAKEST_SIDE][: RUNGS_PER_LINE * len(place)]
    rung, left, right = rung[fits], left[fits], right[fits]
    rails = left * len(place) + right
    order = np.argsort(rails, kind="stable")
    one, other = (order[n] for n in _pairs(rails[order]))
    ring = np.stack([rung[one], right[one], rung[other], left[one]], 1)
    ring = ring[abs(sine[ring[:, 0], ring[:, 2]]) < CONVERGING]
    # Most quads turn up twice, as their rails are rungs too.
    ring = ring[np.unique(np.sort(ring, 1) @ len(place) ** np.arange(4), return_index=True)[1]]

    before, after = np.roll(ring, 1, 1), np.roll(ring, -1, 1)
    lengths = abs(place[ring, after] - place[ring, before])
    fits = (lengths.min(1) > NARROWEST) & (lengths.max(1) < LONGEST * lengths.min(1))
    fits &= (lengths < PIECEMEAL * lines.length[ring]).all(1)
    ring, before, after = ring[fits], before[fits], after[fits]
    share, borders = shown(ring, before, after), lines.is_border[ring].sum(1)
    fits = (share.min(1) > WEAKEST_SIDE) & (share.mean(1) > WEAKEST) & (borders <= 1)
    ring, before, after, share = ring[fits], before[fits], after[fits], share[fits]
    start, end = place[ring, before], place[ring, after]
    step = np.copysign(abs(end - start).min(1, keepdims=True), end - start)

    def at_corners(near: float, far: float) -> Floats:
        """The share of edge between so many widths before the corners, or after if negative."""
        edge = sum(
            abs(lines.edge_before(ring, at + far * way) - lines.edge_before(ring, at + near * way))
            for at, way in ((start, step), (end, -step))
        )
        return np.asarray((edge / abs(2 * (far - near) * step)).mean(1).clip(0, 1))

    corners = lines.middle[ring] + place[ring, before][..., None] * lines.along[ring]
    backwards = cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 1]) < 0
    facing = cross(lines.along[ring], corners.mean(1)[:, None] - corners) > 0
    outside, inside = _mixed(lines, ring, facing)
    corners[backwards] = corners[backwards][:, [0, 3, 2, 1]]
    share[backwards] = share[backwards, ::-1]
    return Quads(
        corners,
        share,
        at_corners(0.06, 0.12),
        at_corners(-0.03, -0.09),
        np.minimum(outside, inside),
        outside,
        borders[fits] > 0,
    )


def with_blobs(quads: Quads, corners: Floats) -> Quads:
    """A blob's edges are not measured. It ranks as a fair card, under any that is well drawn."""
    ones = np.ones(len(corners))
    blobs = Quads(corners, np.outer(ones, [0.82] * 4), ones, 0 * ones, 0 * ones, ones, ones == 0)
    return Quads(*(np.concatenate(both) for both in zip(quads, blobs, strict=True)))


def _corners(lines: Lines, place: Floats, steep: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which lines cross with an edge of each leading up to the crossing."""
    meet = steep & (abs(place) < lines.reach[:, None])
    line, other = np.nonzero(meet & meet.T)
    at, near = place[line, other], np.maximum(0.6 * lines.length[line], NARROWEST)
    inwards = at - np.copysign(near, at)
    meet = np.zeros_like(meet)
    leads = abs(lines.edge_before(line, at) - lines.edge_before(line, inwards)) > 0.3 * near
    meet[line, other] = leads | (abs(at) < 1.8 * lines.length[line])  # a corner may be hidden
    return np.asarray(meet & meet.T)


def _mixed(lines: Lines, ring: Indices, facing: NDArray[np.bool_]) -> Floats:
    """A card has one colour all round its outside, the table's, or all round its inside."""
    real = ~lines.is_border[ring][..., None]
    outer, inner = (lines.flanks[ring, n.astype(int)] for n in (~facing, facing))
    contrast = (abs(outer - inner) * real).sum((1, 2)) / real.sum((1, 2))
    spreads = [
        (abs(side - (side * real).sum(1, keepdims=True) / real.sum(1, keepdims=True)) * real)
        .sum(2)
        .max(1)
        for side in (outer, inner)
    ]
    return np.asarray((np.stack(spreads) / (0.6 * contrast + 10) - 0.2).clip(0, 1))


def _pairs(groups: Indices) -> tuple[Indices, Indices]:
    """Every i < j for which the sorted `groups` are equal."""
    index = np.arange(len(groups))
    later = np.searchsorted(groups, groups, "right") - index - 1
    first = np.repeat(index, later)
    return first, first + 1 + np.arange(len(first)) - np.repeat(np.cumsum(later) - later, later)
