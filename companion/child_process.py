"""Starting a child process, with a pipe to it."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

# A fork would copy Kivy's GL context and its threads' locks, and a fork server is one more process.
# A spawned child imports the main script again, so no script may import Kivy at its top.
_SPAWN = multiprocessing.get_context("spawn")


def start_child(work: Callable[[Connection], None]) -> tuple[BaseProcess, Connection]:
    """`work` gets the pipe's other end. It ends when it next uses that after the parent is gone."""
    ours, theirs = _SPAWN.Pipe()
    child = _SPAWN.Process(target=_run, args=(work, theirs), daemon=True)
    with theirs, ExitStack() as undo:
        if not os.environ.get("PYTHONSAFEPATH"):
            os.environ["PYTHONSAFEPATH"] = "1"  # or the current folder's files shadow libraries
            undo.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        # Ctrl-C is the parent's business, and a child inherits the mask. The tracker, which spawn
        # insists on, would clear it.
        resource_tracker.ensure_running()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        child.start()
    return child, ours


def _run(work: Callable[[Connection], None], parent: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # a command's output is the parent's alone
    with suppress(EOFError, ConnectionError):
        work(parent)
