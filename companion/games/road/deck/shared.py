"""Finding decks that others have shared, in the data folder and on USB sticks."""

import re
from collections.abc import Sequence
from pathlib import Path

from companion.games.road.deck import library
from companion.games.road.deck.file import FORMAT_LINE
from companion.games.road.deck.sheet import deck_sheets, find_header
from companion.games.road.rules.cards import Kind
from companion.store import workbook
from companion.store.sticks import brought_files
from companion.store.text_file import FileError, read_text

_CARD_LIST = re.compile(rf"^[ \t\[]*({'|'.join(Kind)})[ \t]*[=\]]", re.IGNORECASE | re.MULTILINE)


def shared_decks(data_folder: Path, sticks: Sequence[Path] | None = None) -> list[Path]:
    """Files that look like a deck, other than the owner's own. Each may still fail to read."""
    own = [data_folder / name for name in (library.FILE_NAME, library.ADOPTED)]
    return [
        path for path in brought_files(data_folder, _looks_like_a_deck, sticks) if path not in own
    ]


def _looks_like_a_deck(path: Path) -> bool:
    try:
        if path.suffix.lower() in workbook.SUFFIXES:
            return bool(deck_sheets(workbook.read_workbook(path)))
        if path.suffix.lower() in (".toml", ".csv", ".txt"):
            text = read_text(path)[:8192]
            return bool((FORMAT_LINE.search(text) and _CARD_LIST.search(text)) or find_header(text))
    except FileError:
        return path.suffix.lower() in workbook.SUFFIXES  # so that choosing it names the cause
    return False
