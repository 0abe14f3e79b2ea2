"""Keeps an open game's odds up to date for as long as they are turned on."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.moves import Move
from companion.games.road.bot.player import Bot
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.draft import Draft
from companion.games.road.controller.stalls import drafted_deal
from companion.games.road.odds.estimate import Odds, Question, ask, exact_odds
from companion.games.road.odds.guesswork import has_known_cost
from companion.games.road.odds.missing_values import MissingValues, find_missing_values
from companion.games.road.odds.worker import OddsWorker
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.plot import without_secrets
from companion.games.road.rules.state import State
from companion.games.road.scenarios.road_types import with_guessed_types
from companion.games.road.view.barter import barter
from companion.store.errors import StoreError


class Position(NamedTuple):
    """All that the odds depend on. Selecting an item to see its uses changes none of it."""

    head: int
    state: State
    deck: Deck
    lands: tuple[str, ...]
    deal: Draft | None


@dataclass
class Advice:
    """What has been worked out for one position."""

    question: Question
    missing: MissingValues
    types_guessed: bool = False
    odds: Odds | None = None
    working: bool = False
    trouble: Exception | None = None


class Adviser:
    def __init__(self, game: RoadController) -> None:
        self.game, self.on = game, False
        self.worker: OddsWorker | None = None
        self._position: Position | None = None
        self._advice: Advice | None = None
        self._marked = False

    @property
    def advice(self) -> Advice | None:
        """The advice for the present position, or None if the game has moved on since."""
        return self._advice if self._position == self._now() else None

    def toggle(self) -> None:
        self.on, self.game.notice = not self.on, ""
        self.stop()

    def stop(self) -> None:
        if self.worker:
            self.worker.stop()
        self.worker = self._position = self._advice = None

    def tick(self) -> bool:
        """Follow the game and the worker, and return whether there is something new to show."""
        if (now := self._now()) != self._position:
            # The work begins a frame later, so that the input which led here is seen first.
            self.stop()
            self._position = now
            return False
        if now and self._advice is None:
            self._advice = self._begin(now)
            return True
        return self._advice is not None and self._listen(self._advice)

    def _now(self) -> Position | None:
        game, state, draft = self.game, self.game.state, self.game.draft
        if not self.on or state.outcome:
            return None
        lands = draft.shown if isinstance(state.prompt, st.PickLand) else ()
        deal = Draft(paid=draft.paid, wanted=draft.wanted, stall=draft.stall)
        return Position(game.head, state, game.deck, lands, deal if draft.wanted else None)

    def _begin(self, position: Position) -> Advice:
        deck, state = without_secrets(position.deck, position.state)
        bot = Bot(with_guessed_types(deck))
        question = ask(bot, state, self.game.events(), position.lands, self._drafted())
        advice = Advice(question, find_missing_values(question), types_guessed=bot.deck is not deck)
        playable = any(has_known_cost(question, moves) for moves in question.choices)
        if advice.missing.prevent_odds or not playable:
            self._show(advice, exact_odds(bot, question))
            return advice
        try:
            self.worker, advice.working = OddsWorker(question), True
        except OSError as error:
            advice.trouble = error
        return advice

    def _drafted(self) -> list[Move]:
        state, draft = self.game.state, self.game.draft
        deals = barter(self.game).deals if draft.wanted else ()
        payments = (tuple(card.id for card in deal.given) for deal in deals)
        return [drafted_deal(state, replace(draft, paid=cards)) for cards in payments]

    def _listen(self, advice: Advice) -> bool:
        if self.worker is None or not advice.working:
            return False
        # In this order, the last answer can't slip in between the two readings.
        finished, latest = self.worker.finished, self.worker.poll()
        if latest is advice.odds and not finished:
            return False
        advice.working = not finished
        if latest:
            self._show(advice, latest)
        else:
            advice.trouble = ChildProcessError()
        return True

    def _show(self, advice: Advice, odds: Odds) -> None:
        """Mark the game as played with odds, and show them only if that could be saved."""
        if not self._marked and any(map(any, odds.chances)):
            try:
                self.game.store.mark_advised(self.game.stored.id)
            except StoreError as error:
                advice.trouble, advice.working = error, False
                if self.worker:
                    self.worker.stop()
                return
            self._marked = True
        advice.odds = odds
