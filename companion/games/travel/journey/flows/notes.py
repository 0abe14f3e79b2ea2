"""A challenge's name, note and obstacles in the group's table."""

from collections.abc import Iterator

from companion.core.moves import Move, move
from companion.games.travel.journey.rules.state import NOTES, State
from companion.games.travel.rules import tidy


def table_key(value: int, what: str = "name") -> str:
    return f"challenge {value}" if what == "name" else f"challenge-{what} {value}"


def from_table(state: State, known: dict[str, str]) -> Iterator[tuple[str, Move]]:
    """The moves that fill in a new chain, each after the key that it comes from."""
    for number, location in enumerate(state.chain, 1):
        for what in ("name", *NOTES):
            if text := tidy(known.get(key := table_key(location.value, what), "")):
                words = (text,) if what == "name" else (what, text)
                yield key, move("name" if what == "name" else "note", number, *words)
