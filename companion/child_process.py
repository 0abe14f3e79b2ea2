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
    """Run `work` in a new process, with the other end of the pipe.

    If the parent is gone, the child ends when it next uses the pipe.
    """
    ours, theirs = _SPAWN.Pipe()
    child = _SPAWN.Process(target=_run, args=(work, theirs), daemon=True)
    with theirs, ExitStack() as undo:
        if not os.environ.get("PYTHONSAFEPATH"):
            os.environ["PYTHONSAFEPATH"] = "1"  # or the current folder's files shadow libraries
            undo.callback(os.environ.pop, "PYTHONSAFEPATH", None)
        # Only the parent handles Ctrl-C, so the child inherits a mask that blocks it. The resource
        # tracker is started first, because starting it clears that mask.
        resource_tracker.ensure_running()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        child.start()
    return child, ours


def _run(work: Callable[[Connection], None], parent: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or a library's prints would mix with the output
    with suppress(EOFError, ConnectionError):
        work(parent)
