"""How much CPU the odds take to give a market's figures, from the start of their child process.

python -m companion.bench.first_odds [--markets N] [--seed S]
"""

import time
from collections.abc import Iterator
from itertools import count, islice
from multiprocessing.connection import Connection
from statistics import median

from companion.child_process import start_child
from companion.core.moves import move
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.games.road.odds.estimate import Question, ask
from companion.games.road.odds.worker import answers
from companion.games.road.rules import steps as st

_FEWEST_CHOICES = 10


def first_day_markets(seed: int) -> Iterator[Question]:
    """Large markets on day 1 of the bot's games, which leave the longest games to play out."""
    bot = Bot(practice_deck())
    for game in count(seed):
        for _moves, _events, state in turns(
            bot, *deal_in(bot.deck, move("start", "equipped"), game)
        ):
            if state.day > 1:
                break
            if state.prompt == st.Trading() and len(ask(bot, state).choices) >= _FEWEST_CHOICES:
                yield ask(bot, state)
                break


def _time_answers(parent: Connection) -> None:
    seconds = []
    for odds in answers(parent.recv()):
        seconds.append(time.process_time())
        if not odds.waiting:
            break
    parent.send(seconds)


def main(markets: int = 6, seed: int = 0) -> None:
    timings = []
    for question in islice(first_day_markets(seed), markets):
        child, pipe = start_child(_time_answers)
        pipe.send(question)
        timings.append(pipe.recv())
        child.join()
    print(f"{markets} markets of {min(map(len, timings))} to {max(map(len, timings))} choices")
    for label, at in (("First choice", 0), ("Second choice", 1), ("All choices", -1)):
        seconds = [each[at] for each in timings]
        print(f"{label:<15}{median(seconds):.2f} s of CPU (at most {max(seconds):.2f})")


if __name__ == "__main__":
    import typer  # here, since the child imports this file and the real one has no use for it

    typer.run(main)
