"""Bringing together what is taught in the app and what is changed in the deck file."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from companion.games.road.deck.naming import same_name
from companion.games.road.rules.cards import Card, Deck


def _changed(old: Deck, new: Deck) -> Iterator[tuple[Card, str, object]]:
    """Each new card with a key that differs, and the value before. None is "not known"."""
    for card in new.cards.values():
        before = old.cards[card.id].values if card.id in old.cards else {}
        for key in {**before, **card.values}:
            if before.get(key) != card.values.get(key):
                yield card, key, before.get(key)


def _taking(deck: Deck, card: Card, key: str) -> Deck:
    """The deck with this card's value for one key."""
    values = {**deck.cards.get(card.id, card).values, key: card.values.get(key)}
    known = {key: value for key, value in values.items() if value is not None}
    return replace(deck, cards={**deck.cards, card.id: replace(card, values=known)})


def with_changes(deck: Deck, old: Deck, new: Deck) -> Deck:
    """Do to a deck what turned `old` into `new`, and nothing else."""
    for card, key, _before in _changed(old, new):
        deck = _taking(deck, card, key)
    return deck


def joined(earlier: Deck, later: Deck) -> Deck:
    """Combine two decks. The later deck's value wins, and so does its card of another name."""
    cards = dict(earlier.cards)
    for card in later.cards.values():
        old = cards.get(card.id, card).values
        same = len({old.get("name"), card.values.get("name")} - {None}) < 2
        cards[card.id] = replace(card, values={**old, **card.values}) if same else card
    return replace(earlier, cards=cards)


class Taught:
    """What the app has been taught that an editor or a spreadsheet may not have seen."""

    def __init__(self) -> None:
        self._earlier: defaultdict[tuple[str, str], list[object]] = defaultdict(list)

    def note(self, old: Deck, new: Deck) -> None:
        for card, key, before in _changed(old, new):
            self._earlier[card.id, key].append(before)

    def merge(self, ours: Deck, theirs: Deck, bare: Collection[str] = ()) -> Deck:
        """Their deck, with our value wherever theirs is missing or is one that we replaced.

        The `bare` cards have no sticker to tie them to their ids.
        """
        merged, cards = theirs, (ours.cards[card] for card in bare if card in ours.cards)
        displaced = {card.id for card in cards if self._is_displaced(card, ours, theirs)}
        for (card_id, key), earlier in list(self._earlier.items()):
            card, other = ours.cards.get(card_id), theirs.cards.get(card_id)
            value = other.values.get(key) if other else None
            stale = (value is None or value in earlier) and card_id not in displaced
            if card and key in card.values and stale and not self._is_another(card, other):
                merged = _taking(merged, card, key)
            else:
                del self._earlier[card_id, key]  # they have seen it, or know better
        return merged

    def _is_displaced(self, card: Card, ours: Deck, theirs: Deck) -> bool:
        """Whether their deck has this card under another id, or a nameless one in its place."""
        other = theirs.cards.get(card.id, Card(card.id, card.kind, {}))
        if other.name or not card.name:
            return False
        known = [(k, v) for k in other.values for v in self._earlier.get((card.id, k), ())]
        foreign = any(item not in (*known, *card.values.items()) for item in other.values.items())
        new = (each for each in theirs.cards.values() if each != ours.cards.get(each.id))
        return foreign or any(same_name(each.name, card.name) for each in new)

    def _is_another(self, card: Card, other: Card | None) -> bool:
        names = (card.values.get("name"), *self._earlier.get((card.id, "name"), ()))
        name = other.values.get("name") if other else None
        return bool(name and names[0]) and name not in names
