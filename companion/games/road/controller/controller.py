"""A game of The Road in which cards are taught too, and Undo takes back moves and lessons alike."""

from msgspec.structs import replace

from companion.games.road.controller.draft import Draft
from companion.games.road.controller.table import TableController
from companion.games.road.learning.lessons import Lessons
from companion.games.road.learning.notebook import Taught
from companion.games.road.rules.cards import Card
from companion.games.road.view import words
from companion.language import _
from companion.store.games import Store, StoredGame


class RoadController(TableController):
    def __init__(self, store: Store, stored: StoredGame) -> None:
        super().__init__(store, stored)
        self.lessons = Lessons(self)

    def teach(self, card: Card) -> None:
        self.lessons.teach(card)

    @property
    def undo_label(self) -> str:
        if self._waiting:
            return words.move_label(self.deck, words.main_move(self._waiting))
        if self.draft.selecting:
            return _("Back")
        if lesson := self.lessons.to_undo:
            return self._lesson_label(lesson)
        if self.draft.rolled_six:
            return _("Roll for me")
        if self.draft.just_shown:
            return _("Draw {card}").format(card=self.deck.cards[self.draft.shown[-1]].title)
        return super().undo_label

    @property
    def redo_label(self) -> str:
        lesson = self.lessons.to_redo
        return self._lesson_label(lesson) if lesson else super().redo_label

    def _lesson_label(self, lesson: Taught) -> str:
        if not lesson.card:
            return lesson.name
        card = self.draft.notebook.named(self.deck).cards[lesson.card]
        return _("Teach {card}").format(card=card.title)

    def undo(self) -> None:
        with self.attempt():
            if not self._waiting and self.draft.selecting:
                self.redraft(replace(self.draft, selected="", paid=(), wanted=(), question=None))
                return
            if not self._waiting and (lesson := self.lessons.to_undo):
                self.lessons.undo(lesson)
                return
            played, face_up = not self._waiting, self._face_up()
            self._undo_input()
            if not self.notice:
                self.lessons.follow_undo(face_up - self._face_up(), redoable=played)

    def _face_up(self) -> frozenset[str]:
        return self.state.drawn.union(self.draft.shown, *(each.args for each in self._waiting))

    def _undo_input(self) -> None:
        if self._waiting:
            self.redraft(replace(self.draft, question=None, losing=()))
        elif self.draft.rolled_six:
            self.redraft(Draft())
        elif self.draft.just_shown:
            *shown, last = self.draft.shown
            self.redraft(Draft(tuple(shown), self.draft.earlier, put_back=last))
        else:
            head, moves = self.head, [played.move for played in self.last]
            super().undo()
            for verb, cards in moves if self.head < head else ():
                if verb == "meet":
                    self.cards.unlearn_back(*cards)

    def redo(self) -> None:
        with self.attempt():
            only_a_lesson = self.lessons.to_redo is not None
            self.lessons.restore()
            if not only_a_lesson:
                super().redo()
