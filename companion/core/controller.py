"""One stored game, of any kind: commit, undo, redo, rewrite and resume."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from msgspec import DecodeError, Struct, json

from companion.core.changes import Rewrite
from companion.core.game_type import AnyGameType, E, M, Played, S
from companion.core.moves import Move
from companion.core.refusal import Refusal, sentence
from companion.language import _
from companion.problem import Problem
from companion.store.errors import StoreError
from companion.store.games import GameSummary, Store, StoredGame
from companion.store.rewinds import is_rewind, rewind, standing_moves
from companion.store.rows import Entry

D = TypeVar("D")  # the draft: a struct whose every field has a default
FEW_TURNS = 3  # of Redo, that a new turn may discard unasked


class NoDraft(Struct, frozen=True):
    """For a game in which every input is a whole move."""


class PendingInput(NamedTuple):
    """An input that waits for the player's consent, because of the Redo that it would discard."""

    discards: int  # turns
    again: Callable[[], object]


def _in_brief(turn: Sequence[Played[S, E]]) -> list[Played[S, E]]:
    """Shorten a turn that rewrites the past to its last move, which describes the change."""
    return list(turn[-1:] if turn and is_rewind(turn[0].line) else turn)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except DecodeError as error:
        raise StoreError(_("This game can't be read: {why}").format(why=error)) from error


def read_moves(rules: AnyGameType, entries: Iterable[Entry]) -> list[Played[Any, Any]]:
    with _decoding():
        return [
            Played(line, rules.decode_events(events), json.decode(state, type=rules.state_type))
            for line, events, state in entries
        ]


class Controller(Generic[M, S, E, D]):
    """Every change is stored before it can be seen here, so nothing shown is ever lost.

    A turn is one input of the player with the forced moves that followed it.
    """

    rules: ClassVar[AnyGameType]
    draft_type: ClassVar[Any] = NoDraft

    def __init__(self, store: Store, stored: StoredGame) -> None:
        self.store, self.stored = store, stored
        self.head = stored.head
        with _decoding():
            self.draft: D = json.decode(stored.draft, type=self.draft_type)
        self.last, self.undone = self._turn(self.head), self._turn(self.head + 1)
        self.pending_input: PendingInput | None = None
        self._may_discard_redo = False
        self.notice = ""  # why the last input did nothing
        self.on_stored: Callable[[str], object] | None = None

    @classmethod
    def create(
        cls,
        store: Store,
        *first: Move,
        seed: int,
        simulated: bool = False,
        text: str = "",
        campaign: str = "",
    ) -> Self:
        """Store a new game, which keeps the text of its material: by default, the bundled one."""
        rules, text = cls.rules, text or cls.rules.bundled()
        material = rules.material(text)
        turn = rules.turn(material, rules.new_state(material), first)
        entries, now = list(map(rules.entry, turn)), rules.summary(material, turn[-1].state)
        return cls(store, store.create(rules.kind, seed, simulated, text, entries, now, campaign))

    @property
    def kind(self) -> str:
        return self.rules.kind

    @property
    def state(self) -> S:
        return self.last[-1].state

    @property
    def last_events(self) -> tuple[E, ...]:
        return tuple(event for played in self.last for event in played.events)

    @cached_property
    def _material(self) -> M:
        material: M = self.rules.material(self.stored.deck)
        return material

    def material(self, state: S) -> M:
        return self._material

    def summary(self, state: S) -> GameSummary:
        return self.rules.summary(self.material(state), state)

    def story(self, events: Sequence[E]) -> list[str]:
        return self.rules.story(self.material(self.state), self.state, events)

    def stage(self, state: S) -> int:
        """Number the natural pauses, such as days. A backup is made when the number changes."""
        return 0

    def label(self, turn: Sequence[Played[S, E]]) -> str:
        """Name a turn in a few words, for Undo and Redo."""
        return sentence(turn[0].line)

    def run(self, *moves: Move) -> list[Played[S, E]]:
        """Work out what the moves would do, without storing anything."""
        return self.rules.turn(self.material(self.state), self.state, moves)

    def play(self, *moves: Move) -> None:
        with self.attempt():
            self.commit(self.run(*moves))

    def draft_before(self, turn: Sequence[Played[S, E]]) -> D:
        """Make the draft that Undo brings back when it takes back this turn."""
        return self._blank()

    def draft_after(self, turn: Sequence[Played[S, E]]) -> D:
        """Make what is left of the draft once this turn is played, or redone."""
        return self._blank()

    def _blank(self) -> D:
        blank: D = self.draft_type()
        return blank

    def turns(self, first: int, last: int) -> list[Played[S, E]]:
        """Read those turns as they are stored, with any moves that were changed since."""
        return read_moves(self.rules, self.store.turns(self.stored.id, first, last))

    def past(self) -> list[Played[S, E]]:
        """Read the game's moves from the start, as they stand after any changes."""
        stored = self.store.turns(self.stored.id, 1, self.head)
        return read_moves(self.rules, standing_moves(stored))

    def _turn(self, number: int) -> list[Played[S, E]]:
        return _in_brief(self.turns(number, number))

    def state_before(self) -> S | None:
        """The state before the last turn; None if that was the first."""
        return next((p.state for p in self.turns(self.head - 1, self.head - 1)[-1:]), None)

    def events(self) -> list[E]:
        return [event for played in self.past() for event in played.events]

    def log(self) -> list[str]:
        return self.story(self.events())

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Wrap an input: a refusal or a failed save changes nothing and leaves its reason."""
        self.notice = ""
        try:
            yield
        except (Refusal, Problem) as reason:
            self.notice = str(reason)

    def commit(self, turn: Sequence[Played[S, E]]) -> None:
        if self.waits_for_consent(partial(self.commit, turn)):
            return
        entries, last = list(map(self.rules.entry, turn)), _in_brief(turn)
        summary = self.summary(state := turn[-1].state)
        draft = self.draft_after(last)
        self.store.append(self.stored.id, self.head + 1, entries, summary, json.encode(draft))
        if summary.outcome or self.stage(state) != self.stage(self.state):
            self.store.back_up_soon()
        self.head, self.draft = self.head + 1, draft
        self.last, self.undone = last, []
        if self.on_stored:
            for played in last:
                self.on_stored(played.line)

    def rewrite(self, rewrite: Rewrite[S, E]) -> None:
        """Store a change to the past as one more turn, so that Undo takes it back."""
        self.commit([Played(rewind(rewrite.kept), (), self.state), *rewrite.moves])

    def redoable(self) -> int:
        """Count the turns that Redo holds."""
        game, ahead = self.stored.id, count(self.head + 1)
        return next(n for n, turn in enumerate(ahead) if not self.store.turns(game, turn, turn))

    def waits_for_consent(self, again: Callable[[], object]) -> bool:
        """Say whether a new turn must wait until the player agrees to discard Redo."""
        discards = self.redoable() if self.undone and not self._may_discard_redo else 0
        self.pending_input = PendingInput(discards, again) if discards > FEW_TURNS else None
        return self.pending_input is not None

    def play_discarding_redo(self, again: Callable[[], object]) -> None:
        """Take an input from a player who knows that it discards Redo."""
        self._may_discard_redo = True
        try:
            with self.attempt():
                again()
        finally:
            self._may_discard_redo = False

    def redraft(self, draft: D) -> None:
        """Remember what has been shown or touched towards the next move."""
        with self.attempt():
            self.store.keep_draft(self.stored.id, self.head, json.encode(draft))
            self.draft = draft

    @property
    def undo_label(self) -> str:
        return self.label(self.last) if self.head > 1 else ""

    @property
    def redo_label(self) -> str:
        return self.label(self.undone) if self.undone else ""

    def undo(self) -> None:
        with self.attempt():
            if self.head == 1:
                raise Refusal(_("There is nothing to undo"))
            self._go_to(self.head - 1, self.draft_before(self.last))

    def redo(self) -> None:
        with self.attempt():
            if not self.undone:
                raise Refusal(_("There is nothing to redo"))
            self._go_to(self.head + 1, self.draft_after(self.undone))

    def _go_to(self, head: int, draft: D) -> None:
        last, undone, self.pending_input = self._turn(head), self._turn(head + 1), None
        self.store.point(self.stored.id, head, json.encode(draft), self.summary(last[-1].state))
        self.head, self.draft, self.last, self.undone = head, draft, last, undone
