"""Reading a line of The Road's record, in any letter case."""

from companion.core import moves
from companion.core.moves import Move, move
from companion.games.road.rules.cards import BACKS
from companion.games.road.rules.state import MARKET

_WORDS = frozenset({"over", "for", "deck", MARKET, *BACKS})
_NO_IDS = ("start", "scenario", "story")
_LONGEST_LINE = 10_000  # room for a deal of every card in the largest deck


def parse_move(line: str) -> Move | None:
    if (written := moves.parse_move(line, _LONGEST_LINE)) is None:
        return None
    verb, args = written.verb, [w if w.startswith("name=") else w.lower() for w in written.args]
    if verb == "back":
        return move(verb, "".join(args))
    if verb == "fix" and args[:1] == ["value"]:
        return move(verb, "value", *map(str.upper, args[1:2]), *args[2:])
    plain = len(args) if verb in _NO_IDS else int(verb == "fix")  # words that are never ids
    return Move(
        verb, tuple(w if n < plain or w in _WORDS else w.upper() for n, w in enumerate(args))
    )
