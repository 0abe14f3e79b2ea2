"""At the scan spot, tell a card that was only covered from one that was shown again.

Being out of sight proves nothing, however long it lasts. A card has been taken away if its place
was seen without it, or if it comes back in another position.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from companion.vision.pixels import Box, Floats
from companion.vision.sighting import UNMOVED, Gray, Sighting
from companion.vision.thumbnails import (
    ACROSS,
    differences,
    is_hands_off,
    rim,
    same_grain,
    same_rim,
    thumbnail,
    tolerance,
)

STILL = 5  # frames for which the picture must rest, to be remembered
SCENES = 8  # that are remembered
FACES_KEPT = 12  # places of cards with no sticker, which a change of light can leave unvacated
CHANGED = 0.004  # the share of the picture that may change while it rests
ALIKE = 0.92  # the share of a card's place that must look as it did without the card
# How far a covered sticker may have moved, in its own widths, if the table under it is known:
NUDGED = 0.4  # 5 mm; its going would have been seen


@dataclass(eq=False)
class _Scene:
    """The picture at rest."""

    picture: Floats
    markers: set[int]
    frame: int


@dataclass(eq=False)
class _Place:
    """Where a sticker lies, in view or not."""

    sighting: Sighting
    with_card: Floats  # the picture as it arrived, or as it last lay still in view
    changes: int  # how often the picture had changed by then
    seen_at: int  # a frame's number
    earlier: list[_Scene]  # from before it came
    without: set[_Scene] = field(default_factory=set)  # those of them that show no hand
    leeway: float = UNMOVED


class Covers:
    """Remembers where each card lies until it is seen to have gone."""

    def __init__(self) -> None:
        self._places: list[_Place] = []
        self._scenes: deque[_Scene] = deque(maxlen=SCENES)
        self._shape: tuple[int, ...] = ()
        self._first = np.zeros(0, np.float32)
        self._resting = self._first  # the picture as it was after its last change
        self._frame = self._changed_at = self._changes = 0

    @property
    def markers(self) -> frozenset[int]:
        """The markers of the cards that may still lie there."""
        return frozenset(place.sighting.marker for place in self._places)

    def see(self, gray: Gray, legible: Sequence[Sighting]) -> set[int]:
        """Take a frame and the stickers made out in it. Return those that were there before."""
        if not gray.size:
            return set()
        picture, markers = thumbnail(gray), {sighting.marker for sighting in legible}
        self._follow_picture(gray.shape, picture, markers)
        stayed = set()
        for sighting in legible:
            same = (p for p in self._places if sighting.lies_as(p.sighting, p.leeway))
            if place := next(same, None):
                stayed.add(sighting.marker)
                self._keep(place, sighting, picture)
            else:
                self._arrive(sighting, picture)
        on_top: list[Sighting] = []
        for place in self._places[::-1]:  # the latest first, so that a high pile costs nothing
            if place.seen_at == self._frame:
                self._learn_table(place, picture, markers)
                on_top.append(place.sighting)
            elif not any(map(place.sighting.shares_pile, on_top)) and self._is_vacated(
                place, picture
            ):
                self._places.remove(place)
        return stayed

    def _follow_picture(self, shape: tuple[int, ...], picture: Floats, markers: set[int]) -> None:
        self._frame += 1
        if shape != self._shape:
            self._shape, self._changed_at = shape, self._frame
            self._first = self._resting = picture
            self._places.clear()
            self._scenes.clear()
        elif (np.abs(picture - self._resting) > tolerance(picture)).mean() > CHANGED:
            self._resting, self._changed_at = picture, self._frame
            self._changes += 1
        if self._frame == self._changed_at + STILL - 1:
            self._scenes.append(_Scene(picture, markers, self._frame))

    def _keep(self, place: _Place, sighting: Sighting, picture: Floats) -> None:
        if place.seen_at < self._frame - 1:
            # What rested there meanwhile was a cover, and must never pass for the table.
            self._scenes = deque((s for s in self._scenes if s.frame <= place.seen_at), SCENES)
        place.sighting, place.seen_at = sighting, self._frame
        if self._changed_at < self._frame:
            place.with_card, place.changes = picture, self._changes

    def _arrive(self, sighting: Sighting, picture: Floats) -> None:
        def replaced(place: _Place) -> bool:
            old = place.sighting
            if old.marker == sighting.marker:
                return place.seen_at < self._frame - 1 or math.dist(old.center, at) < old.side
            # A deck's backs follow each other in one place, and many have the same sticker.
            backs = old.is_back and sighting.is_back
            # No hand is done within a frame: these are pictures that are played one by one.
            cut = self._changes - place.changes <= 1
            return old.overlaps(sighting) and (backs or cut)

        at = sighting.center
        earlier = [scene for scene in self._scenes if sighting.marker not in scene.markers]
        if sighting.outline:  # it may have lain there for long before it was known
            box = Box.enclosing(np.array(sighting.outline) * ACROSS / max(self._shape))
            changes = ((s, box.crop(differences(picture, s.picture)).mean()) for s in earlier)
            earlier = [scene for scene, change in changes if change > 1 - ALIKE]
            for place in self._places:
                if place.sighting.outline and place.sighting.shares_pile(sighting):
                    place.leeway = UNMOVED / 2  # under another card, no hand nudges it
        self._places = [place for place in self._places if not replaced(place)]
        self._places.append(_Place(sighting, picture, self._changes, self._frame, earlier))
        faces = [place for place in self._places if place.sighting.outline]
        if len(faces) > FACES_KEPT:
            self._places.remove(faces[0])

    def _learn_table(self, place: _Place, picture: Floats, markers: set[int]) -> None:
        for scene in place.earlier:
            if scene not in place.without and is_hands_off(scene.picture, picture):
                place.without.add(scene)
            # Otherwise it shows an earlier card, or a table that has changed since.
            bare = place.leeway < NUDGED and scene.markers <= markers
            if bare and same_rim(scene.picture, picture):
                place.leeway = NUDGED

    def _is_vacated(self, place: _Place, picture: Floats) -> bool:
        sticker = place.sighting.moved(scale=ACROSS / max(self._shape))
        card, bare = place.with_card, [scene.picture for scene in place.without]
        if any(_is_as_before(picture, before, card, sticker) for before in bare):
            return True
        # Cards are laid more alike by their middles than by a corner, so a face's place must not
        # outlast a change of light.
        if bare and not place.sighting.outline:
            return False
        clear = same_rim(picture, self._first) or same_rim(picture, card)
        return clear and _is_plain_table(picture, sticker)


def _is_as_before(picture: Floats, before: Floats, with_card: Floats, sticker: Sighting) -> bool:
    """Whether the sticker's place, and all else that its card hid, looks as it did before."""
    box = Box.around(sticker.center, max(sticker.side / 2, 1))
    changed = differences(picture, before)
    if box.crop(changed).mean() > 1 - ALIKE:
        return False
    hidden = differences(with_card, before).astype(np.uint8)
    box.crop(hidden)[:] = 1
    _, patches = cv2.connectedComponents(hidden)
    card = patches == patches[box.top, box.left]
    return bool(changed[card].mean() <= 1 - ALIKE) and same_grain(picture, before, card)


def _is_plain_table(picture: Floats, sticker: Sighting) -> bool:
    """Whether a sticker's place looks like the bare table at the picture's edge."""
    place = Box.around(sticker.center, sticker.side + 1).crop(picture)
    low, high = np.percentile(rim(picture), [5, 95])
    grain = np.abs(np.diff(rim(picture)))
    steps = np.concatenate([np.abs(np.diff(place, axis=axis)).ravel() for axis in (0, 1)])
    return bool(
        low - tolerance(picture) <= place.min() <= place.max() <= high + tolerance(picture)
        and steps.max() < 4 * np.percentile(grain, 90) + 3  # no outline of anything
        and steps.mean() >= np.median(grain) / 2  # nor smoother than the table, as skin is
    )
