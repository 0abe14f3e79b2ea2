"""Follow the cards that have no sticker from frame to frame, reading as little as possible.

A card is read once, when its place has changed and come to rest. After a hand has passed, a cheap
comparison tells that it is still the same.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from queue import SimpleQueue

import numpy as np

from card_markers import sticker_of
from companion.store.pictures import Pictures
from companion.vision.changes import Changes
from companion.vision.comparison import Verdict
from companion.vision.face_reader import Reading, keep_view, read_faces, share_a_place
from companion.vision.kept_photo import burnt_share, cut_out
from companion.vision.known_faces import KnownFaces, Look, UnknownFaces
from companion.vision.outlines import is_clear
from companion.vision.photo import Colour, Corners, Photo, as_corners, holds, sides
from companion.vision.pixels import Box
from companion.vision.print_and_table import has_more_print, without
from companion.vision.report import Stranger
from companion.vision.sighting import BACKS, Gray, Sighting
from companion.vision.snapshots import Snapshot, lit_alike, only_glare_changed, snapshot, unchanged
from companion.vision.unread_places import UnreadPlaces

# In frames:
HOLD_COVERED, HOLD_GONE = 12, 4  # for which a card that can't be made out is still reported
REMEMBER = 90  # for which it is expected back in the same place
_CHECK_AT = frozenset({1, 3, 6, 10, 16, 24, 40, 60})  # since its place came to rest
_ALIGN_AT = frozenset({3, 16})
_READ_AGAIN_AT = frozenset({6, 16, 36})  # since it has been in doubt
_DAZZLED = 0.15  # of a card, burnt out
_UNMOVED = 0.02  # of a card's length


@dataclass(eq=False)
class _Card:
    reading: Reading  # as it was last made out
    snapshot: Snapshot
    since: float
    look: Look | None = None  # these two, while it is a stranger
    stranger: Stranger | None = None
    told: bool = False  # the player has said what it is, so its marker is no news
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
    def in_doubt(self) -> bool:
        """A better view may yet say what it is."""
        seen_once = self.look is not None and self.look.views < 2
        return self.stranger is not None and (
            seen_once or self.stranger.unsure or not self.stranger.clear
        )

    def become(self, reading: Reading) -> None:
        self.reading, self.look, self.stranger = reading, None, None

    def lies_at(self, corners: Corners) -> bool:
        apart = np.linalg.norm(corners[:, None] - self.corners, axis=2).min(axis=1).max()
        return bool(apart < _UNMOVED * max(sides(corners)))


class FaceWatcher:
    def __init__(self, pictures: Pictures) -> None:
        self.known, self._unknown = KnownFaces(pictures), UnknownFaces()
        self.started = False  # every picture has been learned, and the table looked at
        self._told: SimpleQueue[tuple[int, int]] = SimpleQueue()
        self._cards: list[_Card] = []
        self._unread: UnreadPlaces | None = None
        self._now = 0.0

    def tell(self, stranger: int, marker: int) -> None:
        """Say which card a stranger is. Safe to call from any thread."""
        self._told.put((stranger, marker))

    def rescan(self) -> None:
        if self._unread:
            self._unread.everywhere()

    def is_news(self, marker: int) -> bool:
        """Whether an arrival is one. The first of a card that the player has named is not."""
        told = [card for card in self._cards if card.told and card.reading.marker == marker]
        for card in told:
            card.told = False
        return not told

    def sightings(self, *, legible: bool = False) -> list[Sighting]:
        """The known faces in view; or only those made out in the last frame."""
        return [
            Sighting.of_face(marker, card.corners)
            for card in self._cards
            if card.in_view and not (legible and card.missed)
            if (marker := card.reading.marker) is not None and sticker_of(marker)
        ]

    @property
    def strangers(self) -> list[Stranger]:
        return [
            card.stranger._replace(
                corners=card.corners,
                since=card.since,
                common=card.look.common,
                in_doubt=card.in_doubt,
            )
            for card in self._cards
            if card.stranger and card.look and card.in_view
        ]

    def see(
        self,
        gray: Gray,
        colour: Callable[[], Colour],
        stickers: Sequence[Sighting],
        changes: Changes,
        now: float,
        *,
        overhead: bool,
    ) -> None:
        if self._unread is None or self._unread.changes is not changes:
            self._unread, self._cards, self.started = UnreadPlaces(changes, overhead), [], False
        unread, colour, self._now = self._unread, cache(colour), now
        unread.update()
        if not self._follow_pictures(unread):
            return
        for card in list(self._cards):
            self._check(card, gray, colour, unread)
        for card in self._cards:
            self._go_by_sticker(card, colour, stickers)
            if card.look and not card.missed:
                card.look.last_seen = now
                _settle_doubt(card, card.look, gray, unread)
        if box := unread.take(at_once=not self.started):
            self._read(box, gray, colour, stickers, unread)
        self.started = True

    def _follow_pictures(self, unread: UnreadPlaces) -> bool:
        """Take in what the player has taught. Say whether the album is up to date."""
        while not self._told.empty():
            number, marker = self._told.get()
            for card in self._cards:
                if card.look and card.look.number == number:
                    self._unknown.forget(card.look)
                    first = min(self.known.pictures.copies(marker), default=marker)
                    card.become(Reading(card.corners, first))
                    card.told = card.pictured = True
        if self.known.ready:
            return True
        before = set(self.known.learned)
        self.known.catch_up()
        for card in list(self._cards) if before != set(self.known.learned) else ():
            if card.stranger and card.reading.resembles:  # its twin may have just been learned
                unread.add(Box.enclosing(card.corners))
            elif card.reading.marker in before - self.known.learned.keys():
                self._cards.remove(card)
                unread.add(Box.enclosing(card.corners))
        return self.known.ready

    def _check(
        self, card: _Card, gray: Gray, colour: Callable[[], Colour], unread: UnreadPlaces
    ) -> None:
        if not (card.missed or unread.stirs):
            return
        if unread.moves(card.corners):
            card.missed, card.calm = card.missed + 1, 0
        elif card.missed or unread.touches(card.corners):
            card.calm = card.calm + 1 if card.missed else 1
            same = card.calm in _CHECK_AT and unchanged(card.snapshot, gray)
            if same or (card.calm in _ALIGN_AT and self._find_again(card, gray, colour())):
                card.missed = 0
                if card.in_doubt and unread.touches(card.corners):
                    card.wanted = True  # the least change may settle that
                else:
                    unread.clear(card.corners)
            elif card.calm in _CHECK_AT and self._only_lit_anew(card, gray, colour):
                card.missed = 0
                unread.clear(card.corners)
            else:
                card.missed += 1
        if card.missed > REMEMBER:
            self._cards.remove(card)
            unread.add(Box.enclosing(card.corners))

    def _only_lit_anew(self, card: _Card, gray: Gray, colour: Callable[[], Colour]) -> bool:
        """Glare doesn't unsettle what is known, and its going is the chance of a better picture."""
        marker, common = card.reading.marker, card.look is not None and card.look.common
        # The backs of a neat deck do follow each other to the pixel.
        settled = common or card.reading.ignored or (marker is not None and marker not in BACKS)
        if not (settled and only_glare_changed(card.snapshot, gray)):
            return False
        if marker is not None:
            keep_view(self.known, marker, Photo(colour(), card.corners), upright=True)
        card.pictured = False
        return True

    def _find_again(self, card: _Card, gray: Gray, picture: Colour) -> bool:
        """After a nudge or a change of light, aligning one card is cheaper than a search."""
        corners, marker = None, card.reading.marker
        if marker in self.known.learned:
            match = self.known.album.check(str(marker), picture, card.corners)
            corners = match.corners if match and match.verdict is Verdict.SAME else None
        elif card.look and not card.in_doubt:
            corners = self._unknown.find_again(card.look, Photo(picture, card.corners))
        if corners is None:
            return False
        if not card.lies_at(corners):
            card.since = self._now
        card.reading = card.reading._replace(corners=corners)
        card.snapshot = snapshot(gray, corners)
        if marker is not None:
            keep_view(self.known, marker, Photo(picture, corners), upright=True)
        return True

    def _go_by_sticker(
        self, card: _Card, colour: Callable[[], Colour], stickers: Sequence[Sighting]
    ) -> None:
        if card.missed or (card.reading.ignored and card.pictured):
            return
        on_it = [sticker for sticker in stickers if holds(card.corners, sticker.center)]
        if on_it:
            card.become(Reading(card.corners, ignored=True))
            card.pictured = True
        if len(on_it) == 1:
            keep_view(self.known, on_it[0].marker, Photo(colour(), card.corners), upright=False)

    def _read(
        self,
        box: Box,
        gray: Gray,
        colour: Callable[[], Colour],
        stickers: Sequence[Sighting],
        unread: UnreadPlaces,
    ) -> None:
        settled = [c.corners for c in self._cards if not c.missed and not c.wanted]
        loose = [
            sticker.moved(-box.left, -box.top)
            for sticker in stickers
            if box.holds(sticker.center) and not any(holds(c, sticker.center) for c in settled)
        ]
        origin = (box.left, box.top)
        beside = [as_corners(corners - origin) for corners in settled]
        if not has_more_print(box.crop(gray), beside, unread.card_length):
            return
        part = without(box.crop(picture := colour()), beside)
        for reading in read_faces(self.known, part, loose):
            corners = as_corners(reading.corners + origin)
            # Overhead, every card is about as far away as the others.
            piece = unread.overhead and settled and max(sides(corners)) < 0.6 * unread.card_length
            if not piece and not any(share_a_place(corners, other) for other in settled):
                card = self._take(reading._replace(corners=corners), gray, picture)
                self._go_by_sticker(card, lambda: picture, stickers)
                unread.clear(corners)
                unread.cancel_retry(box)
                if card.in_doubt:
                    unread.pause(corners)
                else:
                    unread.card_length = float(
                        np.median([max(sides(c.corners)) for c in self._cards])
                    )

    def _take(self, reading: Reading, gray: Gray, picture: Colour) -> _Card:
        corners, marker = reading.corners, reading.marker
        old = next((card for card in self._cards if card.lies_at(corners)), None)
        same = old.reading.marker if old else None
        if old and reading.unsure and same == reading.resembles[0] and same not in BACKS:
            # It hasn't moved, so glare or a finger has come over it, or has gone.
            reading, marker = old.reading, same
        others = [card for card in self._cards if not share_a_place(card.corners, corners)]
        if marker is not None and marker not in BACKS and sticker_of(marker):
            if any(card.reading.marker == marker and not card.missed for card in others):
                reading, marker = Reading(corners, None, (marker,), unsure=True), None  # a copy
            else:
                others = [c for c in others if c.reading.marker != marker]
        card = _Card(reading, snapshot(gray, reading.corners), self._now)
        if marker is not None:
            card.told = any(
                c.told and c.in_view and c.reading.marker == marker for c in self._cards
            )
            keep_view(self.known, marker, Photo(picture, corners), upright=True)
        elif not reading.ignored:
            self._meet(card, others, picture)
        self._cards = [*others, card]
        return card

    def _meet(self, card: _Card, others: list[_Card], picture: Colour) -> None:
        (corners, _, resembles, unsure, _), photo = card.reading, cut_out(picture, card.corners)
        old = next((c for c in self._cards if c.look and c not in others), None)
        clear = is_clear(picture, corners) and burnt_share(photo) < _DAZZLED
        unmoved = old if old and old.lies_at(corners) else None
        if clear and not unsure:
            look = self._unknown.look_of(photo, self._now, old.look if old else None)
        elif old and old.look and (old.in_doubt or (unmoved and not resembles)):
            look, card.doubted = old.look, old.doubted if unmoved else 0
        else:
            look = self._unknown.new_look(self._now)
        look.common |= any(other.look is look and not other.missed for other in others)
        if unmoved and unmoved.look is look:
            card.since = unmoved.since
        alike = () if look.common else map(int, self.known.album.resembling(*photo))
        card.look, card.stranger = (
            look,
            Stranger(
                look.number,
                photo,
                clear,
                corners,
                tuple(dict.fromkeys((*resembles, *alike))),
                len(resembles),
                unsure,
                card.since,
                look.first_seen,
            ),
        )


def _settle_doubt(card: _Card, look: Look, gray: Gray, unread: UnreadPlaces) -> None:
    card.doubted += card.in_doubt
    if card.in_doubt and card.doubted in _READ_AGAIN_AT:
        same = unchanged(card.snapshot, gray) and lit_alike(card.snapshot, gray)
        look.views += same
        # The same view gives the same answer, but for the noise in it.
        if card.in_doubt and (not same or card.doubted == min(_READ_AGAIN_AT)):
            card.wanted = True
            unread.add(Box.enclosing(card.corners))
