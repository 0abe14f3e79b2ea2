"""A deck as plain tables and lists, which is what TOML and CSV files both come down to."""

import re
from collections.abc import Mapping
from typing import Any

from companion.games.road.deck.values import (
    READERS,
    plain_key,
    plain_keys,
    read_flag,
    read_name,
    read_values,
    written,
)
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.scenario import NO_SCENARIO, Scenario
from companion.games.road.scenarios.file import parse_scenario
from companion.language import _
from companion.store.text_file import FileError

FORMAT = 1
MAX_CARDS = 1000
_IDS = {
    Kind.ROAD: ("R[0-9]{2,4}", "R01"),
    Kind.ENCOUNTER: ("E[0-9]{2,4}", "E01"),
    Kind.FINDING: ("F[0-9]{2,4}", "F01"),
    Kind.TRADE: ("[GOR][A-Z]", "GA, OB, RE"),
    Kind.FATALITY: ("X[0-9]{2,4}", "X01"),
    Kind.LAND: ("L[0-9]{2,4}", "L01"),
    Kind.DESTINATION: ("[A-E]", "A, B, C, D, E"),
}
_TOP_KEYS = ("format", "name", "unofficial", *Kind, "scenario")
# Excel for Mac saves plain CSV in Mac Roman, which can't be told from Windows-1252 and is read so.
_GARBLED = re.compile(
    r"[ŽžŠšŸƒˆ‰‡\u201a]"  # é û ä ö ü É à â á Ç
    r"|\w[\u2018„]|\w[”•™§†]\w|[a-z][\u2013—][a-z]"  # ë Ñ; î ï ô ß Ü; ñ ó
    r"|[a-z][ÕÏÊ]|[ÕÏ][a-z]|\bË\b"  # a curly apostrophe, œ, a no-break space; À
    r"|Ã[¡-¿]"  # an accent in UTF-8, in a file that is otherwise not
)


def kind_of(card_id: str) -> Kind | None:
    return next((k for k in _IDS if re.fullmatch(_IDS[k][0], card_id)), None)


def check_size(cards: int, source: str) -> None:
    if cards > MAX_CARDS:
        raise FileError(source, _("it has more than the limit of 1,000 cards"))


def salvage_deck(document: Mapping[str, Any], source: str, problems: list[str]) -> Deck:
    """Build the deck from the parts that are valid, and add each mistake to `problems`."""
    top = plain_keys(document, _TOP_KEYS, "", problems)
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
    head = read_values(top, {"name": read_name, "unofficial": read_flag}, "", problems)
    scenario = _scenario(top["scenario"], source) if "scenario" in top else NO_SCENARIO
    return Deck(head.get("name", ""), cards, head.get("unofficial", False), scenario)


def garbled_names(deck: Deck) -> list[str]:
    """A problem for each name whose accents look as if they were read in the wrong encoding."""
    names = {"name": deck.name} | {f"{card.id}, name": card.name for card in deck.cards.values()}
    why = _('the accents of "{name}" look garbled; save the file as CSV UTF-8')
    return [
        f"{where}: {why.format(name=name)}"
        for where, name in names.items()
        if _GARBLED.search(name)
    ]


def _scenario(raw: object, source: str) -> Scenario:
    """Only a game's copy of its deck holds a scenario."""
    match raw:
        case {"id": str(name), "text": str(text)}:
            return parse_scenario(text, name, source)
    raise FileError(source, "scenario: " + _("a scenario is a file of its own"))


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
    table = plain_keys(entry, ("id", *READERS[kind]), where, problems)
    values = read_values(table, READERS[kind], where, problems)
    return Card(card_id, kind, values) if named else None


def card_entry(card: Card) -> dict[str, object]:
    keys = [key for key in READERS[card.kind] if key in card.values]
    return {"id": card.id} | {key: written(key, card.values[key]) for key in keys}
