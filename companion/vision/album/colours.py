"""Where two pictures of a card differ in hue."""

import cv2
import numpy as np

from companion.vision.album.arrays import grown, halved, median, quantile, smooth
from companion.vision.album.lighting import Pair, inner, mean
from companion.vision.album.shapes import SUSPECT
from companion.vision.album.uneven_light import with_white_glare
from companion.vision.pixels import Floats

_CHROMA = np.array([[0, -0.71, 0.71], [0.82, -0.41, -0.41]], np.float32)
_FAINTEST = 0.023  # a weaker colour has no hue to speak of
_CAST = 0.12  # the strongest tint that a shadow or a second lamp gives to a part of the card
_VIVID = 2.2  # how much more vivid one camera makes a colour than another
_SLACK = 1.6  # how much more vivid one part of a card may be than the rest
_SPILL = 0.15  # of a colour, which may show beside it
_CLIPPED = np.float32(0.1)  # how far off a colour is that was too bright for the camera
_GLARE = 0.45  # the colour in glare, for each share of white that it adds
_HUE = (0.17, 0.36)  # radians by which a hue may turn, in the best and the worst pair of pictures
_VEILED = 0.9  # of the contrast, or less, is left under glare
_BORDER = 3  # pixels in which a sleeve's colour may show


def compare_hues(pair: Pair, left: Floats) -> Floats:
    """Finds print of another hue, or grey print for coloured.

    In the result, 1 is the most that pictures of one card show.
    `left` is the share of its contrast, and so of its colour, that shade or glare leave.
    """
    learned, seen = (smooth(lit.colour, 0.9) for lit in (pair.learned, pair.seen))
    there, here = _chroma(learned), _chroma(seen)
    change = here - there * _vivid(there, here)
    strength = np.minimum(np.abs(there), np.abs(here))
    cast = _cast(change, np.maximum(mean(seen), 0.4), strength)
    unexplained = np.abs(change - cast).astype(np.float32)
    rough = quantile(np.abs(unexplained - smooth(unexplained, 2)), 0.25)
    # Noisy pictures leave weak colours in doubt, and more so where the light has paled them.
    faint = _FAINTEST + min(22 * rough, 0.1) + min(35 * rough, 0.06) * (1 - left)
    # Cameras record colour less sharply than shape, so neighbouring hues bleed into each other.
    around = _chroma(smooth(learned, 1.5))
    faint += 0.3 * np.abs((around * there.conj()).imag) / (np.abs(there) + 0.01)
    # For the same reason, a strong colour spills past its edge, further in one picture.
    faint += _SPILL * (grown(strength, 2) - strength)
    # Glare brings the colour of its own lamp, but can't have made a strong colour.
    lift = _GLARE * (1 - left) * smooth(mean(seen) - mean(learned), 1)
    lift *= (1 - np.where(lift > 0, np.abs(here), np.abs(there)) / 0.5).clip(0)
    doubts = (
        faint - lift.clip(None, 0) + _CLIPPED * grown(pair.learned.clipped, 1),
        faint + lift.clip(0) + _CLIPPED * grown(pair.seen.clipped, 1),
    )
    # The light's tint may be in either picture.
    misfit = np.minimum(
        _hue_misfit(there, here - cast, doubts, left), _hue_misfit(there + cast, here, doubts, left)
    )
    if ((misfit > SUSPECT) & (left < _VEILED)).any():
        there, here = (_chroma(smooth(each, 0.9)) for each in with_white_glare(pair))
        veiled = np.minimum(misfit, _hue_misfit(there, here, doubts, left))
        misfit = np.where(left < _VEILED, veiled, misfit)
    return np.pad(inner(smooth(misfit, 0.7), _BORDER), _BORDER)


def _hue_misfit(there: Floats, here: Floats, doubts: tuple[Floats, Floats], left: Floats) -> Floats:
    """`doubts` are how far off each picture's colours may be."""
    old, new = np.abs(there) + 1e-6, np.abs(here) + 1e-6
    turn = np.abs(here / new - there / old)
    usual, vivid = 1.0, 1.0
    # Strong colours all over the card show what the lamp and the camera have done.
    if (coloured := np.minimum(old, new) > 0.08).mean() > 0.02:
        usual, vivid = quantile(turn[coloured], 0.7), quantile((new / old)[coloured], 0.5)
    allowed = np.maximum(float(np.clip(0.08 + 2.5 * usual, *_HUE)), 0.6 * (1 - left))
    turned = turn / np.sqrt(allowed**2 + 0.5 * ((doubts[0] / old) ** 2 + (doubts[1] / new) ** 2))
    least, most = min(vivid, 1) * left / _SLACK, max(vivid, 1) * _SLACK / left
    faded = np.maximum(old * least - new, new / most - old) / (np.maximum(*doubts) + 0.02)
    return np.asarray(np.maximum(turned, faded))


def _chroma(colour: Floats) -> Floats:
    """Each colour as a complex number, whose angle is its hue."""
    return cv2.transform(colour, _CHROMA).view(np.complex64)[..., 0]


def _vivid(there: Floats, here: Floats) -> float:
    """How much more vivid the seen card is as a whole, if it has enough colour to tell."""
    coloured = np.abs(there) >= 0.1
    if coloured.mean() < 0.25:
        return 1
    ratio = quantile(np.abs(here[coloured] / there[coloured]), 0.5)
    return float(np.clip(ratio, 1 / _VIVID, _VIVID))


def _cast(change: Floats, tone: Floats, strength: Floats) -> Floats:
    """The part of a change of colour that is broad and weak enough to be the light's."""
    parts = (part.astype(np.float32) / tone for part in (change.real, change.imag))
    real, imag, ground = (
        cv2.resize(median(halved(part), 21, 0.3), change.shape[::-1]) for part in (*parts, strength)
    )
    cast = real + 1j * imag
    # On a strong colour it can't be told from another ink, and the allowance for hues covers it.
    most = _CAST * (1.3 - ground / 0.12).clip(0.3, 1)
    return np.asarray(tone * cast * np.minimum(1, most / (np.abs(cast) + 1e-6)))
