"""Changing the past of a convoy's trip."""

from collections.abc import Iterator
from functools import partial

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
from companion.games.travel.labels import label, move_name
from companion.games.travel.past import Cause, Figure, Figures, TripPast, TripRerun, replace_word
from companion.games.travel.rules import Blank
from companion.games.travel.words import cp, distance, duration, instead, together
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
# Where each total comes from: the verbs that add to it, with their figure's place and limit.
_SOURCES = {"miles": ({"drive": 0}, MILES[-1]), "minutes": ({"drive": 2, "wait": 0}, MINUTES[-1])}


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

    def root_cause(self, correction: Move) -> Cause | None:
        """Put a difference in the miles or the time on the latest moves that can take it."""
        total = correction.args[0]
        if total not in _SOURCES:
            return None
        (words, most), spell = _SOURCES[total], distance if total == "miles" else duration
        sources = [
            (at, played.move, int(played.move.args[words[played.move.verb]]))
            for at, played in enumerate(self.moves)
            if played.move.verb in words
        ]
        rest, added, told = int(correction.args[1]) - getattr(self.state, total), {}, list[str]()
        while rest and sources:
            whole = sum(old for _at, _played, old in sources)
            at, played, old = sources.pop()
            new = max(0, min(most, old + rest))
            if not new and (total, played.verb) == ("minutes", "drive"):
                new = max(1, old * (whole + rest) // whole)  # it keeps its share of the time
            if new == old:
                continue
            rest -= new - old
            if new:
                added[at] = [replace_word(played, words[played.verb], new)]
            else:  # the time of a drive that went nowhere has still passed
                added[at] = [move("wait", played.args[2])] if played.verb == "drive" else []
            name = _("{move} at mile {mile}")
            name = name.format(move=move_name(played.verb), mile=self.before(at).miles)
            told.insert(0, instead(name, spell(new), spell(old)))
        return Cause(added, frozenset(added), told) if added else None
