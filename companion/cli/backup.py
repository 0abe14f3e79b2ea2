"""`road backup` and `road restore`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import Data, data_folder
from companion.core.progress_bar import progress
from companion.problem import Problem
from companion.store import backups
from companion.store.games_file import holding

Place = Annotated[Path, typer.Argument(metavar="DIR", help="A folder, or a mounted USB stick.")]


def backup(context: typer.Context, place: Place, data: Data = None) -> None:
    """Copy games, decks, pictures, scenarios and settings into a new folder in DIR."""
    if not place.is_dir():  # an unplugged stick must not quietly become a folder on this disk
        raise Problem(f"There is no folder {place}: plug the stick in, or make the folder first")
    with progress("Backing up") as report:
        done = backups.back_up(data_folder(context, data), place, report)
    if done.folder:
        print(f"Backed up to {done.folder}, with {backups.contents(done.folder)}")
    if done.left_out:
        print(done.left_out)
    _finish(done)


def restore(context: typer.Context, place: Place, data: Data = None) -> None:
    """Restore a backup, or one of those in DIR. What it replaces is kept."""
    folder, found = data_folder(context, data), backups.find_backups(place)
    chosen = place if found == [place] else _choose(found, folder)
    with holding(folder), progress("Restoring") as report:
        done = backups.restore(folder, chosen, report)
    print(f"Restored {chosen}, with {backups.contents(folder)}")
    if done.folder:
        print(f"What it replaced is kept in {done.folder}")
    _finish(done)


def _choose(found: list[Path], folder: Path) -> Path:
    newest, *older = found
    complete = backups.has_all(newest, older)
    if complete and not _has_terminal():
        return newest
    listing = "".join(f"\n  {each.name}: {backups.contents(each)}" for each in found)
    listing = f"The backups, the newest first:{listing}\nHere now: {backups.contents(folder)}"
    if not complete:
        listing += "\nThe newest lacks something that an older one has."
    if not _has_terminal():
        raise Problem(f"{listing}\nName the one that you want: road restore {newest.parent}/NAME")
    print(listing)
    numbers = {each.name.rpartition("-")[2]: each for each in found}
    while True:
        usual = next(iter(numbers)) if complete else None
        answer = typer.prompt("Restore which number? (Ctrl-C for none)", default=usual, type=str)
        if chosen := numbers.get(answer.strip().rpartition("-")[2]):
            return chosen


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _finish(done: backups.Done) -> None:
    for problem in done.problems:
        typer.echo(problem, err=True)
    raise typer.Exit(int(not done.whole))
