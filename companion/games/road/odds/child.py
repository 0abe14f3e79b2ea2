"""The process that works odds out: a question comes in, and ever better answers go out."""

import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from companion.games.road.bot.player import Bot
from companion.games.road.odds.estimate import Odds, Question, Trials

MOST_ROUNDS = 2500  # within 2 points at the worst
_FIRST, _PERIOD = 0.2, 0.5  # seconds of work before the first answer, and between the others
_COURTESY = 10


def answers(question: Question, clock: Callable[[], float] = time.monotonic) -> Iterator[Odds]:
    due = clock() + _FIRST
    trials = Trials(Bot(question.deck), question)
    for rounds in range(1, MOST_ROUNDS + 1):
        trials.play_round()
        if clock() >= due or rounds == MOST_ROUNDS:
            yield trials.odds()
            due = clock() + _PERIOD


def main() -> None:
    # Writing fails once the parent is gone, so this process never outlives it for long.
    with suppress(BrokenPipeError, EOFError), open(1, "wb", closefd=False) as out:
        for number, odds in enumerate(answers(pickle.load(sys.stdin.buffer))):
            pickle.dump(odds, out)
            out.flush()
            if number == 0:
                os.nice(_COURTESY)  # from here on, the screen and the camera come first


if __name__ == "__main__":
    main()
