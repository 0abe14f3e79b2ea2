"""Keeping a game's copy of the deck up to date without changing what has been played.

What wasn't known is simply filled in. A value that the game may have used is changed by a
`fix value` move instead, so that the record still replays against the game's copy.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from companion.core.moves import Move, move
from companion.core.refusal import Refusal
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.values import READERS, as_text
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.characters import MODES
from companion.games.road.rules.scenario import NO_SCENARIO
from companion.games.road.rules.state import Amendment
from companion.games.road.scenarios.shelf import bundled
from companion.language import _

_NO_RULE_READS = ("name", "back", "sticker")


def with_card(deck: Deck, card: Card) -> Deck:
    return replace(deck, cards={**deck.cards, card.id: card})


def amended(deck: Deck, amendments: Collection[Amendment]) -> Deck:
    for card_id, key, text in amendments:
        card = deck.card(card_id)
        if key not in READERS[card.kind]:
            raise Refusal(_('{card} has no "{key}"'), card=card.the, key=key)
        try:
            deck = with_card(deck, changed(card, {key: READERS[card.kind][key](text)}))
        except ValueError as error:
            raise Refusal(str(error)) from None
    return deck


def amended_by(deck: Deck, played: Move) -> Deck:
    match played:
        case Move("scenario", (name, *_draw)) if name != deck.scenario.id and name in bundled():
            return replace(deck, scenario=bundled()[name])
        case Move("start") if deck.scenario.id:
            return replace(deck, scenario=NO_SCENARIO)
        case Move("fix", ("value", card, key, *words)) if words:
            return amended(deck, [Amendment(card, key, " ".join(words))])
    return deck


def updated(old: Card, new: Card, turned_up: bool) -> Card:
    """The old card with each new value that can't contradict a move already played."""
    values = dict(old.values if turned_up else new.values)
    for key, value in new.values.items():
        # A scenario asks for a Road card's type, and never takes a missing one for none.
        if key in _NO_RULE_READS or (key not in old.values and (old.missing or key == "type")):
            values[key] = value
    # The set-up read the tags of every card, also of those that stayed in their decks.
    if not old.tags_unknown or any(new.known_as(mode.removes) for mode in MODES.values()):
        values.pop("tags", None)
        values |= {"tags": old.values["tags"]} if "tags" in old.values else {}
    return replace(old, values=values)


def value_fixes(old: Card, new: Card) -> Iterator[Move]:
    for key, value in new.values.items():
        if old.values.get(key) != value and key not in _NO_RULE_READS:
            yield move("fix", "value", old.id, key, *as_text(key, value).lower().split())
