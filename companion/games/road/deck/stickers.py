"""Which card of a deck a marker stands for."""

from card_markers import FACES, Series, is_face, marker_of, sticker_of
from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.language import _


def sticker_on(card: Card) -> str:
    return str(card.values.get("sticker", card.id))


def marker_for(deck: Deck, card: str) -> int:
    if deck.unofficial:
        return marker_of(Series.PRACTICE, card)
    sticker = sticker_on(deck.cards[card])
    return marker_of(Series.SPARE if sticker.startswith("S") else Series.OWN, sticker)


def face_marker(deck: Deck, card: str) -> int:
    """The marker of a card that is known by its face. It goes by the id, whatever the sticker."""
    return FACES + marker_of(Series.PRACTICE if deck.unofficial else Series.OWN, card)


def markers_of(deck: Deck, card: str) -> tuple[int, ...]:
    """Its face's and its sticker's. A Destination has neither, nor has an id beyond the box's."""
    try:
        return face_marker(deck, card), marker_for(deck, card)
    except KeyError:
        return ()


def _sticker_id(deck: Deck, marker: int) -> str:
    sticker = sticker_of(marker)
    if sticker is None or sticker.series not in (Series.OWN, Series.SPARE, Series.PRACTICE):
        raise Refusal(_("That sticker is not on a card of this game"))
    if deck.unofficial and sticker.series is not Series.PRACTICE:
        raise Refusal(_("That card is from your own deck, and this is a practice game"))
    if not deck.unofficial and sticker.series is Series.PRACTICE:
        raise Refusal(_("That card is from the practice deck, not from your own"))
    if sticker.card == "DEST":
        raise Refusal(_("The Destination card needs no scan"))
    return sticker.card


def _bearer(deck: Deck, sticker: str) -> Card | None:
    return next((card for card in deck.cards.values() if sticker_on(card) == sticker), None)


def card_for(deck: Deck, marker: int) -> Card:
    sticker = _sticker_id(deck, marker)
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
