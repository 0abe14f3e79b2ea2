"""A group's table of Journeys or Convoy: the figures that the texts leave to the GM."""

from collections.abc import Set

from companion.games.travel.rules import tidy
from companion.language import _, ngettext
from companion.store.text_file import FileError
from companion.store.toml_text import edit_toml, parse_toml
from companion.store.versions import VersionedFile

SUFFIX = "-table.toml"
_QUOTED = 60  # letters


class GroupTableFile(VersionedFile):
    comes_back = True

    @property
    def title(self) -> str:
        return _("The group's table")

    def keys(self, text: str) -> Set[str]:
        return self.entries(text).keys()

    def describe(self, text: str) -> str:
        count = len(self.entries(text))
        return ngettext("{count} entry", "{count} entries", count).format(count=count)

    def entries(self, text: str) -> dict[str, str]:
        """By their keys as they are typed."""
        try:
            found = parse_toml(text)
            for key, value in found.items():
                if not isinstance(value, str | int | float):
                    why = _("write a whole number, or text in quotes")
                    raise ValueError(about(key, why))
            return {key: tidy(str(value)) for key, value in found.items()}
        except ValueError as error:
            raise FileError(self.path, str(error)) from None

    def change(self, entries: dict[str, str]) -> None:
        """An empty value forgets. A spoilt file is refused: it may be halfway through an edit."""
        text = self.read() if self.path.exists() else self.good_text() or ""
        old = self.entries(text)
        self.save(edit_toml(text, old, changed(old, entries)))


def changed(old: dict[str, str], entries: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in (old | entries).items() if value or key not in entries}


def brief(typed: str) -> str:
    """Shorten a key or a value to what a message needs."""
    return typed if len(typed) <= _QUOTED else f"{typed[:_QUOTED]}…"


def about(key: str, why: object) -> str:
    return _('"{key}": {why}').format(key=brief(key), why=why)
