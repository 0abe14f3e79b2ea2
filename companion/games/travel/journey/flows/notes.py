"""A challenge's name, note and obstacles in the group's table."""

from collections.abc import Iterator

from companion.core.moves import Move, move
from companion.games.travel.journey.rules.state import NOTES, State


def table_key(value: int, what: str = "name") -> str:
    return f"challenge {value}" if what == "name" else f"challenge-{what} {value}"


def from_table(state: State, known: dict[str, str]) -> Iterator[Move]:
    """Yield the moves that fill in a new chain."""
    for number, location in enumerate(state.chain, 1):
        if name := known.get(table_key(location.value)):
            yield move("name", number, name)
        for what in NOTES:
            if text := known.get(table_key(location.value, what)):
                yield move("note", number, what, text)
