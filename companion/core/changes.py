"""Changing an earlier move of any game, and playing the later moves again.

Nothing is drawn or rolled anew, and nothing is stored until the player accepts the proposal.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple

from companion.core.game_type import E, GameType, M, Played, S
from companion.core.moves import CHANGE_NOTE, Move
from companion.core.refusal import Refusal


@dataclass(frozen=True)
class Change:
    """Moves to add to the past and to remove from it. Places count the game's moves from 0."""

    added: Mapping[int, Sequence[Move]]  # by the place of the move that they come before
    removed: frozenset[int]

    @property
    def first(self) -> int:
        """The first place that changes. The moves before it stay as they are stored."""
        return min([*self.added, *self.removed])


class Rewrite(NamedTuple, Generic[S, E]):
    """Moves that replace all but the first `kept` of a game. The last is a `CHANGE_NOTE`."""

    kept: int
    moves: list[Played[S, E]]


class Misfit(NamedTuple):
    """The first later move that can't be played after a change."""

    at: int
    move: Move
    refusal: Refusal


class Proposal(NamedTuple, Generic[S, E]):
    """What a change would lead to."""

    replayed: Rewrite[S, E]  # as far as the later moves fit
    misfit: Misfit | None = None
    corrected: Rewrite[S, E] | None = None  # with a misfit: every move kept, and figures corrected


class Rerun(Generic[M, S, E]):
    """Moves played on from some state. A game's subclass says how a later move is fitted in."""

    def __init__(self, rules: GameType[M, S, E], material: M, state: S) -> None:
        self.rules, self.material, self.state = rules, material, state
        self.played: list[Played[S, E]] = []
        self.misfit: Misfit | None = None
        self.at_misfit = material, state  # how the game stood when a move didn't fit

    def play(self, *moves: Move) -> None:
        for each in moves:
            material = self.rules.amended(self.material, each)
            self.state, events = self.rules.apply(material, self.state, each)
            self.material = material
            self.played.append(Played(str(each), tuple(events), self.state))

    def play_if_legal(self, moves: Iterable[Move]) -> int:
        """Play the moves that the rules allow, skip the others, and count those played."""
        before = len(self.played)
        for each in moves:
            with suppress(Refusal):
                self.play(each)
        return len(self.played) - before

    def note(self, *events: E) -> None:
        """Record a change in the log, with the events that describe it."""
        self.play(CHANGE_NOTE)
        self.played[-1] = replace(self.played[-1], events=events)

    def replay(self, past: Sequence[Played[S, E]], change: Change) -> None:
        """Play the past as changed, from the change's first place until a move doesn't fit."""
        for at, each, added in _changed_moves(past, change):
            if each == CHANGE_NOTE:
                self.keep_note(past[at].events)
            elif self.misfit:
                self.play_after_misfit(each)
            else:
                try:
                    self.play_again(at, each, added=added)
                except Refusal as refusal:
                    self.misfit = Misfit(at, each, refusal)
                    self.at_misfit = self.material, self.state

    def play_again(self, at: int, each: Move, *, added: bool) -> None:
        """Play, adapt or skip a move from that place. A `Refusal` makes it the misfit."""
        self.play(each)

    def keep_note(self, events: Sequence[E]) -> None:
        """Keep the note of an earlier change in the log."""
        self.note(*events)

    def play_after_misfit(self, each: Move) -> None:
        """The moves after the misfit are dropped, unless a game still needs some."""


def _changed_moves(
    past: Sequence[Played[S, E]], change: Change
) -> Iterator[tuple[int, Move, bool]]:
    for at in range(change.first, len(past) + 1):
        yield from ((at, each, True) for each in change.added.get(at, ()))
        if at < len(past) and at not in change.removed:
            yield at, past[at].move, False
