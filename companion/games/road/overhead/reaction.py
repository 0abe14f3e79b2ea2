"""Reading the reaction from the top of the Encounter deck, and never from the back before it."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

from companion.core.moves import move
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.stickers import marker_for
from companion.games.road.overhead.layout import JUST_NOW, Layout
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st

# Seconds for which a back must lie uncovered:
AFTER_FLIP = 0.25
AFTER_HANDLING = 0.7  # the deck, to put a card under it
AFTER_SHUFFLE = 1.5


class Top(NamedTuple):
    symbol: str = ""  # what the deck shows, if it can be seen
    sure: bool = False  # it is not the back from before, and the deck has come to rest
    wait: bool = False  # the deck is yet to be handled, or to come to rest


class ReactionReader:
    def __init__(self, game: RoadController, layout: Layout) -> None:
        self._game, self._layout = game, layout
        self.shuffled: tuple[str, ...] = ()  # the discards that are being made into the deck
        self._flipped = False
        self._old: set[str] = set()  # the symbols that may be left over from before
        self._since = self._reacted_at = layout.now
        self._refused = ""  # the symbol that Destiny has just been spent on
        layout.backs.forget()

    def follow(self, forwards: bool) -> None:
        """The game has moved on by a turn, or back."""
        game, backs = self._game, self._layout.backs
        events = [event for played in game.last for event in played.events if forwards]
        if events and all(isinstance(event, ev.Corrected) for event in events):
            return
        reactions = [event.back for event in events if isinstance(event, ev.Reacted)]
        for symbol in reactions:
            backs.learn(symbol)
        self.shuffled = tuple(c for e in events if isinstance(e, ev.Shuffled) for c in e.cards)
        self._flipped = any(isinstance(event, ev.Flipped) for event in events)
        self._since = self._layout.now
        # The card may go under the deck before Destiny is pressed, so what is old stays as it was.
        before = game.state_before() if any(e == ev.DestinySpent() for e in events) else None
        self._refused = before.top_back if before else ""
        if self._refused:
            self._old.add(self._refused)
            self._reacted_at = min(self._reacted_at, self._since)
        else:
            # After Undo the deck is handled to put things back, which says nothing of a new back.
            self._reacted_at = self._since if forwards else inf
            self._old = set(reactions) | ({backs.deck.symbol} if backs.deck else set())

    def top(self, face_up: Collection[str]) -> Top:
        """`face_up` has the cards in view that the game has in the Encounter deck."""
        backs, step = self._layout.backs, self._game.state.prompt
        deck = backs.deck
        if deck is None or backs.rested(deck) < AFTER_FLIP:
            return Top()
        self._old = self._old or {deck.symbol}
        if face_up:  # the next one is flipped already, or the discards are not shuffled yet
            return Top()
        rested = backs.rested(deck)
        if deck.symbol == self._refused and rested >= self._layout.now - self._reacted_at:
            return Top(wait=True)
        if self.shuffled:
            settled = backs.rested(deck, self._since) >= AFTER_SHUFFLE
            return Top(deck.symbol, sure=True) if settled else Top(wait=True)
        if isinstance(step, st.ShowBack) and self._flipped and self._seen_face_up(step.card):
            return Top(deck.symbol, sure=True)  # the old back is underneath that card
        if rested < AFTER_HANDLING:
            return Top(wait=True)
        return Top(deck.symbol, sure=deck.symbol not in self._old)

    def take(self, symbol: str) -> None:
        # If the move can't be saved, it is left to Confirm and not tried again on every frame.
        self.shuffled, self._flipped, self._old = (), False, {symbol}
        self._game.play(move("back", symbol))

    def _seen_face_up(self, card: str) -> bool:
        lying = self._layout.cards.get(marker_for(self._game.deck, card))
        return lying is not None and lying.last_seen > self._since - JUST_NOW
