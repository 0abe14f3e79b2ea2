"""The odds of each choice: the bot plays the game out, over shuffles that fit all that was seen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.games import chance, play_out
from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import certain, rate
from companion.games.road.controller.decisions import run_turn
from companion.games.road.odds.backs import seen_backs
from companion.games.road.odds.choices import Moves, open_choices
from companion.games.road.odds.figures import Chances, suggest
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.events import Event
from companion.games.road.rules.state import Outcome, State
from companion.games.road.rules.transition import apply

CONVINCING = 2.0  # standard errors by which a choice must beat the bot's own to be the favourite


class Question(NamedTuple):
    """All that the odds are worked out from. It holds nothing that the player hasn't seen."""

    deck: Deck
    state: State
    backs: tuple[str, ...]  # as `seen_backs` gives them
    lands: tuple[str, ...]
    choices: tuple[Moves, ...]


class Odds(NamedTuple):
    chances: tuple[Chances, ...]  # by choice
    rounds: int = 0  # how often each choice was played out
    suggested: int | None = None


def ask(
    bot: Bot,
    state: State,
    past: Iterable[Event] = (),
    lands: Sequence[str] = (),
    drafted: Sequence[Move] = (),
) -> Question:
    choices = tuple(open_choices(bot, state, lands, drafted))
    return Question(bot.deck, state, seen_backs(bot.deck, state, past), tuple(lands), choices)


def exact_odds(bot: Bot, question: Question) -> Odds:
    """What is certain, whatever the cards that are face down or not yet taught may hold."""
    return Odds(tuple(_exact(bot, question.state, moves) for moves in question.choices))


def _exact(bot: Bot, start: State, moves: Moves) -> Chances:
    if not moves:
        return Chances()
    state = start
    with suppress(Refusal):
        state = run_turn(bot.deck, start, moves)[-1].state
        if state.outcome:
            return Chances(certain(_saw_dawn(start, state)), certain(state.outcome is Outcome.WON))
        if start.plot.scenario:  # a beat may come first
            return Chances()
        # One way through that needs no card proves success; the bot's failure proves nothing.
        while not isinstance(state.prompt, st.ByHand) and (way := bot.way(state)) and way.end:
            state = way.state
    won = certain(True) if state.outcome is Outcome.WON else None
    return Chances(certain(True) if _saw_dawn(start, state) else None, won)


def _saw_dawn(start: State, later: State) -> bool:
    return later.day > start.day or later.outcome is Outcome.WON


class Tally:
    """How the games have ended: by choice, then by round."""

    def __init__(self, choices: int) -> None:
        self.days: list[list[bool]] = [[] for _choice in range(choices)]
        self.wins: list[list[bool]] = [[] for _choice in range(choices)]
        self.own: int | None = None  # the bot's choice

    def lead(self, choice: int, over: int) -> tuple[float, float]:
        """How much more often one choice won than another on the same shuffles, and the error."""
        leads = [a - b for a, b in zip(self.wins[choice], self.wins[over], strict=False)]
        # One more round that differs keeps a short run of ties from looking certain.
        return sum(leads) / len(leads), sqrt(1 + sum(map(abs, leads))) / len(leads)

    def best(self, choices: Sequence[int]) -> int:
        """The bot's own choice, unless another has won convincingly more often."""
        own = self.own
        if own is None:
            return max(choices, key=lambda choice: sum(self.wins[choice]))
        leads = ((*self.lead(choice, own), choice) for choice in choices)
        better = [(lead, choice) for lead, error, choice in leads if lead > CONVINCING * error]
        return max(better)[1] if better else own


class Trials(Tally):
    """Games played out so far. In each round every choice meets the same shuffle."""

    def __init__(self, bot: Bot, question: Question, first_seed: int = 0) -> None:
        state, choices = question.state, question.choices
        super().__init__(len(choices))
        self._bot, self._question, self._first_seed = bot, question, first_seed
        self._turns = [run_turn(bot.deck, state, moves) for moves in choices]
        own = way.moves if (way := bot.way(state, question.lands)) else ()
        self.own = choices.index(own) if own in choices else None

    def play_round(self, choices: Iterable[int] | None = None) -> None:
        for choice in range(len(self.wins)) if choices is None else choices:
            end = self._play(choice, self._first_seed + len(self.wins[choice]))
            self.days[choice].append(_saw_dawn(self._question.state, end))
            self.wins[choice].append(end.outcome is Outcome.WON)

    def _play(self, choice: int, seed: int) -> State:
        deck, state, backs, lands, _choices = self._question
        dealer = Dealer(deck, seed)
        dealer.arrange(state, backs, lands)
        if turn := self._turns[choice]:
            dealer.follow(event for played in turn for event in played.events)
            state = turn[-1].state
        elif isinstance(state.prompt, st.BetweenCards):
            # The card must come before the bot can use what the player chose to keep.
            state, events = apply(deck, state, chance(self._bot, dealer, state))
            dealer.follow(events)
        return play_out(self._bot, dealer, state)

    @cached_property
    def _exact(self) -> tuple[Chances, ...]:
        return exact_odds(self._bot, self._question).chances

    def odds(self) -> Odds:
        chances = tuple(
            Chances(
                exact.day or rate(sum(days), len(days)), exact.win or rate(sum(wins), len(wins))
            )
            for exact, days, wins in zip(self._exact, self.days, self.wins, strict=True)
        )
        suggested = suggest(chances, self.best(range(len(chances))))
        return Odds(chances, min(map(len, self.wins)), suggested)
