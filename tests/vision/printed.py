"""The printed practice cards, photographed on a table that the simulator doesn't draw."""

import cv2
import numpy as np

from card_markers import FACES, Series, marker_of
from companion.bench.drawn_cards import corners_at, table_with
from companion.store.pictures import Pictures
from companion.vision.faces.kept_photo import kept
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.photo import share_inside
from tests.games.road.screens.bare import bare

MARKERS = [FACES + marker_of(Series.OWN, f"R{n:02}") for n in range(1, 41)]


def laid(card, middle=320 + 240j, length=300, degrees=0):
    picture = bare(card).face if isinstance(card, str) else card
    return picture, corners_at(picture, middle, length, degrees)


def photograph(*cards, size=(640, 480), seed=0):
    return table_with(cards, size, seed)


def overlap(one, other):
    return min(share_inside(one, other), share_inside(other, one))


def straight(corners, card):
    return overlap(np.float32(corners), card[1]) > 0.95


class Owner:
    """Learns every new card that is reported, and notes what each report was."""

    def __init__(self):
        self.known, self.cards = KnownFaces(Pictures()), []

    def learn(self, reports):
        said, pictures = [], self.known.pictures
        for card in reports:
            self.cards.append(card)
            if card.marker is not None:
                said.append(MARKERS.index(card.marker))
            elif card.unknown.unsure:
                said.append("unsure")
            else:
                pictures.put(MARKERS[len(pictures.all)], kept(card.photo, card.unknown.clear))
                said.append("new")
        return said


def film(file, frames):
    video = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"MJPG"), 15, (640, 480))
    for frame in frames:
        video.write(frame)
    video.release()
    return file
