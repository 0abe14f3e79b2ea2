"""Finding decks that others have shared, in the data folder and on USB sticks."""

import re
from collections.abc import Sequence
from pathlib import Path

from companion.games.road.deck import library
from companion.games.road.deck.file import FORMAT_LINE
from companion.games.road.deck.sheet import deck_sheets, find_header
from companion.games.road.rules.cards import Kind
from companion.store import auto_backup, versions, workbook
from companion.store.sticks import files_under, usb_sticks
from companion.store.text_file import FileError, read_text

_CARD_LIST = re.compile(rf"^[ \t\[]*({'|'.join(Kind)})[ \t]*[=\]]", re.IGNORECASE | re.MULTILINE)


def shared_decks(data_folder: Path, sticks: Sequence[Path] | None = None) -> list[Path]:
    """Files that look like a deck, other than the owner's own. Each may still fail to read."""
    roots = (data_folder, *(usb_sticks() if sticks is None else sticks))
    found = dict.fromkeys(
        path for root in roots for path in files_under(root) if _looks_like_a_deck(path)
    )
    names = (library.FILE_NAME, library.ADOPTED, versions.FOLDER, auto_backup.FOLDER)
    own = [data_folder / name for name in names]
    own += data_folder.glob("damaged-*")
    return [path for path in found if not any(map(path.is_relative_to, own))]


def _looks_like_a_deck(path: Path) -> bool:
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            return False
        if path.suffix.lower() in workbook.SUFFIXES:
            return bool(deck_sheets(workbook.read_workbook(path)))
        if path.suffix.lower() in (".toml", ".csv", ".txt"):
            text = read_text(path)[:8192]
            return bool((FORMAT_LINE.search(text) and _CARD_LIST.search(text)) or find_header(text))
    except FileError:
        return path.suffix.lower() in workbook.SUFFIXES  # so that choosing it names the cause
    except OSError:
        pass
    return False
