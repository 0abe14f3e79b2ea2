"""Keeping faces with their cards when another deck, with other ids, takes the owner's place."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from card_markers import is_face, sticker_of
from companion.games.road.deck.card_pictures import unpictured
from companion.games.road.deck.naming import same_name
from companion.games.road.deck.stickers import face_marker
from companion.games.road.rules.cards import Card, Deck
from companion.store.pictures import SET_ASIDE, CardPicture, Pictures

_MENDED = 0.7  # two names that are more alike than this are one, spelled anew


def note_names(deck: Deck, pictures: Pictures) -> None:
    """Each face remembers the name that the owner has given its card."""
    for marker, picture, card in _faces(deck, pictures):
        if marker < SET_ASIDE and card.name and picture.name != card.name:
            pictures.put(marker, replace(picture, name=card.name))


def follow_names(deck: Deck, pictures: Pictures) -> None:
    """Move each face to the card of its name.

    If there is none, and its id now has another card, it would play that one. So it is set aside
    until its name comes back.
    """
    astray = [
        (marker, picture, card)
        for marker, picture, card in _faces(deck, pictures)
        if marker >= SET_ASIDE or (picture.name and not same_name(card.name, picture.name))
    ]
    leaving = {card.id for marker, _picture, card in astray if marker < SET_ASIDE}
    moves: dict[int, int] = {}
    for marker, picture, card in astray:
        kin = deck.ids[card.kind]
        free = sorted(leaving.intersection(kin).union(unpictured(deck, pictures, kin)))
        named = (face_marker(deck, c) for c in free if same_name(deck.cards[c].name, picture.name))
        if home := next((each for each in named if each not in moves.values()), None):
            moves[marker] = home
    for marker, picture, card in astray:
        alike = SequenceMatcher(None, card.name.casefold(), picture.name.casefold()).ratio()
        ousted = marker in moves.values() or (card.name and alike < _MENDED)
        if marker < SET_ASIDE and ousted:
            moves.setdefault(marker, SET_ASIDE + marker)
    before = pictures.all
    for marker, home in moves.items():
        pictures.put(home, before[marker])
    for marker in moves.keys() - moves.values():
        pictures.put(marker, None)


def _faces(deck: Deck, pictures: Pictures) -> list[tuple[int, CardPicture, Card]]:
    stickers = {m: sticker_of(m % SET_ASIDE) for m in pictures.all if is_face(m % SET_ASIDE)}
    return [
        (marker, pictures.all[marker], deck.cards[sticker.card])
        for marker, sticker in stickers.items()
        if sticker and sticker.card in deck.cards
    ]
