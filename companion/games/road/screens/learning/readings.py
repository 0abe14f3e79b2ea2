"""Asking the reader's process about the owner's cards. No page waits for an answer."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.printed_values import (
    Read,
    is_upright,
    taught_cards,
    values_read,
)
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.store.pictures import CardPicture
from companion.ui.shell import Shell
from companion.vision.faces.kept_photo import photo_of
from companion.vision.layouts.box_reader import DeckAnswer, DeckQuestion, TaughtCard
from companion.vision.photo import Photo
from companion.vision.titles.titles import Title

_FEWEST_CHECKED = 5  # taught cards; with fewer, no value can be said to be the odd one


class Reading(NamedTuple):
    title: Title
    title_piece: CardPicture | None
    values: dict[str, Read]  # by key


class Disagreement(NamedTuple):
    card: str
    key: str
    read: Read


class Readings:
    """Layouts are learned from the owner's deck and pictures as they are at each question."""

    def __init__(self, shell: Shell, learning: Learning) -> None:
        self._titles, self._learning = shell.titles, learning
        self._followed: object = None
        self._studied: dict[Kind, dict[str, TaughtCard]] = {}
        self._checked: dict[Kind, tuple[object, list[Disagreement]]] = {}

    def _taught(self, kind: Kind) -> dict[str, TaughtCard]:
        learning = self._learning
        return taught_cards(learning.deck, learning.pictures, kind) if learning.library else {}

    def read(
        self, photo: Photo, kind: Kind, then: Callable[[Reading], object], *, upright: bool = False
    ) -> None:
        def take(answer: DeckAnswer) -> None:
            name = answer.values.get("name")
            values = values_read(self._learning.deck, kind, answer.values)
            then(Reading(answer.title, name.piece if name else None, values))

        self._titles.ask(DeckQuestion(kind, self._taught(kind), photo, upright), take)

    def read_kept(self, deck: Deck, card: Card, then: Callable[[Reading], object]) -> bool:
        """Read a card's kept picture. Say whether it has one, and a layout may be known."""
        picture = picture_of(deck, self._learning.pictures, card.id)
        if picture is None or not self.may_know(card.kind, card.id):
            return False
        self.read(photo_of(picture), card.kind, then, upright=is_upright(picture))
        return True

    def may_know(self, kind: Kind, apart_from: str = "") -> bool:
        others = (each for card, each in self._taught(kind).items() if card != apart_from)
        return sum(bool(each.values.keys() - {"name"}) for each in others) > 1

    def study_ahead(self) -> None:
        """While the reader is idle, have it take in what was taught, ready for the next card."""
        if self._followed is self._learning.record or self._titles.is_busy:
            return
        cards = self._learning.deck.cards.values()
        unfinished = {card.kind for card in cards if card.missing} - {Kind.DESTINATION}
        # A finished deck comes last, as it only lends its pictograms to the others.
        for kind in sorted(Kind, key=lambda kind: kind not in unfinished) if unfinished else ():
            taught = self._taught(kind)
            if len(taught) > 1 and taught != self._studied.get(kind):
                self._studied[kind] = taught
                self._titles.ask(DeckQuestion(kind, taught), lambda _answer: None)
                return
        self._followed = self._learning.record

    def disagreements(self, kind: Kind) -> list[Disagreement]:
        """The taught values that their pictures contradict, as far as that is known by now."""
        record, (checked, found) = self._learning.record, self._checked.get(kind, (None, []))
        if checked is not record and not self._titles.is_busy:
            self._checked[kind] = record, found
            if len(taught := self._taught(kind)) >= _FEWEST_CHECKED:
                question = DeckQuestion(kind, taught, check=True)
                self._titles.ask(question, lambda answer: self._note(kind, record, answer))
        cards = self._learning.deck.cards
        return [
            each
            for each in found
            if each.card in cards
            and cards[each.card].values.get(each.key) not in (None, each.read.values[each.key])
        ]

    def _note(self, kind: Kind, record: object, answer: DeckAnswer) -> None:
        found = [
            Disagreement(card, key, read)
            for card, printed in answer.disagreements.items()
            for key, read in values_read(self._learning.deck, kind, printed).items()
            if read.piece
        ]
        self._checked[kind] = record, found
