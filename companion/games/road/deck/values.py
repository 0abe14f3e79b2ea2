"""Each key of a deck file: reading its value as people type it, and writing it back."""

import re
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from card_markers import Series, cards_of
from companion.games.road.rules.cards import (
    BACKS,
    COLOURS,
    ITEM_TYPES,
    LINES,
    POWERS,
    ROAD_TYPES,
    Kind,
    Price,
)
from companion.games.road.rules.effects import (
    MAX_AMOUNT,
    Amount,
    format_line,
    parse_amount,
    parse_line,
    parse_tag,
)
from companion.language import _

MAX_NAME = 80
MAX_LINE = 300
_MOST_PROBLEMS = 5000  # suggestions are slow, and a megabyte can hold far more unknown keys
_YES = ("yes", "true", "oui", "vrai")
_NO = ("no", "false", "non", "faux")


def suggest(word: str, known: Sequence[str]) -> str:
    # With another first letter it is seldom a slip: "arme" is not meant for "care".
    close = get_close_matches(word[:40], [each for each in known if each[:1] == word[:1]], 1)
    if close:
        return _('did you mean "{word}"?').format(word=close[0])
    return _("use one of: {words}").format(words=", ".join(known))


def impossible(word: str, known: Sequence[str]) -> str:
    return _('"{word}" is not possible; {fix}').format(word=word[:40], fix=suggest(word, known))


def tidy(raw: object, limit: int) -> str:
    if not isinstance(raw, str | int | float):
        raise ValueError(_("write a whole number, or text in quotes"))
    if isinstance(raw, int) and raw.bit_length() > 64:  # too long even to print
        raise ValueError(_("it is over the limit of {limit}").format(limit=MAX_AMOUNT))
    # A Mac may store an accent apart from its letter.
    if len(text := normalize("NFC", " ".join(str(raw).split()))) > limit:
        raise ValueError(_("it is longer than the limit of {limit} characters").format(limit=limit))
    if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        raise ValueError(_("it holds a control character; type it again"))
    return text


def read_lower(raw: object) -> str:
    if isinstance(raw, bool):
        return "yes" if raw else "no"
    text = tidy(raw, MAX_LINE).lower()
    return "no" if text in _NO else text


def one_of(*known: str) -> Callable[[object], str]:
    def read(raw: object) -> str:
        word = re.sub(r" ?\+ ?", "+", read_lower(raw))
        if word not in known:
            raise ValueError(impossible(word, known))
        return word

    return read


def read_name(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int):
        raise ValueError(_("write the name in quotes"))
    return tidy(raw, MAX_NAME)


def _amount(raw: object) -> Amount:
    # A spreadsheet may show 2 as 2.00 or 2,00. Three zeros could be thousands.
    text = re.sub(r"(?<=[0-9])[.,]00?$", "", read_lower(raw))
    return 0 if text == "no" else parse_amount(text)


def _weight(raw: object) -> Amount:
    if (amount := _amount(raw)) == "?":
        raise ValueError(_('a weight is a number, never "?"; leave it out if it is not known'))
    return amount


def _turn_around(raw: object) -> Amount | str:
    return "no" if read_lower(raw) == "no" else _amount(raw)


def _trade(raw: object) -> Price | str:
    text = read_lower(raw)
    if text in ("ally", "no"):
        return text
    if not (found := re.fullmatch(r"([a-z]+) ?([0-9]+|\?)", text)):
        words = _('"{text}" is not an offer; write "red 4", "orange ?", "ally" or "no"')
        raise ValueError(words.format(text=text))
    return Price(one_of(*COLOURS)(found[1]), parse_amount(found[2]))


def _tags(raw: object) -> tuple[str, ...]:
    text = ",".join(map(read_lower, raw)) if isinstance(raw, list) else read_lower(raw)
    words = map(parse_tag, re.split("[,;]", text))
    tags = tuple(dict.fromkeys(tag for tag in words if tag not in ("", *_NO)))
    read_lower(", ".join(tags))  # the limit also holds as they are written back
    return tags


def read_flag(raw: object) -> bool:
    return read_lower(raw) in _YES or one_of("yes", "no")(raw) == "yes"


def _back(raw: object) -> str:
    return "none" if read_lower(raw) == "no" else one_of(*BACKS)(raw)


def _sticker(raw: object) -> str:
    sticker = read_lower(raw).upper()
    if sticker not in (*cards_of(Series.OWN), *cards_of(Series.SPARE)):
        words = _('there is no sticker "{sticker}"; write the id beside it, such as S01')
        raise ValueError(words.format(sticker=sticker))
    return sticker


def _line(raw: object) -> object:
    # The line is written back with wider spacing, and must then still be within the limit.
    return parse_line(read_lower(format_line(parse_line(read_lower(raw)))))


_ITEM = {
    "type": one_of(*ITEM_TYPES),
    "value": _amount,
    "weight": _weight,
    "strength": _amount,
    "use": _line,
    "keep": read_flag,
    "power": one_of(*POWERS, "no"),
}
_TERRITORY = {"roads": _amount, "effect": _line}
_OWN_KEYS: dict[Kind, Mapping[str, Callable[[object], object]]] = {
    Kind.ROAD: {
        "type": one_of(*ROAD_TYPES, "no"),
        "turn_around": _turn_around,
        "bypass": _line,
        "cross": _line,
    },
    Kind.ENCOUNTER: {"strength": _amount, "trade": _trade, "special": _line, "back": _back},
    Kind.FINDING: _ITEM,
    Kind.TRADE: _ITEM,
    Kind.FATALITY: {"effect": _line},
    Kind.LAND: _TERRITORY,
    Kind.DESTINATION: _TERRITORY,
}
READERS = {
    kind: {"name": read_name, **keys, "tags": _tags, "sticker": _sticker}
    for kind, keys in _OWN_KEYS.items()
}


def is_blank(raw: object) -> bool:
    """A blank is a value that isn't known yet."""
    return isinstance(raw, str) and not raw.strip()


def plain_key(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def plain_keys(
    table: Mapping[str, Any], known: tuple[str, ...], where: str, problems: list[str]
) -> dict[str, Any]:
    plain: dict[str, Any] = {}
    for typed, value in table.items():
        key = plain_key(typed)
        if key in plain:
            problems.append(f"{where}{key}: " + _("it is given twice; keep one"))
        elif key in known:
            plain[key] = value
        elif len(problems) < _MOST_PROBLEMS:
            why = _("no such key here; {fix}").format(fix=suggest(key, known))
            problems.append(f"{where}{key[:40]}: {why}")
    return plain


def read_values(
    table: Mapping[str, Any], readers: Mapping[str, Any], where: str, problems: list[str]
) -> dict[str, Any]:
    values = {}
    for key, raw in table.items():
        if key in readers and not is_blank(raw):
            try:
                values[key] = readers[key](raw)
            except ValueError as error:
                problems.append(f"{where}{key}: {error}")
    return values


def written(key: str, value: Any) -> object:
    """A parsed value as it stands in a deck file."""
    if key in LINES:
        return format_line(value)
    if key == "tags":
        return list(value)
    return str(value) if key == "trade" else value


def as_text(key: str, value: Any) -> str:
    """A parsed value as one string, which the key's reader accepts."""
    raw = written(key, value)
    return (",".join(raw) or "no") if isinstance(raw, list) else str(raw)
