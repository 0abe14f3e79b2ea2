"""Report each card that is laid before the camera once, for learning many cards in a row."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from card_markers import sticker_of
from companion.vision.faces.face_reader import Reading, read_faces, share_a_place
from companion.vision.faces.kept_photo import cut_out, lies_clear, turned_like
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.photo import Colour, Corners, Photo, contains, sides
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Sighting

# Seconds in view, in which a card's sticker may yet be read, or a finger or glare may go:
WAIT, WAIT_IN_DOUBT = 0.5, 1.6
_GLIMPSE = 0.3  # seconds; a card that goes sooner was only passing
_ALIKE = 0.6  # two views of one card, a finger aside


class LaidCard(NamedTuple):
    """One card in a picture or a video. Either `marker` or `unknown` is set."""

    corners: Corners  # in the source's pixels
    photo: Photo
    marker: int | None = None  # of its sticker, or of its learned face
    unknown: UnknownCard | None = None


def cards_in_picture(
    known: KnownFaces, picture: Colour, stickers: Sequence[Sighting] = ()
) -> Iterator[LaidCard]:
    """Yield every whole card, row by row.

    The caller may learn a card before taking the next. A second copy of it is then known.
    """
    known.catch_up(None)
    learned = dict(known.learned)
    for number, reading in enumerate(_in_rows(read_faces(known, picture, stickers)), 1):
        corners, photo = reading.corners, cut_out(picture, reading.corners)
        if reading.ignored:
            on_it = (sticker.marker for sticker in stickers if contains(corners, sticker.center))
            if (marker := next(on_it, None)) is not None:
                yield LaidCard(corners, photo, marker)
            continue
        known.catch_up(None)
        if reading.marker is None and known.learned != learned:
            again = (r for r in read_faces(known, photo.picture, ()))
            reading = next((r for r in again if share_a_place(r.corners, photo.corners)), reading)
        if reading.marker is not None and sticker_of(reading.marker):
            yield LaidCard(corners, photo, reading.marker)
        else:
            alike, clear = reading.resembles, lies_clear(photo)
            card = UnknownCard(
                number, photo, clear, corners, alike, len(alike), reading.unsure, 0, 0
            )
            yield LaidCard(corners, photo, unknown=card._replace(kept_as=reading.marker))


def _in_rows(readings: list[Reading]) -> Iterator[Reading]:
    left = sorted(readings, key=lambda reading: reading.corners[:, 1].mean())
    while left:
        bottom = left[0].corners[:, 1].mean() + min(sides(left[0].corners)) / 2
        count = sum(reading.corners[:, 1].mean() <= bottom for reading in left)
        yield from sorted(left[:count], key=lambda reading: reading.corners[:, 0].mean())
        left = left[count:]


class UnknownArrivals:
    """Gives each unknown card once, when it has rested or just after the next has covered it."""

    def __init__(self) -> None:
        self._waiting: dict[int, tuple[UnknownCard, float]] = {}  # and since when
        self._given: set[tuple[int, float]] = set()

    def follow(self, table: TableReport) -> list[UnknownCard]:
        """Take every report in turn."""
        before, self._waiting, due = self._waiting, {}, []
        for card in table.unknown_cards:
            if (card.number, card.since) not in self._given:
                _, since = before.pop(card.number, (card, table.now))
                if table.now - since >= (WAIT_IN_DOUBT if card.in_doubt else WAIT):
                    due.append(card)
                else:
                    self._waiting[card.number] = card, since
        gone = [
            card
            for card, since in before.values()
            if card.seen_at - since >= _GLIMPSE and not _is_seen_better(card, table)
        ]
        self._given.update((card.number, card.since) for card in gone + due)
        return gone + due


def _is_seen_better(card: UnknownCard, table: TableReport) -> bool:
    """Whether a card that has gone was only a view of a present one, with a finger on it."""
    if card.clear and not card.unsure:
        return False
    clear = (new for new in table.unknown_cards if new.clear and new.since > card.since)
    if any(turned_like(new.photo, card.photo)[1] > _ALIKE for new in clear):
        return True
    return not set(table.arrived).isdisjoint(card.resembles[: card.same_artwork])
