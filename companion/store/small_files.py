"""The files of a data folder that are backed up beside the games."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from companion.games import registry
from companion.language import _
from companion.store import workbook
from companion.store.database import FILE_NAME
from companion.store.settings import SettingsFile
from companion.store.text_file import FileError, read_bytes, write_bytes
from companion.store.versions import Origin, VersionedFile
from companion.store.voices import FOLDER as VOICES

DEPTH = 3  # the app finds a deck or a scenario at the top of a folder, or up to two folders down
_SUFFIXES = (".toml", ".csv", ".json", ".txt", ".md", *workbook.SUFFIXES)
_OLD_COPIES = re.compile(
    r"(backups|versions|(damaged-|replaced-|saved/road-companion-backup-)[0-9]+)(/|$)"
)
# The games and the pictures are copied in their own ways, and logs are not worth a mention.
_APPS_OWN = re.compile(r"games\.(sqlite3(-\w+)?|progress)|pictures/.*|[^/]*\.log(\.1)?")

Files = dict[str, bytes]  # by path from the folder


def versioned_files(folder: Path) -> list[VersionedFile]:
    games = registry.provided("game", "GAME").values()
    return [*(file for game in games for file in game.files(folder)), SettingsFile(folder)]


def is_old_copy(path: Path) -> bool:
    """Whether a path from the data folder is in one of the folders where the app keeps copies."""
    return bool(_OLD_COPIES.match(path.as_posix()))


def small_files(folder: Path) -> Files:
    """The decks, scenarios, settings and other documents that go into a backup."""
    return sort_files(folder)[0]


def sort_files(folder: Path) -> tuple[Files, list[str]]:
    """The documents that go into a backup, and the names of what is left out of it."""
    taken, left_out = Files(), []
    for path in _walk(folder, Path()):
        name = path.as_posix()
        with suppress(OSError, FileError):
            if path.suffix.lower() in _SUFFIXES and (folder / path).is_file():
                taken[name] = read_bytes(folder / path)
        if name not in taken and not _APPS_OWN.fullmatch(name):
            left_out.append(name)
    return taken, left_out


def _walk(folder: Path, inner: Path) -> Iterator[Path]:
    """Every file under `inner`, and every folder that is not searched, as paths from `folder`."""
    for entry in sorted((folder / inner).glob("[!.]*")):
        if is_old_copy(path := inner / entry.name):
            continue
        if _is_searched(entry, path):
            yield from _walk(folder, path)
        else:
            yield path


def _is_searched(entry: Path, path: Path) -> bool:
    return (
        os.access(entry, os.R_OK | os.X_OK)
        and entry.is_dir()
        and len(path.parts) < DEPTH
        and path.parent != Path(VOICES)  # a voice is of no use without its large model
        and not (entry / FILE_NAME).exists()  # another data folder, or a backup
    )


def good_files(folder: Path, older: Sequence[Path] = ()) -> tuple[Files, list[str]]:
    """The small files, each damaged one replaced by its last good version; and notices of those."""
    files, problems = small_files(folder), []
    for file in versioned_files(folder):
        if why := file.fault():
            files.pop(file.name, None)
            texts = (file.at(place).good_text() for place in (folder, *older))
            if (text := next((text for text in texts if text is not None), None)) is None:
                words = _("{file} can't be used, and has no good version. The cause: {why}")
            else:
                words = _("{file} can't be used, so its last good version was taken: {why}")
                files[file.name] = text.encode()
            problems.append(words.format(file=file.path, why=why))
    return files, problems


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        write_bytes(folder / name, data)


def recover_files(files: Sequence[VersionedFile], backups: Sequence[Path]) -> list[str]:
    """Repair the damaged files from their versions, and return a notice for each."""
    news = []
    for file in files:
        with suppress(FileError):  # on a full disk, the last good version is read where it lies
            first_versions(file, backups)
            news.append(file.recover())
    return list(filter(None, news))


def first_versions(file: VersionedFile, backups: Sequence[Path]) -> None:
    """If the file has no versions, make its copies in the backups into versions."""
    for backup in () if file.newest() else reversed(backups):
        if (text := file.at(backup).good_text()) is not None:
            file.keep(text, Origin.SAVED)


def keep_edits(folder: Path) -> None:
    """Make a version of each file edited while the app was open. A watched one makes its own."""
    for file in (file for file in versioned_files(folder) if not file.watched):
        with suppress(FileError):
            file.keep(file.read(), Origin.EDITED)
