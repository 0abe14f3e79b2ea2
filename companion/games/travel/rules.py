"""What the rules of Journeys and Convoy share: events, a move's words and the working state."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.language import _

LONGEST_NAME = 16
CARRIED = range(10**9)  # play can take a figure beyond what may be entered

T = TypeVar("T")  # a game's tables
S = TypeVar("S", bound=Struct)  # its state


class Event(Struct, frozen=True):
    """Something that happened, with the names and figures that its sentence needs."""

    what: str
    facts: dict[str, int | str]


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def same_name(one: str, other: str) -> bool:
    return tidy(one).casefold() == tidy(other).casefold()


def lowest_free(taken: Iterable[int]) -> int:
    used = set(taken)
    return min(set(range(1, len(used) + 2)) - used)


class Words:
    """The words after a verb, read from left to right."""

    def __init__(self, words: Iterable[str]) -> None:
        self._left = list(words)

    def __bool__(self) -> bool:
        return bool(self._left)

    def word(self) -> str:
        if not self._left:
            raise Refusal(_("The line stops too soon"))
        return self._left.pop(0)

    def take(self, keyword: str) -> bool:
        """Read an optional keyword."""
        found = bool(self._left) and self._left[0].lower() == keyword
        if found:
            self.word()
        return found

    def one_of(self, keywords: Iterable[str]) -> str:
        word, known = self.word(), list(keywords)
        if word.lower() not in known:
            raise Refusal(_('"{word}" is not one of: {known}'), word=word, known=", ".join(known))
        return word.lower()

    def number(self, allowed: range, what: str) -> int:
        word = self.word()
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or int(word) not in allowed:
            reason = _("{what} must be from {least} to {most}, not {word}")
            raise Refusal(reason, what=what, least=allowed[0], most=allowed[-1], word=word)
        return int(word)

    def figure(self, keyword: str, allowed: range, what: str) -> int:
        """A number after its keyword."""
        self.one_of([keyword])
        return self.number(allowed, what)

    def die(self, sides: int) -> int:
        return self.number(range(1, sides + 1), _("A d{sides}").format(sides=sides))

    def name(self) -> str:
        name = tidy(self.word())
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise Refusal(_("A name has 1 to {most} printable characters"), most=LONGEST_NAME)
        return name

    def new_name(self, taken: Iterable[str]) -> str:
        name = self.name()
        if any(same_name(name, other) for other in taken):
            raise Refusal(_("The name {name} is taken"), name=name)
        return name

    def note(self, longest: int) -> str:
        """The last word, if there is one."""
        text = tidy(self.word()) if self else ""
        if len(text) > longest or not text.isprintable():
            raise Refusal(_("A note has at most {most} printable characters"), most=longest)
        return text

    def finish(self) -> None:
        if self._left:
            raise Refusal(_('"{word}" is one word too many'), word=self._left[0])


class BaseWorkingState(Generic[T, S]):
    """One move is resolved here. A refused move throws it away, so it changes nothing."""

    def __init__(self, tables: T, state: S) -> None:
        self.tables, self.state = tables, state
        self.events: list[Event] = []

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, what: str, /, **facts: int | str) -> None:
        self.events.append(Event(what, facts))
