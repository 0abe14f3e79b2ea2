"""A card that the face watcher has read, and expects to stay where it is."""

from dataclasses import dataclass

import numpy as np

from companion.vision.faces.face_reader import Reading
from companion.vision.faces.snapshots import Snapshot
from companion.vision.faces.unknown_faces import Look
from companion.vision.photo import Corners, sides
from companion.vision.report import UnknownCard

# In frames:
HOLD_COVERED, HOLD_GONE = 12, 4  # for which a card that can't be made out is still reported
REMEMBER = 300  # for which it is expected back in the same place, as glare can last long
READ_AGAIN_AT = frozenset({6, 16, 36})  # since it has been in doubt
_UNMOVED = 0.02  # of a card's length


@dataclass(eq=False)
class TrackedCard:
    reading: Reading  # as it was last made out
    snapshot: Snapshot
    since: float
    look: Look | None = None  # these two, while it is an unknown card
    unknown: UnknownCard | None = None
    told: bool = False  # the player has said what it is, so its marker is no news
    known_as: int | None = None  # the marker that it last had
    seen_at: float = 0.0  # when it was last made out
    pictured: bool = False
    missed: int = 0
    calm: int = 0
    doubted: int = 0  # frames
    wanted: bool = False  # it is to be read again, though it may look the same

    @property
    def corners(self) -> Corners:
        return self.reading.corners

    @property
    def in_view(self) -> bool:
        return self.missed < HOLD_COVERED and (not self.missed or self.calm < HOLD_GONE)

    @property
    def needs_a_better_view(self) -> bool:
        card = self.unknown
        return card is not None and card.kept_as is None and (card.unsure or not card.clear)

    @property
    def may_be_known(self) -> bool:
        """Whether a look in another light may show it to be a learned card after all."""
        return self.needs_a_better_view or bool(self.unknown and self.unknown.same_artwork)

    @property
    def in_doubt(self) -> bool:
        """Whether it is an unknown card that will be looked at again."""
        return self.needs_a_better_view or (self.look is not None and self.look.views < 2)

    @property
    def at_rest(self) -> bool:
        """Whether nothing is left to check until something moves."""
        return not self.missed and not (self.in_doubt and self.doubted < max(READ_AGAIN_AT))

    def made_out(self, now: float) -> None:
        self.seen_at = now
        if self.look:
            self.look.last_seen = now

    def become(self, reading: Reading) -> None:
        self.reading, self.look, self.unknown = reading, None, None

    def lies_at(self, corners: Corners, leeway: float = _UNMOVED) -> bool:
        apart = np.linalg.norm(corners[:, None] - self.corners, axis=2).min(axis=1).max()
        return bool(apart < leeway * max(sides(corners)))
