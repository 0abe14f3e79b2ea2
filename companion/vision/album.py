"""The learned cards, known again by their faces.

Features say where a card may lie, and tiny likenesses which cards it may be. Each of those is then
aligned with the picture, and only the comparison of their pixels decides.
"""

import itertools
from collections.abc import Collection
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.alignment import aligned, fitted, plausible, roughly_aligned
from companion.vision.arrays import resized
from companion.vision.comparison import Comparison, Verdict, compare
from companion.vision.feature_index import FeatureIndex
from companion.vision.features import Features, find_features
from companion.vision.likenesses import Likenesses
from companion.vision.photo import Colour, Corners, Photo, as_corners, holds, sides, turned
from companion.vision.poses import Poses

# Pixels along a card's longer side:
_KEPT = 320
_COMPARED = 160  # at least
_DESCRIBED = tuple(170 * 0.84**n for n in range(6))

_MOST_COMPARED = 8
_RIVAL = 0.12  # how much less alike than the best a card may look, and still be compared
_RESEMBLES = 0.45


class Match(NamedTuple):
    key: str
    corners: Corners  # clockwise from the learned card's own top left
    verdict: Verdict
    rivals: tuple[str, ...] = ()  # other cards that it may be or that resemble it, best first


class _Learned(NamedTuple):
    number: int
    face: Colour


class _Tried(NamedTuple):
    key: str
    corners: Corners
    comparison: Comparison


class Album:
    def __init__(self) -> None:
        self._cards: dict[str, _Learned] = {}
        self._numbered: dict[int, str] = {}
        self._numbers = itertools.count()
        self._index = FeatureIndex()
        self._likenesses = Likenesses()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self._cards)

    def learn(self, key: str, picture: Colour, corners: Corners) -> None:
        """Knows the card at these corners from now on, in place of the key's earlier picture."""
        corners = as_corners(corners)
        face = Photo(picture, corners).straightened(
            round(min(max(*sides(corners), _COMPARED), _KEPT))
        )
        self.forget(key)
        self._cards[key] = card = _Learned(next(self._numbers), face)
        self._numbered[card.number] = key
        self._index.add(card.number, _features_of_face(face))
        self._likenesses.add(key, face)

    def forget(self, key: str) -> None:
        if card := self._cards.pop(key, None):
            del self._numbered[card.number]
            self._index.remove(card.number)
            self._likenesses.remove(key)

    def read(self, picture: Colour) -> list[Match]:
        """The learned cards that are surely in view."""
        return [match for match in self.examine(picture) if match.verdict is Verdict.SAME]

    def examine(self, picture: Colour, likely: Collection[str] = ()) -> list[Match]:
        """A match for each card in view that resembles a learned one."""
        if not self._cards:
            return []
        poses = Poses(self._index.pairs(_features_of_view(picture)))
        matches: list[Match] = []
        for pose in poses:
            key = self._numbered[pose.card]
            height, width = self._cards[key].face.shape[:2]
            flat = np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)]]) * (width, height)
            corners = as_corners(cv2.perspectiveTransform(flat / 2 / max(width, height), pose.warp))
            if any(holds(match.corners, corners.mean(0)) for match in matches):
                continue
            if match := self.check(key, picture, corners):
                matches.append(match)
                poses.settle(match.corners)
        return matches

    def check(self, key: str, picture: Colour, corners: Corners) -> Match | None:
        """What lies at roughly these corners, if it is like that card. It may be its twin."""
        corners = as_corners(corners)
        if key not in self._cards or not plausible(corners):
            return None
        found = roughly_aligned(self._cards[key].face, picture, corners)
        if found is None:
            return None
        alike = self._likenesses.best(picture, found, _MOST_COMPARED)
        tried = [
            attempt
            for each in alike
            if each.score > max(alike[0].score - _RIVAL, 0.3)
            and (attempt := self._try(each.key, picture, turned(found, each.quarters)))
        ]
        return _decide(tried) if tried else None

    def resembling(self, picture: Colour, corners: Corners, count: int = 3) -> list[str]:
        """The learned cards that are most like this one, whichever way up it lies."""
        alike = self._likenesses.best(picture, as_corners(corners), 4 * count)
        return list(dict.fromkeys(each.key for each in alike))[:count]

    def _try(self, key: str, picture: Colour, corners: Corners) -> _Tried | None:
        face = self._cards[key].face
        longest = min(max(*sides(corners), _COMPARED), max(face.shape))
        face = resized(face, fitted(face.shape, longest))
        if (card := aligned(face, picture, corners)) is None:
            return None
        comparison = compare(face, card.seen, card.in_view)
        return _Tried(key, card.corners, comparison) if comparison.likeness > _RESEMBLES else None


def _decide(tried: list[_Tried]) -> Match:
    best, *others = sorted(tried, key=_rank)
    others = [other for other in others if other.key != best.key]
    verdict = best.comparison.verdict
    open_ = [other.comparison for other in others if other.comparison.verdict is not Verdict.OTHER]
    if verdict is Verdict.SAME and not all(map(best.comparison.beats, open_)):
        verdict = Verdict.UNSURE
    return Match(best.key, best.corners, verdict, tuple(dict.fromkeys(o.key for o in others)))


def _rank(tried: _Tried) -> tuple[int, float]:
    verdict, _, differences = tried.comparison
    return list(Verdict).index(verdict), float((differences**4).mean())


def _features_of_face(face: Colour) -> Features:
    """With places from the card's middle, in lengths of its longer side."""
    height, width = face.shape[:2]
    length, gray = max(width, height), cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    places, arrows, descriptions = find_features(gray, [n / length for n in _DESCRIBED], 130)
    middle = complex(width - 1, height - 1) / 2
    return Features((places - middle) / length, arrows / length, descriptions)


def _features_of_view(picture: Colour) -> Features:
    gray = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    first = 1 if gray.size < 100_000 else 0.71 if gray.size < 500_000 else 0.5
    return find_features(gray, [first * 0.6**n for n in range(5)], 250)
