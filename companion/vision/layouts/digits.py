"""Reading the digits at one spot of a card."""

import re
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, box_round
from companion.vision.layouts.anchors import Anchor, Shift
from companion.vision.layouts.ink import (
    LEAST_CONTRAST,
    Ink,
    blots,
    hue_of,
    inked,
    same_hue,
)
from companion.vision.layouts.marks import SLACK, thumbnail
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray
from companion.vision.titles.ocr import Reading

NUMBER = re.compile(r"[0-9]{1,4}|\?")
# Where a number is due, these letters are digits.
LOOK_ALIKES = dict(zip("OoDIl|iZzSsBx", "000111122558X", strict=True))
SURE = 0.8
_ROOM = 4  # pixels round a box, which show what reaches into it
MISSING, EMPTY, UNCLEAR = "missing", "empty", ""  # what a place may show in place of a number


class Spot(NamedTuple):
    """One digit of the number on some card, and the symbol that stands beside it."""

    box: Box
    ink: Ink
    anchor: Anchor | None


class Sight(NamedTuple):
    """What one card shows at a spot."""

    text: str
    box: Box
    digits: Floats | None = None  # a thumbnail, if there is print of a digit's size

    @property
    def number(self) -> str:
        return self.text if NUMBER.fullmatch(self.text) else ""


@lru_cache(maxsize=4096)
def read_spot(spot: Spot, card: AlignedCard, shift: Shift) -> Sight:
    due = spot.box.moved(*shift)
    area = due.grown(3 * due.height, due.height / 2 + SLACK)
    grey = inked(card, spot.ink)
    symbol = spot.anchor.box.moved(*shift) if spot.anchor else Box(0, 0, 0, 0)
    for level in (0.5, 0.7):  # the higher one parts a digit from a frame that it touches
        pieces = [box.moved(*area[:2]) for box in blots(area.cut_from(grey), level)[1].values()]
        pieces = [box for box in pieces if not _holds(symbol, box)]
        if not (digits := _digits_at(due, pieces)):
            continue
        digits = [box for box in digits if _same_ink(card, grey, digits[0], box)]
        box = box_round(digits)
        text = read_box(card, box, spot.ink)
        if "/" in text and len(text) == len(digits):  # two numbers, as in 3/4
            at = sorted(digits).index(digits[0])
            start, end = text.rfind("/", 0, at) + 1, (text + "/").index("/", at)
            text, box = text[start:end], box_round(sorted(digits)[start:end] or digits)
        elif not len(digits) <= len(text) <= max(len(digits), 2 * box.width / box.height):
            text = UNCLEAR  # it has more or fewer digits than the print
        return Sight(text, box, thumbnail(box.grown(2, 2).cut_from(grey)))
    if not any(_holds(due.grown(due.height / 3, 0), box) for box in pieces):
        inside = due.cut_from(grey)
        if int(inside.max()) - int(inside.min()) < 2 * LEAST_CONTRAST:
            return Sight(EMPTY, due)
    # With no outline of a digit to go by, a narrow view and a wide one must agree.
    text = read_box(card, due.grown(due.height / 6, 0), spot.ink)
    if text == "?" or (text and text != read_box(card, due.grown(due.height / 2, 1), spot.ink)):
        text = UNCLEAR
    return Sight(text, due)


def _same_ink(card: AlignedCard, grey: Gray, first: Box, other: Box) -> bool:
    a, b = (box.grown(1, 1).cut_from(grey) for box in (first, other))
    hues = (
        hue_of(first.grown(1, 1).cut_from(card.picture), a),
        hue_of(other.grown(1, 1).cut_from(card.picture), b),
    )
    return bool(same_hue(*hues)) and abs(int(a.max()) - int(b.max())) < 0.25 * int(np.ptp(a))


def _holds(outer: Box, box: Box) -> bool:
    return outer.left <= box.x <= outer.right and outer.top <= box.y <= outer.bottom


def _digits_at(due: Box, pieces: list[Box]) -> list[Box]:
    """The piece that is nearest to where a digit is due, and its neighbours of the same height."""
    size = due.height
    # A question mark is in two pieces, and so is a digit with a faint stroke.
    stacks = [
        box_round([upper, lower])
        for upper in pieces
        for lower in pieces
        if -2 <= lower.top - upper.bottom < size / 4 and upper.left - 2 < lower.x < upper.right + 2
    ]
    tall = [
        box
        for box in pieces + stacks
        if abs(box.height - size) <= 1.5 + 0.14 * size
        and abs(box.y - due.y) <= SLACK
        and box.width < 2.4 * size
    ]
    near = [box for box in tall if abs(box.x - due.x) < SLACK + max(size, box.width) / 2]
    if not near:
        return []
    first = min(near, key=lambda box: abs(box.x - due.x) + 2 * abs(box.height - size))
    digits = [first]
    for box in sorted(tall, key=lambda box: abs(box.x - first.x)):
        whole = box_round(digits)
        gap = max(box.left - whole.right, whole.left - box.right)
        level = max(abs(box.top - first.top), abs(box.bottom - first.bottom)) <= 1 + 0.06 * size
        between = Box(min(box.right, whole.right), box.top, max(box.left, whole.left), box.bottom)
        is_parted = any(
            _holds(between, piece) and piece.width < size for piece in pieces
        )  # by / or :
        is_next = level and -2 <= gap < 0.45 * size and not is_parted
        if is_next and box.width < max(size, 1.3 * first.width):
            digits.append(box)
    return digits


@lru_cache(maxsize=4096)
def read_box(card: AlignedCard, box: Box, ink: Ink) -> str:
    """The text in a box, which is set on a clean ground so that its neighbours don't count."""
    around = box.grown(2 + _ROOM, 2 + _ROOM).cut_from(inked(card, ink))
    inner = np.s_[_ROOM:-_ROOM, _ROOM:-_ROOM]
    patch = around[inner].astype(np.float32)
    ground, full = np.percentile(patch, (25, 98))
    level = (1.2 * (patch - ground) / max(full - ground, 30) - 0.2).clip(0, 1)
    # Print that only reaches into the box, such as a frame or artwork, is wiped out.
    numbers, pieces = blots(around)
    own = Box(_ROOM, _ROOM, _ROOM + box.width + 4, _ROOM + box.height + 4)
    inside = [number for number, piece in pieces.items() if box_round([own, piece]) == own]
    if inside and box_round([pieces[number] for number in inside]).height > 0.8 * box.height:
        level *= cv2.dilate(np.isin(numbers, inside).view(np.uint8), np.ones((3, 3), np.uint8))[
            inner
        ]
    shades = 255 - 255 * level
    if box.width < 0.55 * box.height:  # in narrow type, a 7 is taken for a 1
        shades = np.asarray(
            cv2.resize(shades, None, fx=min(0.75 * box.height / box.width, 2), fy=1), np.float32
        )
    for room in (0.25, 0.45):
        down, across = round(room * box.height), round(0.5 * box.height)
        strip = cv2.copyMakeBorder(
            shades, down, down, across, across, cv2.BORDER_CONSTANT, value=255
        )
        reading = Reading(strip.astype(np.uint8), LOOK_ALIKES)
        if (
            reading.text
            and min(letter.sureness for letter in reading.letters if letter.text != " ") >= SURE
        ):
            return reading.text.replace(" ", "")
    return UNCLEAR
