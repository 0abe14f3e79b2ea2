"""Reading the reaction from the top of the Encounter deck, and never from the back before it."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple, Self

from card_markers import sticker_of
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.stickers import markers_of
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.vision.positions import JUST_NOW
from companion.vision.report import Pile, TableReport

# Seconds for which a back must lie uncovered:
AFTER_FLIP = 0.25
AFTER_HANDLING = 0.7  # the deck, to put a card under it
AFTER_SHUFFLE = 1.5
AFTER_MOVE = 1.5  # in a new place, to be taken for the deck


class TopBack(NamedTuple):
    symbol: str = ""  # what the deck shows, if it can be seen
    sure: bool = False  # it is not the back from before, and the deck has come to rest
    wait: bool = False  # the deck is yet to be handled, or to come to rest


class EncounterDeck(NamedTuple):
    """What is known of the deck on the table."""

    turn_at: float
    reacted_at: float
    known: Pile | None = None  # as it was last seen, once a reaction has told where it lies
    shuffled: tuple[str, ...] = ()  # the discards that are being made into the deck
    flipped: bool = False
    old: frozenset[str] = frozenset()  # the symbols that may be left over from before
    refused: str = ""  # the symbol that Destiny has just been spent on

    def pile(self, table: TableReport) -> Pile | None:
        """The deck, if it can be told from any other card that lies face down."""
        known, piles = self.known, table.piles
        if known is None:
            return piles[0] if len(piles) == 1 else None
        later = (pile for pile in piles if pile.found_at > known.last_seen)
        moved = [pile for pile in later if table.now - pile.clear_since >= AFTER_MOVE]
        return moved[0] if len(moved) == 1 else known

    def after_report(self, table: TableReport) -> Self:
        if (known := self.known) is None:
            return self
        same = (pile for pile in table.piles if pile.top.shares_pile(known.top))
        return self._replace(known=next(same, known._replace(clear_since=inf)))

    def after_turn(self, game: RoadController, table: TableReport, forwards: bool) -> Self:
        events = [event for played in game.last for event in played.events if forwards]
        if events and all(isinstance(event, ev.Corrected) for event in events):
            return self
        reactions = [event.back for event in events if isinstance(event, ev.Reacted)]
        showing = [p for p in table.piles if _symbol(p) in reactions and p.clear_since < inf]
        before = game.state_before() if ev.DestinySpent() in events else None
        deck = self._replace(
            turn_at=table.now,
            known=showing[0] if len(showing) == 1 else self.known,
            shuffled=tuple(c for e in events if isinstance(e, ev.Shuffled) for c in e.cards),
            flipped=any(isinstance(event, ev.Flipped) for event in events),
            refused=before.top_back if before else "",
        )
        # The card may go under the deck before Destiny is pressed, so what is old stays as it was.
        if deck.refused:
            since = min(self.reacted_at, table.now)
            return deck._replace(old=self.old | {deck.refused}, reacted_at=since)
        old = frozenset([*reactions, _symbol(pile)] if (pile := deck.pile(table)) else reactions)
        # After Undo the deck is handled to put things back, which says nothing of a new back.
        return deck._replace(old=old, reacted_at=table.now if forwards else inf)

    def top(self, game: RoadController, table: TableReport, face_up: Collection[str]) -> TopBack:
        """The deck's top back. `face_up` has the cards in view that the game has in that deck."""
        pile, step = self.pile(table), game.state.prompt
        # With one face up, the next is flipped already, or the discards are not shuffled yet.
        if pile is None or (rested := table.now - pile.clear_since) < AFTER_FLIP or face_up:
            return TopBack()
        symbol = _symbol(pile)
        if symbol == self.refused and pile.clear_since <= self.reacted_at:
            return TopBack(wait=True)
        if self.shuffled:
            settled = min(rested, table.now - self.turn_at) >= AFTER_SHUFFLE
            return TopBack(symbol, sure=True) if settled else TopBack(wait=True)
        if isinstance(step, st.ShowBack) and self.flipped:
            seen = filter(None, map(table.cards.get, markers_of(game.deck, step.card)))
            if any(card.last_seen > self.turn_at - JUST_NOW for card in seen):
                return TopBack(symbol, sure=True)  # the old back is underneath that card
        if rested < AFTER_HANDLING:
            return TopBack(wait=True)
        return TopBack(symbol, sure=symbol not in self.old)

    def with_first_back(self, table: TableReport) -> Self:
        """Count the first back that is seen as the old one, if none was in view last turn."""
        pile = None if self.old else self.pile(table)
        if pile is None or table.now - pile.clear_since < AFTER_FLIP:
            return self
        return self._replace(old=frozenset({_symbol(pile)}))


def _symbol(pile: Pile) -> str:
    sticker = sticker_of(pile.top.marker)
    return sticker.card if sticker else ""
