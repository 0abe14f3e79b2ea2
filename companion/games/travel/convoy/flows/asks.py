"""The questions that many actions of a convoy share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from companion.core.refusal import Refusal
from companion.games.travel.asks import Ask, Asking, Option, number, pick
from companion.games.travel.controller import TripController
from companion.games.travel.convoy.rules.state import LEVELS, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.language import _

Convoy = TripController[Tables, State]
M = TypeVar("M", bound=Person | Unit)
Objection = Callable[[M], str]


def key_of(member: Person | Unit) -> str:
    """Its card, which is also its name among the answers and on the screen."""
    return f"{member.kind if isinstance(member, Unit) else 'person'} {member.number}"


def icon_of(member: Person | Unit) -> str:
    return member.kind if isinstance(member, Unit) else "encounter"


def member(
    game: Convoy,
    key: str,
    title: str,
    among: Sequence[M],
    lack: str,
    objection: Objection[M] = lambda _member: "",
) -> Asking[M]:
    """One that is selected, or the only one, needs no asking."""
    draft = game.draft
    if not among:
        raise Refusal(lack)
    selected = [m for id in (draft.target, draft.unit, draft.person) for m in among if m.id == id]
    if selected or len(among) == 1:
        chosen = (selected or among)[0]
        if reason := objection(chosen):
            raise Refusal(reason)
        return chosen
    options = (Option(key_of(m), m.name, icon_of(m), "", objection(m)) for m in among)
    answer = yield from pick(key, title, options)
    return next(each for each in among if key_of(each) == answer)


def living(game: Convoy) -> list[Person]:
    return [each for each in game.state.people if not each.dead]


def person(
    game: Convoy, title: str, objection: Objection[Person] = lambda _p: ""
) -> Asking[Person]:
    return member(game, "who", title, living(game), _("Add a person first"), objection)


def unit(
    game: Convoy, title: str, drives: str, objection: Objection[Unit] = lambda _u: ""
) -> Asking[Unit]:
    among = [each for each in game.state.units if each.drive in drives.split()]
    lack = {"animal": _("There is no animal"), "towed": _("There is no trailer")}
    return member(game, "unit", title, among, lack.get(drives, _("There is no vehicle")), objection)


def level(title: str, allowed: range = LEVELS) -> Asking[int]:
    return number("level", title, allowed, None, _("The narrator decides"))


def usual_or_other(
    key: str, title: str, usual: dict[int, str], other: str, allowed: range
) -> Asking[int]:
    """Common figures in one touch, and any other on the keypad."""
    options = [Option(str(figure), name) for figure, name in usual.items()]
    answer = yield Ask(key, title, (*options, Option("other", _("Other…"))))
    return (yield from number("value", other, allowed)) if answer == "other" else int(answer)
