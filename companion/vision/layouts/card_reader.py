"""Reading a new card's name and values, having been taught other cards of its deck."""

import zlib
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from numpy.typing import ArrayLike

from companion.vision.layouts.aligned import AlignedCard, align, fit_of
from companion.vision.layouts.fields import Field
from companion.vision.layouts.names import NamePlace
from companion.vision.layouts.pictograms import Pictograms
from companion.vision.layouts.places import Examples, Found, Value
from companion.vision.layouts.rivals import without_borrowed
from companion.vision.photo import Colour, Photo, as_corners, sides, turned
from companion.vision.titles.titles import SMALLEST

NAME = "name"
USUAL = 16  # the first cards, whose mean the others are aligned with


class ReadValue(NamedTuple):
    value: Value
    piece: Colour  # the part of the picture that it was read from


class Disagreement(NamedTuple):
    """A taught card whose picture clearly shows another value."""

    key: Hashable
    field: str
    read: ReadValue


class CardReader:
    """Learns the layout of one deck. Readers that share `pictograms` learn those from each other.

    A value is text, "no" where the card doesn't have it, or a line: a tuple of steps, such as
    `("need rope", "/", "life-1")`. Field names mean nothing, except for "name".
    """

    def __init__(self, pictograms: Pictograms | None = None) -> None:
        self._pictograms = pictograms or Pictograms()
        self._taught: dict[Hashable, tuple[AlignedCard, dict[str, Value]]] = {}
        self._names = NamePlace()
        self._fields: dict[str, Field] = {}
        self._last: tuple[Hashable, AlignedCard] | None = None

    def learn(
        self, picture: Colour, corners: ArrayLike, values: Mapping[str, Value], key: Hashable = None
    ) -> None:
        """Take what the owner confirmed for an upright card, in place of any with the same key."""
        self.forget(key)
        photo = Photo(picture, as_corners(corners))
        if min(sides(photo.corners)) >= SMALLEST:
            self._taught[object() if key is None else key] = self._aligned(photo), dict(values)

    def correct(self, key: Hashable, values: Mapping[str, Value]) -> None:
        """Change what a card was taught as, and keep its picture."""
        if key in self._taught:
            self._taught[key] = self._taught[key][0], dict(values)

    def forget(self, key: Hashable) -> None:
        if self._taught.pop(key, None) and not self._taught:
            self._last = None

    def study(self) -> None:
        """Work the layout out now. Otherwise the next reading does."""
        self._names.study(self._examples(NAME))
        taught = (field for _, values in self._taught.values() for field in values)
        for field in dict.fromkeys([*self._fields, *taught]):
            if field != NAME:
                self._fields.setdefault(field, Field(self._pictograms)).study(self._examples(field))

    def read(self, picture: Colour, corners: ArrayLike) -> dict[str, Value]:
        """The values of an upright card that can be read for sure."""
        return {field: read.value for field, read in self.propose(picture, corners).items()}

    def propose(self, picture: Colour, corners: ArrayLike) -> dict[str, ReadValue]:
        """As `read`, with the piece of the picture that each value came from."""
        photo = Photo(picture, as_corners(corners))
        if min(sides(photo.corners)) < SMALLEST:
            return {}
        self.study()
        card = self._aligned(photo)
        found = {NAME: self._names.read(card)} | self._values_on(card)
        return {field: _with_piece(card, each) for field, each in found.items() if each.value}

    def _values_on(self, card: AlignedCard) -> dict[str, Found]:
        found = {name: each for name, field in self._fields.items() if (each := field.read(card))}
        return without_borrowed(found, self._fields)

    def way_up(self, photo: Photo) -> int | None:
        """The quarter turns that make the card most like the taught ones, if there are any."""
        if not (usual := self._usual()):
            return None
        width, height = sides(photo.corners)
        turns = (0, 2) if (width < height) == (usual[0].width < usual[0].height) else (1, 3)
        return max(
            turns, key=lambda n: fit_of(Photo(photo.picture, turned(photo.corners, n)), usual)
        )

    def disagreements(self) -> list[Disagreement]:
        self.study()
        keys = {card: key for key, (card, _) in self._taught.items()}
        return [
            Disagreement(keys[card], name, _with_piece(card, found))
            for name, field in self._fields.items()
            for card, found in field.disagreements()
            if name in self._values_on(card)
        ]

    def _examples(self, field: str) -> Examples:
        return {card: values[field] for card, values in self._taught.values() if values.get(field)}

    def _usual(self) -> list[AlignedCard]:
        return [card for card, _ in self._taught.values()][:USUAL]

    def _aligned(self, photo: Photo) -> AlignedCard:
        """A card is usually learned just after it was read, and then that work is kept."""
        mark = zlib.crc32(photo.picture.tobytes()), photo.corners.tobytes()
        is_taught = self._last and any(self._last[1] is card for card, _ in self._taught.values())
        if self._last is None or self._last[0] != mark or is_taught:
            self._last = mark, align(photo, self._usual())
        return self._last[1]


def _with_piece(card: AlignedCard, found: Found) -> ReadValue:
    assert found.value is not None
    return ReadValue(found.value, found.box.grown(8, 6).cut_from(card.picture).copy())
