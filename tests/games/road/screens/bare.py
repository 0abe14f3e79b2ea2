"""An owner's cards with no stickers, under a camera at the scan spot."""

import cv2
import numpy as np

from card_markers import Series, marker_of
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.card_sides import back_picture, face_picture
from companion.games.road.view.faces import face
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.vision.titles.titles import Title


def bare(card):
    """The practice deck's artwork stands in for the box's."""
    deck = practice_deck()
    picture = face_picture(face(deck, card)) if card in deck.cards else back_picture(card)
    return ShownCard(0, picture, sticker=False)


def stickered(card, sticker):
    return bare(card)._replace(marker=marker_of(Series.OWN, sticker), sticker=True)


def black_bordered(card):
    picture = bare(card).face.copy()
    cv2.rectangle(picture, (0, 0), picture.shape[1::-1], (25, 25, 25), 26)
    return bare(card)._replace(face=picture)


def in_glare(card):
    picture = black_bordered(card).face
    down, across = np.ogrid[: picture.shape[0], : picture.shape[1]]
    veil = 0.75 * np.exp(-((np.hypot(across, down - 200) / 180) ** 4))
    return bare(card)._replace(face=(picture + (255 - picture) * veil[..., None]).astype(np.uint8))


def with_number(card, number):
    """A twin of any card that has another number."""
    picture = card.face.copy()
    x, y = picture.shape[1] // 8, picture.shape[0] // 4
    cv2.circle(picture, (x, y), 22, (20, 20, 20), -1)
    cv2.putText(picture, str(number), (x - 11, y + 11), cv2.FONT_HERSHEY_DUPLEX, 1.1, (240,) * 3, 2)
    return card._replace(face=picture)


class FakeReader:
    """Reads whatever title the test has said comes next."""

    def __init__(self):
        self.title, self._asked = Title(), []

    def ask(self, key, _photo):
        self._asked.append((key, self.title))

    def answers(self):
        answers, self._asked = self._asked, []
        return answers

    def close(self):
        pass


class Spot:
    def __init__(self, screen, reads=True):
        self.screen, self.spot, self.frames, self._lying = screen, ScanSpot(1), 0, False
        if reads:
            self.reader = screen.shell.titles.reader = FakeReader()
        self.wait(0.6)

    def wait(self, seconds):
        """Until the hand is done, and then this long."""
        left, shell = round(seconds * FRAMES_PER_SECOND), self.screen.shell
        while self.spot.busy or (left := left - 1) >= 0:
            self.frames += 1
            image = self.spot.frame()
            shell.scanner.see(Frame(image, self.frames / FRAMES_PER_SECOND, self.spot.chroma))
            shell.poll()

    def clear(self):
        if self._lying:
            self.spot.take()
            self.wait(1.2)
        self._lying = False

    def show(self, card, title="", quarters=0, seconds=1.0):
        self.clear()
        if hasattr(self, "reader"):
            self.reader.title = Title(title, quarters)
        self.spot.lay([bare(card) if isinstance(card, str) else card])
        self._lying = True
        self.wait(seconds)
