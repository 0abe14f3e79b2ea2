"""A scenario borrows its pictures from the practice cards, by their names, or takes a portrait."""

from functools import cache

from companion.games.road.deck.file import practice_deck

_PORTRAITS = ("old woman", "boy", "rider")


@cache
def subjects() -> dict[str, str]:
    cards = {card.name.lower(): card.id for card in practice_deck().cards.values()}
    return cards | {name: name for name in _PORTRAITS}


def subject(*pictures: str) -> str:
    """Of the first that there is."""
    return next(filter(None, (subjects().get(name.lower()) for name in (*pictures, "campfire"))))
