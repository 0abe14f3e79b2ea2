"""Mounted USB sticks, and the decks that people bring on them."""

import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from time import monotonic

from companion.games.road.deck import library
from companion.games.road.deck.file import FORMAT_LINE
from companion.games.road.deck.sheet import deck_sheets, find_header
from companion.games.road.rules.cards import Kind
from companion.store import auto_backup, versions, workbook
from companion.store.text_file import FileError, read_text

MOUNT_FOLDERS = tuple(map(Path, ("/media", "/run/media", "/mnt", "/Volumes")))
_DEPTH = 3
_MOST_ENTRIES = 2000  # on each stick, so that one full of photos doesn't hide the next
_MOST_IN_FOLDER = 500
_SECONDS = 0.5
_CARD_LIST = re.compile(rf"^[ \t\[]*({'|'.join(Kind)})[ \t]*[=\]]", re.IGNORECASE | re.MULTILINE)


def usb_sticks() -> list[Path]:
    """What is mounted where systems put removable drives, with or without a user's name."""
    sticks = []
    for entry in (entry for folder in MOUNT_FOLDERS for entry in _entries(folder)):
        if os.path.ismount(entry):
            sticks.append(Path(entry))
        elif entry.is_dir(follow_symlinks=False):
            sticks += map(Path, filter(os.path.ismount, _entries(Path(entry))))
    return sticks


def shared_decks(data_folder: Path, sticks: Sequence[Path] | None = None) -> list[Path]:
    """Files that look like a deck, other than the owner's own. Each may still fail to read."""
    roots = (data_folder, *(usb_sticks() if sticks is None else sticks))
    found = dict.fromkeys(path for root in roots for path in _decks_under(root))
    own = [data_folder / name for name in (library.FILE_NAME, versions.FOLDER, auto_backup.FOLDER)]
    own += data_folder.glob("damaged-*")
    return [path for path in found if not any(map(path.is_relative_to, own))]


def _decks_under(root: Path) -> Iterator[Path]:
    deadline = monotonic() + _SECONDS
    for entry in islice(_walk(root), _MOST_ENTRIES):
        if monotonic() > deadline:
            return
        if _looks_like_a_deck(Path(entry)):
            yield Path(entry)


def _walk(root: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first, since the search may be cut short."""
    folders = deque([(root, 1)])
    while folders:
        folder, depth = folders.popleft()
        for entry in _entries(folder):
            yield entry
            if depth < _DEPTH and entry.is_dir(follow_symlinks=False):
                folders.append((Path(entry), depth + 1))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        # Hidden ones are bins, drafts, and the "._deck.csv" that a Mac leaves beside a file.
        shown = (e for e in islice(entries, _MOST_IN_FOLDER) if not e.name.startswith((".", "$")))
        return sorted(shown, key=lambda entry: entry.name)
    return []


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
