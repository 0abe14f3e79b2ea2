import csv
import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from companion.games.road.deck.file import read_deck, write_deck
from companion.games.road.deck.shared import shared_decks
from companion.games.road.deck.sheet import format_csv
from companion.store import workbook
from companion.store.text_file import FileError
from tests.games.road.scripts import SAMPLE

ROWS = list(csv.reader(io.StringIO(format_csv(SAMPLE)[1:])))


def typed(cell):
    """As a spreadsheet keeps it."""
    return int(cell) if cell.isdigit() else {"yes": True, "no": False, "": None}.get(cell, cell)


def xlsx(path, **sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def ods(path, rows):
    def cell(text):
        kind = f'"float" office:value="{text}"' if text.isdigit() else '"string"'
        filled = f" office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        return "<table:table-cell" + (filled if text else "/>")

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    with ZipFile(path, "w", ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="A">{table}</table:table>')
    return path


def test_a_workbook_gives_the_same_deck_as_its_csv(tmp_path):
    cells = [[None, *map(typed, row)] for row in ROWS]
    books = [
        ods(tmp_path / "deck.ods", ROWS),
        xlsx(tmp_path / "Deck.XLSX", notes=[["To do"]], cards=[["Our box"], [], *cells, []]),
    ]
    assert [read_deck(book) for book in books] == [SAMPLE] * 2


def test_workbooks_are_listed_unread_after_the_text_files(tmp_path, monkeypatch):
    monkeypatch.delattr(workbook, "read_workbook")
    bills = xlsx(tmp_path / "bills.xlsx", bills=[["date", "sum"]])
    (tmp_path / "~$bills.xlsx").write_bytes(b"open in Excel")
    write_deck(deck := tmp_path / "deck.csv", SAMPLE)
    assert shared_decks(tmp_path / "data", [tmp_path]) == [deck, bills]


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("Z1048576", 1, "a million cells"),
        ("XFD1048576", 1, "a million cells"),
        ("B2", 1e12, "impossible date or duration"),
        ("B2", -1e20, "can't be read as a workbook"),  # the library panics
    ],
)
def test_a_cell_that_overwhelms_the_library_is_refused_in_words(tmp_path, place, value, cause):
    book = Workbook()
    book.active.append(["id", "name"])
    book.active[place] = value
    book.active[place].number_format = "[h]:mm:ss"
    book.save(tmp_path / "deck.xlsx")
    with pytest.raises(FileError, match=cause):
        read_deck(tmp_path / "deck.xlsx")


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"a": [["To do"]]}, "no row of column names"),
        ({"a": ROWS, "b": ROWS}, r"several sheets hold cards \(a, b\)"),
        ({"a": [[], ["id", "name"], ["R01", date(2026, 3, 3)]]}, "line 3, R01, name: .* a date"),
        ({"a": [["id", "cross"], ["R01", "#NAME?"]]}, "line 2, R01, cross: .* an error"),
        ({"a": [["id", "name"], ["R01", True]]}, "R01, name: write the name"),
        ({"a": [["id", "roads"], ["L01", 2.5]]}, "not a number"),
        ({"a": [["id", "name"], *[[f"{n}" + "x" * 30_000] for n in range(40)]]}, "unpacked"),
        ({"a": [["id", "name"], *[[]] * 2000, {"ZZ": "stray"}]}, "unpacked"),
    ],
)
def test_a_bad_workbook_names_the_cause(tmp_path, sheets, cause):
    with pytest.raises(FileError, match=cause):
        read_deck(xlsx(tmp_path / "deck.xlsx", **sheets))


@pytest.mark.parametrize("length", [0, 10, 2000, -10])
def test_a_workbook_cut_short_is_refused(tmp_path, length):
    book = xlsx(tmp_path / "deck.xlsx", cards=ROWS)
    book.write_bytes(book.read_bytes()[:length])
    with pytest.raises(FileError, match="can't be read as a workbook"):
        read_deck(book)


def test_no_text_is_written_under_a_workbooks_name(tmp_path):
    with pytest.raises(FileError, match=r"name a \.csv file"):
        write_deck(tmp_path / "deck.xlsx", SAMPLE)
