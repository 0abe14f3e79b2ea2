"""A game's own copy of its deck, and its link with the owner's deck."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace

import tomlkit
from msgspec import json

from companion.core.moves import Move
from companion.games.road.deck.adoption import told
from companion.games.road.deck.amendments import amended, updated, value_fixes, with_card
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.lesson import changed, without
from companion.games.road.deck.stickers import face_marker
from companion.games.road.deck.toml_writer import format_deck
from companion.games.road.learning import ownership
from companion.games.road.learning.changes import Changes, applied, reverse
from companion.games.road.learning.links import link
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.state import Amendment, State
from companion.problem import Problem
from companion.store.games import Store, StoredGame
from companion.store.pictures import CardPicture, Pictures

_OWN = "# A game's copy of the owner's deck.\n"
_SERIALS = "# Serial numbers: "


def deck_text(deck: Deck, own: bool, serials: dict[str, int] | None = None) -> str:
    parts = [_OWN] if own else []
    if serials:
        parts.append(f"{_SERIALS}{json.encode(serials).decode()}\n")
    parts.append(format_deck(deck))
    if deck.scenario.id:
        scenario = tomlkit.inline_table()
        scenario.update(id=deck.scenario.id, text=deck.scenario.text)
        parts.append(tomlkit.dumps({"scenario": scenario}))
    return "".join(parts)


def _serials_in(text: str) -> dict[str, int]:
    line = text.removeprefix(_OWN).partition("\n")[0]
    if not line.startswith(_SERIALS):
        return {}
    return json.decode(line.removeprefix(_SERIALS), type=dict[str, int])


class GameDeck:
    """A game's cards, by the game's ids. One that was played stays, whatever is imported."""

    def __init__(self, store: Store, game: StoredGame) -> None:
        self._store, self._game, self._own = store, game.id, game.deck.startswith(_OWN)
        # The owner's pictures would mislead in a game on another deck.
        self.learning = Learning.of(store) if self._own else Learning(Pictures())
        self.library = self.learning.library
        self._copy = parse_deck(game.deck, f"game {game.id}")
        self._serials = _serials_in(game.deck)
        self._amended: dict[tuple[Amendment, ...], Deck] = {}
        self._backs_before: dict[str, str] = {}
        self._wanted: list[str] = []  # the owner's cards that were shown, and had no id here
        self._revision = -1
        self._followed: object = None

    def at(self, state: State) -> Deck:
        """The deck with the corrections that stand in this state."""
        if state.amendments not in self._amended:
            self._amended[state.amendments] = amended(self._copy, state.amendments)
        return self._amended[state.amendments]

    def copy_of(self, card: str) -> Card:
        """The card without any corrections."""
        return self._copy.cards[card]

    def own_id(self, card: str) -> str:
        """The card's id in the owner's deck, or "" if it has none."""
        own = self._copy.own_ids.get(card, card)
        return own if self.library and own in self.learning.deck.cards else ""

    def latest(self, card: str) -> Card:
        """The card as the owner's deck has it, under the game's id and sticker."""
        own, ours = self.learning.deck.cards, self._copy.cards[card]
        if not self.own_id(card):
            return ours
        values = dict(told(own[self.own_id(card)]))
        if "sticker" in own.get(card, ours).values:  # a sticker stays on its piece of cardboard
            values["sticker"] = own.get(card, ours).values["sticker"]
        return Card(card, ours.kind, values)

    def save(
        self,
        old: Card,
        new: Card,
        picture: CardPicture | None = None,
        *,
        replacing: bool = False,
        waiting: int = 0,
    ) -> tuple[int, ...]:
        """Tell the owner's deck what has changed on a card. Returns the steps, for Undo."""
        learning, own = self.learning, self.own_id(new.id)
        if not self.library and picture:
            return (learning.keep(face_marker(self._copy, new.id), picture, replacing=replacing),)
        if not own:
            return ()
        up_to_date = self._followed == self._owners_deck() and not waiting
        old, new = replace(old, id=own), replace(new, id=own)
        step = learning.learn(old, new, picture, replacing=replacing, waiting=waiting)
        if up_to_date:
            self._followed = self._owners_deck()
        return (step,)

    def take(self, card: Card, state: State, turned_up: bool, unread: Changes) -> list[Move]:
        """Take a card's new values, and return the corrections that the game needs for them.

        No move has read the `unread` values, so they can be changed without a correction.
        """
        old = applied(self._copy.cards[card.id], reverse(unread))
        self._replace(with_card(self._copy, updated(old, card, turned_up)))
        return [] if state.outcome else list(value_fixes(self.at(state).cards[card.id], card))

    def undo(self, card: str, steps: Iterable[int], copy: Changes) -> None:
        for step in reversed(list(steps)):
            self.learning.undo(step)
        if card:
            self._replace(with_card(self._copy, applied(self._copy.cards[card], reverse(copy))))

    def redo(self, card: str, steps: Iterable[int], copy: Changes) -> None:
        deck = self._copy
        for step in steps:
            self.learning.redo(step)
            made = self.learning.record.history.get(step)
            if made and (own := ownership.placed(self.learning.record).get(made.card)):
                deck = replace(deck, own_ids={**deck.own_ids, card: own})
        if card:
            self._replace(with_card(deck, applied(deck.cards[card], copy, always=True)))

    def catch_up(self, cards: Iterable[str], state: State) -> list[Move]:
        """The corrections for cards that turn up now, and were edited since the game read them."""
        deck, fixes = self.at(state), list[Move]()
        for card in cards:
            if card in deck.cards and card not in state.drawn and self.own_id(card):
                old, new = deck.cards[card], self.latest(card)
                if old.values.get("tags") and "tags" not in new.values:
                    new = changed(new, {"tags": ()})  # they were another card's
                fixes += value_fixes(old, new)
        return fixes

    def make_room(self, own_id: str) -> None:
        """Give one of the owner's cards an id here at the next `follow`, if it has none."""
        if self.library and all(self._copy.own_ids.get(c, c) != own_id for c in self._copy.cards):
            self._wanted.append(own_id)
            self._followed = None

    def follow(
        self, turned_up: Callable[[], Collection[str]], in_hand: Collection[str], *, over: bool
    ) -> None:
        """Take in what the owner's deck has learned. A game that is `over` keeps its values."""
        if not self.library:
            return
        if self._revision != self.library.revision:
            self._revision = self.library.revision
            self.learning.follow()
        if self._followed == (now := self._owners_deck()):
            return
        ids, own = ownership.placed(self.learning.record), self.learning.deck
        same = own.cards == self._copy.cards
        same = same and all(ids.get(serial) == card for card, serial in self._serials.items())
        used = () if same else turned_up()  # it reads the whole game
        played = {c: s for c, s in self._serials.items() if c in used or c in in_hand}
        links = link(self._copy, played, {*used, *in_hand}, self.learning, self._wanted)
        moved = {card: own_id for card, own_id in links.items() if own_id != card}
        self._copy, self._amended = replace(self._copy, own_ids=moved), {}
        if not over:
            cards = dict(self._copy.cards)
            for card in self._copy.cards.values():
                if card != (new := self.latest(card.id)):
                    cards[card.id] = updated(card, new, card.id in used)
            self._replace(replace(self._copy, cards=cards), played)
        self._followed = now

    def _owners_deck(self) -> object:
        return self.learning.record.deck, self.learning.record.cards

    def learn_back(self, card_id: str, back: str) -> None:
        self._backs_before[card_id] = self._set_back(card_id, back)

    def unlearn_back(self, card_id: str) -> str:
        """Restore the back of a card that was named by mistake. Return the back it was given."""
        if card_id not in self._backs_before:
            return ""
        return self._set_back(card_id, self._backs_before.pop(card_id))

    def _set_back(self, card_id: str, back: str) -> str:
        old = self._copy.cards[card_id]
        before = str(old.values.get("back", ""))
        if self.library and before != back:
            new = changed(old, {"back": back}) if back else without(old, ["back"])
            with suppress(Problem):  # the move is stored, and the back will be seen again
                self.save(old, new)
                self._replace(with_card(self._copy, new))
        return before

    def _replace(self, deck: Deck, serials: dict[str, int] | None = None) -> None:
        """Store the copy, with the serial number of each card that has one or keeps one."""
        by_id = ownership.serials(self.learning.record)
        serials = dict(self._serials if serials is None else serials)
        for card in deck.cards:
            if (own := deck.own_ids.get(card, card)) in by_id:
                serials[card] = by_id[own]
        if deck != self._copy or serials != self._serials:
            self._store.set_deck(self._game, deck_text(deck, self._own, serials))
            self._amended = {}
        if deck.own_ids != self._copy.own_ids:
            self._amended = {}
        self._copy, self._serials = deck, serials
