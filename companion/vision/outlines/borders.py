"""From a card's inner frame to its outer edge, which may be faint or lost against a pile."""

import cv2
import numpy as np

from companion.vision.outlines.rims import moved, snapped, strips, unlike
from companion.vision.photo import Colour, Corners, rectangle, sides
from companion.vision.pixels import Floats

WIDEST = 0.085  # a border, as a share of the width within it
STEPS = 32  # taken outwards, to twice that
FAINTEST = 9  # the change of colour at which a border ends


def top_of_pile(picture: Colour, outer: Corners, frame: Corners) -> Corners:
    """The top card of a pile whose borders run together. Only it shows its whole frame."""
    width, height = sides(frame)
    flat = rectangle(width, height)
    seen = cv2.perspectiveTransform(outer[None], cv2.getPerspectiveTransform(frame, flat))[0]
    seen = np.roll(seen, -int(seen.sum(1).argmin()), 0)
    across, down = ((seen - flat) * np.sign(flat)).T  # the margins at each corner
    askew = abs(np.concatenate([across - across[::-1], down - down[[1, 0, 3, 2]]])).max()
    aside = across[0] - across[1] if width < height else down[0] - down[3]
    narrow = min(width, height)
    if max(askew, abs(aside) / 2) < max(0.012 * narrow, 2):
        return outer
    if _skew(outer) < _skew(frame) - 0.003:  # it is the frame that is out, as a sticker may put it
        return outer
    top = with_border(picture, frame)
    # A shape that leaves out more than a pile's fringe has left out the card's title, say.
    left_out = max(np.sort(sides(outer)) - np.sort(sides(top)))
    return top if top is not frame and left_out < 0.125 * narrow else outer


def with_border(picture: Colour, corners: Corners) -> Corners:
    """The corners around the plain border that surrounds these, or the same if there is none."""
    width = min(sides(corners))
    first = max(0.011 * width, 2)
    offsets = np.linspace(first, 2 * WIDEST * width, STEPS)
    colours = strips(picture, corners, offsets)
    usual = np.median(colours[:, :, 0], (0, 1))
    is_border = unlike(np.median(colours, 1), usual) < FAINTEST + 0.08 * np.linalg.norm(usual)
    if not is_border[:, : STEPS // 4].any(1).all() or is_border[:, 0].sum() < 3:
        return corners
    frame = corners
    if not is_border[:, 0].all():  # one side has followed a line of print just inside the frame
        short = offsets[is_border.argmax(1)] - first
        frame = snapped(picture, moved(corners, short[:, None]), first)
        colours = strips(picture, frame, offsets)
    border = np.median(colours[:, :, 0], 1)
    ends = _ends(colours, offsets)  # side x piece
    # Cards under this one only widen the border, so it is as wide as where it is narrowest.
    own, least = np.median(ends, 1), np.quantile(ends, 0.2, axis=1)
    narrow = np.sort(least)
    margin = narrow[0] if narrow[1] > 1.3 * narrow[0] and narrow[0] > 1.5 * first else narrow[1]
    if margin > WIDEST * width or np.sort(own)[2] > 1.9 * WIDEST * width:
        return corners
    if not ends_at_corners(picture, frame, border, margin):
        return corners
    is_straight = np.quantile(ends, 0.8, axis=1) - least < 0.3 * margin + 1
    even = is_straight & (abs(own / margin - 1) < 0.35)
    grown = np.where(even.all(), own, margin)
    return moved(frame, grown[:, None])


def _skew(corners: Corners) -> float:
    spans = np.roll(corners, -1, 0) - corners
    spans /= np.linalg.norm(spans, axis=1, keepdims=True)
    return float(abs((spans * np.roll(spans, 1, 0)).sum(1)).mean())


def _ends(colours: Floats, offsets: Floats) -> Floats:
    """How far out the colour that each piece begins with gives way to another."""
    change = np.linalg.norm(colours - colours[..., :1, :], axis=-1)
    limit = np.maximum(0.4 * change.max(-1, keepdims=True), FAINTEST)
    passed = change > limit
    after = passed.argmax(-1)[..., None].clip(1)
    low, high = (np.take_along_axis(change, at, -1) for at in (after - 1, after))
    at = after - 1 + (limit - low) / np.maximum(high - low, 1e-3)
    ends = np.interp(at[..., 0], np.arange(len(offsets)), offsets)
    return np.asarray(np.where(passed.any(-1), ends, offsets[-1]))


def ends_at_corners(picture: Colour, corners: Corners, border: Floats, margin: float) -> bool:
    """Whether a border ends at the corners. The table between cards runs on past them."""
    height, width = picture.shape[:2]
    beyond = []
    for share in (1.1, 1.3, 1.5):
        x, y = np.rint(moved(corners, np.full((4, 1), share * margin + 1))).astype(int).T
        beyond.append(picture[y.clip(0, height - 1), x.clip(0, width - 1)])
    colour = np.mean(beyond, 0)
    differs = np.linalg.norm(colour[:, None] - border, axis=2).min(1)
    return bool(np.sort(differs)[2] > 1.5 * FAINTEST + 0.1 * np.linalg.norm(border, axis=1).mean())
