"""The moves of a game of The Road: what a scan, a touch or a button plays."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from card_markers import Series, sticker_of
from companion.core.controller import Controller
from companion.core.game_type import Played
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.controller import chance, questions
from companion.games.road.controller.decisions import Turn, loses_unseen, may_trade, run_turn
from companion.games.road.controller.draft import Draft, Question
from companion.games.road.controller.showing import awaited, show
from companion.games.road.controller.stalls import drafted_deal, stalls, toggled, want
from companion.games.road.deck.stickers import card_for
from companion.games.road.game import GAME
from companion.games.road.learning.game_deck import GameDeck, deck_text
from companion.games.road.learning.notebook import Notebook
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.events import Event, Headed
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.transition import apply
from companion.games.road.rules.unknown import Unknown
from companion.games.road.view import words
from companion.language import _
from companion.store.games import Store, StoredGame


def _at_same_dawn(before: State, after: State) -> bool:
    return before.day == after.day and before.prompt == after.prompt == st.PickLand()


class TableController(Controller[Deck, State, Event, Draft]):
    rules, draft_type = GAME, Draft

    def __init__(self, store: Store, stored: StoredGame) -> None:
        super().__init__(store, stored)
        self.cards = GameDeck(store, stored)
        self.draws_unasked = False  # random discards are named by the app, like forced steps
        self.teaches_whole = False  # a card waits for all its values, and not for those needed
        with self.attempt():
            self.follow_deck()

    def follow_deck(self) -> None:
        """Take in what has changed in the owner's deck."""
        draft, asked = self.draft, [self.draft.question.card] if self.draft.question else []
        waiting = (word for each in self._waiting for word in each.args)
        in_hand = {*draft.shown, *draft.wanted, *asked, *waiting}
        self.cards.follow(self.turned_up, in_hand, over=bool(self.state.outcome))

    @classmethod
    def start(
        cls,
        store: Store,
        deck: Deck,
        mode: str,
        character: Sequence[str] = (),
        *,
        seed: int,
        simulated: bool = False,
        own: bool = False,
    ) -> Self:
        """Start a game. With `own`, the deck is the owner's, and learns what the game does.

        A deck's scenario has a mode and a character of its own.
        """
        for kind in (Kind.LAND, Kind.DESTINATION):
            if not deck.ids[kind]:
                raise Refusal(_("This deck has no {kind}, so it can't be played"), kind=kind.label)
        name = deck.scenario.id
        first = move("scenario", name, seed) if name else move("start", mode, *character)
        return cls.create(store, first, seed=seed, simulated=simulated, text=deck_text(deck, own))

    @property
    def deck(self) -> Deck:
        return self.cards.at(self.state)

    @property
    def named_deck(self) -> Deck:
        """The deck with the names that Undo has just taken, to say which cards to put back."""
        draft = self.draft
        return draft.notebook.named(self.deck) if draft.after_undo or draft.put_back else self.deck

    def material(self, state: State) -> Deck:
        return self.cards.at(state)

    def stage(self, state: State) -> int:
        return state.day

    def label(self, turn: Sequence[Played[State, Event]]) -> str:
        main = words.main_move([p.move for p in turn])
        if main.verb == "face" and isinstance(turn[0].state.prompt, st.Trading):
            return _("Trade") if may_trade(self.deck, turn[0].state) else _("Move on")
        return words.move_label(self.named_deck, main)

    @property
    def _waiting(self) -> Sequence[Move]:
        return self.draft.question.moves if self.draft.question else self.draft.losing

    def draft_before(self, turn: Sequence[Played[State, Event]]) -> Draft:
        draft = Draft(shown=self.draft.shown, after_undo=True, notebook=self.draft.notebook)
        # The two Lands stay on the screen, so that the other can be chosen without a new scan.
        for event in (event for played in turn for event in played.events):
            if isinstance(event, Headed) and self.deck.cards[event.card].kind is Kind.LAND:
                return replace(draft, shown=tuple(filter(None, (event.card, event.over))))
        return draft

    def draft_after(self, turn: Sequence[Played[State, Event]]) -> Draft:
        lands = self.draft.shown if _at_same_dawn(self.state, turn[-1].state) else ()
        notebook = self.draft.notebook
        if turn is not self.undone:
            notebook = notebook.altering(notebook.undone, fate="dropped")
        return Draft(shown=lands, earlier=len(lands), notebook=notebook)  # they still lie there

    def redraft(self, draft: Draft) -> None:
        super().redraft(replace(draft, notebook=self.draft.notebook))

    def note(self, notebook: Notebook) -> None:
        notice = self.notice
        super().redraft(replace(self.draft, notebook=notebook))
        self.notice = self.notice or notice

    def play(self, *moves: Move, may_lose: bool = False) -> None:
        """Play moves as one turn, or put the question that they hang on.

        A card that loses the game waits on the screen, until it is played with `may_lose`.
        """
        before = self.state
        with self.attempt():
            named = (word for each in moves if each.verb != "fix" for word in each.args)
            try:
                turn = self.run(*self.cards.catch_up(named, before), *moves)
                while self.draws_unasked and (drawn := self._drawn_after(turn)):
                    turn += drawn
                if turn[-1].state.outcome is Outcome.WON:
                    turn[-1].state.strength(self.deck)  # an achievement hangs on it
            except Unknown as unknown:
                key = "" if self._is_new(unknown.card) else unknown.key
                blind = questions.is_blind(self.deck, before, moves)
                self.redraft(
                    replace(self.draft, question=Question(unknown.card, key, moves, blind))
                )
                return
            if new := next(filter(self._is_new, questions.turning_up(turn)), ""):
                self.redraft(replace(self.draft, question=Question(new, "", moves)))
            elif self.teaches_whole and (
                road := questions.untyped_among(self.deck, questions.turning_up(turn))
            ):
                self.redraft(replace(self.draft, question=Question(road, "type", moves)))
            elif loses_unseen(moves, turn) and not may_lose:
                self.redraft(replace(self.draft, losing=moves, selected=""))
            else:
                if self.waits_for_consent(lambda: self.play(*moves, may_lose=may_lose)):
                    return
                self.commit(turn)
                self._learn_back(before, moves[-1])

    def _is_new(self, card: str) -> bool:
        return self.teaches_whole and questions.is_new(self.deck, self.draft, card)

    def scan(self, marker: int) -> bool:
        """Take a marker that has come into view, and say whether it meant anything."""
        sticker = sticker_of(marker)
        if sticker and sticker.series is not Series.BACK:
            with self.attempt():
                self._show(card_for(self.deck, marker))
        elif sticker and isinstance(self.state.prompt, st.ShowBack):
            self.play(move("back", sticker.card))
        else:
            return False  # backs pass the camera whenever the deck is handled
        return True

    def pick(self, card_id: str) -> None:
        """Take a card as if it had been shown to the camera."""
        with self.attempt():
            self._show(self.deck.card(card_id))

    def _show(self, card: Card) -> None:
        draft = replace(self.draft, disputed="")
        try:
            meaning = show(self.deck, self.state, draft, card)
        except Refusal:
            if self.may_accept(card.id):
                self.redraft(replace(draft, disputed=card.id))
            raise
        if isinstance(meaning, Draft):
            self.redraft(meaning)
        else:
            self.play(*meaning)

    def may_accept(self, card_id: str) -> bool:
        """Whether this is the kind of card that is due, but one that the game has elsewhere."""
        state = self.state
        due = self.deck.cards[card_id].kind is awaited(state)
        return due and card_id in state.drawn and not (state.in_play(card_id) or self.draft.losing)

    def accept(self, card_id: str) -> None:
        """Play a card that has just turned up, although the game had it elsewhere."""
        with self.attempt():
            fix, card = move("fix", "return", card_id), self.deck.card(card_id)
            after = apply(self.deck, self.state, fix).state
            meaning = show(self.deck, after, Draft(shown=self.draft.shown), card)
            if isinstance(meaning, Draft):
                self.commit(run_turn(self.deck, self.state, [fix]))
                self.redraft(meaning)
            else:
                self.play(fix, *meaning)

    def touch(self, card_id: str) -> None:
        """Select a carried card, or deselect it."""
        draft = self.draft
        if draft.losing or (
            isinstance(self.state.prompt, st.Lose) and card_id in self.state.inventory
        ):
            self.pick(card_id)  # it was drawn blind, or it is refused with the reason
        elif not isinstance(self.state.prompt, st.Trading | st.Leaving):
            self.redraft(replace(draft, selected="" if draft.selected == card_id else card_id))
        elif card_id in self.state.inventory:
            self.redraft(replace(draft, paid=toggled(draft.paid, card_id)))

    def buy(self, card_id: str, stall: int) -> None:
        """Select a card that is for sale. A free one is taken at once."""
        deck, state, draft = self.deck, self.state, self.draft
        held = draft.wanted if stall == draft.stall else ()
        if card_id in held:
            self.redraft(replace(draft, wanted=toggled(held, card_id)))
            return
        unsure = draft.dealing or self._is_new(card_id)
        with self.attempt():
            draft = want(
                deck, state, Draft(paid=draft.paid, wanted=held, stall=stall), deck.cards[card_id]
            )
            if unsure or state.count(stalls(state)[stall].price.amount):
                self.redraft(draft)
            else:
                self.play(drafted_deal(state, draft))

    def destiny(self) -> None:
        self.play(move("destiny"))

    def roll(self) -> None:
        """Roll for the Destination. A 6, or a letter that the deck lacks, leaves the choice."""
        letter = "ABCDEF"[chance.roll(self.stored.seed) - 1]
        if letter in self.deck.ids[Kind.DESTINATION]:
            self.play(move("destination", letter))
        else:
            self.redraft(Draft(rolled_six=True))

    def draw_blind(self) -> None:
        """Name the cards of a random discard."""
        self.play(
            chance.blind_draw(
                self.stored.seed, self.deck, self.state, self.events(), self.draft.shown
            )
        )

    def _drawn_after(self, turn: Turn) -> Turn:
        """The random discard that a turn has led to, unless it is fatal or needs a value."""
        state = turn[-1].state
        if not isinstance(state.prompt, st.Lose | st.Thin) or turn[-1].move.verb == "fix":
            return []
        deck, past = self.cards.at(state), [*self.events(), *(e for p in turn for e in p.events)]
        draw = chance.blind_draw(self.stored.seed, deck, state, past)
        way = foresee(deck, state, [draw])
        return [] if way.refusal or way.fatal else run_turn(deck, state, [draw])

    def turned_up(self) -> set[str]:
        """Every card that a stored move may have read, those that can be redone included."""
        moves = self.turns(1, 2**62)
        named = {word for played in moves for word in played.move.args}
        return named.union(*(played.state.drawn for played in moves))

    def _learn_back(self, before: State, played: Move) -> None:
        back = before.top_back if played.verb == "meet" else ""
        if played.verb == "fix" and played.args[0] == "card":
            back = self.cards.unlearn_back(getattr(before.prompt, "card", ""))
        if back:
            self.cards.learn_back(played.args[-1], back)
