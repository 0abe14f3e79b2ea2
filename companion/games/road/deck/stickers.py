"""Which card of a deck a marker stands for."""

from card_markers import FACES, Series, is_face, marker_of, sticker_of
from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.language import _

DESTINATION_CARD = "DEST"


def sticker_on(card: Card) -> str:
    return str(card.values.get("sticker", card.id))


def marker_for(deck: Deck, card: str) -> int:
    if deck.unofficial:
        return marker_of(Series.PRACTICE, card)
    sticker = sticker_on(deck.cards[card])
    return marker_of(Series.SPARE if sticker.startswith("S") else Series.OWN, sticker)


def _series(deck: Deck) -> Series:
    return Series.PRACTICE if deck.unofficial else Series.OWN


def face_marker(deck: Deck, card: str) -> int:
    """The marker of a card that is known by its face. It goes by the owner's id for the card."""
    return FACES + marker_of(_series(deck), deck.own_ids.get(card, card))


def destination_marker(deck: Deck) -> int:
    """The marker of the face of the one card that all five Destinations are printed on."""
    return FACES + marker_of(_series(deck), DESTINATION_CARD)


def face_ids(deck: Deck, marker: int) -> list[str]:
    """The ids that a face stands for. A game has two if the owner merged cards that it played."""
    sticker = sticker_of(marker) if is_face(marker) else None
    if sticker is None or sticker.series is not _series(deck):
        return []
    moved = [card for card, own in deck.own_ids.items() if own == sticker.card]
    stayed = sticker.card in deck.cards and sticker.card not in deck.own_ids
    return [sticker.card, *moved] if stayed else moved


def markers_of(deck: Deck, card: str) -> tuple[int, ...]:
    """The markers of a card's face and of its sticker. An id beyond the box's has neither."""
    if card in deck.ids[Kind.DESTINATION]:
        return destination_marker(deck), destination_marker(deck) - FACES
    try:
        return face_marker(deck, card), marker_for(deck, card)
    except KeyError:
        return ()


def swapped_stickers(deck: Deck, one: Card, other: Card) -> Deck:
    deck = with_card(deck, changed(one, {"sticker": sticker_on(other)}))
    return with_card(deck, changed(other, {"sticker": sticker_on(one)}))


def _sticker_id(deck: Deck, marker: int) -> str:
    sticker = sticker_of(marker)
    if sticker is None or sticker.series not in (Series.OWN, Series.SPARE, Series.PRACTICE):
        raise Refusal(_("That sticker is not on a card of this game"))
    if deck.unofficial and sticker.series is not Series.PRACTICE:
        raise Refusal(_("That card is from your own deck, and this is a practice game"))
    if not deck.unofficial and sticker.series is Series.PRACTICE:
        raise Refusal(_("That card is from the practice deck, not from your own"))
    if sticker.card == DESTINATION_CARD:
        raise Refusal(_("That is the Destination card. Showing it chooses nothing."))
    return sticker.card


def _bearer(deck: Deck, sticker: str) -> Card | None:
    return next((card for card in deck.cards.values() if sticker_on(card) == sticker), None)


def card_for(deck: Deck, marker: int) -> Card:
    sticker = _sticker_id(deck, marker)
    if is_face(marker):
        sticker = next(iter(face_ids(deck, marker)), "")
        if not sticker:
            raise Refusal(_("That card is not in this game's deck"))
    card = deck.cards.get(sticker) if deck.unofficial or is_face(marker) else _bearer(deck, sticker)
    if card is None:
        reason = _("Sticker {id} belongs to no card: open its card in My deck, and touch Sticker")
        raise Refusal(reason, id=sticker)
    return card


def moved(deck: Deck, card: Card, marker: int) -> Deck:
    """Move a card to a spare sticker, or to an unused one of its own kind."""
    sticker = _sticker_id(deck, marker)
    meant_for, bearer = deck.cards.get(sticker), _bearer(deck, sticker)
    other = meant_for if meant_for and meant_for.id != card.id else None
    if other and (other.kind is not card.kind or card.kind is Kind.TRADE):
        raise Refusal(_("Sticker {id} is for another card: take a spare"), id=sticker)
    if bearer and bearer.id != card.id:
        if bearer.kind is not card.kind or not untouched(bearer):
            raise Refusal(_("Sticker {id} is on {card}"), id=sticker, card=bearer.the)
        deck = with_card(deck, changed(bearer, {"sticker": sticker_on(card)}))
    return with_card(deck, changed(card, {"sticker": sticker}))
