"""Changing the past of a convoy's trip."""

from collections.abc import Iterator
from functools import partial

from companion.core.changes import Change
from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.rules import events as ev
from companion.games.travel.convoy.rules.state import (
    AFTERMATHS,
    LEVELS,
    MILES,
    MINUTES,
    Check,
    Person,
    State,
    Unit,
)
from companion.games.travel.convoy.rules.tables import Tables
from companion.games.travel.convoy.rules.transition import ROLLING
from companion.games.travel.labels import label
from companion.games.travel.past import Figure, Figures, TripPast, TripRerun, replace_word
from companion.games.travel.rules import Blank
from companion.games.travel.words import cp, duration, together
from companion.language import _

_SKIPPED_IF_REFUSED = (
    "heal",
    "mend",
    "repair",
    "settle",
    "aftermath",
    "recover",
    "unhitch",
    "rejoin",
    "fix",
)
# Where each total comes from: the verbs that add to it, with the place of their figure.
_SOURCES = {"miles": ({"drive": 0}, MILES), "minutes": ({"drive": 2, "wait": 0}, MINUTES[1:])}


def _identity(state: State, check: Check) -> tuple[str, str]:
    return check.purpose, state.member(check.who).name


def _thrown_from(played: Move) -> int:
    """Find where the dice that the app threw begin, among the words of a move."""
    faces = len(played.args)
    while played.verb in ("roll", "assist") and played.args[faces - 1].isdecimal():
        faces -= 1
    return faces if played.args[faces - 1 : faces] == ("dice",) else -1


def _person(state: State, who: Person) -> Iterator[tuple[str, Figure]]:
    yield "seat", Figure("", describe.seat(state, who) or _("On foot"), who=who.name)
    yield "skills", Figure(who.name, describe.skills(who) or _("none"))
    for attribute, score in who.scores.items():
        yield attribute, Figure(f"{who.name}, {label(attribute)}", str(score))


def _unit(unit: Unit) -> Iterator[tuple[str, Figure]]:
    def correction(owed: int) -> Move:
        return move("fix", "owed", owed, unit.name)

    yield (
        "fuel",
        Figure(_("Fuel of {unit}").format(unit=unit.name), cp(unit.owed), unit.owed, correction),
    )
    yield "seats", Figure(unit.name, describe.capacity(unit.comfortable, unit.emergency))
    yield "crowding", Figure(f"{unit.name}, {label('crowding', 'why')}", duration(unit.crowded_for))
    yield "handling", Figure(unit.name, ", ".join(describe.handling(unit)) or _("none"))


class ConvoyPast(TripPast[Tables, State]):
    announced = (ev.FuelSettled,)

    def figures(self, state: State) -> Figures:
        gone, minutes = state.owed_by_gone, state.minutes
        figures: Figures = {
            ("miles",): Figure(
                _("Miles"), str(state.miles), state.miles, partial(move, "fix", "miles")
            ),
            ("minutes",): Figure(
                _("The time"), duration(minutes), minutes, partial(move, "fix", "minutes")
            ),
            ("gone",): Figure(
                _("Fuel of vehicles that are gone"), cp(gone), gone, partial(move, "fix", "owed")
            ),
            ("checks",): Figure(_("Rolls that are due"), str(len(state.checks))),
            ("members",): Figure(
                _("The convoy"), together(m.name for m in state.members) or _("none")
            ),
        }
        for member in state.members:
            harm = ", ".join(describe.harm(member)) or _("Unharmed")
            figures[member.name, "harm"] = Figure("", harm, who=member.name)
            own = _person(state, member) if isinstance(member, Person) else _unit(member)
            figures |= {(member.name, key): figure for key, figure in own}
        return figures

    def blanks(self, at: int) -> list[Blank]:
        """Dice that the app threw stay as they fell."""
        thrown = _thrown_from(self.moves[at].move)
        return [blank for blank in super().blanks(at) if not 0 <= thrown <= blank.at]

    def alternatives(self, played: Move, state: State) -> Iterator[Move]:
        verb, args = played
        if verb in ("seat", "helm"):
            yield from (move("seat", *args), move("helm", *args))
        elif verb == "aftermath":
            yield from (move(verb, args[0], fate) for fate in AFTERMATHS)
        elif verb == "crash" and args[1] == "unsurvivable":
            yield from (move(verb, args[0], "cl", level, *args[2:]) for level in LEVELS)
        elif verb == "crash":
            yield move(verb, args[0], "unsurvivable", *args[3:])

    def refit(self, run: TripRerun[Tables, State], at: int, later: Move) -> Move | None:
        state = run.state
        if later.verb in (*ROLLING, "suffer"):
            return self._refit_roll(state, self.before(at), later)
        waits = state.checks and later.verb != "fix"  # then it is the roll that is missing
        if later.verb in _SKIPPED_IF_REFUSED and not waits and not self.is_allowed(state, later):
            return None
        return later

    def _refit_roll(self, state: State, old: State, later: Move) -> Move | None:
        """A roll stays with whoever made it, and keeps its wins if their pool has changed."""
        due, wanted = (
            [_identity(state, each) for each in state.checks],
            _identity(old, old.checks[0]),
        )
        if wanted not in due:
            return None
        if wanted != due[0]:
            raise Refusal(_("{who} must roll first"), who=due[0][1])
        if state == old or self.is_allowed(state, later):
            return later
        if later.verb in ("suffer", "waive"):
            return None
        if (thrown := _thrown_from(later)) > 0:
            wins = sum(int(face) >= self.tables.dice.win for face in later.args[thrown:])
            return move(later.verb, *later.args[: thrown - 1], "wins", wins)
        return later

    def root_cause(self, correction: Move) -> Change | None:
        """Put a difference in the miles or the time on the latest moves that can take it."""
        total = correction.args[0]
        if total not in _SOURCES:
            return None
        (words, allowed), added = _SOURCES[total], {}
        rest = int(correction.args[1]) - getattr(self.state, total)
        for at in reversed(range(len(self.moves))):
            played = self.moves[at].move
            if rest and played.verb in words:
                old = int(played.args[words[played.verb]])
                new = max(allowed[0], min(allowed[-1], old + rest))
                added[at], rest = (
                    [replace_word(played, words[played.verb], new)],
                    rest - (new - old),
                )
        return Change(added, frozenset(added)) if added else None
