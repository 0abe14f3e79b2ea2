"""TOML that people edit too: tomllib reads it, being quick, and tomlkit writes it."""

import re
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

import tomlkit

from companion.language import _


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML. A mistake raises a translated `ValueError` that quotes the place."""
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    if found is None:
        raise ValueError(_("this is not valid TOML: it is cut short, or a bracket is left open"))
    line, column = map(int, found.groups())
    near = text.split("\n")[line - 1][max(0, column - 30) : column + 15].strip()
    words = _(
        "this is not valid TOML at line {line}, column {column} (…{near}…); write each key once, as"
        ' key = value, with text in "quotes"'
    )
    raise ValueError(words.format(line=line, column=column, near=_printable(near)))


def _printable(text: str) -> str:
    """Spell out invisible characters, since one such as a no-break space may be the mistake."""
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)


def set_keys(
    table: MutableMapping[str, Any],
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    plain: Callable[[str], str] = str,
) -> None:
    """Change only the keys that differ. `plain` gives the usual spelling of a typed key."""
    typed = {plain(key): key for key in table}
    for key in old.keys() - new.keys():
        table.pop(typed.get(key, key), None)
    for key, value in new.items():
        if old.get(key) != value:
            table[typed.get(key, key)] = value


def edit_toml(
    text: str, old: Mapping[str, Any], new: Mapping[str, Any], plain: Callable[[str], str] = str
) -> str:
    """Change the values in a TOML text that has no tables, keeping its comments and order."""
    document = tomlkit.parse(text)
    set_keys(document, old, new, plain)
    return document.as_string()
