"""The carried items that would lift a gauge out of the limit zone, before a card is flipped."""

from typing import NamedTuple

from companion.core.moves import move
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.foresight import Foresight, branches
from companion.games.road.rules.state import State
from companion.games.road.rules.unknown import Unknown
from companion.games.road.view.faces import is_tool
from companion.games.road.view.words import gauge_label, listed
from companion.language import _, ngettext

_MOST = 2  # items named in the warning; the pack shows what the others do


class Rescue(NamedTuple):
    warning: str = ""
    ways: tuple[Foresight, ...] = ()


def rescue(deck: Deck, state: State) -> Rescue:
    empty = _at_zero(state)
    if not empty or not isinstance(state.prompt, st.BetweenCards | st.PickLand | st.Story):
        return Rescue()
    uses = [way for card in state.inventory for way in branches(deck, state, move("use", card))]
    # Raising one gauge by emptying another is no help.
    ways = [w for w in uses if w.end and not w.fatal and len(_at_zero(w.end)) < len(empty)]
    ways.sort(key=lambda way: len(_at_zero(way.end or state)))
    words = _("{danger}. Using {items} now would help.")
    if not ways:
        unsure = (way for way in uses if isinstance(way.refusal, Unknown))
        ways = [way for way in unsure if _may_help(deck, _item(deck, way), empty)]
        words = _("{danger}. You could try {items}, but not all its values are known.")
    # Of two identical items, one will do.
    distinct = {(_item(deck, w).title, w.moves[0].args[1:], w.moves[1:]): w for w in ways}
    if not (best := tuple(distinct.values())[:_MOST]):
        return Rescue()
    danger = ngettext("{gauges} is at 0", "{gauges} are at 0", len(empty))
    gauges = listed(map(gauge_label, empty))
    items = _(" or ").join(dict.fromkeys(_item(deck, way).the for way in best))
    return Rescue(words.format(danger=danger.format(gauges=gauges), items=items), best)


def _at_zero(state: State) -> list[str]:
    return [gauge for gauge in GAUGES if state.level(gauge) == 0]


def _item(deck: Deck, way: Foresight) -> Card:
    return deck.cards[way.moves[0].args[0]]


def _may_help(deck: Deck, item: Card, empty: list[str]) -> bool:
    """Whether an item that is not fully taught might raise one of the empty gauges."""
    if "use" in item.values:
        return any(e.verb in empty and not e.loss for option in item.values["use"] for e in option)
    return item.values.get("type") not in ("weapon", "other") and not is_tool(deck, item)
