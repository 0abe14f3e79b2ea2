"""Games in SQLite. Each move is kept with its events and the state that it led to."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from msgspec import json

from companion.language import _
from companion.store import rows, shelves
from companion.store.auto_backup import generations
from companion.store.copies import Report, quietly
from companion.store.database import in_memory
from companion.store.errors import StoreError
from companion.store.games_file import Games, GamesFile
from companion.store.pictures import Pictures
from companion.store.rewinds import standing_moves
from companion.store.rows import Entry, Row
from companion.store.schema import MIGRATIONS
from companion.store.shelves import ALL, CampaignLine, Filter, Listed, Shelf
from companion.store.small_files import keep_edits, recover_files, versioned_files

VERSION = len(MIGRATIONS)
LONGEST_NAME = 30
_NO_DRAFT = b"{}"


class GameSummary(NamedTuple):
    outcome: str
    summary: str  # JSON

    @classmethod
    def listed_as(cls, outcome: str, title: str, detail: str) -> Self:
        return cls(outcome, json.encode({"title": title, "detail": detail}).decode())


class StoredGame(NamedTuple):
    id: int
    kind: str
    seed: int
    simulated: bool
    deck: str  # the text of its deck file, so that it never depends on a file outside
    head: int  # the last turn that stands; later ones can be redone
    draft: bytes
    outcome: str
    abandoned: bool

    @property
    def goes_on(self) -> bool:
        return not (self.outcome or self.abandoned)


class Store:
    """The games and small files of one data folder; with no folder, games that are gone at exit.

    A folder is open to one `Store` at a time, and to any number that are `read_only`. Damage is
    repaired at once, unless the caller will `repair` it with a screen to show its progress.
    `today` gives the date, or nothing while that isn't known.
    """

    def __init__(
        self,
        folder: Path | None,
        *,
        read_only: bool = False,
        wait: bool = False,
        today: Callable[[], str] = str,
    ) -> None:
        self.folder, self.today = folder, today
        files = versioned_files(folder) if folder else []
        self.watched = {file.name: file for file in files if file.watched}
        self.file_news: list[str] = []  # about the deck, characters and tables, from start-up
        self._warned = ""  # the last warning about backups that was given
        self._file = GamesFile(folder) if folder and not read_only else None
        self._games = self._file or (Games.looking_at(folder) if folder else Games(in_memory()))
        backups = generations(folder) if folder else []
        self.pictures = Pictures(folder, backups, read_only=read_only)
        if folder and self._file:
            self.file_news = recover_files(files, backups)
            self.pictures.repair()
        if not wait:
            self.repair()

    @property
    def news(self) -> str:
        """What the player must be told about opening the games. Empty when all is well."""
        return self._games.news

    @property
    def repair_due(self) -> bool:
        """Whether damage has been met. Nothing is saved until `repair` or the next start."""
        return self._file is not None and self._file.repair_due

    def repair(self, report: Report = quietly) -> None:
        """Repair the games file if it is damaged. Games that were open must be opened again."""
        if self._file and self._file.repair_due:
            self._file.repair(report)

    def back_up_soon(self) -> None:
        """Call this when play comes to a natural pause. Closing backs up too."""
        if self._file:
            keep_edits(self._file.folder)
            self._file.backups.start()

    def take_backup_warning(self) -> str:
        """Why automatic backups have stopped. Each warning is given once, and is empty after."""
        before, self._warned = self._warned, self._file.backups.warning if self._file else ""
        return "" if self._warned == before else self._warned

    def paused(self) -> AbstractContextManager[Path]:
        """Close the games file for a restore, and open it again afterwards."""
        if self._file is None:
            raise StoreError(_("These games can be read, but not changed"))
        return self._file.paused()

    def close(self) -> None:
        if self._file:
            keep_edits(self._file.folder)
        self._games.close()

    def create(
        self,
        kind: str,
        seed: int,
        simulated: bool,
        deck: str,
        entries: Sequence[Entry],
        summary: GameSummary,
        campaign: str = "",
    ) -> StoredGame:
        with self._games.writing() as db:
            fixed = (rows.last_id(db) + 1, kind, seed, int(simulated), rows.keep_deck(db, deck))
            row = Row(*fixed, 1, _NO_DRAFT, *summary, advised=0, touched=0, campaign=campaign)
            rows.write_turn(db, row, 1, entries)
            return _game(db, self._point(db, row, 1, _NO_DRAFT, summary))

    def append(
        self,
        game: int,
        turn: int,
        entries: Sequence[Entry],
        summary: GameSummary,
        draft: bytes = _NO_DRAFT,
    ) -> None:
        """Make this the game's last turn; what could have been redone is dropped."""
        with self._games.writing() as db:
            row = _row(db, game)
            if turn > row.head + 1:  # a controller that has outlived a repair would leave a gap
                raise StoreError(_("This game has changed: open it again"))
            rows.write_turn(db, row, turn, entries)
            self._point(db, row, turn, draft, summary)

    def point(self, game: int, head: int, draft: bytes, summary: GameSummary) -> None:
        """Move the game back or forward to a stored turn, for Undo and Redo."""
        with self._games.writing() as db:
            row = _row(db, game)
            if head > row.head and not rows.read_turns(db, row, head, head):
                raise StoreError(_("This game has changed: open it again"))
            self._point(db, row, head, draft, summary)

    def _point(
        self, db: Connection, row: Row, head: int, draft: bytes, summary: GameSummary
    ) -> Row:
        row = row._replace(outcome=summary.outcome, summary=summary.summary)
        row = row._replace(date=self.today() or row.date, abandoned=0, played=None)
        return rows.save(db, row._replace(head=head, draft=draft, touched=rows.last_touch(db) + 1))

    def keep_draft(self, game: int, head: int, draft: bytes) -> None:
        """Save what has been shown, selected or taught since the last move."""
        with self._games.reading() as db:
            row, touch = _row(db, game), rows.last_touch(db)
        if (row.recency, row.head) != (touch, head):
            self.point(game, head, draft, GameSummary(row.outcome, row.summary))
        elif draft != row.draft:
            with self._games.writing() as db:
                rows.save(db, row._replace(draft=draft))

    def mark_advised(self, game: int) -> None:
        with self._games.writing() as db:
            rows.save(db, _row(db, game)._replace(advised=1))

    def set_deck(self, game: int, deck: str) -> None:
        with self._games.writing() as db:
            rows.save(db, _row(db, game)._replace(deck=rows.keep_deck(db, deck)))

    def set_name(self, game: int, name: str) -> None:
        """The name is cut to one short line. An empty name removes it."""
        self._file_as(game, name=short_line(name))

    def set_campaign(self, games: Sequence[int], name: str) -> None:
        """Put the games in a campaign, all in one transaction."""
        self._file_as(*games, campaign=name)

    def set_abandoned(self, game: int, abandoned: bool) -> None:
        if abandoned and self.listed(game).outcome:
            raise StoreError(_("This game is over already"))
        self._file_as(game, abandoned=int(abandoned))

    def set_deleted(self, game: int, deleted: bool) -> None:
        """A deleted game leaves the lists and the counts, and keeps all of its moves."""
        self._file_as(game, deleted=int(deleted))

    def _file_as(self, *games: int, **columns: Any) -> None:
        """Set columns so that backups see a change, but the lists keep their order."""
        with self._games.writing() as db:
            for game in games:
                row, touch = _row(db, game), rows.last_touch(db) + 1
                rows.save(db, row._replace(**columns, played=row.recency, touched=touch))

    def game(self, game: int) -> StoredGame:
        with self._games.reading() as db:
            return _game(db, _row(db, game))

    def latest(self) -> StoredGame | None:
        """The game that was played last, of those that aren't deleted."""
        with self._games.reading() as db:
            return _game(db, row) if (row := shelves.latest(db)) else None

    def count(self, *, finished: bool, deleted: bool = False, only: Filter = ALL) -> int:
        with self._games.reading() as db:
            return shelves.count(db, _shelf(finished, deleted), only)

    def listing(
        self,
        *,
        finished: bool,
        deleted: bool = False,
        only: Filter = ALL,
        skip: int = 0,
        most: int = -1,
    ) -> list[Listed]:
        """Open or finished games, or else all the deleted ones. The one played last is first."""
        with self._games.reading() as db:
            found = shelves.list_games(db, _shelf(finished, deleted), only, skip, most)
        return list(map(shelves.listed, found))

    def listed(self, game: int) -> Listed:
        with self._games.reading() as db:
            return shelves.listed(_row(db, game))

    def filters(self) -> list[Filter]:
        with self._games.reading() as db:
            return shelves.filters(db)

    def campaigns(self, *, simulated: bool = False) -> list[CampaignLine]:
        """The real or the demo campaigns, including those whose games are all deleted."""
        with self._games.reading() as db:
            return shelves.campaigns(db, simulated)

    def in_campaign(self, name: str, *, simulated: bool = False) -> list[Listed]:
        """A campaign's games in the order in which they began, including deleted ones."""
        with self._games.reading() as db:
            return list(map(shelves.listed, shelves.in_campaign(db, name, simulated)))

    def turns(self, game: int, first: int, last: int) -> list[Entry]:
        with self._games.reading() as db:
            return rows.read_turns(db, _row(db, game), first, last)

    def record(self, game: StoredGame) -> str:
        moves = standing_moves(self.turns(game.id, 1, game.head))
        return "".join(f"{entry.line}\n" for entry in moves)


def short_line(name: str) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in name)
    return " ".join(line.split())[:LONGEST_NAME].rstrip()


def _row(db: Connection, game: int) -> Row:
    if not 0 < game <= rows.last_id(db):
        raise StoreError(_("There is no game {number}").format(number=game))
    return rows.row_of(db, game)


def _game(db: Connection, row: Row) -> StoredGame:
    fixed = row.id, row.kind, row.seed, bool(row.simulated), rows.deck_text(db, row.deck)
    return StoredGame(*fixed, row.head, row.draft, row.outcome, bool(row.abandoned))


def _shelf(finished: bool, deleted: bool) -> Shelf:
    return "deleted" if deleted else "finished" if finished else "open"
