"""What pictograms and their counts look like, as learned from taught lines."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.layouts.aligned import AlignedCard, box_round
from companion.vision.layouts.ink import hue_of, same_hue
from companion.vision.layouts.marks import thumbnail
from companion.vision.layouts.rows import Row
from companion.vision.pixels import Floats

HEIGHT, WIDTH = 18, 48  # every shape is stretched to this size
ALIKE = 0.2  # the most that two prints of one thing differ, by `differences`
MOST_KEPT = 8  # examples of each meaning


class Shape(NamedTuple):
    """Some neighbouring glyphs, in a form that doesn't depend on their size or place."""

    pixels: Floats
    height: float  # the spread of the ink, in pixels
    aspect: float
    hue: Floats
    thumbnail: Floats  # to compare with a card's marks


class Role(Enum):
    STEP = auto()  # a whole step, such as "life-1" or "/"
    THING = auto()  # a pictogram that a count may go with, such as "life"
    COUNT_BEFORE = auto()  # a count, such as "-1" or " 2", that is printed before its pictogram
    COUNT_AFTER = auto()


class Meaning(NamedTuple):
    role: Role
    text: str


class Example(NamedTuple):
    meaning: Meaning
    shape: Shape
    card: AlignedCard


@lru_cache(maxsize=512)
def shape_of(row: Row, start: int, end: int) -> Shape:
    """The shape of the glyphs from `start` up to `end`."""
    box = box_round(row.glyphs[start:end]).grown(1, 2)
    strength = box.cut_from(row.strength)
    # Centring on the ink's weight is steadier than on its box, which moves by whole pixels.
    moments = cv2.moments(strength)
    weight = max(moments["m00"], 1)
    across, down = (math.sqrt(moments[name] / weight + 1) for name in ("mu20", "mu02"))
    x_step, y_step = 4.4 * across / WIDTH, 4.4 * down / HEIGHT
    left = moments["m10"] / weight - x_step * (WIDTH - 1) / 2
    top = moments["m01"] / weight - y_step * (HEIGHT - 1) / 2
    padded = cv2.copyMakeBorder(strength, 4, 4, 4, 4, cv2.BORDER_CONSTANT).astype(np.float32)
    soft = cv2.GaussianBlur(padded / 255, (0, 0), max(0.6 * y_step, 0.7))
    move = np.array([[x_step, 0, left + 4], [0, y_step, top + 4]])
    pixels = cv2.warpAffine(soft, move, (WIDTH, HEIGHT), None, cv2.WARP_INVERSE_MAP | 1)
    largest = max(row.glyphs[start:end], key=lambda glyph: glyph.width * glyph.height)
    hue = hue_of(largest.cut_from(row.colours), largest.cut_from(row.strength))
    small = thumbnail(box.grown(1, 0).cut_from(row.strength))
    evened = np.asarray(pixels / max(pixels.max(), 0.1), np.float32)
    return Shape(evened, down, across / down, hue, small)


def differences(shape: Shape, others: list[Shape]) -> Floats:
    """How much each of the others differs, at the spot where it differs most. It is up to 1."""
    found = np.ones(len(others), np.float32)
    near = [
        n
        for n, other in enumerate(others)
        if 0.84 < other.aspect / shape.aspect < 1.19 and 0.7 < other.height / shape.height < 1.43
    ]
    if near:
        squares = (np.array([others[n].pixels for n in near]) - shape.pixels) ** 2
        window = max(round(WIDTH / shape.aspect / 2.5), 3), HEIGHT * 2 // 5
        local = cv2.blur(squares.reshape(-1, WIDTH), window).reshape(squares.shape)
        local = local[:, window[1] // 2 : -(window[1] // 2)]  # the rest mixes two shapes
        hues = np.array([others[n].hue for n in near])
        found[near] = np.where(
            same_hue(hues, shape.hue), np.sqrt(local.max(axis=(1, 2)).clip(0)), 1
        )
    return found


class Pictograms:
    """The examples from every taught line. The decks of one box can share them."""

    def __init__(self) -> None:
        self._by_source: dict[Hashable, list[Example]] = {}
        self._examples: list[Example] = []

    def replace(self, source: Hashable, examples: Iterable[Example]) -> None:
        """Set the examples that come from one field of one deck."""
        self._by_source[source] = list(examples)
        kept = Counter[Meaning]()
        self._examples = []
        for example in (each for some in self._by_source.values() for each in reversed(some)):
            kept[example.meaning] += 1
            if kept[example.meaning] <= MOST_KEPT:
                self._examples.append(example)

    def apart_from(self, card: AlignedCard | None = None, source: Hashable = None) -> list[Example]:
        own = {id(example) for example in self._by_source.get(source, ())}
        return [each for each in self._examples if each.card is not card and id(each) not in own]


def meanings_of(shape: Shape, examples: list[Example]) -> dict[Meaning, float]:
    """What the shape means, with its difference from the nearest example of that.

    Examples vote, so a mistaught one is outvoted. Where they disagree, there is no meaning.
    """
    found = differences(shape, [example.shape for example in examples])
    votes: dict[str, float] = {}
    nearest: dict[Meaning, float] = {}
    for n in np.flatnonzero(found < ALIKE):
        meaning = examples[n].meaning
        votes[meaning.text] = votes.get(meaning.text, 0) + float(ALIKE - found[n]) ** 2
        nearest[meaning] = min(nearest.get(meaning, 1), float(found[n]))
    total = sum(votes.values())
    return {meaning: d for meaning, d in nearest.items() if votes[meaning.text] >= 0.7 * total}
