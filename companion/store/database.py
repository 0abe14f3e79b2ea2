"""Opening a games file, to write or only to look."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from companion.language import _
from companion.store.disk import sync
from companion.store.errors import Damage, StoreError
from companion.store.schema import MIGRATIONS
from companion.store.text_file import replacing

FILE_NAME = "games.sqlite3"
COMPANIONS = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", f"{FILE_NAME}-journal")
_BUSY_SECONDS = 1
_LOG_MAGIC = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83")
_LOG_HEADER = 32
_PAGES_AT_ONCE = 256
_PAGE_SIZES = tuple(2**power for power in range(9, 17))


def _stated_version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables_of(db: Connection) -> list[object]:
    return db.execute("SELECT name, sql FROM sqlite_master ORDER BY name").fetchall()


def version_of(db: Connection) -> int:
    """The file's version. If its number has a flipped bit, its tables show the true one."""
    stated, tables = _stated_version(db), tables_of(db)
    for version in range(1, len(MIGRATIONS) + 1):
        if ((version ^ stated) % 2**32).bit_count() == 1:
            with closing(sqlite3.connect(":memory:")) as model:
                for step in MIGRATIONS[:version]:
                    step(model)
                if tables_of(model) == tables:
                    return version
    return stated


def _known_version(db: Connection, folder: Path) -> int:
    version = version_of(db)
    if version > len(MIGRATIONS):
        words = _("{file} is from a newer Road Companion: update to open it")
        raise StoreError(words.format(file=folder / FILE_NAME))
    if version < 0:
        raise Damage
    return version


@contextmanager
def transaction(db: Connection, *, write: bool) -> Iterator[Connection]:
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:
        yield db


def migrate(db: Connection) -> None:
    """Upgrade the games file to the current version, in one transaction."""
    if (steps := MIGRATIONS[version_of(db) :]) or _stated_version(db) != len(MIGRATIONS):
        with transaction(db, write=True):
            for step in steps:
                step(db)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _open(name: Path | str) -> Connection:
    # A repair or a restore opens the games on a thread of its own, while the screen waits.
    return sqlite3.connect(
        name, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def in_memory(original: Connection | None = None) -> Connection:
    db = _open(":memory:")
    if original:
        original.backup(db)
    migrate(db)
    return db


def connect(folder: Path, *, keep_older: bool = False) -> Connection:
    """Open a folder's games for writing, creating or migrating the file as needed."""
    path = folder / FILE_NAME
    # SQLite would open it for reading without a word, and leave read-only files beside it.
    if any(each.exists() and not os.access(each, os.W_OK) for each in (folder, path)):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
    with ExitStack() as failing:
        db = _open(path.absolute())
        failing.callback(db.close)
        version = _known_version(db, folder)
        if keep_older and 0 < version < len(MIGRATIONS):
            copy(db, folder / "backups" / f"version-{version}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # NORMAL can lose moves in a power cut
        migrate(db)
        version_of(db)  # the first read opens the log, which takes room
        failing.pop_all()
    return db


def peek(folder: Path, *, since: int | None = None) -> Connection:
    """Open a folder's games without writing or creating a byte, even while they are played.

    An older file is upgraded in memory, which takes as long as copying it. A caller that needs
    only what has been there `since` some version is spared that.
    """
    path = (folder / FILE_NAME).absolute()
    if not path.exists() or not path.stat().st_size:
        return in_memory()
    log, index, _journal = (folder / name for name in COMPANIONS)
    shared = _is_log(log) and index.exists()
    if shared:
        how = "readonly_shm=1"
    elif _is_log(log) and log.stat().st_size:
        how = "vfs=unix-none"  # a log without its index, which is then built in memory
    else:
        how = "immutable=1"  # all is in the file itself, and any other way would create a log
    with ExitStack() as done:
        db = _open(f"{path.as_uri()}?mode=ro&{how}")
        done.callback(db.close)
        if not shared:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        if _known_version(db, folder) < (since or len(MIGRATIONS)):
            return in_memory(db)
        done.pop_all()
    return db


def _is_log(path: Path) -> bool:
    """Whether SQLite can use this write-ahead log: it exists, and its header is sound.

    A kill can leave a log with nothing after its header, which counts as unusable too. Read-only,
    SQLite retries such a log for ten seconds and then fails.
    """
    with suppress(FileNotFoundError), path.open("rb") as file:
        start = file.read(_LOG_HEADER + 1)
        sound = start[:4] in _LOG_MAGIC and int.from_bytes(start[8:12]) in _PAGE_SIZES
        return not start or (sound and len(start) > _LOG_HEADER)
    return False


def copy(db: Connection, folder: Path, report: Callable[[float], object] = bool) -> None:
    """Put a copy of the games in a folder, as one file."""

    def step(_status: int, left: int, pages: int) -> None:
        sync(draft)  # a little at a time, or a move's own sync would wait for all of it
        report(1 - left / pages)

    with replacing(folder / FILE_NAME) as draft, closing(sqlite3.connect(draft)) as target:
        target.execute("PRAGMA journal_mode = OFF")  # a draft that fails is thrown away
        with transaction(db, write=False):  # without one snapshot, each move restarts the copy
            version_of(db)
            db.backup(target, pages=_PAGES_AT_ONCE, progress=step)
