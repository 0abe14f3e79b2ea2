"""The process that `workbook.py` starts. It takes a workbook's bytes, and gives pickled rows."""

import pickle
import resource
import sys
from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile, is_zipfile

TOO_LARGE, BAD_DATE = 3, 4  # exit statuses
_LIMITS = {
    resource.RLIMIT_DATA: 150_000_000,  # bytes; a million cells fit
    resource.RLIMIT_CPU: 15,  # seconds; the appliance restarts an app that is frozen for 30
    resource.RLIMIT_CORE: 0,
}

Sheets = dict[str, list[list[object]]]


def _read(file: BytesIO, most: int) -> Sheets:
    """`most` limits both the unpacked bytes and the cells, as an empty cell is a byte in CSV."""
    # Imported here to spare the parent, which imports this module too.
    from python_calamine import CalamineError, CellError, load_workbook

    if is_zipfile(file) and sum(part.file_size for part in ZipFile(file).infolist()) > most:
        sys.exit(TOO_LARGE)
    file.seek(0)
    book, sheets, cells = load_workbook(file), Sheets(), 0
    for name in book.sheet_names:
        try:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        except CalamineError as error:
            sys.exit(TOO_LARGE if "limit exceeded" in str(error) else 1)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > most:
            sys.exit(TOO_LARGE)
        sheets[name] = [
            [ValueError(cell.value) if isinstance(cell, CellError) else cell for cell in row]
            for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
        ]
    return sheets


def _main() -> None:
    for limit, most in _LIMITS.items():
        with suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(limit, (most, most))
    try:
        pickle.dump(_read(BytesIO(sys.stdin.buffer.read()), int(sys.argv[1])), sys.stdout.buffer)
    except MemoryError:
        sys.exit(TOO_LARGE)
    except OverflowError:
        sys.exit(BAD_DATE)


if __name__ == "__main__":
    _main()
