"""What the cards under an overhead camera mean for the game.

Only a card that has newly arrived and fits the prompt plays itself. One that fits but was lying
there already is offered to Confirm, so a doubt costs a press and never a wrong move.
"""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from card_markers import Series, sticker_of
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.decisions import is_open
from companion.games.road.controller.draft import Draft
from companion.games.road.controller.showing import pickable, show
from companion.games.road.deck.stickers import card_for, marker_for
from companion.games.road.overhead import hints
from companion.games.road.overhead.hints import Hint
from companion.games.road.overhead.layout import Layout, Lying
from companion.games.road.overhead.reaction import ReactionReader, Top
from companion.games.road.overhead.windows import closing
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import State
from companion.games.road.view.chores import chores
from companion.games.road.view.preview import key_of
from companion.language import _

EARLY_TURNS = 6  # a card flipped longer ago than this must be confirmed
# In seconds:
PLAIN = 2.0  # that a card must lie there for a hint to name it
GLANCE = 1.0  # that a window must have been open, for a flip to be the player's answer to it
LONG_GONE = 20.0  # a discard that is away for less has only been in somebody's hand


class Reading(NamedTuple):
    play: Callable[[], object] | None = None  # what the table does by itself now
    markers: tuple[int, ...] = ()  # the cards that it plays
    offers: tuple[Choice, ...] = ()  # cards that fit, but must be chosen or confirmed
    default: str | None = None  # None leaves the highlight where the game has it
    instruction: str = ""
    hint: Hint = Hint()


class _Up(NamedTuple):
    card: Card
    lying: Lying


class Overhead:
    def __init__(self, game: RoadController, layout: Layout) -> None:
        self.game, self._layout = game, layout
        layout.start_over()
        self._reaction = ReactionReader(game, layout)
        self._head, self._last = game.head, game.last
        self._drawn, self._shown = game.state.drawn, game.draft.shown
        self._turns = deque([layout.now], maxlen=EARLY_TURNS)  # when each prompt came up
        self._left_to_do: tuple[int, list[str]] = (0, [])
        self._cards: dict[int, Card] = {}
        self._strangers: dict[int, str] = {}  # why a marker is no card of this game
        self._deck = game.deck
        self._key: object = None
        self._reading = Reading()

    @property
    def chores(self) -> list[str]:
        """What was left to do with the cards when an early flip took it off the screen."""
        head, chores = self._left_to_do
        return chores if head == self.game.head and not self.game.draft.after_undo else []

    def read(self) -> Reading:
        """What the table means now. It is cheap while nothing changes, and plays nothing."""
        self._follow()
        game, up = self.game, self._face_up()
        top = self._top(up)
        marks = [(c.marker, c.fresh, self._plain(c)) for c in self._layout.in_view]
        key = game.head, game.draft, top, marks
        if key != self._key:
            self._key, self._reading = key, self._interpret(up, top)
        return self._reading

    def _follow(self) -> None:
        game, layout = self.game, self._layout
        state, shown = game.state, game.draft.shown
        if game.deck is not self._deck:
            self._deck, self._cards, self._strangers, self._key = game.deck, {}, {}, None
        if game.head < self._head or (game.last is self._last and shown < self._shown):
            layout.rest(*layout.cards)  # Undo
        if game.last is not self._last:
            self._key = None
            self._turns.append(layout.now)
            self._reaction.follow(forwards=game.head >= self._head)
        # However a card was played or went back to its deck, it only lies there now.
        if state.drawn is not self._drawn or shown != self._shown:
            changed = (state.drawn ^ self._drawn).union(shown)
            layout.rest(*(marker_for(self._deck, card) for card in changed))
        self._head, self._last, self._drawn, self._shown = (
            game.head,
            game.last,
            state.drawn,
            shown,
        )

    def _card(self, marker: int) -> Card | None:
        if marker not in self._cards and marker not in self._strangers:
            try:
                self._cards[marker] = card_for(self._deck, marker)
            except Refusal as refusal:
                self._strangers[marker] = str(refusal)
        return self._cards.get(marker)

    def _face_up(self) -> list[_Up]:
        up = [_Up(card, c) for c in self._layout.in_view if (card := self._card(c.marker))]
        for card, lying in up:
            if lying.fresh and not self._may_be_flipped(card, lying):
                lying.fresh = False
        return up

    def _may_be_flipped(self, card: Card, lying: Lying) -> bool:
        state, other = self.game.state, lying.in_place_of
        if len(self._turns) == EARLY_TURNS and lying.shown_at < self._turns[0]:
            return False
        if card.kind is Kind.TRADE:  # these decks are face up, and anyone may leaf through them
            step = state.prompt
            return isinstance(step, st.StartingCard) and any(map(card.known_as, step.tags))
        if card.id in state.drawn:
            held = card.id in (*state.inventory, *state.allies)
            return not held and other is None and lying.away > LONG_GONE
        if isinstance(state.prompt, st.ShowBack) and card.id in self._reaction.shuffled:
            return False
        # Under a face-up card that belongs in a deck lie more of them: an old pile being gathered.
        above = self._card(other.marker) if other and not other.fresh else None
        return above is None or above.id in state.drawn or above.id in self.game.draft.shown

    def _top(self, up: Sequence[_Up]) -> Top:
        if not isinstance(self.game.state.prompt, st.ShowBack | st.Reaction):
            return Top()
        drawn, shuffled = self.game.state.drawn, self._reaction.shuffled
        loose = [u for u in up if u.card.kind is Kind.ENCOUNTER and u.card.id not in drawn]
        return self._reaction.top([c.id for c, lying in loose if lying.fresh or c.id in shuffled])

    def _plain(self, lying: Lying) -> bool:
        return lying.fresh and self._layout.now - lying.shown_at >= PLAIN

    def _interpret(self, up: list[_Up], top: Top) -> Reading:
        game = self.game
        state, draft = game.state, game.draft
        if state.outcome or draft.question:
            return Reading()
        if draft.selected:
            return Reading(hint=self._hint(up, top))
        if isinstance(state.prompt, st.ShowBack):
            return self._back(top)._replace(hint=self._hint(up, top))
        fitting = self._fitting(up, state, draft)
        fresh = [u for u in fitting if u.lying.fresh]
        if len(fresh) > _wanted(state, draft):
            offers = tuple(self._offer(card, "") for card, _lying in fresh)
            return Reading(
                offers=offers, default="", instruction=_("Choose the card that comes first")
            )
        if fresh and not (self._early(fresh[0].lying) and self._fatal(fresh[0].card, state)):
            return self._take(fresh, [], state)
        if closed := self._close(up):
            return closed
        note = _("It was lying there already")
        offers = tuple(self._offer(u.card, note) for u in fitting if u.card.kind is not Kind.TRADE)
        clear = 0 < len(offers) <= _wanted(state, draft) and not any(c.fatal for c in offers)
        hint = self._hint([u for u in up if u not in fitting], top)
        return Reading(offers=offers, default=offers[0].key if clear else None, hint=hint)

    def _back(self, top: Top) -> Reading:
        if top.wait:
            return Reading(default="")
        if not top.symbol:
            return Reading(default="", instruction=_("Let the camera see the Encounter deck"))
        shown = move("back", top.symbol)
        if top.sure:
            return Reading(partial(self._reaction.take, top.symbol), default=key_of(shown))
        text = _("If this is the new back, Confirm")
        return Reading(default=key_of(shown), instruction=text)

    def _fitting(self, up: Sequence[_Up], state: State, draft: Draft) -> list[_Up]:
        # A random loss and a blind discard are drawn from cards that are in view all the time.
        step = state.prompt
        if isinstance(step, st.Lose | st.Thin) or (isinstance(step, st.Vision) and draft.shown):
            return []
        due = pickable(self._deck, state, draft)
        return [u for u in up if u.card.id in due and self._moves(u.card, state, draft) is not None]

    def _moves(self, card: Card, state: State, draft: Draft) -> Sequence[Move] | None:
        """What showing a card plays, or None if it would be refused."""
        try:
            meaning = show(self._deck, state, draft, card)
        except Refusal:
            return None
        if isinstance(meaning, Draft):
            return []
        return meaning if is_open(foresee(self._deck, state, meaning)) else None

    def _fatal(self, card: Card, state: State) -> bool:
        """A Fatality that ends the game is never played before the player could use an item."""
        due = card.kind is Kind.FATALITY and isinstance(state.prompt, st.BetweenCards)
        return due and foresee(self._deck, state, [move("fatality", card.id)]).fatal

    def _early(self, lying: Lying) -> bool:
        return lying.shown_at < self._turns[-1]

    def _offer(self, card: Card, note: str) -> Choice:
        game = self.game
        moves = self._moves(card, game.state, game.draft)
        key, act = key_of(*moves) if moves else f"show {card.id}", partial(game.pick, card.id)
        return Choice(
            key, card.title, act, card.kind, note=note, fatal=self._fatal(card, game.state)
        )

    def _close(self, up: Sequence[_Up]) -> Reading | None:
        game = self.game
        answers = [u for u in up if u.lying.fresh and u.lying.shown_at >= self._turns[-1] + GLANCE]
        if not answers or not (closed := closing(self._deck, game.state)):
            return None
        moves, after = closed
        fresh = [u for u in self._fitting(up, after, Draft()) if u.lying.fresh]
        if not any(u in answers for u in fresh) or len(fresh) > _wanted(after, Draft()):
            return None
        return None if self._fatal(fresh[0].card, after) else self._take(fresh, moves, after)

    def _take(self, fresh: Sequence[_Up], first: Sequence[Move], state: State) -> Reading:
        """Play the next of these cards, or both Lands, after the moves that lead to `state`."""
        game, draft = self.game, Draft() if first else self.game.draft
        if not isinstance(state.prompt, st.PickLand):
            fresh = fresh[:1]
        elif len(fresh) < _wanted(state, draft) and not self._plain(fresh[0].lying):
            return Reading()  # the other one is on its way
        moves = self._moves(fresh[0].card, state, draft) or []
        markers = tuple(u.lying.marker for u in fresh)

        def play() -> None:
            self._layout.rest(*markers)
            if isinstance(step := state.prompt, st.StartingCard) and step.tags:
                self._rest_before(fresh[0].lying)
            if self._early(fresh[0].lying):
                to_do = chores(self._deck, game.state_before(), game.last)
                self._left_to_do = game.head + bool(moves), to_do
            if first or moves:
                game.play(*first, *moves)
            for card, _lying in fresh if not moves else ():
                game.pick(card.id)

        return Reading(play, markers)

    def _rest_before(self, found: Lying) -> None:
        """What turned up while the deck was searched for this card was not drawn."""
        cards = self._layout.cards.values()
        self._layout.rest(*(card.marker for card in cards if card.shown_at < found.shown_at))

    def _hint(self, up: Sequence[_Up], top: Top) -> Hint:
        game, step = self.game, self.game.state.prompt
        for card, lying in reversed(up):
            if not self._plain(lying) or card.kind is Kind.TRADE:
                continue
            if card.id not in game.state.drawn:
                missing = getattr(step, "card", "") not in {u.card.id for u in up}
                return hints.out_of_its_deck(game, card, missing)
            if game.may_accept(card.id) and not self._early(lying):
                return hints.drawn_again(game, card)
        if isinstance(step, st.Reaction) and top.sure and top.symbol != step.back:
            return hints.other_back(game, top.symbol)
        for lying in self._layout.in_view:
            new = self._plain(lying) and not self._early(lying)
            if new and lying.marker in self._strangers and _is_deck_card(lying.marker):
                return Hint(self._strangers[lying.marker])
        return Hint()


def _is_deck_card(marker: int) -> bool:
    """Characters and the Destination card lie on the table for good."""
    sticker = sticker_of(marker)
    series = Series.OWN, Series.SPARE, Series.PRACTICE
    return sticker is not None and sticker.series in series and sticker.card != "DEST"


def _wanted(state: State, draft: Draft) -> int:
    """How many cards the prompt takes, where their order is no decision."""
    match state.prompt:
        case st.Find(count):
            return count
        case st.PickLand():
            return 2 - len(draft.shown)
        case st.StartingCard(()):
            return len(list(takewhile(lambda step: step == state.prompt, state.steps)))
    return 1
