"""Find cards that nobody has learned yet, by their outlines."""

import math

import cv2
import numpy as np

from companion.vision.blobs import four_sided_blobs
from companion.vision.borders import with_border
from companion.vision.card_choice import CardChoice
from companion.vision.lines import Lines
from companion.vision.photo import Colour, Corners, as_corners, holds, sides, turned
from companion.vision.quads import find_quads, with_blobs
from companion.vision.rims import is_clear, snapped
from companion.vision.segments import Edges

__all__ = ["is_clear", "outline_at", "outlines"]

Point = tuple[float, float]

GLANCE = 130_000  # pixels that a picture is shrunk to, for a first look
SMALL = 60  # pixels of width, in that look, under which a card deserves a closer one
TINY = 48  # pixels of width, in the picture itself, at which nothing could be made out
PIXELS_PER_LINE = 600


def outlines(picture: Colour) -> list[Corners]:
    """Every whole card in the picture."""
    look = _Look(picture, _zoom(picture))
    if look.zoom < 0.7 and (not look.cards or look.is_coarse()):
        look = _Look(picture, min(2 * look.zoom, 1))
    return [look.finished(card) for card in look.cards]


def outline_at(picture: Colour, point: Point) -> Corners | None:
    """The card under that point."""
    looks = [glance := _Look(picture, _zoom(picture))]
    if glance.zoom < 0.7 and (glance.card_at(point) is None or glance.is_coarse()):
        looks.insert(0, _Look(picture, min(2 * glance.zoom, 1), point))
    for look in looks:
        if (card := look.card_at(point)) is not None:
            return look.finished(card)
    card = glance.hidden_card_at(point)
    return None if card is None else glance.finished(card)


class _Look:
    """The cards that show in a shrunken copy of the picture, or of its part around a point."""

    def __init__(self, picture: Colour, zoom: float, around: Point | None = None) -> None:
        self.zoom, self._picture, self._origin = zoom, picture, np.zeros(2, int)
        if around is not None:
            half = math.sqrt(GLANCE) / zoom / 2
            self._origin = np.subtract(around, half).clip(0).astype(int)
            (left, top), side = self._origin, round(2 * half)
            picture = picture[top : top + side, left : left + side]
        height, width = picture.shape[:2]
        size = max(round(width * zoom), 1), max(round(height * zoom), 1)
        self._scale = np.divide((width, height), size)
        small = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
        edges = Edges.of(small)
        lines = Lines(small, edges, max(size[0] * size[1] // PIXELS_PER_LINE, 150))
        self._choice = CardChoice(small, with_blobs(find_quads(lines), four_sided_blobs(edges)))
        cards = map(self._enlarged, self._choice.cards())
        self.cards = [card for card in cards if min(sides(card)) > TINY]

    def is_coarse(self) -> bool:
        return bool(np.median([min(sides(card)) for card in self.cards]) * self.zoom < SMALL)

    def card_at(self, point: Point) -> Corners | None:
        return next((card for card in self.cards if holds(card, point)), None)

    def hidden_card_at(self, point: Point) -> Corners | None:
        card = self._choice.hidden_card((point - self._origin) / self._scale)
        return None if card is None else self._enlarged(card)

    def finished(self, card: Corners) -> Corners:
        card = snapped(self._picture, card, max(1.8 / self.zoom, 2.5))
        card = with_border(self._picture, card)
        return max((turned(card, n) for n in range(4)), key=_uprightness)

    def _enlarged(self, card: Corners) -> Corners:
        return as_corners((card + 0.5) * self._scale - 0.5 + self._origin)


def _zoom(picture: Colour) -> float:
    return min(math.sqrt(GLANCE / (picture.shape[0] * picture.shape[1])), 1)


def _uprightness(card: Corners) -> float:
    x, y = card[1] - card[0] + card[2] - card[3]
    return float(x / math.hypot(x, y))
