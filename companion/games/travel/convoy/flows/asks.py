"""The questions that many actions of a convoy share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import SEVERAL, Ask, Asking, Option, number, pick, sole
from companion.games.travel.controller import TripController
from companion.games.travel.convoy import costs
from companion.games.travel.convoy.rules.seating import kind_of
from companion.games.travel.convoy.rules.state import LEVELS, Person, State, Unit
from companion.games.travel.convoy.rules.tables import Tables
from companion.language import _

Convoy = TripController[Tables, State]
M = TypeVar("M", bound=Person | Unit)
Objection = Callable[[M], str]


def key_of(member: Person | Unit) -> str:
    """Its card, which is also its name among the answers and on the screen."""
    return f"{kind_of(member)} {member.number}"


def icon_of(member: Person | Unit) -> str:
    return member.kind if isinstance(member, Unit) else "encounter"


def selected(game: Convoy) -> list[Person | Unit]:
    """The latest first."""
    draft, members = game.draft, game.state.members
    return [m for id in (draft.target, draft.unit, draft.person) for m in members if m.id == id]


def narrowed(game: Convoy, kin: Sequence[M], fits: Callable[[M], object], unfit: str) -> list[M]:
    """Those that fit. If one of their kin is selected and doesn't, the refusal names it."""
    for each in kin:
        if each in selected(game) and not fits(each):
            raise Refusal(unfit, name=each.name)
    return list(filter(fits, kin))


def member(
    game: Convoy,
    key: str,
    title: str,
    among: Sequence[M],
    lack: str,
    objection: Objection[M] = lambda _member: "",
    note: Callable[[M], str] = lambda _member: "",
) -> Asking[M]:
    """One that is selected, or the only one, needs no asking."""
    if not among:
        raise Refusal(lack)
    meant = [each for one in selected(game) for each in among if each.id == one.id]
    if meant or len(among) == 1:
        chosen = (meant or among)[0]
        if reason := objection(chosen):
            raise Refusal(reason)
        return chosen
    options = [Option(key_of(m), m.name, icon_of(m), note(m), objection(m)) for m in among]
    answer = yield from pick(key, title, options, sole(options))
    return next(each for each in among if key_of(each) == answer)


def several(
    title: str,
    among: Sequence[M],
    chosen: Sequence[M],
    notes: tuple[str, str],
    foresee: Callable[[list[M]], str],
) -> Asking[list[M]]:
    """Each touch takes one in or out. `notes` are for those who are in, and for the others."""
    picked = list(chosen)
    while True:
        options = (
            Option(key_of(m), m.name, "check" if m in picked else "close", notes[m not in picked])
            for m in among
        )
        done = Option("done", _("Done"), "cross")
        answer = yield from pick(SEVERAL, title, (done, *options), done.key, foresee(picked))
        if answer == done.key:
            return picked
        touched = next(each for each in among if key_of(each) == answer)
        picked = [m for m in picked if m != touched] if touched in picked else [*picked, touched]


def after(game: Convoy, *moves: Move) -> State:
    return game.run(*moves)[-1].state if moves else game.state


def _foreseen(game: Convoy, moves: Sequence[Move]) -> State:
    try:
        return after(game, *moves)
    except Refusal:
        return game.state


def chips(game: Convoy, *moves: Move) -> tuple[Chip, ...]:
    """What the answer that leads to these moves would cost."""
    return costs.as_chips(game.tables, game.state, _foreseen(game, moves))


def cost(game: Convoy, *moves: Move) -> str:
    """The same, in words."""
    return costs.in_words(game.tables, game.state, _foreseen(game, moves))


def outcome(game: Convoy, *moves: Move) -> str:
    """All that these moves would do, or why they can't be made."""
    return game.objection(*moves) or " · ".join(game.told(game.run(*moves)))


def living(game: Convoy) -> list[Person]:
    return [each for each in game.state.people if not each.dead]


def person(
    game: Convoy, title: str, objection: Objection[Person] = lambda _p: ""
) -> Asking[Person]:
    return member(game, "who", title, living(game), _("Add a person first"), objection)


def unit(
    game: Convoy,
    title: str,
    drives: str,
    objection: Objection[Unit] = lambda _u: "",
    note: Callable[[Unit], str] = lambda _u: "",
) -> Asking[Unit]:
    among = [each for each in game.state.units if each.drive in drives.split()]
    lack = {"animal": _("There is no animal"), "towed": _("There is no trailer")}
    reason = lack.get(drives, _("There is no vehicle"))
    return member(game, "unit", title, among, reason, objection, note)


def level(title: str, allowed: range = LEVELS) -> Asking[int]:
    return number("level", title, allowed, None, _("The narrator decides"))


def usual_or_other(
    key: str, title: str, usual: Sequence[Option], other: str, allowed: range, hint: str = ""
) -> Asking[int]:
    """Common figures in one touch, and any other on the keypad."""
    answer = yield Ask(key, title, (*usual, Option("other", _("Other…"))), hint=hint)
    if answer == "other":
        return (yield from number("value", other, allowed, None, hint))
    return int(answer)
