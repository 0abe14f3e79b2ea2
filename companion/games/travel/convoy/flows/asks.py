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
    """A member's key, among the answers and on the screen, is the name of its card."""
    return f"{kind_of(member)} {member.number}"


def icon_of(member: Person | Unit) -> str:
    return member.kind if isinstance(member, Unit) else "encounter"


def selected(game: Convoy) -> list[Person | Unit]:
    """List the selected members, the latest first."""
    draft, members = game.draft, game.state.members
    return [m for id in (draft.target, draft.unit, draft.person) for m in members if m.id == id]


def narrowed(game: Convoy, among: Sequence[M], fits: Callable[[M], object], unfit: str) -> list[M]:
    """Keep the members that fit. If a selected one doesn't, the refusal names it."""
    for each in among:
        if each in selected(game) and not fits(each):
            raise Refusal(unfit, name=each.name)
    return list(filter(fits, among))


def member(
    game: Convoy,
    key: str,
    title: str,
    among: Sequence[M],
    lack: str,
    objection: Objection[M] = lambda _member: "",
    note: Callable[[M], str] = lambda _member: "",
) -> Asking[M]:
    """Ask which member, unless one is selected or there is only one."""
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
    """Ask for any number of members. `notes` label the ticked ones, and then the others."""
    picked = list(chosen)
    while True:
        options = (
            Option(
                key_of(m),
                m.name,
                "check" if m in picked else "close",
                notes[0] if m in picked else notes[1],
            )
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
    """Show in pictograms what these moves would cost."""
    return costs.as_chips(game.tables, game.state, _foreseen(game, moves))


def cost(game: Convoy, *moves: Move) -> str:
    """Say in words what these moves would cost."""
    return costs.in_words(game.tables, game.state, _foreseen(game, moves))


def outcome(game: Convoy, *moves: Move) -> str:
    """Say all that these moves would do, or why they can't be made."""
    try:
        return " · ".join(game.told(game.run(*moves)))
    except Refusal as refusal:
        return str(refusal)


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
    """Ask for a figure: a common one in one touch, or any other on the keypad."""
    answer = yield Ask(key, title, (*usual, Option("other", _("Other…"))), hint=hint)
    if answer == "other":
        return (yield from number("value", other, allowed, None, hint))
    return int(answer)
