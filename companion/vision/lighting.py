"""Shows a learned card as it would look in the light, glare and focus of another picture."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.arrays import Floats, quantile, resized, smooth
from companion.vision.photo import Colour

_LINEAR = (np.arange(256, dtype=np.float32) / 255) ** 2  # near enough to a camera's gamma
_BLURS = (0.6, 0.9, 1.25, 1.7, 2.3, 3.0)
_MEAN = np.full((1, 3), 1 / 3, np.float32)
BURNT = 249


class Relit(NamedTuple):
    """Two pictures of floats up to 255, which are equal if the cards are."""

    learned: Floats
    seen: Floats
    plain: Floats  # the learned one at the right exposure, without shadows and glare
    glare: Floats  # the light that it adds, where 1 burns black out
    blur: float  # what the learned one needed; negative if the seen one did


def mean(picture: Floats) -> Floats:
    """Of the three colours."""
    return cv2.transform(picture, _MEAN)


def relit(face: Colour, card: Colour) -> Relit:
    learned, seen = cv2.LUT(face, _LINEAR), cv2.LUT(card, _LINEAR)
    learned = cv2.transform(learned, np.diag(_gains(learned, seen)))
    blur = _blur(mean(learned), mean(seen))
    plain, seen = smooth(learned, blur), smooth(seen, -blur)

    # Where it is darker than expected there is shade, which multiplies. Glare adds.
    half = face.shape[1] // 2, face.shape[0] // 2
    reach = max(half) / 80
    small, target = resized(plain, half), resized(seen, half)
    there, here = smooth(small, reach) + 0.002, smooth(target, reach) + 0.002
    glare = np.maximum(here - there, 0)
    if target.max() > 0.95:  # what is burnt out holds more light than it shows
        for _ in range(2):
            glare = np.maximum(glare + smooth(target - np.minimum(small + glare, 1), reach), 0)
    size = face.shape[1], face.shape[0]
    shade, glare = cv2.resize(np.minimum(here / there, 1), size), cv2.resize(glare, size)
    learned = np.minimum(plain * shade + glare, 1)
    learned, seen, plain = (cv2.sqrt(np.abs(each)) * 255 for each in (learned, seen, plain))
    return Relit(learned, seen, plain, mean(glare), blur)


def _gains(learned: Floats, seen: Floats) -> Floats:
    """How much brighter each colour is. It goes by detail, to which glare adds nothing."""
    size = learned.shape[1] // 4, learned.shape[0] // 4
    smalls = [resized(each, size)[2:-2, 2:-2] for each in (learned, seen)]
    if not smalls[0].size:
        return np.ones(3)
    there, here = (smooth(np.abs(small - smooth(small, 1)), 1) + 1e-4 for small in smalls)
    marked = mean(there) >= quantile(mean(there), 0.6)
    gains = np.median((here / there)[marked], axis=0)
    # Glare only adds, so the darker places bound the gain.
    bound = [
        quantile((smalls[1][..., n] + 1e-3) / (smalls[0][..., n] + 1e-3), 0.7) for n in range(3)
    ]
    return np.asarray(np.minimum(gains, 1.3 * np.array(bound)))


def _blur(learned: Floats, seen: Floats) -> float:
    """The blur that makes the sharper of the two most like the other."""
    learned, seen = (smooth(each, 0.7) for each in (learned, seen))
    learned, seen = ((each - smooth(each, 2))[3:-3, 3:-3] for each in (learned, seen))
    sharpness = [
        cv2.norm(smooth(each, 0.8)) / (cv2.norm(smooth(each, 2)) + 1e-9) for each in (learned, seen)
    ]
    sharp, soft, sign = (learned, seen, 1) if sharpness[0] > sharpness[1] else (seen, learned, -1)
    best, chosen = -1.0, 0.0
    for blur in (0, *_BLURS):
        tried = smooth(sharp, blur)
        fit = float((tried * soft).sum()) / (cv2.norm(tried) * cv2.norm(soft) + 1e-9)
        if fit < best:
            break
        best, chosen = fit, blur
    return sign * chosen
