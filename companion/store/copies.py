"""Copying the games: a whole file, checked, or the readable games of a damaged one."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from companion.store import rows
from companion.store.database import FILE_NAME, connect, copy, peek, transaction
from companion.store.disk import NotKept, drop_from_cache
from companion.store.errors import FAILURES, Damage, is_damage
from companion.store.progress import read_progress

LATER = "later"  # in an automatic backup of a large file: the games played since it was made

Report = Callable[[float], object]  # takes the share of the work that is done


def quietly(_share: float) -> None:
    return


def copy_games(source: Path, target: Path, report: Report = quietly) -> None:
    """Copy a folder's games file, and read the whole copy back from the disk."""
    if not (source / FILE_NAME).exists() or not (source / FILE_NAME).stat().st_size:
        raise Damage
    with closing(peek(source)) as db:
        copy(db, target, lambda share: report(share / 4))
    try:
        read_back(target, lambda share: report((1 + 3 * share) / 4))
    except NotKept:
        with closing(peek(source)) as db, transaction(db, write=False):
            rows.check_all(db)  # if the original is damaged too, the target's disk is not at fault
        raise
    if (source / LATER).exists():
        salvage(source / LATER, target)


def read_back(folder: Path, report: Report = quietly) -> None:
    """Check every page and game of a new copy, as the disk has it."""
    drop_from_cache(folder / FILE_NAME)
    try:
        with closing(peek(folder)) as db:
            rows.check_all(db, report)
    except FAILURES as error:
        if is_damage(error):
            raise NotKept from error
        raise


def salvage(source: Path, target: Path, report: Report = quietly) -> set[int] | None:
    """Add each game that is newer than the target's copy and can be read in full.

    Returns the games that may be newer but are unreadable, or None if they can't even be listed.
    """
    try:
        damaged = peek(source)
    except FAILURES:
        return None
    with closing(damaged), closing(connect(target)) as db, transaction(db, write=True):
        with suppress(*FAILURES):
            games = rows.ids(damaged)
            return take_newer(damaged, db, rows.reporting(games, report))
        take_newer(damaged, db, range(1, max(read_progress(source).games, rows.last_id(db)) + 1))
    return None


def take_newer(source: Connection, target: Connection, games: Iterable[int]) -> set[int]:
    """Copy each of these games that is newer in the source. Returns the unreadable ones."""
    kept, unread = {row.id: row for row in rows.select(target, "")}, set()
    for game in games:
        try:
            row, old = rows.row_of(source, game), kept.get(game)
            if old and (old == row or old.touched > row.touched):
                continue
            whole = rows.read_whole(source, game)
        except FAILURES:
            unread.add(game)
        else:
            rows.write_whole(target, whole)
    return unread
