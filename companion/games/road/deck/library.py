"""The owner's deck, which is taught in the app and may be edited outside it at the same time."""

from collections.abc import Callable, Set
from contextlib import suppress
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from card_markers import Series, cards_of
from companion.games.road.deck.document import kind_of
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.merge import Taught, joined, with_changes
from companion.games.road.deck.pairing import pair
from companion.games.road.deck.toml_writer import edit_deck, format_deck
from companion.games.road.rules.cards import Card, Deck
from companion.language import _, ngettext
from companion.problem import Problem
from companion.store.games import Store
from companion.store.text_file import FileError, read_utf8, write_text
from companion.store.versions import Origin, Version, VersionedFile

FILE_NAME = "my-deck.toml"
ADOPTED = "adopted-deck.toml"
_UNCONFIRMED = (Origin.EDITED, Origin.IMPORTED, Origin.MERGED)


@cache
def empty_deck() -> Deck:
    """The box's cards, with nothing known about any of them."""
    ids = (*cards_of(Series.OWN), *"ABCDE")
    return Deck("My deck", {card: Card(card, kind, {}) for card in ids if (kind := kind_of(card))})


def deck_in(text: str | None) -> Deck:
    """The owner's deck, given the text of its file, if there is one."""
    return parse_deck(text, FILE_NAME) if text else empty_deck()


def cards_taught(deck: Deck) -> str:
    known = sum(bool(card.values.keys() - {"sticker"}) for card in deck.cards.values())
    whole = sum(not card.missing for card in deck.cards.values())
    if known == whole:
        return ngettext("{count} card taught", "{count} cards taught", known).format(count=known)
    words = ngettext(
        "{count} card known, {whole} in full", "{count} cards known, {whole} in full", known
    )
    return words.format(count=known, whole=whole)


@lru_cache(maxsize=32)
def _keys(text: str, source: str) -> frozenset[tuple[str, str]]:
    cards = parse_deck(text, source).cards.values()
    return frozenset((card.id, key) for card in cards for key in ("id", *card.values))


def _gone(before: Deck, now: Deck) -> set[tuple[str, str]]:
    """The ids and keys of the values that are lost. A card that only changed its id has none."""
    moved_to = pair(before.cards, now.cards.values())
    gone = {(card, "id") for card in before.cards.keys() - now.cards.keys() - moved_to.keys()}
    renamed = {card: card for card in now.cards.keys() - moved_to.values()}
    ids = renamed | moved_to
    for old in before.cards.values():
        left = now.cards[ids[old.id]].values if old.id in ids else {}
        gone |= {(old.id, key) for key in old.values if key not in left}
    return gone


class Loss(NamedTuple):
    cards: tuple[str, ...]  # those that are gone, or have lost a value
    before: Version
    gains: bool  # the file also has something new, which going back would drop


class Library(VersionedFile):
    comes_back = watched = True

    def __init__(self, folder: Path, name: str = FILE_NAME) -> None:
        super().__init__(folder, name)
        self.trouble = ""  # why the file can't be used just now
        self.loss: Loss | None = None  # until the owner has gone back, or accepted it
        self.merged: tuple[str, ...] = ()  # cards kept through the last outside change
        self.changed: set[str] = set()  # cards changed outside, until the screen has followed
        self.revision = 0  # goes up whenever the deck changes other than by teaching
        self.bare: Set[str] = set()  # the cards that are known by their faces alone
        self._taught = Taught()
        self._seen: str | None = None  # the file's text
        self._ours: Deck | None = None  # the deck in play

    @property
    def title(self) -> str:
        return _("My deck")

    def keys(self, text: str) -> Set[tuple[str, str]]:
        return _keys(text, str(self.path))

    def describe(self, text: str) -> str:
        return cards_taught(self._deck(text))

    def headline(self) -> str:
        try:
            return cards_taught(self.load())
        except Problem:
            return _("a deck that can't be read")

    def revert(self, version: Version) -> Path | None:
        aside = super().revert(version)
        self.take_in()
        return aside

    def _deck(self, text: str | None) -> Deck:
        return empty_deck() if text is None else parse_deck(text, str(self.path))

    def load(self) -> Deck:
        """The file's deck, or its last good one. Nothing is written."""
        return self._deck(self.usable_text())

    def adopted(self) -> Deck | None:
        """The shared deck in which a card's name is looked up."""
        try:
            return parse_deck(read_utf8(self.folder / ADOPTED), ADOPTED)
        except FileError:
            return None

    def adopt(self, shared: Deck) -> None:
        write_text(self.folder / ADOPTED, format_deck(shared))

    def _text_of(self, deck: Deck, text: str | None) -> str:
        return format_deck(deck) if text is None else edit_deck(text, self._deck(text), deck)

    def replace(self, deck: Deck) -> Path | None:
        """Take another deck as the owner's. Returns where a spoilt file has been put."""
        if deck.unofficial:
            raise Problem(_("That deck is unofficial, so it can't stand for your real cards"))
        return self.save(self._text_of(deck, self.good_text()), Origin.IMPORTED)

    def teach(
        self,
        old: Deck,
        new: Deck,
        origin: Origin = Origin.SAVED,
        first: Callable[[str], object] = lambda _text: None,
    ) -> None:
        """Save only what differs between the two, since the file may have changed meanwhile.

        `first` is given the text before that is written.
        """
        self.take_in()
        text = self.usable_text()
        before = self._deck(text)
        if (after := with_changes(before, old, new)) == before:
            first(text or "")
            return
        first(text := self._text_of(after, text))
        if self.trouble:  # its owner may be halfway through an edit
            self.keep(text, Origin.WAITING)
        else:
            self._write_file(text, origin)
        self._taught.note(before, after)
        self._ours = after

    def take_in(self) -> None:
        """Notice a change made outside, and merge it with what has been taught meanwhile."""
        try:
            text = self.read()
        except FileError as error:
            self.trouble, self._seen = error.problems[0] if self.expected() else "", None
            return
        self.trouble = ""
        if text == self._seen:
            return
        last, theirs = self.newest(), self._deck(text)
        if last and last.text == text and last.origin in (Origin.REVERTED, Origin.RESTORED):
            self._taught = Taught()  # going back is meant to undo teaching
        self.keep(text, Origin.EDITED)
        merged = self._taught.merge(ours := self._ours or empty_deck(), theirs, self.bare)
        if merged != theirs:
            self._write_file(text := self._text_of(merged, text), Origin.MERGED)
        self.merged = tuple(c for c, card in merged.cards.items() if card != theirs.cards.get(c))
        self.changed |= {c for c in ours.cards if ours.cards[c] != merged.cards.get(c)}
        self._ours = merged
        self._seen, self.loss, self.revision = text, self.lost(), self.revision + 1

    def _write_file(self, text: str, origin: Origin) -> None:
        self.save(text, origin)
        self._seen = text

    def recover(self) -> str:
        # What was taught while the file was damaged must still be merged once it reads again.
        if (last := self.newest()) and last.origin is Origin.WAITING:
            written = (v.text for v in self.versions() if v.origin is not Origin.WAITING)
            self._ours = self._deck(last.text)
            self._taught.note(self._deck(next(written, None)), self._ours)
        news = super().recover()
        self.take_in()
        return news

    def lost(self) -> Loss | None:
        """The cards that outside changes have removed, unless the owner has accepted that."""
        now, most, loss = self._deck(self.read()), 0, None
        for later, version in pairwise(self.versions()):
            if later.origin not in _UNCONFIRMED:
                break
            with suppress(FileError):  # a later release's
                if len(gone := _gone(deck := self._deck(version.text), now)) > most:
                    gains = joined(deck, now) != deck
                    most, loss = len(gone), Loss(tuple(sorted(dict(gone))), version, gains)
        return loss

    def accept_loss(self) -> None:
        self.keep(self.read(), Origin.ACCEPTED, again=True)
        self.loss = None

    def undo_loss(self, loss: Loss, *, keeping_gains: bool = False) -> None:
        """Go back to the deck before the loss, keeping whatever has been taught since."""
        deck = self._deck(loss.before.text)
        deck = self._taught.merge(self._ours or deck, deck)
        deck = joined(deck, self.load()) if keeping_gains else deck
        self.save(self._text_of(deck, loss.before.text), Origin.REVERTED)
        self.take_in()


def library_of(store: Store) -> Library | None:
    """The owner's deck in this store, or None in a demo that has no data folder."""
    file = store.watched.get(FILE_NAME)
    return file if isinstance(file, Library) else None
