"""Cards as pictograms."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from companion.core.views import Chip, Face, FaceRow, Tile
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.stickers import markers_of
from companion.games.road.rules.cards import ITEMS, LINES, Card, Deck, Kind, Price, colour_label
from companion.games.road.rules.effects import Effect, Line
from companion.games.road.rules.state import State
from companion.games.road.view.effect_looks import effect_chips
from companion.language import _

_TYPE_ICONS = {"weapon": "strength", "food": "food", "care": "care"}
_TOOLS = {"rope", "gas-mask", "torch"}  # by the rulebook, before any card that needs one is taught

EffectChips = Callable[[Deck, Effect], tuple[Chip, ...]]


def line_chips(deck: Deck, line: Line, looks: EffectChips = effect_chips) -> tuple[Chip, ...]:
    chips: list[Chip] = []
    for option in line:
        chips += [Chip("", "/", "dim")] if chips else []
        chips += chain.from_iterable(looks(deck, effect) for effect in option)
    return tuple(chips) or (Chip("close", "", "bad"),)


def back_icons(back: str) -> tuple[str, ...]:
    return tuple(back.replace("none", "blank").split("+"))


def back_icon(symbol: str) -> str:
    """The pictogram of a reaction. A back with no symbol brings the special one."""
    return "special" if symbol == "none" else symbol


def back_chips(back: str) -> tuple[Chip, ...]:
    return tuple(map(Chip, back_icons(back)))


def value_chips(deck: Deck, card: Card, key: str) -> tuple[Chip, ...]:
    if key not in card.values:
        return (Chip("", _("unknown"), "dim"),)
    value = card.values[key]
    if isinstance(value, Price):
        return (Chip(value.colour, f"{colour_label(value.colour)} {value.amount}"),)
    if key == "back":
        return back_chips(value)
    if isinstance(value, tuple):
        return line_chips(deck, value)
    words = {
        "no": Chip("close", "", "bad"),
        "weapon": Chip("strength", _("Weapon")),
        "food": Chip("food", _("Food")),
        "care": Chip("care", _("Care item")),
        "other": Chip("finding", _("Other")),
        "ally": Chip("ally", _("Ally")),
        "carry+2": Chip("weight", _("+2 limit"), "good"),
        "finds+1": Chip("finding", "?+1", "good"),
        "cancel road": Chip("road", _("cancel"), "good"),
        "cancel fatality": Chip("fatality", _("cancel"), "good"),
    }
    return (words.get(value, Chip("road" if key == "turn_around" else "", str(value))),)


_ROWS = {
    Kind.ROAD: (("turn", "turn_around"), ("bypass", "bypass"), ("cross", "cross")),
    Kind.ENCOUNTER: (("strength", "strength"), ("trade", "trade"), ("special", "special")),
    Kind.FATALITY: (("fatality", "effect"),),
    Kind.LAND: (("road", "roads"), ("day", "effect")),
    Kind.DESTINATION: (("road", "roads"), ("day", "effect")),
}
# The figures that a card shows in a list.
_FIGURES = {Kind.ENCOUNTER: ("strength",), **dict.fromkeys(ITEMS, ("value", "weight"))}
_ITEM_EXTRAS = (("strength", "strength"), ("use", "use"), ("power", "power"))


def rows_of(card: Card) -> tuple[tuple[str, str], ...]:
    """The pictogram and the key of each value that a card has, or may have."""
    if card.kind not in ITEMS:
        return _ROWS[card.kind]
    shown = {key for key, value in card.values.items() if value not in ("no", ())}
    extras = (row for row in _ITEM_EXTRAS if row[1] in shown or row[1] in card.missing)
    return ("value", "value"), ("weight", "weight"), *extras


def is_tool(deck: Deck, item: Card) -> bool:
    """Whether some card is known to need this item."""
    if not (tags := set(item.values.get("tags", ()))) or tags & _TOOLS:
        return bool(tags)
    lines = (
        card.values[key] for card in deck.cards.values() for key in LINES if key in card.values
    )
    return any(e.verb == "need" and e.name in tags for line in lines for e in chain(*line))


def purpose_chips(deck: Deck, item: Card) -> tuple[Chip, ...]:
    """What an item does, as far as that is known."""
    chips: list[Chip] = []
    for _icon, key in rows_of(item)[2:]:
        if key == "strength":
            chips.append(Chip(key, str(item.values.get(key, "…"))))
        else:
            chips += value_chips(deck, item, key)
    if is_tool(deck, item):
        chips.append(Chip("need", "" if chips else _("opens ways")))
    return tuple(chips) or (Chip("", _("unknown") if item.missing else _("to trade"), "dim"),)


def card_icon(card: Card) -> str:
    if card.kind in ITEMS:
        return _TYPE_ICONS.get(card.values.get("type", ""), "finding")
    return card.kind.value


def subject_of(deck: Deck, card: Card) -> str:
    """Only the bundled practice deck is illustrated. A stored game has its own copy of it."""
    if not deck.unofficial or deck.name != practice_deck().name:
        return ""
    bundled = practice_deck().cards.get(card.id)
    return card.id if bundled and bundled.values["name"] == card.values.get("name") else ""


def face(deck: Deck, card_id: str) -> Face:
    card = deck.cards[card_id]
    kind, caption = card.kind.value, card.kind.label
    if card.kind is Kind.TRADE:
        kind, caption = card.colour, f"{colour_label(card.colour)} {card.id[1]}"
    drawn = [FaceRow(icon, value_chips(deck, card, key)) for icon, key in rows_of(card)]
    if card.values.get("keep"):
        drawn[-1] = FaceRow(drawn[-1].icon, (*drawn[-1].chips, Chip("", _("keep"), "dim")))
    icon, picture = card_icon(card), (subject_of(deck, card), markers_of(deck, card.id))
    return Face(card.id, card.title, kind, caption, icon, tuple(drawn), deck.unofficial, *picture)


def tile(deck: Deck, card_id: str, *, selected: bool = False, spent: bool = False) -> Tile:
    card = deck.cards[card_id]
    keys = _FIGURES.get(card.kind, ())
    chips = tuple(Chip(key, str(card.values.get(key, "…"))) for key in keys)
    if not chips and not card.values.get("name"):  # with no name, only its line identifies it
        told = [key for key in ("cross", "effect", "bypass") if key in card.values]
        chips = value_chips(deck, card, told[0])[:3] if told else ()
        if card.kind is Kind.LAND and "roads" in card.values:
            chips = (Chip("road", str(card.values["roads"])), *chips[:2])
    picture = subject_of(deck, card), markers_of(deck, card.id)
    return Tile(card.id, card.title, card_icon(card), chips, selected, spent, *picture)


def item_tile(deck: Deck, state: State, card_id: str, *, selected: bool = False) -> Tile:
    plain = tile(deck, card_id, selected=selected, spent=card_id in state.used)
    return replace(plain, does=purpose_chips(deck, deck.cards[card_id]))
