"""Learning many cards of one deck in a row, from the camera or from photographs."""

from typing import NamedTuple

from card_markers import NO_CARDS
from companion.core.refusal import Refusal
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.naming import new_card, spelled, with_name, wrong_deck
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.card_pictures import as_copy, pictured, unpictured
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Kind
from companion.language import _
from companion.problem import Problem
from companion.store.pictures import CardPicture


class DeckFull(Problem):
    """Every card of this kind has a picture."""


class Learned(NamedTuple):
    step: int  # for Undo
    marker: int
    id: str  # empty while it waits for the owner to say which card it is
    name: str


class Pile:
    """With `in_order`, Trade cards come by colour and letter, so each takes the next id."""

    def __init__(self, learning: Learning, kind: Kind, *, in_order: bool = False) -> None:
        self.learning, self.kind, self._in_order = learning, kind, in_order

    def free(self) -> list[str]:
        """The cards that have no picture yet."""
        deck = self.learning.follow()
        return unpictured(deck, self.learning.pictures, deck.ids[self.kind])

    def learn(self, picture: CardPicture) -> Learned:
        """Enter a new card under the title that was read on it. Raises `Refusal` or `DeckFull`."""
        free, deck, adopted = self._free_or_full(), self.learning.deck, self.learning.adopted
        name = spelled(picture.read or "", deck, adopted)
        if reason := wrong_deck(name, {self.kind}, deck, adopted):
            raise Refusal(reason)
        card = new_card(deck, free, name, adopted)
        if card is None and self.kind is Kind.TRADE and self._in_order:
            card = deck.cards[free[0]]
            if name and card.name:
                raise Refusal(_("That is not {card}, which comes next"), card=card.title)
            card = with_name(deck, card, name, adopted)
        return self._enter(card, name, picture)

    def copy(self, marker: int) -> Learned:
        """Enter a second card with the same face as a known one."""
        free, learning = self._free_or_full(), self.learning
        model, picture = self.card_of(marker)[0], learning.pictures.all[marker]
        if model.kind is not self.kind:
            reason = _("{card} is {kind}, not {wanted}")
            raise Refusal(reason, card=model.the, kind=model.kind.one, wanted=self.kind.one)
        name = model.values.get("name", "")
        card = new_card(learning.deck, free, name, learning.adopted)
        return self._enter(card and as_copy(card, model), name, picture)

    def card_of(self, marker: int) -> tuple[Card, bool]:
        """The card that a picture is of, and whether the deck has it."""
        if waiting := self.learning.waiting().get(marker - NO_CARDS):
            return waiting[0], False
        return card_for(self.learning.deck, marker), True

    def _free_or_full(self) -> list[str]:
        free = self.free()
        if not free:
            full = _("This deck is full: each {kind} has a picture already")
            raise DeckFull(full.format(kind=self.kind.label))
        return free

    def _enter(self, card: Card | None, name: str, picture: CardPicture) -> Learned:
        learning = self.learning
        if card is None:
            unplaced = changed(Card(self.free()[0], self.kind, {}), {"name": name})
            return Learned(*learning.set_waiting(unplaced, picture), "", name)
        step = learning.learn(learning.deck.cards[card.id], card, picture)
        marker = pictured(learning.deck, learning.pictures, card.id)
        assert marker is not None
        return Learned(step, marker, card.id, card.name)
