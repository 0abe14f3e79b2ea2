"""Where every card lies on the simulated overhead table, for one state of the game."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from card_markers import Series, marker_of
from companion.games.road.bot.dealer import Dealer
from companion.games.road.deck.stickers import marker_for
from companion.games.road.demo.overhead_frames import Side
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import COLOURS, Deck, Kind
from companion.games.road.rules.state import State
from companion.games.road.view.faces import face

_SLOTS = 9
_ROWS = (
    (
        *(
            f"{kind} {pile}"
            for kind in ("road", "encounter", "finding")
            for pile in ("deck", "out")
        ),
        *COLOURS,
    ),
    (
        *("land deck", "land out", "land 0", "land 1", "met", "seen"),
        *("fatality deck", "fatality out", "waiting"),
    ),
    tuple(f"row {n}" for n in range(_SLOTS)),
    tuple(f"pack {n}" for n in range(_SLOTS)),
)
PLACES = {
    name: complex(46 + 76 * column, 54 + 95.5 * row)
    for row, names in enumerate(_ROWS)
    for column, name in enumerate(names)
}
ENCOUNTERS = "encounter deck"


class Piece(NamedTuple):
    id: str  # of the card, or of the place for one that nobody knows
    side: Side


Piles = dict[str, tuple[Piece, ...]]  # by place, from the bottom up


def face_up(deck: Deck, card: str) -> Piece:
    known = deck.cards[card]
    symbol = known.colour if known.kind is Kind.TRADE else known.kind
    return Piece(card, Side(known.title, symbol, marker_for(deck, card), partial(face, deck, card)))


def back_up(card: str, symbol: str) -> Piece:
    return Piece(card, Side("", symbol, marker_of(Series.BACK, symbol)))


def where(piles: Mapping[str, Sequence[Piece]], card: str) -> str:
    """The place where a card lies face up, or ""."""
    showing = (p for p, pile in piles.items() if any(c.id == card and c.side.title for c in pile))
    return next(showing, "")


def _free(piles: Mapping[str, Sequence[Piece]], prefix: str, count: int) -> str:
    """The first empty place of a row, or else its lowest pile."""
    return min((f"{prefix} {n}" for n in range(count)), key=lambda place: len(piles[place]))


def landing(deck: Deck, state: State, piles: Mapping[str, Sequence[Piece]], card: str) -> str:
    """Where a card is turned up at this prompt."""
    kind = deck.cards[card].kind
    if isinstance(state.prompt, st.Vision):
        return "seen"
    if kind in (Kind.ROAD, Kind.FATALITY):
        return f"row {len(state.row) % _SLOTS}"
    if kind is Kind.ENCOUNTER:
        return "met"
    return _free(piles, "land", 2) if kind is Kind.LAND else _free(piles, "pack", _SLOTS)


def encounter_deck(dealer: Dealer, flipped: Sequence[str]) -> tuple[Piece, ...]:
    """The Encounter deck's top back, once these cards are off it. This uses up the dealer."""
    dealer.follow(map(ev.Flipped, flipped))
    top = dealer.reveal(State(0, 0, (st.Meet(),)))
    return tuple(back_up(card, dealer.back()) for card in top)


def arrange(deck: Deck, state: State, before: Piles, turned: Mapping[str, str]) -> Piles:
    """Every pile but the Encounter deck. `turned` places cards that the game hasn't taken yet."""
    piles: dict[str, list[Piece]] = {place: [] for place in PLACES}
    for kind in (Kind.ROAD, Kind.FINDING, Kind.LAND, Kind.FATALITY):
        if state.any_left(deck, kind):
            piles[f"{kind} deck"].append(Piece(f"{kind} deck", Side("", kind)))
    if state.waiting:
        piles["waiting"].append(Piece(f"waiting {len(state.waiting)}", Side("", Kind.FATALITY)))
    for n in range(min(state.road_ahead, _SLOTS - 1)):
        place = f"row {(len(state.row) + n) % _SLOTS}"
        if place not in turned.values():
            piles[place].append(Piece(place, Side("", Kind.ROAD)))
    for colour in COLOURS:
        for_sale = [card for card in state.for_sale(deck, colour) if card not in turned]
        piles[colour] = [face_up(deck, card) for card in reversed(for_sale)]
    order = {piece.id: n for pile in before.values() for n, piece in enumerate(pile)}
    lay = {card: where(before, card) for card in state.drawn}
    placed = {card: _place(deck, state, card, lay[card]) for card in sorted(state.drawn)} | {
        **turned
    }
    # Cards that stay keep their order, and the others go on top.
    for card in sorted(
        placed, key=lambda c: order[c] if lay.get(c) == placed[c] else len(deck.cards)
    ):
        if placed[card] in PLACES:
            piles[placed[card]].append(face_up(deck, card))
    for card in (card for card, place in placed.items() if place == "pack"):
        piles[_free(piles, "pack", _SLOTS)].append(face_up(deck, card))
    return {place: tuple(pile) for place, pile in piles.items()}


def _place(deck: Deck, state: State, card: str, before: str) -> str:
    kind = deck.cards[card].kind
    if card in (*state.inventory, *state.allies):
        return before if before.startswith("pack") else "pack"
    if card == state.land:
        return before if before in ("land 0", "land 1") else "land 0"
    if kind is Kind.ENCOUNTER and card not in state.encounter_discards:
        return "met" if state.in_play(card) else "box"
    if state.row[-1:] == (card,) and not isinstance(state.prompt, st.BetweenCards):
        return f"row {(len(state.row) - 1) % _SLOTS}"
    return "finding out" if kind is Kind.TRADE else f"{kind} out"
