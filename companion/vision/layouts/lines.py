"""Finding where a line of pictograms is printed, and reading it there.

A value that is one word or symbol, such as a card's type, is read as a line of one step.
"""

from collections.abc import Hashable, Iterator
from itertools import pairwise

import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, box_round
from companion.vision.layouts.anchors import Anchor, Shift, constant_marks, may_move, shift_of
from companion.vision.layouts.ink import Ink, clearest_ink
from companion.vision.layouts.marks import SAME_SHAPE, SLACK, compare, marks_of
from companion.vision.layouts.pictograms import ALIKE, Example, Pictograms, Role, differences
from companion.vision.layouts.places import (
    NO,
    Examples,
    Found,
    Steps,
    Value,
    meaning_of,
    sample_of,
)
from companion.vision.layouts.rows import Band, Row, row_at
from companion.vision.layouts.steps import RowReader, added_up, examples_in, split_step

MOST_TRIED = 4  # heights on the card
GAPS = (2.4, 1.0, 0.35)  # the widest gap within a row that is tried, in heights of a pictogram
MISSING, EMPTY, PRINTED = "missing", "empty", "printed"  # what a row may show


class LinePlace:
    def __init__(self, band: Band, pictograms: Pictograms, source: Hashable) -> None:
        self._band, self._pictograms, self._source = band, pictograms, source
        self._examples: Examples = {}
        self._learned: dict[tuple[AlignedCard, Value], list[Example]] = {}
        self._sights: dict[AlignedCard, str] = {}
        self._rows_move = False

    def study(self, examples: Examples) -> None:
        self._examples = examples
        anchor = self._band.anchor
        self._rows_move = may_move(anchor, examples)
        rows = {card: self._row(card) for card in examples}
        self._sights = {card: _sight(row) for card, row in rows.items()}
        others = self._pictograms.apart_from(source=self._source)
        learned = {key: found for key, found in self._learned.items() if key in examples.items()}
        # The latest few are cut again, since what was learned after them may show a better cut.
        for card, value in [
            *(e for e in examples.items() if e not in learned),
            *list(examples.items())[-6:],
        ]:
            row = rows[card]
            known = [each for some in learned.values() for each in some if each.card is not card]
            # Without an anchor, what lies in the place of a missing line is only artwork.
            is_print = row is not None and (value != NO or anchor is not None)
            learned[card, value] = (
                examples_in(row, _steps(value), card, others + known) if row and is_print else []
            )
        self._learned = learned
        self._pictograms.replace(self._source, (e for some in learned.values() for e in some))

    def read(self, card: AlignedCard) -> Found:
        row, anchor = self._row(card), self._band.anchor
        if row is None and anchor and shift_of(anchor, card):  # in a row where it has never been
            return Found(None, self._band.box)
        box = row.box if row else self._band.box
        if anchor:
            shift = shift_of(anchor, card) if row else None
            box = box_round([box, anchor.box.moved(*shift or (0, 0))])
        if row is None or not row.glyphs:
            meaning = meaning_of(_sight(row), self._sights, self._examples, card)
            return Found(NO if meaning == NO else None, box)
        steps = RowReader(row, self._pictograms.apart_from(card)).steps()
        return Found(self._value(steps) if steps else None, box)

    def _row(self, card: AlignedCard) -> Row | None:
        shift = shift_of(self._band.anchor, card) if self._band.anchor else Shift(0, 0)
        if shift is None or (shift.is_another_row and not self._rows_move):
            return None
        return row_at(self._band, card, shift)

    def _value(self, steps: Steps) -> Value | None:
        taught = self._examples.values()
        lines = [value for value in taught if isinstance(value, tuple)]
        if steps == (NO,):
            return NO
        if not lines:
            return steps[0] if len(steps) == 1 and steps[0] in taught else None
        if NO in steps or "/" in (steps[0], steps[-1]):
            return None
        repeats_are_steps = any(a == b for line in lines for a, b in pairwise(line))
        has_counts = any(split_step(step)[1] for line in lines for step in line)
        if repeats_are_steps or not has_counts or added_up(steps) == steps:
            return steps
        # Where counts are printed as figures, a pictogram that seems repeated has been misread.
        counts = (each.meaning.text for each in self._pictograms.apart_from())
        return None if any(text.startswith(" ") for text in counts) else added_up(steps)


def _sight(row: Row | None) -> str:
    if row is None:
        return MISSING
    return PRINTED if row.glyphs else EMPTY


def _steps(value: Value) -> Steps:
    return value if isinstance(value, tuple) else (value,)


def find_line(examples: Examples, pictograms: Pictograms, source: Hashable) -> LinePlace | None:
    sample = sample_of(examples)
    if len(set(sample.values())) < 2:
        return None
    others = pictograms.apart_from(source=source)
    without = [card for card, value in examples.items() if value == NO][-4:]

    def merit(band: Band) -> float:
        score = _score(band, sample, others)
        if band.anchor:  # which is worth having, above all if it goes when the line does
            score += 0.5 + sum(shift_of(band.anchor, card) is None for card in without) / 8
        return score

    scores = {}
    for card, box, ink in _likely_rows(sample):
        constant = constant_marks(card, [other for other in sample if other is not card])
        for anchor in (*_before(box, constant), None):
            band = Band(box, ink, anchor, GAPS[0])
            scores[band] = merit(band)
    if not scores:
        return None
    best = max(scores, key=scores.__getitem__)
    # The marks may have been digits or parts, which are shorter than the row's pictograms.
    taller = best._replace(box=best.box.grown(0, best.box.height / 7))
    scores[taller] = merit(taller) - 0.1
    best = max(scores, key=scores.__getitem__)
    for band in (best._replace(widest_gap=gap) for gap in GAPS[1:]):
        scores[band] = merit(band)
    best = max(scores, key=scores.__getitem__)
    return LinePlace(best, pictograms, source) if scores[best] >= 3 else None


def _score(band: Band, sample: Examples, others: list[Example]) -> float:
    """How many steps look like the same step on another card, less those that don't."""
    found: list[Example] = []
    score = 0.0
    for card, value in sample.items():
        shift = shift_of(band.anchor, card) if band.anchor else Shift(0, 0)
        row = row_at(band, card, shift) if shift else None
        own = examples_in(row, _steps(value), card, others + found) if row else []
        score += 0.25 if own else -1
        found += own
    for example in found:
        if example.meaning.role not in (Role.STEP, Role.THING):
            continue
        rest = [each for each in found + others if each.card is not example.card]
        alike = differences(example.shape, [each.shape for each in rest]) < ALIKE
        same = np.array([each.meaning.text == example.meaning.text for each in rest], bool)
        if (alike & ~same).sum() > (alike & same).sum():
            score -= 1
        elif same.any():
            score += 1 if (alike & same).any() else -0.5
    return score


def _likely_rows(sample: Examples) -> Iterator[tuple[AlignedCard, Box, Ink]]:
    """Marks that recur on the cards whose lines share a thing, and on no others."""
    things = {c: {split_step(step)[0] for step in _steps(value)} for c, value in sample.items()}
    ranked = []
    for card in list(sample)[-6:]:
        marks, others = marks_of(card), [other for other in sample if other is not card]
        fixed, level, anywhere = np.zeros((3, len(others), len(marks.boxes)), bool)
        for n, other in enumerate(others):
            pairs = compare(marks, marks_of(other))
            alike = pairs.likeness > SAME_SHAPE
            level[n], anywhere[n] = (alike & (pairs.down < SLACK)).any(axis=1), alike.any(axis=1)
            fixed[n] = (alike & (pairs.down < SLACK) & (pairs.across < SLACK)).any(axis=1)
        # Large marks seldom recur by chance, as letters and specks of artwork do.
        weight = np.sqrt(marks.sizes.prod(axis=1)).clip(0, 32)
        for thing in sorted(things[card] - {"/"}):
            shared = np.array([thing in things[other] for other in others])
            if shared.any() and marks.boxes:
                hits = np.maximum(level[shared], 0.6 * anywhere[shared]).mean(axis=0)
                # A thing that every card has is told from the frame only by moving about.
                usual = 0.3 + 0.7 * fixed.mean(axis=0)
                strays = usual if shared.all() else level[~shared].mean(axis=0)
                merit = (hits - strays) * weight
                for n in np.argsort(-merit)[:2]:
                    if merit[n] > 6:
                        ranked.append((float(merit[n]), card, marks.boxes[n], Ink(marks.inks[n])))
    heaviest = 0.0
    for _ in range(MOST_TRIED):
        if not ranked:
            return
        rows = [
            [b for b in ranked if _in_one_row(a[2], b[2]) and a[3] % 2 == b[3] % 2] for a in ranked
        ]
        row = max(rows, key=lambda row: sum(each[0] ** 2 for each in row))
        ranked = [each for each in ranked if each not in row]
        weight = sum(each[0] ** 2 for each in row)
        heaviest = max(heaviest, weight)
        if weight < heaviest / 5:
            return
        row = [each for each in row if each[0] >= 0.7 * max(other[0] for other in row)]
        _, card, tallest, ink = max(row, key=lambda each: each[2].height)
        span = box_round([each[2] for each in row])
        ink = clearest_ink(card, tallest, ink)
        # Some marks are only parts of a pictogram, so the tallest may be too short.
        height = max(tallest.height, min(span.height - 6, 1.4 * tallest.height))
        box = tallest._replace(left=span.left, right=span.right)
        yield card, box.grown(0, (height - box.height) / 2), ink


def _in_one_row(a: Box, b: Box) -> bool:
    return abs(a.y - b.y) < SLACK


def _before(row: Box, constant: list[Anchor]) -> list[Anchor]:
    """The nearest two symbols to the left of the row."""
    level = [
        anchor
        for anchor in constant
        if abs(anchor.box.y - row.y) < row.height / 2
        and anchor.box.right <= row.left + SLACK
        and max(anchor.box.width, anchor.box.height) > row.height / 2
    ]
    return sorted(level, key=lambda anchor: -anchor.box.right)[:2]
