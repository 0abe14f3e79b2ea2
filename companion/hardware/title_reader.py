"""Reading cards in a child process, which holds the models only while there are cards to read."""

import logging
import os
import pickle
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue

import cv2

from companion.child_process import start_child
from companion.hardware.heap import release_large_blocks_at_once
from companion.vision.layouts.box_reader import BoxReader, DeckAnswer, DeckQuestion
from companion.vision.photo import Photo
from companion.vision.titles.titles import Title, read_title

log = logging.getLogger(__name__)

_NICE = 10  # it gives way to the screen, but on a busy machine the lowest priority would starve it
_PATIENCE_FOR_A_DECK = 4  # times that for a title, as all its taught cards may have to be studied


Question = Photo | DeckQuestion
Answer = Title | DeckAnswer


def serve(parent: Connection) -> None:
    """The child's work: it answers each question, or says what went wrong.

    Layouts are slow to work out. Sent None, it hands them over as bytes, for the next child.
    """
    cv2.setNumThreads(1)
    release_large_blocks_at_once()
    box = BoxReader()
    while True:
        question = parent.recv()
        try:
            if question is None:
                parent.send(pickle.dumps(box))
            elif isinstance(question, bytes):
                box = pickle.loads(question)
            elif isinstance(question, DeckQuestion):
                parent.send(box.answer(question))
            else:
                parent.send(read_title(question))
        except Exception as error:
            box = BoxReader()  # it may have been left half taught
            parent.send(f"{type(error).__name__}: {error}")


class TitleReader:
    """Gives every question one answer, in order, and never makes its caller wait.

    Starting the child and writing to it can both block, so a thread does them.
    """

    def __init__(
        self,
        *,
        idle: float = 60.0,
        patience: float = 60.0,
        work: Callable[[Connection], None] = serve,
    ) -> None:
        """The child ends after `idle` seconds with no question, or `patience` with no answer."""
        self._idle, self._patience, self._work = idle, patience, work
        self._questions: SimpleQueue[tuple[Hashable, Question] | None] = SimpleQueue()
        self._answers: SimpleQueue[tuple[Hashable, Answer]] = SimpleQueue()
        self._child: tuple[BaseProcess, Connection] | None = None
        self._layouts = b""  # as the last child left them
        self._closed = self._complained = self._child_has_layouts = False
        self._thread = threading.Thread(target=self._run, name="titles", daemon=True)

    def ask(self, key: Hashable, question: Question) -> None:
        if self._closed:
            self._answers.put((key, Title()))
            return
        self._questions.put((key, question))
        if self._thread.ident is None:
            self._thread.start()

    def answers(self) -> list[tuple[Hashable, Answer]]:
        """Those that have come since the last call. A reading that failed is an empty title."""
        return [self._answers.get() for _ in range(self._answers.qsize())]

    def close(self) -> None:
        """End the child. Questions that are still open get empty titles."""
        self._closed = True
        self._questions.put(None)
        self._kill()
        if self._thread.is_alive():
            self._thread.join(1.0)

    def _run(self) -> None:
        while True:
            try:
                asked = self._questions.get(timeout=self._idle if self._child else None)
            except Empty:
                if self._child_has_layouts and isinstance(layouts := self._exchange(None), bytes):
                    self._layouts = layouts
                self._end_child()
                continue
            if asked is None:
                self._end_child()
                return
            key, question = asked
            self._answers.put((key, Title() if self._closed else self._read(question)))

    def _read(self, question: Question) -> Answer:
        reply = self._exchange(question)
        if isinstance(reply, Title | DeckAnswer):
            return reply
        if not self._complained and not self._closed:
            self._complained = True
            log.warning("A card could not be read: %s", reply)
        return Title()

    def _exchange(self, question: Question | None) -> object:
        """The child's reply, or else words that say why there is none."""
        # Killing a child that hangs breaks the pipe, which ends a send as well as a receive.
        is_about_a_deck = isinstance(question, DeckQuestion)
        patience = self._patience * (_PATIENCE_FOR_A_DECK if is_about_a_deck else 1)
        alarm = threading.Timer(patience, self._kill)
        alarm.daemon = True
        try:
            pipe = self._pipe()
            if self._closed:  # while the child was being started
                return "the reader was closed"
            alarm.start()
            if is_about_a_deck and self._layouts:
                layouts, self._layouts = self._layouts, b""
                pipe.send(layouts)
            self._child_has_layouts |= is_about_a_deck
            pipe.send(question)
            return pipe.recv()
        except Exception as error:  # whatever it is, the question is owed an answer
            self._end_child()
            return f"the reader stopped or hung ({error!r})"
        finally:
            alarm.cancel()

    def _pipe(self) -> Connection:
        if self._child and not self._child[0].is_alive():
            self._end_child()
        if self._child is None:
            self._child = start_child(self._work)
            with suppress(OSError):  # set from here, so that its imports give way too
                os.setpriority(os.PRIO_PROCESS, self._child[0].pid or -1, _NICE)
        return self._child[1]

    def _kill(self) -> None:
        if child := self._child:
            child[0].kill()

    def _end_child(self) -> None:
        self._child_has_layouts = False
        if self._child:
            (process, pipe), self._child = self._child, None
            process.kill()
            process.join(1.0)
            pipe.close()
