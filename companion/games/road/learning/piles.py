"""Where the decks and the discards lie overhead. What turns up on one of them was not drawn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from card_markers import NO_CARDS, sticker_of
from companion.games.road.rules.state import State
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Sighting

_HIDDEN = 12.0  # seconds for which glare or an arm may hide a pile
_MOVED = 5  # sticker widths, which is one card's


def place_of(card: UnknownCard) -> Sighting:
    return Sighting.of_face(NO_CARDS, card.corners)


class _Pile(NamedTuple):
    place: Sighting
    seen_at: float
    top: int | None = None  # the marker that lay there then, or minus an unknown card's number


class Piles:
    def __init__(self) -> None:
        self._piles: list[_Pile] = []

    def has(self, card: UnknownCard) -> bool:
        return self._is_one(place_of(card))

    def follow(self, table: TableReport, tops: Sequence[Sighting]) -> None:
        """Take a report, and the cards in it that are known to lie on a pile."""
        for top in tops:
            if not self._is_one(top):
                self._piles.append(_Pile(top, table.now))
        cards = [(-card.number, place_of(card)) for card in table.unknown_cards if not card.common]
        cards += [(marker, table.cards[marker].sighting) for marker in table.in_view]
        piles, self._piles = self._piles, []
        for pile in piles:
            emptied = any(card == pile.top for card, _place in cards)
            if here := [card for card, place in cards if pile.place.shares_pile(place)]:
                self._piles.append(_Pile(pile.place, table.now, here[0]))
            elif not emptied and table.now - pile.seen_at < _HIDDEN:
                self._piles.append(pile)

    def leave_out(self, cards: Sequence[Sighting]) -> None:
        self._piles = [pile for pile in self._piles if not any(map(pile.place.shares_pile, cards))]

    def _is_one(self, place: Sighting) -> bool:
        return any(place.shares_pile(pile.place) for pile in self._piles)


def places_of(cards: Collection[str], table: TableReport) -> list[Sighting]:
    """Where those of these cards lie that are known and in view."""
    return [table.cards[m].sighting for m in table.in_view if _card(m) in cards]


def discards(state: State, table: TableReport, since: float) -> list[Sighting]:
    """The known cards that are out of play, and have been moved to another place since then."""
    out = state.drawn.difference(state.inventory, state.allies)
    seen = (
        table.cards[m] for m in table.in_view if _card(m) in out and not state.in_play(_card(m))
    )
    return [
        card.sighting
        for card in seen
        if card.still_since > since and abs(card.shift) > _MOVED * card.sighting.side
    ]


def _card(marker: int) -> str:
    return sticker.card if (sticker := sticker_of(marker)) else ""
