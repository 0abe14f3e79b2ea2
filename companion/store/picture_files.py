"""The pictures folder: a file for each picture, written once, and the record of their owners."""

import os
import re
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import DecodeError, Struct, msgpack
from msgspec.structs import replace

from card_markers import is_face, sticker_of
from companion.store.picture_record import Filed, Place, Record, decode_record, encode_record
from companion.store.text_file import FileError, read_bytes, write_bytes

FOLDER, RECORD = "pictures", "record"
_NAME = re.compile(r"([0-9]+)(-[0-9a-f]+)?\.picture")  # version 0.2 wrote only the marker
_SET_ASIDE = 10_000  # version 0.2 added this to the marker of a picture that had no card


class CardPicture(Struct, frozen=True):
    jpeg: bytes  # the card, with a margin for cropping it anew
    corners: tuple[float, ...]  # x and y of each, clockwise from the card's top left
    quality: float
    by_hand: bool = False  # the owner took, turned or cropped it, so no other view replaces it
    read: str | None = None  # the title that was read on it; None until that has been tried
    name: str = ""  # its card's when it was taken, which finds that card if the record is lost
    borrowed: bool = False  # its card took a free id, whose sticker may be on another card
    format: Literal[1] = 1


class StoredPictures(NamedTuple):
    record: Record = Record()
    files: Mapping[str, CardPicture] = {}  # by name


def file_name(marker: int, picture: CardPicture) -> str:
    return f"{marker}-{sha256(picture.jpeg).hexdigest()[:12]}.picture"


def filed(file: str, marker: int | None, picture: CardPicture) -> Filed:
    notes = picture.by_hand, picture.read, picture.borrowed
    return Filed(file, marker, picture.corners, picture.quality, *notes)


def write_picture(folder: Path, name: str, picture: CardPicture) -> None:
    body = msgpack.encode(picture)
    write_bytes(folder / FOLDER / name, msgpack.encode((zlib.crc32(body), body)))


def read_picture(folder: Path, name: str) -> CardPicture | None:
    with suppress(FileError, DecodeError):
        checksum, body = msgpack.decode(read_bytes(folder / FOLDER / name), type=tuple[int, bytes])
        if checksum == zlib.crc32(body):
            return msgpack.decode(body, type=CardPicture)
    return None


def write_record(folder: Path, record: Record) -> None:
    write_bytes(folder / FOLDER / RECORD, encode_record(record))


def read_record(folder: Path) -> Record | None:
    with suppress(OSError, zlib.error, DecodeError):
        return decode_record((folder / FOLDER / RECORD).read_bytes())
    return None


def _file_names(folder: Path) -> list[str]:
    return sorted(file.name for file in (folder / FOLDER).glob("*") if _NAME.fullmatch(file.name))


def picture_numbers(folder: Path) -> set[int]:
    """The pictures that a data folder or a backup has, without reading them."""
    if record := read_record(folder):
        return {number for number, row in record.pictures.items() if not row.undone}
    return set(map(_number_of, _file_names(folder)))


def _number_of(name: str) -> int:
    return zlib.crc32(name.encode())


def read_pictures(folder: Path, backups: Sequence[Path] = ()) -> StoredPictures:
    """What is damaged or lost comes from the first backup that has it."""
    if backups and not (folder / FOLDER).exists():
        return read_pictures(backups[0], backups[1:])
    own, places = read_record(folder), (folder, *backups)
    record = own or next(filter(None, map(read_record, backups)), Record())
    listed = dict.fromkeys(row.file for row in record.pictures.values())
    unlisted = [] if own else [name for name in _file_names(folder) if name not in listed]
    files = {}
    for name in (*listed, *unlisted):
        if picture := next(filter(None, (read_picture(place, name) for place in places)), None):
            files[name] = picture
    for name in filter(files.__contains__, unlisted):
        record = _with_unlisted(record, name, files[name])
    return StoredPictures(record, files)


def _with_unlisted(record: Record, name: str, picture: CardPicture) -> Record:
    """Take in a file of version 0.2, or one that is newer than the record in the last backup."""
    marker, number = int(re.split(r"\D", name)[0]), _number_of(name)
    row, cards = filed(name, marker, picture), record.cards
    old = "-" not in name
    if is_face(marker - _SET_ASIDE) if old else is_face(marker):
        # Its id may be another card's by now, so only its name can bring it back.
        sticker = sticker_of(marker % _SET_ASIDE)
        place = Place(sticker.card if sticker else "", {"name": picture.name})
        row, cards = replace(row, marker=None, card=number), cards | {number: place}
    return replace(record, pictures=record.pictures | {number: row}, cards=cards)


def write_pictures(folder: Path, pictures: StoredPictures, beside: Path | None = None) -> None:
    """Fill a backup. What an earlier one `beside` it has too is linked, to spare the SD card."""
    for name, picture in pictures.files.items():
        if beside and read_picture(beside, name) == picture:
            with suppress(OSError):  # FAT has no links
                (folder / FOLDER).mkdir(exist_ok=True)
                os.link(beside / FOLDER / name, folder / FOLDER / name)
                continue
        write_picture(folder, name, picture)
    write_record(folder, pictures.record)
