"""The Road's cards in a layout unlike the printed one's, to show that none is assumed.

Light print lies on dark panels over the artwork, lines are centred, a count comes before its
pictogram, a price is in its trade's colour, and a value that a card doesn't have is left off.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.art.palette import ACCENTS, BONE, NIGHT, TONES, Colour
from companion.core.views import Chip
from companion.games.road.rules.cards import LINES, Card, Deck, Price
from companion.games.road.view.faces import rows_of, value_chips
from companion.hardware.simulated.cards import TEXELS_PER_MM
from companion.vision import photo
from printables import lettering
from printables.card_art import CARD
from printables.card_pixels import card_pixels
from printables.paper import Area
from printables.pen import Pen

_WIDE = CARD.w - 8
_PLACES = {
    "turn_around": Area(4, 17, 22, 9),
    "value": Area(4, 17, 17, 9),
    "roads": Area(4, 17, 17, 9),
    "weight": Area(42, 17, 17, 9),
    "strength": Area(42, 29, 17, 9),
    "type": Area(4, 29, 10, 9),
    "bypass": Area(4, 63, _WIDE, 9),
    "trade": Area(4, 63, _WIDE, 9),
    "power": Area(4, 63, _WIDE, 9),
}
_FOOT = Area(4, 75, _WIDE, 9)
_SIZE = 4.8  # of type, in millimetres


def second_layout(deck: Deck, card: Card) -> photo.Colour:
    def draw(pen: Pen) -> None:
        pen.fill(CARD, NIGHT)
        pen.subject(CARD.shrunk(2.5), card.id)
        pen.fill(banner := Area(4, 4, _WIDE, 10), NIGHT, 1.5)
        pen.text(card.title.upper(), banner.shrunk(1.5), 5.2, BONE, bold=True)
        rows = list(rows_of(card))
        if "value" in card.values:
            rows.append(("", "type"))
        for icon, key in rows:
            if card.values[key] not in ("no", ()) or key == "turn_around":
                _panel(pen, deck, card, icon, key)

    return np.asarray(cv2.convertScaleAbs(card_pixels(draw, TEXELS_PER_MM), alpha=0.92), np.uint8)


def _panel(pen: Pen, deck: Deck, card: Card, icon: str, key: str) -> None:
    place, chips = _PLACES.get(key, _FOOT), value_chips(deck, card, key)
    pen.fill(place, NIGHT, 1.5)
    if key == "type":
        chips = (chips[0]._replace(text=""),)
    elif key == "turn_around":
        chips = (Chip("", chips[0].text),)
    elif key == "use" and card.keep:
        chips = (*chips, Chip("", "keep"))
    ink = BONE
    if isinstance(price := card.values[key], Price):
        chips, ink = (Chip("", str(price.amount)),), ACCENTS[price.colour]
    if icon and place is not _FOOT:
        is_red = card.values[key] == "no"
        pen.icon(icon, place.part(1.5, 0, 5.5, place.h), TONES["bad"] if is_red else BONE, NIGHT)
        place = place.part(8, 0, place.w - 8, place.h)
    _chips(pen, chips, place, ink, centred=key in LINES or key == "type")


def _chips(pen: Pen, chips: Sequence[Chip], place: Area, ink: Colour, *, centred: bool) -> None:
    widths = [
        lettering.width(chip.text, 1, True) + (1.3 if chip.icon else 0) + 0.6 for chip in chips
    ]
    size = min(_SIZE, (place.w - 2) / sum(widths))
    x = (place.w - size * (sum(widths) - 0.6)) / 2 if centred else 1
    for chip, width in zip(chips, widths, strict=True):
        pen.text(chip.text, place.part(x, 0, place.w - x, place.h), size, ink, bold=True)
        if chip.icon:
            colour: Colour = ACCENTS.get(chip.icon, BONE)
            pen.icon(
                chip.icon,
                place.part(x + size * (width - 1.7), 0, 1.1 * size, place.h),
                colour,
                NIGHT,
            )
        x += size * width
