"""What teaching changed on a card, in a form that can be stored, applied and reversed."""

from collections.abc import Mapping

from companion.games.road.deck.lesson import changed, without
from companion.games.road.deck.values import READERS, as_text
from companion.games.road.rules.cards import Card, Kind
from companion.store.picture_record import Change

Changes = tuple[Change, ...]


def values_as_text(card: Card) -> dict[str, str]:
    return {key: as_text(key, value) for key, value in card.values.items()}


def card_from_text(card: str, kind: Kind, values: Mapping[str, str]) -> Card:
    return Card(card, kind, {key: READERS[kind][key](text) for key, text in values.items() if text})


def changes(old: Card, new: Card) -> Changes:
    before, after = values_as_text(old), values_as_text(new)
    every = (Change(key, before.get(key), after.get(key)) for key in READERS[old.kind])
    return tuple(change for change in every if change.before != change.after)


def reverse(made: Changes) -> Changes:
    return tuple(Change(key, after, before) for key, before, after in reversed(made))


def applied(card: Card, made: Changes, *, always: bool = False) -> Card:
    """The card with these changes. Unless `always`, a value edited since is left alone."""
    for key, before, after in made:
        if always or values_as_text(card).get(key) == before:
            read = READERS[card.kind][key]
            card = without(card, [key]) if after is None else changed(card, {key: read(after)})
    return card


def combined(made: Changes) -> Changes:
    """One change for each value, without those that cancel out."""
    befores = {key: before for key, before, _after in reversed(made)}
    afters = {key: after for key, _before, after in made}
    return tuple(
        Change(key, befores[key], new) for key, new in afters.items() if befores[key] != new
    )
