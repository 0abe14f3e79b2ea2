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
from companion.games.road.rules.foresight import foresee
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
    rounds: int = 0  # how often each choice that has figures was played out, at least
    suggested: int | None = None
    waiting: tuple[int, ...] = ()  # the choices whose turn to be played out has not come yet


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
    """Find the odds that are certain, whatever the face-down and untaught cards may hold."""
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
    """How the games that were played out have ended: by choice, then by round."""

    def __init__(self, choices: int) -> None:
        self.days: list[list[bool]] = [[] for _choice in range(choices)]
        self.wins: list[list[bool]] = [[] for _choice in range(choices)]
        self.own: int | None = None  # the bot's choice

    @property
    def rounds(self) -> int:
        """The fewest games of any choice that has been played out."""
        return min(filter(None, map(len, self.wins)), default=0)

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

    def likeliest_first(self) -> list[int]:
        """Order the choices: the bot's own, then making no deal, then as the bot rates them."""
        bot, state = self._bot, self._question.state

        def rank(choice: int) -> tuple[bool, bool, float]:
            moves = self._question.choices[choice]
            is_deal = bool(moves) and moves[0].verb == "trade"
            return choice != self.own, is_deal, -bot.judge.way(foresee(bot.deck, state, moves))

        return sorted(range(len(self.wins)), key=rank)

    def play_round(self, choices: Iterable[int] | None = None) -> None:
        """Play one more game for each of these choices, or for all."""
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

    def chances(self, choice: int) -> Chances:
        exact, days, wins = self._exact[choice], self.days[choice], self.wins[choice]
        if not wins:
            return exact
        day, win = rate(sum(days), len(days)), rate(sum(wins), len(wins))
        return Chances(exact.day or day, exact.win or win)

    def odds(self) -> Odds:
        choices = range(len(self.wins))
        chances = tuple(map(self.chances, choices))
        waiting = tuple(choice for choice in choices if not self.wins[choice])
        suggested = None if waiting else suggest(chances, self.best(choices))
        return Odds(chances, self.rounds, suggested, waiting)
