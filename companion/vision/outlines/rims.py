"""A close look along a card's four sides: exactly where they are, and whether they are covered."""

import math

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.vision.outlines.lines import cross
from companion.vision.photo import Colour, Corners, as_corners, sides
from companion.vision.pixels import Floats

PIECES = 16  # a side is looked at in so many
FINGERTIP = 4  # thirds of a piece, or about 5 mm
BURNT_OUT = 250
NEXT = [1, 2, 3, 0]
STEPS = 13  # places that are tried for each end of a side
STRANGE = 18  # the distance from its usual colour at which a rim may be covered
ROUNDING = 0.07  # of a side, at each end, may curve away


def strips(picture: Colour, corners: Corners, offsets: Floats, pieces: int = PIECES) -> Floats:
    """The colours at so many pixels outside the card: side x piece x offset x channel."""
    shares = np.linspace(ROUNDING, 1 - ROUNDING, 6 * PIECES)[:, None]
    along = corners[:, None] + shares * (corners[NEXT] - corners)[:, None]
    out = offsets[:, None] * _outwards(corners)[:, None]
    x, y = (
        (along[:, :, None, n] + out[:, None, :, n]).astype(np.float32).reshape(-1, len(offsets))
        for n in (0, 1)
    )
    colours = cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(colours.reshape(4, pieces, -1, len(offsets), 3).mean(2, np.float32))


def snapped(picture: Colour, corners: Corners, slack: float) -> Corners:
    """The corners once each side has moved to the best edge within so many pixels."""
    offsets, step = np.linspace(-slack, slack, STEPS), max(slack / 6, 0.7)
    both = strips(picture, corners, np.concatenate([offsets + step, offsets - step]))
    edge = np.linalg.norm(both[:, :, :STEPS] - both[:, :, STEPS:], axis=3)
    # Try every straight path through the pieces, then refine the best between the steps.
    shares = np.linspace(ROUNDING, 1 - ROUNDING, 2 * PIECES + 1)[1::2]
    first, last = np.mgrid[:STEPS, :STEPS].reshape(2, -1, 1)
    paths = np.rint(first + shares * (last - first)).astype(int)
    # A stretch of far stronger edge, such as a sticker's, must not pull the side askew.
    capped = np.minimum(edge, np.quantile(edge.max(2), 0.6, axis=1)[:, None, None])
    path = paths[np.sqrt(capped)[:, np.arange(PIECES), paths].sum(2).argmax(1)]
    near = (path[..., None] + np.arange(-2, 3)).clip(0, STEPS - 1)
    edge = np.take_along_axis(edge, near, 2) + 0.1
    found = np.average(offsets[near], 2, edge**3)
    trust = np.minimum(edge[..., 2], np.median(edge[..., 2], 1, keepdims=True))
    ends = np.stack([1 - shares, shares], 1) * trust[..., None]
    return moved(corners, (np.linalg.pinv(ends) @ (found * trust)[..., None])[..., 0])


def moved(corners: Corners, moves: Floats) -> Corners:
    """The corners once each side's two ends have moved outwards by so many pixels."""
    outwards = _outwards(corners)
    start = corners + moves[:, :1] * outwards
    span = corners[NEXT] + moves[:, -1:] * outwards - start
    before = np.roll(span, 1, 0)
    share = cross(np.roll(start, 1, 0) - start, before) / cross(span, before)
    return as_corners(start + share[:, None] * span)


def is_clear(picture: Colour, corners: Corners) -> bool:
    """Whether no finger, other card or blinding glare lies over the card's edge."""
    reach = max(min(sides(corners)) / 70, 2)
    rims = strips(picture, corners, np.array([-reach, reach, 3 * reach]), 3 * PIECES)
    inner, outer = rims[:, :, 0], rims[:, :, 1]
    strange = unlike(inner, np.median(inner, (0, 1)))
    foreign = unlike(rims[:, :, 1:], np.median(rims[:, :, 2], (0, 1)), 0.1).min(2)
    # Whatever covers the edge is the same on both sides of it, and unlike both card and table.
    covered, is_foreign = strange > STRANGE, foreign > STRANGE / 2
    # With most of a side hidden, the outline follows a line of print, and lacks the card's border.
    is_bordered = np.sort(np.median(strange, 1))[2] < STRANGE / 2
    if is_bordered and (covered & is_foreign).mean(1).max() > 0.85:
        return False
    covered &= np.linalg.norm(inner - outer, axis=2) < np.where(is_foreign, 0.6, 0.15) * strange
    # A finger begins suddenly, which a reflection doesn't.
    steps = np.linalg.norm(np.diff(inner, axis=1), axis=2).max(1)
    covered &= (steps > 0.35 * strange.max(1))[:, None]
    covered |= rims.min((2, 3)) > BURNT_OUT
    is_covered = sliding_window_view(covered, FINGERTIP, axis=1).all(2).any()
    return not is_covered and not _runs_on(picture, corners, reach)


def _runs_on(picture: Colour, corners: Corners, reach: float) -> bool:
    """Whether two edges go on past a side, which is then a line of print and not the card's end."""
    offsets, more = np.array([-reach, reach]), 0.12 * min(sides(corners))
    usual = np.median(np.diff(strips(picture, corners, offsets), axis=2)[:, :, 0], 1)
    for side in range(4):
        # The sides of this box, next to that side, continue the card's own.
        box = moved(corners, more * np.eye(4)[side, :, None])
        box[[side - 1, side - 2]] = corners[[side, NEXT[side]]]
        flanks = [side - 1, NEXT[side]]
        steps = np.diff(strips(picture, box, offsets), axis=2)[flanks, :, 0]
        change = np.median(np.linalg.norm(steps - usual[flanks, None], axis=2), 1)
        if (change < 0.4 * np.linalg.norm(usual[flanks], axis=1) - 3).all():
            return True
    return False


def unlike(colours: Floats, usual: Floats, leeway: float = 0.2) -> Floats:
    """How far each colour is from the usual one, in a little more light or less."""
    light = (colours @ usual / (usual @ usual + 1)).clip(1 - leeway, 1 + leeway)
    return np.asarray(np.linalg.norm(colours - light[..., None] * usual, axis=-1))


def _outwards(corners: Corners) -> Floats:
    spans = corners[NEXT] - corners
    return np.array([(y / math.hypot(x, y), -x / math.hypot(x, y)) for x, y in spans])
