"""Teaching in the course of a game: each lesson is noted, for Undo to take back."""

from collections.abc import Set
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.games.road.controller import questions
from companion.games.road.controller.draft import Draft, Question
from companion.games.road.controller.notebook import GoesWith, Taught, changes, reverse
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.foresight import foresee, past_forced_choices

if TYPE_CHECKING:
    from companion.games.road.controller.controller import RoadController


class Lessons:
    def __init__(self, game: "RoadController") -> None:
        self._game = game
        self._declined: list[tuple[object, Question]] = []  # with the turn that they followed

    def teach(self, card: Card, *, to_play: bool = False, pictured: bool = False) -> None:
        """Save what the player has said of a card. Raises a `Problem` if it can't be saved."""
        game, cards, draft = self._game, self._game.cards, self._game.draft
        before, unread = cards.entries(card.id), draft.notebook.unread(card.id, game.head)
        fixes = cards.learn(card, game.state, card.id in game.turned_up(), unread)
        own, copy = map(changes, before, cards.entries(card.id))
        goes_with = "move" if fixes else self._goes_with(card, to_play)
        shown = len(draft.shown)
        lesson = Taught(card.id, card.name, game.head, own, copy, goes_with, shown, pictured)
        game.note(draft.notebook.noting(lesson))
        if fixes:
            game.commit(game.run(*fixes))
            game.redraft(Draft(draft.shown, draft.earlier, question=draft.question))

    def _goes_with(self, card: Card, to_play: bool) -> GoesWith:
        draft, question = self._game.draft, self._game.draft.question
        if question and question.moves:
            return "move"
        if to_play or (question and card.id in draft.shown):
            return "showing" if card.kind is Kind.LAND else "move"
        return ""

    def keep_if_shared(self) -> None:
        """Another game that was played since may have used them, so Undo leaves them be."""
        game, notebook = self._game, self._game.draft.notebook
        latest = game.store.latest()
        if notebook.standing and latest and latest.id != game.stored.id:
            game.note(replace(notebook, lessons=tuple(notebook.undone)))

    def ask_ahead(self) -> None:
        """Put the next question that no move is waiting on, if there is one."""
        game, draft = self._game, self._game.draft
        untaught = any(card.missing for card in game.deck.cards.values())
        if draft.question or game.state.outcome or not (untaught or game.state.plot.scenario):
            return
        # On the way back, a question would stand between one Undo and the next.
        values = not (draft.after_undo or draft.put_back or self.to_redo)
        due = questions.ahead(game.deck, game.state, draft, values=values)
        self._declined = [(turn, each) for turn, each in self._declined if turn is game.last]
        declined = [question for _turn, question in self._declined]
        if question := next((each for each in due if each not in declined), None):
            game.redraft(replace(draft, question=question))

    def go_on(self) -> None:
        """The question has been answered or put off: take up what was waiting on it."""
        game, head, question = self._game, self._game.head, self._game.draft.question
        if question is None:
            return
        notebook = game.draft.notebook
        if not question.key and game.deck.cards[question.card].missing:
            game.note(replace(notebook, later=notebook.later | {question.card}))
        game.redraft(replace(game.draft, question=None))
        if not question.moves:
            self._declined += [(game.last, question)] * bool(question.key)
            return
        self._resume(question)
        if game.head == head and not game.draft.question and question.card not in game.draft.shown:
            notebook = game.draft.notebook
            game.note(notebook.altering(notebook.waiting(head), goes_with=""))

    def _resume(self, question: Question) -> None:
        game, moves = self._game, question.moves
        way = past_forced_choices(game.deck, foresee(game.deck, game.state, moves))
        unknown = way.unknown if way.refusal else None
        if unknown and (unknown.card, unknown.key) == (question.card, question.key):
            return
        if isinstance(game.state.prompt, st.StartingCard) and moves[0].verb == "find":
            game.pick(moves[0].args[0])  # it may have turned out to be a later one
        elif unknown or questions.reveals(moves) or not (question.blind or way.fatal):
            game.play(*moves)
        else:  # the player chooses again, now that the cost is on the screen
            game.redraft(replace(game.draft, meant=moves))

    @property
    def to_undo(self) -> Taught | None:
        """The lesson that was the player's last input."""
        game, draft = self._game, self._game.draft
        last = next(reversed(draft.notebook.standing), None)
        if last is None or last.head != game.head or last.goes_with == "showing":
            return None
        shown_since = last.goes_with or len(draft.shown) > last.shown
        return None if draft.just_shown and shown_since else last

    @property
    def to_redo(self) -> Taught | None:
        game = self._game
        undone = (each for each in game.draft.notebook.undone if each.head == game.head)
        return next((lesson for lesson in undone if not lesson.goes_with), None)

    def undo(self, lesson: Taught) -> None:
        """Its card stays on the table, so it is put off, or it would be asked about at once."""
        game = self._game
        game.redraft(replace(game.draft, question=None))
        put_off = frozenset([] if lesson.goes_with else [lesson.card])
        self._take_back([lesson], game.draft.notebook.later | put_off, redoable=True)

    def follow_undo(self, put_back: Set[str], *, redoable: bool) -> None:
        """Take back the lessons that an input waited for. What is put back is new again."""
        game, notebook = self._game, self._game.draft.notebook
        lessons = notebook.ahead_of(game.head, game.draft.shown)
        self._take_back(lessons, notebook.later - put_back, redoable=redoable)

    def _take_back(self, lessons: list[Taught], later: frozenset[str], *, redoable: bool) -> None:
        game, notebook = self._game, self._game.draft.notebook
        for lesson in reversed(lessons):
            game.cards.change(lesson.card, reverse(lesson.own), reverse(lesson.copy))
        if lessons or later != notebook.later:
            game.note(replace(notebook.undoing(lessons, redoable=redoable), later=later))

    def restore(self) -> None:
        """The next lesson that Undo took back, or else all that the next turn was played with."""
        game, notebook = self._game, self._game.draft.notebook
        lessons = [self.to_redo] if self.to_redo else []
        if game.undone and not lessons:
            drawn = game.undone[-1].state.drawn
            due = (each for each in notebook.undone if each.head == game.head)
            lessons = [each for each in due if each.goes_with == "move" or each.card in drawn]
        for lesson in lessons:
            game.cards.change(lesson.card, lesson.own, lesson.copy, always=True)
        if lessons:
            game.note(notebook.altering(lessons, fate="stands"))
