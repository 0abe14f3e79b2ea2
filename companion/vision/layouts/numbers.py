"""Finding where a number is printed, and reading it there."""

from collections.abc import Iterator

import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, box_round
from companion.vision.layouts.anchors import Anchor, Shift, constant_marks, may_move, shift_of
from companion.vision.layouts.digits import (
    MISSING,
    NUMBER,
    UNCLEAR,
    Sight,
    Spot,
    read_box,
    read_spot,
)
from companion.vision.layouts.ink import (
    Ink,
    clearest_ink,
)
from companion.vision.layouts.marks import SAME_SHAPE, SLACK, compare, marks_of
from companion.vision.layouts.places import NO, Examples, Found, Value, meaning_of, sample_of

SAME_PRINT = 0.93  # the correlation of two prints of one number
MOST_TRIED = 12  # marks of one card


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
            without = [card for card, value in examples.items() if value == NO][-4:]
            # Of two spots that fit, one may have a number where a card has no such value.
            scores = [
                (
                    _score(s, sample_of(examples)),
                    -sum(bool(self._sight(s, c).number) for c in without),
                )
                for s in self._spots
            ]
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
        alike = self._taught_like(sight, card)
        if sight.number:  # which is doubted if the same print was only ever taught as another
            return Found(text if text in alike or not alike else None, box)
        if len(alike) == 1:
            return Found(alike.pop(), box)
        texts = {other: seen.text for other, seen in self._sights.items()}
        meaning = None if text == UNCLEAR else meaning_of(text, texts, self._examples, card)
        return Found(None if NUMBER.fullmatch(str(meaning)) else meaning, box)

    def _taught_like(self, sight: Sight, card: AlignedCard) -> set[Value]:
        """The values of the other cards that have the same print there."""
        return {
            self._examples[other]
            for other, seen in self._sights.items()
            if other is not card
            and len(self._examples[other]) == 1  # longer numbers look alike in a thumbnail
            and sight.digits is not None
            and seen.digits is not None
            and sight.digits @ seen.digits > SAME_PRINT
        }

    def _sight(self, spot: Spot, card: AlignedCard) -> Sight:
        shift = shift_of(spot.anchor, card) if spot.anchor else Shift(0, 0)
        if shift and shift.is_another_row and not self._rows_move:
            return Sight(UNCLEAR, spot.box)
        if shift is None and NO in self._examples.values():
            return Sight(MISSING, spot.box)
        return read_spot(spot, card, shift or Shift(0, 0))


def find_number(examples: Examples) -> NumberPlace | None:
    sample = {c: v for c, v in sample_of(examples).items() if NUMBER.fullmatch(str(v))}
    if len(sample) < (2 if len(set(sample.values())) > 1 else 3):
        return None
    enough = max(2, 0.6 * len(sample))
    # Another card is tried in case the first was mistaught, or its digit was hard to see.
    first_of_each = {value: card for card, value in reversed(sample.items())}.values()
    merits: dict[Spot, tuple[float, bool]] = {}
    for card in sorted(sample, key=lambda card: card not in first_of_each)[:3]:
        constant = constant_marks(card, [other for other in sample if other is not card])
        found, strayed = {}, set()
        for box, ink in _likely_digits(card, sample):
            text = read_box(card, box, ink)
            if text and text in sample[card]:
                anchors = _beside(box, constant)
                spot = _best_of([Spot(box, ink, a) for a in (*anchors, None)], sample, examples)
                found[spot] = _score(spot, sample)
                if anchors and spot.anchor is None:
                    strayed.add(spot)
        # Where rows move, a number that parts from its symbol may be another row's on this card.
        own = {spot: (score, spot not in strayed) for spot, score in found.items()}
        if own and max(own.values()) > max(merits.values(), default=(0, False)):
            merits = own
        if merits and max(merits.values())[0] >= enough and max(merits.values())[1]:
            break
    best = max(merits.values(), default=(0, False))
    spots = [spot for spot, merit in merits.items() if merit == best]
    return NumberPlace(spots) if best[0] >= enough else None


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
        sight = read_spot(spot, card, shift or Shift(0, 0)).text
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
    scores = np.where(widths < 1.8 * heights, scores + heights.clip(0, 30) / 30, 0)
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
    ]
    return sorted(near, key=distance)[:2]
