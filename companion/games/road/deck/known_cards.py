"""The cards that the rulebook describes, as starting points for teaching."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from companion.games.road.deck.values import READERS
from companion.games.road.rules.cards import ITEMS, LINES, Card, Deck, Kind

Values = Mapping[str, Any]

# Saying what an item is also says what it is not: no rule will have to ask again.
PLAIN_ITEM: Values = {"tags": (), "power": "no", "keep": False}


@cache
def _known(kind: Kind) -> list[tuple[str, Values]]:
    text = files("companion.config").joinpath("known-cards.toml").read_text("utf-8")
    plain = PLAIN_ITEM if kind in ITEMS else {"tags": ()} if kind is Kind.ENCOUNTER else {}
    return [
        (entry.pop("id", ""), {**plain, **{k: READERS[kind][k](raw) for k, raw in entry.items()}})
        for entry in tomllib.loads(text).get(kind, [])
    ]


def starting_points(card: Card) -> list[Values]:
    """The values of each card in the rulebook that this card could be."""
    known = _known(card.kind) + (_known(Kind.FINDING) if card.kind is Kind.TRADE else [])
    return [values for only, values in known if only in ("", card.id)]


def named_in_rulebook() -> list[tuple[Kind, str]]:
    return [(kind, v["name"]) for kind in Kind for _only, v in _known(kind) if "name" in v]


def names_taken(deck: Deck, card: Card) -> set[str]:
    return {other.values.get("name", "") for other in deck.cards.values() if other.id != card.id}


def with_tag(deck: Deck, card: Card, tag: str) -> Values:
    """What is known of a card once the player says that it is the one with this tag."""
    known = (values for values in starting_points(card) if tag in values.get("tags", ()))
    taken = names_taken(deck, card) - {""}
    plain = {**PLAIN_ITEM, "tags": (tag,)}
    return min(known, key=lambda values: values.get("name", "") in taken, default=plain)


def supplied(card: Card) -> list[str]:
    """The keys whose values a card took from the rulebook's card of its name."""
    name = card.values.get("name")
    for _only, values in _known(card.kind) + _known(Kind.FINDING):
        if name and values.get("name") == name:
            return [key for key, value in values.items() if card.values.get(key) == value]
    return []


def unmet_needs(deck: Deck) -> list[str]:
    """The tags that some card needs, and that neither an item nor a starting point has."""
    lines = (c.values[key] for c in deck.cards.values() for key in LINES if key in c.values)
    needs = {e.name for line in lines for option in line for e in option if e.verb == "need"}
    items = [c.values for c in deck.cards.values() if c.kind in ITEMS]
    items += [values for _only, values in _known(Kind.FINDING)]
    return sorted(needs.difference(*(values.get("tags", ()) for values in items)))
