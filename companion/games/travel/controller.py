"""A game of Journeys or Convoy at the table: scans, touches and buttons all arrive here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from card_markers import Series, sticker_of
from companion.core.changes import Rewrite
from companion.core.controller import Controller
from companion.core.game_type import Played
from companion.core.moves import CHANGE_NOTE, Move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import (
    Action,
    Answers,
    Ask,
    Flow,
    Option,
    Outlook,
    Progress,
    follow,
    nearest_miss,
    warned,
)
from companion.games.travel.cards import Card, cards
from companion.games.travel.events import Event, Remembered
from companion.games.travel.group_table import table_of
from companion.games.travel.group_table_form import Form
from companion.games.travel.labels import move_name
from companion.games.travel.past import TripPast, differences
from companion.games.travel.reference import Reference
from companion.games.travel.trip_type import TripType
from companion.games.travel.words import Line, Report
from companion.language import _
from companion.store.games import Store, StoredGame

T = TypeVar("T")
S = TypeVar("S")
# These may come up in the middle of another action's questions, which then go on.
ASIDES = ("destiny", "danger", "coins", "mark", "narrate")


class Draft(Struct, frozen=True, omit_defaults=True):
    person: int = 0  # the selected traveller
    unit: int = 0  # the selected vehicle, animal or trailer
    target: int = 0  # the vehicle or trailer that was shown after them
    proposed: str = ""  # the action, or the answer, that waits for Confirm
    action: str = ""  # the one whose questions are being answered
    answers: Answers = ()
    others: tuple[int, ...] = ()  # the travellers who were selected after the first
    paused: "Draft | None" = None  # what an aside has interrupted


class Prospect(NamedTuple):
    refusal: str = ""
    preview: Report = Report()  # what an action that asks nothing would do
    cost: tuple[Chip, ...] = ()
    proviso: str = ""  # what the cost depends on
    warning: str = ""
    turn: Sequence[Played[Any, Event]] = ()


class TripController(Controller[T, S, Event, Draft], ABC):
    rules: ClassVar[TripType[Any, Any]]
    form: ClassVar[type[Form[Any]]]
    reference: ClassVar[Callable[[Any, Mapping[str, str]], Reference]]
    past_type: ClassVar[type[TripPast[Any, Any]]]
    stage_icon: ClassVar[str]  # stands beside the leg or the mile in the log
    draft_type = Draft

    def __init__(self, store: Store, stored: StoredGame) -> None:
        super().__init__(store, stored)
        self.tables = self.material(self.state)
        self.group_table = table_of(store, self.form(self.tables), stored.simulated)
        self.notice = self.group_table.reload()
        self._history: TripPast[T, S] | None = None
        self._before_change: S | None = None  # the state, if the last turn changed the past

    @property
    def history(self) -> TripPast[T, S]:
        """The moves that stand. They are read when first needed after each turn."""
        if self._history is None:
            self._history = self.past_type(self.rules, self.tables, self.past())
        return self._history

    @abstractmethod
    def actions(self) -> list[Action]:
        """List every action for what is selected, available or not."""

    @abstractmethod
    def due(self) -> Action | None:
        """Find the action that the rules wait for. Its questions come up by themselves."""

    @abstractmethod
    def bar(self) -> list[str]:
        """List the actions that are one touch away. An empty key leaves a place free."""

    @abstractmethod
    def advice(self) -> tuple[str, str]:
        """Say what to do next, and which action Confirm takes."""

    @abstractmethod
    def show(self, card: Card) -> None:
        """Take the card of a traveller or a vehicle."""

    @abstractmethod
    def answer_for(self, card: Card) -> str:
        """Find the answer that a traveller's or a vehicle's card stands for."""

    @abstractmethod
    def changes_made(self) -> int:
        """Count the changes that have been made to earlier moves."""

    def destiny(self) -> None:
        """Take a press of Destiny, in a game that has a destiny roll."""
        self.begin("destiny")

    @property
    def outcome(self) -> str:
        return self.summary(self.state).outcome

    def label(self, turn: Sequence[Played[S, Event]]) -> str:
        if turn[-1].move == CHANGE_NOTE:
            return _("Change to an earlier move")
        verbs = [played.move.verb for played in turn]
        return move_name(next((v for v in ("leg", "drive", "add") if v in verbs), verbs[0]))

    def report(self, turn: Sequence[Played[S, Event]]) -> Report:
        events = [event for played in turn for event in played.events]
        report = self.rules.wording(self.tables, self.state).report(events)
        if turn is self.last and turn[-1].move == CHANGE_NOTE:
            return self._what_changed(report).after(report)
        return report

    def _what_changed(self, said: Report) -> Report:
        """List the figures that a change has altered, except one that its note has given."""
        self._before_change = self._before_change or self.state_before() or self.state
        before, after = map(self.history.figures, (self._before_change, self.state))
        changed, notes = differences(before, after), [line.text for line in said.lines]
        return Report(tuple(Line(c) for c in changed if not any(n.endswith(c) for n in notes)))

    def told(self, turn: Sequence[Played[S, Event]]) -> list[str]:
        return [line.text for line in self.report(turn).lines]

    def dice(self, purpose: str, count: int, sides: int) -> list[int]:
        """Throw dice that follow from the game's seed, so that Undo never rerolls them."""
        # Removing an earlier roll sets the count of rolls back, which would repeat old dice.
        changes = self.changes_made()
        random = Random(f"{self.stored.seed} {purpose}" + (f" {changes}" if changes else ""))
        return [random.randint(1, sides) for _die in range(count)]

    def objection(self, *moves: Move) -> str:
        try:
            self.run(*moves)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def find(self, key: str) -> Action | None:
        return next((each for each in self.actions() if each.key == key), None) if key else None

    def _follow(self, action: Action, answers: Answers) -> Progress:
        self.rules.allow(self.state, action.verb)
        flow = self._with_dependents(action.flow()) if action.verb == "fix" else action.flow()
        if action.warns:
            flow = warned(flow, self.last_question)
        progress = follow(flow, answers, self.group_table.known)
        ask = progress.ask
        if ask and ask.options and not ask.numbers and all(each.refusal for each in ask.options):
            raise Refusal(nearest_miss(ask.options))
        return progress

    def _with_dependents(self, correction: Flow) -> Flow:
        """End a correction by offering to change what depends on the figure."""
        moves = yield from correction
        if not moves or not (full := self.history.full_correction(moves[0])):
            return moves
        doubts = self.doubts(full.rewrite)
        hint = "\n".join([*doubts, *full.outcome, *full.remarks])
        if len(full.outcome) > 1:
            options = (
                Option("all", _("Change these too"), "check"),
                Option("one", _("Only this figure"), "edit"),
            )
            title = _("Other things depend on it")
            yield Ask("depends", title, options, default="all", hint=hint, warns=bool(doubts))
        elif doubts or full.remarks:
            sure, title = Option("all", _("Correct"), "check"), _("Make this correction?")
            yield Ask("depends", title, (sure,), default="all", hint=hint, warns=bool(doubts))
        return moves

    def doubts(self, rewrite: Rewrite[S, Event]) -> list[str]:
        """Give the warnings that the changed moves would have had when they were played."""
        return []

    def prospect(self, action: Action) -> Prospect:
        try:
            turn = self.run(*self._follow(action._replace(warns=False), ()).moves)
        except Refusal as refusal:
            return Prospect(str(refusal))
        if not turn and action.outlook:
            return self.foresee(action.outlook())
        return self._prospect_of(turn)._replace(preview=self.report(turn))

    def foresee(self, outlook: Outlook) -> Prospect:
        """Work out an action's cost. A refusal is left unsaid: other answers may do better."""
        try:
            turn = self.run(*outlook.moves)
        except Refusal:
            return Prospect()
        return self._prospect_of(turn)._replace(proviso=outlook.proviso)

    def _prospect_of(self, turn: Sequence[Played[S, Event]]) -> Prospect:
        cost = self.cost(turn[-1].state) if turn else ()
        return Prospect(cost=cost, warning=self.warning(turn), turn=turn)

    def warning(self, turn: Sequence[Played[S, Event]]) -> str:
        """Name any harm in a turn that a player could overlook among its costs."""
        return ""

    def last_question(self, moves: list[Move]) -> Ask | None:
        """Make the warning that these moves need, if any. The answer "no" drops them."""
        return None

    def cost(self, after: S) -> tuple[Chip, ...]:
        """Say what reaching that state would cost, to be shown beside the action."""
        return ()

    def _asking(self) -> tuple[Action, Progress] | None:
        action = self.find(self.draft.action) or self.due()
        if action is None:
            return None
        # The group's table may have changed since the draft was stored.
        for count in range(len(self.draft.answers), -1, -1):
            try:
                progress = self._follow(action, self.draft.answers[:count])
            except Refusal:
                continue
            if progress.ask:
                return action, progress
        return None

    @property
    def ask(self) -> Ask | None:
        """The question that is on the screen."""
        asking = self._asking()
        return asking[1].ask if asking else None

    def begin(self, key: str) -> None:
        with self.attempt():
            self._advance(self._action(key), ())

    def choose(self, key: str) -> None:
        """Take a touch on the bar."""
        self.begin(key)

    def _action(self, key: str) -> Action:
        if action := self.find(key):
            return action
        raise Refusal(_("That can't be done now"))

    def answer(self, answer: str) -> None:
        with self.attempt():
            asking = self._asking()
            if asking is None:
                raise Refusal(_("There is no question to answer"))
            action, (ask, answers, _moves, _figures) = asking
            assert ask
            if objection := ask.objection(answer):
                raise Refusal(objection)
            self._advance(action, (*answers, (ask.key, answer)))

    def _advance(self, action: Action, answers: Answers) -> None:
        progress = self._follow(action, answers)
        turn = self.run(*progress.moves)
        if progress.ask:
            key = "" if action.key == "due" else action.key
            draft = replace(self.draft, proposed="", action=key, answers=progress.answers)
            self.redraft(replace(draft, paused=self._interrupted() if key in ASIDES else None))
            return
        if turn and ("depends", "all") in progress.answers:
            full = self.history.full_correction(progress.moves[0])
            assert full
            self.rewrite(full.rewrite)
            return
        if turn and self.waits_for_consent(lambda: self._advance(action, answers)):
            return
        if turn:
            self.commit(self._with_remembered(turn, progress.figures))
        else:
            self.cancel()
        if progress.figures:
            self.group_table.change(progress.figures)

    def _with_remembered(
        self, turn: list[Played[S, Event]], figures: Mapping[str, str]
    ) -> list[Played[S, Event]]:
        """Store with a turn what it puts in the group's table, for Undo after a restart."""
        *earlier, last = turn
        written = self.group_table.written
        kept = (Remembered(key, written.get(key, ""), value) for key, value in figures.items())
        return [*earlier, Played(last.line, (*last.events, *kept), last.state)]

    def _interrupted(self) -> Draft | None:
        """Find the questions to go back to after an aside."""
        draft = self.draft
        if draft.action in ASIDES:
            return draft.paused
        return replace(draft, proposed="") if draft.action or draft.answers else None

    def draft_after(self, turn: Sequence[Played[S, Event]]) -> Draft:
        aside = all(played.move.verb in ASIDES for played in turn)
        return (aside and self._interrupted()) or Draft()

    def commit(self, turn: Sequence[Played[S, Event]]) -> None:
        super().commit(turn)
        self._history, self._before_change = None, None

    def _go_to(self, head: int, draft: Draft) -> None:
        """A mistyped figure goes with its turn, or it would be used again without being asked."""
        back = head < self.head
        events = (e for played in (self.last if back else self.undone) for e in played.events)
        kept = [event for event in events if isinstance(event, Remembered)]
        super()._go_to(head, draft)
        self._history, self._before_change = None, None
        if kept:
            old, new = {e.key: e.before for e in kept}, {e.key: e.value for e in kept}
            self.group_table.swap(*(new, old) if back else (old, new))

    def propose(self, key: str, draft: Draft | None = None) -> None:
        """Offer an action to Confirm, or say why it is unavailable."""
        with self.attempt():
            before, self.draft = self.draft, draft or self.draft
            try:
                refusal, wanted = self.prospect(self._action(key)).refusal, self.draft
            finally:
                self.draft = before
            if refusal:
                raise Refusal(refusal)
            self.redraft(replace(wanted, proposed=key))

    def cancel(self) -> None:
        self.redraft(self.draft.paused or Draft())

    def scan(self, marker: int) -> bool:
        """Take a marker that has come into view, and say whether it meant anything."""
        sticker, card = sticker_of(marker), cards(self.kind).get(marker)
        if sticker is None or sticker.series is Series.BACK:
            return False
        with self.attempt():
            if card is None:
                raise Refusal(_("That sticker is not on a card of this game"))
            if self.outcome:
                raise Refusal(_("The trip is over"))
            if ask := self.ask:
                answer = card.name if card.role == "action" else self.answer_for(card)
                if all(option.key != answer for option in ask.options):
                    raise Refusal(_("Answer this question first"))
                self.redraft(replace(self.draft, proposed=answer))
            elif card.role == "action":
                self.propose(card.name)
            else:
                self.show(card)
        return True

    @property
    def undo_label(self) -> str:
        if self.draft.answers:
            return _("Last answer")
        return _("Selection") if self.draft != Draft() else super().undo_label

    def undo(self) -> None:
        draft = self.draft
        if draft.answers:
            self.redraft(replace(draft, proposed="", answers=draft.answers[:-1]))
        elif draft.action or draft.proposed:
            self.redraft(draft.paused or Draft(draft.person, draft.unit, others=draft.others))
        elif draft != Draft():
            self.cancel()
        else:
            super().undo()
