"""What a group's table can hold, and how that is laid out for the GM."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from companion.games.travel.asks import Asking
from companion.games.travel.rules import tidy
from companion.language import Later, later

T = TypeVar("T")  # a game's tables
YES_NO = ("yes", "no")


def folded(key: str) -> str:
    """Reduce a key so that capitals, spaces, hyphens and underscores don't count."""
    # Between two digits they do: "challenge 3-5" is not challenge 35.
    return re.sub(r"(?<![\d\s_-])[\s_-]++|(?<=\d)[\s_-]++(?!\d)", "", tidy(key).casefold())


class Cell(NamedTuple):
    """The place for one entry: some text, or else a number or a word."""

    key: str
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    longest: int = 0  # of a text
    usual: str = ""  # what holds while it is empty, if that is not asked
    unit: str = ""  # where the name of its column doesn't say
    floor: str = ""  # the key of a number that this one can't be below
    name: str = ""  # the part of the key that the group has made up

    def read(self, value: str) -> str | None:
        """A value as play uses it, or None if it doesn't belong here."""
        if self.longest:
            return value if len(value) <= self.longest and value.isprintable() else None
        if whole := re.fullmatch(r"\+?([0-9]{1,9})(\.0)?", value):
            return str(int(whole[1])) if int(whole[1]) in self.numbers else None
        word = {"true": "yes", "false": "no"}.get(value.casefold(), value.casefold())
        return word if word in self.words else None

    def above(self, known: dict[str, str]) -> "Cell":
        """Narrow a cell to the numbers that its floor leaves."""
        if self.floor not in known:
            return self
        return self._replace(numbers=range(int(known[self.floor]), self.numbers.stop))

    def advice(self, value: str) -> Later:
        """Say what to write in place of a value that doesn't belong."""
        if self.longest:
            return later("write at most {most} printable characters", most=self.longest)
        if not self.numbers:
            return later('write "yes" or "no", not {value}', value=value)
        facts = {"least": self.numbers[0], "most": self.numbers[-1], "value": value}
        return later("write a whole number from {least} to {most}, not {value}", **facts)


class Row(NamedTuple):
    title: str
    cells: Sequence[Cell | None]  # None where a column doesn't apply
    icon: str = ""
    rename: Callable[[], Asking["Row"]] | None = None  # asks for the row that replaces it

    @property
    def keys(self) -> list[str]:
        return [cell.key for cell in self.cells if cell]


class Section(NamedTuple):
    key: str
    title: str
    corner: str  # what its rows are
    columns: Sequence[str]
    rows: Sequence[Row]
    hint: str
    add: Callable[[], Asking[Row]] | None = None  # asks for a further row


class Form(ABC, Generic[T]):
    kind: ClassVar[str]

    def __init__(self, tables: T) -> None:
        self.tables = tables

    @abstractmethod
    def cells(self, keys: Collection[str]) -> dict[str, Cell]:
        """Map each folded key to its cell, for a file that has those keys."""

    @abstractmethod
    def sections(self, keys: Collection[str]) -> list[Section]:
        """The tables to show, with a row for each of those keys."""
