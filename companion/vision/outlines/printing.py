"""What is printed inside a four-sided shape: nothing, a sticker's tag, or a card's face."""

import cv2
import numpy as np

from companion.vision.outlines.rims import strips
from companion.vision.photo import Colour, as_corners, rectangle, sides
from companion.vision.pixels import Floats

SIDE, RIM = 64, 6  # pixels: of the flattened shape, and of its rim, where its own edges show
PAPER = 110  # is at least so light
INKED = 30  # the step in colour that counts as print


def printed_share(picture: Colour, corners: Floats, but: Floats | None = None) -> float:
    """How much of the shape has print, leaving out the shapes `but`."""
    warp = cv2.getPerspectiveTransform(as_corners(corners), rectangle(SIDE, SIDE))
    flat = cv2.warpPerspective(picture, warp, (SIDE, SIDE))
    steps = cv2.morphologyEx(flat, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(2)
    if but is not None:
        for part in cv2.perspectiveTransform(but, warp).round().astype(np.int32):
            cv2.fillConvexPoly(steps, part, (0,))
            cv2.polylines(steps, [part], True, (0,), 5)
    return float((steps[RIM:-RIM, RIM:-RIM] > INKED).mean())


def drawn_sides(picture: Colour, corners: Floats) -> int:
    """How many sides are only a thin line on paper, like those of the mat's places for cards."""
    corners = as_corners(corners)
    offsets = np.linspace(-1, 1, 9) * max(0.018 * min(sides(corners)), 2.8)
    grey = np.median(strips(picture, corners, offsets), 1).mean(2)
    inside, outside = grey[:, 0], grey[:, -1]
    ink = np.minimum(inside, outside) - grey.min(1)
    is_line = (ink > 0.15 * outside) & (ink > 1.5 * abs(inside - outside)) & (outside > PAPER)
    return int(is_line.sum())


def is_sticker(picture: Colour, corners: Floats) -> bool:
    """Whether the shape is square, colourless, and framed in black like a tag."""
    corners = as_corners(corners)
    if max(sides(corners)) > 1.25 * min(sides(corners)):
        return False
    warp = cv2.getPerspectiveTransform(corners, rectangle(SIDE, SIDE))
    flat = cv2.warpPerspective(picture, warp, (SIDE, SIDE))
    middle = flat[2 * RIM : -2 * RIM, 2 * RIM : -2 * RIM]
    if np.ptp(middle / (middle.mean((0, 1)) + 1), axis=2).mean() > 0.15:
        return False
    black, white = np.quantile(middle, (0.05, 0.95))
    dark = flat.mean(2) < (2 * black + white) / 3
    edges = [np.rot90(dark, n)[: 3 * RIM, 3 * RIM : -3 * RIM] for n in range(4)]
    framed = sum((edge.mean(1) > 0.9).sum() >= 4 for edge in edges) >= 3
    greys = abs(middle - (black + white) / 2) < (white - black) / 6
    return bool(framed and greys.mean() < 0.2)
