"""Arithmetic on pictures of floats, as the album's parts share it."""

import cv2
import numpy as np

from companion.vision.pixels import Floats, Mask

_ONE_THREAD = 250_000  # multiplications, above which OpenBLAS wakes threads that then spin


def smooth(picture: Floats, sigma: float) -> Floats:
    if sigma < 0.3:
        return picture
    if sigma > 2.5:  # two boxes are nearly as good, and cost the same at any size
        side = 2 * round((6 * sigma**2 + 1) ** 0.5 / 2 - 0.5) + 1
        return cv2.blur(cv2.blur(picture, (side, side)), (side, side))
    side = 2 * round(2.5 * sigma) + 1
    return cv2.GaussianBlur(picture, (side, side), sigma)


def resized(picture: Floats, size: tuple[int, int]) -> Floats:
    """The picture at that width and height, without skipping pixels."""
    # INTER_AREA is fast only at whole ratios.
    while picture.shape[1] > 2 * size[0] and picture.shape[0] > 2 * size[1]:
        doubled = 2 ** int(np.log2(min(picture.shape[1] / size[0], picture.shape[0] / size[1])))
        picture = cv2.resize(picture, (size[0] * doubled, size[1] * doubled))
        picture = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    return cv2.resize(picture, size)


def grey(picture: Floats) -> Floats:
    return cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32, copy=False)


def evened(gray: Floats, sigma: float, faint: float = 3) -> Floats:
    """The detail finer than sigma, at one contrast everywhere, so that light hardly matters."""
    detail = gray - smooth(gray, sigma)
    return np.asarray(detail / np.sqrt(np.abs(smooth(detail * detail, 2 * sigma)) + faint**2))


def unit(rows: Floats) -> Floats:
    return np.asarray(rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-6))


def dots(rows: Floats, others: Floats) -> Floats:
    """The dot product of each row with each of the others, on one core."""
    result = np.empty((len(rows), len(others)), np.float32)
    pairs = max(_ONE_THREAD // rows.shape[1], 1)
    down = max(min(len(rows), max(int(pairs**0.5), pairs // max(len(others), 1))), 1)
    across = max(pairs // down, 1)
    for y in range(0, len(rows), down):
        for x in range(0, len(others), across):
            result[y : y + down, x : x + across] = rows[y : y + down] @ others[x : x + across].T
    return result


def quantile(values: Floats, share: float) -> float:
    """Like numpy's, at a fraction of the cost. It is 0 for no values."""
    some = values.ravel()[:: 1 + 2 * (values.size // 8000)]
    rank = int(share * (some.size - 1))
    return float(np.partition(some, rank)[rank]) if some.size else 0.0


def halved(picture: Floats) -> Floats:
    size = max(picture.shape[1] // 2, 1), max(picture.shape[0] // 2, 1)
    return cv2.resize(picture, size)


def grown(values: Floats, reach: int) -> Floats:
    """The highest value within that many pixels. A mask stays a mask."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * reach + 1,) * 2)
    if values.dtype == bool:
        return np.asarray(cv2.dilate(values.astype(np.uint8), disc) > 0)
    return cv2.dilate(values, disc)


def broad(mask: Mask, reach: int) -> Mask:
    """The parts of a mask in which a disc of that radius fits."""
    return grown(~grown(~mask, reach), reach)


def median(values: Floats, side: int, most: float) -> Floats:
    """The median of the square around each pixel, for values between -most and most."""
    levels = cv2.convertScaleAbs(values.clip(-most, most), None, 127 / most, 128)
    return np.asarray((cv2.medianBlur(levels, side).astype(np.float32) - 128) * (most / 127))
