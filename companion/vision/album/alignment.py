"""Lays a card in a picture exactly over a learned one."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import Floats, Mask, evened, grey, resized, smooth
from companion.vision.photo import Colour, Corners, as_corners, rectangle, sides

_ROUGH = 112  # pixels along the card, for the first steps
_WINDOW = 15
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
_FEWEST = 6  # tracked patches
_BEND = 0.1  # of the card's length: how far the pull of a patch that is out of place reaches


class Aligned(NamedTuple):
    corners: Corners
    seen: Colour  # the card in the picture, pixel for pixel like the learned one
    in_view: Mask  # false beyond the picture's edge


def plausible(corners: Corners) -> bool:
    """Whether a camera could see a card like this, and its face rather than a mirror image."""
    if not np.isfinite(corners).all() or not cv2.isContourConvex(corners):
        return False
    lengths = np.linalg.norm(corners - np.roll(corners, 1, 0), axis=1)
    even = (lengths < 2.5 * np.roll(lengths, 2)).all() and 8 < lengths.min() < lengths.max() < 8000
    return bool(even and cv2.contourArea(corners, True) > 0.5 * np.prod(sides(corners)))


def fitted(shape: tuple[int, ...], longest: float) -> tuple[int, int]:
    """The width and height of a picture of that shape, scaled to that longer side."""
    scale = longest / max(shape[:2])
    return max(round(shape[1] * scale), 8), max(round(shape[0] * scale), 8)


def cut_out(picture: Floats, corners: Corners, size: tuple[int, int]) -> Floats:
    """The card straightened to that width and height."""
    over = int(np.clip(np.ceil(max(sides(corners)) / max(size) / 1.5), 1, 8))
    large = size[0] * over, size[1] * over
    warp = cv2.getPerspectiveTransform(corners, rectangle(*large))
    card = cv2.warpPerspective(picture, warp, large, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(card, size, interpolation=cv2.INTER_AREA) if over > 1 else card


def landmarks_of(face: Colour) -> Floats:
    """Well-marked places all over the card, in shares of its width and height."""
    size = fitted(face.shape, 2 * _ROUGH)
    card = _for_tracking(resized(face, size))
    inside = np.zeros_like(card)
    inside[8:-8, 8:-8] = 1
    places = cv2.goodFeaturesToTrack(card, 90, 0.03, max(size) / 15, mask=inside, blockSize=7)
    return np.empty((0, 1, 2)) if places is None else (places + 0.5) / size


def roughly_aligned(
    face: Colour, landmarks: Floats, picture: Colour, corners: Corners
) -> Corners | None:
    """Better corners, from some that may be a tenth of the card off."""
    patches = _Patches(resized(face, fitted(face.shape, _ROUGH)), landmarks)
    for levels in (2, 1, 1):
        step = patches.step(cut_out(picture, corners, patches.size), corners, levels)
        if step is None:
            return None
        moved, corners = np.abs(step[0] - corners).max(), step[0]
        if moved < 0.02 * max(sides(corners)):
            break
    return corners


def aligned(face: Colour, landmarks: Floats, picture: Colour, corners: Corners) -> Aligned | None:
    """The card at the size of `face`, from corners that are a few pixels off."""
    patches = _Patches(face, landmarks)
    seen = cut_out(picture, corners, patches.size)
    for _ in range(3):
        step = patches.step(seen, corners, 1)
        if step is None:
            return None
        moved = np.abs(step[0] - corners).max() / max(sides(corners))
        corners, places, misses = step
        seen = cut_out(picture, corners, patches.size)
        if moved < 0.008:
            break
    return Aligned(corners, _unbent(seen, places, misses), _in_view(picture, corners, patches.size))


def _in_view(picture: Colour, corners: Corners, size: tuple[int, int]) -> Mask:
    if (corners >= 0).all() and (corners < picture.shape[1::-1]).all():
        return np.ones(size[::-1], bool)
    warp = cv2.getPerspectiveTransform(corners, rectangle(*size))
    return np.asarray(cv2.warpPerspective(np.ones(picture.shape[:2], np.uint8), warp, size) > 0)


class _Patches:
    """The patches around a learned card's landmarks, to be found again one by one.

    Unlike a fit of the whole picture, this is not led astray by glare, a finger or a twin's digit.
    """

    def __init__(self, face: Colour, landmarks: Floats) -> None:
        self.size = face.shape[1], face.shape[0]
        self._face = _for_tracking(face)
        self._places = (landmarks * self.size - 0.5).astype(np.float32)

    def step(
        self, seen: Colour, corners: Corners, levels: int
    ) -> tuple[Corners, Floats, Floats] | None:
        """The mended corners; the patches that were found; and how far each is still off."""
        if len(self._places) < _FEWEST:
            return None
        found, tracked, errors = cv2.calcOpticalFlowPyrLK(
            self._face,
            _for_tracking(seen),
            self._places,
            self._places.copy(),
            winSize=(_WINDOW, _WINDOW),
            maxLevel=levels,
            criteria=_STOP,
        )
        good = (tracked.ravel() > 0) & (errors.ravel() < 27)
        if good.sum() < _FEWEST:
            return None
        places, found = self._places[good], found[good]
        warp, fits = cv2.findHomography(places, found, cv2.RANSAC, 1.5, maxIters=100)
        if warp is None or fits.sum() < max(_FEWEST, 0.2 * len(good)):
            return None
        flat = rectangle(*self.size)
        back = cv2.getPerspectiveTransform(flat, corners) @ warp
        corners = as_corners(cv2.perspectiveTransform(flat[None], back))
        misses = (found - cv2.perspectiveTransform(places, warp))[:, 0]
        near = np.linalg.norm(misses, axis=1) < 2.5
        return (corners, places[near, 0], misses[near]) if plausible(corners) else None


def _for_tracking(card: Colour) -> Floats:
    gray = smooth(grey(card), 0.9)
    faint = 1 + 0.03 * float(gray.mean())
    return cv2.convertScaleAbs(evened(gray, 3, faint).clip(-2.5, 2.5), None, 50, 128)


def _unbent(seen: Colour, places: Floats, misses: Floats) -> Colour:
    """Undoes a card's curl and a lens's bulge, too smoothly to turn one digit into another."""
    if np.abs(misses).mean() < 0.12:
        return seen
    height, width = seen.shape[:2]
    xs, ys = ((np.arange(12) + 0.5) * side / 12 for side in (width, height))
    apart = (xs[:, None] - places[:, 0]) ** 2 + (ys[:, None, None] - places[:, 1]) ** 2
    pull = np.exp(-0.5 * apart / (_BEND * max(width, height)) ** 2)
    field = (pull @ misses / (pull.sum(2, keepdims=True) + 0.3)).astype(np.float32)
    spots = cv2.resize(field, (width, height))
    spots[..., 0] += np.arange(width, dtype=np.float32)
    spots[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return np.asarray(cv2.remap(seen, spots, None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE))
