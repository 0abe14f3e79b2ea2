"""Shows a learned card as it would look in the light, glare and focus of another picture."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import Floats, quantile, resized, smooth
from companion.vision.photo import Colour

_LINEAR = (np.arange(256, dtype=np.float32) / 255) ** 2  # near enough to a camera's gamma
_MEAN = np.full((1, 3), 1 / 3, np.float32)
_BLURS = (0.55, 0.8, 1.1, 1.45, 1.9, 2.5, 3.3)
_TINT = 1.6  # the most that another lamp changes one colour against the three together
_SHADE = 0.6  # a blank place that is darker than this had glare when it was learned
_TOE = 0.04  # of white. Shadows are noisy, and a tone curve that starts here flattens them.
BURNT = 250


class Relit(NamedTuple):
    """Pictures in linear light, where 1 is the card's brightest print."""

    learned: Floats  # equal to `seen` if the cards are
    seen: Floats
    glare: Floats  # what either picture had; now both have it
    left: Floats  # the share of the contrast between black and white that glare and shade leave
    blur: float  # what the sharper of the two needed


def mean(picture: Floats) -> Floats:
    """Of the three colours."""
    return cv2.transform(picture, _MEAN)


def toned(light: Floats) -> Floats:
    """Linear light as the eye sees it."""
    return cv2.sqrt(light + _TOE)


def relit(face: Colour, card: Colour) -> Relit:
    size = face.shape[1], face.shape[0]
    half = size[0] // 2, size[1] // 2
    reach = max(half) / 60
    learned, seen = cv2.LUT(face, _LINEAR), cv2.LUT(card, _LINEAR)
    gains = _gains(learned, seen)
    learned = cv2.transform(learned, np.diag(gains))
    blur = _blur(mean(learned), mean(seen))
    learned, seen = smooth(learned, blur), smooth(seen, -blur)

    there, here = resized(learned, half), resized(seen, half)
    light = _light(mean(np.minimum(there, 1)), mean(here), reach)
    there = there * _thrice(light)
    # What is burnt out in one picture must be so in the other.
    ceiling = np.minimum(cv2.merge([light * float(gain) for gain in gains]), 1)
    ceiling[cv2.dilate(resized(face, half), np.ones((7, 7))) < BURNT] = 1
    glare = smooth(mean(here - there), reach)  # negative where the learned one has it
    if np.abs(glare).max() > 0.1 and (here.max() > 0.9 or ceiling.min() < 1):  # it may be burnt off
        for _ in range(3):
            shown = _with_glare(there, here, glare, ceiling)
            glare += smooth(mean(shown[1] - shown[0]), 1.3 * reach)
    white = max(quantile(mean(there) + np.minimum(glare, 0), 0.99), 0.01)
    black = np.minimum(np.abs(glare), mean(ceiling))
    top = np.minimum(black + white * np.minimum(light, 1), mean(ceiling))
    left = (toned(top / white) - toned(black / white)) / ((1 + _TOE) ** 0.5 - _TOE**0.5)

    light, glare, left, ceiling = (cv2.resize(each, size) for each in (light, glare, left, ceiling))
    learned, seen = _with_glare(learned * _thrice(light), seen, glare, ceiling)
    return Relit(learned / white, seen / white, np.abs(glare) / white, left, abs(blur))


def _with_glare(
    learned: Floats, seen: Floats, glare: Floats, ceiling: Floats
) -> tuple[Floats, Floats]:
    """Each with the other's glare, since what glare has burnt out can't be brought back."""
    learned = np.minimum(learned + _thrice(np.maximum(glare, 0)), ceiling)
    return learned, np.minimum(seen - _thrice(np.minimum(glare, 0)), ceiling)


def _light(learned: Floats, seen: Floats, reach: float) -> Floats:
    """Shade and uneven light multiply, while glare adds. So only the first change the detail."""
    there, here = smooth(learned, reach), smooth(seen, reach)
    shade = smooth(np.clip((here + 0.002) / (there + 0.002), _SHADE, 1), 3 * reach)
    # Near white, cameras squeeze what they show. Glare lifts the paper along with the ink, so the
    # least lift nearby counts. Otherwise a symbol that is missing would pass for washed out.
    room = (1.12 - np.minimum(here, 1)) / (1.12 - np.minimum(there, 1))
    nearby = np.ones((2 * round(2 * reach) + 1,) * 2, np.uint8)
    squeezed = smooth(cv2.dilate(np.minimum(room, 1), nearby), reach) ** 1.5
    old, new = smooth(learned, 0.8) - there, smooth(seen, 0.8) - here
    doubt = 0.1 * float((old * old).mean()) + 1e-7
    light = contrast_ratio(old, new, shade * np.sqrt(squeezed), 3 * reach, doubt)
    return smooth(np.clip(light, 0.6 * shade * squeezed, 1.8), 1.5 * reach)


def contrast_ratio(
    old: Floats, new: Floats, guess: Floats | float, reach: float, doubt: float
) -> Floats:
    """How much stronger the new detail is, where it is the same detail. Elsewhere, the guess."""
    there, here, both = (smooth(each, reach) for each in (old * old, new * new, old * new))
    agreement = both * both / (there * here + 0.01 * doubt**2)
    trust = np.clip(2.5 * agreement - 1, 0, 1) * there / (there + doubt)
    return np.asarray(guess + trust * (both / (there + 1e-9) - guess))


def _thrice(plane: Floats) -> Floats:
    return cv2.cvtColor(plane, cv2.COLOR_GRAY2BGR)  # numpy is slow to broadcast a last axis


def _gains(learned: Floats, seen: Floats) -> Floats:
    """How much brighter each colour is, where there is least glare."""
    size = max(learned.shape[1] // 5, 2), max(learned.shape[0] // 5, 2)
    there, here = (smooth(resized(each, size), 0.7) + 1e-3 for each in (learned, seen))
    old, new = mean(there), mean(here)
    # Glare adds nothing to detail, so that tells the exposure even when glare is everywhere.
    was, now = (smooth(np.abs(each - smooth(each, 1.5)), 1) + 1e-4 for each in (old, new))
    unburnt = cv2.dilate(np.maximum(old, new), np.ones((5, 5))) < 0.95
    usable = unburnt if unburnt.mean() > 0.15 else np.ones_like(unburnt)
    gain = quantile((now / was)[usable & (was >= quantile(was[usable], 0.6))], 0.55)
    veil = new - gain * old
    clear = usable & (np.abs(veil) <= quantile(np.abs(veil[usable]), 0.6))
    tint = (here[clear] - veil[clear, None]).mean(0) / (gain * there[clear].mean(0))
    return np.asarray(gain * tint.clip(1 / _TINT, _TINT))


def _blur(learned: Floats, seen: Floats) -> float:
    """The blur that makes the sharper of the two most like the other."""
    learned, seen = (smooth(each, 0.8) for each in (learned, seen))
    learned, seen = (each - smooth(each, 1.6) for each in (learned, seen))
    best, chosen = _correlation(learned, seen), 0.0
    for blur in _BLURS:
        if (fit := _correlation(smooth(learned, blur), seen)) <= best:
            break
        best, chosen = fit, blur
    if chosen > _BLURS[0]:
        return chosen
    for blur in _BLURS:
        if (fit := _correlation(learned, smooth(seen, blur))) <= best:
            break
        best, chosen = fit, -blur
    return chosen


def _correlation(one: Floats, other: Floats) -> float:
    return cv2.sumElems(one * other)[0] / (cv2.norm(one) * cv2.norm(other) + 1e-9)
