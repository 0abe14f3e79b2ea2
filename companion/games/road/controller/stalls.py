"""The Trade decks on offer at this card, and the deal being put together."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.core.moves import Move
from companion.core.refusal import Refusal
from companion.games.road.controller.draft import Draft
from companion.games.road.rules.cards import Card, Deck, Price, colour_label
from companion.games.road.rules.state import Offer, State
from companion.games.road.rules.trade import allowance, cost, deal
from companion.language import _


class Stall(NamedTuple):
    offer: Offer
    price: Price


def stalls(state: State) -> list[Stall]:
    """One stall for each colour of each trader here. The trader met last comes first."""
    return [Stall(offer, price) for offer in reversed(state.offers) for price in offer.prices]


def toggled(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(c for c in cards if c != card) if card in cards else (*cards, card)


def want(deck: Deck, state: State, draft: Draft, card: Card) -> Draft:
    """Add a Trade card to the deal, moving to a stall that sells it."""
    every = stalls(state)
    selling = [n for n, stall in enumerate(every) if stall.price.colour == card.colour]
    selling = [n for n in selling if allowance(state, every[n].offer)] or selling
    if not selling:
        raise Refusal(_("Nobody here trades {colour} cards"), colour=colour_label(card.colour))
    if draft.stall not in selling:
        draft = replace(draft, stall=selling[0], wanted=())
    offer = every[draft.stall].offer
    cost(deck, state, offer, [card.id])
    # Past the trader's limit, the newest card takes the place of the oldest.
    return replace(draft, wanted=(*draft.wanted, card.id)[-allowance(state, offer) :])


def drafted_deal(state: State, draft: Draft, more: tuple[str, ...] = ()) -> Move:
    """The trade move for the selected cards, with `more` added to the payment."""
    return deal(stalls(state)[draft.stall].offer.who, draft.paid + more, draft.wanted)
