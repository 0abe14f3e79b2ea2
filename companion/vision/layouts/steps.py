"""Matching the glyphs of a row with the steps of a line: to learn from it, and to read it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import groupby

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, box_round
from companion.vision.layouts.digits import LOOK_ALIKES
from companion.vision.layouts.pictograms import (
    ALIKE,
    Example,
    Meaning,
    Role,
    Shape,
    differences,
    meanings_of,
    shape_of,
)
from companion.vision.layouts.places import Steps
from companion.vision.layouts.rows import Row
from companion.vision.titles.ocr import Reading

MOST_GLYPHS = 32  # in a row; more than that is running text
LONGEST_STEP = 16  # glyphs
_COUNTED = re.compile(r"(\D+?)([-+ ](?:[0-9]+|\?))")


def split_step(step: str) -> tuple[str, str]:
    """The thing and its count: ("life", "-1"), ("finding", " 2") or ("vision", "")."""
    counted = _COUNTED.fullmatch(step)
    return (counted[1], counted[2]) if counted else (step, "")


def examples_in(row: Row, steps: Steps, card: AlignedCard, known: list[Example]) -> list[Example]:
    """What a taught row shows of each step, and of its pictogram and count apart."""
    if not len(steps) <= len(row.glyphs) <= MOST_GLYPHS:
        return []
    return [
        Example(meaning, shape, card)
        for step, (start, end) in zip(steps, _cut(row, steps, known), strict=False)
        for meaning, shape in _parts(row, step, start, end)
    ]


def _cut(row: Row, steps: Steps, known: list[Example]) -> list[tuple[int, int]]:
    """Each step's glyphs. Cuts go in wide gaps, and round what is known already."""
    glyphs, size = row.glyphs, box_round(row.glyphs).height
    looks: dict[str, list[Shape]] = {}
    for example in known:
        looks.setdefault(example.meaning.text, []).append(example.shape)

    def merit(step: str, start: int, end: int) -> float:
        gap = (glyphs[end].left - glyphs[end - 1].right) / size if end < len(glyphs) else 0
        usual = 1 + len(split_step(step)[1].strip())
        # Only words, as in "need rope", are expected to take many glyphs.
        surplus = 0 if " " in split_step(step)[0] else min(abs(end - start - usual), 3)
        thing = split_step(step)[0]
        ends = {(start, end)} if thing == step else {(start, start + 1), (end - 1, end)}
        seen = looks.get(thing, [])
        fits = seen and any(differences(shape_of(row, *at), seen).min() < ALIKE for at in ends)
        return min(gap, 1) - 0.15 * surplus + (1 if fits else 0)

    @cache
    def best(step: int, start: int) -> tuple[float, list[tuple[int, int]]]:
        if step == len(steps):
            return (0 if start == len(glyphs) else -np.inf), []
        options: list[tuple[float, list[tuple[int, int]]]] = [(-np.inf, [])]
        for end in range(start + 1, min(start + LONGEST_STEP, len(glyphs)) + 1):
            rest, cuts = best(step + 1, end)
            if rest > -np.inf:
                options.append((rest + merit(steps[step], start, end), [(start, end), *cuts]))
        return max(options)

    return best(0, 0)[1]


def _parts(row: Row, step: str, start: int, end: int) -> Iterator[tuple[Meaning, Shape]]:
    thing, count = split_step(step)
    yield Meaning(Role.STEP, step), shape_of(row, start, end)
    if not count or end - start < 2:
        return
    first, last = row.glyphs[start], row.glyphs[end - 1]
    shapes = [shape_of(row, n, n + 1) for n in range(start, end)]
    if count[1:] == str(end - start) and differences(shapes[0], shapes[1:]).max() < ALIKE:
        yield Meaning(Role.STEP, thing if count[0] == " " else f"{thing}{count[0]}1"), shapes[0]
        return
    # The pictogram is the larger end. If words go with it, only the figures are the count.
    figures = end - start - 1 if end - start <= len(count) + 1 else len(count.strip())
    if first.width * first.height >= last.width * last.height:
        yield Meaning(Role.THING, thing), shape_of(row, start, end - figures)
        yield Meaning(Role.COUNT_AFTER, count), shape_of(row, end - figures, end)
    else:
        yield Meaning(Role.THING, thing), shape_of(row, start + figures, end)
        yield Meaning(Role.COUNT_BEFORE, count), shape_of(row, start, start + figures)


class RowReader:
    """Reads a row as known steps, or as known pictograms with counts. Every glyph must be used."""

    def __init__(self, row: Row, known: list[Example]) -> None:
        self._row, self._known = row, known
        self._meanings: dict[tuple[int, int], dict[Meaning, float]] = {}
        roles = Counter(example.meaning.role for example in known)
        self._count_role = max((Role.COUNT_AFTER, Role.COUNT_BEFORE), key=roles.__getitem__)
        self._has_figures = roles[self._count_role] > 0
        steps = [split_step(each.meaning.text) for each in known if each.meaning.role is Role.STEP]
        self._signed = {thing for thing, count in steps if count[:1] in ("+", "-")}

    def steps(self) -> Steps | None:
        if not 0 < len(self._row.glyphs) <= MOST_GLYPHS:
            return None
        readings = self._readings(new_counts=False)
        if not readings and self._has_figures:
            readings = self._readings(new_counts=True)
        ranked = sorted(readings, key=readings.__getitem__)
        if len(ranked) > 1 and readings[ranked[1]] < readings[ranked[0]] + 0.04:
            return None
        return ranked[0] if ranked else None

    def _readings(self, *, new_counts: bool) -> dict[Steps, float]:
        """Every way to read the row, with the difference of its worst step."""
        total = len(self._row.glyphs)
        upto: list[dict[Steps, float]] = [{(): 0.0}, *({} for _ in range(total))]
        for start in range(total):
            best = sorted(upto[start].items(), key=lambda each: each[1])[:4]
            for end in range(start + 1, min(start + LONGEST_STEP, total) + 1) if best else ():
                for step, difference in self._steps_in(start, end, new_counts):
                    for before, worst in best:
                        steps, worst = (*before, step), max(worst, difference)
                        upto[end][steps] = min(worst, upto[end].get(steps, 1))
        return upto[-1]

    def _steps_in(self, start: int, end: int, new_counts: bool) -> Iterator[tuple[str, float]]:
        for (role, text), difference in self._meanings_in(start, end).items():
            # A count is a small part of a whole step, so that must match closely.
            if split_step(text)[1] and end - start > 1 and difference > ALIKE / 2:
                continue
            if role is Role.STEP or (role is Role.THING and text not in self._signed):
                yield text, difference
        for cut in range(max(start + 1, 1), end):
            sides = (start, cut), (cut, end)
            picture, figures = sides if self._count_role is Role.COUNT_AFTER else sides[::-1]
            if figures[1] - figures[0] > 3:
                continue
            for (role, thing), difference in self._meanings_in(*picture).items():
                if role not in (Role.THING, Role.STEP) or split_step(thing)[1] or thing == "/":
                    continue
                for count, other in self._counts_in(*figures, new_counts):
                    if (count[0] != " ") == (thing in self._signed):
                        yield thing + count, max(difference, other)

    def _counts_in(self, start: int, end: int, new_counts: bool) -> list[tuple[str, float]]:
        meanings = self._meanings_in(start, end)
        counts = [(text, d) for (role, text), d in meanings.items() if role is self._count_role]
        if new_counts and end - start == 2:  # a plus and a times sign look alike in small print
            twins = {"+": " ", " ": "+"}
            counts += [(twins[t[0]] + t[1], d) for t, d in counts if len(t) == 2 and t[0] in twins]
        if (
            meanings
            or not new_counts
            or any(
                meaning.role in (Role.STEP, Role.THING)
                for n in range(start, end)
                for meaning in self._meanings_in(n, n + 1)
            )
        ):
            return counts
        return [(count, ALIKE) for count in self._printed_counts(start, end)]

    def _printed_counts(self, start: int, end: int) -> list[str]:
        """What a count that was never taught may be: one figure, perhaps after a sign."""
        *signs, box = self._row.glyphs[start:end]
        if len(signs) > 1 or box.width > box.height:
            return []
        prefixes = " "
        if signs:
            width, height = signs[0].width, signs[0].height
            is_small, is_cross = height < 0.85 * box.height, 0.7 < width / height < 1.4
            # A cross is a plus or a times sign, and the pictogram settles which.
            prefixes = "-" if width > 1.7 * height else "+ " if is_small and is_cross else ""
        if not prefixes:
            return []
        patch, room = box.grown(1, 1).cut_from(self._row.strength), box.height // 3
        strip = 255 - cv2.copyMakeBorder(patch, room, room, room, room, cv2.BORDER_CONSTANT)
        reading = Reading(np.asarray(strip, np.uint8), LOOK_ALIKES)
        if not re.fullmatch(r"[1-9?]", reading.text) or reading.chance_of(reading.text) < 0.9:
            return []
        return [prefix + reading.text for prefix in prefixes if prefix + reading.text != " 1"]

    def _meanings_in(self, start: int, end: int) -> dict[Meaning, float]:
        if (start, end) not in self._meanings:
            self._meanings[start, end] = meanings_of(shape_of(self._row, start, end), self._known)
        return self._meanings[start, end]


def added_up(steps: Steps) -> Steps:
    """The steps with each repeated pictogram counted: "finding", "finding" is "finding 2"."""
    result = []
    for step, run in groupby(steps):
        times, (thing, count) = len(list(run)), split_step(step)
        if times > 1 and count in ("", "+1", "-1"):
            result.append(f"{thing}{count[:1] or ' '}{times}")
        else:
            result += [step] * times
    return tuple(result)
