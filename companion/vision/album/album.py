"""The learned cards, known again by their faces.

Features say where a card may lie, and tiny likenesses which cards it may be. Each of those is then
aligned with the picture and compared with it. The decision has three steps:

1. Which artwork is it? The same frame around other artwork is no match.
2. Does its print clearly differ where both pictures show it? Then it is another card.
3. Is a part hidden? That leaves doubt only where a twin is to be expected.
"""

import itertools
from collections.abc import Collection, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import plausible, roughly_aligned
from companion.vision.album.comparison import Comparison, Verdict, View, compare
from companion.vision.album.feature_index import FeatureIndex
from companion.vision.album.features import Features, find_features
from companion.vision.album.likenesses import Likeness, Likenesses
from companion.vision.album.poses import Poses
from companion.vision.album.twins import Twins
from companion.vision.outlines.outlines import outlines as find_outlines
from companion.vision.photo import Colour, Corners, Photo, as_corners, share_inside, sides, turned

_DESCRIBED = tuple(170 * 0.84**n for n in range(7))  # pixels along a card's longer side
# Correlations of likenesses:
_GLIMPSE = 0.3  # the least that is worth a comparison
_LIKELY = 0.5  # the same, for a card that no features speak for
_CANDIDATE = 0.2  # this far behind the best, a card may still be the right one
_RIVAL = 0.05  # and this far behind one that fits, it may fit too
_EMBLEM = 20  # landmarks; a card with fewer has little more than an emblem
_CLOSE_FIT = 0.55  # a difference so slight that no twin can fit as well
_MOST_COMPARED = 24
_MOST_IN_VAIN = 2  # cards that turn out to have other artwork


class Match(NamedTuple):
    """A card with the artwork of a learned one."""

    key: str
    corners: Corners  # clockwise from the learned card's own top left
    verdict: Verdict
    rivals: tuple[str, ...] = ()  # if it isn't sure, other learned cards with that artwork
    possible: int = 0  # how many of those it may be


class _Tried(NamedTuple):
    likeness: Likeness
    key: str
    comparison: Comparison
    verdict: Verdict

    @property
    def rank(self) -> tuple[bool, float]:
        """The best fit sorts first."""
        return self.verdict is Verdict.OTHER, float(np.mean(self.comparison.differences**4))


class Album:
    def __init__(self) -> None:
        self._cards: dict[str, list[int]] = {}  # the numbers of each card's views
        self._views: dict[int, View] = {}
        self._numbers = itertools.count()
        self._index = FeatureIndex()
        self._likenesses = Likenesses()
        self._twins = Twins(self._views, self._likenesses)

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(self._cards)

    def learn(
        self, key: str, picture: Colour, corners: Corners, *, own_artwork: bool = True
    ) -> None:
        """Knows the card at these corners from now on. A known key gains another view.

        A card with no artwork of its own, such as a back, may have a twin that differs anywhere.
        """
        view = View.of(key, Photo(picture, as_corners(corners)), own_artwork)
        number = next(self._numbers)
        self._cards.setdefault(key, []).append(number)
        self._views[number] = view
        self._index.add(number, _features_of_face(view.model.face))
        self._likenesses.add(number, view.model.face)
        self._twins.add(number)

    def forget(self, key: str) -> None:
        """Drops all the card's views."""
        for view in self._cards.pop(key, ()):
            del self._views[view]
            self._index.remove(view)
            self._likenesses.remove(view)
            self._twins.remove(view)

    def read(self, picture: Colour) -> list[Match]:
        """The learned cards that are surely in view."""
        return [match for match in self.examine(picture) if match.verdict is Verdict.SAME]

    def examine(self, picture: Colour, outlines: Sequence[Corners] | None = None) -> list[Match]:
        """A match for each card in view that has the artwork of a learned one.

        A caller that has found the cards' outlines passes them, to save a second search.
        """
        if not self._cards:
            return []
        if outlines is None:
            # A lone emblem on bare paper has too few features to be found by them.
            fewest = min(len(view.model.landmarks) for view in self._views.values())
            outlines = find_outlines(picture) if fewest < _EMBLEM else ()
        found: list[Match] = []
        for outline in outlines:
            if not _is_taken(outline, found, ()) and (new := self.identify(picture, outline)):
                found.append(new)
        poses = Poses(self._index.pairs(_features_of_view(picture)))
        for match in found:
            poses.settle(match.corners)
        searched: list[Corners] = []
        for pose in poses:
            height, width = self._views[pose.card].model.face.shape[:2]
            flat = np.array([[(-1, -1), (1, -1), (1, 1), (-1, 1)]]) * (width, height)
            guess = as_corners(cv2.perspectiveTransform(flat / 2 / max(width, height), pose.warp))
            if _is_taken(guess, found, searched):
                continue
            corners = self._roughly_aligned(pose.card, picture, guess)
            if corners is None or _is_taken(corners, found, searched):
                continue
            searched.append(corners)
            if new := self._match(pose.card, picture, corners):
                found.append(new)
                poses.settle(new.corners)
        return found

    def check(self, key: str, picture: Colour, corners: Corners) -> Match | None:
        """What lies at roughly these corners, if it is like that card. It may be its twin."""
        for view in self._cards.get(key, ()):
            better = self._roughly_aligned(view, picture, as_corners(corners))
            if better is not None and (match := self._match(view, picture, better)):
                return match
        return None

    def find_again(self, key: str, picture: Colour, corners: Corners) -> Corners | None:
        """Where this very card lies, if it is surely at about these corners."""
        match = self.check(key, picture, corners)
        sure = match and (match.key, match.verdict) == (key, Verdict.SAME)
        return match.corners if match and sure else None

    def identify(self, picture: Colour, corners: Corners) -> Match | None:
        """The match for a card whose outline is known, whichever way up it lies."""
        for view, quarters, score in self._likenesses.best(picture, corners, 2):
            if score > _LIKELY:
                better = self._roughly_aligned(view, picture, turned(corners, quarters))
                if better is not None:
                    return self._match(view, picture, better)
        return None

    def resembling(self, picture: Colour, corners: Corners, count: int = 3) -> list[str]:
        """The learned cards that are most like this one, whichever way up it lies."""
        alike = self._likenesses.best(picture, as_corners(corners), 4 * count)
        return list(dict.fromkeys(self._views[each.view].key for each in alike))[:count]

    def _roughly_aligned(self, view: int, picture: Colour, guess: Corners) -> Corners | None:
        model = self._views[view].model
        return roughly_aligned(model, picture, guess) if plausible(guess) else None

    def _match(self, proposed: int, picture: Colour, corners: Corners) -> Match | None:
        """The card at these corners, which shares at least its frame with the proposed view."""
        best = self._likenesses.best(picture, corners, _MOST_COMPARED)
        alike = [each for each in best if each.score > max(best[0].score - _CANDIDATE, _GLIMPSE)]
        if proposed not in (each.view for each in alike):  # glare can spoil a likeness
            alike.append(Likeness(proposed, 0, 0))
        tried: list[_Tried] = []
        in_vain = 0
        for each in alike:
            view = self._views[each.view]
            if in_vain >= _MOST_IN_VAIN and not tried and each.view != proposed:
                continue
            if any(self._rules_out(earlier, each) for earlier in tried):
                continue
            if comparison := compare(view, picture, turned(corners, each.quarters)):
                verdict = comparison.verdict(self._twins.expected_at(each.view))
                tried.append(_Tried(each, view.key, comparison, verdict))
            else:
                in_vain += 1
        return self._decide(tried) if tried else None

    def _rules_out(self, tried: _Tried, other: Likeness) -> bool:
        """Whether a view fits so well that another need not be compared."""
        if tried.verdict is not Verdict.SAME or tried.comparison.hidden.any():
            return False
        if tried.key == self._views[other.view].key:
            return not tried.comparison.blurred
        if other.score < tried.likeness.score - _RIVAL:
            return True
        places = self._twins.differ_at(tried.likeness.view, other.view)
        return bool(places.any() and tried.comparison.differences[places].max() < _CLOSE_FIT)

    def _decide(self, tried: list[_Tried]) -> Match:
        cards: dict[str, _Tried] = {}  # the best view of each
        for each in sorted(tried, key=lambda each: (each.verdict is not Verdict.SAME, each.rank)):
            chosen = cards.setdefault(each.key, each)
            # One view may show a difference in the part that another hides.
            if each.verdict is Verdict.OTHER and chosen.comparison.hides(each.comparison):
                cards[each.key] = each
        best, *others = sorted(cards.values(), key=lambda each: each.rank)
        possible = [each for each in others if each.verdict is not Verdict.OTHER]
        verdict = best.verdict
        if verdict is Verdict.SAME and not all(self._beats(best, each) for each in possible):
            verdict = Verdict.UNSURE
        rivals = tuple(each.key for each in others)
        return Match(best.key, best.comparison.corners, verdict, rivals, len(possible))

    def _beats(self, best: _Tried, twin: _Tried) -> bool:
        """Whether one of two learned twins fits clearly better, just where they differ."""
        here = self._twins.differ_at(best.likeness.view, twin.likeness.view)
        there = self._twins.differ_at(twin.likeness.view, best.likeness.view)
        if best.comparison.hidden[here].any():
            return False
        misfit = best.comparison.differences[here].max(initial=0)
        return bool(twin.comparison.differences[there].max(initial=0) > max(1.5 * misfit, 0.7))


def _is_taken(corners: Corners, found: Collection[Match], searched: Collection[Corners]) -> bool:
    """Whether there is no point in looking here.

    A pattern that repeats also fits a step aside, so a vain search rules out only its very spot.
    """
    if not plausible(corners) or any(_overlap(corners, each.corners) > 0.5 for each in found):
        return True
    return any(np.abs(corners - spot).max() < 0.05 * max(sides(spot)) for spot in searched)


def _overlap(one: Corners, other: Corners) -> float:
    """The share of the smaller that lies in the other."""
    return max(share_inside(one, other), share_inside(other, one))


def _features_of_face(face: Colour) -> Features:
    """Its features, with places from the card's middle, in lengths of its longer side."""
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
