"""The view of the trade screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from companion.core.moves import move
from companion.core.views import Chip, Choice, Face
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.payments import Payment, only_payment, payments
from companion.games.road.controller.stalls import drafted_deal, stalls
from companion.games.road.controller.summary import if_known
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck, colour_label
from companion.games.road.rules.foresight import foresee
from companion.games.road.rules.state import MARKET
from companion.games.road.rules.trade import allowance, worth
from companion.games.road.view.faces import face
from companion.games.road.view.preview import as_choice
from companion.language import _


@dataclass(frozen=True)
class Ware:
    key: str  # the card's id; after "TRADER:" where an earlier stall has it too
    face: Face
    wanted: bool
    act: Callable[[], object] = field(compare=False)


@dataclass(frozen=True)
class StallView:
    trader: str
    colour: str
    price: int
    wares: tuple[Ware, ...]

    @property
    def chosen(self) -> bool:
        return any(ware.wanted for ware in self.wares)


@dataclass(frozen=True)
class BarterView:
    stalls: tuple[StallView, ...]
    terms: tuple[str, ...]  # what one touch buys, where it does
    drafted: bool  # a card has been taken up, to get or to give
    wanted: tuple[str, ...]
    payments: tuple[Choice, ...]  # each closes the deal
    offered: int | None  # None while a value isn't known
    price: int
    deal: Choice
    done: Choice

    @property
    def default(self) -> str:
        """With a deal half made, Confirm must not walk away from it."""
        if len(self.payments) == 1:
            return self.payments[0].key
        return self.deal.key if self.drafted else self.done.key


def payment_key(cards: Payment) -> str:
    return " ".join(("pay", *sorted(cards)))


def barter(game: RoadController) -> BarterView:
    deck, state, draft = game.deck, game.state, game.draft
    price = state.count(stalls(state)[draft.stall].price.amount) * max(1, len(draft.wanted))
    deal = as_choice(game, foresee(deck, state, [drafted_deal(state, draft)]))
    if not draft.wanted:
        deal = replace(deal, refusal=_("Pick a card to get"))
    ways = payments(deck, state, price, draft.paid) if draft.wanted else []
    done = move("pass" if isinstance(state.prompt, st.Trading) else "leave")
    return BarterView(
        stalls=tuple(_stalls(game)),
        terms=() if draft.dealing else tuple(_terms(game)),
        drafted=draft.dealing,
        wanted=draft.wanted,
        payments=tuple(_payment(game, cards) for cards in ways if cards),
        offered=if_known(lambda cards: worth(cards, state, draft.paid), deck),
        price=price,
        deal=replace(deal, key="deal", label=_("Deal"), chips=()),
        done=replace(as_choice(game, foresee(deck, state, [done])), icon="check"),
    )


def _stalls(game: RoadController) -> Iterator[StallView]:
    deck, state, draft = game.deck, game.state, game.draft
    seen: set[str] = set()
    for n, (offer, price) in enumerate(stalls(state)):
        if not allowance(state, offer):
            continue
        wares = tuple(
            Ware(
                f"{offer.who}:{card}" if price.colour in seen else card,
                face(deck, card),
                n == draft.stall and card in draft.wanted,
                partial(game.buy, card, n),
            )
            for card in state.for_sale(deck, price.colour)
        )
        seen.add(price.colour)
        yield StallView(_trader(deck, offer.who), price.colour, state.count(price.amount), wares)


def _trader(deck: Deck, who: str) -> str:
    return _("Market") if who == MARKET else deck.cards[who].title


def _titles(deck: Deck, cards: Payment) -> str:
    return " + ".join(deck.cards[card].title for card in cards)


def _terms(game: RoadController) -> Iterator[str]:
    deck, every = game.deck, stalls(game.state)
    colours = [stall.price.colour for stall in every]
    names: dict[Payment, list[str]] = {}
    for stall in every:
        if (cards := only_payment(deck, game.state, stall)) is not None:
            name = colour_label(stall.price.colour)
            if colours.count(stall.price.colour) > 1:
                name = f"{name} ({_trader(deck, stall.offer.who)})"
            names.setdefault(cards, []).append(name)
    for cards, sold in names.items():
        text = _("One touch takes {colours}, for {cards}")
        yield text.format(colours=_(" or ").join(sold), cards=_titles(deck, cards) or _("nothing"))


def _payment(game: RoadController, cards: Payment) -> Choice:
    deck, state, paid = game.deck, game.state, game.draft.paid
    given = (*paid, *cards)
    label = (_("Also give {cards}") if paid else _("Give {cards}")).format(
        cards=_titles(deck, cards)
    )
    weight = if_known(lambda known: sum(known.cards[card].weight for card in given), deck)
    chips = (
        Chip("value", str(worth(deck, state, given))),
        Chip("weight", "…" if weight is None else str(weight)),
    )
    closing = drafted_deal(state, game.draft, cards)
    return Choice(payment_key(given), label, partial(game.play, closing), chips=chips)
