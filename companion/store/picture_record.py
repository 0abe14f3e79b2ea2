"""The record of which card each picture belongs to, and of all that was taught.

It is one small file, so that any change to it happens whole or not at all.
"""

import secrets
import zlib
from typing import Literal, NamedTuple

from msgspec import Struct, msgpack


class Filed(Struct, frozen=True, omit_defaults=True):
    """One picture of one card. All but `file` can change without the file being written again."""

    file: str
    marker: int | None  # what the camera reports when it sees this; None if it doesn't look
    corners: tuple[float, ...]
    quality: float
    by_hand: bool = False
    read: str | None = None
    borrowed: bool = False
    card: int = 0  # the serial number of its card; 0 for a back, or until the deck is next read
    sticker: int | None = None  # the marker of the sticker that its card was seen with
    undone: bool = False  # it is kept for Redo, or for Undo if another picture replaced it


class Place(Struct, frozen=True, omit_defaults=True):
    """Where a card is in the owner's deck."""

    id: str
    # If the deck has no such card just now, it waits: with its last id, and these values.
    waiting: dict[str, str] | None = None


class Change(NamedTuple):
    """A value before and after, in the words of a deck file. None is "not known"."""

    key: str
    before: str | None
    after: str | None


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that the owner taught, with all that Undo and Redo need."""

    card: int = 0
    id: str = ""  # that the card had then
    changes: tuple[Change, ...] = ()
    added: tuple[int, ...] = ()  # the numbers of pictures
    replaced: tuple[int, ...] = ()
    waited: dict[int, Place] = {}  # the waiting card that it turned out to be


class Record(Struct, frozen=True):
    pictures: dict[int, Filed] = {}  # by number, the oldest first
    deck: str | None = None  # the text of the deck that all this is true of; None until it is read
    cards: dict[int, Place] = {}  # by serial number, which stays with a card when its id changes
    earlier: dict[int, dict[int, str]] = {}  # each card's id, by the checksum of a deck version
    history: dict[int, Step] = {}  # by number, the oldest first
    format: Literal[1] = 1


def new_number() -> int:
    """Random, so that a game never mistakes a card when an older record comes from a backup."""
    return secrets.randbits(48) + 1


def encode_record(record: Record) -> bytes:
    return zlib.compress(msgpack.encode(record), 1)


def decode_record(data: bytes) -> Record:
    """Raises `zlib.error` or `msgspec.DecodeError` if it is damaged."""
    return msgpack.decode(zlib.decompress(data), type=Record)
