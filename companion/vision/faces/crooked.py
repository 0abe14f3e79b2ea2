"""Repair an outline that lies beside its card. Release 0.2.0 stored pictures with such outlines."""

import cv2
import numpy as np

from companion.vision.outlines.fitting import on_edges
from companion.vision.outlines.outlines import outline_at
from companion.vision.photo import Corners, Photo, share_inside, sides, turned


def lacks_an_edge(photo: Photo) -> bool:
    return on_edges(*photo) is None


def own_outline(photo: Photo) -> Corners | None:
    """The card's own outline, the same way up, if it is whole and not just a frame in it."""
    picture, corners = photo
    own = outline_at(picture, tuple(corners.mean(axis=0)))
    if own is None or on_edges(picture, own) is None:
        return None
    same_size = 0.7 < cv2.contourArea(own) / cv2.contourArea(corners) < 1.3
    # A printed frame keeps away from all four corners.
    nearest = np.linalg.norm(own[:, None] - corners, axis=2).min() / max(sides(corners))
    is_its_frame = share_inside(own, corners) > 0.97 and nearest > 0.02
    if not same_size or is_its_frame:
        return None
    return min((turned(own, n) for n in range(4)), key=lambda way: np.abs(way - corners).sum())
