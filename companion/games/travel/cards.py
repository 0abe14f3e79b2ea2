"""What the marker cards of Journeys and Convoy stand for.

Printed cards stay in people's boxes. Never reorder or remove an entry: a new one goes at the end.
"""

from typing import Literal, NamedTuple

from card_markers import Series, cards_of, marker_of, sticker_of
from companion.core.views import Chip, Face, FaceRow, Tone
from companion.games.travel.labels import action_face, label
from companion.language import _


class Card(NamedTuple):
    role: Literal["traveller", "unit", "action"]
    name: str = ""  # a unit's kind, or an action's key
    number: int = 0


def _travellers(count: int) -> list[Card]:
    return [Card("traveller", number=n) for n in range(1, count + 1)]


def _units(kinds: str, count: int) -> list[Card]:
    return [Card("unit", kind, n) for kind in kinds.split() for n in range(1, count + 1)]


def _actions(keys: str) -> list[Card]:
    return [Card("action", key) for key in keys.split()]


_CARDS = {
    "journey": [
        *_travellers(8),
        *_actions("leg rest forage care break buy commerce deliver setback danger"),
        *_actions("forward bypass retreat leave side down carry mark arrive"),
    ],
    "convoy": [
        *_travellers(12),
        *_units("animal small medium", 4),
        *_units("large rig small-trailer medium-trailer large-trailer", 2),
        *_actions("drive wait helm walk check injure heal hitch unhitch"),
        *_actions("damage repair crash attack flee destiny settle"),
    ],
}


def cards(kind: str) -> dict[int, Card]:
    """Map a game's markers to its cards. The rest of its series is in reserve."""
    series = Series(kind)
    markers = (marker_of(series, each) for each in cards_of(series))
    return dict(zip(markers, _CARDS[kind], strict=False))


def marker_for(kind: str, card: Card) -> int:
    return next(marker for marker, each in cards(kind).items() if each == card)


def face(kind: str, marker: int) -> Face:
    """Make a card's face without its rows, which each game's `card_rows` adds."""
    card, sticker = cards(kind)[marker], sticker_of(marker)
    assert sticker
    if card.role == "action":
        title, icon = action_face(card.name)
        return Face(sticker.card, title, "destination", label(kind), icon, ())
    if card.role == "traveller":
        title = _("Traveller {number}").format(number=card.number)
        return Face(sticker.card, title, "encounter", label(kind), "encounter", ())
    title = f"{label(card.name, 'kind')} {card.number}"
    return Face(sticker.card, title, "road", label(kind), card.name, ())


def row(icon: str, text: str, tone: Tone = "plain", **figures: object) -> FaceRow:
    return FaceRow(icon, (Chip("", text.format(**figures), tone),))
