"""Teaching one card: which of its values are still to be given, and what each touch means."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.road.deck.known_cards import PLAIN_ITEM, Values
from companion.games.road.rules.cards import ITEMS, LINES, Card, Kind
from companion.games.road.rules.effects import DRAWS, MAX_AMOUNT, TRACKS, Effect, Line, parse_tag

_MOST_STEPS = 8  # more than a card has room for, and few enough for the limit on a line
# Lines come first: a touch on the next value ends one, so that none needs a touch of its own.
_FIELDS = {
    Kind.ROAD: ("cross", "bypass", "turn_around"),
    Kind.ENCOUNTER: ("special", "trade", "strength"),
    Kind.FATALITY: ("effect",),
    Kind.LAND: ("effect", "roads"),
    Kind.DESTINATION: ("effect", "roads"),
}


def changed(card: Card, values: Values) -> Card:
    return Card(card.id, card.kind, {**card.values, **values})


def without(card: Card, keys: Collection[str]) -> Card:
    return Card(card.id, card.kind, {k: v for k, v in card.values.items() if k not in keys})


def untouched(card: Card) -> bool:
    return not card.values.keys() - {"back", "sticker"}


def plain_tag(text: str) -> str:
    """A tag with nothing in it that the notation of a line would take for punctuation."""
    return parse_tag("".join(c if c.isalnum() else " " for c in text)) or "item"


def fields(card: Card) -> tuple[str, ...]:
    """The keys of the values that are printed on a card, in the order in which they are asked."""
    if card.kind not in ITEMS:
        return _FIELDS[card.kind]
    return "type", "strength" if card.values.get("type") == "weapon" else "use", "value", "weight"


def fields_as_shown(card: Card) -> tuple[str, ...]:
    """The same keys from the top of the screen down, as a card's face has them."""
    if card.kind not in ITEMS:
        return fields(card)[::-1]
    item_type, purpose, *figures = fields(card)
    return item_type, *figures, purpose


class _Stage(NamedTuple):
    card: Card
    key: str
    line: Line


class Lesson:
    """The teaching of one card. A value is saved at once, and a line when it is finished."""

    def __init__(
        self,
        card: Card,
        keys: Iterable[str],
        save: Callable[[Card], object],
        needed: Collection[str] = (),
    ) -> None:
        """`keys` are those that a move waits for, and `needed` the tags that no item has yet."""
        self.card, self.keys, self._save, self._needed = card, tuple(keys), save, needed
        self.whole = not self.keys  # all that is missing is asked for, and not only the keys
        self._first = self._saved = card
        self._past: list[_Stage] = []
        self.key = ""  # of the line that is being written
        self.line: Line = ()
        self._open_next()

    @property
    def preview(self) -> Card:
        return changed(self.card, {self.key: self.line}) if self.line else self.card

    @property
    def touched(self) -> bool:
        return bool(self._past)

    @property
    def lacking(self) -> list[str]:
        """The keys that the player has still to give, in the order of asking."""
        card = self.preview
        asked = {*fields(card), "name"} if self.whole else self._asked(card)
        unsettled = self._unsettled(card)
        missing = [*card.missing, *unsettled]
        if "tags" in self.keys and card.kind is Kind.ENCOUNTER and card.tags_unknown:
            missing.append("name")  # its name doesn't say whether it is an animal
        asked.update(() if card.missing else unsettled)
        return [key for key in (*fields(card), "name") if key in asked and key in missing]

    def _asked(self, card: Card) -> set[str]:
        if not {"tags", "power", "keep", "use"}.isdisjoint(self.keys):
            asked = {"name", "type"} if card.kind in ITEMS else {"name"}
            if card.values.get("type") == "other" or "use" in self.keys:
                asked.add("use")
            return asked
        return {*self.keys, "strength"} if "type" in self.keys else set(self.keys)

    def _unsettled(self, card: Card) -> list[str]:
        """The optional keys to ask for first, as a complete card is taken to have none."""
        other = card.values.get("type") == "other" and "use" not in card.values
        has_tags = card.kind in (*ITEMS, Kind.ENCOUNTER)
        nameless = has_tags and not card.name and "tags" not in card.values
        needed = {"use": other, "name": nameless}
        return [key for key in needed if needed[key] and self._first.missing]

    def _to_save(self) -> Card:
        card = self.card
        if self._unsettled(card):
            return card if card.missing else without(card, self._first.missing[:1])
        if card.kind in ITEMS and self._first.missing and "type" in card.values:
            tags = tuple(tag for tag in self._needed if card.name and tag == plain_tag(card.name))
            unused = {"use": ()} if card.values["type"] == "weapon" else {}
            return changed(card, {**PLAIN_ITEM, **unused, "tags": tags, **card.values})
        return card

    def _go_to(self, stage: _Stage) -> None:
        """Save this stage of the lesson. Nothing changes if it can't be saved."""
        before = _Stage(self.card, self.key, self.line)
        self.card, self.key, self.line = stage
        try:
            if (card := self._to_save()) != self._saved:
                self._save(card)
                self._saved = card
        except Exception:
            self.card, self.key, self.line = before
            raise

    def _step(self, card: Card, key: str, line: Line) -> None:
        before = _Stage(self.card, self.key, self.line)
        self._go_to(_Stage(card, key, line))
        self._past.append(before)

    def _open_next(self) -> None:
        """Open the next missing line. A Fatality's stays shut, as it is picked from a list."""
        lines = [k for k in fields(self.card) if k in LINES and k not in self.card.values]
        lines = lines if self._first.missing and self.card.kind is not Kind.FATALITY else []
        self.key, self.line = min(lines, key=lambda key: key not in self.keys, default=""), ()

    def _with_line(self) -> Card:
        line = tuple(filter(None, self.line))
        return changed(self.card, {self.key: line}) if line else self.card

    def take(self, card: Card) -> None:
        """Go on with the card as an answer has left it."""
        self._step(card, "", ())
        self._open_next()

    def answer(self, values: Values, stale: Collection[str] = ()) -> None:
        card = without(self._with_line(), stale)
        if values.get("type") == "weapon":
            values = {**values, "use": self._first.values.get("use", ())}
        elif "type" in values and card.values.get("type") == "weapon":
            no_use = card.values.get("use") == ()
            card = without(card, ["strength", "use"] if no_use else ["strength"])
        elif values.get("type") in ("food", "care") and card.values.get("use") == ():
            card = without(card, ["use"])
        self.take(changed(card, values))

    def mark(self, values: Values) -> None:
        """Set values without closing the line that is being written."""
        self._step(changed(self.card, values), self.key, self.line)

    def name_as_read(self, named: Callable[[Card], Card]) -> None:
        """Give the card the name that the camera read. Undo leaves that name in place."""
        self.card = named(self.card)
        self._past = [stage._replace(card=named(stage.card)) for stage in self._past]
        if not self.line and self.key in self.card.values:
            self._open_next()

    def open(self, key: str) -> None:
        card = self._with_line()
        self._step(card, key, card.values.get(key, ()))

    def finish(self) -> None:
        self._go_to(_Stage(self._with_line(), "", ()))

    def undo(self) -> None:
        self._go_to(self._past[-1])
        self._past.pop()

    def _write(self, line: Line) -> None:
        if line != self.line:
            self._step(self.card, self.key, line)

    def add(self, effect: Effect, *, or_else: bool = False) -> None:
        """Add a step to the line. The same pictogram again counts up."""
        if effect.verb == "discard" and self.card.known_as("escape"):
            effect = Effect("discard if any")
        *earlier, option = self.line or ((),)
        last = option[-1] if option else None
        same = last is not None and (last.verb, last.loss) == (effect.verb, effect.loss)
        if last and same and effect.verb in (*TRACKS, *DRAWS) and isinstance(last.amount, int):
            option = (*option[:-1], replace(last, amount=min(MAX_AMOUNT, last.amount + 1)))
        elif sum(map(len, self.line)) < _MOST_STEPS and not (effect.name and effect in option):
            option = (*option, effect)
        self._write((*earlier, option, ()) if or_else and option else (*earlier, option))

    def make_variable(self) -> None:
        """Turn the last pictogram touched into one with a "?"."""
        if self.line and self.line[-1] and self.line[-1][-1].verb in (*TRACKS, *DRAWS):
            *earlier, (*steps, last) = self.line
            if isinstance(last.amount, int) and last.amount > 1:
                steps.append(replace(last, amount=last.amount - 1))
            self._write((*earlier, (*steps, replace(last, amount="?"))))

    def add_option(self) -> None:
        if self.line and self.line[-1]:
            self._write((*self.line, ()))

    def erase(self) -> None:
        *earlier, option = self.line or ((),)
        line = (*earlier, option[:-1]) if option else tuple(earlier)
        self._write(() if line == ((),) else line)
