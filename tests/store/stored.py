"""Small made-up games, for tests that are about the file and not the rules."""

import sqlite3
from contextlib import closing
from pathlib import Path

from companion.store.database import FILE_NAME
from companion.store.games import GameSummary, Store
from companion.store.rows import Entry
from companion.store.shelves import Listed

OPEN = GameSummary("", "{}")


def entries(turn: int) -> list[Entry]:
    return [Entry(f"move {turn}", b"[]", b'{"day":%d}' % turn)]


def add_game(store: Store, turns: int = 3, seed: int = 7) -> int:
    game = store.create("road", seed, False, "format = 1", entries(1), OPEN).id
    add_turns(store, game, turns - 1)
    return game


def add_turns(store: Store, game: int, count: int) -> None:
    head = store.game(game).head
    for turn in range(head + 1, head + 1 + count):
        store.append(game, turn, entries(turn), OPEN)


def add_games(folder: Path, *lengths: int, seed: int = 7) -> None:
    """One run of the app, which ends with a backup."""
    with closing(Store(folder)) as store:
        for turns in lengths:
            add_game(store, turns, seed)


def back_up(store: Store) -> None:
    """Make the automatic backup, and wait for it."""
    store._file.backups._worker.submit(store._file.backups.run).result()


def heads(folder: Path) -> list[int]:
    with closing(Store(folder, read_only=True)) as store:
        return [store.game(game.id).head for game in sorted(store.listing(finished=False))]


def every_game(store: Store) -> list[Listed]:
    played = store.listing(finished=False) + store.listing(finished=True)
    return sorted(played + store.listing(finished=True, deleted=True))


def tamper(folder: Path, statement: str) -> None:
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(statement)


def files(folder: Path) -> dict[Path, tuple[bytes, int]]:
    found = filter(Path.is_file, folder.rglob("*"))
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in found}
