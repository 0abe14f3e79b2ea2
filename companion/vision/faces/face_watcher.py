"""Follow the cards that have no sticker from frame to frame, reading as little as possible.

A card is read once, when its place has changed and come to rest. After a hand has passed, a cheap
comparison tells that it is still the same.
"""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from queue import SimpleQueue

import cv2

from card_markers import sticker_of
from companion.store.pictures import Pictures
from companion.vision.changes import Changes
from companion.vision.faces.describer import Describer
from companion.vision.faces.face_reader import (
    Reading,
    keep_view,
    read_faces,
    share_a_place,
)
from companion.vision.faces.kept_photo import CARD_MM, has_glare
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.mirrored_faces import MirroredFaces
from companion.vision.faces.print_and_table import has_more_print, without
from companion.vision.faces.rechecks import Rechecks, settle_doubt
from companion.vision.faces.snapshots import only_focus_changed, only_glare_changed, snapshot
from companion.vision.faces.tracked_card import REMEMBER, TrackedCard
from companion.vision.faces.unknown_faces import UnknownFaces
from companion.vision.faces.unread_places import UnreadPlaces
from companion.vision.glare import reflections
from companion.vision.outlines.card_size import CardSize
from companion.vision.photo import Colour, Photo, as_corners, contains, sides, taper
from companion.vision.pixels import Box
from companion.vision.report import UnknownCard
from companion.vision.sighting import BACKS, Gray, Sighting

_SHAKEN = 0.08  # of a card's length
_TAPER = 1.2  # no overhead camera is slanted enough for more
_GLARE = 0.01  # of a place, burnt out


class FaceWatcher:
    def __init__(self, pictures: Pictures) -> None:
        self.known, self._unknown = KnownFaces(pictures), UnknownFaces()
        self.started = False  # every picture has been learned, and the table looked at
        self.sightings: list[Sighting] = []  # of the known faces in view
        self.legible: list[Sighting] = []  # those of them that were made out in the last frame
        self.unknown_cards: list[UnknownCard] = []
        self.laid_at: dict[int, float] = {}  # by marker, when each known face came to lie there
        self._mirror = MirroredFaces()
        self._stickers: Sequence[Sighting] = ()
        self._told: SimpleQueue[tuple[int, int]] = SimpleQueue()
        self._cards: list[TrackedCard] = []
        self._unread: UnreadPlaces | None = None
        self._now = 0.0
        self._size = CardSize()

    def tell(self, number: int, marker: int) -> None:
        """Say which card an unknown card is. Safe to call from any thread."""
        self._told.put((number, marker))

    def saw_mirrored(self) -> None:
        """Note that a card's print was the wrong way round. Safe to call from any thread."""
        self._mirror.note(self._now)

    @property
    def mirrored(self) -> bool:
        return self._mirror.is_noticed(self._now)

    def rescan(self) -> None:
        if self._unread:
            self._unread.everywhere()

    def is_news(self, marker: int) -> bool:
        """Whether an arrival counts. The first one of a card that the player has named doesn't."""
        told = [card for card in self._cards if card.told and card.reading.marker == marker]
        for card in told:
            card.told = False
        return not told

    def _publish(self) -> None:
        in_view = [card for card in self._cards if card.in_view]
        known = [
            (card, Sighting.of_face(marker, card.corners))
            for card in in_view
            if (marker := card.reading.marker) is not None and sticker_of(marker)
        ]
        self.sightings = [sighting for _card, sighting in known]
        # A card that the player has just named arrives at once, even if a hand is taking it away.
        self.legible = [sighting for card, sighting in known if card.told or not card.missed]
        self.laid_at = {sighting.marker: card.since for card, sighting in known}
        if not all(sighting.is_back for sighting in self.sightings):  # a back may be symmetrical
            self._mirror.clear()
        self.unknown_cards = [
            card.unknown._replace(
                corners=card.corners,
                since=card.since,
                common=look.common,
                like_common=bool(look.like and look.like.common),
                in_doubt=card.in_doubt,
                seen_at=card.seen_at,
            )
            for card in in_view
            if card.unknown and (look := card.look)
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
            self._size, self._mirror, self._unknown = CardSize(), MirroredFaces(), UnknownFaces()
        unread, self._now = self._unread, now
        unread.update()
        news = unread.stirs or stickers != self._stickers or not self._told.empty()
        if not news and self.known.ready and all(card.at_rest for card in self._cards):
            for card in self._cards:
                card.made_out(now)
            return
        self._stickers = stickers
        if self._follow_pictures(unread):
            self._follow_cards(gray, cache(colour), stickers, unread)
        self._publish()

    def _follow_cards(
        self,
        gray: Gray,
        colour: Callable[[], Colour],
        stickers: Sequence[Sighting],
        unread: UnreadPlaces,
    ) -> None:
        now = self._now
        check = Rechecks(self.known, self._unknown, unread, now).check
        for card in list(self._cards):
            check(card, gray, colour)
            if card.missed > REMEMBER:
                self._cards.remove(card)
                unread.add(Box.enclosing(card.corners))
        for card in self._cards:
            self._go_by_sticker(card, colour, stickers)
            if not card.missed:
                card.made_out(now)
            if card.look and not card.missed:
                settle_doubt(card, card.look, gray, unread)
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
                    if card.unknown and not sticker_of(first):
                        self._unknown.kept[first] = card.look
                        card.reading = Reading(card.corners, first)
                        card.unknown = card.unknown._replace(
                            resembles=(), same_artwork=0, unsure=False, kept_as=first
                        )
                    else:
                        card.become(Reading(card.corners, first))
                    card.told, card.known_as = bool(sticker_of(first)), first
        if self.known.ready:
            return True
        before = set(self.known.learned)
        self.known.catch_up()
        for card in list(self._cards) if before != set(self.known.learned) else ():
            if card.unknown and card.reading.resembles:  # its twin may have just been learned
                unread.add(Box.enclosing(card.corners))
            elif card.reading.marker in before - self.known.learned.keys():
                self._cards.remove(card)
                unread.add(Box.enclosing(card.corners))
        return self.known.ready

    def _go_by_sticker(
        self, card: TrackedCard, colour: Callable[[], Colour], stickers: Sequence[Sighting]
    ) -> None:
        if card.missed or (card.reading.ignored and card.pictured):
            return
        on_it = [sticker for sticker in stickers if contains(card.corners, sticker.center)]
        if on_it:
            card.become(Reading(card.corners, ignored=True))
            card.pictured = True
        if len(on_it) == 1 and not on_it[0].is_back:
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
            if box.contains(sticker.center)
            and not any(contains(c, sticker.center) for c in settled)
        ]
        origin = (box.left, box.top)
        beside = [as_corners(corners - origin) for corners in settled]
        if not has_more_print(
            box.crop(gray), beside, unread.card_length, min(self._size.usual or [0])
        ):
            return
        part = without(box.crop(picture := colour()), beside)
        for reading in read_faces(self.known, part, loose, self._size):
            corners = as_corners(reading.corners + origin)
            taken = any(share_a_place(corners, other) for other in settled)
            reading = reading._replace(corners=corners)
            if unread.overhead and self._is_only_obscured(reading, gray, picture):
                continue
            if not taken and not self._is_no_card(reading, box.crop(gray), unread):
                card = self._take(reading, gray, picture, overhead=unread.overhead)
                self._go_by_sticker(card, lambda: picture, stickers)
                unread.clear(corners)
                unread.cancel_retry(box)
                if card.in_doubt:
                    unread.pause(corners)
                if not card.needs_a_better_view:
                    self._size.add(corners)
                    unread.card_length = max(self._size.usual or sides(corners))

    def _is_no_card(self, reading: Reading, gray: Gray, unread: UnreadPlaces) -> bool:
        """Whether an outline is only what glare or a hand leaves of a card, or a piece of table."""
        if reading.marker is not None:
            return False
        area, middle = cv2.contourArea(reading.corners), reading.corners.mean(axis=0)
        known = (card.corners for card in self._cards if card.reading.marker is not None)
        if unread.overhead and any(
            contains(c, middle) and area < 0.8 * cv2.contourArea(c) for c in known
        ):
            return True
        if unread.overhead and taper(reading.corners) > _TAPER:
            return True
        share = self._size.share(reading.corners)
        # At the scan spot a card may be held nearer or further.
        least, most = (0.4, 1.7) if unread.overhead else (0.0, inf)
        if least <= share < 0.8:
            return bool(reflections(gray, unread.card_length / CARD_MM).mean() > _GLARE)
        return not least <= share <= most

    def _take(
        self, reading: Reading, gray: Gray, picture: Colour, *, overhead: bool
    ) -> TrackedCard:
        corners, marker, sure = reading.corners, reading.marker, True
        old = next((card for card in self._cards if card.lies_at(corners)), None)
        same = old.reading.marker if old else None
        if old and reading.unsure and same == reading.resembles[0] and same not in BACKS:
            # It hasn't moved, so glare or a finger has come over it, or has gone.
            reading, marker, sure = old.reading, same, False
        others = [card for card in self._cards if not share_a_place(card.corners, corners)]
        if marker is not None and marker not in BACKS and sticker_of(marker):
            if any(card.reading.marker == marker and not card.missed for card in others):
                reading, marker = Reading(corners, None, (marker,), unsure=True), None  # a copy
            else:
                others = [c for c in others if c.reading.marker != marker]
        card = TrackedCard(reading, snapshot(gray, reading.corners), self._now)
        # A card that was in doubt for a while, or was shaken with the camera, has not arrived.
        stayed = next((c for c in self._cards if c.in_view and c.lies_at(corners, _SHAKEN)), None)
        card.known_as, card.seen_at = stayed.known_as if stayed else None, self._now
        if old and (not old.missed or (marker is not None and marker == same)):
            card.since = old.since
        if marker is not None:
            card.told = bool(stayed and stayed.known_as == marker and (stayed.told or stayed.look))
            card.known_as = marker
            if sure:
                keep_view(self.known, marker, Photo(picture, corners), upright=True)
        if not reading.ignored and (marker is None or not sticker_of(marker)):
            covered = [each for each in self._cards if each not in others]
            describer = Describer(
                self.known, self._unknown, self._mirror, gray, self._now, overhead
            )
            describer.describe(card, covered, others, picture)
        self._cards = [*others, card]
        return card

    def _is_only_obscured(self, reading: Reading, gray: Gray, picture: Colour) -> bool:
        """Whether this is a card in its old place, which blur or glare has made unreadable."""
        corners = reading.corners
        old = next((card for card in self._cards if card.lies_at(corners, _SHAKEN)), None)
        if old is None or reading.marker is not None or reading.ignored:
            return False
        if only_focus_changed(old.snapshot, gray):
            return True
        marker = old.reading.marker
        if marker is None or marker in BACKS or reading.unsure:
            return False
        if not sticker_of(marker):  # an ignored back, which may have been flipped where it lay
            return only_glare_changed(old.snapshot, gray) and has_glare(Photo(picture, corners))
        return has_glare(Photo(picture, corners))
