"""Keep hold of stickers that have been read, without decoding them again."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision import modules
from companion.vision.changes import Changes
from companion.vision.modules import Floats
from companion.vision.pixels import Box
from companion.vision.sighting import Gray, Sighting

TAG_PER_QR = 12.8 / 20.16  # the printed widths, without borders
OTHER = 0.66  # the most that the modules of two different tags agree
SAME = 0.78  # least agreement of a sticker's modules with how they looked when it was read
SIMILAR = 0.85  # the same for a coarse picture of its surroundings
# How many frames a sticker is still reported for while it cannot be made out:
HOLD_GONE = 3  # something else lies still in its place
HOLD_COVERED = 12  # something is moving there, probably a hand
HOLD_BLURRED = 45  # the place looks as before, so focus or exposure is probably hunting
REMEMBER = 90  # frames for which an unreported sticker is expected back in the same place
SEARCH_AT = frozenset({1, 2, 3, 5, 7, 10, 15, 22, 30, 44})  # frames since it was last made out


@dataclass(eq=False)
class _Track:
    sighting: Sighting
    points: Floats
    edges: Floats
    surroundings: Floats
    missed: int = 0
    doubt: float = 0.0  # reported while below 1


class Tracks:
    """The known stickers. Each frame checks all their modules in one pass."""

    def __init__(self) -> None:
        self.tag_widths: list[float] = []  # how wide a tag is where each sticker lies
        self._tracks: list[_Track] = []
        self._batches: list[tuple[list[_Track], Floats, Floats]] | None = None

    @property
    def sightings(self) -> list[Sighting]:
        return [track.sighting for track in self._tracks if track.doubt < 1]

    @property
    def legible(self) -> list[Sighting]:
        return [track.sighting for track in self._tracks if not track.missed]

    def check(self, gray: Gray, changes: Changes) -> list[Sighting]:
        """Look for each sticker where it was. Return those worth a search close by."""
        for tracks, points, edges in self._batched():
            side = points.shape[1]
            seen = modules.edges(modules.sample(gray, points).reshape(-1, side, side))
            for track, agreement in zip(tracks, (seen * edges).sum(1).tolist(), strict=True):
                if agreement >= SAME:
                    track.missed, track.doubt = 0, 0.0
                    continue
                track.missed += 1
                if track.doubt < 1:
                    track.doubt += 1 / _hold(track, gray, changes)
        self._keep([track for track in self._tracks if track.missed < REMEMBER])
        return [track.sighting for track in self._tracks if track.missed in SEARCH_AT]

    def add(self, found: list[Sighting], picture: Gray, box: Box, gray: Gray) -> bool:
        """Record the stickers found in `picture`, which shows one box of the frame `gray`.

        Return whether any of their numbers is new.
        """
        known = {sighting.marker for sighting in self.sightings}
        for local in found:
            sighting = local.moved(box.left, box.top)
            points = modules.centres(sighting)
            edges = modules.edges(modules.sample(picture, modules.centres(local)))
            # An average of several frames can show a sticker that has since gone.
            if edges @ modules.edges(modules.sample(gray, points)) > OTHER:
                self._insert(_Track(sighting, points, edges, _surroundings(sighting, gray)))
        return any(sighting.marker not in known for sighting in self.sightings)

    def _insert(self, new: _Track) -> None:
        kept = []
        for track in self._tracks:
            same_place = track.sighting.overlaps(new.sighting)
            same_number = track.sighting.marker == new.sighting.marker
            if same_place and same_number:
                continue
            if same_place or (same_number and track.missed):
                # Replaced or moved, it seems. But a card may only be passing over it, or it may be
                # the twin of one under a hand, so it is still expected back.
                track.doubt, track.missed = 1.0, max(track.missed, max(SEARCH_AT) + 1)
            kept.append(track)
        self._keep([*kept, new])

    def _keep(self, tracks: list[_Track]) -> None:
        if tracks != self._tracks:
            self._tracks, self._batches = tracks, None
            self.tag_widths = [
                track.sighting.side * (TAG_PER_QR if track.sighting.is_qr else 1)
                for track in tracks
            ]

    def _batched(self) -> list[tuple[list[_Track], Floats, Floats]]:
        """The tracks of each kind of sticker, with their points and edges stacked."""
        if self._batches is None:
            kinds = ([t for t in self._tracks if t.sighting.is_qr == qr] for qr in (False, True))
            self._batches = [
                (kind, np.vstack([t.points for t in kind]), np.vstack([t.edges for t in kind]))
                for kind in kinds
                if kind
            ]
        return self._batches


def _hold(track: _Track, gray: Gray, changes: Changes) -> int:
    sighting = track.sighting
    if _surroundings(sighting, gray) @ track.surroundings >= SIMILAR:
        return HOLD_BLURRED
    if changes.moves(Box.around(sighting.center, 2 * sighting.side)):
        return HOLD_COVERED
    return HOLD_GONE


def _surroundings(sighting: Sighting, gray: Gray) -> Floats:
    """A unit vector for the sticker and the card around it, too coarse for blur to alter."""
    patch = Box.around(sighting.center, 1.2 * sighting.side).crop(gray)
    coarse = cv2.resize(patch, (8, 8), interpolation=cv2.INTER_AREA).astype(np.float32).ravel()
    coarse -= coarse.mean()
    return np.asarray(coarse / np.sqrt(coarse @ coarse + 1), np.float32)
