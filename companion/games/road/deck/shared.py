"""Sharing decks: finding other owners' files, and saving ours to a USB stick."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from companion.games.road.deck import library
from companion.games.road.deck.file import FORMAT_LINE, write_deck
from companion.games.road.deck.sheet import find_header
from companion.games.road.rules.cards import Deck, Kind
from companion.store import workbook
from companion.store.disk import sync_whole_disk
from companion.store.sticks import brought_files
from companion.store.text_file import FileError, read_text, saving, unused

_CARD_LIST = re.compile(rf"^[ \t\[]*({'|'.join(Kind)})[ \t]*[=\]]", re.IGNORECASE | re.MULTILINE)


def shared_decks(data_folder: Path, sticks: Sequence[Path] | None = None) -> list[Path]:
    """Files that may be a deck, other than the owner's own. Each may still fail to read.

    Opening a workbook is costly, so all of them are listed unread, after the text files.
    """
    own = [data_folder / name for name in (library.FILE_NAME, library.ADOPTED)]
    found = brought_files(data_folder, _may_be_a_deck, sticks)
    return sorted((path for path in found if path not in own), key=_is_workbook)


def save_for_a_friend(deck: Deck, stick: Path) -> Path:
    """Write the deck to a new file on the stick, which can then be pulled out."""
    if deck.name == library.empty_deck().name:  # the friend's screen would call it "My deck"
        deck = replace(deck, name="")
    write_deck(file := unused(stick, "road-deck-", ".csv"), deck)
    with saving(file):
        sync_whole_disk(stick)
    return file


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() in workbook.SUFFIXES


def _may_be_a_deck(path: Path) -> bool:
    if _is_workbook(path):
        return not path.name.startswith("~$")  # Excel's note that a workbook is open
    if path.suffix.lower() in (".toml", ".csv", ".txt"):
        with suppress(FileError):
            text = read_text(path)[:8192]
            return bool((FORMAT_LINE.search(text) and _CARD_LIST.search(text)) or find_header(text))
        return path.suffix.lower() == ".csv"  # it may be a Mac's, and choosing it says what to do
    return False
