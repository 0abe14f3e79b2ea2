"""A stand-in for the reader's process, which reads the values that a test gives it."""

import numpy as np
from msgspec.structs import replace

from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.demo.card_sides import face_picture
from companion.games.road.learning.printed_values import printed_on
from companion.games.road.learning.service import Learning
from companion.games.road.view.faces import face
from companion.vision.faces.kept_photo import kept
from companion.vision.layouts.box_reader import DeckAnswer, DeckQuestion, Printed
from companion.vision.photo import Photo, rectangle
from companion.vision.titles.titles import Title

PRINTED = practice_deck()
# Where a printed Road card has them: top and bottom, left and right, as shares of the card.
ROWS = {"name": (0.5, 0.6, 0.1, 0.9), "turn_around": (0.61, 0.71, 0.05, 0.35)}
ROWS |= {"bypass": (0.72, 0.82, 0.05, 0.7), "cross": (0.82, 0.92, 0.05, 0.9)}
ROWS |= {"value": (0.62, 0.72, 0.05, 0.3), "weight": (0.72, 0.82, 0.05, 0.3)}


def picture_of(card, field=None):
    pixels = face_picture(face(PRINTED, card))
    if field:
        height, width = pixels.shape[:2]
        shares = ROWS.get(field, (0.82, 0.92, 0.05, 0.6))
        top, bottom, left, right = np.multiply(shares, (height, height, width, width)).astype(int)
        pixels = pixels[top:bottom, left:right]
    return kept(Photo(pixels, rectangle(pixels.shape[1], pixels.shape[0])))


class ValueReader:
    def __init__(self):
        self.title, self.values, self.disagreements = Title(), {}, {}
        self.questions, self.is_slow, self._asked = [], False, []

    def reads(self, card, **otherwise):
        """From now on it reads this practice card, but for the fields given. None is unread."""
        values = printed_on(PRINTED.cards[card]) | otherwise
        self.title = Title(values["name"])
        self.values = {k: Printed(v, picture_of(card, k)) for k, v in values.items() if v}

    def ask(self, key, question):
        self.questions.append(question)
        is_about_a_deck = isinstance(question, DeckQuestion)
        answer = DeckAnswer(self.title, self.values, self.disagreements)
        self._asked.append((key, answer if is_about_a_deck else self.title))

    def answers(self):
        if self.is_slow:
            return []
        answers, self._asked = self._asked, []
        return answers

    def close(self):
        pass


def with_pictures(screen, taught=(), named=()):
    """Give the owner's deck these practice cards: with their values, or as a pile leaves them."""
    learning = Learning.of(screen.shell.store)
    for card in (*taught, *named):
        printed, blank = PRINTED.cards[card], learning.follow().cards[card]
        new = printed if card in taught else changed(blank, {"name": printed.name})
        learning.learn(blank, new, replace(picture_of(card), read=printed.name))
    screen.shell.titles.reader = reader = ValueReader()
    return reader
