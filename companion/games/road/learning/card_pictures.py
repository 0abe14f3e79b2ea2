"""Looking up a card's picture and its identical copies, in the owner's deck or a game's."""

from collections.abc import Iterable

from card_markers import is_card, is_face
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.stickers import face_ids, face_marker, markers_of
from companion.games.road.rules.cards import Card, Deck
from companion.store.pictures import CardPicture, Pictures


def pictured(deck: Deck, pictures: Pictures, card: str) -> int | None:
    """The marker that the card's picture is kept under."""
    return next((marker for marker in markers_of(deck, card) if marker in pictures.all), None)


def picture_of(deck: Deck, pictures: Pictures, card: str) -> CardPicture | None:
    return next(filter(None, map(pictures.all.get, markers_of(deck, card))), None)


def unpictured(deck: Deck, pictures: Pictures, cards: Iterable[str]) -> list[str]:
    return [card for card in cards if pictured(deck, pictures, card) is None]


def has_stickers(pictures: Pictures) -> bool:
    """Whether the camera has seen a sticker on any card. If not, ids mean nothing to the owner."""
    return any(is_card(marker) and not is_face(marker) for marker in pictures.all)


def copies_of(deck: Deck, pictures: Pictures, card: str) -> list[Card]:
    """The cards that share this one's face, itself included."""
    markers = pictures.copies(face_marker(deck, card)) if markers_of(deck, card) else ()
    ids = {card, *(each for marker in markers for each in face_ids(deck, marker))}
    return [deck.cards[each] for each in sorted(ids)]


def _printed(card: Card) -> dict[str, object]:
    """The values on a card's face, without the name, which may have been misread."""
    return {k: value for k, value in card.values.items() if k not in ("sticker", "back", "name")}


def as_copy(card: Card, model: Card) -> Card:
    """The card with the model's name and values, wherever it has none of its own."""
    name = {"name": model.values["name"]} if "name" in model.values else {}
    return changed(card, {**_printed(model), **name, **card.values})


def merged_values(double: Card, card: Card) -> tuple[Card, Card]:
    """`card` with all that its double knew, and the double made blank."""
    sticker = {key: value for key, value in double.values.items() if key == "sticker"}
    extra = {k: v for k, v in double.values.items() if k not in (*card.values, *sticker)}
    if any(double.values.get(key, value) != value for key, value in _printed(card).items()):
        extra = {}  # one of the two is wrong, so nothing of the double is trusted
    return changed(card, extra), Card(double.id, double.kind, sticker)
