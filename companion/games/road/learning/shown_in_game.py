"""Which unknown card a game is waiting for, on a table that is full of others."""

from collections.abc import Iterable
from math import dist, inf

from card_markers import sticker_of
from companion.games.road.controller.showing import awaited, pickable
from companion.games.road.controller.stalls import stalls
from companion.games.road.controller.table import TableController
from companion.games.road.deck.stickers import markers_of
from companion.games.road.learning.card_pictures import unpictured
from companion.games.road.learning.shown import ShownCards, is_at, like_a_back, middle
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.rules.state import State
from companion.vision.faces.laid_cards import WAIT
from companion.vision.photo import sides
from companion.vision.positions import FORGET
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Point
from companion.vision.tracker import FIRST_LOOK

_LAYING = 4.0  # seconds in which a player puts an item away
_BESIDE = 1.35  # card widths between the middles of neighbours, at most
_NEAR = 40  # pixels
_ITEMS = Kind.FINDING, Kind.TRADE  # their discards may share a pile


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
        self.game, self._last, self._gave_up_at = game, game.last, -inf
        self._prompted = self._prompted_before = table.now
        self._decks: dict[Point, float] = {}  # overhead: where one lies, and when it was seen
        self._backs_at: Point | None = None  # and the Encounter deck
        self._played: dict[str, int] = {}  # the unknown card that each unlearned one has become
        self._packed: dict[str, int] = {}  # the same for items, unless a Finding is due
        self._pack: dict[int, Point] = {}  # by marker, where each item last lay

    @property
    def wants_back(self) -> bool:
        return isinstance(self.game.state.prompt, st.ShowBack) and not self.game.draft.selected

    @property
    def _started(self) -> float:
        """What was seen before this time lay there already."""
        return max(self.table.watched_since, self.opened + FIRST_LOOK)

    def follow(self, table: TableReport) -> None:
        before = None if self.game.last is self._last else self._last[-1].state
        if before:
            self._last, self._prompted_before = self.game.last, self._prompted
            self._prompted = table.now
            if self.wants_back:
                self._dismissed.clear()
        super().follow(table)
        if before:
            self._follow_move(before)
        self._backs_at = table.piles[0].top.center if table.piles else self._backs_at
        if table.unknown_cards or table.cards:
            self._follow_decks(table)
            self._follow_pack(table)

    def _unlearned(self, cards: Iterable[str]) -> list[str]:
        """Those of these cards that have no picture, and haven't been found on the table."""
        unfound = sorted(set(cards) - self._played.keys())
        return unpictured(self.game.deck, self.game.cards.learning.pictures, unfound)

    def _follow_move(self, before: State) -> None:
        state, kind = self.game.state, awaited(before)
        if set(before.inventory) > set(state.inventory):
            self._gave_up_at = self.table.now
        # An item that is given up is found again on the discards. Undo takes cards back.
        still = state.drawn - (set(before.inventory) - set(state.inventory))
        self._played = {card: number for card, number in self._played.items() if card in still}
        if kind and kind is not Kind.TRADE:
            # A card that was picked by name is the unknown one that had turned up for it.
            picked = (state.drawn - before.drawn).intersection(self.game.deck.ids[kind])
            numbers = [unknown.number for unknown in self._fresh(self.in_view()[::-1])]
            self._played.update(zip(self._unlearned(picked), numbers, strict=False))

    def _follow_pack(self, table: TableReport) -> None:
        in_view = table.in_view
        for card in self.game.state.inventory:
            for marker in markers_of(self.game.deck, card):
                if marker in in_view:
                    self._pack[marker] = table.cards[marker].sighting.center

    def _follow_decks(self, table: TableReport) -> None:
        """What turns up on top of a deck has only been uncovered. They lie there from the start."""
        state, deck, now = self.game.state, self.game.deck, table.now
        laid_out = (state.land or self.game.draft.shown) and now > self._started
        old = (s for s in table.unknown_cards if laid_out or not self._is_fresh(s))
        tops = [middle(unknown) for unknown in old if not unknown.common]
        for marker in table.in_view:
            card = sticker.card if (sticker := sticker_of(marker)) else ""
            if card in deck.ids[Kind.TRADE] and card not in state.drawn:
                tops.append(table.cards[marker].sighting.center)
        near = min(sides(table.unknown_cards[0].corners)) / 2 if table.unknown_cards else _NEAR
        for top in tops:
            place = next((place for place in self._decks if dist(place, top) < near), None)
            if place or not laid_out:
                self._decks[place or top] = now
        self._decks = {place: seen for place, seen in self._decks.items() if now - seen < FORGET}

    def _is_fresh(self, unknown: UnknownCard) -> bool:
        start = max(self._started, self._prompted_before)
        # A starting card may well have been seen before, on top of its Trade deck.
        searched = isinstance(self.game.state.prompt, st.StartingCard)
        return (unknown.since if searched else unknown.first_seen) > start

    def _on_a_deck(self, unknown: UnknownCard) -> bool:
        if self._backs_at and is_at(unknown, self._backs_at):
            return True
        # A starting card that was never learned looks like a deck, until the next takes its place.
        replaced = 0 <= unknown.since - self._gave_up_at < FORGET + _LAYING
        finding = awaited(self.game.state) is Kind.FINDING
        return not (replaced and finding) and any(is_at(unknown, top) for top in self._decks)

    def _meant(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        return self._back(cards, overhead) if self.wants_back else self._card(cards, overhead)

    def _like_a_back(self, card: UnknownCard, overhead: bool = True) -> bool:
        """At the scan spot, the twin of an ignored card is still worth a question."""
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
        # The deck's top card has just been taken off.
        return max(cards, key=lambda unknown: unknown.since)

    def _card(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        cards = [unknown for unknown in reversed(cards) if not self._like_a_back(unknown, overhead)]
        if not overhead:
            shown = [s for s in cards if s.since >= max(self._prompted_before, self.opened)]
            return shown[0] if shown and may_be(self.game, overhead) else None
        fresh = [s for s in self._fresh(cards) if not self._was_discarded(s)]
        fresh = [s for s in fresh if not self._was_packed(s)]
        if not fresh or not awaited(self.game.state) or not (due := may_be(self.game, overhead)):
            return None
        # Glare comes and goes on the cards that lie about.
        worth = (
            s
            for s in fresh
            if not s.unsure or _may_be_one_of(self.game.deck, s, due) or self._is_a_copy(s)
        )
        return next(worth, None)

    def _fresh(self, cards: list[UnknownCard]) -> list[UnknownCard]:
        new = (s for s in cards if s.number not in self._played.values())
        return [s for s in new if self._is_fresh(s) and not self._on_a_deck(s)]

    def _was_discarded(self, unknown: UnknownCard) -> bool:
        """Whether it covers a discard, and may be a card of that deck that has been played."""
        deck, state = self.game.deck, self.game.state
        played = state.drawn.difference(state.inventory, state.allies)
        alike = [card for card in sorted(played) if _may_be_one_of(deck, unknown, (card,))]
        for card in alike + self._unlearned(played):
            kind = deck.cards[card].kind
            kinds = _ITEMS if kind in _ITEMS else (kind,)
            discards = (each for each in played if deck.cards[each].kind in kinds)
            if not state.in_play(card) and any(self._covers(unknown, each) for each in discards):
                self._played[card] = unknown.number
                return True
        return False

    def _was_packed(self, unknown: UnknownCard) -> bool:
        """Whether it lies among the items, of which one was never learned, as after a trade."""
        state, reach = self.game.state, _BESIDE * min(sides(unknown.corners))
        if awaited(state) is Kind.FINDING:  # it may have been flipped early
            return False
        items = self._unlearned((*state.inventory, *state.allies))
        if unknown.number in map(self._packed.get, items):
            return True
        unfound = [card for card in items if card not in self._packed]
        if unfound and any(dist(middle(unknown), place) < reach for place in self._pack.values()):
            self._packed[unfound[0]] = unknown.number
            return True
        return False

    def _covers(self, unknown: UnknownCard, card: str) -> bool:
        seen = filter(None, map(self.table.cards.get, markers_of(self.game.deck, card)))
        lately = (each for each in seen if each.last_seen > unknown.since - _LAYING)
        return any(is_at(unknown, each.sighting.center) for each in lately)

    def _is_a_copy(self, unknown: UnknownCard) -> bool:
        """Whether it has the face of a card that lies elsewhere, of the kind that is due."""
        deck, kind = self.game.deck, awaited(self.game.state)
        lies_elsewhere = unknown.resembles[0] in self.table.in_view
        return lies_elsewhere and kind is not None and _may_be_one_of(deck, unknown, deck.ids[kind])


def _may_be_one_of(deck: Deck, card: UnknownCard, cards: tuple[str, ...]) -> bool:
    alike = card.resembles[: card.same_artwork]
    return any(marker in alike for each in cards for marker in markers_of(deck, each))
