"""Lays a learned view over a card in a picture, and maps where they differ and what is hidden."""

from enum import Enum
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import Model, aligned, fitted, landmarks_of
from companion.vision.album.arrays import grown, halved, quantile
from companion.vision.album.colours import compare_hues
from companion.vision.album.fillings import compare_fillings
from companion.vision.album.lighting import RIM, inner, relit
from companion.vision.album.patches import find_patches
from companion.vision.album.plain import is_bare_paper
from companion.vision.album.shapes import Shapes, compare_shapes
from companion.vision.photo import Colour, Corners, Photo, rectangle, sides
from companion.vision.pixels import Floats, Mask

# Pixels along a card's longer side:
_COMPARED = 256
_LEGIBLE = 120  # a smaller card may have lost what tells it from its twin
_SOFTEST = 2.0  # the blur in which digits melt
_FRAME = 6  # within the rim, at half the size
_FRINGE = 14  # how far glare tints the print around it, at half the size
# Shares of a card:
_SAME_ARTWORK = 0.8  # of the print that both pictures show
_CONFIRMED = 2 / 3  # of the print within its frame; the values alone make up to half
_MOST_COVERED = 0.35  # more could be other artwork in the same frame
# Differences, where 1 is the most that pictures of one card usually show:
_SLIGHT = 0.87  # leaves doubt where a twin is to be expected
_USUAL = 1.0
_SUSPICIOUS = 1.15  # leaves doubt anywhere
_CLEAR = 1.4  # makes another card

_FEW_LANDMARKS = 36  # a dark or hazy picture may look bare, but has more


class Verdict(Enum):
    SAME = "same"
    UNSURE = "unsure"  # it may be a twin
    OTHER = "other"  # the same artwork, with print that clearly differs


class View(NamedTuple):
    """One learned picture of a card."""

    key: str
    model: Model
    length: float  # in the picture that it came from
    own_artwork: bool  # without any, a twin may differ anywhere
    bare_paper: bool  # with symbols or text on it, however many

    @classmethod
    def of(cls, key: str, photo: Photo, own_artwork: bool = True) -> "View":
        length = max(sides(photo.corners))
        large = photo.straightened(round(np.clip(length, _COMPARED, 3 * _COMPARED)))
        width, height = (2 * max(side, 24) for side in fitted(large.shape, _COMPARED / 2))
        face = np.asarray(
            cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA), np.uint8
        )
        landmarks = landmarks_of(face)
        bare_paper = is_bare_paper(face)
        plain = bare_paper and len(landmarks) < _FEW_LANDMARKS
        return cls(
            key, Model(face, landmarks, plain), length, own_artwork and not plain, bare_paper
        )


class Comparison(NamedTuple):
    """How a card in a picture differs from a view. The maps cover its face, at half the size."""

    corners: Corners
    differences: Floats
    covered: Mask  # by a finger, a die or the picture's edge
    washed_out: Mask  # by glare or noise
    blurred: bool  # too much for a digit to show anywhere
    doubtful: bool  # too little of it shows, or what seems to be a die may be print

    @property
    def hidden(self) -> Mask:
        return self.covered | self.washed_out

    @property
    def shown(self) -> Floats:
        """The differences where both pictures show the print."""
        return np.where(self.hidden, 0, self.differences)

    def hides(self, other: "Comparison") -> bool:
        """Whether it can't see the place where the other one finds its greatest difference."""
        y, x = np.unravel_index(other.shown.argmax(), other.shown.shape)
        there, here = (rectangle(*each.differences.shape[::-1]) for each in (other, self))
        warp = cv2.getPerspectiveTransform(self.corners, here)
        warp = warp @ cv2.getPerspectiveTransform(there, other.corners)
        across, down = cv2.perspectiveTransform(np.array([[(x, y)]], np.float32), warp)[0, 0]
        near = cv2.getRectSubPix(self.hidden.astype(np.uint8), (3, 3), (float(across), float(down)))
        return self.blurred or bool(near.any())

    def verdict(self, twins_differ: Mask) -> Verdict:
        """`twins_differ` marks the places in which a twin of this card is to be expected."""
        hidden, shown = self.hidden, self.shown
        if shown.max() > _CLEAR:
            return Verdict.OTHER
        if shown.max() > _SUSPICIOUS or self.doubtful:
            return Verdict.UNSURE
        # Where twins differ, a slight difference counts too, if it stands out from the noise.
        slight = min(max(1.7 * quantile(shown, 0.99), _SLIGHT), _USUAL)
        in_doubt = ~grown(~hidden, 1) | (shown > slight) | self.blurred
        return Verdict.UNSURE if (in_doubt & twins_differ).any() else Verdict.SAME


def compare(view: View, picture: Colour, corners: Corners) -> Comparison | None:
    """Compares the card at about these corners with the view. None if it has other artwork."""
    if (card := aligned(view.model, picture, corners)) is None:
        return None
    whole = relit(view.model.face, card.seen)
    pair = whole.inner()
    # An emblem's hatching is finer than two cameras agree on, and is judged as a filling.
    if (shapes := compare_shapes(pair, 1.15 if view.model.plain else 0.9)) is None:
        return None
    hues = compare_hues(pair, shapes.left)
    # Glare of another colour than the lamp's tints the print around what it has burnt out.
    tinted = grown(shapes.washed_out, _FRINGE) & (shapes.left < 0.9) & (hues > _SLIGHT)
    shapes = shapes._replace(washed_out=shapes.washed_out | tinted)
    edges = shapes.differences if view.model.plain else _against_the_rest(shapes.differences)
    # Symbols on bare paper may all be in another ink, which leaves no rest to go by.
    hues = hues if view.bare_paper else _against_the_rest(hues)
    differences = np.maximum.reduce([edges, hues, compare_fillings(pair, shapes.shared)])
    covered, symbols, may_be_print = find_patches(whole, shapes, differences)
    differences = np.maximum(differences, 2 * _CLEAR * inner(symbols).astype(np.float32))
    cut_off = halved(card.in_view.astype(np.uint8)) == 0
    shown = ~(inner(covered | cut_off) | shapes.washed_out)
    if covered.mean() > _MOST_COVERED:
        return None
    if shapes.shared[shown].sum() <= _SAME_ARTWORK * shapes.printed[shown].sum():
        return None
    blurred = pair.blur > _SOFTEST or min(view.length, max(sides(corners))) < _LEGIBLE
    doubtful = may_be_print or bool(shown.mean() < 0.5) or _confirmed(shapes) < _CONFIRMED
    covered = inner(covered | grown(cut_off, 3))
    differences, covered, washed_out = (
        np.pad(each, RIM) for each in (differences, covered, shapes.washed_out)
    )
    return Comparison(card.corners, differences, covered, washed_out, blurred, doubtful)


def _confirmed(shapes: Shapes) -> float:
    """The share of the print that is seen to be the same, less the frame, which every card has."""
    same = inner(shapes.shared & ~shapes.washed_out, _FRAME)
    return float(same.sum() / max(inner(shapes.printed, _FRAME).sum(), 1))


def _against_the_rest(differences: Floats) -> Floats:
    """Tones down slight differences that show all over: a twin differs in a place or two."""
    if (differences > _USUAL).mean() > 0.1:
        return differences
    # The fringe of a die says nothing about how rough the pictures are.
    rest = differences[(differences < _USUAL) & ~grown(differences > _CLEAR, 6)]
    return differences / float(np.clip(quantile(rest, 0.97) / 0.5, 1, 1.5))
