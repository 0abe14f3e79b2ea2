"""The owner's deck as a wall: how much is known of each card, and how the camera knows it."""

from enum import StrEnum
from typing import NamedTuple

from card_markers import NO_CARDS, is_card, is_face, sticker_of
from companion.core.views import Chip
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.stickers import markers_of, sticker_on
from companion.games.road.learning.card_pictures import has_stickers, picture_of, pictured
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.view.faces import card_icon
from companion.games.road.view.words import back_label
from companion.language import _, pgettext
from companion.store.pictures import CardPicture, Pictures


class Known(StrEnum):
    WHOLE = "whole"
    PARTLY = "partly"
    UNSEEN = "unseen"

    @property
    def mark(self) -> Chip:
        return {
            "whole": Chip("check", _("Fully taught"), "good"),
            "partly": Chip("edit", _("Partly taught")),
            "unseen": Chip("blank", _("Unseen"), "dim"),
        }[self]


class WallCard(NamedTuple):
    key: str  # a card's id, or else its picture's marker
    title: str
    icon: str  # stands in for a picture
    picture: CardPicture | None
    sticker: str
    known: Known | None = None  # a back has nothing to teach


def deck_label(kind: Kind) -> str:
    return {
        "road": pgettext("deck", "Road"),
        "encounter": pgettext("deck", "Encounters"),
        "finding": pgettext("deck", "Findings"),
        "trade": pgettext("deck", "Trade"),
        "fatality": pgettext("deck", "Fatalities"),
        "land": pgettext("deck", "Lands"),
        "destination": pgettext("deck", "Destinations"),
    }[kind]


def is_seen(deck: Deck, pictures: Pictures, card: Card) -> bool:
    """Whether the app knows anything of the card: a value, its name or its picture."""
    has_picture = card.kind is not Kind.DESTINATION and picture_of(deck, pictures, card.id)
    return bool(has_picture) or not untouched(card)


def wall(learning: Learning, kind: Kind) -> list[WallCard]:
    """The cards of one deck, after any pictures that wait for their card."""
    deck, cards = learning.deck, []
    for serial, (card, picture) in learning.waiting().items():
        if card.kind is kind:
            title = card.title if card.values.get("name") else ""
            cards.append(
                WallCard(str(NO_CARDS + serial), title, "search", picture, _("Which card?"))
            )
    pictures, stickers = learning.pictures, has_stickers(learning.pictures)
    return cards + [_on_wall(deck, pictures, deck.cards[card], stickers) for card in deck.ids[kind]]


def _on_wall(deck: Deck, pictures: Pictures, card: Card, stickers_seen: bool) -> WallCard:
    picture, known = picture_of(deck, pictures, card.id), Known.WHOLE
    if card.missing:
        known = Known.PARTLY if is_seen(deck, pictures, card) else Known.UNSEEN
    bare = is_face(pictured(deck, pictures, card.id) or 0) or not markers_of(deck, card.id)
    bare = bare or card.kind is Kind.DESTINATION
    sticker = _("No sticker") if bare else _("Sticker {id}").format(id=sticker_on(card))
    if not (bare or "sticker" in card.values or stickers_seen):
        sticker = card.id  # the owner may have no stickers at all
    # With no name, its title would only repeat its id.
    title = card.title if card.name or card.kind in (Kind.TRADE, Kind.DESTINATION) else ""
    title = title or (_("No name yet") if picture else "")
    icon = card.colour if card.kind is Kind.TRADE else card_icon(card)
    return WallCard(card.id, title, icon, picture, sticker, known)


def backs(learning: Learning) -> list[WallCard]:
    """The Encounters' backs, and whatever else the app has been told to ignore."""
    found = []
    for marker, picture in sorted(learning.pictures.all.items()):
        if learning.is_ignored(marker) or (sticker_of(marker) and not is_card(marker)):
            title = back_label(back.card) if (back := sticker_of(marker)) else _("Ignored")
            found.append(WallCard(str(marker), title, "blank", picture, ""))
    return found
