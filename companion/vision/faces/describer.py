"""Describe a card that is not known for sure: what it resembles, and whether it was seen before."""

from dataclasses import dataclass

from companion.vision.faces.kept_photo import (
    cut_out,
    has_glare,
    is_dazzled,
    lies_clear,
    turned_like,
)
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.mirrored_faces import MirroredFaces
from companion.vision.faces.snapshots import only_glare_changed
from companion.vision.faces.tracked_card import TrackedCard
from companion.vision.faces.unknown_faces import Look, UnknownFaces
from companion.vision.photo import Colour, Corners, Photo
from companion.vision.report import UnknownCard
from companion.vision.sighting import Gray

_EXACTLY = 0.012  # of a card's length
_ALIKE = 0.85  # two views of one card, one of them blurred
_NO_FACE = 0.6  # no face is so like a back
_RESEMBLING = 12  # enough for a few to be of the deck that is due


@dataclass
class Describer:
    known: KnownFaces
    unknown: UnknownFaces
    mirror: MirroredFaces
    gray: Gray  # the frame
    now: float
    overhead: bool

    def describe(
        self,
        card: TrackedCard,
        covered: list[TrackedCard],
        others: list[TrackedCard],
        picture: Colour,
    ) -> None:
        """Fill in a card's look and report. It lies on the `covered` cards, beside the `others`."""
        reading, photo = card.reading, cut_out(picture, card.corners)
        clear = lies_clear(photo)
        old = next((each for each in covered if each.look), None)
        untouched = old is not None and self._is_untouched(old, card.corners, photo)
        look = card.look = self._look_of(card, old, photo, clear=clear, untouched=untouched)
        look.common |= any(other.look is look and not other.missed for other in others)
        if old and old.look and self._is_a_back_again(old, photo):
            look.first_seen = min(look.first_seen, old.look.first_seen)
        if old and old.look is look and (untouched or old.lies_at(card.corners)):
            card.since = old.since
        alike = list(reading.resembles)
        if reading.marker is None and not look.common:
            alike += map(int, self.known.album.resembling(*photo, _RESEMBLING))
            if clear and not reading.unsure and card.since == self.now:
                self.mirror.try_flipped(self.known, photo, self.now)
        card.unknown = UnknownCard(
            number=look.number,
            photo=photo,
            clear=clear,
            dazzled=not clear and is_dazzled(photo),
            corners=card.corners,
            resembles=tuple(dict.fromkeys(alike)),
            same_artwork=len(reading.resembles),
            unsure=reading.unsure,
            since=card.since,
            first_seen=look.first_seen,
            kept_as=reading.marker,
        )

    def _is_a_back_again(self, old: TrackedCard, photo: Photo) -> bool:
        """Whether a deck's back lay here, and this is like it, though blur or a jolt spoils it."""
        if not (self.overhead and old.look and old.look.common and old.unknown):
            return False
        return turned_like(photo, old.unknown.photo)[1] > _NO_FACE

    def _is_untouched(self, old: TrackedCard, corners: Corners, photo: Photo) -> bool:
        """Whether no hand has been near it, or it lies more exactly as it did than a hand lays."""
        if not old.missed and old.lies_at(corners):
            return True
        if old.unknown is None:
            return False
        # Glare makes any two cards alike as a whole, and moves their outlines.
        if has_glare(photo) or has_glare(old.unknown.photo):
            return only_glare_changed(old.snapshot, self.gray)
        exact = self.overhead and old.lies_at(corners, _EXACTLY)
        return exact and turned_like(photo, old.unknown.photo)[1] > _ALIKE

    def _is_still_held(self, old: TrackedCard) -> bool:
        """At the scan spot, one poor view follows another while the card is in the hand."""
        return not self.overhead and old.needs_a_better_view and old.in_view

    def _look_of(
        self,
        card: TrackedCard,
        old: TrackedCard | None,
        photo: Photo,
        *,
        clear: bool,
        untouched: bool,
    ) -> Look:
        """`old` is the unknown card that was last read in this place."""
        reading, before = card.reading, old.look if old else None
        if reading.marker is not None:
            return self.unknown.kept_look(reading.marker, self.now)
        if clear and not reading.unsure:
            return self.unknown.look_of(photo, self.now, before, untouched=untouched)
        like, same = None, False
        if not (untouched or reading.unsure):
            like, same = self.unknown.recognise(photo, self.now, before)
        if like and same:
            return like
        # Nothing is learned from a poor view, so its place has to tell whether it is the same card.
        if old and before and (untouched or self._is_still_held(old)):
            card.doubted = old.doubted if old.lies_at(card.corners) else 0
            return before
        return self.unknown.new_look(self.now, like)
