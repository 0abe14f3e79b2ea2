"""A deck as a spreadsheet: a row for the deck itself, and a row for each card."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, dropwhile, islice
from typing import Any

from companion.games.road.deck.document import FORMAT, card_entry, check_size, kind_of
from companion.games.road.deck.values import READERS, impossible, plain_key, suggest
from companion.games.road.rules.cards import Deck, Kind
from companion.language import _
from companion.store.text_file import FileError

_DECK = "deck"
_DECK_KEYS = ("name", "unofficial", "format")
_LAST = ("tags", "sticker")
_CARD_KEYS = dict.fromkeys(key for keys in READERS.values() for key in keys if key not in _LAST)
COLUMNS = ("kind", "id", *_CARD_KEYS, *_LAST, "unofficial", "format")
# Other unknown columns are refused: one may be a misspelt key, whose values would be lost.
_NOTES = re.compile("(note|remark|remarque|comment|commentaire)s?")
_TITLE_ROWS = 30
_MOST_COLUMNS = 200
_TRUTH = {"true", "false", "vrai", "faux", "wahr", "falsch", "verdadero", "vero", "falso"}

Row = tuple[int, Sequence[object]]  # its line number and cells; the first row names the columns
Sheets = Mapping[str, Sequence[Sequence[object]]]


def format_csv(deck: Deck, separator: str = ",") -> str:
    rows: list[dict[str, object]] = [
        {"kind": _DECK, "name": deck.name, "unofficial": deck.unofficial, "format": FORMAT}
    ]
    for kind, ids in deck.ids.items():
        rows += [{"kind": kind.value} | card_entry(deck.cards[card]) for card in ids]
    out = io.StringIO()
    out.write("\N{BYTE ORDER MARK}")  # without it, Excel garbles accents
    writer = csv.DictWriter(out, COLUMNS, delimiter=separator)
    writer.writeheader()
    writer.writerows({key: _cell(key, value) for key, value in row.items()} for row in rows)
    return out.getvalue()


def _cell(key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"  # a spreadsheet would translate TRUE
    text = (", ".join(value) or "no") if isinstance(value, list) else str(value)
    return f"'{text}" if key in ("name", "tags") and _fragile(text) else text


def _fragile(text: str) -> bool:
    """Whether a spreadsheet might take the text for a formula, number, date or truth value."""
    return bool(text) and (
        not text[0].isalpha() or any(map(str.isdigit, text)) or text.lower() in _TRUTH
    )


def _value(cell: object) -> object:
    """A workbook's numbers become the text that CSV has for them."""
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return str(cell).removesuffix(".0")
    if not isinstance(cell, str):
        return cell
    text = cell.strip()
    return text[1:] if text.startswith("'") and _fragile(text[1:]) else text


def _is_header(cells: Iterable[object]) -> bool:
    names = {plain_key(str(cell).strip().strip('"')) for cell in cells}
    return "id" in names and len(names.intersection(COLUMNS)) > 1


def find_header(text: str) -> tuple[int, str] | None:
    """How many lines stand above the column names, and the separator between those."""
    lines = (pair for pair in enumerate(io.StringIO(text, newline="")) if pair[1].strip())
    for number, line in islice(lines, _TITLE_ROWS):
        for separator in ",;\t|":
            if _is_header(line.split(separator)):
                return number, separator
    return None


def _no_header(source: str) -> FileError:
    words = _(
        "no row of column names was found; a deck in a spreadsheet has the columns kind, id, name…;"
        ' in TOML, "format = 1"'
    )
    return FileError(source, words)


def csv_rows(text: str, source: str) -> Iterator[Row]:
    if not (found := find_header(text)):
        raise _no_header(source)
    above, separator = found
    body = "".join(islice(io.StringIO(text, newline=""), above, None))
    # A strict reader notices a quote left open, but also objects to spaces after a closed one.
    body = re.sub(rf'("(?:[^"]|"")*+")(?: ++(?=[{separator}\r\n]|\Z))?', r"\1", body)
    lines = io.StringIO(body, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, cells
            line = above + reader.line_num + 1
    except csv.Error:
        words = _(
            "line {line}: this is not valid CSV; close each quote, and write a quote inside a cell"
            ' as ""'
        )
        raise FileError(source, words.format(line=line)) from None


def _deck_sheets(sheets: Sheets) -> dict[str, list[Row]]:
    """The sheets that have a row of column names, each from that row down."""
    return {
        name: rows
        for name, sheet in sheets.items()
        if (rows := list(dropwhile(lambda row: not _is_header(row[1]), enumerate(sheet, 1))))
    }


def workbook_rows(sheets: Sheets, source: str) -> Iterator[Row]:
    if not (found := _deck_sheets(sheets)):
        raise _no_header(source)
    if len(found) > 1:
        words = _("several sheets hold cards ({sheets}); keep the whole deck on one")
        raise FileError(source, words.format(sheets=", ".join(found)))
    return chain(*found.values())


def sheet_document(rows: Iterable[Row], source: str, problems: list[str]) -> dict[str, Any]:
    """The rows as the tables and lists that the same deck would have in TOML."""
    filled = ((line, cells) for line, row in rows if _is_filled(cells := list(map(_value, row))))
    _line, header = next(filled)
    columns = _columns(list(map(str, header)), source, problems)
    document: dict[str, Any] = {"format": FORMAT} | {kind.value: [] for kind in Kind}
    described = False
    for count, (line, cells) in enumerate(row for row in filled if row[1] != header):
        check_size(count, source)  # not counting the deck's own row
        row = {key: cell for key, cell in zip(columns, cells, strict=False) if key and cell != ""}
        card_id = str(row.get("id", ""))
        where = _("line {line}").format(line=line) + (f", {card_id[:20]}" if card_id else "")
        if any(cell != "" and not any(header[at : at + 1]) for at, cell in enumerate(cells)):
            why = _(
                "a cell has no column name; remove it, or put quotes around a cell that holds the"
                " separator"
            )
            problems.append(f"{where}: {why}")
        for key in [key for key, cell in row.items() if not isinstance(cell, str | bool)]:
            why = _("the cell holds a date or an error; type it again, with ' before it")
            problems.append(f"{where}, {key}: {why}")
            del row[key]
        kind = str(row.pop("kind", "")).lower() or kind_of(card_id.upper())
        if kind == _DECK:
            if described or row.keys() - _DECK_KEYS:
                why = _("keep one deck row, with only {keys}").format(keys=", ".join(_DECK_KEYS))
                problems.append(f"{where}: {why}")
            document |= {key: row.get(key, document.get(key, "")) for key in _DECK_KEYS}
            described = True
        elif kind in tuple(Kind):
            document[kind].append(row)
        elif kind:
            problems.append(f"{where}, kind: {impossible(kind, (*Kind, _DECK))}")
        elif row:
            why = _("it is not a card's; write it like R01, or remove the row")
            problems.append(f"{where}, id: {why}")
    return document


def _is_filled(cells: list[object]) -> bool:
    return any(cell != "" for cell in cells)


def _columns(header: list[str], source: str, problems: list[str]) -> list[str]:
    """Each column's key, which is empty where the column can't be used."""
    if sum(map(bool, header)) > _MOST_COLUMNS:
        words = _("it has more than the limit of {limit} columns")
        raise FileError(source, words.format(limit=_MOST_COLUMNS))
    keys = [plain_key(name) for name in header]
    if "id" not in keys:
        why = _("each row is all in one cell; export it with --semicolons for your spreadsheet")
        raise FileError(source, why)
    for at, key in enumerate(keys):
        if _NOTES.fullmatch(key):
            keys[at] = ""
        elif key and key not in COLUMNS:
            words = _('column "{name}": no such key; {fix}')
            problems.append(words.format(name=header[at][:40], fix=suggest(key, COLUMNS)))
            keys[at] = ""
        elif key and key in keys[:at]:
            problems.append(_('column "{name}": it is given twice; keep one').format(name=key))
            keys[at] = ""
    return keys
