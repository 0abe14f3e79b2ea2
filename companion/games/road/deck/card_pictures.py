"""Which picture belongs to which card.

A picture goes by the sticker's marker if the card was seen with one, and otherwise by its id's.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from card_markers import Series, is_face, sticker_of
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import face_marker, marker_for, markers_of, sticker_on
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.store.pictures import SET_ASIDE, CardPicture, Pictures


def pictured(deck: Deck, pictures: Pictures, card: str) -> int | None:
    """The marker that the card's picture is kept under."""
    return next((marker for marker in markers_of(deck, card) if marker in pictures.all), None)


def picture_of(deck: Deck, pictures: Pictures, card: str) -> CardPicture | None:
    return next(filter(None, map(pictures.all.get, markers_of(deck, card))), None)


def unpictured(deck: Deck, pictures: Pictures, cards: Iterable[str]) -> list[str]:
    return [card for card in cards if pictured(deck, pictures, card) is None]


def copies_of(deck: Deck, pictures: Pictures, card: str) -> list[Card]:
    """The cards that share this one's face, itself included."""
    if not markers_of(deck, card):
        return [deck.cards[card]]
    faces = filter(is_face, pictures.copies(face_marker(deck, card)))
    ids = {card, *(sticker.card for sticker in map(sticker_of, faces) if sticker)}
    return [deck.cards[each] for each in sorted(ids) if each in deck.cards]


def _printed(card: Card) -> dict[str, object]:
    """What its face shows, but for the name, which may have been misread."""
    return {k: value for k, value in card.values.items() if k not in ("sticker", "back", "name")}


def as_copy(card: Card, model: Card) -> Card:
    name = {"name": model.values["name"]} if "name" in model.values else {}
    return changed(card, {**_printed(model), **name, **card.values})


def give_picture(deck: Deck, pictures: Pictures, card: Card, picture: CardPicture) -> int:
    """`deck` has the card as it was before. Returns the marker that the picture goes by."""
    marker = pictured(deck, pictures, card.id) or face_marker(deck, card.id)
    old, entry = pictures.all.get(marker), deck.cards[card.id]
    borrowed = old.borrowed if old else untouched(entry) and entry.kind is not Kind.TRADE
    pictures.put(marker, replace(picture, name=card.name, borrowed=borrowed))
    return marker


def _swapped_stickers(deck: Deck, one: Card, other: Card) -> Deck:
    deck = with_card(deck, changed(one, {"sticker": sticker_on(other)}))
    return with_card(deck, changed(other, {"sticker": sticker_on(one)}))


def make_way(library: Library, pictures: Pictures, marker: int) -> None:
    """A sticker has turned up. If a card without one has taken its id, it gets a free id."""
    sticker = sticker_of(marker)
    borrowers = {face for face, picture in pictures.all.items() if picture.borrowed}
    if not (borrowers and sticker and sticker.series is Series.OWN) or is_face(marker):
        return
    deck = library.load()
    bearer = next((c for c in deck.cards.values() if sticker_on(c) == sticker.card), None)
    if bearer and face_marker(deck, bearer.id) in borrowers:
        free = map(deck.cards.__getitem__, unpictured(deck, pictures, deck.ids[bearer.kind]))
        if blank := [card for card in free if not card.values]:
            library.teach(deck, _swapped_stickers(deck, bearer, blank[-1]))
            library.revision += 1  # so that an open game follows


def merged(deck: Deck, pictures: Pictures, double: Card, card: Card) -> Deck:
    """One card was entered twice: `card` gets all that is known, and `double` is blank again."""
    picture, marker = picture_of(deck, pictures, double.id), pictured(deck, pictures, double.id)
    sticker = {key: value for key, value in double.values.items() if key == "sticker"}
    whole = changed(
        card, {k: v for k, v in double.values.items() if k not in (*card.values, *sticker)}
    )
    if any(double.values.get(key, value) != value for key, value in _printed(card).items()):
        whole = card  # one of them is wrong, so nothing of it is trusted
    blank = Card(double.id, double.kind, sticker)
    after = with_card(with_card(deck, blank), whole)
    if marker == marker_for(deck, double.id) and card.kind is not Kind.TRADE:
        for old in markers_of(deck, card.id):  # it has got a sticker since
            pictures.put(old, None)
        return _swapped_stickers(after, blank, whole)
    if picture and marker is not None:
        if picture_of(deck, pictures, card.id) is None:
            give_picture(deck, pictures, whole, picture)
        else:  # an earlier version of the deck brings it back, by its name
            pictures.put(SET_ASIDE + marker, picture if picture.name != card.name else None)
        pictures.put(marker, None)
    return after
