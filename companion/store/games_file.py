"""The games file while the app runs: its lock, and carrying on when the disk fails it."""

import fcntl
import os
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import replace

from companion.language import _
from companion.store import rows
from companion.store.auto_backup import AutoBackup, generations
from companion.store.copies import Report
from companion.store.database import connect, in_memory, peek, transaction
from companion.store.disk import make_folder
from companion.store.errors import FAILURES, StoreError, cause, failing, is_damage
from companion.store.progress import Progress, read_progress, write_progress
from companion.store.repair import needs_repair, repair, take_other_games
from companion.store.swap import finish_swap


def _opening(folder: Path) -> AbstractContextManager[None]:
    return failing(_("The games in {folder} can't be opened: {why}"), folder)


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keep other programs from changing the folder's games."""
    with _opening(folder):
        make_folder(folder)
        # Locking the folder itself needs no room, and ends with the process, however that ends.
        handle = os.open(folder, os.O_RDONLY)
    with ExitStack() as held:
        held.callback(os.close, handle)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            words = _("Road Companion is already running with the games in {folder}: quit it first")
            raise StoreError(words.format(folder=folder)) from None
        yield


class Games:
    """Games in memory or read-only, with no lock or backups. Every failure is a `StoreError`."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self.news = ""

    @classmethod
    def looking_at(cls, folder: Path) -> "Games":
        with _opening(folder):
            db = peek(folder)
            db.execute("PRAGMA query_only = ON")
        return Games(db)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._guard(_("The game can't be read: {why}")), transaction(self._db, write=False):
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._guard(_not_saved()), transaction(self._db, write=True):
            yield self._db

    @contextmanager
    def _guard(self, words: str) -> Iterator[None]:
        try:
            yield
        except FAILURES as error:
            self._failed(error)
            raise StoreError(words.format(why=cause(error))) from error

    def _failed(self, error: Exception) -> None:
        return


class GamesFile(Games):
    """The data folder's games, which one program at a time may change."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        with ExitStack() as opening:
            opening.enter_context(holding(folder))
            self._open()
            self._unlock = weakref.finalize(self, opening.pop_all().close)

    @property
    def repair_due(self) -> bool:
        """After a repair has failed, another is tried when the player next wants to save."""
        return self.backups.damaged and not self._repair_failed

    def _open(self) -> None:
        folder, self.backups = self.folder, AutoBackup(self.folder)
        self._connected = self._repair_failed = False
        with _opening(folder):
            finish_swap(folder)
            self.news = take_other_games(folder, generations(folder)) or read_progress(folder).news
            self.backups.damaged = needs_repair(folder, generations(folder))
            if self.backups.damaged:
                self._db = in_memory()
                return
            try:
                self._connect()
            except FAILURES as error:
                self.news = self.news or _("Moves can't be saved: {why}.").format(why=cause(error))

    def _connect(self) -> None:
        try:
            self._db = connect(self.folder, keep_older=True)
        except FAILURES:
            self._db = peek(self.folder)  # a full or read-only disk can still show the games
            raise
        self._connected = True

    def close(self) -> None:
        if self._unlock.alive:
            self.backups.stop()
            self.backups.run()
            self._note_damage()
            self._db.close()
            if (progress := read_progress(self.folder)).news:
                write_progress(self.folder, replace(progress, news=""))
            self._unlock()

    @contextmanager
    def paused(self) -> Iterator[Path]:
        """Close the file so that it can be replaced, and then open it again."""
        self.backups.stop()
        self._note_damage()
        self._db.close()
        try:
            yield self.folder
        finally:
            self._open()

    def repair(self, report: Report) -> None:
        try:
            with self.paused():
                repair(self.folder, report)
        except FAILURES as error:
            words = _("The games file is damaged, and can't be repaired: {why}.")
            self.news, self._repair_failed = words.format(why=cause(error)), True
            if self.backups.damaged and (found := generations(self.folder)):
                with suppress(*FAILURES):
                    self._db = peek(found[0])
                    self.news += _(" You are looking at its newest good backup.")

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        if self.backups.damaged:
            self._repair_failed = False
            raise StoreError(_not_saved().format(why=_("the games file is damaged")))
        if not self._connected and self._unlock.alive:
            self._db.close()
            with self._guard(_not_saved()):
                self._connect()
            self.news = read_progress(self.folder).news  # moves can be saved after all
        with super().writing() as db:
            yield db
            last = rows.newest(db)[0]
            progress = Progress(last.touched, rows.last_id(db), last.id, last.head)
        write_progress(self.folder, progress)

    def _failed(self, error: Exception) -> None:
        self._connected = False  # the next save starts afresh, in case the disk is back
        self.backups.damaged |= is_damage(error)
        self._note_damage()

    def _note_damage(self) -> None:
        if self.backups.damaged:
            write_progress(self.folder, replace(read_progress(self.folder), damaged=True))


def _not_saved() -> str:
    return _("Nothing was changed, because saving failed: {why}")
