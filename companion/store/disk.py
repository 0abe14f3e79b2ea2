"""Making sure that what was written has reached the disk, and not only the system's cache."""

import ctypes
import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class NotKept(OSError):
    """The disk gave back something other than what was written to it."""

    def __init__(self) -> None:
        super().__init__(errno.EIO, os.strerror(errno.EIO))


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    handle = os.open(path, os.O_RDONLY)
    try:
        yield handle
    finally:
        os.close(handle)


def sync(path: Path) -> None:
    """Wait until a file's bytes, or a folder's names, are on the disk."""
    with _opened(path) as handle:
        os.fsync(handle)


def drop_from_cache(file: Path) -> None:
    """Sync a file, and make the next read of it come from the disk."""
    with _opened(file) as handle:
        os.fsync(handle)  # the cache lets go only of pages that have been written out
        if hasattr(os, "posix_fadvise"):  # macOS has none
            os.posix_fadvise(handle, 0, 0, os.POSIX_FADV_DONTNEED)


def sync_whole_disk(folder: Path) -> None:
    """Wait until the disk that holds this folder has nothing left to write, and can be pulled out.

    Syncing each file leaves out the disk's own records, such as FAT's count of free space.
    """
    syncfs = getattr(ctypes.CDLL(None, use_errno=True), "syncfs", None)  # only Linux has it
    with _opened(folder) as handle:
        if syncfs and syncfs(handle):
            raise OSError(number := ctypes.get_errno(), os.strerror(number))


def make_folder(folder: Path) -> None:
    """Make a folder and any missing above it, so that a power cut doesn't take them away."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync(folder.parent)
