"""Saving a PDF without ever damaging what is already there."""

from pathlib import Path

from companion.store.text_file import FileError, saving, write_bytes


def save_pdf(path: Path, pdf: bytes) -> None:
    with saving(path):
        if path.is_dir():
            raise FileError(path, "it is a folder; give --out a file name")
        if path.exists() and not _replaceable(path):
            raise FileError(path, "it is not a PDF, so it was left alone; give --out another name")
    write_bytes(path, pdf)


def _replaceable(path: Path) -> bool:
    """A slip in `--out` must not cost anyone their deck or their games."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) in (b"", b"%PDF-")
