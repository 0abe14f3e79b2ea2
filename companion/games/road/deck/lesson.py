"""Teaching one card: which question comes next, and what each answer means."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from companion.games.road.deck.known_cards import Values, supplied
from companion.games.road.rules.cards import ITEMS, LINES, Card, Kind
from companion.games.road.rules.effects import DRAWS, MAX_AMOUNT, TRACKS, Effect, Line

IDENTITY = "identity"
_MOST_STEPS = 8  # more than a card has room for, and few enough for the limit on a line


def changed(card: Card, values: Values) -> Card:
    return Card(card.id, card.kind, {**card.values, **values})


def untouched(card: Card) -> bool:
    return not card.values.keys() - {"back", "sticker"}


def questions(card: Card, keys: Iterable[str]) -> list[str]:
    """What to ask so as to learn these keys.

    Rules and achievements turn on who an Encounter is and what an item is, and those have no key
    that must be filled in. So they are asked first, once.
    """
    keys = list(keys)
    by_identity = card.kind in (*ITEMS, Kind.ENCOUNTER) and card.tags_unknown
    if by_identity or (card.kind is Kind.FATALITY and "effect" in keys):
        keys.insert(0, IDENTITY)
    return list(dict.fromkeys(keys))


class Lesson:
    """Each answer is saved at once, unless that would make a half-told card look complete."""

    def __init__(self, card: Card, keys: Iterable[str], save: Callable[[Card], object]) -> None:
        self.card, self._save = card, save
        self.queue = questions(card, keys)
        self.whole = False  # go on until nothing is missing
        self.line: Line = ()

    @property
    def key(self) -> str:
        return self.queue[0] if self.queue else ""

    def ask(self, key: str) -> None:
        self.queue = [key]
        self.line = self.card.values.get(key, ()) if key in LINES else ()

    def ask_all(self) -> None:
        self.whole, self.queue = True, questions(self.card, self.card.missing)

    def answer(self, values: Values, then: str = "") -> None:
        """Take the answer to the current question; `then` is one that must follow it."""
        stale = self._contradicted(values)
        kept = {key: value for key, value in self.card.values.items() if key not in stale}
        unnamed = {"name": ""} if "name" in stale else {}
        card = Card(self.card.id, self.card.kind, {**kept, **unnamed, **values})
        if not then:
            self._save(card)
        later = [*self.queue[1:], *(key for key in card.missing if self.whole or key in stale)]
        unknown = (key for key in later if key not in card.values)
        self.card, self.line = card, ()
        self.queue = list(dict.fromkeys([*filter(None, [then]), *unknown]))

    def take_name(self, named: Card) -> None:
        """The card with its name, and all that this brings. None of that is asked any more."""
        self._save(named)
        told = {*named.values, *[IDENTITY] * bool(supplied(named)[1:] or not named.missing)}
        queue = [key for key in self.queue if key not in told]
        self.card, self.line = named, self.line if queue[:1] == self.queue[:1] else ()
        self.queue = queue

    def _contradicted(self, values: Values) -> list[str]:
        """What an earlier answer filled in, if the card turns out to be another."""
        stale = supplied(self.card) if self.key == IDENTITY else []
        if values.get("type") in ("food", "care") and self.card.values.get("use") == ():
            stale.append("use")
        return stale

    def add(self, effect: Effect) -> None:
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
        self.line = (*earlier, option)

    def make_variable(self) -> None:
        """Turn the last pictogram touched into one with a "?"."""
        if self.line and self.line[-1] and self.line[-1][-1].verb in (*TRACKS, *DRAWS):
            *earlier, (*steps, last) = self.line
            if isinstance(last.amount, int) and last.amount > 1:
                steps.append(replace(last, amount=last.amount - 1))
            self.line = (*earlier, (*steps, replace(last, amount="?")))

    def add_option(self) -> None:
        if self.line and self.line[-1]:
            self.line = (*self.line, ())

    def erase(self) -> None:
        *earlier, option = self.line or ((),)
        self.line = (*earlier, option[:-1]) if option else tuple(earlier)
        self.line = () if self.line == ((),) else self.line

    def finish_line(self) -> None:
        if line := tuple(filter(None, self.line)):
            self.answer({self.key: line})

    def preview(self) -> Card:
        return changed(self.card, {self.key: self.line}) if self.line else self.card
