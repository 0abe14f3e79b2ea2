"""Cards and decks. Reading a value that isn't known raises `Unknown`; nothing is guessed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Literal, NamedTuple, cast

from companion.core.refusal import Refusal
from companion.games.road.rules.effects import Amount, Line
from companion.games.road.rules.scenario import NO_SCENARIO, Scenario
from companion.games.road.rules.unknown import Unknown
from companion.language import CARD, _, pgettext


class Kind(StrEnum):
    ROAD = "road"
    ENCOUNTER = "encounter"
    FINDING = "finding"
    TRADE = "trade"
    FATALITY = "fatality"
    LAND = "land"
    DESTINATION = "destination"

    @property
    def label(self) -> str:
        return {
            "road": _("Road card"),
            "encounter": _("Encounter"),
            "finding": _("Finding"),
            "trade": _("Trade card"),
            "fatality": _("Fatality"),
            "land": _("Land"),
            "destination": _("Destination"),
        }[self]

    @property
    def one(self) -> str:
        return {
            "road": _("a Road card"),
            "encounter": _("an Encounter"),
            "finding": _("a Finding"),
            "trade": _("a Trade card"),
            "fatality": _("a Fatality"),
            "land": _("a Land"),
            "destination": _("a Destination"),
        }[self]


ITEMS = (Kind.FINDING, Kind.TRADE)
COLOURS = ("green", "orange", "red")
BACKS = ("none", "attack", "trade", "attack+fatality", "trade+fatality")
LINES = ("bypass", "cross", "special", "effect", "use")  # the keys that hold a line
POWERS = ("carry+2", "finds+1", "cancel road", "cancel fatality")
ROAD_TYPES = ("location", "obstacle", "event")
ITEM_TYPES = ("weapon", "food", "care", "other")

REQUIRED: Mapping[Kind, tuple[str, ...]] = {
    Kind.ROAD: ("turn_around", "bypass", "cross"),
    Kind.ENCOUNTER: ("strength", "trade", "special"),
    Kind.FINDING: ("type", "value", "weight"),
    Kind.TRADE: ("type", "value", "weight"),
    Kind.FATALITY: ("effect",),
    Kind.LAND: ("roads", "effect"),
    Kind.DESTINATION: ("roads", "effect"),
}
# What the rulebook calls a card that the owner hasn't named: by its id, and by a shorter tag.
_NAMES = {
    "GB": "Old Bible",
    "bible": "Old Bible",
    "elixir": "Artisanal Elixir",
    "knuckles": "Brass Knuckles",
    "torch": "FlashLight",
}
_REQUIRED_BY_TYPE = {"weapon": ("strength",), "food": ("use",), "care": ("use",)}


class Price(NamedTuple):
    colour: str
    amount: Amount

    def __str__(self) -> str:
        return f"{self.colour} {self.amount}"


def colour_label(colour: str) -> str:
    return {"green": _("Green"), "orange": _("Orange"), "red": _("Red")}[colour]


@dataclass(frozen=True)
class Card:
    id: str
    kind: Kind
    values: Mapping[str, Any]  # parsed, by deck-file key; a missing key is not known yet

    @property
    def title(self) -> str:
        if self.name:
            return pgettext(CARD, self.name)
        if self.kind is Kind.TRADE:  # these have their letter printed on them
            return f"{colour_label(self.colour)} {self.id[1]}"
        return f"{self.kind.label} {self.id}"

    @property
    def name(self) -> str:
        return self.values.get("name") or _NAMES.get(self.id, "")

    @property
    def the(self) -> str:
        """The title as it stands in a sentence."""
        proper = self.kind in (Kind.LAND, Kind.DESTINATION) or not self.name
        return self.title if proper else _the(self.title)

    @cached_property
    def missing(self) -> tuple[str, ...]:
        """The keys of the values that this card still lacks."""
        keys = REQUIRED[self.kind] + _REQUIRED_BY_TYPE.get(self.values.get("type", ""), ())
        return tuple(key for key in keys if key not in self.values)

    def _value(self, key: str) -> Any:
        if key not in self.values:
            raise Unknown(self.id, self.title, key)
        return self.values[key]

    def _extra(self, key: str, default: object) -> Any:
        return self._value(key) if self.missing else self.values.get(key, default)

    def line(self, key: str) -> Line:
        line: Line = self._extra(key, ()) if key == "use" else self._value(key)
        return line

    def amount(self, key: Literal["strength", "value", "roads"]) -> Amount:
        amount: Amount = self._value(key)
        return amount

    @property
    def turn_around(self) -> Amount | Literal["no"]:
        return cast("Amount | Literal['no']", self._value("turn_around"))

    @property
    def trade(self) -> Price | Literal["ally", "no"]:
        return cast("Price | Literal['ally', 'no']", self._value("trade"))

    @property
    def type(self) -> str:
        return str(self._value("type"))

    @cached_property
    def is_weapon(self) -> bool:
        return self.type == "weapon"

    @cached_property
    def weight(self) -> int:
        return int(self._value("weight"))

    @cached_property
    def keep(self) -> bool:
        return bool(self._extra("keep", False))

    @cached_property
    def power(self) -> str:
        return str(self._extra("power", "no"))

    def has(self, tag: str) -> bool:
        return tag in self._extra("tags", ())

    @property
    def tags_unknown(self) -> bool:
        return bool(self.missing) and "tags" not in self.values

    def may_have(self, tag: str) -> bool:
        """Whether the card has the tag, or isn't known well enough to tell."""
        another = self.id in _NAMES and _NAMES[self.id] != _NAMES.get(tag)
        return self.known_as(tag) or (self.tags_unknown and not another)

    def known_as(self, tag: str) -> bool:
        """Whether the card is known to have the tag. Unlike `has`, this never raises `Unknown`."""
        return tag in self.values.get("tags", ())

    @cached_property
    def colour(self) -> str:
        """The deck of a Trade card."""
        return COLOURS["GOR".index(self.id[0])]


@dataclass(frozen=True)
class Deck:
    name: str
    cards: Mapping[str, Card]
    unofficial: bool = False
    scenario: Scenario = NO_SCENARIO  # the scenario that a game is played with
    # In a game's copy: the owner's id for each card that an import has moved, or "" if it is gone.
    own_ids: Mapping[str, str] = field(default_factory=dict, compare=False)

    @cached_property
    def ids(self) -> Mapping[Kind, tuple[str, ...]]:
        return {k: tuple(c.id for c in self.cards.values() if c.kind is k) for k in Kind}

    def card(self, card_id: str, *kinds: Kind) -> Card:
        """The card that a move names, which must be of one of these kinds."""
        card = self.cards.get(card_id)
        if card is None:
            raise Refusal(_("This deck has no card {card}"), card=card_id)
        if kinds and card.kind not in kinds:
            reason = _("{card} is {kind}, not {wanted}")
            raise Refusal(reason, card=card.the, kind=card.kind.one, wanted=kinds[0].one)
        return card

    def tagged_title(self, tag: str) -> str:
        """What a player calls the item that a tag asks for."""
        card = self._tagged.get(tag)
        name = _NAMES.get(tag) or tag.replace("-", " ").title()
        return card.title if card else pgettext(CARD, name)

    @cached_property
    def _tagged(self) -> Mapping[str, Card]:
        """By tag, the first named item that has it."""
        named = [c for c in self.cards.values() if c.kind in ITEMS and c.values.get("name")]
        return {tag: c for c in reversed(named) for tag in c.values.get("tags", ())}

    def the_tagged(self, tag: str) -> str:
        return _the(self.tagged_title(tag))


def _the(title: str) -> str:
    return title if title.lower().startswith("the ") else _("the {card}").format(card=title)
