"""What is wrong between the cards of a deck, each of which may be right by itself."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from card_markers import Series, cards_of
from companion.games.road.deck.document import kind_of
from companion.games.road.rules.cards import ITEMS, LINES, Card, Deck, Kind
from companion.games.road.rules.effects import Effect

_MOST_SUGGESTIONS = 200  # each compares a tag with every other


class Flaw(NamedTuple):
    text: str
    certain: bool = True  # False where cards that are not known yet may set it right


def cross_check(deck: Deck) -> list[Flaw]:
    return [*_missing_kinds(deck), *_supplies(deck), *_stickers(deck)]


def _missing_kinds(deck: Deck) -> Iterator[Flaw]:
    for kind in (Kind.LAND, Kind.DESTINATION):
        if not deck.ids[kind]:
            yield Flaw(f"{kind}: there is none, so no game can start; add one")


def _effects(deck: Deck, verb: str) -> Iterator[tuple[str, Effect]]:
    for card in deck.cards.values():
        for key in LINES:
            steps = dict.fromkeys(step for option in card.values.get(key, ()) for step in option)
            yield from ((f"{card.id}, {key}", step) for step in steps if step.verb == verb)


def _supplies(deck: Deck) -> Iterator[Flaw]:
    for where, gift in _effects(deck, "gift"):
        if gift.name not in deck.cards:
            yield Flaw(f"{where}: there is no Trade card {gift.name}; add it, or name another")
    items = [card for card in deck.cards.values() if card.kind in ITEMS]
    tags = {tag for item in items for tag in item.values.get("tags", ())}
    certain = not any(item.tags_unknown for item in items)
    unmet = ((where, need.name) for where, need in _effects(deck, "need") if need.name not in tags)
    for number, (where, tag) in enumerate(unmet):
        close = get_close_matches(tag, tags, 1) if number < _MOST_SUGGESTIONS else []
        fix = f'did you mean "{close[0]}"?' if close else "add it to the tags of the item meant"
        yield Flaw(f'{where}: no Finding or Trade card has the tag "{tag}"; {fix}', certain)


def _stickers(deck: Deck) -> Iterator[Flaw]:
    # A card bears the sticker of its own id unless it names another.
    plain = [card for card in deck.cards.values() if "sticker" not in card.values]
    bearers = {card.id: card.id for card in plain}
    for card in plain:
        if card.kind is not Kind.DESTINATION and card.id not in cards_of(Series.OWN):
            fix = 'to scan it, give it a spare, such as "S01"'
            yield Flaw(f"{card.id}, sticker: none is printed with this id; {fix}", False)
    for card in deck.cards.values():
        if not (sticker := card.values.get("sticker")):
            continue
        if misfit := _misfit(card, sticker):
            yield Flaw(f"{card.id}, sticker: {misfit}")
        elif (other := bearers.setdefault(sticker, card.id)) != card.id:
            yield Flaw(f"{card.id}, sticker: {sticker} is on {other} too; give one another")


def _misfit(card: Card, sticker: str) -> str:
    if card.kind is Kind.DESTINATION:
        return "a Destination is never scanned; leave it out"
    if sticker in cards_of(Series.SPARE):
        return ""
    if kind_of(sticker) is not card.kind:
        return f"{sticker} is for another kind of card; use one like {card.id}, or a spare"
    if card.kind is Kind.TRADE and sticker != card.id:
        return f"Trade stickers follow colour and letter; use {card.id}, or a spare"
    return ""
