"""Finding where a number is printed, and reading it there."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, Floats, box_round
from companion.vision.layouts.anchors import Anchor, Shift, constant_marks, may_move, shift_of
from companion.vision.layouts.ink import (
    LEAST_CONTRAST,
    Ink,
    blots,
    clearest_ink,
    hue_of,
    inked,
    same_hue,
)
from companion.vision.layouts.marks import SAME_SHAPE, SLACK, compare, marks_of, thumbnail
from companion.vision.layouts.places import NO, Examples, Found, Value, meaning_of, sample_of
from companion.vision.sighting import Gray
from companion.vision.titles.ocr import Reading

NUMBER = re.compile(r"[0-9]{1,4}|\?")
# Where a number is due, these letters are digits.
LOOK_ALIKES = dict(zip("OoDIl|iZzSsBx", "000111122558X", strict=True))
SURE = 0.8
SAME_PRINT = 0.93  # the correlation of two prints of one number
MOST_TRIED = 12  # marks of one card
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


class NumberPlace:
    """Holds every spot that fits the taught cards equally well, and reads what they agree on."""

    def __init__(self, spots: list[Spot]) -> None:
        self._spots = spots
        self._examples: Examples = {}
        self._sights: dict[AlignedCard, Sight] = {}
        self._rows_move = False

    def study(self, examples: Examples) -> None:
        self._examples = examples
        if len(self._spots) > 1:
            scores = [_score(spot, sample_of(examples)) for spot in self._spots]
            self._spots = [s for s, n in zip(self._spots, scores, strict=True) if n == max(scores)]
        anchor = self._spots[0].anchor
        self._rows_move = may_move(anchor, examples)
        self._sights = {card: self._sight(self._spots[0], card) for card in examples}

    def read(self, card: AlignedCard) -> Found:
        sight, *rivals = (self._sight(spot, card) for spot in self._spots)
        box, text = sight.box, sight.text
        if anchor := self._spots[0].anchor:
            box = box_round([box, anchor.box.moved(*shift_of(anchor, card) or (0, 0))])
        if any(rival.number != sight.number for rival in rivals):
            return Found(None, box)
        if sight.number:
            return Found(text, box)
        if sight.digits is not None and (number := self._taught_like(sight.digits, card)):
            return Found(number, box)
        texts = {other: seen.text for other, seen in self._sights.items()}
        meaning = None if text == UNCLEAR else meaning_of(text, texts, self._examples, card)
        return Found(None if NUMBER.fullmatch(str(meaning)) else meaning, box)

    def _taught_like(self, digits: Floats, card: AlignedCard) -> Value | None:
        """The value of the cards with the same print, for type that can't be read as text."""
        alike = {
            self._examples[other]
            for other, sight in self._sights.items()
            if other is not card and sight.digits is not None and digits @ sight.digits > SAME_PRINT
        }
        return alike.pop() if len(alike) == 1 else None

    def _sight(self, spot: Spot, card: AlignedCard) -> Sight:
        shift = shift_of(spot.anchor, card) if spot.anchor else Shift(0, 0)
        if shift and shift.is_another_row and not self._rows_move:
            return Sight(UNCLEAR, spot.box)
        if shift is None and NO in self._examples.values():
            return Sight(MISSING, spot.box)
        return _read_spot(spot, card, shift or Shift(0, 0))


def find_number(examples: Examples) -> NumberPlace | None:
    sample = {c: v for c, v in sample_of(examples).items() if NUMBER.fullmatch(str(v))}
    if len(sample) < (2 if len(set(sample.values())) > 1 else 3):
        return None
    enough = max(2, 0.6 * len(sample))
    # A second card is tried in case the first was mistaught, or its digit was hard to see.
    for card in list(sample)[:3]:
        constant = constant_marks(card, [other for other in sample if other is not card])
        spots = []
        for box, ink in _likely_digits(card, sample):
            text = _read_box(card, box, ink)
            if text and text in sample[card]:
                tries = [Spot(box, ink, anchor) for anchor in (*_beside(box, constant), None)]
                spots.append(_best_of(tries, sample, examples))
        scores = [_score(spot, sample) for spot in spots]
        if spots and max(scores) >= enough:
            return NumberPlace([s for s, n in zip(spots, scores, strict=True) if n == max(scores)])
    return None


def _best_of(spots: list[Spot], sample: Examples, examples: Examples) -> Spot:
    """The first spot that reads the most, with an anchor that is absent where the value is."""
    without = [card for card, value in examples.items() if value == NO][-4:]

    def merit(spot: Spot) -> float:
        if spot.anchor is None:
            return _score(spot, sample) - 0.9
        lost = sum(shift_of(spot.anchor, card) is None for card in sample)
        absent = sum(shift_of(spot.anchor, card) is None for card in without)
        return _score(spot, sample) - (lost if without else lost / 4) + absent / 8

    return max(spots, key=merit)


def _score(spot: Spot, sample: Examples) -> float:
    """How many cards read as they were taught, less those that read otherwise."""
    score, misses = 0.0, 0
    for card, value in sample.items():
        shift = shift_of(spot.anchor, card) if spot.anchor else None
        sight = _read_spot(spot, card, shift or Shift(0, 0)).text
        if sight == value:
            score += 1
            continue
        misses += 1
        score -= 0.5 if NUMBER.fullmatch(sight) else 0
        if misses > max(1, 0.4 * len(sample)):
            return 0
    return score


def _likely_digits(card: AlignedCard, sample: Examples) -> Iterator[tuple[Box, Ink]]:
    """The marks whose place looks the same on cards of the same value, and unlike on others."""
    marks = marks_of(card)
    scores = np.zeros(len(marks.boxes))
    for other, value in sample.items():
        if other is card:
            continue
        pairs = compare(marks, marks_of(other))
        in_column = pairs.same_type & (pairs.across < SLACK + marks.sizes[:, 1:] / 3)
        votes = []
        for near in (in_column & (pairs.down < SLACK), in_column):
            likeness = np.where(near, pairs.likeness, -1).max(axis=1, initial=-1)
            if value[0] == sample[card][0]:
                votes.append(np.where(likeness > SAME_SHAPE - 0.1, 1.5, -0.5))
            else:
                votes.append(np.select([likeness > 0.93, likeness > -1], [-1, 1], -0.5))
        scores += np.maximum(votes[0], np.minimum(votes[1], 0.4))
    widths, heights = marks.sizes.T
    scores = np.where(widths < 1.4 * heights, scores + heights.clip(0, 30) / 30, 0)
    tried: list[Box] = []
    for n in np.argsort(-scores):
        box = marks.boxes[n]
        if scores[n] <= max(0.5, 0.65 * scores.max()) or len(tried) == MOST_TRIED:
            return
        if all(abs(box.x - old.x) > 3 or abs(box.y - old.y) > 3 for old in tried):
            tried.append(box)
            yield box, clearest_ink(card, box, Ink(marks.inks[n]))


def _beside(digit: Box, constant: list[Anchor]) -> list[Anchor]:
    """The two nearest symbols that are about as large as the digit."""

    def distance(anchor: Anchor) -> float:
        return abs(anchor.box.x - digit.x) + 2 * abs(anchor.box.y - digit.y)

    near = [
        anchor
        for anchor in constant
        if digit.height / 2 < distance(anchor) < 4 * digit.height
        and max(anchor.box.width, anchor.box.height) > 0.8 * digit.height
        # What has the size of a digit may be one, such as the 2 of 21 and 25.
        and (anchor.box.width > 0.8 * digit.height or anchor.box.height > 1.1 * digit.height)
    ]
    return sorted(near, key=distance)[:2]


@lru_cache(maxsize=4096)
def _read_spot(spot: Spot, card: AlignedCard, shift: Shift) -> Sight:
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
        text = _read_box(card, box, spot.ink)
        if not len(digits) <= len(text) <= max(len(digits), 2 * box.width / box.height):
            text = UNCLEAR  # it has more or fewer digits than the print
        return Sight(text, box, thumbnail(box.grown(2, 2).cut_from(grey)))
    if not any(_holds(due.grown(due.height / 3, 0), box) for box in pieces):
        inside = due.cut_from(grey)
        if int(inside.max()) - int(inside.min()) < 2 * LEAST_CONTRAST:
            return Sight(EMPTY, due)
    # With no outline of a digit to go by, a narrow view and a wide one must agree.
    text = _read_box(card, due.grown(due.height / 6, 0), spot.ink)
    if text == "?" or (text and text != _read_box(card, due.grown(due.height / 2, 1), spot.ink)):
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
        if level and -2 <= gap < 0.45 * size and box.width < max(size, 1.3 * first.width):
            digits.append(box)
    return digits


@lru_cache(maxsize=4096)
def _read_box(card: AlignedCard, box: Box, ink: Ink) -> str:
    """The text in a box, which is set on a clean ground so that its neighbours don't count."""
    patch = box.grown(2, 2).cut_from(inked(card, ink)).astype(np.float32)
    ground, full = np.percentile(patch, (25, 98))
    shades = 255 - 255 * (1.2 * (patch - ground) / max(full - ground, 30) - 0.2).clip(0, 1)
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
