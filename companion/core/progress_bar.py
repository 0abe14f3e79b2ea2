"""A progress bar for a command that takes a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from companion.store.copies import Report


@contextmanager
def progress(title: str, *, stays: bool = False) -> Iterator[Report]:
    console = Console(stderr=True)
    shown = stays or console.is_terminal  # a bar that stays is written to a log too
    with Progress(console=console, transient=not stays, disable=not shown) as bar:
        task = bar.add_task(escape(title), total=1)
        yield lambda share: bar.update(task, completed=share)
