"""The group's table: what the texts leave to the GM, remembered from one game to the next."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from companion.games.travel.group_table_file import SUFFIX, GroupTableFile, about, brief, changed
from companion.games.travel.group_table_form import Cell, Form, folded
from companion.games.travel.rules import LONGEST_NAME
from companion.language import Later, later, ngettext
from companion.store.games import Store
from companion.store.text_file import FileError

Entries = dict[str, str]
_MOST_GUESSES = 20  # at what a mistyped key means; each takes a search
_unsaved: WeakKeyDictionary[Store, dict[str, Entries]] = WeakKeyDictionary()


class GroupTable:
    """Its keys are spelt as the form spells them, unless the form has no cell for one."""

    def __init__(self, home: Path | Entries, form: Form[Any]) -> None:
        """The table's `home` is the data folder, or else entries to change in place."""
        self.form, self._name = form, form.kind + SUFFIX
        self._home = GroupTableFile(home, self._name) if isinstance(home, Path) else home
        self.written: Entries = {}
        self.known: Entries = {}  # what is written without a mistake, and so is played with
        self.mistakes: dict[str, Later] = {}
        self.fault = ""  # of the whole file, whose last good version is then read
        self._typed: Entries = {}
        self._spellings: dict[str, list[str]] = {}
        self._told = ""
        self._read()

    @property
    def trouble(self) -> str:
        if self.fault or not self.mistakes:
            return self.fault
        first, others = about(*next(iter(self.mistakes.items()))), len(self.mistakes) - 1
        more = ngettext("{count} more mistake", "{count} more mistakes", others)
        text = f"{first} · {more.format(count=others)}" if others else first
        return str(FileError(self._name, text))

    def reload(self) -> str:
        """Take in an edit of the file. Returns what has gone wrong with it since, if anything."""
        self._read()
        before, self._told = self._told, self.trouble
        return "" if self._told == before else self._told

    def change(self, entries: Entries) -> Entries:
        """Set entries, or with an empty value remove them. Return the change that undoes this."""
        self._read()
        before = {key: self.written.get(key, "") for key in entries}
        typed: Entries = {}
        for key, value in entries.items():
            first, *others = self._spellings.get(key, [key])
            typed |= {first: value} | dict.fromkeys(others, "")
        if isinstance(self._home, GroupTableFile):
            self._home.change(typed)
        else:
            new = changed(self._home, typed)
            self._home.clear()
            self._home.update(new)
        self._read()
        return before

    def swap(self, old: Entries, new: Entries) -> None:
        """Change only those entries that nobody has changed since they were `old`."""
        self._read()
        self.change({key: new[key] for key in new if self.written.get(key, "") == old[key]})

    def _read(self) -> None:
        if isinstance(file := self._home, GroupTableFile):
            self.fault = str(FileError(file.path, why)) if (why := file.fault()) else ""
            typed = file.entries(file.good_text() or "")
        else:
            typed = dict(file)
        if typed != self._typed:
            self._take(typed)

    def _take(self, typed: Entries) -> None:
        cells = self.form.cells(typed)
        self._typed, self._spellings = typed, {}
        self.written, self.known, self.mistakes = {}, {}, {}
        found: dict[str, Cell | None] = {}
        for spelling, value in typed.items():
            cell = cells.get(folded(spelling))
            key = cell.key if cell else spelling
            self._spellings.setdefault(key, []).append(spelling)
            if value:
                found[key], self.written[key] = cell, value
        for key, cell in found.items():
            if cell:
                self._check(cell)
            else:
                guessing = len(self.mistakes) < _MOST_GUESSES
                self.mistakes[key] = _unknown(key, cells.values() if guessing else ())
        for key, cell in found.items():
            if cell and cell.floor and self.known.pop(key, ""):
                self._check(cell.above(self.known))

    def _check(self, cell: Cell) -> None:
        key = cell.key
        values = {cell.read(text) for each in self._spellings[key] if (text := self._typed[each])}
        if len(cell.name) > LONGEST_NAME or not cell.name.isprintable():
            self.mistakes[key] = later(
                "A name has 1 to {most} printable characters", most=LONGEST_NAME
            )
        elif len(values) > 1:
            self.mistakes[key] = later("it is written twice, with different values")
        elif value := values.pop():
            self.known[key] = value
        else:
            self.mistakes[key] = cell.advice(brief(self.written[key]))


def _unknown(key: str, cells: Iterable[Cell]) -> Later:
    """Word the mistake of an unknown key, with a guess among the keys of the same number."""
    numbers = re.findall(r"\d+", key)
    alike = {folded(c.key): c.key for c in cells if re.findall(r"\d+", c.key) == numbers}
    for close in get_close_matches(folded(brief(key)), alike, 1, 0.7):
        return later('there is no such entry. Did you mean "{key}"?', key=alike[close])
    return later("there is no such entry")


def table_of(store: Store, form: Form[Any], simulated: bool) -> GroupTable:
    """A demo's figures are made up, so they stay out of the file and last until the app closes."""
    if store.folder and not simulated:
        return GroupTable(store.folder, form)
    return GroupTable(_unsaved.setdefault(store, {}).setdefault(form.kind, {}), form)
