"""Reading the cards of a whole box, which has a layout for each deck and one set of pictograms.

Each question brings all that is taught of its deck, so an edit or an Undo is followed by itself.
"""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import cv2

from companion.store.pictures import CardPicture
from companion.vision.faces.kept_photo import flat, photo_of
from companion.vision.layouts.card_reader import NAME, CardReader, ReadValue
from companion.vision.layouts.pictograms import Pictograms
from companion.vision.layouts.places import Value
from companion.vision.photo import Photo, rectangle, turned
from companion.vision.titles.titles import Title, read_title


class TaughtCard(NamedTuple):
    picture: CardPicture  # upright
    values: Mapping[str, Value]


class DeckQuestion(NamedTuple):
    """With no `photo` and no `check`, it only has the layout worked out ahead of time."""

    deck: str
    taught: Mapping[str, TaughtCard]  # by id
    photo: Photo | None = None  # of a card to read
    is_upright: bool = False
    check: bool = False  # whether to look for taught values that their pictures contradict


class Printed(NamedTuple):
    value: Value
    piece: CardPicture  # the part of the card that shows it


class DeckAnswer(NamedTuple):
    title: Title = Title()
    values: Mapping[str, Printed] = {}  # by field, with the name
    disagreements: Mapping[str, Mapping[str, Printed]] = {}  # by id and field


class BoxReader:
    def __init__(self) -> None:
        self._pictograms = Pictograms()
        self._readers: dict[str, CardReader] = {}
        self._pictures: dict[str, dict[str, object]] = {}  # by deck and id, what tells each apart

    def answer(self, question: DeckQuestion) -> DeckAnswer:
        reader = self._taught(question.deck, question.taught)
        if question.photo:
            return _read(reader, question.photo, question.is_upright)
        found: dict[str, dict[str, Printed]] = {}
        for card, field, read in reader.disagreements() if question.check else ():
            found.setdefault(str(card), {})[field] = _printed(read)
        return DeckAnswer(disagreements=found)

    def _taught(self, deck: str, taught: Mapping[str, TaughtCard]) -> CardReader:
        reader = self._readers.setdefault(deck, CardReader(self._pictograms))
        pictures = self._pictures.setdefault(deck, {})
        for card in pictures.keys() - taught.keys():
            reader.forget(card)
            del pictures[card]
        for card, (picture, values) in taught.items():
            if pictures.get(card) == (mark := (zlib.crc32(picture.jpeg), picture.corners)):
                reader.correct(card, values)
            else:
                reader.learn(*photo_of(picture), values, card)
                pictures[card] = mark
        reader.study()
        return reader


def _read(reader: CardReader, photo: Photo, is_upright: bool) -> DeckAnswer:
    def read(quarters: int) -> dict[str, ReadValue]:
        return reader.propose(photo.picture, turned(photo.corners, quarters))

    quarters = 0 if is_upright else reader.way_up(photo)
    values = {} if quarters is None else read(quarters)
    if quarters is not None and (is_upright or NAME in values):
        title = Title(str(values[NAME].value) if NAME in values else "", quarters)
    else:  # the layout didn't fit, so the print itself must say which way is up
        title = read_title(photo)
        if title.text and quarters not in (None, title.quarters):
            values = read(title.quarters)
        elif values and quarters is not None:
            # Where the layout holds, a title that it doubts is better left blank.
            title = Title("", quarters)
    return DeckAnswer(title, {field: _printed(each) for field, each in values.items()})


def _printed(read: ReadValue) -> Printed:
    height, width = read.piece.shape[:2]
    jpeg = cv2.imencode(".jpg", read.piece)[1].tobytes()
    return Printed(read.value, CardPicture(jpeg, flat(rectangle(width, height)), 0))
