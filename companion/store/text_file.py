"""Reading users' text files, and writing any small file in one step."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from charset_normalizer import from_bytes

from companion.language import _
from companion.problem import Problem
from companion.store.disk import NotKept, drop_from_cache, make_folder, sync

MAX_BYTES = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


class FileError(Problem):
    """A file can't be used. The text names the file and the cause, a line for each."""

    def __init__(self, file: object, *problems: str) -> None:
        line = _("{file}: {problem}")
        super().__init__("\n".join(line.format(file=file, problem=each) for each in problems))
        self.problems = list(problems)


def os_cause(error: OSError) -> str:
    """The system's error message, translated if it is a common one."""
    if isinstance(error, NotKept):
        return _("the disk did not keep what was written to it, so it may be worn out")
    likely = {
        errno.EACCES: _("Permission denied"),
        errno.EIO: _("Input/output error"),
        errno.EISDIR: _("it is a folder or a device"),
        errno.ENOENT: _("No such file or directory"),
        errno.ENOSPC: _("No space left on device"),
        errno.ENOTDIR: _("Not a directory"),
        errno.EROFS: _("Read-only file system"),
    }
    return likely.get(error.errno or 0) or error.strerror or str(error)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, os_cause(error)) from None
    if len(data) > MAX_BYTES:
        raise FileError(path, _("it is larger than the limit of 1 MB"))
    return data


def read_utf8(path: Path) -> str:
    """Read a file that the app writes itself. Another encoding there is a sign of damage."""
    data = read_bytes(path)
    try:
        return data.decode().removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        why = _("line {line} is damaged, or the file was not saved as UTF-8")
        raise FileError(path, why.format(line=data.count(b"\n", 0, error.start) + 1)) from None


def read_text(path: Path) -> str:
    """Read a file that a user brings, in any of the encodings that editors save."""
    # Given more than a letter to judge by, the library takes UTF-8 such as "€5" for Windows-1252.
    found = from_bytes(
        read_bytes(path),
        steps=1,
        chunk_size=1,
        threshold=100,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if found is None:
        why = _("it is not text that can be read; save it again as UTF-8 (in Excel, CSV UTF-8)")
        raise FileError(path, why)
    return str(found)


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that a power cut leaves either the old or the new."""
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file in one step, once the new bytes have been read back from the disk."""
    with saving(path), replacing(path) as draft:
        draft.write_bytes(data)
        drop_from_cache(draft)
        if draft.read_bytes() != data:
            raise NotKept


def write_keeping(path: Path, text: str) -> Path | None:
    """Like `write_text`, but keep a copy of a different file that was there. Returns the copy."""
    kept = None
    with saving(path):
        if path.is_file() and (old := path.read_bytes()) not in (b"", text.encode()):
            kept = unused(path.parent, f"{path.stem}.replaced-", path.suffix)
            write_bytes(kept, old)
    write_text(path, text)
    return kept


def unused(folder: Path, prefix: str, suffix: str = "") -> Path:
    """The first numbered name that nothing in the folder has."""
    return next(p for n in count(1) if not os.path.lexists(p := folder / f"{prefix}{n}{suffix}"))


def numbered(folder: Path, prefix: str) -> list[Path]:
    """The folder's entries that are named `prefix` and a number, the highest number first."""
    with suppress(OSError):
        named = (path for path in folder.iterdir() if re.fullmatch(f"{prefix}[0-9]+", path.name))
        return sorted(named, key=lambda path: -int(path.name.removeprefix(prefix)))
    return []


def next_numbered(folder: Path, prefix: str) -> Path:
    last = next((int(path.name.removeprefix(prefix)) for path in numbered(folder, prefix)), 0)
    return folder / f"{prefix}{last + 1}"


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    source.rename(target)
    sync(target.parent)
    sync(source.parent)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to fill, which then takes the file's place, whole or not at all."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    path = Path(os.path.realpath(path))  # a link keeps pointing at the file
    draft = path.with_name(f".{path.name}.part")
    try:
        make_folder(path.parent)
        draft.unlink(missing_ok=True)
        yield draft
        sync(draft)
        draft.replace(path)
        sync(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def saving(path: Path) -> Iterator[None]:
    """Turn a system error into a `FileError` that says the file was not saved."""
    try:
        yield
    except OSError as error:
        why = _("it was not saved: {why}").format(why=os_cause(error))
        raise FileError(path, why) from None
