"""Corners in a picture, each with a description that survives turning and a change of light.

They are histograms of gradients, like SIFT's. SIFT spends most of its time finding each feature's
own scale. Here a card is instead described at many sizes, once, when it is learned.
"""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import quantile, resized, smooth, unit
from companion.vision.pixels import Floats

_SAMPLES, _STEP = 12, 2.0  # across a patch; pixels between them
_CELLS, _DIRECTIONS = 4, 6
LENGTH = _CELLS**2 * _DIRECTIONS
_FAINTEST = 2e-5  # of a corner, in OpenCV's measure
_APART = 3  # pixels
_MANY, _GRAIN = 300, 0.02  # among so many, one this much fainter than the best is left out

_ALONG = np.arange(_SAMPLES, dtype=np.float32) - (_SAMPLES - 1) / 2
_RIMMED = (np.arange(_SAMPLES + 2, dtype=np.float32) - (_SAMPLES + 1) / 2) * _STEP
_GRID = (_RIMMED + 1j * _RIMMED[:, None]).astype(np.complex64).ravel()
_MIDDLES = _ALONG.reshape(_CELLS, -1).mean(1)
_SHARES = np.maximum(1 - np.abs(_ALONG[:, None] - _MIDDLES) * _CELLS / _SAMPLES, 0)
_SHARES *= np.exp(-0.5 * (_ALONG[:, None] / (0.5 * _SAMPLES)) ** 2)
_POOL = np.kron(_SHARES, _SHARES).astype(np.float32)
_ANGLES = np.arange(_DIRECTIONS) * 2 * np.pi / _DIRECTIONS


class Features(NamedTuple):
    """Places are complex numbers, x + iy, so that turning and scaling is one multiplication."""

    places: Floats
    arrows: Floats  # which way each faces, as long as a pixel of the size it was found at
    descriptions: Floats  # rows of length 1


def find_features(gray: Floats, scales: Iterable[float], pixels_each: float) -> Features:
    """The features of an 8-bit picture at each scale, largest first."""
    none = np.empty(0, np.complex64)
    found = [Features(none, none, np.empty((0, LENGTH), np.float32))]
    height, width = gray.shape
    source = gray
    for scale in scales:
        size = round(width * scale), round(height * scale)
        if min(size) < _SAMPLES * _STEP:
            break
        level = resized(source, size)
        if level.shape[1] < 0.72 * source.shape[1]:
            source = level
        places, arrows, descriptions = _features(level, round(level.size / pixels_each))
        places = (places.real + 0.5) * width / size[0] + 1j * (places.imag + 0.5) * height / size[1]
        found.append(Features(places - (0.5 + 0.5j), arrows / scale, descriptions))
    return Features(*(np.concatenate(part) for part in zip(*found, strict=True)))


def _features(level: Floats, most: int) -> Features:
    soft = smooth(level.astype(np.float32), 1.1)
    strength = cv2.cornerMinEigenVal(soft, 4) / 255**2
    # Against its surroundings, so that a corner in shade or glare has its chance too.
    rank = strength / (np.sqrt(np.abs(cv2.blur(strength, (25, 25)))) + 0.01)
    peaks = (rank == cv2.dilate(rank, np.ones((2 * _APART - 1,) * 2))) & (strength > _FAINTEST)
    ys, xs = np.divmod(np.flatnonzero(peaks), level.shape[1])
    height, width = level.shape
    inside = np.minimum.reduce([xs, ys, width - 1 - xs, height - 1 - ys]) > 2
    best = np.argsort(-rank[ys, xs] * inside)[: min(most, int(inside.sum()))]
    xs, ys = xs[best], ys[best]
    if len(xs) > _MANY:  # most of them are the table's grain
        strong = strength[ys, xs] > _GRAIN * quantile(strength[ys, xs], 0.98)
        strong[: _MANY // 2] = True
        xs, ys = xs[strong], ys[strong]
    wide = smooth(soft, 3.0)
    slopes = wide[ys, xs + 1] - wide[ys, xs - 1] + 1j * (wide[ys + 1, xs] - wide[ys - 1, xs])
    arrows = np.exp(1j * np.angle(slopes)).astype(np.complex64)
    places = (xs + 1j * ys - (0.5 + 0.5j)).astype(np.complex64)  # the window's side is even
    return Features(places, arrows, _describe(soft, places, arrows))


def _describe(soft: Floats, places: Floats, arrows: Floats) -> Floats:
    if not len(places):
        return np.empty((0, LENGTH), np.float32)
    spots = (places[:, None] + arrows[:, None] * _GRID).view(np.float32).reshape(len(places), -1, 2)
    patches = cv2.remap(soft, spots, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    patches = patches.reshape(-1, _SAMPLES + 2, _SAMPLES + 2)
    right = (patches[:, 1:-1, 2:] - patches[:, 1:-1, :-2]).reshape(len(places), -1)
    down = (patches[:, 2:, 1:-1] - patches[:, :-2, 1:-1]).reshape(len(places), -1)
    least = 0.5 * cv2.magnitude(right, down)  # each direction answers to 60° on either side
    answers = np.empty((len(places), _DIRECTIONS, _SAMPLES**2), np.float32)
    for n, angle in enumerate(_ANGLES):
        answers[:, n] = cv2.addWeighted(right, np.cos(angle), down, np.sin(angle), 0) - least
    roots = np.sqrt(np.maximum(answers, 0, out=answers) @ _POOL).reshape(len(places), -1)
    return unit(roots - roots.mean(1, keepdims=True))
