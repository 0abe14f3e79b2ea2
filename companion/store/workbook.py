"""The sheets of an Excel or OpenDocument workbook, read by a child process with limited memory.

The library lays a sheet out in full before its size can be asked, so one far cell in a file of
5 KB takes a gigabyte. When memory runs out it ends the process that it is in.
"""

import pickle
import signal
import subprocess
import sys
from pathlib import Path

from companion.language import _
from companion.store.text_file import MAX_BYTES, FileError, read_bytes
from companion.store.workbook_child import BAD_DATE, TOO_LARGE, Sheets

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_OUT_OF_MEMORY_OR_TIME = (-signal.SIGABRT, -signal.SIGKILL, -signal.SIGXCPU)


def read_workbook(path: Path) -> Sheets:
    """Each sheet's rows, by the sheet's name."""
    command = [sys.executable, "-P", "-m", "companion.store.workbook_child", str(MAX_BYTES)]
    child = subprocess.run(command, input=read_bytes(path), capture_output=True, check=False)
    if child.returncode == 0:
        sheets: Sheets = pickle.loads(child.stdout)
        return sheets
    if child.returncode in (TOO_LARGE, *_OUT_OF_MEMORY_OR_TIME):
        why = _(
            "unpacked, it is larger than the limit of 1 MB or a million cells; copy only the"
            " deck's cells into a new workbook"
        )
    elif child.returncode == BAD_DATE:
        why = _("a cell holds an impossible date or duration; clear it, or format it as a number")
    else:
        why = _("it can't be read as a workbook; save it again, with no password")
    raise FileError(path, why)
