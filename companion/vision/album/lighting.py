"""Brings two pictures of a card to the same white and the same focus."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.arrays import Floats, Mask, broad, grown, halved, quantile, smooth
from companion.vision.photo import Colour

BURNT = 250  # the level from which a pixel may have been brighter than the camera can show
RIM = 4  # pixels at half the size, in which the table, a sleeve or wear may show
_LINEAR = (np.arange(256, dtype=np.float32) / 255) ** 2  # near enough to a camera's gamma
_MEAN = np.full((1, 3), 1 / 3, np.float32)
_BLURS = (0.55, 0.8, 1.1, 1.45, 1.9, 2.5, 3.3)
_LAMP = 1.7  # the most that another lamp changes one colour against the three together
_TOE = 0.03  # of white. Shadows are noisy, and a tone curve that starts here flattens them.


class Lit(NamedTuple):
    """One picture of a card, in which the card's brightest print is about 1."""

    gray: Floats
    colour: Floats  # at half the size
    ceiling: float  # the brightest gray that the picture can show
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
            _toned(_blurred(halved(lights[n]), blurs[n] / 2)),
            (ceilings[n] + _TOE) ** 0.5,
            burnt[n],
            darkest(255 - halves[n]) <= 255 - BURNT,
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


def mean(picture: Floats) -> Floats:
    """The mean of the three colours."""
    return cv2.transform(picture, _MEAN)


def darkest(picture: Floats) -> Floats:
    """The least of the three colours."""
    blue, green, red = cv2.split(picture)
    return cv2.min(cv2.min(blue, green), red)


def filled(levels: Floats) -> Floats:
    """The levels with every hollow filled up that is enclosed on all four sides.

    Print is enclosed by its paper, whereas a shadow comes in from beyond the card.
    """
    rims = [
        np.flip(np.maximum.accumulate(np.flip(levels, axis), axis), axis) for axis in (0, 1)
    ] + [np.maximum.accumulate(levels, axis) for axis in (0, 1)]
    return np.asarray(np.minimum.reduce(rims))


def shadows(pair: Pair) -> Floats:
    """How much more light the seen card has at each place, with the sharp edges of shadows."""
    ratio = np.log(halved(pair.seen.gray) / halved(pair.learned.gray))
    levels = cv2.medianBlur(cv2.convertScaleAbs(ratio.clip(-1, 1), None, 127, 128), 9)
    # A black border hardly shows a shadow, and would seem to enclose it.
    inner(levels, 3)[:] = 255 - filled(255 - filled(inner(levels, 3)))
    light = np.exp((levels.astype(np.float32) - 128) / 127)
    return np.asarray(cv2.resize(light, pair.seen.gray.shape[::-1]))


def with_glare(pair: Pair) -> tuple[Floats, Floats]:
    """The two grays, each with the other's glare. Glare adds light, whatever is printed there."""
    learned, seen = pair.learned.gray**2, pair.seen.gray**2
    tops = np.maximum(learned, pair.seen.ceiling**2), np.maximum(seen, pair.learned.ceiling**2)
    glare: Floats = np.zeros_like(seen)  # negative where the learned picture has it
    there, here = learned, seen
    for _ in range(3):  # where it burns the print out, there is more of it than shows
        glare += cv2.resize(smooth(halved(here - there), 2), seen.shape[::-1])
        there = np.minimum(learned + glare.clip(0), tops[0])
        here = np.minimum(seen - glare.clip(None, 0), tops[1])
    return cv2.sqrt(there), cv2.sqrt(here)


def contrast_left(lit: Lit, other: Lit) -> Floats:
    """The least share of the other picture's contrast that shade or glare may leave in this one."""
    here, there = (smooth(halved(each.gray), 0.7) for each in (lit, other))
    # Shade flattens print as it darkens it, and glare as it brightens it.
    left = np.minimum(here / there, there / here)
    room = (lit.ceiling + 0.02 - here) / np.maximum(lit.ceiling + 0.02 - there, 0.02)
    # Light changes the paper along with the ink. A symbol that is missing does not.
    return smooth(grown(np.minimum(left, room.clip(0.02, 1)), 2), 1.5)


def burnt_out(lit: Lit, other: Lit) -> Mask:
    """Where glare has left nothing at all. White paper in a bright picture is not glare."""
    there = halved(other.gray)
    lifted = lit.burnt & (there < 0.97 * lit.ceiling)
    glint = lit.burnt & (lit.ceiling > 1.1 * quantile(there, 0.995))
    return grown(broad(lifted, 4), 5) | grown(glint & ~grown(there > 0.7, 2), 2)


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
    comparable = (darkest(face) >= BURNT) == (darkest(card) >= BURNT)
    if (pale * comparable > 0.3 * quantile(pale, 0.97)).mean() > 0.05:
        pale = pale * comparable
    palest = pale >= 0.6 * quantile(pale, 0.99)
    white = np.median(there[palest], axis=0)
    change = np.median(here[palest] / there[palest], axis=0)
    # The palest print may have a colour of its own, which is no lamp's doing.
    white = (white / white.mean()).clip(1 / 1.3, 1.3) * max(quantile(mean(there), 0.97), 0.02)
    exposure = np.median(change)
    return white, white * exposure * (change / exposure).clip(1 / _LAMP, _LAMP)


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
