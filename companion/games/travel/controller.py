"""A game of Journeys or Convoy at the table: scans, touches and buttons all arrive here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from card_markers import Series, sticker_of
from companion.core.controller import Controller
from companion.core.game_type import Played
from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.travel.asks import (
    Action,
    Answers,
    Ask,
    Outlook,
    Progress,
    follow,
    nearest_miss,
    warned,
)
from companion.games.travel.cards import Card, cards
from companion.games.travel.group_table import table_of
from companion.games.travel.group_table_form import Form
from companion.games.travel.labels import move_name
from companion.games.travel.reference import Reference
from companion.games.travel.rules import Event
from companion.games.travel.trip_type import TripType
from companion.games.travel.words import Report, reported
from companion.language import _
from companion.store.games import Store, StoredGame

T = TypeVar("T")
S = TypeVar("S")
# These may come up in the middle of another action's questions, which then go on.
ASIDES = ("destiny", "danger", "coins", "mark")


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


class Remembered(NamedTuple):
    """What a turn changed in the group's table."""

    before: dict[str, str]
    after: dict[str, str]


class TripController(Controller[T, S, Event, Draft], ABC):
    rules: ClassVar[TripType[Any, Any]]
    form: ClassVar[type[Form[Any]]]
    reference: ClassVar[Callable[[Any, Mapping[str, str]], Reference]]
    draft_type = Draft

    def __init__(self, store: Store, stored: StoredGame) -> None:
        super().__init__(store, stored)
        self.tables = self.material(self.state)
        self.group_table = table_of(store, self.form(self.tables), stored.simulated)
        self.notice = self.group_table.reload()
        self._remembered: dict[int, Remembered] = {}  # by turn

    @abstractmethod
    def actions(self) -> list[Action]:
        """All of them, available or not, for what is selected."""

    @abstractmethod
    def due(self) -> Action | None:
        """What the rules are waiting for. Its questions are asked without being called up."""

    @abstractmethod
    def bar(self) -> list[str]:
        """The actions that are one touch away. An empty key leaves a place free."""

    @abstractmethod
    def advice(self) -> tuple[str, str]:
        """What to do next, and the action that Confirm takes."""

    @abstractmethod
    def show(self, card: Card) -> None:
        """Take the card of a traveller or a vehicle."""

    @abstractmethod
    def answer_for(self, card: Card) -> str:
        """The answer that such a card stands for."""

    def destiny(self) -> None:
        """The Destiny button, in a game that has such a roll."""
        self.begin("destiny")

    @property
    def outcome(self) -> str:
        return self.summary(self.state).outcome

    def label(self, turn: Sequence[Played[S, Event]]) -> str:
        verbs = [played.move.verb for played in turn]
        return move_name(next((v for v in ("leg", "drive", "add") if v in verbs), verbs[0]))

    def report(self, turn: Sequence[Played[S, Event]]) -> Report:
        return reported([event for played in turn for event in played.events], self.story)

    def told(self, turn: Sequence[Played[S, Event]]) -> list[str]:
        return [line.text for line in self.report(turn).lines]

    def dice(self, purpose: str, count: int, sides: int) -> list[int]:
        """They follow from the seed, so Undo never rerolls them."""
        random = Random(f"{self.stored.seed} {purpose}")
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
        flow = warned(action.flow(), self.last_question) if action.warns else action.flow()
        progress = follow(flow, answers, self.group_table.known)
        ask = progress.ask
        if ask and ask.options and not ask.numbers and all(each.refusal for each in ask.options):
            raise Refusal(nearest_miss(ask.options))
        return progress

    def prospect(self, action: Action) -> Prospect:
        try:
            turn = self.run(*self._follow(action._replace(warns=False), ()).moves)
        except Refusal as refusal:
            return Prospect(str(refusal))
        if not turn and action.outlook:
            return self.foresee(action.outlook())
        return self._prospect_of(turn)._replace(preview=self.report(turn))

    def foresee(self, outlook: Outlook) -> Prospect:
        """It says nothing where the rules would refuse, since other answers may do better."""
        try:
            turn = self.run(*outlook.moves)
        except Refusal:
            return Prospect()
        return self._prospect_of(turn)._replace(proviso=outlook.proviso)

    def _prospect_of(self, turn: Sequence[Played[S, Event]]) -> Prospect:
        cost = self.cost(turn[-1].state) if turn else ()
        return Prospect(cost=cost, warning=self.warning(turn), turn=turn)

    def warning(self, turn: Sequence[Played[S, Event]]) -> str:
        """In a few words, any harm that a player could overlook among the costs."""
        return ""

    def last_question(self, moves: list[Move]) -> Ask | None:
        """A warning to pass before these moves are made. The answer "no" drops them."""
        return None

    def cost(self, after: S) -> tuple[Chip, ...]:
        """What reaching that state would cost, to be shown beside the action."""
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
                raise Refusal(_("Nothing is being asked"))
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
        if turn and self.waits_for_consent(lambda: self._advance(action, answers)):
            return
        if turn:
            self.commit(turn)
        else:
            self.cancel()
        if progress.figures:
            before = self.group_table.change(progress.figures)
            if turn:
                self._remembered[self.head] = Remembered(before, progress.figures)

    def _interrupted(self) -> Draft | None:
        """The questions to go back to after an aside."""
        draft = self.draft
        if draft.action in ASIDES:
            return draft.paused
        return replace(draft, proposed="") if draft.action or draft.answers else None

    def draft_after(self, turn: Sequence[Played[S, Event]]) -> Draft:
        aside = all(played.move.verb in ASIDES for played in turn)
        return (aside and self._interrupted()) or Draft()

    def commit(self, turn: Sequence[Played[S, Event]]) -> None:
        super().commit(turn)
        self._remembered.pop(self.head, None)

    def _go_to(self, head: int, draft: Draft) -> None:
        """A mistyped figure goes with its turn, or it would be used again without being asked."""
        back, change = head < self.head, self._remembered.get(max(head, self.head))
        super()._go_to(head, draft)
        if change:
            self.group_table.turn(*reversed(change) if back else change)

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
