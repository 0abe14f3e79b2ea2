"""The pictures of the owner's cards, one file each, named after the marker that they stand for."""

import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal
from zlib import crc32

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from companion.store.text_file import FileError, read_bytes, saving, write_bytes

FOLDER = "pictures"
SET_ASIDE = 10_000  # added to the marker of a picture that no card of the deck fits just now
_SUFFIX = ".picture"


class CardPicture(Struct, frozen=True):
    jpeg: bytes  # the card, with a margin for cropping it anew
    corners: tuple[float, ...]  # x and y of each, clockwise from the card's top left
    quality: float
    by_hand: bool = False  # the owner took, turned or cropped it, so no other view replaces it
    read: str | None = None  # the title that was read on it; None until that has been tried
    name: str = ""  # of its card in the deck, by which it is found again if the deck changes
    borrowed: bool = False  # its card took a free id, whose sticker may be on another card
    format: Literal[1] = 1


def _encoded(picture: CardPicture) -> bytes:
    body = msgpack.encode(picture)
    return msgpack.encode((crc32(body), body))


def _decoded(file: Path) -> CardPicture | None:
    with suppress(FileError, DecodeError):
        checksum, body = msgpack.decode(read_bytes(file), type=tuple[int, bytes])
        if checksum == crc32(body):
            return msgpack.decode(body, type=CardPicture)
    return None


def _file(folder: Path, marker: int) -> Path:
    return folder / FOLDER / f"{marker}{_SUFFIX}"


def picture_files(folder: Path) -> dict[int, Path]:
    files = (folder / FOLDER).glob(f"*{_SUFFIX}")
    return {int(file.stem): file for file in files if file.stem.isdecimal()}


def read_pictures(folder: Path, backups: Sequence[Path] = ()) -> dict[int, CardPicture]:
    """A damaged one comes from the first backup that has it, and so does a lost folder."""
    if backups and not (folder / FOLDER).exists():
        return read_pictures(backups[0], backups[1:])
    found = {}
    for marker in sorted(picture_files(folder)):
        readings = (_decoded(_file(place, marker)) for place in (folder, *backups))
        if picture := next(filter(None, readings), None):
            found[marker] = picture
    return found


def write_pictures(
    folder: Path, pictures: Mapping[int, CardPicture], beside: Path | None = None
) -> None:
    """Fill a backup. What an earlier one `beside` it has too is linked, to spare the SD card."""
    (folder / FOLDER).mkdir(exist_ok=True)
    for marker, picture in pictures.items():
        if beside and _decoded(_file(beside, marker)) == picture:
            with suppress(OSError):  # FAT has no links
                os.link(_file(beside, marker), _file(folder, marker))
                continue
        write_bytes(_file(folder, marker), _encoded(picture))


class Pictures:
    """Shared by the camera's thread and the screen's. With no folder they are gone at exit."""

    def __init__(self, folder: Path | None = None, backups: Sequence[Path] = ()) -> None:
        self._folder, self._lock = folder, threading.RLock()
        self.all: Mapping[int, CardPicture] = {}  # only ever replaced whole
        self.reload(backups)

    @property
    def in_use(self) -> dict[int, CardPicture]:
        return {marker: picture for marker, picture in self.all.items() if marker < SET_ASIDE}

    def reload(self, backups: Sequence[Path] = ()) -> None:
        if self._folder:
            self.all = read_pictures(self._folder, backups)

    def mend(self) -> None:
        """Write again those that came from a backup."""
        for marker, picture in self.all.items() if self._folder else ():
            if self._folder and _decoded(_file(self._folder, marker)) != picture:
                with suppress(FileError):
                    self.put(marker, picture)

    def put(self, marker: int, picture: CardPicture | None) -> None:
        """Keep a picture, or with None forget one. Raises `FileError` if that can't be saved."""
        with self._lock:
            if self._folder and picture:
                write_bytes(_file(self._folder, marker), _encoded(picture))
            elif self._folder:
                with saving(file := _file(self._folder, marker)):
                    file.unlink(missing_ok=True)
            others = {other: kept for other, kept in self.all.items() if other != marker}
            self.all = others | ({marker: picture} if picture else {})

    def change(self, old: CardPicture, **fields: object) -> None:
        """Change a picture for all the copies that share it, unless it has gone meanwhile."""
        with self._lock:
            for marker, picture in self.all.items():
                if picture.jpeg == old.jpeg:
                    self.put(marker, replace(picture, **fields))

    def copies(self, marker: int) -> list[int]:
        """The markers that share this one's picture, itself included."""
        pictures = self.in_use
        jpeg = pictures[marker].jpeg if marker in pictures else None
        return sorted(other for other, picture in pictures.items() if picture.jpeg == jpeg)
