"""Players' own characters, a TOML file each in the data folder."""

import re
from collections.abc import Set
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.road.deck.values import suggest
from companion.games.road.rules.characters import (
    ANY_FINDING,
    CUSTOM,
    Character,
    read_character,
    read_kit,
)
from companion.games.road.rules.effects import parse_tag
from companion.language import _
from companion.store.text_file import FileError, read_utf8
from companion.store.toml_text import edit_toml, parse_toml
from companion.store.versions import VersionedFile

FOLDER = "characters"
LONGEST_STORY = 400
_KEYS = ("name", "story", "starting_cards", "ability", "weakness")


class CharacterFile(VersionedFile):
    """A character's file. Deleting it retires the character, so it is not restored."""

    @property
    def title(self) -> str:
        return _("Character")

    def keys(self, text: str) -> Set[str]:
        return {key for key, value in _entries(_parsed(text, self.path)).items() if value}

    def describe(self, text: str) -> str:
        who = _parsed(text, self.path)
        return f"{who.name}: {who.ability}, {who.weakness}"


def character_files(data: Path) -> list[Path]:
    files = (data / FOLDER).glob("[!.]*")
    return sorted(path for path in files if path.suffix.lower() == ".toml")


def load_character(path: Path) -> Character:
    return _parsed(read_utf8(path), path)


def _parsed(text: str, path: Path) -> Character:
    try:
        return character_from(parse_toml(text))
    except (ValueError, Refusal) as error:
        raise FileError(path, str(error)) from None


def _plain(key: str) -> str:
    return parse_tag(key).replace("-", "_")


def character_from(document: dict[str, Any]) -> Character:
    fields = {_plain(key): value for key, value in document.items()}
    if len(fields) < len(document):
        raise ValueError(_("a key is given twice"))
    cards = fields.get("starting_cards", [])
    cards = [cards] if isinstance(cards, str) else cards
    for key, value in fields.items():
        if key not in _KEYS:
            why = _('there is no key "{key}"; {fix}')
            raise ValueError(why.format(key=key, fix=suggest(key, _KEYS)))
        texts = cards if key == "starting_cards" and isinstance(cards, list) else [value]
        if not all(isinstance(text, str) for text in texts):
            raise ValueError(_('write "{key}" in quotes').format(key=key))
    if len(story := " ".join(fields.get("story", "").split())) > LONGEST_STORY:
        why = _("the story is longer than the limit of {limit} characters")
        raise ValueError(why.format(limit=LONGEST_STORY))
    kit = read_kit(",".join(cards), parse_tag)
    words = [f"name={quote(fields.get('name', ''), '')}", "kit="]
    words += [f"{key}={parse_tag(fields.get(key, ''))}" for key in ("ability", "weakness")]
    return replace(read_character(CUSTOM, words), kit=kit, story=story)


def save_character(data: Path, who: Character, path: Path | None = None) -> Path:
    """Write a character to its file, or to a new one."""
    if path is None:
        stem = re.sub(r"\W+", "-", who.name.lower()).strip("-") or "character"
        names = (data / FOLDER / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
        path = next(name for name in names if not name.exists())
    file = CharacterFile(data, str(path.relative_to(data)))
    text = file.good_text() or ""
    old = _entries(_parsed(text, path)) if text else {}
    file.save(edit_toml(text, old, _entries(who), _plain))
    return path


def _entries(who: Character) -> dict[str, object]:
    cards = ["/".join(tags) or ANY_FINDING for tags in who.kit]
    values = (who.name, who.story, cards, who.ability.value, who.weakness.value)
    return dict(zip(_KEYS, values, strict=True))
