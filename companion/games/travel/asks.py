"""Actions as conversations: a flow asks its questions one by one, and ends with its moves.

Only the answers are stored. The flow is run again from the top whenever it is needed.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.labels import action_face
from companion.games.travel.rules import LONGEST_NAME, LONGEST_NARRATION
from companion.language import _

T = TypeVar("T")
Answers = tuple[tuple[str, str], ...]  # each after its question's key
SEVERAL = "several"  # the key of a list in which each answer ticks one


class Option(NamedTuple):
    key: str
    label: str
    icon: str = ""
    note: str = ""
    refusal: str = ""
    chips: tuple[Chip, ...] = ()  # what it would cost


@dataclass(frozen=True)
class Ask:
    key: str
    title: str
    options: tuple[Option, ...] = ()
    numbers: range = range(0)
    text: bool = False
    default: str = ""
    hint: str = ""
    chips: tuple[Chip, ...] = ()
    figure: str = ""  # its name in the group's table, if the answer may be remembered
    afresh: bool = False  # asked even if it is remembered, so that it can be changed
    longest: int = LONGEST_NAME  # of a text
    warns: bool = False  # the hint is a warning
    places: int = 0  # 2 for a number that is typed with decimals, and answered in hundredths

    def objection(self, answer: str) -> str:
        for option in self.options:
            if option.key == answer:
                return option.refusal
        digits = answer.removeprefix("-")
        if self.text or (digits.isdecimal() and len(digits) < 10 and int(answer) in self.numbers):
            return ""
        if self.numbers:
            limits = _("Choose a number from {least} to {most}")
            return limits.format(least=self.numbers[0], most=self.numbers[-1])
        return _("That is not one of the choices")


Asking = Generator[Ask, str, T]
Flow = Asking[list[Move]]


class Outlook(NamedTuple):
    """What an action that asks questions would do, as far as is known before they are answered."""

    moves: list[Move]
    proviso: str = ""  # such as "If it fails"


class Action(NamedTuple):
    key: str
    verb: str  # the rules say from this alone whether it is the time for it
    flow: Callable[[], Flow]
    label: str
    icon: str
    listed: bool = True  # False for one that only a touch on the map proposes
    outlook: Callable[[], Outlook] | None = None
    warns: bool = True  # False where the last answer leaves nothing to take back, as after a roll


def action(key: str, flow: Callable[[], Flow], verb: str = "", label: str = "") -> Action:
    usual, icon = action_face(key)
    return Action(key, verb or key, flow, label or usual, icon)


def warned(flow: Flow, warning: Callable[[list[Move]], Ask | None]) -> Flow:
    """Run a flow, and then ask one last question if its moves call for a warning."""
    moves = yield from flow
    ask = warning(moves)
    return [] if ask and (yield ask) == "no" else moves


def just(*moves: Move) -> Flow:
    """Make a flow that has nothing to ask."""
    yield from ()
    return list(moves)


def number(
    key: str,
    title: str,
    allowed: range,
    default: int | None = None,
    hint: str = "",
    figure: str = "",
) -> Asking[int]:
    usual = str(default) if default is not None and default in allowed else ""
    return int((yield Ask(key, title, numbers=allowed, default=usual, hint=hint, figure=figure)))


def pick(
    key: str, title: str, options: Iterable[Option], default: str = "", hint: str = ""
) -> Asking[str]:
    return (yield Ask(key, title, tuple(options), default=default, hint=hint))


def sole(options: Sequence[Option]) -> str:
    """Find the key of the only option that isn't refused, if there is just one."""
    keys = [each.key for each in options if not each.refusal]
    return keys[0] if len(keys) == 1 else ""


def nearest_miss(options: Sequence[Option]) -> str:
    """Pick the refusal that fewest options share: the other options were never in question."""
    kinds = [each.refusal.replace(each.label, "") for each in options]
    rarest = min(kinds, key=lambda kind: (kinds.count(kind), -len(kind)))
    return options[kinds.index(rarest)].refusal


def text(key: str, title: str, default: str = "") -> Asking[str]:
    return (yield Ask(key, title, text=True, default=default))


def narrate() -> Flow:
    hint = _("The chronicle keeps this line as you write it")
    line = yield Ask(
        "narration", _("What happens?"), text=True, hint=hint, longest=LONGEST_NARRATION
    )
    return [move("narrate", line)] if line.strip() else []


def what_is_wrong(options: Iterable[Option]) -> Asking[str]:
    hint = _("To change an earlier move instead, touch it in the Log")
    return pick("what", _("What is wrong?"), options, hint=hint)


def come_back(absent: Sequence[Option]) -> Flow:
    """Ask who comes back. Each option's key is a name."""
    if not absent:
        raise Refusal(_("Nobody has left, and nobody is sitting out"))
    return [move("back", (yield from pick("absent", _("Who comes back?"), absent, sole(absent))))]


def is_coming_back(name: str) -> Asking[bool]:
    """Ask whether a newcomer is the absent traveller of the same name."""
    options = (
        Option("back", _("Comes back"), "turn", _("With their old sheet")),
        Option("new", _("Someone new"), "plus", _("With a new sheet")),
    )
    title = _("{who} has travelled before").format(who=name)
    return (yield from pick("returning", title, options, "back")) == "back"


class Progress(NamedTuple):
    ask: Ask | None  # None when there is no more to ask
    answers: Answers  # those that still fit their questions
    moves: list[Move]
    figures: dict[str, str]  # to remember


def follow(flow: Flow, answers: Answers, remembered: Mapping[str, str]) -> Progress:
    used, figures, given = 0, {}, []
    try:
        ask = next(flow)
        while True:
            key, answer = answers[used] if used < len(answers) else ("", "")
            kept = "" if ask.afresh else remembered.get(ask.figure, "")
            if key == ask.key and not ask.objection(answer):
                used += 1
                if ask.figure:
                    figures[ask.figure] = answer
                    shown = next((each.label for each in ask.options if each.key == answer), answer)
                    given.append(f"{ask.title} ({shown})")
            elif kept and not ask.objection(kept):
                answer = kept
            else:
                return Progress(ask, answers[:used], [], {})
            ask = flow.send(answer)
    except StopIteration as end:
        moves: list[Move] = end.value
    if figures and ("remember", "no") in answers[used:]:
        figures = {}
    elif figures and ("remember", "yes") not in answers[used:]:
        return Progress(_remember(given), answers[:used], moves, {})
    return Progress(None, answers, moves, figures)


def _remember(given: list[str]) -> Ask:
    where = _("The group's table is in the menu, where it can be changed")
    options = (
        Option("yes", _("Remember"), "check", where),
        Option("no", _("Just this once"), "close"),
    )
    hint = " · ".join(given)
    return Ask("remember", _("Keep this in the group's table?"), options, default="yes", hint=hint)
