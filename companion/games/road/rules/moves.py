"""Moves, as they stand on the lines of a game record."""

from typing import NamedTuple

from companion.games.road.rules.cards import BACKS
from companion.games.road.rules.state import MARKET

_WORDS = frozenset({"over", "for", "deck", MARKET, *BACKS})


class Move(NamedTuple):
    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


def move(verb: str, *args: str | int) -> Move:
    return Move(verb, tuple(map(str, args)))


def parse_move(line: str) -> Move | None:
    """The move on a line, in any letter case; None for a blank line or a comment."""
    words = line.partition("#")[0].split()
    if not words:
        return None
    verb, *args = (w if w.startswith("name=") else w.lower() for w in words)
    if verb == "back":
        return move(verb, "".join(args))
    if verb == "fix" and args[:1] == ["value"]:
        return move(verb, "value", *map(str.upper, args[1:2]), *args[2:])
    plain = len(args) if verb == "start" else int(verb == "fix")  # words that are never ids
    return Move(
        verb, tuple(w if n < plain or w in _WORDS else w.upper() for n, w in enumerate(args))
    )
