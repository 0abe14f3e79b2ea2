"""Lays a card in a picture exactly over a learned one."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import evened, grey, halved, resized, smooth
from companion.vision.photo import Colour, Corners, as_corners, rectangle, sides
from companion.vision.pixels import Floats, Mask

_ROUGH = 112  # pixels along the card, for the first steps
_WINDOW = 15  # pixels across a tracked patch
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
# The fit of a plain card:
_ROUNDS = 10
_STIFF = 0.0003  # how firmly it keeps to the corners that it was given
_STRETCH = 0.12  # more would turn one emblem into another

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


class Model(NamedTuple):
    """A learned face, as it is needed for aligning."""

    face: Colour
    landmarks: Floats
    plain: bool  # an emblem or two on bare paper, with too few landmarks to align it by


def landmarks_of(face: Colour) -> Floats:
    """Well-marked places all over the card, in shares of its width and height."""
    size = fitted(face.shape, 2 * _ROUGH)
    card = _for_tracking(resized(face, size))
    inside = np.zeros_like(card)
    inside[8:-8, 8:-8] = 1
    gray = smooth(grey(resized(face, size)), 0.9)
    inside[smooth(np.abs(gray - smooth(gray, 3)), 2) < 0.015 * gray.mean()] = 0  # bare paper
    places = cv2.goodFeaturesToTrack(card, 90, 0.03, max(size) / 15, mask=inside, blockSize=7)
    return np.empty((0, 1, 2)) if places is None else (places + 0.5) / size


def roughly_aligned(model: Model, picture: Colour, corners: Corners) -> Corners | None:
    """Better corners, from some that may be a tenth of the card off."""
    patches = _Patches(model._replace(face=resized(model.face, fitted(model.face.shape, _ROUGH))))
    for levels in (2, 1, 1):
        step = patches.step(cut_out(picture, corners, patches.size), corners, levels)
        if step is None:
            return None
        moved, corners = np.abs(step[0] - corners).max(), step[0]
        if moved < 0.02 * max(sides(corners)):
            break
    return corners


def aligned(model: Model, picture: Colour, corners: Corners) -> Aligned | None:
    """The card at the size of the learned face, from corners that are a few pixels off."""
    patches = _Patches(model)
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
    if model.plain:
        for _ in range(2):
            seen = _shifted(seen, _flow(grey(model.face), grey(seen)))
    elif len(misses) and np.abs(misses).mean() > 0.12:
        seen = _shifted(seen, _pull(places, misses, patches.size))
    return Aligned(corners, seen, _in_view(picture, corners, patches.size))


def _in_view(picture: Colour, corners: Corners, size: tuple[int, int]) -> Mask:
    if (corners >= 0).all() and (corners < picture.shape[1::-1]).all():
        return np.ones(size[::-1], bool)
    warp = cv2.getPerspectiveTransform(corners, rectangle(*size))
    return np.asarray(cv2.warpPerspective(np.ones(picture.shape[:2], np.uint8), warp, size) > 0)


class _Patches:
    """The patches around a learned card's landmarks, to be found again one by one.

    Unlike a fit of the whole picture, this is not led astray by glare, a finger or a twin's digit.
    """

    def __init__(self, model: Model) -> None:
        face, landmarks, self._plain = model
        self.size = face.shape[1], face.shape[0]
        self._gray, self._face = grey(face), _for_tracking(face)
        self._places = (landmarks * self.size - 0.5).astype(np.float32)

    def step(
        self, seen: Colour, corners: Corners, levels: int
    ) -> tuple[Corners, Floats, Floats] | None:
        """Better corners; the patches that were found; and how far each is still off."""
        if self._plain:
            places = found = np.zeros((1, 1, 2), np.float32)
            warp = self._fit_as_a_whole(seen, 1.1 * levels)
        else:
            places, found = self._track(seen, levels)
            warp = _fit_to_patches(places, found, len(self._places))
        if warp is None or not plausible(corners := self._moved(corners, warp)):
            return None
        misses = (found - cv2.perspectiveTransform(places, warp))[:, 0]
        near = np.linalg.norm(misses, axis=1) < 2.5
        return corners, places[near, 0], misses[near]

    def _track(self, seen: Colour, levels: int) -> tuple[Floats, Floats]:
        """The places of the patches that are found again, and where they are now."""
        if not len(self._places):
            return self._places, self._places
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
        return self._places[good], found[good]

    def _fit_as_a_whole(self, seen: Colour, blur: float) -> Floats | None:
        """Fits the lines of a plain card by least squares.

        A lone emblem says little about the slant, and a round one nothing about the turn. What it
        leaves open stays as the corners have it.
        """
        rim = max(self.size) // 20  # without the table
        face, card = (gray[rim:-rim, rim:-rim] for gray in (self._gray, grey(seen)))
        face, card = (
            evened(smooth(gray, blur), 2 * blur, 0.03 * gray.mean() + 1) for gray in (face, card)
        )
        dx, dy = (cv2.Sobel(face, -1, *way, ksize=1, scale=0.5) for way in ((1, 0), (0, 1)))
        steep = np.hypot(dx, dy)
        ys, xs = np.nonzero(steep > 0.3 * steep.max())
        if len(xs) < _FEWEST:
            return None
        middle, length = np.divide(face.shape[::-1], 2), max(face.shape)
        places = np.stack([xs, ys], 1)
        moves = _moves((places - middle) / length)
        slopes = dx[ys, xs, None] * moves[:, 0] + dy[ys, xs, None] * moves[:, 1]
        sums = np.einsum("ni,nj->ij", slopes, slopes)
        stiffness = _STIFF * sums.trace() * np.diag([0.1, 0.1, 1, 1, 1, 1, 1, 1])
        amounts = np.zeros(8)
        for _ in range(_ROUNDS):
            spots = (places + np.einsum("nai,i->na", moves, amounts)).astype(np.float32)
            found = cv2.remap(card, spots[None], None, cv2.INTER_LINEAR)[0]
            off = (face[ys, xs] - found).clip(-1, 1)
            pull = np.einsum("ni,n->i", slopes, off) - stiffness @ amounts
            amounts += np.linalg.solve(sums + stiffness, pull)
        if np.abs(amounts[2:6]).max() > _STRETCH * length:
            return None
        flat = rectangle(*self.size)
        moved = flat + _moves((flat - rim - middle) / length) @ amounts
        return cv2.getPerspectiveTransform(flat, as_corners(moved))

    def _moved(self, corners: Corners, warp: Floats) -> Corners:
        flat = rectangle(*self.size)
        back = cv2.getPerspectiveTransform(flat, corners) @ warp
        return as_corners(cv2.perspectiveTransform(flat[None], back))


def _moves(places: Floats) -> Floats:
    """The eight ways in which a change of view moves each place: shifts, stretches, slants."""
    x, y = places.T
    one, none = np.ones_like(x), np.zeros_like(x)
    across = np.stack([one, none, x, y, none, none, x * x, x * y], 1)
    down = np.stack([none, one, none, none, x, y, x * y, y * y], 1)
    return np.stack([across, down], 1)


def _fit_to_patches(places: Floats, found: Floats, sought: int) -> Floats | None:
    if len(places) < _FEWEST:
        return None
    warp, fits = cv2.findHomography(places, found, cv2.RANSAC, 1.5, maxIters=100)
    return None if warp is None or fits.sum() < max(_FEWEST, 0.2 * sought) else warp


def _for_tracking(card: Colour) -> Floats:
    gray = smooth(grey(card), 0.9)
    faint = 1 + 0.03 * float(gray.mean())
    return cv2.convertScaleAbs(evened(gray, 3, faint).clip(-2.5, 2.5), None, 50, 128)


def _pull(places: Floats, misses: Floats, size: tuple[int, int]) -> Floats:
    """A card's curl and a lens's bulge, too smoothly to turn one digit into another."""
    xs, ys = ((np.arange(12) + 0.5) * side / 12 for side in size)
    apart = (xs[:, None] - places[:, 0]) ** 2 + (ys[:, None, None] - places[:, 1]) ** 2
    pull = np.exp(-0.5 * apart / (_BEND * max(size)) ** 2)
    return np.asarray(pull @ misses / (pull.sum(2, keepdims=True) + 0.3), np.float32)


def _flow(face: Floats, card: Floats) -> Floats:
    """A plain card's curl, from all its lines, since it has too few landmarks."""
    there, here = (evened(smooth(halved(gray), 0.8), 2.5, 5) for gray in (face, card))
    dx, dy = (cv2.Sobel(there + here, -1, *way, ksize=1, scale=0.25) for way in ((1, 0), (0, 1)))
    off, reach = there - here, _BEND * max(there.shape) / 2
    xx, xy, yy, x, y = (
        smooth(each, reach) for each in (dx * dx, dx * dy, dy * dy, dx * off, dy * off)
    )
    xx, yy = xx + 0.005, yy + 0.005
    both = xx * yy - xy * xy
    field = np.dstack([(yy * x - xy * y) / both, (xx * y - xy * x) / both])
    return np.asarray(2 * field.clip(-0.6, 0.6))


def _shifted(seen: Colour, field: Floats) -> Colour:
    height, width = seen.shape[:2]
    spots: Floats = cv2.resize(field, (width, height))
    spots[..., 0] += np.arange(width, dtype=np.float32)
    spots[..., 1] += np.arange(height, dtype=np.float32)[:, None]
    return np.asarray(cv2.remap(seen, spots, None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE))
