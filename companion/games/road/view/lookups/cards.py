"""One card: its values in words, and what its symbols mean."""

from collections.abc import Iterator
from functools import partial

from companion.core.lookups import Entry, Lookup, explained, symbols_of
from companion.core.views import Chip
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.games.road.view.card_words import key_label, power_note
from companion.games.road.view.effect_looks import worded_chips
from companion.games.road.view.faces import (
    card_icon,
    face,
    is_tool,
    line_chips,
    purpose_chips,
    rows_of,
    value_chips,
)
from companion.games.road.view.lookups.reference import rules_for
from companion.games.road.view.symbols import meanings
from companion.language import _


def card_lookup(deck: Deck, card_id: str) -> Lookup:
    card, shown = deck.cards[card_id], face(deck, card_id)
    values = tuple(_values(deck, card))
    told = {entry.icon for entry in values}
    symbols = (symbol for symbol in symbols_of(shown) if symbol not in told)
    return Lookup(card.title, values + explained(symbols, meanings(), rules_for), shown)


def card_entry(deck: Deck, card_id: str, text: str = "") -> Entry:
    """A card in brief, for a list. A touch opens its whole look-up."""
    card = deck.cards[card_id]
    link = partial(card_lookup, deck, card_id)
    return Entry(card_icon(card), card.title, text, _gist(deck, card), link)


def _gist(deck: Deck, card: Card) -> tuple[Chip, ...]:
    if card.kind in ITEMS:
        figures = (Chip(key, str(card.values.get(key, "…"))) for key in ("value", "weight"))
        return (*purpose_chips(deck, card), *figures)
    if card.kind is Kind.ENCOUNTER:
        return (Chip("strength", str(card.values.get("strength", "…"))),)
    if card.kind is Kind.ROAD:
        return ()
    if card.kind is Kind.FATALITY:
        return _worded(deck, card, "effect")
    return (Chip("road", str(card.values.get("roads", "…"))), *_worded(deck, card, "effect"))


def _worded(deck: Deck, card: Card, key: str) -> tuple[Chip, ...]:
    value = card.values.get(key)
    if value in ("no", ()):
        return (Chip("close", _("No"), "bad"),)
    if type(value) is tuple:  # a price is a tuple too
        return line_chips(deck, value, worded_chips)
    return value_chips(deck, card, key)


def _values(deck: Deck, card: Card) -> Iterator[Entry]:
    known, rows = meanings(), rows_of(card)
    if card.kind in ITEMS:  # what it does comes before its value and weight
        rows = (*rows[2:], *rows[:2])
        if is_tool(deck, card):
            note = _("While you carry it, the ways that need it are open.")
            yield Entry("need", _("Opens ways"), note, link=rules_for("need"))
    for icon, key in rows:
        penalty = card.kind is Kind.DESTINATION and key == "effect"
        title = _("Penalty") if penalty else key_label(key)
        note = _note(card, key, known[icon][1])
        yield Entry(icon, title, note, _worded(deck, card, key), rules_for(icon))


def _note(card: Card, key: str, meaning: str) -> str:
    if key == "power":
        return power_note(card.values[key])
    if key == "use" and card.values.get("keep"):
        return _("It works once, and you keep it afterwards.")
    if key == "effect" and card.kind is Kind.LAND:
        return _("It is resolved at dawn, before the Road cards are dealt.")
    if key == "effect" and card.kind is Kind.DESTINATION:
        return _("It strikes as day 6 dawns, before the Road cards are dealt.")
    # On a card, these three symbols mean something narrower than they do elsewhere.
    return "" if key in ("roads", "strength", "trade") else meaning
