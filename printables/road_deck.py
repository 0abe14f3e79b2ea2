"""A deck of The Road as printed cards."""

from functools import partial

from card_markers import Series, cards_of, marker_of
from companion.core.views import Chip, Face, FaceRow
from companion.games.road.deck.stickers import marker_for
from companion.games.road.rules.cards import Deck, Kind, colour_label
from companion.games.road.view.faces import back_icons, face, subject_of, value_chips
from companion.games.road.view.words import back_label
from companion.language import _
from companion.problem import Problem
from printables.card_art import Back
from printables.cards import card_sheets
from printables.chips import NEW_LINE
from printables.paper import Paper

DESTINATION = "DEST"


class DeckPrintError(Problem):
    """The deck can't be made into cards."""


def deck_pdf(deck: Deck, paper: Paper) -> bytes:
    title = _("{deck} (unofficial)").format(deck=deck.name) if deck.unofficial else deck.name
    return card_sheets(title, deck_cards(deck), paper, partial(_back, deck))


def deck_cards(deck: Deck) -> list[tuple[int, Face]]:
    series = Series.PRACTICE if deck.unofficial else Series.OWN
    ids = [card.id for card in deck.cards.values() if card.kind is not Kind.DESTINATION]
    if extra := [card for card in ids if card not in cards_of(series)]:
        raise DeckPrintError(f"Only the box's 120 ids have markers, and {extra[0]} is not one")
    cards = [(marker_for(deck, card), face(deck, card)) for card in ids]
    if deck.ids[Kind.DESTINATION]:
        cards.append((marker_of(series, DESTINATION), _destinations(deck)))
    if not cards:
        raise DeckPrintError("The deck has no cards to print")
    return cards


def _destinations(deck: Deck) -> Face:
    """The Destination card, which lists all the Destinations."""
    rows = []
    for letter in sorted(deck.ids[Kind.DESTINATION]):
        card = deck.cards[letter]
        roads = value_chips(deck, card, "roads")[0]._replace(icon="road")
        chips = Chip("", card.title), NEW_LINE, roads, *value_chips(deck, card, "effect")
        rows.append(FaceRow(letter, chips, subject_of(deck, card)))
    kind = Kind.DESTINATION
    return Face(DESTINATION, _("Day 6"), kind, kind.label, kind, tuple(rows), deck.unofficial)


def _back(deck: Deck, front: Face) -> Back:
    if front.id == DESTINATION:
        return Back(front.kind, front.caption)
    card = deck.cards[front.id]
    if card.kind is Kind.TRADE:
        return Back(card.colour, _("{colour} Trade").format(colour=colour_label(card.colour)))
    if card.kind is not Kind.ENCOUNTER:
        return Back(card.kind, card.kind.label)
    if "back" not in card.values:
        raise DeckPrintError(f"{card.id} can't be printed until the symbol on its back is known")
    return encounter_back(card.values["back"])


def encounter_back(symbol: str) -> Back:
    kind, marker = Kind.ENCOUNTER, marker_of(Series.BACK, symbol)
    return Back(kind, kind.label, back_icons(symbol), back_label(symbol), marker)
