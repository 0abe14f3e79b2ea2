"""The symbol that is printed beside a value on every card, such as the arrow before a number.

It shows where the value is when rows move, and where it is missing the card has no such value.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box
from companion.vision.layouts.ink import Ink, hue_of, inked, same_hue
from companion.vision.layouts.marks import SAME_SHAPE, SLACK, compare, marks_of
from companion.vision.layouts.places import NO, Examples

FOUND, FOUND_ELSEWHERE = 0.78, 0.86  # correlations with the symbol
SMALLEST = 14  # pixels along its longer side


class Anchor(NamedTuple):
    card: AlignedCard  # on which it was picked
    box: Box
    ink: Ink


class Shift(NamedTuple):
    x: int
    y: int

    @property
    def is_another_row(self) -> bool:
        return abs(self.y) > 1.5 * SLACK


@lru_cache(maxsize=2048)
def shift_of(anchor: Anchor, card: AlignedCard) -> Shift | None:
    """How far the anchor has moved on this card, or None if it isn't there in its own colour."""
    box, grey, reach = anchor.box.grown(3, 3), inked(card, anchor.ink), round(1.5 * SLACK)
    symbol = box.cut_from(inked(anchor.card, anchor.ink))
    hue = hue_of(box.cut_from(anchor.card.picture), symbol)
    column = Box(box.left - reach, 0, box.right + reach, card.height)
    for area, enough in ((box.grown(reach, reach), FOUND), (column, FOUND_ELSEWHERE)):
        fits = cv2.matchTemplate(area.cut_from(grey), symbol, cv2.TM_CCOEFF_NORMED)
        _, fit, _, (x, y) = cv2.minMaxLoc(fits)
        shift = Shift(area.left + x - box.left, area.top + y - box.top)
        found = box.moved(*shift)
        if fit < enough or not same_hue(hue, hue_of(found.cut_from(card.picture), symbol)):
            continue
        # A look-alike in the usual place gives way to a far better match in another row.
        if area is not column and fit < 0.9:
            fits = cv2.matchTemplate(column.cut_from(grey), symbol, cv2.TM_CCOEFF_NORMED)
            if fits.max() > fit + 0.08:
                continue
        return shift
    return None


def may_move(anchor: Anchor | None, examples: Examples) -> bool:
    """Whether to trust the anchor in another row. If it can be absent, it must have moved."""
    shifts = (anchor and shift_of(anchor, card) for card, value in examples.items() if value != NO)
    return NO not in examples.values() or any(shift and shift.is_another_row for shift in shifts)


def constant_marks(card: AlignedCard, others: Sequence[AlignedCard]) -> list[Anchor]:
    """The card's marks that most of the others have too, in the same column."""
    marks = marks_of(card)
    found = np.zeros(len(marks.boxes))
    for other in others:
        pairs = compare(marks, marks_of(other))
        found += ((pairs.likeness > SAME_SHAPE - 0.05) & (pairs.across < SLACK)).any(axis=1)
    usual = (found >= 0.7 * len(others)) & (marks.sizes.max(axis=1) >= SMALLEST)
    usual &= marks.sizes.min(axis=1) >= SMALLEST / 2
    return [Anchor(card, marks.boxes[n], Ink(marks.inks[n])) for n in np.flatnonzero(usual)]
