"""Are the odds calibrated: of the positions given about 70%, are about 70% won?

Each game of Survivor gives one position, so that no two share a result. The odds of the bot's own
choice are worked out as on the screen, and the game goes on with the cards that were really dealt.
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from companion.core.moves import Move, move
from companion.games.road.bot.games import deal_in, play_out, turns
from companion.games.road.bot.player import Bot
from companion.games.road.bot.rates import rate
from companion.games.road.deck.file import practice_deck
from companion.games.road.odds.estimate import Trials, ask
from companion.games.road.rules import steps as st
from companion.games.road.rules.state import Outcome, new_game
from companion.games.road.rules.transition import apply

ROUNDS = 30
_EDGES = (0, 20, 40, 60, 80, 101)  # per cent
_ASKED = (st.PickLand, st.RoadFlipped, st.Reaction)
_LATEST = 50  # about as many such prompts as a whole game has


class Forecast(NamedTuple):
    given: float
    won: bool


def forecast(bot: Bot, start: Move, seed: int, rounds: int = ROUNDS) -> Forecast | None:
    """The odds at a random prompt of one game, and its result. None if the game ends earlier."""
    random = Random(f"{seed} calibration")
    # Chosen beforehand: picking among a finished game's prompts would favour the short, lost games.
    passed_over = random.randrange(_LATEST)
    past = list(apply(bot.deck, new_game(bot.deck), start).events)
    dealer, first = deal_in(bot.deck, start, seed)
    for _moves, events, state in turns(bot, dealer, first):
        past += events
        passed_over -= isinstance(state.prompt, _ASKED)
        if passed_over < 0:
            break
    else:
        return None
    lands = dealer.reveal(state) if isinstance(state.prompt, st.PickLand) else ()
    trials = Trials(bot, ask(bot, state, past, lands), random.getrandbits(62))
    assert trials.own is not None
    for _round in range(rounds):
        trials.play_round([trials.own])
    end = play_out(bot, dealer, state)
    return Forecast(fmean(trials.wins[trials.own]), end.outcome is Outcome.WON)


def table(forecasts: Sequence[Forecast]) -> Iterator[tuple[str, str]]:
    for low, high in pairwise(_EDGES):
        if some := [each for each in forecasts if low <= round(100 * each.given) < high]:
            yield f"Given {low} to {high - 1}%", _figures(some)
    yield "All", _figures(forecasts)


def _figures(forecasts: Sequence[Forecast]) -> str:
    won = rate(sum(each.won for each in forecasts), len(forecasts))
    return (
        f"{len(forecasts)} positions, given {fmean(each.given for each in forecasts):.1%},"
        f" won {won.share:.1%} (95% interval {won.low:.1%} to {won.high:.1%})"
    )


def measure(positions: int, seed: int | None) -> Iterator[tuple[str, str]]:
    bot, start = Bot(practice_deck()), move("start", "survivor")
    games = (forecast(bot, start, number) for number in count((seed or 0) << 32))
    return table(list(islice(filter(None, games), positions)))
