"""Reading a line of pictograms at its place on the card.

A value that is one word or symbol, such as a card's type, is read as a line of one step.
"""

from collections.abc import Hashable
from itertools import pairwise

from companion.vision.layouts.aligned import AlignedCard, box_round
from companion.vision.layouts.anchors import Shift, may_move, shift_of
from companion.vision.layouts.pictograms import Example, Pictograms
from companion.vision.layouts.places import (
    NO,
    Examples,
    Found,
    Steps,
    Value,
    meaning_of,
)
from companion.vision.layouts.rows import Band, Row, row_at
from companion.vision.layouts.steps import RowReader, added_up, examples_in, split_step

MISSING, EMPTY, PRINTED = "missing", "empty", "printed"  # what a row may show


class LinePlace:
    def __init__(self, band: Band, pictograms: Pictograms, source: Hashable) -> None:
        self._band, self._pictograms, self._source = band, pictograms, source
        self._examples: Examples = {}
        self._learned: dict[tuple[AlignedCard, Value], list[Example]] = {}
        self._sights: dict[AlignedCard, str] = {}
        self._rows_move = False
        self._has_neighbours = False

    def study(self, examples: Examples) -> None:
        self._examples = examples
        anchor = self._band.anchor
        self._rows_move = may_move(anchor, examples)
        rows = {card: self._row(card) for card in examples}
        self._sights = {card: _sight(row) for card, row in rows.items()}
        # What stands beside the row on most cards is part of the layout.
        go_on = [row.may_go_on for row in rows.values() if row and row.glyphs]
        self._has_neighbours = sum(go_on) > 0.75 * len(go_on)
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
            is_print = row and (value != NO or anchor) and not self._is_cut_short(row)
            learned[card, value] = (
                examples_in(row, steps_of(value), card, others + known) if row and is_print else []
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
        if self._is_cut_short(row):
            return Found(None, box)
        steps = RowReader(row, self._pictograms.apart_from(card)).steps()
        return Found(self._value(steps) if steps else None, box)

    def _is_cut_short(self, row: Row) -> bool:
        return row.may_go_on and not self._has_neighbours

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


def steps_of(value: Value) -> Steps:
    return value if isinstance(value, tuple) else (value,)
