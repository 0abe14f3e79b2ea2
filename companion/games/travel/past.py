"""A trip's past, the changes that can be made to it, and what each would lead to."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple

from msgspec.structs import replace

from companion.core.changes import Change, Proposal, Rerun, Rewrite
from companion.core.game_type import M, Played, S
from companion.core.moves import CHANGE_NOTE, Move, move
from companion.core.refusal import Refusal
from companion.games.travel.events import Event, PastChanged
from companion.games.travel.labels import move_name
from companion.games.travel.rules import Blank
from companion.games.travel.trip_type import TripType
from companion.games.travel.words import Kinds, counted, instead, together
from companion.language import _


class Figure(NamedTuple):
    """One thing about a trip that a change to its past may alter."""

    name: str
    text: str
    value: int = 0
    correction: Callable[[int], Move] | None = None  # makes the move that sets it
    who: str = ""  # whose it is

    @property
    def title(self) -> str:
        return ", ".join(filter(None, (self.who, self.name)))


Figures = dict[tuple[object, ...], Figure]  # the keys are the same in every state of a trip


@dataclass(frozen=True)
class TripChange(Change):
    note: PastChanged


@dataclass(frozen=True)
class Cause(Change):
    """The change to the past that gives a corrected figure."""

    told: Sequence[str] = ()  # what becomes of each move that it rewrites


class Preview(NamedTuple):
    proposal: Proposal[Any, Event]
    skipped: list[Move]  # later moves that have no use after the change
    remarks: list[str]  # on the figures that a later correction keeps from following

    @property
    def removals(self) -> str:
        moves = ", ".join(counted(move_name(each.verb) for each in self.skipped))
        return moves and _("No longer needed, and removed too: {moves}").format(moves=moves)


class FullCorrection(NamedTuple):
    """A correction together with all that depends on it."""

    rewrite: Rewrite[Any, Event]
    outcome: list[str]
    remarks: list[str]


def differences(before: Figures, after: Figures) -> list[str]:
    """Word each change. Those who have the same one share a line."""
    owners = defaultdict(list)
    for key, new in after.items():
        if key in before and before[key].text != new.text:
            owners[new.name, new.text, before[key].text].append(new.who)
    return [
        instead(Figure(name, new, who=together(who)).title, new, old)
        for (name, new, old), who in owners.items()
    ]


class TripPast(ABC, Generic[M, S]):
    """The moves that stand. Places count them from 0."""

    # Verbs that enter a new total where the player meant a gain or a loss.
    relative_verbs: ClassVar[tuple[str, ...]] = ()
    # Events that the figures don't show, or not clearly, and that a change should announce.
    announced: ClassVar[Kinds] = ()

    def __init__(self, rules: TripType[M, S], tables: M, moves: list[Played[S, Event]]) -> None:
        self.rules, self.tables, self.moves = rules, tables, moves
        self.state = moves[-1].state
        self._full_corrections: dict[Move, FullCorrection | None] = {}

    @abstractmethod
    def figures(self, state: S) -> Figures: ...

    @abstractmethod
    def refit(self, run: "TripRerun[M, S]", at: int, later: Move) -> Move | None:
        """Adapt a later move to a changed game. None skips one that has no use any more."""

    @abstractmethod
    def root_cause(self, correction: Move) -> Cause | None:
        """Find the change to the past that gives a corrected figure, with all that it affects."""

    @abstractmethod
    def alternatives(self, played: Move, state: S) -> Iterable[Move]:
        """List the other decisions that a move might have been, legal or not."""

    def before(self, at: int) -> S:
        return self.moves[at - 1].state if at else self.rules.new_state(self.tables)

    def is_allowed(self, state: S, each: Move) -> bool:
        try:
            self.rules.apply(self.tables, state, each)
        except Refusal:
            return False
        return True

    def is_fixed(self, at: int) -> bool:
        """What was carried over belongs to the trip before, and a change is taken back by Undo."""
        played = self.moves[at].move
        return played.verb == "bring" or played == CHANGE_NOTE

    def blanks(self, at: int) -> list[Blank]:
        """List the words of a move that could have been something else."""
        played, state = self.moves[at].move, self.before(at)
        if self.is_fixed(at) or not self.is_allowed(state, played):  # under today's rules
            return []
        found = []
        for blank in self.rules.blanks(self.tables, state, played):
            legal = [
                w
                for w in blank.choices
                if self.is_allowed(state, replace_word(played, blank.at, w))
            ]
            if len(legal) > 1 or len(blank.numbers) > 1 or blank.longest:
                found.append(blank._replace(choices=legal))
        return found

    def with_word(self, at: int, blank: Blank, word: str) -> TripChange:
        played = self.moves[at].move
        change = self.with_move(at, replace_word(played, blank.at, word))
        if blank.longest or blank.places:
            return change
        note = replace(change.note, figure=blank.group or "", old=played.args[blank.at], new=word)
        return TripChange(change.added, change.removed, note)

    def other_choices(self, at: int) -> list[Played[S, Event]]:
        """Play each of the other decisions that were open in the place of a move."""
        played, state = self.moves[at].move, self.before(at)
        others = (each for each in self.alternatives(played, state) if each != played)
        legal = (each for each in others if self.is_allowed(state, each))
        return [self.rules.turn(self.tables, state, [each])[0] for each in legal]

    def with_move(self, at: int, meant: Move) -> TripChange:
        self.rules.apply(self.tables, self.before(at), meant)  # raises if it is illegal
        return TripChange({at: [meant]}, frozenset({at}), PastChanged(self.moves[at].move.verb))

    def without(self, at: int) -> TripChange:
        return TripChange({}, frozenset({at}), PastChanged(self.moves[at].move.verb, removed=True))

    def with_narration(self, at: int, text: str) -> TripChange:
        """Add a line after that move, and after any lines that it has already."""
        at += 1
        while at < len(self.moves) and self.moves[at].move.verb in ("narrate", "bring"):
            at += 1
        narration = move("narrate", text)
        self.rules.apply(self.tables, self.before(at), narration)  # raises if it is illegal
        return TripChange({at: [narration]}, frozenset(), PastChanged("narrate"))

    def preview(self, change: TripChange) -> Preview:
        run = TripRerun(self, change)
        run.replay(self.moves, change)
        run.note(change.note)
        corrected = self._difference_only(run, change) if run.misfit else None
        replayed = Rewrite(change.first, run.played)
        now, then = self.figures(self.state), self.figures(run.state)
        remarks = []
        for key, entered in run.overruled.items():
            if key not in now or key not in then:
                continue
            if then[key].text == now[key].text:
                stays = _("{name}: stays {value}, as you corrected it")
                remarks.append(stays.format(name=now[key].title, value=now[key].text))
            elif key != (change.note.figure,):
                counts = _("{name}: counts from {value}, as you corrected it")
                remarks.append(counts.format(name=now[key].title, value=entered))
        return Preview(Proposal(replayed, run.misfit, corrected), run.skipped, remarks)

    def _difference_only(
        self, run: "TripRerun[M, S]", change: TripChange
    ) -> Rewrite[S, Event] | None:
        """Keep every move, and correct the figures by as much as they differed at the misfit."""
        assert run.misfit
        old, new = self.figures(self.before(run.misfit.at)), self.figures(run.at_misfit[1])
        present = Rerun(self.rules, self.tables, self.state)
        count = present.play_if_legal(
            figure.correction(max(0, figure.value + new[key].value - old[key].value))
            for key, figure in self.figures(self.state).items()
            if figure.correction and key in old and key in new and new[key].value != old[key].value
        )
        present.note(replace(change.note, corrections=count))
        return Rewrite(len(self.moves), present.played) if count else None

    def outcome(self, rewrite: Rewrite[S, Event]) -> list[str]:
        """Say how the trip would stand, beside how it does."""
        state = rewrite.moves[-1].state
        old = [event for played in self.moves[rewrite.kept :] for event in played.events]
        events = (event for played in rewrite.moves for event in played.events)
        news = [event for event in events if isinstance(event, self.announced) and event not in old]
        changed = differences(self.figures(self.state), self.figures(state))
        return self.rules.story(self.tables, state, news) + changed

    def full_correction(self, correction: Move) -> FullCorrection | None:
        """Work out a correction with what depends on it. None if it has no cause in the past."""
        if correction not in self._full_corrections:  # its question asks on every draw
            self._full_corrections[correction] = self._full_correction(correction)
        return self._full_corrections[correction]

    def _full_correction(self, correction: Move) -> FullCorrection | None:
        if not (cause := self.root_cause(correction)):
            return None
        # The correction itself comes last, in case an earlier one has overruled the figure.
        end = len(self.moves)
        added = {**cause.added, end: [*cause.added.get(end, ()), correction]}
        total, value = correction.args
        note = PastChanged("fix", figure=total, old=str(getattr(self.state, total)), new=value)
        preview = self.preview(TripChange(added, cause.removed, note))
        replayed, misfit, corrected = preview.proposal
        if misfit:
            return FullCorrection(corrected, self.outcome(corrected), []) if corrected else None
        outcome = [*cause.told, *self.outcome(replayed), *filter(None, [preview.removals])]
        return FullCorrection(replayed, outcome, preview.remarks)

    def relative_places(self) -> Iterator[int]:
        """Yield the places of the moves that stand for a gain or a loss, and not for a total."""
        for at, played in enumerate(self.moves):
            if played.move.verb in self.relative_verbs:
                yield at
            for event in played.events:
                if isinstance(event, PastChanged):
                    yield from range(at - event.corrections, at)


def replace_word(played: Move, at: int, word: str | int) -> Move:
    return move(played.verb, *played.args[:at], word, *played.args[at + 1 :])


class TripRerun(Rerun[M, S, Event]):
    def __init__(self, past: TripPast[M, S], change: Change) -> None:
        super().__init__(past.rules, past.tables, past.before(change.first))
        self.past, self.change = past, change
        self.skipped: list[Move] = []
        self.replayed: dict[int, Played[S, Event]] = {}  # what stands at each old place
        self.overruled: dict[tuple[object, ...], str] = {}  # what corrections set again
        self._relative = set(past.relative_places())

    def play_again(self, at: int, each: Move, *, added: bool) -> None:
        before = self.state
        if added:
            self.play(each)
            if each.verb == "fix" and self.state == before:
                self.played.pop()
                return
        elif (fitted := self.past.refit(self, at, each)) is None:
            self.skipped.append(each)
            return
        elif before == self.past.before(at):
            # The move stays as it is stored, even if a rule has changed since it was played.
            self.played.append(self.past.moves[at])
            self.state = self.past.moves[at].state
        else:
            self.play(self._shifted(at, fitted) if at in self._relative else fitted)
            if each.verb == "fix" and at not in self._relative:
                self._note_overruled(at, before, fitted)
        self.replayed[at] = self.played[-1]

    def _note_overruled(self, at: int, before: S, correction: Move) -> None:
        old, new = self.past.figures(self.past.before(at)), self.past.figures(before)
        for key, figure in self.past.figures(self.state).items():
            sets_it = figure.correction and figure.correction(figure.value) == correction
            if sets_it and key in old and old[key].value != new[key].value:
                self.overruled[key] = figure.text

    def _shifted(self, at: int, later: Move) -> Move:
        """Give a move the total that makes the same gain or loss as it did. 0 stays 0."""
        past = self.past
        old, now = past.figures(past.before(at)), past.figures(self.state)
        for key, new in past.figures(past.moves[at].state).items():
            if new.correction and new.correction(new.value) == later and new.value and key in now:
                return new.correction(max(0, now[key].value + new.value - old[key].value))
        return later

    def keep_note(self, events: Sequence[Event]) -> None:
        """Keep an earlier change's note. After a misfit, its corrections have been dropped."""
        if self.misfit:
            events = [
                replace(e, corrections=0) if isinstance(e, PastChanged) else e for e in events
            ]
        self.note(*events)
