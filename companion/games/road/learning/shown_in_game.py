"""Which unknown card a game is waiting for, on a table that is full of others."""

from collections import deque
from collections.abc import Iterable
from math import inf

from companion.games.road.controller.showing import awaited, pickable
from companion.games.road.controller.stalls import stalls
from companion.games.road.controller.table import TableController
from companion.games.road.deck.stickers import markers_of
from companion.games.road.learning.card_pictures import unpictured
from companion.games.road.learning.piles import Piles, discards, place_of, places_of
from companion.games.road.learning.shown import ShownCards, is_at, like_a_back
from companion.games.road.overhead.memory import EARLY_TURNS
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.state import State
from companion.vision.faces.laid_cards import WAIT
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Point
from companion.vision.tracker import FIRST_LOOK

_READING = 1.0  # seconds in which the whole table is read again


def may_be(game: TableController, overhead: bool) -> tuple[str, ...]:
    """The cards that an unknown one could be just now."""
    deck, state, draft = game.deck, game.state, game.draft
    if state.outcome or draft.question or (draft.selected and overhead):
        return ()
    if isinstance(state.prompt, st.Trading) and not overhead:
        colours = dict.fromkeys(stall.price.colour for stall in stalls(state))
        return tuple(card for colour in colours for card in state.for_sale(deck, colour))
    if isinstance(state.prompt, st.PickDestination) and not overhead:
        return deck.ids[Kind.TRADE]
    blind = isinstance(state.prompt, st.Lose | st.Thin)
    placing = isinstance(state.prompt, st.Vision) and draft.shown
    return () if placing or (blind and overhead) else tuple(pickable(deck, state, draft))


class ShownInGame(ShownCards):
    """Only a card that has just turned up while the game waits for one counts as shown."""

    def __init__(self, game: TableController, table: TableReport) -> None:
        super().__init__(table)
        self.game, self._last = game, game.last
        self._prompts = deque([table.now] * EARLY_TURNS, EARLY_TURNS)  # when each came up
        self._piles = Piles()
        self._backs_at: Point | None = None  # overhead, the Encounter deck
        self._played: dict[str, int] = {}  # the unknown card that each unlearned one has become
        self._on_their_way: list[str] = []  # unlearned items, to the pack or the discards
        self._changed_hands_at = -inf
        self._asked_for_at = -inf

    @property
    def _prompted(self) -> float:
        return self._prompts[-1]

    @property
    def wants_back(self) -> bool:
        return isinstance(self.game.state.prompt, st.ShowBack) and not self.game.draft.selected

    @property
    def _started(self) -> float:
        """What was seen before this time lay there already."""
        return max(self.table.watched_since, self.opened + FIRST_LOOK)

    def follow(self, table: TableReport) -> None:
        if self.game.last is not self._last:
            self._follow_move(self._last[-1].state)
            self._last = self.game.last
            self._prompts.append(table.now)
            if self.wants_back:
                self._dismissed.clear()
        super().follow(table)
        self._backs_at = table.piles[0].top.center if table.piles else self._backs_at
        if table.unknown_cards or table.cards:
            self._follow_piles(table)

    def look_again(self) -> None:
        """The player is waiting, so a card that was taken for something else may be due."""
        self._asked_for_at = self.table.now
        self._dismissed.clear()

    def _unlearned(self, cards: Iterable[str]) -> list[str]:
        """Those of these cards that have no picture, and haven't been found on the table."""
        unfound = sorted(set(cards) - self._played.keys())
        return unpictured(self.game.deck, self.game.cards.learning.pictures, unfound)

    def _follow_move(self, before: State) -> None:
        state, kind = self.game.state, awaited(before)
        self._played.update(zip(self._on_their_way, self._items(), strict=False))
        self._played = {card: n for card, n in self._played.items() if card in state.drawn}
        drawn, waiting = state.drawn - before.drawn, self._unlearned(self._on_their_way)
        items = drawn.union(waiting, set(before.inventory) - set(state.inventory)) & state.drawn
        if kind and kind is not Kind.TRADE and (due := drawn & set(self.game.deck.ids[kind])):
            # A card that was picked by name is the unknown one that had turned up for it.
            numbers = [unknown.number for unknown in self._fresh(self.in_view()[::-1])]
            self._played.update(zip(self._unlearned(due), numbers, strict=False))
            # A starting card is often named before it has been found in its deck.
            items = drawn if isinstance(before.prompt, st.StartingCard) else frozenset()
        if not waiting:
            self._changed_hands_at = self.table.now
        gained = items.intersection(state.inventory)
        # Of several discards, only the top one shows.
        self._on_their_way = self._unlearned(gained) + self._unlearned(items - gained)[:1]

    def _items(self) -> list[int]:
        """When unlearned items change hands, they are the next cards to be laid down."""
        if not self._on_their_way:
            return []
        # An item that has lain there from the start passes for a deck, and may be replaced.
        anywhere = not set(self._on_their_way) <= set(self.game.state.inventory)
        laid = (
            s
            for s in self._unplayed(self.in_view())
            if s.since > self._changed_hands_at and not self._like_a_back(s)
            if anywhere or not self._piles.has(s)
        )
        first = sorted(laid, key=lambda unknown: unknown.first_seen)[: len(self._on_their_way)]
        return [unknown.number for unknown in first]

    def _follow_piles(self, table: TableReport) -> None:
        state, shown = self.game.state, self.game.draft.shown
        setting_up = table.now <= self._started or not (state.land or state.day > 1 or shown)
        tops = discards(state, table, self._prompted)
        if setting_up:  # the decks lie there from the start
            old = (s for s in self.in_view() if not self._is_fresh(s))
            tops += [place_of(s) for s in old if s.number not in self._played.values()]
            tops += places_of(state.left(self.game.deck, Kind.TRADE), table)
        self._piles.follow(table, tops)
        # A starting item may have lain there unknown. One that is bought still lies on its deck.
        findings = set(state.inventory).difference(self.game.deck.ids[Kind.TRADE])
        self._piles.leave_out(places_of(findings, table))

    def _is_fresh(self, unknown: UnknownCard) -> bool:
        start = max(self._started, self._prompts[-2])
        # A starting card may well have been seen before, on top of its Trade deck.
        searched = isinstance(self.game.state.prompt, st.StartingCard)
        return (unknown.since if searched else unknown.first_seen) > start

    def _meant(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        return self._back(cards, overhead) if self.wants_back else self._card(cards, overhead)

    def _like_a_back(self, card: UnknownCard, overhead: bool = True) -> bool:
        """At the scan spot, the twin of an ignored card is still worth a question."""
        if overhead and card.like_common:
            return True
        if overhead or card.unsure:
            return like_a_back(card, self.game.cards.learning.is_ignored)
        return like_a_back(card)

    def _back(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        if not overhead:
            return next((s for s in cards if s.since >= self._prompted), None)
        # With a known back in view there is nothing to ask, and the hand may still be dealing.
        known = any(pile.last_seen > self.table.now - WAIT for pile in self.table.piles)
        if known or self.table.now - self._prompted < WAIT:
            return None
        if self._backs_at:
            on_the_deck = [unknown for unknown in cards if is_at(unknown, self._backs_at)]
            moved = (s for s in cards if s.since > self._prompted and self._like_a_back(s))
            return next(iter(on_the_deck), None) or next(moved, None)
        # The deck's top card has just been taken off. Once refused, that guess is not made again.
        last = max(cards, key=lambda unknown: unknown.since)
        return None if max(self._prompted, last.since) < self._declined_at else last

    def _card(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        cards = [unknown for unknown in reversed(cards) if not self._like_a_back(unknown, overhead)]
        if not overhead:
            shown = [s for s in cards if s.since >= max(self._prompts[-2], self.opened)]
            return shown[0] if shown and may_be(self.game, overhead) else None
        items = self._items()
        fresh = [s for s in self._fresh(cards) if s.number not in items] or self._overlooked(cards)
        if not fresh or not awaited(self.game.state) or not (due := may_be(self.game, overhead)):
            return None
        # Glare comes and goes on the cards that lie about.
        worth = (
            s
            for s in fresh
            if not s.unsure or _may_be_one_of(self.game.deck, s, due) or self._is_a_copy(s)
        )
        return min(worth, key=lambda unknown: unknown.in_glare, default=None)

    def _fresh(self, cards: list[UnknownCard]) -> list[UnknownCard]:
        fresh = filter(self._is_fresh, self._unplayed(cards))
        return [unknown for unknown in fresh if not self._piles.has(unknown)]

    def _overlooked(self, cards: list[UnknownCard]) -> list[UnknownCard]:
        """The card laid last, if the player has asked and no known card has turned up."""
        open_question = self._asked_for_at > max(self._prompted, self._declined_at)
        if not open_question or self.table.now - self._asked_for_at < _READING:
            return []
        lately = max(self._started, self._prompts[0])
        return [unknown for unknown in self._unplayed(cards) if unknown.since > lately][-1:]

    def _unplayed(self, cards: list[UnknownCard]) -> list[UnknownCard]:
        faces = (s for s in cards if not (self._backs_at and is_at(s, self._backs_at)))
        return [unknown for unknown in faces if unknown.number not in self._played.values()]

    def _is_a_copy(self, unknown: UnknownCard) -> bool:
        """Whether it has the face of a card that lies elsewhere, of the kind that is due."""
        deck, kind = self.game.deck, awaited(self.game.state)
        lies_elsewhere = unknown.resembles[0] in self.table.in_view
        return lies_elsewhere and kind is not None and _may_be_one_of(deck, unknown, deck.ids[kind])


def _may_be_one_of(deck: Deck, card: UnknownCard, cards: tuple[str, ...]) -> bool:
    alike = card.resembles[: card.same_artwork]
    return any(marker in alike for each in cards for marker in markers_of(deck, each))
