"""Odds from a child process: a busy thread would hold Python's lock and make the screen stutter."""

import pickle
import subprocess
import sys
from contextlib import suppress
from threading import Thread

from companion.games.road.odds.estimate import Odds, Question


class OddsWorker:
    """Nothing here blocks: `latest` is replaced whenever a better answer has come."""

    def __init__(self, question: Question) -> None:
        self.latest: Odds | None = None
        self.finished = False
        self._child = subprocess.Popen(
            # -P keeps the current folder's files from shadowing libraries.
            [sys.executable, "-P", "-m", "companion.games.road.odds.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is the parent's business
        )
        Thread(target=self._listen, args=(pickle.dumps(question),), daemon=True).start()

    def _listen(self, question: bytes) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._child as child:
            assert child.stdin
            assert child.stdout
            child.stdin.write(question)
            child.stdin.close()
            while True:
                self.latest = pickle.load(child.stdout)
        self.finished = True

    def stop(self) -> None:
        self._child.kill()
