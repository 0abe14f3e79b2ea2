"""The files of a data folder that are backed up beside the games."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from companion.games import registry
from companion.language import _
from companion.store.database import FILE_NAME
from companion.store.settings import SettingsFile
from companion.store.text_file import FileError, read_bytes, write_bytes
from companion.store.versions import Origin, VersionedFile

_SUFFIXES = (".toml", ".csv", ".json")
NOT_CURRENT = ("backups", "damaged-", "replaced-")

Files = dict[str, bytes]  # by path from the folder


def versioned_files(folder: Path) -> list[VersionedFile]:
    games = registry.provided("game", "GAME").values()
    return [*(file for game in games for file in game.files(folder)), SettingsFile(folder)]


def small_files(folder: Path) -> Files:
    """Decks, settings and the like that can be read, at the top or one folder down."""
    found: Files = {}
    for path in (*folder.glob("[!.]*"), *folder.glob("[!.]*/[!.]*")):
        with suppress(OSError, FileError):
            current = path.parent == folder or _is_current(path.parent)
            if current and path.suffix.lower() in _SUFFIXES and path.is_file():
                found[str(path.relative_to(folder))] = read_bytes(path)
    return found


def _is_current(folder: Path) -> bool:
    return not (folder.name.startswith(NOT_CURRENT) or (folder / FILE_NAME).exists())


def good_files(folder: Path, older: Sequence[Path] = ()) -> tuple[Files, list[str]]:
    """The same, with the last good one of each that is spoilt; and what is wrong with those."""
    files, problems = small_files(folder), []
    for file in versioned_files(folder):
        if why := file.fault():
            files.pop(file.name, None)
            texts = (file.at(place).good_text() for place in (folder, *older))
            if (text := next((text for text in texts if text is not None), None)) is None:
                words = _("{file} can't be used, and has no good version. The cause: {why}")
            else:
                words = _("{file} can't be used, so its last good version serves. The cause: {why}")
                files[file.name] = text.encode()
            problems.append(words.format(file=file.path, why=why))
    return files, problems


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        write_bytes(folder / name, data)


def recover_files(files: Sequence[VersionedFile], backups: Sequence[Path]) -> list[str]:
    """Put back what is spoilt, and give the news."""
    news = []
    for file in files:
        with suppress(FileError):  # on a full disk, the last good version is read where it lies
            first_versions(file, backups)
            news.append(file.recover())
    return list(filter(None, news))


def first_versions(file: VersionedFile, backups: Sequence[Path]) -> None:
    """A file that has no versions takes the backups' copies."""
    for backup in () if file.newest() else reversed(backups):
        if (text := file.at(backup).good_text()) is not None:
            file.keep(text, Origin.SAVED)


def keep_edits(folder: Path) -> None:
    """Make a version of each file edited while the app was open. A watched one makes its own."""
    for file in (file for file in versioned_files(folder) if not file.watched):
        with suppress(FileError):
            file.keep(file.read(), Origin.EDITED)
