"""What the screen says of a thing that is looked up. Like the other views, it never says how."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from companion.core.views import Chip, Face, Meanings

Link = Callable[[], "Lookup"]  # worked out only when it is followed


@dataclass(frozen=True)
class Entry:
    icon: str
    title: str
    text: str = ""
    chips: tuple[Chip, ...] = ()
    link: Link | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Lookup:
    title: str
    entries: tuple[Entry, ...]
    face: Face | None = None


def symbols_of(face: Face) -> list[str]:
    chips = [chip for row in face.rows for chip in row.chips]
    symbols = [*(row.icon for row in face.rows), *(chip.icon for chip in chips)]
    return [*symbols, *("?" for chip in chips if "?" in chip.text), face.kind, face.icon]


def explained(
    symbols: Iterable[str], meanings: Meanings, rules_for: Callable[[str], Link | None]
) -> tuple[Entry, ...]:
    """Make an entry for each symbol that has a meaning, with a link to its rules."""
    known = (symbol for symbol in dict.fromkeys(symbols) if symbol in meanings)
    return tuple(Entry(symbol, *meanings[symbol], link=rules_for(symbol)) for symbol in known)
