"""Having cards read off the screen's thread: for a page, and for each new picture that is kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from card_markers import is_card
from companion.hardware.title_reader import Answer, Question, TitleReader
from companion.problem import Problem
from companion.store.pictures import CardPicture, Pictures
from companion.vision.faces.kept_photo import photo_of
from companion.vision.layouts.box_reader import DeckAnswer, DeckQuestion
from companion.vision.photo import Photo
from companion.vision.titles.titled import titled
from companion.vision.titles.titles import Title


class Titles:
    def __init__(self, saw_mirrored: Callable[[], object]) -> None:
        self.reader, self._saw_mirrored = TitleReader(), saw_mirrored
        self._tried: set[bytes] = set()
        self._waiting = 0
        self.confirmed = b""  # the last picture whose reading the owner has seen, as a JPEG

    def read(self, photo: Photo, then: Callable[[Title], object]) -> None:
        """Have the title of a card read that the camera has just seen."""

        def take(title: Title) -> None:
            if title.mirrored:
                self._saw_mirrored()
            then(title)

        self._ask(photo, take)

    def ask(self, question: DeckQuestion, then: Callable[[DeckAnswer], object]) -> None:
        """Have a card read in its deck's layout, or that layout worked out."""

        def take(answer: Answer) -> None:
            answer = DeckAnswer(answer) if isinstance(answer, Title) else answer
            if answer.title.mirrored and not question.is_upright:
                self._saw_mirrored()
            then(answer)

        self._ask(question, take)

    @property
    def is_busy(self) -> bool:
        return self._waiting > 0

    def _ask(self, question: Question, then: Callable[[Any], object]) -> None:
        self._waiting += 1
        self.reader.ask(then, question)

    def poll(self) -> bool:
        """Hand out the answers, and say whether there were any."""
        answers = self.reader.answers()
        for then, title in answers:
            self._waiting -= 1
            assert callable(then)
            then(title)
        return bool(answers)

    def read_unread(self, pictures: Pictures) -> None:
        """One at a time, so that a card on the screen never waits behind many."""
        for marker, picture in pictures.all.items():
            unread = picture.read is None and not self._waiting and is_card(marker)
            if unread and picture.jpeg not in self._tried:
                self._tried.add(picture.jpeg)
                self._ask(photo_of(picture), partial(note_title, pictures, picture))


def note_title(pictures: Pictures, asked: CardPicture, title: Title) -> None:
    """Stand a kept picture upright, and note the words that were read on it."""
    views = (view for each in pictures.views.values() for view in each)
    if now := next((view for view in views if view.jpeg == asked.jpeg), None):
        corners = now.corners if now.by_hand else titled(asked, title).corners
        with suppress(Problem):
            pictures.change(asked, read=title.text, corners=corners)
