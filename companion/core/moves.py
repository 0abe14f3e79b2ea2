"""Moves, as they stand on the lines of any game's record."""

import re
from typing import NamedTuple

from companion.core.refusal import Refusal
from companion.language import _

# An apostrophe is part of a name, and so is a quotation mark inside a word.
_WORD = re.compile(r'"((?:[^"\\]|\\.)*)"|([^\s#]+)|#.*')


class Move(NamedTuple):
    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(_quoted, (self.verb, *self.args)))


CHANGE_NOTE = Move("fix", ("past",))  # records in the log that an earlier move was changed


def _quoted(word: str) -> str:
    if re.fullmatch(r'[^\s#"][^\s#]*', word):
        return word
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word) + '"'


def move(verb: str, *args: str | int) -> Move:
    return Move(verb, tuple(map(str, args)))


def words_of(line: str) -> list[str]:
    found = (word for word in _WORD.finditer(line) if word.lastindex)
    return [word[2] or re.sub(r'\\(["\\])', r"\1", word[1]) for word in found]


def parse_move(line: str, longest: int = 400) -> Move | None:
    """Read the move on a line of a record. A blank line or a comment gives None."""
    if line.lstrip()[:1] in "#":
        return None
    if len(line) > longest:
        raise Refusal(_("A line has at most {most} characters"), most=longest)
    if any(plain.startswith('"') for _whole, plain in _WORD.findall(line)):
        raise Refusal(_("A quotation mark is not closed"))
    verb, *args = words_of(line)
    return move(verb.lower(), *args)
