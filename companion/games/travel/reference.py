"""A game's rules in short, as both the screen and the printed page take them."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.lookups import Entry, Lookup
from companion.language import _


class Topic(NamedTuple):
    icon: str
    title: str
    entries: Sequence[Entry]

    def lookup(self) -> Lookup:
        return Lookup(self.title, tuple(self.entries))


class Chart(NamedTuple):
    """A table of the rules."""

    icon: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]

    def lookup(self) -> Lookup:
        return Lookup(self.title, tuple(map(self._entry, self.rows)))

    def _entry(self, row: Sequence[str]) -> Entry:
        last = _("{name}: {value}").format(name=self.columns[-1], value=row[-1])
        return Entry(self.icon, " · ".join(row[:-1]), last)


class Reference(NamedTuple):
    title: str
    credit: str
    parts: Sequence[Topic | Chart]

    def contents(self) -> Lookup:
        return Lookup(self.title, tuple(Entry(p.icon, p.title, link=p.lookup) for p in self.parts))


def rule(icon: str, title: str, text: str, **figures: object) -> Entry:
    return Entry(icon, title, text.format(**figures))
