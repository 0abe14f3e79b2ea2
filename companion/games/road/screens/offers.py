"""When to ask about a card that the camera doesn't know.

A table is full of those: backs, the tops of the Trade decks, a character. Only one that has just
turned up while the game waits for a card is asked about, and asking plays nothing.
"""

from math import dist, inf

from card_markers import NO_CARDS, sticker_of
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.showing import awaited, pickable
from companion.games.road.controller.stalls import stalls
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.vision.photo import sides
from companion.vision.positions import FORGET
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import BACKS, Point
from companion.vision.tracker import FIRST_LOOK

# Seconds in view, in which its sticker may yet be read, or a finger or glare may go:
WAIT, WAIT_IN_DOUBT = 0.5, 1.6
_LAYING = 4.0  # seconds in which a player puts an item away
_NEAR = 40  # pixels


def middle(stranger: UnknownCard) -> Point:
    x, y = stranger.corners.mean(axis=0).tolist()
    return x, y


def is_at(stranger: UnknownCard, point: Point) -> bool:
    return dist(middle(stranger), point) < min(sides(stranger.corners)) / 2


def may_be(game: RoadController, overhead: bool) -> tuple[str, ...]:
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


class Waits:
    """How long each unknown card has been in view."""

    def __init__(self) -> None:
        self._since: dict[int, float] = {}

    def follow(self, table: TableReport) -> None:
        self._since = {s.number: self._since.get(s.number, table.now) for s in table.strangers}

    def is_over(self, stranger: UnknownCard, now: float) -> bool:
        return now - self._since[stranger.number] >= (WAIT_IN_DOUBT if stranger.in_doubt else WAIT)


class Offers:
    def __init__(self, game: RoadController, table: TableReport) -> None:
        self.game, self._table = game, table
        self._last, self._undone_at, self._gave_up_at = game.last, -inf, -inf
        self._opened = self._prompted = self._prompted_before = table.now
        self._waits = Waits()
        self._dismissed: dict[int, float] = {}  # by stranger, when it had come to lie there
        self._decks: dict[Point, float] = {}  # overhead: where one lies, and when it was seen
        self._backs_at: Point | None = None  # and the Encounter deck

    @property
    def wants_back(self) -> bool:
        return isinstance(self.game.state.prompt, st.ShowBack) and not self.game.draft.selected

    @property
    def _started(self) -> float:
        """What was seen before this lay there already."""
        return max(self._table.watched_since, self._opened + FIRST_LOOK)

    def dismiss(self, stranger: UnknownCard) -> None:
        self._dismissed[stranger.number] = stranger.since

    def undone(self) -> None:
        """A card that Undo has forgotten still lies there, and is not asked about again."""
        self._undone_at = self._table.now

    def follow(self, table: TableReport) -> None:
        if self.game.last is not self._last:
            before, now = set(self._last[-1].state.inventory), set(self.game.state.inventory)
            if before > now:
                self._gave_up_at = table.now
            self._last, self._prompted_before = self.game.last, self._prompted
            self._prompted = table.now
            if self.wants_back:
                self._dismissed.clear()
        self._table = table
        for stranger in table.strangers:
            if 0 <= stranger.since - self._undone_at <= WAIT:
                self.dismiss(stranger)
        self._backs_at = table.piles[0].top.center if table.piles else self._backs_at
        self._waits.follow(table)
        if table.strangers or table.cards:
            self._follow_decks(table)

    def _follow_decks(self, table: TableReport) -> None:
        """What turns up on top of a deck has only been uncovered. They lie there from the start."""
        state, deck, now = self.game.state, self.game.deck, table.now
        laid_out = (state.land or self.game.draft.shown) and now > self._started
        old = (s for s in table.strangers if laid_out or not self._is_fresh(s))
        tops = [middle(stranger) for stranger in old if not stranger.common]
        for marker in table.in_view:
            card = sticker.card if (sticker := sticker_of(marker)) else ""
            if card in deck.ids[Kind.TRADE] and card not in state.drawn:
                tops.append(table.cards[marker].sighting.center)
        near = min(sides(table.strangers[0].corners)) / 2 if table.strangers else _NEAR
        for top in tops:
            place = next((place for place in self._decks if dist(place, top) < near), None)
            if place or not laid_out:
                self._decks[place or top] = now
        self._decks = {place: seen for place, seen in self._decks.items() if now - seen < FORGET}

    def _is_fresh(self, stranger: UnknownCard) -> bool:
        start = max(self._started, self._prompted_before)
        # A starting card may well have been seen before, on top of its Trade deck.
        searched = isinstance(self.game.state.prompt, st.StartingCard)
        return (stranger.since if searched else stranger.first_seen) > start

    def _on_a_deck(self, stranger: UnknownCard) -> bool:
        # A starting card that was never learned looks like a deck, until the next takes its place.
        replaced = 0 <= stranger.since - self._gave_up_at < FORGET + _LAYING
        finding = awaited(self.game.state) is Kind.FINDING
        return not (replaced and finding) and any(is_at(stranger, top) for top in self._decks)

    def in_view(self) -> list[UnknownCard]:
        """Those that could be what the game waits for, the likeliest first."""
        strangers = [stranger for stranger in self._table.strangers if not stranger.common]
        return sorted(strangers, key=lambda stranger: -stranger.since)

    def due(self, overhead: bool) -> UnknownCard | None:
        now = self._table.now
        strangers = [
            s
            for s in self.in_view()
            if s.number not in self._dismissed or s.since > self._dismissed[s.number]
        ]
        if not strangers:
            return None
        first = (
            self._back(strangers, overhead) if self.wants_back else self._card(strangers, overhead)
        )
        return first if first and self._waits.is_over(first, now) else None

    def _back(self, strangers: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        if not overhead:
            return next((s for s in strangers if s.since >= self._prompted), None)
        # With a known back in view there is nothing to ask, and the hand may still be dealing.
        known = any(pile.last_seen > self._table.now - WAIT for pile in self._table.piles)
        if known or self._table.now - self._prompted < WAIT:
            return None
        if self._backs_at:
            on_the_deck = [stranger for stranger in strangers if is_at(stranger, self._backs_at)]
            moved = (s for s in strangers if s.since > self._prompted and _like_a_back(s))
            return next(iter(on_the_deck), None) or next(moved, None)
        # The deck's top card has just been taken off.
        return max(strangers, key=lambda stranger: stranger.since)

    def _card(self, strangers: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        strangers = [stranger for stranger in reversed(strangers) if not _like_a_back(stranger)]
        if not overhead:
            shown = [s for s in strangers if s.since >= max(self._prompted_before, self._opened)]
            return shown[0] if shown and may_be(self.game, overhead) else None
        fresh = [s for s in strangers if self._is_fresh(s) and not self._on_a_deck(s)]
        if not fresh or not awaited(self.game.state) or not (due := may_be(self.game, overhead)):
            return None
        # Glare comes and goes on the cards that lie about.
        worth = (s for s in fresh if not s.unsure or _may_be_one_of(s, due) or self._is_a_copy(s))
        return next(worth, None)

    def _is_a_copy(self, stranger: UnknownCard) -> bool:
        """Whether it has the face of a card that lies elsewhere, of the kind that is due."""
        deck, kind = self.game.deck, awaited(self.game.state)
        lies_elsewhere = stranger.resembles[0] in self._table.in_view
        return lies_elsewhere and kind is not None and _may_be_one_of(stranger, deck.ids[kind])


def _like_a_back(stranger: UnknownCard) -> bool:
    alike = stranger.resembles[: stranger.same_artwork]
    return bool(alike) and all(marker in BACKS or marker >= NO_CARDS for marker in alike[:2])


def _may_be_one_of(stranger: UnknownCard, cards: tuple[str, ...]) -> bool:
    stickers = map(sticker_of, stranger.resembles[: stranger.same_artwork])
    return any(sticker and sticker.card in cards for sticker in stickers)
