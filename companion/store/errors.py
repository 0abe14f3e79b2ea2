"""What can go wrong with the stored games, in a player's words."""

import errno
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.language import _
from companion.problem import Problem
from companion.store.text_file import os_cause


class StoreError(Problem):
    """The games can't be read or saved. The text is for the player."""


class Damage(Exception):
    """SQLite read the file, but it doesn't hold what was written."""


# SQLite raises UnicodeDecodeError when its own message quotes damaged text.
FAILURES = (OSError, sqlite3.Error, Damage, zlib.error, UnicodeDecodeError)
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or column is gone
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
)


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: BaseException) -> bool:
    """Whether the file is at fault, and not the disk's state or the caller."""
    if isinstance(error, sqlite3.OperationalError) and not _code(error):
        return True  # text that is no longer UTF-8
    if isinstance(error, sqlite3.Error):
        return _code(error) in _DAMAGE_CODES
    return not isinstance(error, OSError)


def cause(error: BaseException) -> str:
    """Why a read or write failed, in words that can end a sentence on the screen."""
    number = getattr(error, "errno", None)
    if is_damage(error):
        return _("the games file is damaged")
    if _code(error) == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("the disk is full")
    if _code(error) == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES):
        return _("the disk or the folder is read-only")
    if _code(error) in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        return _("the disk is full, read-only or failing")
    if _code(error) == sqlite3.SQLITE_BUSY:
        return _("another program is using the games file")
    return os_cause(error) if isinstance(error, OSError) else str(error)


@contextmanager
def failing(words: str, folder: Path) -> Iterator[None]:
    """Turn a disk or SQLite error into a `StoreError`, whose `words` take {folder} and {why}."""
    try:
        yield
    except FAILURES as error:
        raise StoreError(words.format(folder=folder, why=cause(error))) from error
