"""Backing up the data folder to a folder or a USB stick, and restoring it."""

from collections.abc import Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.language import _, ngettext
from companion.problem import Problem
from companion.store import shelves
from companion.store.auto_backup import generations, has_games_of, last_touch
from companion.store.copies import Report, copy_games, quietly, read_back
from companion.store.database import FILE_NAME, peek
from companion.store.disk import sync_whole_disk
from companion.store.errors import FAILURES, StoreError, failing, is_damage
from companion.store.picture_files import FOLDER as PICTURES
from companion.store.picture_files import picture_numbers, read_pictures, write_pictures
from companion.store.progress import Progress, write_progress
from companion.store.repair import rebuild
from companion.store.small_files import (
    first_versions,
    good_files,
    recover_files,
    small_files,
    sort_files,
    versioned_files,
    write_files,
)
from companion.store.swap import drafting, finish_swap, incoming
from companion.store.text_file import move, next_numbered, numbered
from companion.store.versions import Origin

_PREFIX = "road-companion-backup-"  # numbered, not dated, because a Pi's clock may be wrong
_REPLACED = "replaced-"
_NAMED = (_PREFIX, _REPLACED)  # a folder so named is a backup, even without a games file
_MOST_NAMED = 20  # of the files that a backup leaves out


class Done(NamedTuple):
    folder: Path | None  # the new backup, or what a restore replaced
    problems: list[str]  # the files that were bad, and what was done about each
    whole: bool  # False if the games file was one of them
    left_out: str = ""  # a sentence that names what the backup lacks


def backups_in(place: Path) -> list[Path]:
    """The backups in a folder or on a stick, the newest first."""
    return numbered(place, _PREFIX)


def replaced_in(folder: Path) -> list[Path]:
    """The folders that hold what restores have replaced, the newest first."""
    return [aside for aside in numbered(folder, _REPLACED) if (aside / FILE_NAME).exists()]


def find_backups(place: Path) -> list[Path]:
    """The backups in `place`, or else `place` itself if it is one."""
    if found := backups_in(place):
        return found
    with suppress(OSError):
        if (place / FILE_NAME).is_file() or (place.name.startswith(_NAMED) and place.is_dir()):
            return [place]
    raise StoreError(_("There is no backup in {folder}").format(folder=place))


def contents(folder: Path) -> str:
    """What a backup or a data folder holds, in a few words."""
    games = _("games that can't be read")
    with suppress(StoreError, *FAILURES), closing(peek(folder)) as db:
        count = shelves.count(db, "open") + shelves.count(db, "finished")
        games = ngettext("{count} game", "{count} games", count).format(count=count)
        if count := shelves.count(db, "deleted"):
            words = ngettext("{games} and {count} deleted", "{games} and {count} deleted", count)
            games = words.format(games=games, count=count)
    held = [games, *(file.headline() for file in versioned_files(folder))]
    if count := len(picture_numbers(folder)):
        held.append(ngettext("{count} picture", "{count} pictures", count).format(count=count))
    return ", ".join(filter(None, held))


def has_all(newest: Path, older: list[Path]) -> bool:
    """Whether the newest backup has every file, card, key and turn that the older ones have."""
    keys = _keys(newest)
    return all(_keys(backup) <= keys and has_games_of(newest, backup) for backup in older)


def _keys(backup: Path) -> set[Hashable]:
    keys: set[Hashable] = {*small_files(backup), *picture_numbers(backup)}
    for file in versioned_files(backup):
        if (text := file.good_text()) is not None:
            keys |= {file.name, *((file.name, key) for key in file.keys(text))}
    return keys


def back_up(folder: Path, place: Path, report: Report = quietly) -> Done:
    """Make a new backup in `place`. Play may go on meanwhile.

    When this returns, each file has been read back from the disk, and a stick can be pulled out.
    """
    backup = next_numbered(place, _PREFIX)
    good, problems = good_files(folder, generations(folder))
    with failing(_("No backup was made in {folder}: {why}"), place):
        if not ((folder / FILE_NAME).exists() or generations(folder) or good or problems):
            raise StoreError(_("There is nothing to back up in {folder}").format(folder=folder))
        with drafting(backup) as draft:
            damage = _copy_games(folder, draft, report)
            files, left_out = sort_files(folder)
            write_files(draft, files)
            write_pictures(draft, pictures := read_pictures(folder, generations(folder)))
            unreadable = {row.file for row in pictures.record.pictures.values()} - {*pictures.files}
            left_out += sorted(f"{PICTURES}/{name}" for name in unreadable)
            for file in versioned_files(folder):
                file.at(draft).take_versions(file)
                first_versions(file.at(draft), generations(folder))
        if place.stat().st_dev != folder.stat().st_dev:
            sync_whole_disk(place)
    return Done(backup, problems + damage, not damage, _naming_left_out(left_out))


def _naming_left_out(names: list[str]) -> str:
    if not names:
        return ""
    listed = ", ".join(names[:_MOST_NAMED])
    if more := len(names[_MOST_NAMED:]):
        listed += _(" (and {count} more)").format(count=more)
    return _("Not in the backup: {files}.").format(files=listed)


def restore(folder: Path, backup: Path, report: Report = quietly) -> Done:
    """Take the games and files of a backup. The caller holds the folder, with its games closed."""
    files, problems = good_files(backup, [b for b in backups_in(backup.parent) if b != backup])
    with failing(_("{folder} was not restored: {why}"), backup):
        finish_swap(folder)
        # A missing deck is put back first, so that it is kept among what the restore replaces.
        recover_files(versioned_files(folder), generations(folder))
        here, pictures = small_files(folder), read_pictures(backup)
        with drafting(incoming(aside := next_numbered(folder, _REPLACED))) as draft:
            write_files(draft, {name: new for name, new in files.items() if new != here.get(name)})
            # The pictures here go with the deck here, and would name another's cards wrongly.
            if pictures.files or any(
                f.watched and f.name in files for f in versioned_files(folder)
            ):
                write_pictures(draft, pictures)
            damage = _copy_games(backup, draft, report)
            _take_versions(folder, backup)
            if damage and last_touch(folder) > 0:
                damage = [_("The games here were left as they are: the backup's are damaged.")]
                (draft / FILE_NAME).unlink()
            else:
                write_progress(draft, Progress())
                for old in generations(folder):  # a repair from them would undo the restore
                    move(old, aside / old.relative_to(folder))
        finish_swap(folder)
    for file in versioned_files(folder):
        with suppress(Problem):
            file.keep(file.read(), Origin.RESTORED)
    return Done(aside if aside.exists() else None, problems + damage, not damage)


def _take_versions(folder: Path, backup: Path) -> None:
    for theirs in versioned_files(backup):
        ours = theirs.at(folder)
        text = ours.good_text()
        ours.take_versions(theirs)
        if text is not None:  # the file that is replaced becomes the newest earlier version
            ours.keep(text, Origin.EDITED)


def _copy_games(source: Path, target: Path, report: Report) -> list[str]:
    """Copy every game that can be read. Returns a notice if the file is damaged."""
    try:
        copy_games(source, target, report)
    except FAILURES as error:
        if not is_damage(error):
            raise
        words = _("{file} is damaged or gone, so only what can be read was taken. {missing}")
        missing = rebuild(source, target, report)[1]
        read_back(target)
        played = (source / FILE_NAME).exists() or last_touch(target)
        if played or source.name.startswith(_NAMED):
            return [words.format(file=source / FILE_NAME, missing=missing)]
    return []
