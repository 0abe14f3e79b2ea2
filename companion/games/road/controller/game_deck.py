"""A game's own copy of its deck, and its link with the owner's deck."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import replace

import tomlkit

from companion.core.moves import Move
from companion.games.road.controller.notebook import Changes, applied, reverse
from companion.games.road.deck.amendments import amended, updated, value_fixes, with_card
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.library import library_of
from companion.games.road.deck.toml_writer import format_deck
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.state import Amendment, State
from companion.problem import Problem
from companion.store.games import Store, StoredGame

_OWN = "# A game's copy of the owner's deck.\n"


def deck_text(deck: Deck, own: bool) -> str:
    scenario, kept = deck.scenario, tomlkit.inline_table()
    kept.update(id=scenario.id, text=scenario.text)
    return _OWN * own + format_deck(deck) + tomlkit.dumps({"scenario": kept}) * bool(scenario.id)


class GameDeck:
    def __init__(self, store: Store, game: StoredGame) -> None:
        self._store, self._game, self._own = store, game.id, game.deck.startswith(_OWN)
        self.library = library_of(store) if self._own else None
        self._copy = parse_deck(game.deck, f"game {game.id}")
        self._latest = dict(self._copy.cards)  # the player's last word on each card
        self._amended: dict[tuple[Amendment, ...], Deck] = {}
        self._backs_before: dict[str, str] = {}
        self._revision = -1

    def at(self, state: State) -> Deck:
        """The deck with the corrections that stand in this state."""
        if state.amendments not in self._amended:
            self._amended[state.amendments] = amended(self._copy, state.amendments)
        return self._amended[state.amendments]

    def entries(self, card: str) -> tuple[Card, Card]:
        """The card in the owner's deck, and in the game's copy."""
        copy = self._copy.cards[card]
        return self.library.load().cards.get(card, copy) if self.library else copy, copy

    def learn(self, card: Card, state: State, turned_up: bool, unread: Changes) -> list[Move]:
        """Save a card, and return the corrections that the game needs to follow it.

        No move has read the `unread` values, so they can be changed without a correction.
        """
        self._save(self.at(state).cards[card.id], card)
        old = applied(self._copy.cards[card.id], reverse(unread))
        self._replace(with_card(self._copy, updated(old, card, turned_up)))
        return [] if state.outcome else list(value_fixes(self.at(state).cards[card.id], card))

    def change(self, card: str, own: Changes, copy: Changes, *, always: bool = False) -> None:
        """Take a lesson back, or restore it. What the owner has mended since stays in My deck."""
        theirs, ours = self.entries(card)
        self._save(theirs, applied(theirs, own))
        self._replace(with_card(self._copy, applied(ours, copy, always=always)))

    def catch_up(self, cards: Iterable[str], state: State) -> list[Move]:
        """The corrections for cards that turn up now, and were mended since the game read them."""
        if not self.library:
            return []
        deck = self.at(state)
        new = (card for card in cards if card in deck.cards and card not in state.drawn)
        return [fix for card in new for fix in value_fixes(deck.cards[card], self._latest[card])]

    def refresh(self, turned_up: Callable[[], Collection[str]]) -> None:
        """Take in what the owner's deck has learned, other than from this game."""
        if self.library and self._revision != self.library.revision:
            self._revision = self.library.revision
            newer, cards = self.library.load().cards, dict(self._copy.cards)
            stale = [card for card in cards.keys() & newer.keys() if cards[card] != newer[card]]
            used = turned_up() if stale else ()  # it reads the whole game
            for card in stale:
                cards[card] = updated(cards[card], newer[card], card in used)
                self._latest[card] = newer[card]
            self._replace(replace(self._copy, cards=cards))

    def learn_back(self, card_id: str, back: str) -> None:
        self._backs_before[card_id] = self._set_back(card_id, back)

    def unlearn_back(self, card_id: str) -> str:
        """It was the wrong card: give it back what it had, and return what it had been given."""
        if card_id not in self._backs_before:
            return ""
        return self._set_back(card_id, self._backs_before.pop(card_id))

    def _set_back(self, card_id: str, back: str) -> str:
        old = self._copy.cards[card_id]
        before = str(old.values.get("back", ""))
        if self.library and before != back:
            values = {key: value for key, value in old.values.items() if key != "back"}
            new = replace(old, values=values | ({"back": back} if back else {}))
            with suppress(Problem):  # the move is stored, and the back will be seen again
                self._save(old, new)
                self._replace(with_card(self._copy, new))
        return before

    def _save(self, old: Card, new: Card) -> None:
        """Only what has changed is saved: the owner's deck may have been mended meanwhile."""
        if self.library:
            self.library.teach(Deck("", {old.id: old}), Deck("", {new.id: new}))
            self._latest[new.id] = self.library.load().cards.get(new.id, new)

    def _replace(self, deck: Deck) -> None:
        if deck != self._copy:
            self._store.set_deck(self._game, deck_text(deck, self._own))
            self._copy, self._amended = deck, {}
