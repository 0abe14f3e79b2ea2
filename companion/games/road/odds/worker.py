"""Works out the odds in a child process, since a busy thread would make the screen stutter."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import ForkingPickler
from threading import Event, Thread

from companion.child_process import start_child
from companion.games.road.bot.player import Bot
from companion.games.road.odds.estimate import Odds, Question, Trials
from companion.games.road.odds.figures import is_sharp
from companion.games.road.odds.guesswork import ROUNDS, Guesswork
from companion.games.road.odds.missing_values import find_missing_values

MOST_ROUNDS = 2500  # within 2 points at the worst
FEWEST_ROUNDS = 30  # before any figure is shown: fewer give noise
_SURELY_SHARP = 50  # rounds after which luck alone leaves no interval too wide to show
_PERIOD = 0.5  # seconds of work between two answers
_NICENESS = 10


class OddsWorker:
    """Works out odds without blocking. Its child pauses until the last answer has been polled."""

    def __init__(self, question: Question) -> None:
        self.finished = False
        self._latest: Odds | None = None
        self._wanted = Event()
        self._child, pipe = start_child(_work)
        # Packed on this thread, which fills the cards' caches; sent on another, as that may wait.
        Thread(
            target=self._listen, args=(pipe, ForkingPickler.dumps(question)), daemon=True
        ).start()

    def poll(self) -> Odds | None:
        """The best answer so far."""
        self._wanted.set()
        return self._latest

    def _listen(self, pipe: Connection, question: bytes) -> None:
        with suppress(OSError, EOFError), pipe:
            pipe.send_bytes(question)
            while True:
                self._latest = pipe.recv()
                self._wanted.wait()
                self._wanted.clear()
                pipe.send(None)
        self._child.join()
        self.finished = True

    def stop(self) -> None:
        self._child.kill()
        self._wanted.set()


def _work(parent: Connection) -> None:
    os.nice(_NICENESS)  # the screen and the camera come first
    for odds in answers(parent.recv()):
        parent.send(odds)
        parent.recv()


def trials_for(question: Question) -> Trials | Guesswork:
    if find_missing_values(question).unsure:
        return Guesswork(question)
    return Trials(Bot(question.deck), question)


def answers(question: Question, clock: Callable[[], float] = time.monotonic) -> Iterator[Odds]:
    """Give each choice its first figures, the likeliest choice first, and then sharpen them all."""
    trials = trials_for(question)
    order = trials.likeliest_first()
    for choice in order:
        for rounds in range(1, _SURELY_SHARP + 1):
            trials.play_round([choice])
            if rounds >= FEWEST_ROUNDS and all(map(is_sharp, filter(None, trials.chances(choice)))):
                break
        yield trials.odds()
    most = ROUNDS if isinstance(trials, Guesswork) else MOST_ROUNDS
    due = clock() + _PERIOD
    for rounds in range(FEWEST_ROUNDS + 1, most + 1):
        trials.play_round([choice for choice in order if len(trials.wins[choice]) < rounds])
        if clock() >= due or rounds == most:
            yield trials.odds()
            due = clock() + _PERIOD
