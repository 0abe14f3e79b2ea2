"""The learned cards, known again by their faces.

Features say where a card may lie, and tiny likenesses which cards it may be. Each of those is then
aligned with the picture, and only the comparison of their pixels decides.
"""

import itertools
from collections.abc import Collection
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import (
    aligned,
    fitted,
    landmarks_of,
    plausible,
    roughly_aligned,
)
from companion.vision.album.arrays import Floats, resized
from companion.vision.album.comparison import Comparison, Verdict, compare
from companion.vision.album.feature_index import FeatureIndex
from companion.vision.album.features import Features, find_features
from companion.vision.album.likenesses import Likeness, Likenesses
from companion.vision.album.poses import Poses
from companion.vision.photo import Colour, Corners, Photo, as_corners, sides, turned

# Pixels along a card's longer side:
_KEPT = 320
_COMPARED = 230  # at least; on fewer, the allowances for fine strokes would swallow a digit
_LEGIBLE = 120  # a smaller card may have lost what tells it from its twin
_DESCRIBED = tuple(170 * 0.84**n for n in range(7))

# Correlations of likenesses:
_GLIMPSE = 0.3  # the least that is worth a comparison
_LIKELY = 0.7
_RIVAL, _RESEMBLING = 0.1, 3  # this far behind the best, so many are compared
_TWIN, _MOST_COMPARED = 0.04, 24  # and this far behind, so many
# Correlations of the detail of aligned cards:
_RESEMBLES = 0.45
_SAME_ARTWORK = 0.78
_SETTLED = 0.8


class Match(NamedTuple):
    key: str
    corners: Corners  # clockwise from the learned card's own top left
    verdict: Verdict
    rivals: tuple[str, ...] = ()  # other cards that it may be or that resemble it, best first
    possible: int = 0  # how many of those it may be


class _View(NamedTuple):
    key: str
    face: Colour
    landmarks: Floats
    length: float  # in the picture that it came from


class _Tried(NamedTuple):
    view: int
    key: str
    corners: Corners
    comparison: Comparison


class _Found(NamedTuple):
    match: Match
    likeness: float

    @property
    def sure(self) -> bool:
        return self.match.verdict is Verdict.SAME

    @property
    def settled(self) -> bool:
        return self.sure or self.likeness > _SETTLED


class Album:
    def __init__(self) -> None:
        self._cards: dict[str, list[int]] = {}  # the numbers of each card's views
        self._views: dict[int, _View] = {}
        self._numbers = itertools.count()
        self._index = FeatureIndex()
        self._likenesses = Likenesses()

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self._cards)

    def learn(self, key: str, picture: Colour, corners: Corners) -> None:
        """Knows the card at these corners from now on. A known key gains another view."""
        corners = as_corners(corners)
        length = max(sides(corners))
        face = Photo(picture, corners).straightened(round(min(max(length, _COMPARED), _KEPT)))
        view = next(self._numbers)
        self._cards.setdefault(key, []).append(view)
        self._views[view] = _View(key, face, landmarks_of(face), length)
        self._index.add(view, _features_of_face(face))
        self._likenesses.add(view, face)

    def forget(self, key: str) -> None:
        for view in self._cards.pop(key, ()):
            del self._views[view]
            self._index.remove(view)
            self._likenesses.remove(view)

    def read(self, picture: Colour) -> list[Match]:
        """The learned cards that are surely in view."""
        return [match for match in self.examine(picture) if match.verdict is Verdict.SAME]

    def examine(self, picture: Colour) -> list[Match]:
        """A match for each card in view that resembles a learned one."""
        if not self._cards:
            return []
        poses = Poses(self._index.pairs(_features_of_view(picture)))
        found: list[_Found] = []
        for pose in poses:
            height, width = self._views[pose.card].face.shape[:2]
            flat = np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)]]) * (width, height)
            corners = as_corners(cv2.perspectiveTransform(flat / 2 / max(width, height), pose.warp))
            if new := self._find(pose.card, picture, corners, found):
                found.append(new)
                # A pattern that repeats also fits a step aside, so a poor fit settles nothing.
                if new.settled:
                    poses.settle(new.match.corners)
        matches: list[Match] = []
        for match, _ in sorted(found, key=lambda each: (not each.sure, -each.likeness)):
            if not any(_overlap(match.corners, other.corners) > 0.5 for other in matches):
                matches.append(match)
        return matches

    def check(self, key: str, picture: Colour, corners: Corners) -> Match | None:
        """What lies at roughly these corners, if it is like that card. It may be its twin."""
        for view in self._cards.get(key, ()):
            if found := self._find(view, picture, as_corners(corners)):
                return found.match
        return None

    def find_again(self, key: str, picture: Colour, corners: Corners) -> Corners | None:
        """Where this very card lies, if it is surely at about these corners."""
        match = self.check(key, picture, corners)
        sure = match and (match.key, match.verdict) == (key, Verdict.SAME)
        return match.corners if match and sure else None

    def identify(self, picture: Colour, corners: Corners) -> Match | None:
        """The same for a card whose outline is known, and which its features didn't give away."""
        for view, quarters, score in self._likenesses.best(picture, corners, 1):
            if score > _LIKELY and (found := self._find(view, picture, turned(corners, quarters))):
                return found.match
        return None

    def resembling(self, picture: Colour, corners: Corners, count: int = 3) -> list[str]:
        """The learned cards that are most like this one, whichever way up it lies."""
        alike = self._likenesses.best(picture, as_corners(corners), 4 * count)
        return list(dict.fromkeys(self._views[each.view].key for each in alike))[:count]

    def _find(
        self, view: int, picture: Colour, guess: Corners, earlier: Collection[_Found] = ()
    ) -> _Found | None:
        """The card that lies about there and shares at least its frame with that one."""

        def known(corners: Corners) -> bool:
            return any(
                _overlap(corners, each.match.corners) > (0.6 if each.settled else 0.93)
                for each in earlier
            )

        if not plausible(guess) or known(guess):
            return None
        _, face, landmarks, _ = self._views[view]
        corners = roughly_aligned(face, landmarks, picture, guess)
        if corners is None or known(corners):
            return None
        best = self._likenesses.best(picture, corners, _MOST_COMPARED)
        alike = [each for each in best if each.score > max(best[0].score - _RIVAL, _GLIMPSE)]
        if view not in (each.view for each in alike):  # glare can spoil a likeness
            alike.append(Likeness(view, 0, 0))
        tried = self._try_all(alike, picture, corners)
        twin = min(tried, key=_rank).comparison if tried else None
        if twin and twin.verdict is Verdict.OTHER and twin.likeness > _SETTLED:
            # Its artwork is known, so its own picture may be further down, spoilt by glare.
            done = {each.view for each in tried}
            for each in [each for each in best if each.view not in done][:_RESEMBLING]:
                tried += self._try_all([each], picture, corners)
        keys = [self._views[each.view].key for each in alike if each.score]
        return _decide(tried, keys) if tried else None

    def _try_all(self, alike: list[Likeness], picture: Colour, corners: Corners) -> list[_Tried]:
        tried: list[_Tried] = []
        sure: Likeness | None = None
        for count, each in enumerate(alike):
            if sure and self._likenesses.plainly_differ(sure, each):
                continue
            if count >= _RESEMBLING and 0 < each.score < alike[0].score - _TWIN:
                continue
            if attempt := self._try(each.view, picture, turned(corners, each.quarters)):
                tried.append(attempt)
                if attempt.comparison.verdict is Verdict.SAME:
                    sure = sure or each
        return tried

    def _try(self, view: int, picture: Colour, corners: Corners) -> _Tried | None:
        key, face, landmarks, length = self._views[view]
        length = min(length, max(sides(corners)), _KEPT)
        face = resized(face, fitted(face.shape, max(length, _COMPARED)))
        if (card := aligned(face, landmarks, picture, corners)) is None:
            return None
        comparison = compare(face, card.seen, card.in_view)
        if length < _LEGIBLE and comparison.verdict is Verdict.SAME:
            comparison = comparison._replace(verdict=Verdict.UNSURE)
        tried = _Tried(view, key, card.corners, comparison)
        return tried if comparison.likeness > _RESEMBLES else None


def _decide(tried: list[_Tried], alike: list[str]) -> _Found:
    most = max(each.comparison.likeness for each in tried)
    best, *others = sorted(tried, key=lambda t: (t.comparison.likeness < most - 0.15, _rank(t)))
    best_views = {other.key: other for other in reversed(others) if other.key != best.key}
    others = [other for other in others if best_views.get(other.key) is other]
    verdict = best.comparison.verdict
    possible = [each.comparison for each in others if each.comparison.verdict is not Verdict.OTHER]
    if verdict is Verdict.SAME and not all(map(best.comparison.beats, possible)):
        verdict = Verdict.UNSURE
    elif verdict is Verdict.UNSURE and best.comparison.likeness < _SAME_ARTWORK:
        verdict = Verdict.OTHER  # the frame is the same, and other artwork has passed for a hand
    keys = dict.fromkeys([best.key, *(other.key for other in others), *alike])
    close = sum(each.likeness > best.comparison.likeness - _RIVAL for each in possible)
    match = Match(best.key, best.corners, verdict, tuple(keys)[1:], close)
    return _Found(match, best.comparison.likeness)


def _overlap(one: Corners, other: Corners) -> float:
    """The share of the smaller that lies in the other."""
    both = cv2.intersectConvexConvex(one, other)[0]
    return float(both / min(cv2.contourArea(one), cv2.contourArea(other)))


def _rank(tried: _Tried) -> tuple[int, float]:
    verdict, _, differences = tried.comparison
    return list(Verdict).index(verdict), float(np.square(np.square(differences)).mean())


def _features_of_face(face: Colour) -> Features:
    """With places from the card's middle, in lengths of its longer side."""
    height, width = face.shape[:2]
    length, gray = max(width, height), cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    places, arrows, descriptions = find_features(gray, [n / length for n in _DESCRIBED], 130)
    middle = complex(width - 1, height - 1) / 2
    return Features((places - middle) / length, arrows / length, descriptions)


def _features_of_view(picture: Colour) -> Features:
    gray = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    # A large picture has large cards, so its finest detail is not worth the time.
    first = 1 if gray.size < 100_000 else 0.71 if gray.size < 500_000 else 0.58
    first = min(first, 2000 / max(gray.shape))
    return find_features(gray, [first * 0.6**n for n in range(5)], 250)
