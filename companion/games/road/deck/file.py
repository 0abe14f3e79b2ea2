"""Deck files: TOML, CSV or a workbook to a `Deck`, and TOML or CSV back."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from companion.games.road.deck.document import garbled_names, salvage_deck
from companion.games.road.deck.sheet import Row, csv_rows, format_csv, sheet_document, workbook_rows
from companion.games.road.deck.toml_writer import format_deck
from companion.games.road.rules.cards import Deck
from companion.language import _
from companion.store import workbook
from companion.store.text_file import MAX_BYTES, FileError, read_bytes, read_text, write_keeping
from companion.store.toml_text import parse_toml

PRACTICE = "practice"
FORMAT_LINE = re.compile(r"^[ \t]*format[ \t]*=", re.IGNORECASE | re.MULTILINE)


@cache
def practice_deck() -> Deck:
    text = files("companion.config").joinpath("practice.toml").read_text("utf-8")
    return parse_deck(text, PRACTICE)


def load_deck(name: str) -> Deck:
    """The deck that `--deck` names: `practice`, or a file."""
    return practice_deck() if name.lower() == PRACTICE else read_deck(Path(name))


def read_deck(path: Path) -> Deck:
    deck, problems = examine_deck(path)
    if problems:
        raise FileError(path, *problems)
    return deck


def examine_deck(path: Path) -> tuple[Deck, list[str]]:
    """Read as much of a file's deck as possible, and list what is wrong with the rest."""
    source, suffix, problems = str(path), path.suffix.lower(), list[str]()
    if suffix == ".numbers":
        raise FileError(path, _("a Numbers file can't be read; export it as Excel or CSV"))
    if suffix in workbook.SUFFIXES:
        rows = workbook_rows(workbook.read_workbook(path), source)
        return _sheet_deck(rows, path, problems), problems
    text = read_text(path)
    if FORMAT_LINE.search(text) or suffix == ".toml":
        deck = salvage_deck(_toml_document(text, source), source, problems)
    else:
        deck = _sheet_deck(csv_rows(text, source), path, problems)
    if read_bytes(path) == text.encode("cp1252", "replace"):  # in Unicode, any letter is meant
        problems += garbled_names(deck)
    return deck, problems


def _sheet_deck(rows: Iterable[Row], path: Path, problems: list[str]) -> Deck:
    document = {"name": path.stem} | sheet_document(rows, str(path), problems)
    return salvage_deck(document, str(path), problems)


def write_deck(path: Path, deck: Deck, separator: str = ",") -> Path | None:
    """Write CSV or TOML, as the name ends. Returns the copy kept of a file that it replaced."""
    if path.suffix.lower() in (*workbook.SUFFIXES, ".numbers"):
        raise FileError(path, _("workbooks are not written; name a .csv file, which they open"))
    text = format_deck(deck) if path.suffix.lower() != ".csv" else format_csv(deck, separator)
    if len(text.encode()) > MAX_BYTES:
        raise FileError(path, _("it would be larger than the limit of 1 MB"))
    return write_keeping(path, text)


@lru_cache(maxsize=8)  # the owner's deck is asked for far more often than it changes
def parse_deck(text: str, source: str) -> Deck:
    return build_deck(_toml_document(text, source), source)


def _toml_document(text: str, source: str) -> dict[str, Any]:
    try:
        return parse_toml(text)
    except ValueError as error:
        raise FileError(source, str(error)) from None


def build_deck(document: Mapping[str, Any], source: str) -> Deck:
    problems: list[str] = []
    deck = salvage_deck(document, source, problems)
    if problems:
        raise FileError(source, *problems)
    return deck
