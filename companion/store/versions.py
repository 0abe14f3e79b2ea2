"""A file of the data folder with its earlier versions, so that no edit or accident loses it."""

import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Set
from contextlib import suppress
from enum import StrEnum
from itertools import chain, pairwise
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from companion.language import _
from companion.store.text_file import (
    MAX_BYTES,
    FileError,
    move,
    read_utf8,
    saving,
    unused,
    write_text,
)

FOLDER = "versions"
_KEPT = 10


class Origin(StrEnum):
    """How a version came about."""

    SAVED = "saved"
    WAITING = "waiting"  # saved while the file was unreadable, and so not written to it
    EDITED = "edited"
    IMPORTED = "imported"
    ADOPTED = "adopted"
    MERGED = "merged"
    ACCEPTED = "accepted"  # it lacks cards, and its owner says that it should
    REVERTED = "reverted"
    RESTORED = "restored"

    @property
    def label(self) -> str:
        return {
            "saved": _("saved by the app"),
            "waiting": _("saved by the app"),
            "edited": _("found in the file"),
            "imported": _("imported"),
            "adopted": _("adopted from a shared deck"),
            "merged": _("merged with what was taught"),
            "accepted": _("kept with fewer cards"),
            "reverted": _("brought back"),
            "restored": _("restored from a backup"),
        }[self]


class Version(NamedTuple):
    number: int  # not a date, because a Pi's clock may be wrong
    origin: Origin
    text: str

    @property
    def file_name(self) -> str:
        return f"{self.number}-{self.origin}-{zlib.crc32(self.text.encode()):08x}.toml"


class VersionedFile(ABC):
    """Only valid text becomes a version. The newest version is the file as it was last seen."""

    comes_back: ClassVar[bool] = False  # whether deleting or emptying it is taken for an accident
    watched: ClassVar[bool] = False  # the open app holds it, and takes in edits as they come

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name, self.path = folder, name, folder / name
        self._versions_folder = folder / FOLDER / name

    @abstractmethod
    def keys(self, text: str) -> Set[Hashable]:
        """The keys that have a value in this text. Raises `FileError` if the text is invalid."""

    @abstractmethod
    def describe(self, text: str) -> str:
        """A few words that tell one version from another."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    def headline(self) -> str:
        """A few words on this file for the list of backups. Most files have none."""
        return ""

    @classmethod
    def matching(cls, folder: Path, pattern: str) -> list[Self]:
        """The files whose names match, including deleted ones that still have versions."""
        roots = (folder, folder / FOLDER)
        names = {str(path.relative_to(root)) for root in roots for path in root.glob(pattern)}
        return [cls(folder, name) for name in sorted(names)]

    def at(self, folder: Path) -> Self:
        """The same file in another data folder, or in a backup."""
        return type(self)(folder, self.name)

    def read(self) -> str:
        text = self._decoded()
        if self.comes_back and not text.strip() and (last := self.newest()) and last.text.strip():
            raise FileError(self.path, _("it is empty"))
        self.keys(text)
        return text

    def _decoded(self) -> str:
        return read_utf8(self.path)

    def expected(self) -> bool:
        """Whether the file exists, or ought to."""
        return self.path.exists() or (self.comes_back and self.newest() is not None)

    def fault(self) -> str:
        """Why the file can't be used, if it can't."""
        try:
            self.read()
        except FileError as error:
            return error.problems[0] if self.expected() else ""
        return ""

    def good_text(self) -> str | None:
        """The file's text, or else its last good one."""
        with suppress(FileError):
            return self.read()
        return last.text if self.expected() and (last := self.newest()) else None

    def usable_text(self) -> str | None:
        """Like `good_text`, but a damaged file that has no good version is an error."""
        text = self.good_text()
        return self.read() if text is None and self.expected() else text

    def save(self, text: str, origin: Origin = Origin.SAVED) -> Path | None:
        """Write the file. If it replaces a damaged one, returns where that has been put."""
        if len(text.encode()) > MAX_BYTES:
            raise FileError(self.path, _("it would be larger than the limit of 1 MB"))
        self.keys(text)
        aside = self._keep_old_file()
        write_text(self.path, text)
        with suppress(FileError):  # the text becomes a version when the file is next read
            self.keep(text, origin)
        return aside

    def _keep_old_file(self) -> Path | None:
        try:
            text = self.read()
        except FileError:
            if not self.path.exists():
                return None
            with saving(self.path):
                move(self.path, aside := unused(self.folder, "damaged-") / self.name)
            return aside
        self.keep(text, Origin.EDITED)
        return None

    def revert(self, version: Version) -> Path | None:
        return self.save(version.text, Origin.REVERTED)

    def recover(self) -> str:
        """At start-up, keep the file as a version, or repair it and return a notice of that."""
        why, text = self.fault(), self.good_text()
        if text is None:
            return ""
        if not why:
            self.keep(text, Origin.EDITED)
            return ""
        news = [_("The last good version of {file} is back ({what}).")]
        if aside := self.save(text):
            news.append(_("The damaged one is kept as {aside}."))
        news.append(_("The cause: {why}"))
        where = aside and aside.relative_to(self.folder)
        return " ".join(news).format(file=self.name, what=self.describe(text), aside=where, why=why)

    def versions(self) -> Iterator[Version]:
        """The versions that pass their checksum, the newest first."""
        for number, origin, path in self._listing():
            with suppress(OSError, UnicodeDecodeError):
                version = Version(number, origin, path.read_bytes().decode())
                if version.file_name == path.name:
                    yield version

    def newest(self) -> Version | None:
        return next(self.versions(), None)

    def earlier(self) -> list[Version]:
        """The versions that differ from the file and from each other, the newest first."""
        found: dict[str, Version] = {}
        versions = list(self.versions())
        if versions[2:] and versions[0].origin is Origin.MERGED:
            versions[1:3] = versions[2], versions[1]  # the one in between was never played with
        for version in versions:
            found.setdefault(version.text, version)
        with suppress(FileError):
            found.pop(self.read(), None)
        return list(found.values())

    def keep(self, text: str, origin: Origin, *, again: bool = False) -> None:
        if again or (last := self.newest()) is None or last.text != text:
            self._write(Version(self._last_number() + 1, origin, text))
            with suppress(OSError, FileError):  # the next version tries again
                self._thin()

    def take_versions(self, other: "VersionedFile") -> None:
        """Add the versions that only the other file has, in their order."""
        last, known = self._last_number(), {version.text for version in self.versions()}
        for version in other.versions():
            if version.text not in known:
                self._write(version._replace(number=last + version.number))

    def _listing(self) -> list[tuple[int, Origin, Path]]:
        pattern = rf"([0-9]+)-({'|'.join(Origin)})-\w+\.toml"
        paths = self._versions_folder.glob("*")
        named = ((re.fullmatch(pattern, path.name), path) for path in paths)
        return sorted(((int(n[1]), Origin(n[2]), path) for n, path in named if n), reverse=True)

    def _last_number(self) -> int:
        return max((number for number, _origin, _path in self._listing()), default=0)

    def _write(self, version: Version) -> None:
        write_text(self._versions_folder / version.file_name, version.text)

    def _thin(self) -> None:
        versions = list(self.versions())
        wanted, later = _worth_keeping(versions), list[Version]()
        for version in versions:
            if version in wanted or self._has_more(version, later):
                later.append(version)
            else:
                (self._versions_folder / version.file_name).unlink()

    def _has_more(self, version: Version, later: list[Version]) -> bool:
        """Whether the version has a key that every later one lacks."""
        keys = self.keys(version.text)
        return all(keys := keys - self.keys(other.text) for other in reversed(later))


def _worth_keeping(versions: list[Version]) -> set[Version]:
    """The last versions, those around the last edits and imports, and one per doubling of age."""
    changes = [
        (after, before)
        for after, before in pairwise(versions)
        if after.origin is not Origin.SAVED and before.origin is not Origin.WAITING
    ]
    oldest_of_its_age = {(versions[0].number - v.number).bit_length(): v for v in versions}
    return {*versions[:_KEPT], *chain(*changes[:_KEPT]), *oldest_of_its_age.values()}
