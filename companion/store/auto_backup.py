"""Automatic backups. Each generation is a whole backup, checked once made and never changed."""

import logging
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from companion.language import _
from companion.problem import Problem
from companion.store import rows
from companion.store.copies import LATER, copy_games, take_newer
from companion.store.database import FILE_NAME, copy, in_memory, peek, transaction
from companion.store.errors import FAILURES, Damage, StoreError, cause, is_damage
from companion.store.picture_files import StoredPictures, read_pictures, write_pictures
from companion.store.small_files import good_files, small_files, write_files
from companion.store.swap import drafting
from companion.store.text_file import move, next_numbered, unused

FOLDER = "backups"
_PREFIX = "auto-"
_KEPT = 3
_SPARE_ROOM = 20_000_000  # the last of a disk is left for moves
# To spare the SD card, a games file is copied whole only if it is no larger than the first of these
# sizes, plus the second for each input since its last whole copy.
_ALWAYS_COPIED = 2_000_000
_EARNED_BY_AN_INPUT = 50_000

_log = logging.getLogger(__name__)


def generations(folder: Path) -> list[Path]:
    """The automatic backups, the newest first. Damaged ones may be among them."""
    found = (folder / FOLDER).glob(f"{_PREFIX}*")
    return sorted(found, key=lambda g: (last_touch(g), len(g.name), g.name), reverse=True)


def last_touch(folder: Path) -> int:
    """The sequence number of the last change to a folder's games; -1 if they are unreadable."""
    with suppress(StoreError, *FAILURES), closing(peek(folder, since=1)) as db:
        return rows.last_touch(db)
    return -1


def games_in(folder: Path) -> dict[int, rows.Row]:
    with suppress(StoreError, *FAILURES), closing(peek(folder, since=1)) as db:
        return {row.id: row for row in rows.select(db, "")}
    return {}


def has_games_of(folder: Path, other: Path) -> bool:
    """Whether the folder has each of the other's games, played at least as far."""
    ours = games_in(folder)
    return all(
        game in ours and ours[game].identity == row.identity and ours[game].touched >= row.touched
        for game, row in games_in(other).items()
    )


def lacks_room(folder: Path) -> bool:
    """Whether the disk is too full for an automatic backup."""
    with suppress(OSError):
        games = folder / FILE_NAME
        size = games.stat().st_size if games.exists() else 0
        return shutil.disk_usage(folder).free < _SPARE_ROOM + size
    return False


def set_aside(generation: Path) -> Path:
    move(generation, old := unused(generation.parent, "old-"))
    return old


class AutoBackup:
    """Backs up on a thread of its own, so that no move waits."""

    def __init__(self, folder: Path) -> None:
        self.damaged = False  # a damaged games file is never backed up
        self._folder = folder
        self._failure = ""  # why the last backup failed
        self._worker = ThreadPoolExecutor(1, "backups")

    @property
    def warning(self) -> str:
        """Why backups have stopped, for the player. Empty while they are being made."""
        if lacks_room(self._folder):
            return _(
                "The disk is nearly full, so automatic backups have stopped. Back up to a USB"
                " stick, and free some space on this device."
            )
        if self._failure and not self.damaged:  # damage gets a repair, with a notice of its own
            return _("The last automatic backup failed: {why}").format(why=self._failure)
        return ""

    def start(self) -> None:
        self._worker.submit(self.run)

    def stop(self) -> None:
        """Wait for a backup that has begun, and cancel any that hasn't."""
        self._worker.shutdown(cancel_futures=True)

    def run(self) -> None:
        try:
            if not self.damaged:
                _back_up(self._folder)
            self._failure = ""
        except (Problem, *FAILURES) as error:
            self._failure = str(error) if isinstance(error, Problem) else cause(error)
            self.damaged |= not isinstance(error, Problem) and is_damage(error)
            _log.warning("The automatic backup failed: %r", error)


def _back_up(folder: Path) -> None:
    older, files = generations(folder), good_files(folder)[0]
    known = games_in(older[0]) if older else {}
    pictures = read_pictures(folder, older)
    same_pictures = pictures == (read_pictures(older[0]) if older else StoredPictures())
    with closing(peek(folder)) as db, transaction(db, write=False):
        changed = [row.id for row in rows.select(db, "") if row != known.get(row.id)]
        if not changed and same_pictures and files == (small_files(older[0]) if older else {}):
            return
        size, room = rows.size(db), shutil.disk_usage(folder).free - _SPARE_ROOM
        inputs = rows.last_touch(db) - last_touch(older[0]) if known else size
        if size > min(room, _ALWAYS_COPIED + _EARNED_BY_AN_INPUT * inputs):
            if known and changed and room > 0:
                with closing(in_memory()) as later:
                    if take_newer(db, later, changed):
                        raise Damage
                    copy(later, older[0] / LATER)
            return
    with drafting(new := next_numbered(folder / FOLDER, _PREFIX)) as draft:
        copy_games(folder, draft)
        write_files(draft, files)
        write_pictures(draft, pictures, older[0] if older else None)
    for old in older[_KEPT - 1 :]:
        (shutil.rmtree if last_touch(old) >= 0 and has_games_of(new, old) else set_aside)(old)
