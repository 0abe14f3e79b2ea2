"""The notation for what a card does, such as `need gas-mask / life-1`."""

import re
from difflib import get_close_matches
from typing import Literal, assert_never, get_args

from msgspec import Struct

from companion.language import _

Amount = int | Literal["?"]
MAX_AMOUNT = 99

Track = Literal["life", "energy", "moral", "destiny"]  # takes a sign and an amount
Draw = Literal["encounter", "finding", "fatality", "road"]  # may take an amount
Phrase = Literal[  # stands alone
    "discard",
    "discard if any",
    "sacrifice",
    "vision",
    "shortcut",
    "gauges to 1",
    "thin trade",
    "nothing",
    "by hand",
]
Detailed = Literal["need", "gift", "market"]  # takes words of its own
Verb = Literal[Track, Draw, Phrase, Detailed]

GAUGES = ("life", "energy", "moral")
TRACKS: tuple[Track, ...] = get_args(Track)
DRAWS: tuple[Draw, ...] = get_args(Draw)
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
_DETAILED: tuple[Detailed, ...] = get_args(Detailed)
VERBS: tuple[Verb, ...] = get_args(Verb)
_SPELLINGS = {
    "morale": "moral",
    "encounters": "encounter",
    "findings": "finding",
    "fatalities": "fatality",
    "roads": "road",
    "needs": "need",
}


class Effect(Struct, frozen=True, omit_defaults=True):
    """One step of a line."""

    verb: Verb
    amount: Amount = 1
    loss: bool = False
    name: str = ""  # the tag of a need, or the card of a gift
    prices: tuple[Amount, ...] = ()

    def __str__(self) -> str:
        if self.verb in TRACKS:
            return f"{self.verb}{'-' if self.loss else '+'}{self.amount}"
        count = [self.amount] if self.amount != 1 else []
        return " ".join(str(w) for w in (self.verb, self.name, *count, *self.prices) if w != "")


Option = tuple[Effect, ...]
Line = tuple[Option, ...]  # empty when the card doesn't have the line


def parse_amount(text: str) -> Amount:
    if text == "?":
        return "?"
    if not re.fullmatch(r"[0-9]+", text):
        words = _('"{text}" is not a number from 0 to {limit} or "?"')
        raise ValueError(words.format(text=text, limit=MAX_AMOUNT))
    if len(text.lstrip("0")) > len(str(MAX_AMOUNT)):
        words = _("{text} is over the limit of {limit}")
        raise ValueError(words.format(text=text[:12], limit=MAX_AMOUNT))
    return int(text)


def parse_tag(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def parse_line(text: str) -> Line:
    text = re.sub("[−–—]", "-", text.strip().lower())
    if text == "no":
        return ()
    return tuple(tuple(map(_parse_effect, option.split(","))) for option in text.split("/"))


def format_line(line: Line) -> str:
    return " / ".join(", ".join(map(str, option)) for option in line) or "no"


def _parse_effect(text: str) -> Effect:
    text = " ".join(text.split())
    if text in PHRASES:
        return Effect(text)
    word = re.split("[^a-z]", text, maxsplit=1)[0]
    verb, rest = _SPELLINGS.get(word, word), text.removeprefix(word).strip()
    if verb in TRACKS:
        if rest[:1] not in ("+", "-"):
            words = _('"{text}" needs a sign, as in "{verb}+1" or "{verb}-1"')
            raise ValueError(words.format(text=text, verb=verb))
        return Effect(verb, parse_amount(rest[1:].strip()), loss=rest[0] == "-")
    if verb in DRAWS:
        return Effect(verb, parse_amount(rest or "1"))
    if verb in _DETAILED:
        return _parse_details(verb, rest, text)
    if not text:
        raise ValueError(_('a step is empty; write "nothing" for no effect'))
    known = (*VERBS, "no")
    close = get_close_matches(word, known, 1) or get_close_matches(text[:40], known, 1)
    fix = _('write steps like "life-1, finding 2"')
    if close:
        fix = _('did you mean "{word}"?').format(word=close[0])
    raise ValueError(_('"{text}" is not a step; {fix}').format(text=text[:40], fix=fix))


def _parse_details(verb: Detailed, rest: str, text: str) -> Effect:
    match verb:
        case "need":
            if rest:
                return Effect(verb, name=parse_tag(rest))
            words = _('"need" must name a tag, as in "need rope"')
        case "gift":
            if re.fullmatch("[gor][a-z]", rest):
                return Effect(verb, name=rest.upper())
            words = _('"{text}" must name a Trade card, as in "gift GB"')
        case "market":
            if len(rest.split()) == 3:
                return Effect(verb, prices=tuple(map(parse_amount, rest.split())))
            words = _('"{text}" needs three prices, as in "market 3 4 5"')
        case _:
            assert_never(verb)
    raise ValueError(words.format(text=text))
