"""A turn may replace earlier moves. Those stay in the file, so Undo only has to step back."""

from collections.abc import Iterable

from companion.store.rows import Entry

_VERB = "rewind "  # no game has such a move


def rewind(kept: int) -> str:
    """The first line of a turn that keeps the game's first `kept` moves and replaces the rest."""
    return f"{_VERB}{kept}"


def is_rewind(line: str) -> bool:
    return line.startswith(_VERB)


def standing_moves(entries: Iterable[Entry]) -> list[Entry]:
    """The moves that no later turn has replaced, given all of a game's entries."""
    moves: list[Entry] = []
    for entry in entries:
        if is_rewind(entry.line):
            del moves[int(entry.line.removeprefix(_VERB)) :]
        else:
            moves.append(entry)
    return moves
