"""The one place where the app changes the owner's deck and its pictures.

The record of pictures is saved first, and the deck second. If the power fails between the two, the
record still knows the earlier version of the deck, and goes back to it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from card_markers import NO_CARDS, Series, is_face, sticker_of
from companion.games.road.deck.adoption import LETTERED
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.library import Library, deck_in, library_of
from companion.games.road.deck.merge import with_changes
from companion.games.road.deck.stickers import (
    face_marker,
    marker_for,
    moved,
    sticker_on,
    swapped_stickers,
)
from companion.games.road.learning import history, ownership
from companion.games.road.learning.card_pictures import as_copy, merged_values, pictured, unpictured
from companion.games.road.learning.changes import changes
from companion.games.road.rules.cards import Card, Deck
from companion.problem import Problem
from companion.store.games import Store
from companion.store.picture_record import Filed, Place, Record, Step, new_number
from companion.store.pictures import MOST_VIEWS, CardPicture, Pictures
from companion.store.versions import Origin


class Learning:
    """Learns, teaches, ignores, merges and undoes. With no `library` it keeps only pictures.

    A method that returns a number has added that step to the history, for `undo` and `redo`.
    A change that can't be saved raises a `Problem`, and leaves all as it was.
    """

    def __init__(self, pictures: Pictures, library: Library | None = None) -> None:
        self.pictures, self.library = pictures, library

    @classmethod
    def of(cls, store: Store) -> "Learning":
        return cls(store.pictures, library_of(store))

    @property
    def record(self) -> Record:
        return self.pictures.record

    @property
    def deck(self) -> Deck:
        """The owner's deck as it was last read, which is the one that the markers are true of."""
        return deck_in(self.record.deck)

    @property
    def adopted(self) -> Deck | None:
        return self.library.adopted() if self.library else None

    def follow(self) -> Deck:
        """Read the deck file. If it was changed from outside, the pictures follow their cards."""
        with self.pictures.lock:
            record = self.record
            if self.library and (text := self.library.usable_text() or "") != record.deck:
                if record.deck is None:
                    old = deck_in(text)
                    record = ownership.first_read(record, old, self.pictures.names())
                else:
                    record = ownership.numbered(record, old := self.deck)
                record = ownership.followed(record, old, text)
                record = self._with_text(record, text)
                try:
                    self.pictures.save(record)
                except Problem:  # on a full disk they must still not play other cards
                    self.pictures.use(record)
        return self.deck

    def teach(self, old: Deck, new: Deck, origin: Origin = Origin.SAVED) -> None:
        """Save what differs between the two. Every card keeps its picture, even if renamed."""
        with self._changing() as record:
            self._save(record, with_changes(self.deck, old, new), origin)

    def learn(
        self,
        old: Card,
        new: Card,
        picture: CardPicture | None = None,
        *,
        replacing: bool = False,
        waiting: int = 0,
    ) -> int:
        """Teach one card, and give it this picture, or those of the `waiting` card that it is."""
        with self._changing() as record:
            deck = self.deck
            before = deck.cards.get(new.id, old)
            after = with_changes(deck, Deck("", {old.id: old}), Deck("", {new.id: new}))
            serial = ownership.serials(record).get(new.id) or new_number()
            step = Step(serial, new.id, changes(before, after.cards.get(new.id, before)))
            cards = record.cards | {serial: Place(new.id)}
            if waiting in record.cards:
                step = replace(step, waited={waiting: record.cards[waiting]})
                cards[waiting] = Place(new.id)
            record = replace(record, cards=cards)
            if picture:
                marker = pictured(deck, self.pictures, new.id)
                first = self.pictures.all.get(marker) if marker is not None else None
                took_an_id = untouched(before) and before.kind not in LETTERED
                picture = replace(
                    picture, name=new.name, borrowed=first.borrowed if first else took_an_id
                )
                marker = face_marker(deck, new.id) if marker is None else marker
                record, step = self._with_view(record, step, marker, picture, replacing)
            return self._add(record, step, after)

    def keep(self, marker: int, picture: CardPicture, *, replacing: bool = False) -> int:
        """Keep one more view of a back, of the Destination card or of a card in a demo."""
        with self._changing() as record:
            return self._add(*self._with_view(record, Step(), marker, picture, replacing))

    def ignore(self, picture: CardPicture) -> tuple[int, int]:
        """Know something that is no card to play. Returns the step, and its marker."""
        marker = NO_CARDS + new_number()
        return self.keep(marker, picture), marker

    def set_waiting(self, card: Card, picture: CardPicture) -> tuple[int, int]:
        """Keep a picture until the owner says which card it is. Returns the step and marker."""
        with self._changing() as record:
            serial, name = new_number(), card.values.get("name", "")
            cards = record.cards | {serial: Place(card.id, {"name": name})}
            named = replace(picture, name=name)
            row = self.pictures.write(face_marker(self.deck, card.id), named)
            row = replace(row, card=serial, marker=NO_CARDS + serial)
            record = replace(record, cards=cards, pictures=record.pictures | {serial: row})
            return self._add(record, Step(added=(serial,))), NO_CARDS + serial

    def waiting(self) -> dict[int, tuple[Card, CardPicture]]:
        """The pictures that have no card in the deck just now, by serial number."""
        found = {}
        for row in reversed(self.record.pictures.values()):
            place, picture = self.record.cards.get(row.card), self.pictures.picture(row)
            if place and place.waiting is not None and picture and not row.undone:
                found[row.card] = ownership.waiting_card(place), picture
        return dict(reversed(found.items()))

    def is_ignored(self, marker: int) -> bool:
        return marker >= NO_CARDS and marker - NO_CARDS not in self.record.cards

    def forget(self, marker: int) -> int:
        """Stop knowing what is ignored, or a picture that waits."""
        with self._changing() as record:
            rows = record.pictures.items()
            gone = tuple(n for n, row in rows if marker in (row.marker, NO_CARDS + row.card))
            return self._add(history.hidden(record, gone), Step(replaced=gone))

    def merge(self, double: Card, card: Card) -> None:
        """One card was entered twice: `card` gets all that is known, and `double` is blank."""
        with self._changing() as record:
            deck = self.deck
            whole, blank = merged_values(double, card)
            after = with_card(with_card(deck, blank), whole)
            stickered = pictured(deck, self.pictures, double.id) == marker_for(deck, double.id)
            if stickered and card.kind not in LETTERED:
                after = swapped_stickers(after, blank, whole)
            ids = ownership.placed(record)
            moves = {serial: Place(card.id) for serial in ids if ids[serial] == double.id}
            # The double's pictures go last, so that the card is still shown by its own.
            rows = dict(sorted(record.pictures.items(), key=lambda item: item[1].card in moves))
            self._save(replace(record, cards=record.cards | moves, pictures=rows), after)

    def make_copies(self, card: Card, other: Card) -> None:
        """Two entries are identical cards: they share their values, and the other's face."""
        deck, pictures = self.follow(), self.pictures
        face = pictures.all.get(face_marker(deck, other.id))
        # With stickers they are told apart, and each keeps its own picture.
        stickered = pictured(deck, pictures, card.id) == marker_for(deck, card.id)
        self.learn(other, as_copy(other, card))
        self.learn(card, as_copy(card, other), None if stickered else face, replacing=True)

    def stick(self, card: Card, marker: int) -> None:
        """Move a card to another sticker."""
        with self._changing() as record:
            ids = ownership.placed(record)
            rows = {
                n: replace(row, sticker=marker, borrowed=False)
                for n, row in record.pictures.items()
                if ids.get(row.card) == card.id
            }
            after = moved(self.deck, card, marker)
            self._save(replace(record, pictures=record.pictures | rows), after)

    def make_way(self, marker: int) -> None:
        """A sticker has turned up. If a card without one has taken its id, it gets a free id."""
        sticker, deck = sticker_of(marker), self.deck
        if not (sticker and sticker.series is Series.OWN) or is_face(marker):
            return
        bearer = next((c for c in deck.cards.values() if sticker_on(c) == sticker.card), None)
        if bearer and self.has_borrowed_id(bearer.id):
            free = map(
                deck.cards.__getitem__, unpictured(deck, self.pictures, deck.ids[bearer.kind])
            )
            if blank := [card for card in free if not card.values]:
                self.teach(deck, swapped_stickers(deck, bearer, blank[-1]))

    def has_borrowed_id(self, card: str) -> bool:
        """Whether the card has no sticker, and took its id only because that was free."""
        marker = pictured(self.deck, self.pictures, card)
        return marker is not None and is_face(marker) and self.pictures.all[marker].borrowed

    def cancels_out(self, steps: Sequence[int]) -> bool:
        """Whether these steps together change nothing."""
        return history.cancels_out(self.record, steps)

    def undo(self, number: int) -> None:
        with self._changing() as record:
            self._save(*history.undone(record, self.deck, number))

    def redo(self, number: int) -> None:
        with self._changing() as record:
            self._save(*history.redone(record, self.deck, number))

    def remember(self, step: Step) -> int:
        """Add to the history a step that has been made already."""
        with self._changing() as record:
            return self._add(record, step)

    @contextmanager
    def _changing(self) -> Iterator[Record]:
        """Give the record, up to date with the deck file and with what the camera has kept."""
        with self.pictures.lock:
            if self.library:
                self.library.take_in()
                self.pictures.use(ownership.numbered(self.record, self.follow()))
            yield self.record

    def _with_view(
        self, record: Record, step: Step, marker: int, picture: CardPicture, replacing: bool
    ) -> tuple[Record, Step]:
        """Identical copies all get the view. A card with too many loses its oldest extra one."""
        row, rows = self.pictures.write(marker, picture), dict[int, Filed]()
        replaced: list[int] = []
        for each in [marker] if replacing else self.pictures.copies(marker) or [marker]:
            old = self.pictures.numbers(each)
            serial = step.card if each == marker and step.card else 0
            rows[new_number()] = replace(row, marker=each, card=serial)
            replaced += old if replacing else old[1 : max(len(old) + 2 - MOST_VIEWS, 1)]
        record = history.hidden(replace(record, pictures=record.pictures | rows), replaced)
        return record, replace(step, added=tuple(rows), replaced=tuple(replaced))

    def _add(self, record: Record, step: Step, deck: Deck | None = None) -> int:
        number = new_number()
        self._save(history.with_step(record, number, step), deck)
        return number

    def _with_text(self, record: Record, text: str) -> Record:
        versions = [v.text for v in self.library.versions()] if self.library else []
        kept = {ownership.checksum(each) for each in (*versions, self.record.deck or "")}
        return ownership.saved_with(record, text, kept)

    def _save(
        self, record: Record, deck: Deck | None = None, origin: Origin = Origin.SAVED
    ) -> None:
        if self.library is None:
            self.pictures.save(record)
            return
        before = self.record

        def save_record(text: str) -> None:
            self.pictures.save(self._with_text(record, text))

        try:
            self.library.teach(self.deck, deck or self.deck, origin, save_record)
            self.library.bare = ownership.known_by_face(self.record)
        except Problem:
            with suppress(Problem):
                self.pictures.save(before)
            self.pictures.use(before)
            raise
