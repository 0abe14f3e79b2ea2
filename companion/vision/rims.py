"""A close look along a card's four sides: exactly where they are, and whether they are covered."""

import math

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.vision.lines import cross
from companion.vision.photo import Colour, Corners, as_corners, sides
from companion.vision.segments import Floats

PIECES = 16  # a side is looked at in so many
BURNT_OUT = 250
STRANGE = 18  # the distance from its usual colour at which a rim may be covered
ROUNDING = 0.07  # of a side, at each end, may curve away


def strip(
    picture: Colour, corners: Corners, side: int, offsets: Floats, pieces: int = PIECES
) -> Floats:
    """The colour of each piece of a side, at each of so many pixels outside it."""
    start, end = corners[side], corners[(side + 1) % 4]
    shares = np.linspace(ROUNDING, 1 - ROUNDING, 6 * PIECES)[:, None, None]
    at = start + shares * (end - start) + offsets[:, None] * _outwards(corners)[side]
    colours = cv2.remap(
        picture, at.astype(np.float32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    size = len(offsets), pieces
    return np.asarray(cv2.resize(colours.astype(np.float32), size, interpolation=cv2.INTER_AREA))


def snapped(picture: Colour, corners: Corners, slack: float) -> Corners:
    """The corners once each side has moved to the best edge within so many pixels."""
    offsets = np.linspace(-slack, slack, 13)
    step = max(slack / 6, 0.7)
    shares = np.linspace(ROUNDING, 1 - ROUNDING, 2 * PIECES + 1)[1::2]
    ends = np.mgrid[:13, :13].reshape(2, -1, 1)
    paths = np.rint(ends[0] + shares * (ends[1] - ends[0])).astype(int)
    pieces, moves = np.arange(PIECES), []
    for side in range(4):
        both = strip(picture, corners, side, np.concatenate([offsets + step, offsets - step]))
        edge = np.linalg.norm(both[:, :13] - both[:, 13:], axis=2)
        path = paths[np.sqrt(edge)[pieces, paths].sum(1).argmax()]
        near = (path[:, None] + np.arange(-2, 3)).clip(0, 12)
        weights = edge[pieces[:, None], near] ** 3 + 1e-3
        found = (weights * offsets[near]).sum(1) / weights.sum(1)
        trust = np.minimum(edge[pieces, path], np.median(edge[pieces, path])) + 1e-3
        slope, first = np.polyfit(shares, found, 1, w=trust)
        moves.append((first, first + slope))
    return moved(corners, np.array(moves))


def moved(corners: Corners, moves: Floats) -> Corners:
    """The corners once each side's two ends have moved outwards by so many pixels."""
    outwards = _outwards(corners)
    start = corners + moves[:, :1] * outwards
    span = np.roll(corners, -1, 0) + moves[:, -1:] * outwards - start
    before = np.roll(span, 1, 0)
    share = cross(np.roll(start, 1, 0) - start, before) / cross(span, before)
    return as_corners(start + share[:, None] * span)


def is_clear(picture: Colour, corners: Corners) -> bool:
    """Whether no finger, other card or blinding glare lies over the card's edge."""
    reach = max(min(sides(corners)) / 70, 2)
    rims = np.stack(
        [strip(picture, corners, n, np.array([-reach, reach]), 3 * PIECES) for n in range(4)]
    )
    inner, outer = rims[:, :, 0].reshape(-1, 3), rims[:, :, 1].reshape(-1, 3)
    # Whatever covers the edge looks the same on both sides of it, and unlike the card.
    strange = unlike(inner, np.median(inner, 0))
    if (
        np.quantile(strange, 0.6) > STRANGE
    ):  # artwork runs to the edge, so any colour may be its own
        strange = np.minimum(strange, unlike(outer, np.median(outer, 0)))
    covered = (strange > STRANGE) & (np.linalg.norm(inner - outer, axis=1) < 0.6 * strange)
    # It also begins suddenly, which a reflection doesn't.
    steps = np.linalg.norm(np.diff(rims[:, :, 0], axis=1), axis=2).max(1)
    covered = covered.reshape(4, -1) & (steps > 0.35 * strange.reshape(4, -1).max(1))[:, None]
    covered |= rims.min((2, 3)) > BURNT_OUT
    return not sliding_window_view(covered, 4, axis=1).all(2).any()


def unlike(colours: Floats, usual: Floats) -> Floats:
    """How far each colour is from the usual one, in a little more light or less."""
    light = (colours @ usual / (usual @ usual + 1)).clip(0.8, 1.2)
    return np.asarray(np.linalg.norm(colours - light[:, None] * usual, axis=1))


def _outwards(corners: Corners) -> Floats:
    spans = np.roll(corners, -1, 0) - corners
    return np.array([(y / math.hypot(x, y), -x / math.hypot(x, y)) for x, y in spans])
