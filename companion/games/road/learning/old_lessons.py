"""Bringing the lessons in a game of version 0.2 into the history of the owner's deck."""

from msgspec.structs import replace

from companion.games.road.learning import ownership
from companion.games.road.learning.game_deck import GameDeck
from companion.games.road.learning.notebook import Taught
from companion.store.picture_record import Step, new_number


def with_steps(lesson: Taught, cards: GameDeck) -> Taught:
    if not (lesson.own or lesson.pictured) or lesson.fate == "dropped" or not cards.library:
        return lesson
    learning, own = cards.learning, cards.own_id(lesson.card)
    serial = ownership.serials(learning.record).get(own)
    if lesson.fate == "undone":  # its picture was set aside, and so it waits now
        waiting = learning.waiting().items()
        aside = (s for s, (card, _) in waiting if (card.id, card.name) == (own, lesson.name))
        serial = next(aside, serial)
    rows = learning.record.pictures.items()
    added = tuple(number for number, row in rows if lesson.pictured and row.card == serial)
    step = learning.remember(Step(serial or new_number(), own, lesson.own, added))
    return replace(lesson, steps=(step,), own=(), pictured=False)
