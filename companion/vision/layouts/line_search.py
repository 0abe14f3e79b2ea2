"""Finding where a line of pictograms is printed, by comparing the taught cards."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, box_round
from companion.vision.layouts.anchors import Anchor, Shift, constant_marks, shift_of
from companion.vision.layouts.ink import Ink, clearest_ink, same_hue
from companion.vision.layouts.lines import LinePlace, steps_of
from companion.vision.layouts.marks import SAME_SHAPE, SLACK, compare, marks_of
from companion.vision.layouts.pictograms import ALIKE, Example, Pictograms, Role, differences
from companion.vision.layouts.places import (
    NO,
    Examples,
    sample_of,
)
from companion.vision.layouts.rows import Band, row_at
from companion.vision.layouts.steps import examples_in, split_step

MOST_TRIED = 4  # heights on the card
GAPS = (2.4, 1.0, 0.35)  # the widest gap within a row that is tried, in heights of a pictogram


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
    for card, box, ink in _likely_rows(sample, others):
        constant = constant_marks(card, [other for other in sample if other is not card])
        anchors = _before(box, constant) or _first_glyph(Band(box, ink, None, GAPS[0]), card)
        for anchor in (*anchors, None):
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
        own = examples_in(row, steps_of(value), card, others + found) if row else []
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


class _Clue(NamedTuple):
    """A mark that may be one of a line's pictograms."""

    merit: float
    card: AlignedCard
    box: Box
    ink: Ink


def _likely_rows(sample: Examples, known: list[Example]) -> Iterator[tuple[AlignedCard, Box, Ink]]:
    """The heights on the card at which most clues lie, each as a box on one of the cards."""
    clues = [clue for card in list(sample)[-6:] for clue in _clues(card, sample, known)]
    heaviest = 0.0
    for _ in range(MOST_TRIED):
        rows = [[b for b in clues if _in_one_row(a, b)] for a in clues]
        row = max(rows, key=_weight, default=[])
        heaviest = max(heaviest, _weight(row))
        if _weight(row) <= heaviest / 5:
            return
        clues = [clue for clue in clues if clue not in row]
        row = [clue for clue in row if clue.merit >= 0.7 * max(other.merit for other in row)]
        _, card, tallest, ink = max(row, key=lambda clue: clue.box.height)
        span = box_round([clue.box for clue in row])
        # Some marks are only parts of a pictogram, so the tallest may be too short.
        height = max(tallest.height, min(span.height - 6, 1.4 * tallest.height))
        box = tallest._replace(left=span.left, right=span.right)
        yield card, box.grown(0, (height - box.height) / 2), clearest_ink(card, tallest, ink)


def _weight(row: list[_Clue]) -> float:
    return sum(clue.merit**2 for clue in row)


def _in_one_row(a: _Clue, b: _Clue) -> bool:
    return abs(a.box.y - b.box.y) < SLACK and a.ink % 2 == b.ink % 2


def _clues(card: AlignedCard, sample: Examples, known: list[Example]) -> Iterator[_Clue]:
    """Marks that recur just on the cards whose lines share a thing, or are known as that thing."""
    things = {c: {split_step(step)[0] for step in steps_of(value)} for c, value in sample.items()}
    marks, others = marks_of(card), [other for other in sample if other is not card]
    fixed, level, anywhere = np.zeros((3, len(others), len(marks.boxes)), bool)
    for n, other in enumerate(others):
        pairs = compare(marks, marks_of(other))
        alike = pairs.likeness > SAME_SHAPE
        level[n], anywhere[n] = (alike & (pairs.down < SLACK)).any(axis=1), alike.any(axis=1)
        fixed[n] = (alike & (pairs.down < SLACK) & (pairs.across < SLACK)).any(axis=1)
    # Large marks seldom recur by chance, as letters and specks of artwork do.
    size = np.sqrt(marks.sizes.prod(axis=1)).clip(0, 32)
    for thing in sorted(things[card] - {"/"}):
        shared, merit = np.array([thing in things[c] for c in others]), np.zeros(len(size))
        if shared.any():
            # A thing that every card has is told from the frame only by moving about.
            usual = 0.3 + 0.7 * fixed.mean(axis=0)
            strays = usual if shared.all() else level[~shared].mean(axis=0)
            merit = np.maximum(level[shared], 0.6 * anywhere[shared]).mean(axis=0) - strays
        for shape in [each.shape for each in known if each.meaning.text == thing][:3]:
            is_known = (marks.shapes @ shape.thumbnail > SAME_SHAPE) & same_hue(
                marks.hues, shape.hue
            )
            merit = np.maximum(merit, 0.8 * (is_known & ~fixed.all(axis=0)))
        merit *= size
        for n in np.argsort(-merit)[:2]:
            if merit[n] > 6:
                yield _Clue(float(merit[n]), card, marks.boxes[n], Ink(marks.inks[n]))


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


def _first_glyph(band: Band, card: AlignedCard) -> list[Anchor]:
    """A symbol that is made of small parts is no mark, but it shows at the head of the row."""
    row = row_at(band, card, Shift(0, 0))
    if len(row.glyphs) < 2:
        return []
    glyphs = box_round(row.glyphs)
    box = row.glyphs[0].moved(row.box.left - glyphs.left, row.box.top - glyphs.top)
    return [Anchor(card, box, band.ink)] if box.right <= band.box.left else []
