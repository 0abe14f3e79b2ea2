"""After a stir over a card, see whether it is still there, the cheapest way first."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.vision.faces.face_reader import keep_view
from companion.vision.faces.kept_photo import cut_out, quality
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.snapshots import (
    lit_alike,
    only_light_changed,
    shows_more,
    snapshot,
    unchanged,
)
from companion.vision.faces.tracked_card import READ_AGAIN_AT, TrackedCard
from companion.vision.faces.unknown_faces import Look, UnknownFaces
from companion.vision.faces.unread_places import UnreadPlaces
from companion.vision.photo import Colour, Photo
from companion.vision.pixels import Box
from companion.vision.sighting import Gray

# In frames:
_CHECK_AT = frozenset({1, 3, 6, 10, 16, 24, 40, 60})  # since its place came to rest
_ALIGN_AT = frozenset({3, 16})


@dataclass
class Rechecks:
    known: KnownFaces
    unknown: UnknownFaces
    unread: UnreadPlaces
    now: float

    def check(self, card: TrackedCard, gray: Gray, colour: Callable[[], Colour]) -> None:
        unread = self.unread
        if not (card.missed or unread.stirs):
            return
        moves, touched = unread.moves(card.corners), unread.touches(card.corners)
        if not card.missed and (moves or touched) and only_light_changed(card.snapshot, gray):
            if touched:
                self._stays(card)
                if shows_more(snapshot(gray, card.corners), card.snapshot):
                    self._look_anew(card, gray, Photo(colour(), card.corners))
                    if card.look and not card.look.common:  # it may be known in this light
                        card.wanted = True
                        unread.add(Box.enclosing(card.corners))
        elif moves:
            card.missed, card.calm = card.missed + 1, 0
        elif card.missed or touched:
            card.calm = card.calm + 1 if card.missed else 1
            same = card.calm in _CHECK_AT and unchanged(card.snapshot, gray)
            if same or (card.calm in _ALIGN_AT and self._find_again(card, gray, colour())):
                self._stays(card)
            else:
                card.missed += 1
                if card.calm == min(_ALIGN_AT):  # a twin's digit is too small for `Changes` to see
                    unread.add(Box.enclosing(card.corners))

    def _stays(self, card: TrackedCard) -> None:
        card.missed = 0
        if card.may_be_known and self.unread.touches(card.corners):
            card.wanted = True  # the least change may settle the doubt
        else:
            self.unread.clear(card.corners)

    def _find_again(self, card: TrackedCard, gray: Gray, picture: Colour) -> bool:
        """Align a card that may have been nudged, which is cheaper than a search."""
        corners, marker = None, card.reading.marker
        if marker in self.known.learned:
            corners = self.known.album.find_again(str(marker), picture, card.corners)
        elif card.look and not card.in_doubt:
            corners = self.unknown.find_again(card.look, Photo(picture, card.corners))
        if corners is None:
            return False
        if not card.lies_at(corners):
            card.since = self.now
        card.told &= card.in_view  # one that was taken away and comes back is shown anew
        card.reading = card.reading._replace(corners=corners)
        self._look_anew(card, gray, Photo(picture, corners))
        return True

    def _look_anew(self, card: TrackedCard, gray: Gray, photo: Photo) -> None:
        """Take a new snapshot of a card, and keep this view of it if that is better."""
        card.snapshot, card.pictured = snapshot(gray, photo.corners), False
        if card.reading.marker is not None:
            keep_view(self.known, card.reading.marker, photo, upright=True)
        elif card.unknown and quality(photo) > quality(card.unknown.photo):
            card.unknown = card.unknown._replace(photo=cut_out(*photo))


def settle_doubt(card: TrackedCard, look: Look, gray: Gray, unread: UnreadPlaces) -> None:
    card.doubted += card.in_doubt
    if card.in_doubt and card.doubted in READ_AGAIN_AT:
        same = unchanged(card.snapshot, gray) and lit_alike(card.snapshot, gray)
        look.views += same and not card.may_be_known
        # The same view gives the same answer, but for the noise in it.
        if card.in_doubt and (not same or card.doubted == min(READ_AGAIN_AT)):
            card.wanted = True
            unread.add(Box.enclosing(card.corners))
