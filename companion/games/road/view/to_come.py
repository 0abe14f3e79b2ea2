"""What the cards in play will still do once the present question is answered."""

from typing import NamedTuple

from companion.core.refusal import Refusal
from companion.core.views import Chip
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.effects import GAUGES
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import State
from companion.games.road.rules.transition import skip
from companion.games.road.view.lookups.today import still_to_come


class ToCome(NamedTuple):
    cards: str  # the names of the cards that it comes from
    chips: tuple[Chip, ...]
    dangerous: bool  # it would empty a gauge, or lose the game


def to_come(deck: Deck, state: State) -> ToCome | None:
    if not (queued := list(still_to_come(deck, state))):
        return None
    titles = dict.fromkeys(deck.cards[card].title for card, _chips in queued if card)
    chips = tuple(chip for _card, chips in queued for chip in chips)
    return ToCome(", ".join(titles), chips, _is_dangerous(deck, state))


def _is_dangerous(deck: Deck, state: State) -> bool:
    try:
        rest = foresee(deck, skip(deck, state).state, [])
    except Refusal:  # a value isn't known yet
        return False
    end = rest.end or state
    return rest.fatal or any(end.level(gauge) == 0 < state.level(gauge) for gauge in GAUGES)
