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
    read_text,
    saving,
    unused,
    write_text,
)

FOLDER = "versions"
_KEPT = 10


class Origin(StrEnum):
    """How a version came about."""

    SAVED = "saved"
    WAITING = "waiting"  # saved while the file was spoilt, and so not written to it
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
    """Only a text that reads becomes a version. The newest is the file as it was last seen."""

    comes_back: ClassVar[bool] = False  # whether deleting or emptying it is taken for an accident
    watched: ClassVar[bool] = False  # the open app holds it, and takes in edits as they come

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name, self.path = folder, name, folder / name
        self._shelf = folder / FOLDER / name

    @abstractmethod
    def keys(self, text: str) -> Set[Hashable]:
        """What a text has values for. Raises `FileError` if it doesn't read."""

    @abstractmethod
    def describe(self, text: str) -> str:
        """A few words that tell one version from another."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    def headline(self) -> str:
        """What a list of backups says of it, if anything."""
        return ""

    @classmethod
    def matching(cls, folder: Path, pattern: str) -> list[Self]:
        """Those in a data folder, and those of which only versions are left."""
        roots = (folder, folder / FOLDER)
        names = {str(path.relative_to(root)) for root in roots for path in root.glob(pattern)}
        return [cls(folder, name) for name in sorted(names)]

    def at(self, folder: Path) -> Self:
        """The same file in another data folder, or in a backup."""
        return type(self)(folder, self.name)

    def read(self) -> str:
        text = read_text(self.path)
        if self.comes_back and not text.strip() and (last := self.newest()) and last.text.strip():
            raise FileError(self.path, _("it is empty"))
        self.keys(text)
        return text

    def expected(self) -> bool:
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
        """Like `good_text`, but a spoilt file that has no good version is an error."""
        text = self.good_text()
        return self.read() if text is None and self.expected() else text

    def save(self, text: str, origin: Origin = Origin.SAVED) -> Path | None:
        """Write the file. Returns where a spoilt one that was in its place has been put."""
        if len(text.encode()) > MAX_BYTES:
            raise FileError(self.path, _("it would be larger than the limit of 1 MB"))
        self.keys(text)
        aside = self._make_way()
        write_text(self.path, text)
        with suppress(FileError):  # the file has it, and it is kept when that is next read
            self.keep(text, origin)
        return aside

    def _make_way(self) -> Path | None:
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
        """At start-up, keep the file as a version or put the last good one back. Gives the news."""
        why, text = self.fault(), self.good_text()
        if text is None:
            return ""
        if not why:
            self.keep(text, Origin.EDITED)
            return ""
        news = [_("The last good version of {file} is back ({what}).")]
        if aside := self.save(text):
            news.append(_("The spoilt one is now {aside}."))
        news.append(_("The cause: {why}"))
        where = aside and aside.relative_to(self.folder)
        return " ".join(news).format(file=self.name, what=self.describe(text), aside=where, why=why)

    def versions(self) -> Iterator[Version]:
        """The newest first, without any that the disk has spoilt."""
        for number, origin, path in self._listing():
            with suppress(OSError, UnicodeDecodeError):
                version = Version(number, origin, path.read_bytes().decode())
                if version.file_name == path.name:
                    yield version

    def newest(self) -> Version | None:
        return next(self.versions(), None)

    def earlier(self) -> list[Version]:
        """Those that differ from the file and from each other, the newest first."""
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
        """Add those that only the other has, in their order."""
        last, known = self._last_number(), {version.text for version in self.versions()}
        for version in other.versions():
            if version.text not in known:
                self._write(version._replace(number=last + version.number))

    def _listing(self) -> list[tuple[int, Origin, Path]]:
        pattern = rf"([0-9]+)-({'|'.join(Origin)})-\w+\.toml"
        named = ((re.fullmatch(pattern, path.name), path) for path in self._shelf.glob("*"))
        return sorted(((int(n[1]), Origin(n[2]), path) for n, path in named if n), reverse=True)

    def _last_number(self) -> int:
        return max((number for number, _origin, _path in self._listing()), default=0)

    def _write(self, version: Version) -> None:
        write_text(self._shelf / version.file_name, version.text)

    def _thin(self) -> None:
        versions = list(self.versions())
        wanted, later = _worth_keeping(versions), list[Version]()
        for version in versions:
            if version in wanted or self._has_more(version, later):
                later.append(version)
            else:
                (self._shelf / version.file_name).unlink()

    def _has_more(self, version: Version, later: list[Version]) -> bool:
        """Whether it has a key that every later one lacks. The next one mostly settles that."""
        keys = self.keys(version.text)
        return all(keys := keys - self.keys(other.text) for other in reversed(later))


def _worth_keeping(versions: list[Version]) -> set[Version]:
    """The latest; both sides of the latest edits, imports and the like; ever fewer of the rest."""
    changes = [
        (after, before)
        for after, before in pairwise(versions)
        if after.origin is not Origin.SAVED and before.origin is not Origin.WAITING
    ]
    oldest_of_its_age = {(versions[0].number - v.number).bit_length(): v for v in versions}
    return {*versions[:_KEPT], *chain(*changes[:_KEPT]), *oldest_of_its_age.values()}
