"""A note of how far play had got, kept outside the games file for a repair to compare with."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

FILE_NAME = "games.progress"


class Progress(Struct, frozen=True):
    touched: int = 0  # the sequence number of the last change
    games: int = 0  # the highest id
    game: int = 0  # the game that was changed last
    head: int = 0  # that game's last turn
    damaged: bool = False  # found during play, to be repaired at the next start
    news: str = ""  # a repair's notice, kept until the app is next closed


def read_progress(folder: Path) -> Progress:
    with suppress(OSError, DecodeError, UnicodeDecodeError):
        return json.decode((folder / FILE_NAME).read_bytes(), type=Progress)
    return Progress()


def write_progress(folder: Path, progress: Progress) -> None:
    """Write the note without syncing. It may be lost, but it never delays or fails a move."""
    with suppress(OSError):
        handle = os.open(folder / FILE_NAME, os.O_WRONLY | os.O_CREAT, 0o666)
        try:
            os.write(handle, json.encode(progress).ljust(os.fstat(handle).st_size))
        finally:
            os.close(handle)
