"""The pictures of the owner's cards, by the marker that the camera reports for each card."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from card_markers import is_card, is_face
from companion.store.picture_files import (
    FOLDER,
    CardPicture,
    StoredPictures,
    file_name,
    filed,
    read_picture,
    read_pictures,
    read_record,
    write_picture,
    write_record,
)
from companion.store.picture_record import Filed, Record, new_number
from companion.store.text_file import FileError

__all__ = ["MOST_VIEWS", "CardPicture", "Pictures"]

MOST_VIEWS = 4  # of one card
_NOTES = ("corners", "quality", "by_hand", "read", "borrowed")  # the record has the latest


class Pictures:
    """Shared by the camera's thread and the screen's. With no folder they are gone at exit.

    Every change raises `FileError` if it can't be saved, and then nothing has changed.
    """

    def __init__(
        self, folder: Path | None = None, backups: Sequence[Path] = (), *, read_only: bool = False
    ) -> None:
        self._folder, self._writes_to = folder, None if read_only else folder
        self.lock = threading.RLock()  # hold it from reading the record to saving a changed one
        self.record = Record()
        self._files: dict[str, CardPicture] = {}
        # These two are only ever replaced whole, so another thread can read them at any time.
        self.views: Mapping[int, tuple[CardPicture, ...]] = {}
        self.all: Mapping[int, CardPicture] = {}  # the first view of each, which is shown
        self.reload(backups)

    def reload(self, backups: Sequence[Path] = ()) -> None:
        with self.lock:
            record, files = (
                read_pictures(self._folder, backups) if self._folder else StoredPictures()
            )
            self._files = dict(files)
            self.use(record)

    def repair(self) -> None:
        """Write again whatever had to come from a backup."""
        if folder := self._writes_to:
            with suppress(FileError):  # on a full disk, the next start tries again
                for name, picture in self._files.items():
                    if read_picture(folder, name) != picture:
                        write_picture(folder, name, picture)
                if self.record != (read_record(folder) or Record()):
                    write_record(folder, self.record)

    def picture(self, row: Filed) -> CardPicture | None:
        """None if its file is damaged, and no backup has it."""
        notes = {key: getattr(row, key) for key in _NOTES}
        return replace(self._files[row.file], **notes) if row.file in self._files else None

    def names(self) -> dict[str, str]:
        """By file, the name of the card that each picture was taken of."""
        return {file: picture.name for file, picture in self._files.items()}

    def use(self, record: Record) -> None:
        """Go by this record without saving it."""
        views: dict[int, tuple[CardPicture, ...]] = {}
        for row in record.pictures.values():
            if row.marker is not None and not row.undone and (picture := self.picture(row)):
                views[row.marker] = (*views.get(row.marker, ()), picture)
        self.record = record
        if views != self.views:
            self.views, self.all = views, {marker: each[0] for marker, each in views.items()}

    def save(self, record: Record) -> None:
        """Go by this record. The files that it no longer lists are deleted."""
        with self.lock:
            if self._writes_to and record != self.record:
                write_record(self._writes_to, record)
            unlisted = self._files.keys() - {row.file for row in record.pictures.values()}
            self.use(record)
            for name in unlisted:
                del self._files[name]
                if self._writes_to:
                    with suppress(OSError):
                        (self._writes_to / FOLDER / name).unlink()

    def write(self, marker: int, picture: CardPicture) -> Filed:
        """Write a picture's file. It counts once a record with this row is saved."""
        name = next((name for name, old in self._files.items() if old.jpeg == picture.jpeg), "")
        if not name:
            name = file_name(marker, picture)
            if self._writes_to:
                write_picture(self._writes_to, name, picture)
            self._files[name] = picture
        sticker = marker if is_card(marker) and not is_face(marker) else None
        return replace(filed(name, marker, picture), sticker=sticker)

    def numbers(self, marker: int) -> list[int]:
        """The record's numbers for a marker's views."""
        rows = self.record.pictures.items()
        return [number for number, row in rows if row.marker == marker and not row.undone]

    def put(self, marker: int, *views: CardPicture) -> None:
        """Make these a marker's only views. With none, its pictures are forgotten."""
        with self.lock:
            old = self.numbers(marker)
            rows = {
                number: row for number, row in self.record.pictures.items() if number not in old
            }
            rows |= {new_number(): self.write(marker, view) for view in views}
            self.save(replace(self.record, pictures=rows))

    def change(self, old: CardPicture, **fields: Any) -> None:
        """Change a view for all the copies that share it, unless it has gone meanwhile."""
        with self.lock:
            rows = dict(self.record.pictures)
            for number, row in self.record.pictures.items():
                if (now := self.picture(row)) and now.jpeg == old.jpeg:
                    new = self.write(row.marker or 0, replace(now, **fields))
                    notes = {key: getattr(new, key) for key in ("file", *_NOTES)}
                    rows[number] = replace(row, **notes)
            self.save(replace(self.record, pictures=rows))

    def copies(self, marker: int) -> list[int]:
        """The markers that share this one's picture, itself included."""
        pictures = self.all
        jpeg = pictures[marker].jpeg if marker in pictures else None
        return sorted(other for other, picture in pictures.items() if picture.jpeg == jpeg)
