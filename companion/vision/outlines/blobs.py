"""Cards with no border, whose busy artwork breaks up their edges, as islands of print."""

import cv2
import numpy as np
from cv2.typing import MatLike

from companion.vision.outlines.segments import Edges
from companion.vision.pixels import Floats

STRENGTHS = (30, 60)  # of the gradient: one of them should part the print from the table's grain
SMALLEST = 2500  # pixels


def four_sided_blobs(edges: Edges) -> Floats:
    """The corners, clockwise, of each cluster of edges that fills four straight sides."""
    found = []
    for strength in STRENGTHS:
        mask, strong = np.zeros(edges.shape, np.uint8), abs(edges.gradient) > strength
        mask[edges.y[strong], edges.x[strong]] = 1
        closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
        for contour in cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
            x, y, width, height = cv2.boundingRect(contour)
            whole = 0 < y < edges.shape[0] - height and 0 < x < edges.shape[1] - width
            if not whole or width * height < SMALLEST:
                continue
            hull = cv2.convexHull(contour).astype(np.float32)
            if len(hull) < 4 or cv2.contourArea(hull) < SMALLEST:
                continue
            corners = cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(np.float32)
            area = cv2.contourArea(corners, oriented=True)
            if (
                len(corners) == 4
                and cv2.contourArea(hull) > 0.965 * abs(area)
                and _hugs(contour, corners)
            ):
                found.append(corners if area > 0 else corners[::-1])
    return np.array(found, np.float32).reshape(-1, 4, 2)


def _hugs(contour: MatLike, corners: Floats) -> bool:
    """Whether the contour follows the sides, and doesn't only touch them with a few spurs."""
    points = np.linspace(corners, np.roll(corners, 1, 0), 14)[1:-1].reshape(-1, 2).tolist()
    return bool(np.mean([cv2.pointPolygonTest(contour, at, True) > -2.5 for at in points]) > 0.6)
