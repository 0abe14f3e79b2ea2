"""Keep hold of stickers that have been read, without decoding them again."""

from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.changes import Changes
from companion.vision.pixels import Box, Floats
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers import modules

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
class _Entry:
    sighting: Sighting
    points: Floats
    edges: Floats
    surroundings: Floats
    missed: int = 0
    doubt: float = 0.0  # reported while below 1


class StickerCache:
    """The known stickers. Each frame checks all their modules in one pass."""

    def __init__(self) -> None:
        self.tag_widths: list[float] = []  # how wide a tag is where each sticker lies
        self._entries: list[_Entry] = []
        self._batches: list[tuple[list[_Entry], Floats, Floats]] | None = None

    @property
    def sightings(self) -> list[Sighting]:
        return [entry.sighting for entry in self._entries if entry.doubt < 1]

    @property
    def legible(self) -> list[Sighting]:
        return [entry.sighting for entry in self._entries if not entry.missed]

    def check(self, gray: Gray, changes: Changes) -> list[Sighting]:
        """Look for each sticker where it was. Return those worth a search close by."""
        for entries, points, edges in self._batched():
            side = points.shape[1]
            seen = modules.edges(modules.sample(gray, points).reshape(-1, side, side))
            for entry, agreement in zip(entries, (seen * edges).sum(1).tolist(), strict=True):
                if agreement >= SAME:
                    entry.missed, entry.doubt = 0, 0.0
                    continue
                entry.missed += 1
                if entry.doubt < 1:
                    entry.doubt += 1 / _hold(entry, gray, changes)
        self._keep([entry for entry in self._entries if entry.missed < REMEMBER])
        return [entry.sighting for entry in self._entries if entry.missed in SEARCH_AT]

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
                self._insert(_Entry(sighting, points, edges, _surroundings(sighting, gray)))
        return any(sighting.marker not in known for sighting in self.sightings)

    def _insert(self, new: _Entry) -> None:
        kept = []
        for entry in self._entries:
            same_place = entry.sighting.overlaps(new.sighting)
            same_number = entry.sighting.marker == new.sighting.marker
            if same_place and same_number:
                continue
            if same_place or (same_number and entry.missed):
                # Replaced or moved, it seems. But a card may only be passing over it, or it may be
                # the twin of one under a hand, so it is still expected back.
                entry.doubt, entry.missed = 1.0, max(entry.missed, max(SEARCH_AT) + 1)
            kept.append(entry)
        self._keep([*kept, new])

    def _keep(self, entries: list[_Entry]) -> None:
        if entries != self._entries:
            self._entries, self._batches = entries, None
            self.tag_widths = [
                entry.sighting.side * (TAG_PER_QR if entry.sighting.is_qr else 1)
                for entry in entries
            ]

    def _batched(self) -> list[tuple[list[_Entry], Floats, Floats]]:
        """The entries of each kind of sticker, with their points and edges stacked."""
        if self._batches is None:
            kinds = ([e for e in self._entries if e.sighting.is_qr == qr] for qr in (False, True))
            self._batches = [
                (kind, np.vstack([e.points for e in kind]), np.vstack([e.edges for e in kind]))
                for kind in kinds
                if kind
            ]
        return self._batches


def _hold(entry: _Entry, gray: Gray, changes: Changes) -> int:
    sighting = entry.sighting
    if _surroundings(sighting, gray) @ entry.surroundings >= SIMILAR:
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
