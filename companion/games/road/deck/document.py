"""A deck as plain tables and lists, which is what TOML and CSV files both come down to."""

import re
from collections.abc import Mapping
from typing import Any

from companion.games.road.deck.values import (
    READERS,
    is_blank,
    plain_key,
    read_flag,
    read_name,
    suggest,
    written,
)
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.language import _
from companion.store.text_file import FileError

FORMAT = 1
MAX_CARDS = 1000
_MOST_PROBLEMS = 5000  # suggestions are slow, and a megabyte can hold far more unknown keys
_IDS = {
    Kind.ROAD: ("R[0-9]{2,4}", "R01"),
    Kind.ENCOUNTER: ("E[0-9]{2,4}", "E01"),
    Kind.FINDING: ("F[0-9]{2,4}", "F01"),
    Kind.TRADE: ("[GOR][A-Z]", "GA, OB, RE"),
    Kind.FATALITY: ("X[0-9]{2,4}", "X01"),
    Kind.LAND: ("L[0-9]{2,4}", "L01"),
    Kind.DESTINATION: ("[A-E]", "A, B, C, D, E"),
}
_TOP_KEYS = ("format", "name", "unofficial", *Kind)


def kind_of(card_id: str) -> Kind | None:
    return next((k for k in _IDS if re.fullmatch(_IDS[k][0], card_id)), None)


def check_size(cards: int, source: str) -> None:
    if cards > MAX_CARDS:
        raise FileError(source, _("it has more than the limit of 1,000 cards"))


def salvage_deck(document: Mapping[str, Any], source: str, problems: list[str]) -> Deck:
    """The deck without whatever is wrong with it, which is added to `problems`."""
    top = _plain_keys(document, _TOP_KEYS, "", problems)
    _check_format(top.get("format"), source)
    lists = {kind: top.get(kind, []) for kind in Kind}
    for kind, entries in lists.items():
        if not isinstance(entries, list) or not all(isinstance(e, dict) for e in entries):
            problems.append(f"{kind}: " + _("it must be a list of cards") + ": [{ id = … }, …]")
            lists[kind] = []
    check_size(sum(map(len, lists.values())), source)
    cards: dict[str, Card] = {}
    for kind, entries in lists.items():
        for number, entry in enumerate(entries, 1):
            card = _read_card(kind, number, entry, problems)
            if card and cards.setdefault(card.id, card) is not card:
                problems.append(f"{card.id}, id: " + _("two cards have it; give each its own"))
    head = _read_values(top, {"name": read_name, "unofficial": read_flag}, "", problems)
    return Deck(head.get("name", ""), cards, head.get("unofficial", False))


def _check_format(raw: object, source: str) -> None:
    found = isinstance(raw, str) and re.fullmatch(r" *([0-9]{1,9})([.,]00?)? *", raw)
    if (number := int(found[1]) if found else raw) != FORMAT:
        fix = _('it must say "format = {format}"').format(format=FORMAT)
        if isinstance(number, int) and number > FORMAT:
            fix = _("update Road Companion to read it")
        elif isinstance(raw, str):
            fix += _(", not {typed}").format(typed=repr(raw[:20]))
        words = _("this is not a deck in format {format}; {fix}")
        raise FileError(source, words.format(format=FORMAT, fix=fix))


def _plain_keys(
    table: Mapping[str, Any], known: tuple[str, ...], where: str, problems: list[str]
) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for typed, value in table.items():
        key = plain_key(typed)
        if key in plain:
            problems.append(f"{where}{key}: " + _("it is given twice; keep one"))
        elif key in known:
            plain[key] = value
        elif len(problems) < _MOST_PROBLEMS:
            why = _("no such key here; {fix}").format(fix=suggest(key, known))
            problems.append(f"{where}{key[:40]}: {why}")
    return plain


def _read_values(
    table: Mapping[str, Any], readers: Mapping[str, Any], where: str, problems: list[str]
) -> dict[str, Any]:
    values = {}
    for key, raw in table.items():
        if key in readers and not is_blank(raw):
            try:
                values[key] = readers[key](raw)
            except ValueError as error:
                problems.append(f"{where}{key}: {error}")
    return values


def _read_card(kind: Kind, number: int, entry: dict[str, Any], problems: list[str]) -> Card | None:
    typed = next((value for key, value in entry.items() if plain_key(key) == "id"), "")
    card_id = typed.strip().upper() if isinstance(typed, str) else _("a number or a list")
    named = kind_of(card_id) is kind
    where = f"{card_id}, "
    if not named:
        where = _("{kind} card {number}, ").format(kind=kind, number=number)
        fix = _("write it like {example}").format(example=_IDS[kind][1])
        why = _('"{word}" is not possible; {fix}') if card_id else _("it is missing; {fix}")
        problems.append(f"{where}id: {why.format(word=card_id[:20], fix=fix)}")
    table = _plain_keys(entry, ("id", *READERS[kind]), where, problems)
    values = _read_values(table, READERS[kind], where, problems)
    return Card(card_id, kind, values) if named else None


def card_entry(card: Card) -> dict[str, object]:
    keys = [key for key in READERS[card.kind] if key in card.values]
    return {"id": card.id} | {key: written(key, card.values[key]) for key in keys}
