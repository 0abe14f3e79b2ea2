"""Does following the odds win more games than the bot behind them?

    python -m companion.bench.odds [--games N] [--seed S] [--mode M] [--from-day D]

Both play the same shuffles. Besides counting wins, each departure from the bot's own choice is
priced on fresh shuffles. Those gains add up to an unbiased estimate of the same difference (the
performance difference lemma), with far less noise than the count.
"""

from collections.abc import Sequence
from typing import NamedTuple

import typer

from companion.core.moves import Move, move
from companion.games.road.bot.games import deal_in, play_out, turns
from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import Rate, mean, rate
from companion.games.road.deck.file import PRACTICE, load_deck
from companion.games.road.odds.estimate import Trials, ask
from companion.games.road.rules import steps as st
from companion.games.road.rules.events import Event
from companion.games.road.rules.foresight import Foresight, foresee
from companion.games.road.rules.state import Outcome, State, new_game
from companion.games.road.rules.transition import apply

ASKED = (st.PickLand, st.RoadFlipped, st.Reaction)
ROUNDS = (8, 16, 32, 64, 128, 256)  # after each, the choices that trail the bot's are given up
_HOPELESS = 0.03
_PRICING_ROUNDS = 150
# Each question has shuffles of its own, and none of them is the game's.
_SEEDS_A_QUESTION = 2_000
_SEEDS_A_GAME = 1_000_000


class Duel(NamedTuple):
    bot_won: bool
    follower_won: bool
    departures: int
    gain: float


class Follower:
    """A player who waits a few seconds on the Odds screen, and takes the suggested choice."""

    def __init__(self, bot: Bot, past: list[Event], seed: int, from_day: int) -> None:
        self._bot, self._past, self._seed, self._from_day = bot, past, seed, from_day
        self.gains: list[float] = []

    def way(self, state: State, lands: Sequence[str]) -> Foresight | None:
        bot = self._bot
        if state.day < self._from_day or not isinstance(state.prompt, ASKED):
            return bot.way(state, lands)
        question = ask(bot, state, self._past, lands)
        self._seed += _SEEDS_A_QUESTION
        trials = Trials(bot, question, self._seed)
        own = trials.own
        assert own is not None
        choices = question.choices
        rivals = [n for n, moves in enumerate(choices) if n != own and not _dawn_use(state, moves)]
        choice = _race(trials, own, rivals)
        if choice != own:
            fresh = Trials(bot, question, self._seed + _SEEDS_A_QUESTION // 2)
            for _round in range(_PRICING_ROUNDS):
                fresh.play_round((choice, own))
            self.gains.append(fresh.lead(choice, own)[0])
        return foresee(bot.deck, state, choices[choice])


def _dawn_use(state: State, moves: Sequence[Move]) -> bool:
    return isinstance(state.prompt, st.PickLand) and moves[0].verb == "use"


def _race(trials: Trials, own: int, rivals: list[int]) -> int:
    for rounds in ROUNDS:
        if not rivals:
            return own
        while len(trials.wins[own]) < rounds:
            trials.play_round((own, *rivals))
        leads = {rival: trials.lead(rival, own) for rival in rivals}
        rivals = [rival for rival, (lead, error) in leads.items() if lead + error / 2 > _HOPELESS]
    return trials.best([own, *rivals])


def duel(bot: Bot, start: Move, number: int, from_day: int) -> Duel:
    seed = number * _SEEDS_A_GAME
    alone = play_out(bot, *deal_in(bot.deck, start, seed))
    past = list(apply(bot.deck, new_game(bot.deck), start).events)
    follower = Follower(bot, past, seed, from_day)
    dealer, end = deal_in(bot.deck, start, seed)
    for _moves, events, state in turns(bot, dealer, end, follower.way):
        past += events
        end = state
    won = (last.outcome is Outcome.WON for last in (alone, end))
    return Duel(next(won), next(won), len(follower.gains), sum(follower.gains))


def report(duels: Sequence[Duel]) -> str:
    def line(label: str, figure: Rate, sign: str = "") -> str:
        share, low, high = (f"{100 * value:{sign}.1f}" for value in figure)
        return f"{label:<34}{share:>6} ({low} to {high})"

    games = len(duels)
    return "\n".join(
        [
            f"{games} games, {sum(d.departures for d in duels)} departures; 95% intervals",
            line("Bot, % won", rate(sum(d.bot_won for d in duels), games)),
            line("Follower, % won", rate(sum(d.follower_won for d in duels), games)),
            line("Gain in points, counted", mean([d.follower_won - d.bot_won for d in duels]), "+"),
            line("Gain in points, by departures", mean([d.gain for d in duels]), "+"),
        ]
    )


def main(
    deck: str = PRACTICE,
    mode: str = "survivor",
    games: int = typer.Option(100, min=2),
    seed: int = 0,
    from_day: int = typer.Option(1, help="Earlier days cost far more to ask about."),
) -> None:
    bot, duels = Bot(load_deck(deck)), []
    for number in range(seed, seed + games):
        duels.append(duel(bot, move("start", mode), number, from_day))
        typer.echo(f"{number} {duels[-1]}", err=True)
    print(report(duels))


if __name__ == "__main__":
    typer.run(main)
