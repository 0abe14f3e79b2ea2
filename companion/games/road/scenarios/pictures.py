"""The pictures that a scenario may name: those made for stories, and the practice cards'."""

from functools import cache

from companion.art.subject_files import tables
from companion.games.road.deck.file import practice_deck


@cache
def subjects() -> dict[str, str]:
    """Each picture's subject, by its name in lower case."""
    cards = {card.name.lower(): card.id for card in practice_deck().cards.values()}
    return {name: name for name in tables()["story"]} | cards


def subject(*pictures: str) -> str:
    """The subject of the first of these pictures that exists, or else a lone walker."""
    return next(filter(None, (subjects().get(name.lower()) for name in (*pictures, "walker"))))
