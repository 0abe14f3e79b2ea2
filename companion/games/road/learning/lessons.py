"""Teaching in the course of a game: each lesson is noted, for Undo to take back."""

from collections.abc import Set

from msgspec.structs import replace

from companion.games.road.controller import questions
from companion.games.road.controller.draft import Draft, Question
from companion.games.road.controller.table import TableController
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.changes import changes
from companion.games.road.learning.copies import next_copy
from companion.games.road.learning.notebook import GoesWith, Taught
from companion.games.road.learning.old_lessons import with_steps
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.rules.foresight import foresee, past_forced_choices
from companion.store.pictures import CardPicture


class Lessons:
    """The teaching in one game, with its Undo. A failed save raises a `Problem`."""

    def __init__(self, game: TableController) -> None:
        self._game = game
        self._declined: list[tuple[object, Question]] = []  # with the turn that they followed

    def teach(
        self,
        card: Card,
        picture: CardPicture | None = None,
        *,
        to_play: bool = False,
        replacing: bool = False,
        waiting: int = 0,
    ) -> None:
        """Save what the player has said of a card. `to_play` says that it is played next."""
        game, cards, draft = self._game, self._game.cards, self._game.draft
        before, unread = cards.copy_of(card.id), draft.notebook.unread(card.id, game.head)
        old = game.deck.cards[card.id]
        steps = cards.save(old, card, picture, replacing=replacing, waiting=waiting)
        fixes = cards.take(card, game.state, card.id in game.turned_up(), unread)
        goes_with = "move" if fixes else self._goes_with(card, to_play)
        copy = changes(before, cards.copy_of(card.id))
        self._note(Taught(card.id, card.name, game.head, steps, copy, goes_with, len(draft.shown)))
        if fixes:
            game.commit(game.run(*fixes))
            game.redraft(Draft(draft.shown, draft.earlier, question=draft.question))

    def note_picture(self, step: int, name: str, *, to_play: bool = False) -> None:
        """Let Undo reach the learning of a picture that is of no one card."""
        head, shown = self._game.head, len(self._game.draft.shown)
        self._note(Taught("", name, head, (step,), (), "move" if to_play else "", shown))

    def _note(self, lesson: Taught) -> None:
        game = self._game
        game.note(game.draft.notebook.noting(lesson, game.cards.learning.cancels_out))

    def play_copy(self, card: Card) -> None:
        """Play a second card with this one's face, and learn it if it is new."""
        game, pictures = self._game, self._game.cards.learning.pictures
        copy = next_copy(game, card)
        if copy and (picture := picture_of(game.deck, pictures, card.id)):
            if picture_of(game.deck, pictures, copy.id) is None:
                self.teach(copy, picture, to_play=True)
            elif copy != game.deck.cards[copy.id]:
                self.teach(copy)
            game.pick(copy.id)

    def _goes_with(self, card: Card, to_play: bool) -> GoesWith:
        draft, question = self._game.draft, self._game.draft.question
        if question and question.moves:
            return "move"
        if to_play or (question and card.id in draft.shown):
            return "showing" if card.kind is Kind.LAND else "move"
        return ""

    def resume(self) -> None:
        """Prepare a game's lessons. Those that another game may have used leave Undo's reach."""
        game, notebook = self._game, self._game.draft.notebook
        latest = game.store.latest()
        shared = latest and latest.id != game.stored.id
        lessons = notebook.undone if shared and notebook.standing else notebook.lessons
        if (kept := tuple(with_steps(each, game.cards) for each in lessons)) != notebook.lessons:
            game.note(replace(notebook, lessons=kept))

    def ask_ahead(self) -> None:
        """Store the next question that no move is waiting on, if there is one."""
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
        """Close the question, and play the moves that were waiting for its answer."""
        game, head, question = self._game, self._game.head, self._game.draft.question
        if question is None:
            return
        notebook = game.draft.notebook
        if not question.key and game.deck.cards[question.card].missing:
            game.note(replace(notebook, later=notebook.later | {question.card}))
        game.redraft(replace(game.draft, question=None))
        if not question.moves:
            if question.key:
                self._declined.append((game.last, question))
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
        if question.key == "type" and questions.untyped_among(game.deck, [question.card]):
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
        """Take a lesson back. Its card is put off, or it would be asked about again at once."""
        game = self._game
        game.redraft(replace(game.draft, question=None))
        put_off = frozenset([lesson.card] if lesson.card and not lesson.goes_with else [])
        self._take_back([lesson], game.draft.notebook.later | put_off, redoable=True)

    def follow_undo(self, put_back: Set[str], *, redoable: bool) -> None:
        """Take back the lessons of an undone input. A card put back is asked about again."""
        game, notebook = self._game, self._game.draft.notebook
        lessons = notebook.ahead_of(game.head, game.draft.shown)
        self._take_back(lessons, notebook.later - put_back, redoable=redoable)

    def _take_back(self, lessons: list[Taught], later: frozenset[str], *, redoable: bool) -> None:
        game, notebook = self._game, self._game.draft.notebook
        for lesson in reversed(lessons):
            game.cards.undo(lesson.card, lesson.steps, lesson.copy)
        if lessons or later != notebook.later:
            game.note(replace(notebook.undoing(lessons, redoable=redoable), later=later))

    def restore(self) -> None:
        """Redo the next lesson, or else all those that the next turn was played with."""
        game, notebook = self._game, self._game.draft.notebook
        lessons = [self.to_redo] if self.to_redo else []
        if game.undone and not lessons:
            drawn = game.undone[-1].state.drawn
            due = (each for each in notebook.undone if each.head == game.head)
            lessons = [each for each in due if each.goes_with == "move" or each.card in drawn]
        for lesson in lessons:
            game.cards.redo(lesson.card, lesson.steps, lesson.copy)
        if lessons:
            game.note(notebook.altering(lessons, fate="stands"))
