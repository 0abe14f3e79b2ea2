"""Games, decks and turns as rows. Each carries a checksum, because SQLite's pages have none."""

import secrets
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import msgpack

from companion.store.errors import Damage

# A turn is compressed against the one before it, which it mostly repeats. Runs are kept short, so
# that reading one turn never means reading the whole game.
_RUN = 16
LAST_TURN = 2**62


class Entry(NamedTuple):
    line: str
    events: bytes
    state: bytes


class Row(NamedTuple):
    """A row of `games`, without its checksum (`seal`) and the columns that SQLite works out."""

    id: int
    kind: str
    seed: int
    simulated: int
    deck: bytes
    head: int
    draft: bytes
    outcome: str
    summary: str
    advised: int
    touched: int
    stamp: int = 0
    name: str = ""
    date: str = ""  # the last day that it was played on, of those that the clock knew
    abandoned: int = 0
    deleted: int = 0
    played: int | None = None  # `touched` at its last input, if it was renamed or the like since
    campaign: str = ""  # the name of its campaign

    @property
    def recency(self) -> int:
        return self.touched if self.played is None else self.played

    @property
    def identity(self) -> tuple[int, str, int]:
        """Two installations number their games alike, but don't draw the same seeds."""
        return self.id, self.kind, self.seed


class WholeGame(NamedTuple):
    row: Row
    deck: str
    turns: list[tuple[int, bytes]]  # still compressed


_ENTRIES = msgpack.Decoder(list[Entry])
_SEAL = Row._fields.index("name")  # the checksum's place in the table, where version 1 ended
_CAMPAIGN = Row._fields.index("campaign")  # where version 2 ended
_WORKED_OUT = 3  # computed columns, which stand before `campaign`
_UNFILED = tuple(Row._field_defaults[field] for field in Row._fields[_SEAL:_CAMPAIGN])


def _seal(values: tuple[Any, ...]) -> int:
    """A row's checksum. Newer columns count only once used, so that older rows still pass."""
    values = values[:_CAMPAIGN] if values[_CAMPAIGN:] == ("",) else values
    return zlib.crc32(msgpack.encode(values[:_SEAL] if values[_SEAL:] == _UNFILED else values))


def _unsealed(columns: tuple[Any, ...]) -> Row:
    values = columns[:_SEAL] + columns[_SEAL + 1 :]
    values = (values[:_CAMPAIGN] + values[_CAMPAIGN + _WORKED_OUT :])[: len(Row._fields)]
    if columns[_SEAL : _SEAL + 1] != (_seal(values),):
        raise Damage
    return Row(*values)


def select(db: Connection, clauses: str, *values: object) -> list[Row]:
    return list(map(_unsealed, db.execute(f"SELECT * FROM games {clauses}", values).fetchall()))


def row_of(db: Connection, game: int) -> Row:
    found = select(db, "WHERE id = ?", game)
    if not found or found[0].id != game:
        raise Damage
    return found[0]


def newest(db: Connection, most: int = 1) -> list[Row]:
    return select(db, "ORDER BY touched DESC LIMIT ?", most)


def last_touch(db: Connection) -> int:
    return max((row.touched for row in newest(db)), default=0)


def last_id(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def size(db: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def save(db: Connection, row: Row) -> Row:
    return _put(db, row._replace(stamp=secrets.randbits(63)))


def _put(db: Connection, row: Row) -> Row:
    old = db.execute("SELECT deck FROM games WHERE id = ?", (row.id,)).fetchone()
    columns = (*row[:_SEAL], _seal(row), *row[_SEAL:])
    db.execute(f"INSERT OR REPLACE INTO games VALUES ({'?, ' * len(row)}?)", columns)
    if old and old[0] != row.deck:
        unused = "NOT EXISTS (SELECT 1 FROM games WHERE deck = ?)"
        db.execute(f"DELETE FROM decks WHERE digest = ? AND {unused}", old * 2)
    return row


def keep_deck(db: Connection, text: str) -> bytes:
    """Games on the same deck share one copy of it."""
    digest = sha256(text.encode()).digest()
    if not db.execute("SELECT 1 FROM decks WHERE digest = ?", (digest,)).fetchone():
        db.execute("INSERT INTO decks VALUES (?, ?)", (digest, zlib.compress(text.encode())))
    return digest


def deck_text(db: Connection, digest: bytes) -> str:
    found = db.execute("SELECT data FROM decks WHERE digest = ?", (digest,)).fetchone()
    text = _inflated(found[0] if found else None, b"")
    if sha256(text).digest() != digest:
        raise Damage
    return text.decode()


def _inflated(data: object, before: bytes) -> bytes:
    if not isinstance(data, bytes):
        raise Damage
    inflater = zlib.decompressobj(zdict=before)
    plain = inflater.decompress(data)
    if not inflater.eof:  # only the end of the stream has the checksum
        raise Damage
    return plain


def _run_start(turn: int) -> int:
    return turn - (turn - 1) % _RUN


def _packed(db: Connection, row: Row, first: int, last: int) -> list[tuple[int, bytes]]:
    query = "SELECT turn, data FROM turns WHERE game = ? AND turn BETWEEN ? AND ? ORDER BY turn"
    found = db.execute(query, (row.id, first, last)).fetchall()
    end = max(first + len(found) - 1, min(last, row.head))
    if [turn for turn, _data in found] != list(range(first, end + 1)):
        raise Damage
    return found


def _unpacked(turns: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    plain = b""
    for turn, data in turns:
        plain = _inflated(data, b"" if turn == _run_start(turn) else plain)
        yield turn, plain


def read_turns(db: Connection, row: Row, first: int, last: int) -> list[Entry]:
    turns = _unpacked(_packed(db, row, _run_start(max(first, 1)), last))
    return [entry for turn, plain in turns if turn >= first for entry in _ENTRIES.decode(plain)]


def write_turn(db: Connection, row: Row, turn: int, entries: Sequence[Entry]) -> None:
    """Make this the game's last turn."""
    run = dict(_unpacked(_packed(db, row, _run_start(turn), turn - 1)))
    deflater = zlib.compressobj(zdict=run.get(turn - 1, b""))
    data = deflater.compress(msgpack.encode(list(entries))) + deflater.flush()
    db.execute("DELETE FROM turns WHERE game = ? AND turn >= ?", (row.id, turn))
    db.execute("INSERT INTO turns VALUES (?, ?, ?)", (row.id, turn, data))


def read_whole(db: Connection, game: int) -> WholeGame:
    """Everything of one game, with every checksum checked."""
    row = row_of(db, game)
    turns = _packed(db, row, 1, LAST_TURN)
    list(_unpacked(turns))
    return WholeGame(row, deck_text(db, row.deck), turns)


def write_whole(db: Connection, game: WholeGame) -> None:
    keep_deck(db, game.deck)
    _put(db, game.row)
    db.execute("DELETE FROM turns WHERE game = ?", (game.row.id,))
    db.executemany("INSERT INTO turns VALUES (?, ?, ?)", ((game.row.id, *t) for t in game.turns))


def ids(db: Connection) -> list[int]:
    return [game for (game,) in db.execute("SELECT id FROM games NOT INDEXED")]


def check_pages(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damage


def check_all(db: Connection, report: Callable[[float], object] = bool) -> None:
    """Read every page and every game. The time that it takes grows with the file."""
    check_pages(db)
    for game in reporting(ids(db), report):
        read_whole(db, game)


def reporting(games: Sequence[int], report: Callable[[float], object]) -> Iterator[int]:
    for done, game in enumerate(games):
        report(done / len(games))
        yield game
