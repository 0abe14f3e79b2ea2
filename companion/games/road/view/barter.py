"""The view of the trade screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import msgspec

from companion.core.moves import move
from companion.core.views import Choice, Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.payments import Payment, payments
from companion.games.road.controller.stalls import drafted_deal, stalls
from companion.games.road.controller.summary import if_known
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import MARKET
from companion.games.road.rules.trade import allowance, worth
from companion.games.road.view.faces import item_tile
from companion.games.road.view.preview import as_choice
from companion.language import _

_MOST_DEALS = 3  # payments offered; the player can build any other by touching cards


@dataclass(frozen=True)
class Ware:
    """A card on either side of the trade."""

    key: str  # the card's id; after "TRADER:" where an earlier stall has it too
    card: Tile
    act: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class StallView:
    who: str
    trader: str
    colour: str
    price: int
    wares: tuple[Ware, ...]


class Deal(NamedTuple):
    given: tuple[Tile, ...]
    worth: int | None  # None while a value isn't known
    choice: Choice  # the first deal's choice makes the trade, or says why it can't


@dataclass(frozen=True)
class BarterView:
    stalls: tuple[StallView, ...]
    goods: tuple[Ware, ...]  # what the player carries
    wanted: tuple[Tile, ...]
    price: int
    deals: tuple[Deal, ...]  # the best payment first; empty until a card is selected
    done: Choice
    teach: Choice | None = None  # opens the wares for teaching, while some are untaught

    @property
    def default(self) -> str:
        """With a deal half made, Confirm must not walk away from it."""
        return self.deals[0].choice.key if self.deals else self.done.key


def payment_key(cards: Payment) -> str:
    return " ".join(("pay", *sorted(cards)))


def barter(game: RoadController) -> BarterView:
    deck, state, draft = game.deck, game.state, game.draft
    price = state.count(stalls(state)[draft.stall].price.amount) * len(draft.wanted)
    ways = payments(deck, state, price, draft.paid) if draft.wanted else []
    deals = [_deal(game, cards) for cards in ways[:_MOST_DEALS]]
    deals[1:] = [_only_laid_out(game, deal) for deal in deals[1:]]
    if draft.dealing and not deals:
        deals = [_unready(game)]
    ready = (*draft.paid, *(ways[0] if ways else ()))
    done = move("pass" if isinstance(state.prompt, st.Trading) else "leave")
    return BarterView(
        stalls=tuple(_stalls(game)),
        goods=tuple(
            Ware(card, item_tile(deck, state, card), partial(_give, game, card, ready, price))
            for card in state.inventory
        ),
        wanted=tuple(item_tile(deck, state, card) for card in draft.wanted),
        price=price,
        deals=tuple(deals),
        done=replace(as_choice(game, foresee(deck, state, [done])), icon="check"),
    )


def _give(game: RoadController, card: str, ready: Payment, price: int) -> None:
    """A touch puts a card on the balance, or takes off one that the app has put there."""
    draft = game.draft
    if card in ready and card not in draft.paid:
        ways = payments(game.deck, game.state, price, draft.paid)
        if other := next((cards for cards in ways if card not in cards), None):
            game.redraft(msgspec.structs.replace(draft, paid=(*draft.paid, *other)))
        else:
            words = _("Without {card}, you can't reach the price")
            game.notice = words.format(card=game.deck.cards[card].the)
    else:
        game.touch(card)


def _stalls(game: RoadController) -> Iterator[StallView]:
    deck, state, draft = game.deck, game.state, game.draft
    seen: set[str] = set()
    for n, (offer, price) in enumerate(stalls(state)):
        if not allowance(state, offer):
            continue
        wares = tuple(
            Ware(
                f"{offer.who}:{card}" if price.colour in seen else card,
                item_tile(deck, state, card, selected=n == draft.stall and card in draft.wanted),
                partial(game.buy, card, n),
            )
            for card in state.for_sale(deck, price.colour)
        )
        seen.add(price.colour)
        trader = _trader(deck, offer.who)
        yield StallView(offer.who, trader, price.colour, state.count(price.amount), wares)


def _trader(deck: Deck, who: str) -> str:
    return _("Market") if who == MARKET else deck.cards[who].title


def _deal(game: RoadController, more: Payment) -> Deal:
    deck, state, given = game.deck, game.state, (*game.draft.paid, *more)
    close = partial(game.play, drafted_deal(state, game.draft, more))
    return Deal(
        tuple(item_tile(deck, state, card) for card in given),
        if_known(lambda known: worth(known, state, given), deck),
        Choice(payment_key(given), _("Deal"), close, "trade"),
    )


def _only_laid_out(game: RoadController, deal: Deal) -> Deal:
    """Another way to pay goes onto the balance first, where it can be seen by name."""
    draft = msgspec.structs.replace(game.draft, paid=tuple(card.id for card in deal.given))
    return deal._replace(choice=replace(deal.choice, act=partial(game.redraft, draft)))


def _unready(game: RoadController) -> Deal:
    """A deal that can't be made yet: no card is chosen, it is too dear, or a value is unknown."""
    way = foresee(game.deck, game.state, [drafted_deal(game.state, game.draft)])
    choice = replace(as_choice(game, way), key="deal", label=_("Deal"), chips=())
    if not game.draft.wanted:
        choice = replace(choice, refusal=_("Pick a card to get"))
    return _deal(game, ())._replace(choice=choice)
