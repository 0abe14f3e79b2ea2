"""Find cards that nobody has learned yet, by their outlines.

In a shrunken picture, straight `segments` close into `quads`, from which `card_choice` picks the
cards. Then `rims` and `borders` place their sides exactly, in the picture itself.
"""

import math

import cv2
import numpy as np

from companion.vision.outlines.blobs import four_sided_blobs
from companion.vision.outlines.borders import top_of_pile, with_border
from companion.vision.outlines.card_choice import Card, CardChoice
from companion.vision.outlines.fitting import with_paper_margin, without_gaps
from companion.vision.outlines.lines import Lines
from companion.vision.outlines.quads import find_quads, with_blobs
from companion.vision.outlines.rims import is_clear, snapped
from companion.vision.outlines.segments import Edges
from companion.vision.photo import Colour, Corners, as_corners, contains, sides, turned
from companion.vision.pixels import Floats

__all__ = ["is_clear", "outline_at", "outlines"]

Point = tuple[float, float]

GLANCE = 130_000  # pixels that a picture is shrunk to, for a first look
SMALL = 60  # pixels of width, in that look, under which a card deserves a closer one
TINY = 48  # pixels of width, in the picture itself, at which nothing could be made out
PIXELS_PER_LINE = 600


def outlines(picture: Colour, width: float = 0) -> list[Corners]:
    """Every whole card in the picture. Knowing a card's `width` may spare a closer look."""
    if min(picture.shape[:2]) < TINY:
        return []
    look = _Look(picture, _zoom(picture))
    may_be_small = look.can_be_closer() and width * look.zoom < SMALL
    if may_be_small and (not look.cards or look.is_coarse()):
        look = _Look(picture, min(2 * look.zoom, 1))
    areas = np.array([math.prod(sides(as_corners(card.corners))) for card in look.cards])
    # Far smaller shapes are scraps of print, on cards that the picture's edge has cut.
    usual = areas @ areas / max(areas.sum(), 1)
    cards = [look.finished(look.cards[n]) for n in np.nonzero(areas > 0.42 * usual)[0]]
    return without_gaps(picture, cards)


def outline_at(picture: Colour, point: Point) -> Corners | None:
    """The card under that point, even if a good part of its edge is hidden."""
    height, width = picture.shape[:2]
    if min(width, height) < TINY or not (0 <= point[0] < width and 0 <= point[1] < height):
        return None
    looks = [glance := _Look(picture, _zoom(picture))]
    if glance.can_be_closer() and (glance.card_at(point) is None or glance.is_coarse()):
        looks.insert(0, _Look(picture, min(2 * glance.zoom, 1), point))
    for find in (_Look.card_at, _Look.hidden_card_at):
        for look in looks:
            if card := find(look, point):
                return look.finished(card)
        looks.reverse()  # a closer look is likelier to take a scrap of print for a hidden card
    return None


class _Look:
    """The cards that show in a shrunken copy of the picture, or of its part around a point."""

    def __init__(self, picture: Colour, zoom: float, around: Point | None = None) -> None:
        self.zoom, self._picture, self._origin = zoom, picture, np.zeros(2, int)
        if around is not None:
            side = round(math.sqrt(GLANCE) / zoom)
            self._origin = left, top = np.subtract(around, side / 2).clip(0).astype(int)
            picture = picture[top : top + side, left : left + side]
        height, width = picture.shape[:2]
        size = max(round(width * zoom), 1), max(round(height * zoom), 1)
        self._scale = np.divide((width, height), size)
        small = _shrunk(picture, size)
        edges = Edges.of(small)
        lines = Lines(small, edges, max(math.prod(size) // PIXELS_PER_LINE, 150))
        self._choice = CardChoice(small, with_blobs(find_quads(lines), four_sided_blobs(edges)))
        self.cards = [card for card in self._choice.cards if self._width(card) > TINY]

    def can_be_closer(self) -> bool:
        return self.zoom < 0.55

    def is_coarse(self) -> bool:
        return bool(np.median([self._width(card) for card in self.cards]) * self.zoom < SMALL)

    def card_at(self, point: Point) -> Card | None:
        return next((c for c in self.cards if contains(self._enlarged(c.corners), point)), None)

    def hidden_card_at(self, point: Point) -> Card | None:
        card = self._choice.hidden_card((point - self._origin) / self._scale)
        return card if card and self._width(card) > TINY else None

    def finished(self, card: Card) -> Corners:
        """The card's exact corners in the picture itself, starting where it is most upright."""
        picture, slack = self._picture, max(1.8 / self.zoom, 2.5)
        corners = with_border(picture, snapped(picture, self._enlarged(card.corners), slack))
        if card.frame is not None:
            corners = top_of_pile(
                picture, corners, snapped(picture, self._enlarged(card.frame), slack)
            )
        corners = with_paper_margin(picture, corners)
        return max((turned(corners, n) for n in range(4)), key=_uprightness)

    def _width(self, card: Card) -> float:
        return min(sides(self._enlarged(card.corners)))

    def _enlarged(self, corners: Floats) -> Corners:
        return as_corners((corners + 0.5) * self._scale - 0.5 + self._origin)


def _shrunk(picture: Colour, size: tuple[int, int]) -> Colour:
    """The picture at that size. It is halved first, which is by far the quickest way."""
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        half = picture.shape[1] // 2, picture.shape[0] // 2
        picture = np.asarray(cv2.resize(picture, half, interpolation=cv2.INTER_LINEAR), np.uint8)
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def _zoom(picture: Colour) -> float:
    return min(math.sqrt(GLANCE / (picture.shape[0] * picture.shape[1])), 1)


def _uprightness(card: Corners) -> float:
    x, y = card[1] - card[0] + card[2] - card[3]
    return float(x / math.hypot(x, y))
