"""The sheets of an Excel or OpenDocument workbook."""

from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, load_workbook

from companion.language import _
from companion.store.text_file import MAX_BYTES, FileError, read_bytes

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def read_workbook(path: Path) -> dict[str, list[list[object]]]:
    """Each sheet's rows, by its name."""
    file = BytesIO(read_bytes(path))
    try:
        if is_zipfile(file):
            _limit(path, sum(part.file_size for part in ZipFile(file).infolist()))
        file.seek(0)
        book, sheets, cells = load_workbook(file), {}, 0
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            rows, columns = sheet.end or (0, 0)
            _limit(path, cells := cells + rows * columns)  # an empty cell is a byte in CSV too
            found = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            sheets[name] = [list[object](row) for row in found]
    except (CalamineError, BadZipFile):
        why = _("it can't be read as a workbook; save it again, with no password")
        raise FileError(path, why) from None
    return sheets


def _limit(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        why = _("unpacked, it is larger than the limit of 1 MB; keep only the deck's cells in it")
        raise FileError(path, why)
