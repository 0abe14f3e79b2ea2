"""The sides of the simulated tables' cards, as `road print` prints them, in BGR."""

from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np
from cv2.typing import MatLike

from companion.core.views import Face
from companion.games.road.rules.cards import BACKS, Kind
from companion.hardware.simulated.cards import PAPER, TEXELS_PER_MM
from companion.vision.photo import Colour
from printables.card_art import Back, draw_back, draw_face
from printables.card_pixels import card_pixels
from printables.pen import Pen
from printables.road_deck import encounter_back


def face_picture(face: Face) -> Colour:
    return np.asarray(cv2.imdecode(_face_jpeg(face), cv2.IMREAD_COLOR), np.uint8)


@lru_cache(maxsize=256)
def _face_jpeg(face: Face) -> MatLike:
    """A face as a JPEG, since drawing is slow and a whole deck as pixels would take 50 MB."""
    picture = _printed(lambda pen: draw_face(pen, None, face))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 95])[1]


def back_picture(name: str) -> Colour:
    """The back of a kind of card, or of the Encounters that have this symbol."""
    back = encounter_back(name) if name in BACKS else Back(name, Kind(name).label)
    return _back_picture(back._replace(marker=None))


@lru_cache(maxsize=16)
def _back_picture(back: Back) -> Colour:
    return _printed(lambda pen: draw_back(pen, back))


def _printed(draw: Callable[[Pen], None]) -> Colour:
    """A card on paper that is a little grey, as only glare is pure white to a camera."""
    pixels = card_pixels(draw, TEXELS_PER_MM)
    return np.asarray(cv2.convertScaleAbs(pixels, alpha=PAPER / 255), np.uint8)
