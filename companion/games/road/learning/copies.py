"""Identical cards in a game: they share one face, and count as several."""

from card_markers import is_face
from companion.games.road.controller.showing import awaited
from companion.games.road.controller.table import TableController
from companion.games.road.deck.naming import new_card
from companion.games.road.deck.stickers import face_ids, face_marker
from companion.games.road.learning.card_pictures import as_copy, copies_of, pictured, unpictured
from companion.games.road.rules.cards import Card


def proposal(game: TableController, cards: tuple[str, ...], name: str) -> Card | None:
    """The one of these cards that a new card of this name would be learned as."""
    deck, learning = game.deck, game.cards.learning
    return new_card(deck, unpictured(deck, learning.pictures, cards), name, learning.adopted)


def meant_by(game: TableController, marker: int) -> int:
    """Of identical copies, a face stands for the one in play, or else one that has been."""
    deck, state, pictures = game.deck, game.state, game.cards.learning.pictures
    if not (shown := face_ids(deck, marker)):
        return marker
    ids = [copy.id for copy in copies_of(deck, pictures, shown[0])]
    meant = min(ids, key=lambda card: (not state.in_play(card), card not in state.drawn))
    return face_marker(deck, meant)


def next_copy(game: TableController, card: Card) -> Card | None:
    """The card that a second one with this face would be, if such a card is due."""
    deck, state, pictures = game.deck, game.state, game.cards.learning.pictures
    marker, out = pictured(deck, pictures, card.id), {*state.drawn, *game.draft.shown}
    due = card.kind is awaited(state) and len(game.draft.shown) < 2  # only two Lands are drawn
    if not (marker and is_face(marker) and due and card.id in out):
        return None
    left = tuple(each for each in state.left(deck, card.kind) if each not in out)
    known = (copy for copy in copies_of(deck, pictures, card.id) if copy.id in left)
    copy = next(known, None) or proposal(game, left, card.name)
    return as_copy(copy, card) if copy else None
