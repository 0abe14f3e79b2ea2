"""Mounted USB sticks, and the files that people bring on them."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from time import monotonic

from companion.store.small_files import DEPTH, is_old_copy

MOUNT_FOLDERS = tuple(map(Path, ("/media", "/run/media", "/mnt", "/Volumes")))
_MOST_ENTRIES = 2000  # on each stick, so that one full of photos doesn't hide the next
_MOST_IN_FOLDER = 500
_SECONDS = 0.5


def usb_sticks() -> list[Path]:
    """The mounted drives in folders such as /media and /media/USER."""
    sticks = []
    for entry in (entry for folder in MOUNT_FOLDERS for entry in _entries(folder)):
        if os.path.ismount(entry):
            sticks.append(Path(entry))
        elif entry.is_dir(follow_symlinks=False):
            sticks += map(Path, filter(os.path.ismount, _entries(Path(entry))))
    return sticks


def brought_files(
    folder: Path | None, wanted: Callable[[Path], bool], sticks: Sequence[Path] | None = None
) -> list[Path]:
    """The wanted files in the data folder and on sticks, but not the app's own old copies."""
    found = {}
    for root in filter(None, (folder, *(usb_sticks() if sticks is None else sticks))):
        for path in _files_under(root):
            with suppress(OSError):
                old = root == folder and is_old_copy(path.relative_to(root))
                if not old and path.is_file() and wanted(path):  # a pipe would wait for ever
                    found[path] = True
    return list(found)


def _files_under(root: Path) -> Iterator[Path]:
    """Yield paths until the time is up, counting the time that the caller spends on each."""
    deadline = None
    for entry in islice(_walk(root), _MOST_ENTRIES):
        # The first listing mounts a stick, which can take seconds, so the time starts after it.
        deadline = deadline or monotonic() + _SECONDS
        if monotonic() > deadline:
            return
        yield Path(entry)


def _walk(root: Path) -> Iterator[os.DirEntry[str]]:
    """Yield the shallowest entries first, since the search may be cut short."""
    folders = deque([(root, 1)])
    while folders:
        folder, depth = folders.popleft()
        for entry in _entries(folder):
            yield entry
            if depth < DEPTH and entry.is_dir(follow_symlinks=False):
                folders.append((Path(entry), depth + 1))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        # Hidden ones are bins, drafts, and the "._deck.csv" that a Mac leaves beside a file.
        shown = (e for e in islice(entries, _MOST_IN_FOLDER) if not e.name.startswith((".", "$")))
        return sorted(shown, key=lambda entry: entry.name)
    return []
