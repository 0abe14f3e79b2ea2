"""Writing a deck as TOML: afresh, or into a file that may hold its owner's comments."""

from collections.abc import MutableSequence
from functools import lru_cache
from typing import Any

import tomlkit
from tomlkit.items import AoT

from companion.games.road.deck.document import FORMAT, card_entry
from companion.games.road.deck.values import plain_key
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.store.toml_text import set_keys


def format_deck(deck: Deck) -> str:
    """Write a deck with one card a line, so that a file cut short is seldom still valid."""
    lists = (f"{kind} = {_list(deck, kind)}\n" for kind in Kind)
    return "\n".join((tomlkit.dumps(_head(deck)), *lists))


def edit_deck(text: str, old: Deck, new: Deck) -> str:
    """The text of the old deck, changed only where the new one differs."""
    document = tomlkit.parse(text)
    set_keys(document, _head(old), _head(new), plain_key)
    typed = {plain_key(key): key for key in document}
    for kind, ids in new.ids.items():
        key, had = typed.get(kind, kind.value), old.ids[kind]
        if had and ids[: len(had)] == had:
            _edit_list(document[key], [old.cards[c] for c in had], [new.cards[c] for c in ids])
        elif ids != had:
            document.pop(key, None)
            document[key] = tomlkit.value(_list(new, kind))
    return document.as_string()


def _edit_list(entries: MutableSequence[Any], old: list[Card], new: list[Card]) -> None:
    tables = isinstance(entries, AoT)  # each card under a [[heading]]
    for at, card in enumerate(new):
        if at >= len(old):
            entries.append(card_entry(card) if tables else tomlkit.value(_line(card)))
        elif card != old[at] and tables:
            set_keys(entries[at], card_entry(old[at]), card_entry(card), plain_key)
        elif card != old[at]:
            entries[at] = tomlkit.value(_line(card))


def _head(deck: Deck) -> dict[str, object]:
    return {"format": FORMAT, "name": deck.name} | ({"unofficial": True} if deck.unofficial else {})


def _list(deck: Deck, kind: Kind) -> str:
    return "".join(("[\n", *(f"    {_line(deck.cards[c])},\n" for c in deck.ids[kind]), "]"))


def _line(card: Card) -> str:
    pairs = (f"{key} = {_value(value)}" for key, value in card_entry(card).items())
    return f"{{ {', '.join(pairs)} }}"


def _value(value: object) -> str:
    return _scalar(value) if isinstance(value, str | int) else tomlkit.item(value).as_string()


@lru_cache(maxsize=2048, typed=True)  # a game writes its whole deck again at each touch of teaching
def _scalar(value: str | int) -> str:
    return tomlkit.item(value).as_string()
