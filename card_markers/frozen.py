"""Which marker number stands for which card.

Stickers stay on people's cards for good. Never reorder, resize or remove a series: a new one goes
at the end of `_CARDS`, where it takes its numbers from the reserve.
"""

from enum import StrEnum
from typing import NamedTuple


class Series(StrEnum):
    """A run of marker numbers with one purpose."""

    OWN = "own"
    SPARE = "spare"
    PRACTICE = "practice"
    BACK = "back"
    CHARACTER = "character"
    JOURNEY = "journey"
    CONVOY = "convoy"


class Sticker(NamedTuple):
    """What a marker number means."""

    series: Series
    card: str


FAMILY_SIZE = 587  # codes in AprilTag 36h11
QR_PREFIX = "ROAD:"
# Numbers that are never printed, and name stored pictures:
FACES = 1000  # a sticker's number plus this is the same card, known by its face
NO_CARDS = 2000  # from here on, things that the owner has marked as not being cards

# Fewer than 7 bits from a mirror-symmetric pattern, so a card's icon could be taken for one.
_NEARLY_SYMMETRIC = frozenset({
    2, 6, 7, 26, 27, 35, 50, 51, 54, 55, 69, 85, 86, 90, 96, 98, 100, 115, 121, 130, 135, 136, 137,
    138, 141, 154, 160, 162, 172, 174, 175, 191, 192, 195, 207, 212, 213, 217, 222, 229, 233, 240,
    243, 244, 245, 246, 263, 264, 265, 268, 274, 277, 300, 303, 310, 319, 323, 330, 342, 349, 352,
    354, 360, 366, 369, 371, 374, 381, 383, 384, 389, 394, 395, 401, 406, 407, 412, 417, 422, 428,
    438, 448, 450, 457, 461, 468, 469, 475, 476, 482, 487, 488, 498, 514, 515, 522, 532, 535, 543,
    544, 549, 552, 553, 569, 572, 583,
})  # fmt: skip
SAFE_MARKERS = tuple(n for n in range(FAMILY_SIZE) if n not in _NEARLY_SYMMETRIC)


def _numbered(prefix: str, count: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{n:02}" for n in range(1, count + 1))


_DECK = (
    *_numbered("R", 40),
    *_numbered("E", 20),
    *_numbered("X", 9),
    *_numbered("F", 25),
    *(colour + letter for colour in "GOR" for letter in "ABCDE"),
    *_numbered("L", 10),
    "DEST",
)
_CARDS = {
    Series.OWN: _DECK,
    Series.SPARE: _numbered("S", 30),
    Series.PRACTICE: _DECK,
    Series.BACK: ("none", "attack", "trade", "attack+fatality", "trade+fatality"),
    Series.CHARACTER: ("pytheas", "leopoldine", "hester", "sayadaw", *_numbered("C", 8)),
    Series.JOURNEY: _numbered("J", 40),
    Series.CONVOY: _numbered("V", 60),
}
_IN_ORDER = [Sticker(series, card) for series, cards in _CARDS.items() for card in cards]
_STICKERS = dict(zip(SAFE_MARKERS, _IN_ORDER, strict=False))
_MARKERS = {sticker: marker for marker, sticker in _STICKERS.items()}


def sticker_of(marker: int) -> Sticker | None:
    """What a marker stands for, or None for the reserve and for numbers that mean no card."""
    return _STICKERS.get(marker - FACES if is_face(marker) else marker)


def is_face(marker: int) -> bool:
    return FACES <= marker < NO_CARDS


def is_card(marker: int) -> bool:
    """Whether a marker stands for one card. An Encounter's back does not, as many share it."""
    sticker = sticker_of(marker)
    return sticker is not None and sticker.series is not Series.BACK


def marker_of(series: Series, card: str) -> int:
    """The number on a card's sticker. Raises KeyError if the series has no such card."""
    return _MARKERS[Sticker(series, card)]


def cards_of(series: Series) -> tuple[str, ...]:
    """The cards of a series, in the order of their numbers."""
    return _CARDS[series]
