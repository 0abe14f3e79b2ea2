"""A scenario borrows its pictures from the practice cards, by their names."""

from functools import cache

from companion.games.road.deck.file import practice_deck


@cache
def subjects() -> dict[str, str]:
    return {card.name.lower(): card.id for card in practice_deck().cards.values()}


def subject(*pictures: str) -> str:
    """Of the first that there is."""
    return next(filter(None, (subjects().get(name.lower()) for name in (*pictures, "campfire"))))
