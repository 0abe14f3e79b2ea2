"""What the rules of Journeys and Convoy share: reading a move, and the working state."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.core.moves import CHANGE_NOTE, Move
from companion.core.refusal import Refusal
from companion.games.travel.events import Event, Narrated
from companion.language import _

LONGEST_NAME = 16
LONGEST_NARRATION = 160
CARRIED = range(10**9)  # play can take a figure beyond what may be entered

T = TypeVar("T")  # a game's tables
S = TypeVar("S", bound=Struct)  # its state
E = TypeVar("E", bound=Event)  # its events


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


class Blank(NamedTuple):
    """A word of a move that the player chose, with what else it could have been."""

    at: int  # among the words after the verb
    title: str
    numbers: range = range(0)
    choices: Sequence[str] = ()
    group: str | None = None  # of the choices' labels; None for names
    longest: int = 0  # of a text
    places: int = 0  # 2 for a number that counts hundredths


def tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def same_name(one: str, other: str) -> bool:
    return tidy(one).casefold() == tidy(other).casefold()


def named(name: str, among: Iterable[N]) -> N | None:
    return next((each for each in among if same_name(each.name, name)), None)


def without(name: str, among: Iterable[N]) -> tuple[N, ...]:
    return tuple(each for each in among if not same_name(each.name, name))


def card_for(own: int, taken: Iterable[int], kept: Iterable[int], most: int) -> int:
    """Someone who comes back gets their own card if it is free, or one that is kept for nobody."""
    used = set(taken)
    if own not in used:
        return own
    spare = lowest_free({*used, *kept})
    return spare if spare <= most else lowest_free(used)


def lowest_free(taken: Iterable[int]) -> int:
    used = set(taken)
    return min(set(range(1, len(used) + 2)) - used)


class Words:
    """The words after a verb, read from left to right."""

    def __init__(self, words: Iterable[str]) -> None:
        self._left = list(words)
        self._last = len(self._left) - 1
        self.blanks: list[Blank] = []  # those read so far

    def __bool__(self) -> bool:
        return bool(self._left)

    def word(self) -> str:
        if not self._left:
            raise Refusal(_("The line stops too soon"))
        return self._left.pop(0)

    def _blank(self, title: str, **allowed: Any) -> None:
        self.blanks.append(Blank(self._last - len(self._left), title, **allowed))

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

    def choice(self, keywords: Iterable[str], what: str, group: str = "") -> str:
        """Read a keyword that the player chose, and so may change later."""
        word = self.one_of(known := list(keywords))
        self._blank(what, choices=known, group=group)
        return word

    def member(self, among: Sequence[N], unknown: str) -> N:
        """Read the name of one of these. `unknown` is the refusal for any other {name}."""
        name = self.word()
        if (found := named(name, among)) is None:
            raise Refusal(unknown, name=name)
        self._blank(_("Who or what"), choices=[each.name for each in among])
        return found

    def number(self, allowed: range, what: str, places: int = 0) -> int:
        word = self.word()
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or int(word) not in allowed:
            reason = _("{what} must be from {least} to {most}, not {word}")
            raise Refusal(reason, what=what, least=allowed[0], most=allowed[-1], word=word)
        self._blank(what, numbers=allowed, places=places)
        return int(word)

    def figure(self, keyword: str, allowed: range, what: str) -> int:
        """Read a keyword, and the number after it."""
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
        """Read a text that may end the move."""
        if not self:
            return ""
        text = tidy(self.word())
        self._blank(_("The text"), longest=longest)
        if len(text) > longest or not text.isprintable():
            raise Refusal(_("A note has at most {most} printable characters"), most=longest)
        return text

    def finish(self) -> None:
        if self._left:
            raise Refusal(_('"{word}" is one word too many'), word=self._left[0])


class BaseWorkingState(Generic[T, S, E]):
    """One move is resolved here. A refused move throws it away, so it changes nothing."""

    def __init__(self, tables: T, state: S) -> None:
        self.tables, self.state = tables, state
        self.events: list[Event] = []

    def set(self, **changes: object) -> None:
        self.state = replace(self.state, **changes)

    def tell(self, event: E) -> None:
        self.events.append(event)


def narrate(work: BaseWorkingState[Any, Any, Any], words: Words) -> None:
    if not (text := words.note(LONGEST_NARRATION)):
        raise Refusal(_("Write a few words first"))
    work.tell(Narrated(text))


def may_follow_the_end(move: Move) -> bool:
    """Narration and the note of a change are the only moves that can follow a trip's end."""
    return move.verb == "narrate" or move == CHANGE_NOTE
