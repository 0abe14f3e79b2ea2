"""Brings two pictures of a card to the same white and the same focus."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import grown, halved, quantile, smooth
from companion.vision.photo import Colour
from companion.vision.pixels import Floats, Mask

BURNT = 250  # the level from which a pixel may have been brighter than the camera can show
RIM = 4  # pixels at half the size, in which the table, a sleeve or wear may show
_LINEAR = (np.arange(256, dtype=np.float32) / 255) ** 2  # near enough to a camera's gamma
_MEAN = np.full((1, 3), 1 / 3, np.float32)
_BLURS = (0.55, 0.8, 1.1, 1.45, 1.9, 2.5, 3.3)
# Tints are logarithms of linear light: how warm it is, and how green.
_TINTS = np.array([(-1 / 2, 0, 1 / 2), (-1 / 2, 1, -1 / 2)])
_OTHER_LAMP = np.array([0.95, 0.55])  # the most by which two lamps differ
_ANY_LAMP = np.array([0.25, 0.3])  # a stronger tint may be the paper's own
_TOE = 0.03  # of white. Shadows are noisy, and a tone curve that starts here flattens them.


class Lit(NamedTuple):
    """One picture of a card, in which the card's brightest print is about 1."""

    gray: Floats
    colour: Floats  # at half the size
    ceiling: float  # the brightest gray that the picture can show
    camera_white: Floats  # the colour that pure white has become, in linear light
    burnt: Mask  # white; at half the size
    clipped: Mask  # the same for any one colour


class Pair(NamedTuple):
    learned: Lit
    seen: Lit
    blur: float  # in pixels: what the sharper of the two needed

    def inner(self) -> "Pair":
        """The pair without its rim."""
        learned, seen = (
            Lit(
                inner(lit.gray, 2 * RIM),
                inner(lit.colour),
                lit.ceiling,
                lit.camera_white,
                inner(lit.burnt),
                inner(lit.clipped),
            )
            for lit in (self.learned, self.seen)
        )
        return Pair(learned, seen, self.blur)


def inner(picture: Floats, rim: int = RIM) -> Floats:
    return picture[rim:-rim, rim:-rim]


def relit(face: Colour, card: Colour) -> Pair:
    """A learned face and a card that is aligned with it, with no difference of lamp or focus."""
    halves = halved(face), halved(card)
    whites = _whites(halved(inner(halves[0])), halved(inner(halves[1])))
    lights = [
        cv2.transform(cv2.LUT(picture, _LINEAR), np.diag(1 / white))
        for picture, white in zip((face, card), whites, strict=True)
    ]
    grays = [mean(light) for light in lights]
    blur = _blur(inner(grays[0], 2 * RIM), inner(grays[1], 2 * RIM))
    blurs = blur, -blur
    grays = [_blurred(grays[n], blurs[n]) for n in (0, 1)]
    ceilings = [float(np.mean(1 / white)) for white in whites]
    burnt = [darkest(half) >= BURNT for half in halves]
    learned, seen = (
        Lit(
            _toned(_burnt_like(grays[n], grays[1 - n], ceilings[1 - n], burnt[1 - n])),
            _toned(_blurred(_clipped_like(lights[n], halves[1 - n], whites[1 - n]), blurs[n] / 2)),
            (ceilings[n] + _TOE) ** 0.5,
            1 / whites[n] / ceilings[n],
            burnt[n],
            _is_clipped(halves[n]),
        )
        for n in (0, 1)
    )
    return Pair(learned, seen, float(np.sqrt(np.mean(blur**2))))


def _burnt_like(gray: Floats, other: Floats, ceiling: float, burnt: Mask) -> Floats:
    """The picture without the highlights that the other one has lost."""
    if not burnt.any():
        return gray
    usable = (~burnt).astype(np.float32)
    glare = smooth(halved(other - gray) * usable, 2) / (smooth(usable, 2) + 0.01)
    top = np.where(grown(burnt, 2), (ceiling - glare).clip(0.02), gray.max())
    return np.asarray(np.minimum(gray, cv2.resize(top.astype(np.float32), gray.shape[::-1])))


def _clipped_like(light: Floats, other: Colour, white: Floats) -> Floats:
    """The light at half the size, cut off wherever a colour of the other picture is."""
    light = halved(light)
    return np.where(other >= BURNT, np.minimum(light, 1 / white), light)


def _is_clipped(picture: Colour) -> Mask:
    return darkest(255 - picture) <= 255 - BURNT


def mean(picture: Floats) -> Floats:
    """The mean of the three colours."""
    return cv2.transform(picture, _MEAN)


def darkest(picture: Floats) -> Floats:
    """The least of the three colours."""
    blue, green, red = cv2.split(picture)
    return cv2.min(cv2.min(blue, green), red)


def _toned(light: Floats) -> Floats:
    """Linear light as the eye sees it."""
    return cv2.sqrt(light + _TOE)


def _whites(face: Colour, card: Colour) -> tuple[Floats, Floats]:
    """The light that the card's palest print gives in each picture, for each colour."""
    there, here = (cv2.LUT(each, _LINEAR) + 0.002 for each in (face, card))
    old, new = darkest(there), darkest(here)
    light = (old >= quantile(old, 0.5)) & (new >= quantile(new, 0.5))
    # The dimmer of the two counts, so that glare in one picture doesn't pass for pale print.
    pale = np.minimum(old, new / (quantile((new / old)[light], 0.5) or 1))
    comparable = ~(_is_clipped(face) | _is_clipped(card))
    if (pale * comparable > 0.2 * quantile(pale, 0.97)).mean() > 0.05:
        pale = pale * comparable
    palest = pale >= 0.6 * quantile(pale, 0.99)
    tint = _TINTS @ np.log(np.median(there[palest], axis=0))
    change = np.median(here[palest] / there[palest], axis=0)
    shift = _TINTS @ np.log(change)
    own = np.median([(0, 0), tint, tint + shift], axis=0)  # the tint that both pictures have
    if (np.abs(shift) > _OTHER_LAMP).any():  # no lamp does that, so it is other paper
        own, shift = tint, shift.clip(-_ANY_LAMP, _ANY_LAMP)
    white = _light_of(tint - own + own.clip(-_ANY_LAMP, _ANY_LAMP))
    white *= max(quantile(mean(there), 0.97), 0.02) / white.mean()
    return white, white * np.exp(np.log(change).mean()) * _light_of(shift)


def _light_of(tint: Floats) -> Floats:
    return np.asarray(np.exp(np.linalg.pinv(_TINTS) @ tint), np.float32)


def _blur(learned: Floats, seen: Floats) -> Floats:
    """The blur across and down that makes the learned picture most like the seen one.

    It is negative where the seen picture is the sharper. A shaking camera blurs one way only.
    """
    learned, seen = (smooth(each, 0.8) for each in (learned, seen))
    learned, seen = (each - smooth(each, 1.6) for each in (learned, seen))
    chosen, best = np.zeros(2), _correlation(learned, seen)
    for axis in np.eye(2):
        for sign in (1, -1):
            start = learned, seen
            for blur in (sign * size * axis for size in _BLURS):
                tried = _blurred(start[0], blur), _blurred(start[1], -blur)
                if (fit := _correlation(*tried)) <= best:
                    break
                best, (learned, seen), chosen = fit, tried, np.where(axis, blur, chosen)
            if chosen @ axis:
                break
    return chosen


def _blurred(picture: Floats, sigmas: Floats) -> Floats:
    if sigmas.max() < 0.3:
        return picture
    across, down = (2 * round(2.5 * max(sigma, 0)) + 1 for sigma in sigmas)
    return cv2.GaussianBlur(picture, (across, down), max(sigmas[0], 0.1), None, max(sigmas[1], 0.1))


def _correlation(one: Floats, other: Floats) -> float:
    return cv2.sumElems(one * other)[0] / (cv2.norm(one) * cv2.norm(other) + 1e-9)
