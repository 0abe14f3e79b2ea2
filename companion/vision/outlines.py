"""Find cards that nobody has learned yet, by their outlines."""

import math

import cv2
import numpy as np

from companion.vision.card_choice import choose_cards
from companion.vision.lines import Lines
from companion.vision.photo import Colour, Corners, as_corners, holds, sides, turned
from companion.vision.quads import find_quads
from companion.vision.rims import is_clear, snapped

__all__ = ["is_clear", "outline_at", "outlines"]

GLANCE = 130_000  # pixels that a picture is shrunk to, for a first look
SMALL = 60  # pixels of width, in that look, under which a card deserves a closer one
PIXELS_PER_LINE = 600


def outlines(picture: Colour) -> list[Corners]:
    """Every whole card in the picture."""
    zoom = _zoom(picture)
    cards = _search(picture, zoom)
    if zoom < 0.7 and (not cards or min(min(sides(card)) for card in cards) * zoom < SMALL):
        zoom = min(2 * zoom, 1)
        cards = _search(picture, zoom)
    return [_finished(picture, card, zoom) for card in cards]


def outline_at(picture: Colour, point: tuple[float, float]) -> Corners | None:
    """The card under that point."""
    zoom = _zoom(picture)
    card = next((card for card in _search(picture, zoom) if holds(card, point)), None)
    if zoom < 0.7 and (card is None or min(sides(card)) * zoom < SMALL):
        closer = min(2 * zoom, 1)
        half = math.sqrt(GLANCE) / closer / 2
        (left, top), (right, bottom) = (
            (max(int(at + way * half), 0) for at in point) for way in (-1, 1)
        )
        for found in _search(picture[top:bottom, left:right], closer):
            if holds(found := as_corners(found + (left, top)), point):
                card, zoom = found, closer
    return None if card is None else _finished(picture, card, zoom)


def _zoom(picture: Colour) -> float:
    return min(math.sqrt(GLANCE / max(picture.shape[0] * picture.shape[1], 1)), 1)


def _search(picture: Colour, zoom: float) -> list[Corners]:
    height, width = picture.shape[:2]
    size = round(width * zoom), round(height * zoom)
    if min(size) < 24:
        return []
    small = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
    cards = choose_cards(
        small, find_quads(Lines(small, max(size[0] * size[1] // PIXELS_PER_LINE, 150)))
    )
    return [as_corners((card + 0.5) * (width / size[0], height / size[1]) - 0.5) for card in cards]


def _finished(picture: Colour, card: Corners, zoom: float) -> Corners:
    card = snapped(picture, card, max(1.8 / zoom, 2.5))
    return max((turned(card, n) for n in range(4)), key=_uprightness)


def _uprightness(card: Corners) -> float:
    x, y = card[1] - card[0] + card[2] - card[3]
    return float(x / math.hypot(x, y))
