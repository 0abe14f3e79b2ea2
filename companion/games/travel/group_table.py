"""The group's table: what the texts leave to the GM, remembered from one game to the next."""

from pathlib import Path

from companion.games.travel.group_table_file import SUFFIX, GroupTableFile
from companion.store.text_file import FileError


class GroupTable:
    """With no folder, they last as long as the object."""

    def __init__(self, folder: Path | None, kind: str) -> None:
        self._file = GroupTableFile(folder, kind + SUFFIX) if folder else None
        self.known: dict[str, str] = {}
        self.trouble = ""
        self.reload()

    def reload(self) -> str:
        """Take in an edit of the file. Returns what has gone wrong with it since, if anything."""
        before = self.trouble
        if file := self._file:
            self.known = file.entries(file.good_text() or "")
            self.trouble = str(FileError(file.path, why)) if (why := file.fault()) else ""
        return "" if self.trouble == before else self.trouble

    def change(self, entries: dict[str, str]) -> None:
        """An empty value forgets."""
        if self._file:
            self.known = self._file.change(entries)
        else:
            self.known = {key: value for key, value in (self.known | entries).items() if value}
