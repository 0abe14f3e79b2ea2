"""A group's table of Journeys or Convoy: the figures that the texts leave to the GM."""

from collections.abc import Set

import msgspec

from companion.language import _, ngettext
from companion.store.text_file import FileError
from companion.store.toml_text import edit_toml, parse_toml
from companion.store.versions import VersionedFile

SUFFIX = "-table.toml"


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
        try:
            found = msgspec.convert(parse_toml(text), dict[str, int | str])
        except msgspec.ValidationError:
            raise FileError(self.path, _("write a whole number, or text in quotes")) from None
        except ValueError as error:
            raise FileError(self.path, str(error)) from None
        return {key: str(value) for key, value in found.items()}

    def change(self, entries: dict[str, str]) -> dict[str, str]:
        """An empty value forgets. A spoilt file is refused: it may be halfway through an edit."""
        text = self.read() if self.path.exists() else self.good_text() or ""
        old = self.entries(text)
        new = {key: value for key, value in (old | entries).items() if value}
        self.save(edit_toml(text, old, new))
        return new
