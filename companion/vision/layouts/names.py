"""Learning which of a card's lines is its title, from the names that were taught."""

import math
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, Box, box_round
from companion.vision.layouts.places import Examples, Found
from companion.vision.photo import Corners, as_corners
from companion.vision.sighting import Gray
from companion.vision.titles.ocr import find_lines
from companion.vision.titles.print_lines import Line, in_capitals, read_lines
from companion.vision.titles.spelling import spell, tidy, without_accents
from companion.vision.titles.title_choice import follows, in_reading_order, title_lines

LATEST = 5  # cards on which a title is looked for, when many are taught at once
REACH = 2.0  # how far from a taught title another may be, in heights of its capitals
LIKE_A_TITLE = 3.0  # by `_difference`


class _Taught(NamedTuple):
    """The lines of a taught card."""

    title: list[Line]
    others: list[Line]
    labels: list[str]  # words in the title's own line that are no part of the name


class NamePlace:
    def __init__(self) -> None:
        self._taught: dict[tuple[AlignedCard, str], _Taught] = {}
        self._words = ""
        self._last_read: tuple[AlignedCard, list[Line]] | None = None

    def study(self, examples: Examples) -> None:
        names = [(card, str(name)) for card, name in examples.items()]
        self._words = " ".join(name for _, name in names)
        self._taught = {key: taught for key, taught in self._taught.items() if key in names}
        for card, name in names[-LATEST:]:
            if (card, name) not in self._taught:
                taught = _locate(name, self._lines_near_titles(card))
                self._taught[card, name] = taught if taught.title else _locate(name, _lines(card))

    def read(self, card: AlignedCard) -> Found:
        lines = self._lines_near_titles(card)
        title = self._title_among(lines)
        if not title:
            lines = _lines(card)
            title = self._title_among(lines) if self._titles() else title_lines(lines, card.height)
        if not title:
            return Found(None, Box(0, 0, card.width, card.height))
        rest = " ".join(line.text for line in lines if not any(line is own for own in title))
        parts = [spell(_grey(card), line, f"{self._words} {rest}") for line in title]
        name = tidy(" ".join(parts)) if all(parts) else ""
        for label in (label for taught in self._taught.values() for label in taught.labels):
            name = re.sub(rf"(?i)^{re.escape(label)} | {re.escape(label)}$", "", name)
        return Found(name or None, box_round([_box(line) for line in title]).grown(0, -3))

    def _titles(self) -> list[Line]:
        return [line for taught in self._taught.values() for line in taught.title]

    def _lines_near_titles(self, card: AlignedCard) -> list[Line]:
        """The lines at the heights where titles have been, which saves searching the rest."""
        if self._last_read and self._last_read[0] is card:
            return self._last_read[1]
        spans = [
            _box(line)._replace(
                top=round(_box(line).y - REACH * line.size),
                bottom=round(_box(line).y + REACH * line.size),
            )
            for line in self._titles()
        ]
        if not spans:
            return []
        room = round(max(line.size for line in self._titles()))
        grey, band = _grey(card), box_round(spans)
        boxes = _boxes_between(grey, band.top, band.bottom, room)
        near = [box for box in boxes if any(s.top < box[:, 1].mean() < s.bottom for s in spans)]
        self._last_read = card, _with_words(read_lines(grey, near))
        return self._last_read[1]

    def _title_among(self, lines: list[Line]) -> list[Line]:
        """The line most like the taught titles, and those that run on from it."""
        titles = self._titles()
        others = [line for taught in self._taught.values() for line in taught.others]

        def nearest(line: Line, examples: list[Line]) -> float:
            # The second nearest counts too, so that one mistaught card can't decide.
            closest = sorted(_difference(line, each) for each in examples)[:2]
            return sum(closest) / len(closest) if closest else math.inf

        likely = [
            line
            for line in lines
            if nearest(line, titles) < min(nearest(line, others), LIKE_A_TITLE)
        ]
        if not likely:
            return []
        title = [min(likely, key=lambda line: nearest(line, titles))]
        runs_on = in_reading_order(
            [line for line in lines if nearest(line, others) > min(nearest(line, titles), 1)]
        )
        at = next(n for n, line in enumerate(runs_on) if line is title[0])
        for line in runs_on[at + 1 :]:
            if follows(title[-1], line):
                title.append(line)
        for line in reversed(runs_on[:at]):
            if follows(line, title[0]):
                title.insert(0, line)
        return title


def _difference(a: Line, b: Line) -> float:
    """How unlike two lines are in height on the card, size, alignment, ink and capitals."""
    one, other = _box(a), _box(b)
    aside = min(abs(one.left - other.left), abs(one.x - other.x), abs(one.right - other.right))
    return (
        min(abs(one.y - other.y) / b.size, 2)
        + 4 * abs(math.log(a.size / b.size))
        + min(aside / b.size, 2) / 2
        + (2 if a.on_dark != b.on_dark else 0)
        + (0.3 if in_capitals(a.text) != in_capitals(b.text) else 0)
    )


def _locate(name: str, lines: list[Line]) -> _Taught:
    """The lines that spell the name. Rules may repeat it, so the largest print is preferred."""

    def merit(run: list[Line]) -> float:
        text = _plain(" ".join(line.text for line in run))
        likeness = SequenceMatcher(None, text, _plain(name)).ratio()
        if len(run) == 1 and _labels(name, run[0]):
            likeness = max(likeness, 0.8)
        return likeness + run[0].size / 200 if likeness >= 0.75 else 0

    title = max(_runs(in_reading_order(lines)), key=merit, default=[])
    if not title or not merit(title):
        return _Taught([], [], [])
    others = [line for line in lines if not any(line is own for own in title)]
    return _Taught(title, others, _labels(name, title[0]) if len(title) == 1 else [])


def _runs(lines: list[Line]) -> Iterator[list[Line]]:
    for start in range(len(lines)):
        for end in range(start + 1, min(start + 3, len(lines)) + 1):
            yield lines[start:end]


def _labels(name: str, line: Line) -> list[str]:
    """The word before or after the name, if the line holds just those."""
    words = line.text.split()
    ends = (words[0], words[1:]), (words[-1], words[:-1])
    return [label for label, rest in ends if rest and _plain("".join(rest)) == _plain(name)]


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(text).casefold()))


def _lines(card: AlignedCard) -> list[Line]:
    grey = _grey(card)
    # The finder's memory grows with the picture, so it gets half of the card at a time.
    middle = card.height // 2
    halves = _boxes_between(grey, 0, middle), _boxes_between(grey, middle, card.height)
    return _with_words(read_lines(grey, halves[0] + halves[1]))


def _boxes_between(grey: Gray, top: int, bottom: int, room: int = 40) -> list[Corners]:
    """The boxes of the lines whose middles are between two heights."""
    start = max(top - room, 0)
    boxes = (box + np.array([0, start]) for box in find_lines(grey[start : bottom + room]))
    return [as_corners(box) for box in boxes if top <= box[:, 1].mean() < bottom]


def _with_words(lines: list[Line]) -> list[Line]:
    return [
        line
        for line in lines
        if sum(map(str.isalpha, line.text)) > 1 and line.sureness > 0.6 and line.size
    ]


def _grey(card: AlignedCard) -> Gray:
    return np.asarray(cv2.cvtColor(card.picture, cv2.COLOR_BGR2GRAY), np.uint8)


def _box(line: Line) -> Box:
    (left, top), (right, bottom) = line.box.min(axis=0), line.box.max(axis=0)
    return Box(round(left), round(top), round(right), round(bottom))
