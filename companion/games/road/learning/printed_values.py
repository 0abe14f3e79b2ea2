"""A card's values as the card reader takes them, and what it reads as a card's values."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from companion.games.road.deck.known_cards import Values, unmet_needs
from companion.games.road.deck.lesson import Lesson
from companion.games.road.deck.naming import same_name
from companion.games.road.deck.values import READERS, as_text
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.rules.cards import ITEMS, LINES, REQUIRED, Card, Deck, Kind, Price
from companion.games.road.rules.effects import Line
from companion.store.pictures import CardPicture, Pictures
from companion.vision.layouts.box_reader import Printed, TaughtCard
from companion.vision.layouts.places import NO, Steps, Value

_KEEP = "keep"  # an item that is kept after use says so at the end of its line
# An offer may be one row of print, or a colour in one place and a price in another.
_COLOUR, _PRICE = "trade colour", "trade price"


class Read(NamedTuple):
    """One value that was read, which the owner has yet to confirm."""

    values: Values  # its key, and with `use` whether the item is kept
    piece: CardPicture | None  # the part of the picture that shows it


def taught_cards(deck: Deck, pictures: Pictures, kind: Kind) -> dict[str, TaughtCard]:
    """The cards of one kind that have values and an upright picture. Copies count once."""
    taught: dict[bytes, tuple[str, TaughtCard]] = {}
    for card in deck.ids[kind] if kind is not Kind.DESTINATION else ():
        picture, values = picture_of(deck, pictures, card), printed_on(deck.cards[card])
        if picture and is_upright(picture) and is_confirmed(deck.cards[card], picture):
            taught.setdefault(picture.jpeg, (card, TaughtCard(picture, values)))
    return dict(taught.values())


def is_confirmed(card: Card, picture: CardPicture) -> bool:
    """Whether the card has more than a name that was read on it, which nobody has checked."""
    printed = printed_on(card)
    name = printed.pop("name", "")
    return bool(printed or (name and not same_name(card.name, picture.read or "")))


def is_upright(picture: CardPicture) -> bool:
    return picture.by_hand or picture.read is not None


def printed_on(card: Card) -> dict[str, Value]:
    values = dict(card.values)
    if card.kind in ITEMS and not card.missing:
        values = {"strength": NO, "use": (), **values}
        if not card.is_weapon:
            values["strength"] = NO
    printed: dict[str, Value] = {}
    for key in {"name", "type", "strength", "use", *REQUIRED[card.kind]} & values.keys():
        if key in LINES:
            steps = _steps(values[key])
            is_kept = key == "use" and steps and values.get("keep")
            printed[key] = (*steps, _KEEP) if is_kept else steps or NO
        elif text := as_text(key, values[key]):
            printed[key] = text
    if offer := values.get("trade"):
        printed["trade"] = NO if offer == NO else (str(offer),)
        printed[_COLOUR] = offer.colour if isinstance(offer, Price) else offer
        printed[_PRICE] = str(offer.amount) if isinstance(offer, Price) else NO
    return dict(sorted(printed.items()))


def _steps(line: Line) -> Steps:
    return tuple(step for option in line for step in ("/", *map(str, option)))[1:]


def values_read(deck: Deck, kind: Kind, printed: Mapping[str, Printed]) -> dict[str, Read]:
    """By key, each reading that is a possible value for a card of this kind."""
    printed = dict(printed)
    colour, price = printed.get(_COLOUR), printed.get(_PRICE)
    if "trade" not in printed and colour and price:
        offer = colour.value if price.value == NO else f"{colour.value} {price.value}"
        printed["trade"] = Printed(offer, price.piece)
    read = {}
    for key, (value, piece) in printed.items():
        is_number = key not in (*LINES, "trade", "turn_around", "type")
        if key in READERS[kind] and key != "name" and not (is_number and value == NO):
            with suppress(ValueError):
                read[key] = Read(_parsed(kind, key, value), piece)
    return _with_item_type(deck, kind, read, printed) if kind in ITEMS else read


def _parsed(kind: Kind, key: str, value: Value) -> dict[str, Any]:
    steps = [value] if isinstance(value, str) else list(value)
    extra = {"keep": True} if key == "use" and steps[-1] == _KEEP and steps.pop() else {}
    return {key: READERS[kind][key](",".join(steps).replace(",/,", "/")), **extra}


def _with_item_type(
    deck: Deck, kind: Kind, read: dict[str, Read], printed: Mapping[str, Printed]
) -> dict[str, Read]:
    """A weapon shows itself by its Strength. Food and care items may look the same."""
    taught = {deck.cards[card].values.get("type") for card in deck.ids[kind]}
    shown = read.pop("type", None)
    item_type = shown.values["type"] if shown else None
    strength, use = (printed[key].value if key in printed else None for key in ("strength", "use"))
    if item_type in ("food", "care") and (use == NO or not {"food", "care"} <= taught):
        item_type = None
    if "strength" in read:
        item_type = "weapon" if item_type in (None, "weapon") else None
    elif item_type is None and strength == use == NO:
        item_type = "other"
    if item_type == "other" and "use" not in read:
        item_type = None  # the editor asks for the two together
    if item_type:
        piece = shown.piece if shown and shown.values["type"] == item_type else None
        read["type"] = Read({"type": item_type}, piece)
    if item_type != "weapon":
        read.pop("strength", None)
    if use == NO and item_type != "other":
        read.pop("use", None)
    return read


def with_values(deck: Deck, card: Card, values: Values) -> Card:
    """The card as the editor would save it, after being given these values."""
    saved = [card]
    if values:
        Lesson(card, (), saved.append, unmet_needs(deck)).answer(values)
    return saved[-1]
