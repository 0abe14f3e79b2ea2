"""Learning a card's face in the middle of a game, and forgetting it again with Undo."""

from typing import NamedTuple

from card_markers import Series, is_face, marker_of, sticker_of
from companion.core.moves import move
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.showing import awaited
from companion.games.road.deck.card_pictures import (
    as_copy,
    copies_of,
    give_picture,
    picture_of,
    pictured,
    unpictured,
)
from companion.games.road.deck.naming import new_card
from companion.games.road.deck.stickers import face_marker
from companion.games.road.rules.cards import Card, Deck
from companion.store.pictures import CardPicture, Pictures


class _Learned(NamedTuple):
    head: int  # of the game, before the card was played
    marker: int
    pictures: tuple[CardPicture | None, CardPicture]  # before and after
    cards: tuple[Card, Card] | None = None  # the same; None for a back


class Learning:
    def __init__(self, game: RoadController, pictures: Pictures) -> None:
        self.game, self.pictures = game, pictures
        self._learned: list[_Learned] = []
        self._forgotten: list[_Learned] = []

    @property
    def adopted(self) -> Deck | None:
        library = self.game.cards.library
        return library.adopted() if library else None

    def proposal(self, cards: tuple[str, ...], name: str) -> Card | None:
        """What a new card of this name would be learned as."""
        deck = self.game.deck
        return new_card(deck, unpictured(deck, self.pictures, cards), name, self.adopted)

    def learn(self, card: Card, picture: CardPicture) -> int:
        """Keep a card with its picture, and return the marker that it goes by. Play it next."""
        game, pictures = self.game, self.pictures
        deck, old = game.deck, picture_of(game.deck, pictures, card.id)
        # The game's copy may still have what an Undo took out of the owner's deck.
        own = game.cards.library.load() if game.cards.library else deck
        own = own if card.id in own.cards else deck
        self._teach(own.cards[card.id], card)
        if card != deck.cards[card.id]:
            game.teach(card)
        marker = give_picture(own, pictures, card, picture)
        change = own.cards[card.id], card
        self._note(_Learned(game.head, marker, (old, pictures.all[marker]), change))
        return marker

    def play_back(self, symbol: str, picture: CardPicture | None) -> int:
        marker = marker_of(Series.BACK, symbol)
        if picture:
            self._note(_Learned(self.game.head, marker, (self.pictures.all.get(marker), picture)))
            self.pictures.put(marker, picture)
        self.game.play(move("back", symbol))
        return marker

    def meant_by(self, marker: int) -> int:
        """Of identical copies, a face stands for the one in play, or else one that has been."""
        sticker, deck, state = sticker_of(marker), self.game.deck, self.game.state
        if not (is_face(marker) and sticker and sticker.card in deck.cards):
            return marker
        ids = [copy.id for copy in copies_of(deck, self.pictures, sticker.card)]
        meant = min(ids, key=lambda card: (not state.in_play(card), card not in state.drawn))
        return marker if meant == sticker.card else face_marker(deck, meant)

    def next_copy(self, card: Card) -> Card | None:
        """What a second card with this one's face would be, if such a card is due."""
        deck, state = self.game.deck, self.game.state
        marker, out = pictured(deck, self.pictures, card.id), {*state.drawn, *self.game.draft.shown}
        if not (marker and is_face(marker) and card.kind is awaited(state) and card.id in out):
            return None
        left = tuple(each for each in state.left(deck, card.kind) if each not in out)
        known = (copy for copy in copies_of(deck, self.pictures, card.id) if copy.id in left)
        copy = next(known, None) or self.proposal(left, card.name)
        return as_copy(copy, card) if copy else None

    def play_copy(self, card: Card) -> None:
        copy, deck = self.next_copy(card), self.game.deck
        if copy and (picture := picture_of(deck, self.pictures, card.id)):
            if picture_of(deck, self.pictures, copy.id) is None:
                self.learn(copy, picture)
            elif copy != deck.cards[copy.id]:
                self.game.teach(copy)
            self.game.pick(copy.id)

    @property
    def unplayed(self) -> Card | None:
        """The card that has just been learned, if a question has kept it from being played."""
        last = self._learned[-1] if self._learned else None
        return last.cards[1] if last and last.cards and self._is_unplayed(last) else None

    def undo(self) -> None:
        if not self.unplayed:
            self.game.undo()
        for learned in [each for each in self._learned if self._is_unplayed(each)][::-1]:
            self._learned.remove(learned)
            self._forgotten.append(learned)
            self._put(learned, 0)

    def redo(self) -> None:
        self.game.redo()
        for learned in [each for each in self._forgotten if each.head < self.game.head][::-1]:
            self._forgotten.remove(learned)
            if not learned.cards or learned.cards[1].id in self.game.state.drawn:
                self._learned.append(learned)
                self._put(learned, 1)

    def _note(self, learned: _Learned) -> None:
        self._learned.append(learned)
        self._forgotten.clear()

    def _is_unplayed(self, learned: _Learned) -> bool:
        shown = learned.cards and learned.cards[1].id in self.game.draft.shown
        return self.game.head <= learned.head and not shown

    def _put(self, learned: _Learned, side: int) -> None:
        self.pictures.put(learned.marker, learned.pictures[side])
        if learned.cards and (library := self.game.cards.library):
            wanted, other = learned.cards[side], learned.cards[1 - side]
            now = library.load().cards.get(wanted.id, wanted)
            # Values that were taught since are kept, and its name finds them again.
            if all(other.values.get(k) == value for k, value in now.values.items() if k != "back"):
                self._teach(now, wanted)

    def _teach(self, old: Card, new: Card) -> None:
        if library := self.game.cards.library:
            library.teach(Deck("", {old.id: old}), Deck("", {new.id: new}))
