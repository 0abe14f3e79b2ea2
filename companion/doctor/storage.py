"""The check of the data folder: free space, permissions and damage. It changes nothing."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryFile

from companion.doctor.findings import Finding, bad, good, untested
from companion.language import _, ngettext
from companion.problem import Problem
from companion.store import rows
from companion.store.database import peek, transaction
from companion.store.errors import FAILURES, StoreError, cause, is_damage
from companion.store.settings import load_settings
from companion.store.small_files import versioned_files

LEAST_ROOM_MB = 50


def check_storage(folder: Path | None) -> Finding:
    """Read every file and game, which can take a while."""
    if folder is None:
        return untested(_("The demo stores nothing."))
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        with TemporaryFile(dir=nearest):
            room = shutil.disk_usage(nearest).free // 1_000_000
    except OSError as error:
        text = _("{folder} cannot be written: {why}.").format(folder=folder, why=cause(error))
        return bad(
            text,
            _(
                "Check the folder's owner and free space. If the SD card has become read-only, it"
                " is worn out."
            ),
        )
    if room < LEAST_ROOM_MB:
        text = _("Only {room} MB are free.").format(room=room)
        return bad(text, _("Delete other files from the disk, or move to a larger one."))
    try:
        load_settings(folder)
        for file in versioned_files(folder):
            if file.expected():
                file.read()
    except Problem as problem:
        return bad(str(problem), _("Repair that file, or restore a backup."))
    return _games(folder, room)


def _games(folder: Path, room: int) -> Finding:
    try:
        with closing(peek(folder)) as db, transaction(db, write=False):
            rows.check_all(db)
            count = len(rows.ids(db))
    except StoreError as error:
        return bad(str(error), _("Install the newest Road Companion."))
    except FAILURES as error:
        text = _("The games cannot be read: {why}.").format(why=cause(error))
        if is_damage(error):
            return bad(text, _("Start Road Companion again to repair it, or restore a backup."))
        return bad(text, _("Check the owner of the files in {folder}.").format(folder=folder))
    text = ngettext(
        "{count} game in {folder}, with {room} MB free.",
        "{count} games in {folder}, with {room} MB free.",
        count,
    )
    return good(text.format(count=count, folder=folder, room=room))
