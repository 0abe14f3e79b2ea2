"""A card's values as rows of keys: what each row offers, what it holds and what is likeliest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from companion.core.views import Chip, Choice
from companion.games.road.deck.known_cards import starting_points
from companion.games.road.deck.lesson import Lesson, changed, fields_as_shown
from companion.games.road.deck.likeliest import likeliest, usual
from companion.games.road.deck.values import as_text
from companion.games.road.rules.cards import COLOURS, ITEM_TYPES, LINES, Deck, Kind, Price
from companion.games.road.rules.effects import Effect, Line
from companion.games.road.view.card_words import key_label
from companion.games.road.view.effect_looks import look
from companion.games.road.view.faces import line_chips, value_chips
from companion.language import _

_NOTHING: Line = ((Effect("nothing"),),)
_VALUES: dict[str, Sequence[object]] = {
    "turn_around": (0, 1, 2, 3, "no"),
    "strength": range(6),
    "value": range(6),
    "weight": range(4),
    "roads": range(2, 7),
    "type": ITEM_TYPES,
    "trade": ("ally", "no"),
    "cross": ((),),
    "bypass": ((), _NOTHING),
    "use": ((),),
    "special": (_NOTHING,),
    "effect": (_NOTHING,),
}
_USUAL_LINES = {"cross": 0, "bypass": 3, "use": 2}  # that a row has room for, if not 3
_ICONS = {"turn_around": "turn", "roads": "road", "type": "finding", "effect": "day"}


class Row(NamedTuple):
    key: str
    label: str
    icon: str
    keys: Sequence[Choice]  # each gives the whole value
    chosen: str = ""  # which of them holds it
    likely: str = ""
    line: Choice | None = None  # the line as it stands, if this is one; a touch opens it


def value_key(key: str, value: object) -> str:
    return f"{key} {as_text(key, value)}"


class Rows:
    def __init__(self, deck: Deck, lesson: Lesson, others: Callable[[str], object]) -> None:
        """`others` opens the values that have no key in their row."""
        self._deck, self._lesson, self._others = deck, lesson, others
        self._card = lesson.preview

    def __iter__(self) -> Iterator[Row]:
        using = self._lesson.key == "use"  # a weapon may have such a line too
        for key in fields_as_shown(self._card):
            key = "use" if using and key == "strength" else key
            row = self._line(key) if key in LINES else self._value(key)
            yield row._replace(likely="" if key in self._card.values else self._likely(row))

    def _row(self, key: str, keys: Sequence[Choice]) -> Row:
        chosen = value_key(key, self._card.values[key]) if key in self._card.values else ""
        chosen *= any(each.key == chosen for each in keys)
        return Row(key, key_label(key), _ICONS.get(key, key), keys, chosen)

    def _says(self, key: str, value: Any) -> Choice:
        say = partial(Choice, value_key(key, value), act=partial(self._lesson.answer, {key: value}))
        if isinstance(value, int):
            return say(label=str(value))
        if value == _NOTHING:
            return say(label="", chips=(Chip("check", tone="dim"),), note=look("nothing").label)
        chips = value_chips(self._deck, changed(self._card, {key: value}), key)
        if value in ("no", ()):
            arrow = (Chip("turn", tone="bad"),) if key == "turn_around" else ()
            return say(label="", chips=(*arrow, *chips), note=_("Not possible"))
        if key in LINES:
            return say(label="", chips=chips)
        return say(label="", chips=(chips[0]._replace(text=""),), note=chips[0].text)

    def _value(self, key: str) -> Row:
        keys, value = [self._says(key, v) for v in _VALUES[key]], self._card.values.get(key)
        if key == "trade":
            return self._row(key, [*(self._colour(colour, value) for colour in COLOURS), *keys])
        if key != "type":
            rare = value is not None and value not in _VALUES[key]
            name, label = (value_key(key, value), str(value)) if rare else (f"{key} more", "…")
            keys.append(Choice(name, label, partial(self._others, key)))
        return self._row(key, keys)

    def _colour(self, colour: str, price: object) -> Choice:
        key = Choice(
            f"trade {colour}", "", partial(self._others, colour), chips=(Chip(colour, "…"),)
        )
        if isinstance(price, Price) and price.colour == colour:
            return replace(key, key=f"trade {price}", chips=(Chip(colour, str(price.amount)),))
        return key

    def _line(self, key: str) -> Row:
        deck, card, lesson = self._deck, self._card, self._lesson
        written = lesson.line if key == lesson.key else card.values.get(key)
        power = key == "use" and card.values.get("power", "no") != "no"
        absent = card.values.get(key) == () and not power
        chips = line_chips(deck, written or ()) if written or absent else ()
        chips += value_chips(deck, card, "power") if power else ()
        if key == "use" and card.values.get("keep"):
            chips += (Chip("", _("keep"), "dim"),)
        line = Choice(key, key_label(key), partial(lesson.open, key), chips=chips)
        if key == lesson.key and written:
            row = self._row(key, [Choice("erase", _("Erase"), lesson.erase)])
            return row._replace(line=line)
        row = self._row(key, list(self._whole_lines(key)))
        if power or (written and not row.chosen):
            row = row._replace(keys=(), chosen="")
        return row._replace(line=line)

    def _whole_lines(self, key: str) -> Iterator[Choice]:
        if self._card.kind is Kind.FATALITY:
            return
        yield from (self._says(key, line) for line in _VALUES[key])
        if key == "use":
            power = partial(self._others, "power")
            yield Choice("power", "", power, chips=(Chip("power"),), note=_("Power…"))
        lines = (line for line in usual(self._deck, self._card, key) if line not in _VALUES[key])
        short = [line for line in lines if _is_short(line)]
        commonest = short[: _USUAL_LINES.get(key, 3)]
        # They keep their places as one of them overtakes another.
        yield from (self._says(key, line) for line in sorted(commonest, key=partial(as_text, key)))

    def _likely(self, row: Row) -> str:
        """The key that leads to the likeliest value: its own, its colour's or its first step's."""
        keys, key = {each.key for each in row.keys}, row.key
        for value in likeliest(self._deck, self._card, key):
            name = f"trade {value.colour}" if isinstance(value, Price) else value_key(key, value)
            if name in keys:
                return name
            if row.line and value and key == self._lesson.key:
                first = value[0][0]
                return "need" if first.verb == "need" else str(Effect(first.verb, loss=first.loss))
        return ""

    def known_effects(self) -> Row | None:
        """The rulebook gives every Fatality's effect, so one is written out only on demand."""
        if self._card.kind is not Kind.FATALITY or self._lesson.key:
            return None
        lines = [values["effect"] for values in starting_points(self._card)]
        return self._row("effect", [self._says("effect", line) for line in lines])


def _is_short(line: Line) -> bool:
    steps = [step for option in line for step in option]
    return len(line) == 1 and len(steps) <= 2 and not any(s.name or s.prices for s in steps)
