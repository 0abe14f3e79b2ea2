"""The tables of the games file, as the steps that lead from an empty file to today's."""

from collections.abc import Callable
from sqlite3 import Connection

_FIRST = (
    "CREATE TABLE decks (digest BLOB PRIMARY KEY, data BLOB NOT NULL)",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        seed INTEGER NOT NULL,
        simulated INTEGER NOT NULL,
        deck BLOB NOT NULL REFERENCES decks,
        head INTEGER NOT NULL,    -- the last turn that stands. Later ones can be redone
        draft BLOB NOT NULL,      -- what has been shown or touched towards the next move
        outcome TEXT NOT NULL,    -- empty while it goes on
        summary TEXT NOT NULL,    -- JSON: what lists and statistics show without opening the game
        advised INTEGER NOT NULL, -- odds were shown. Undo can't take that back
        touched INTEGER NOT NULL, -- a sequence number, because a Pi's clock jumps
        stamp INTEGER NOT NULL,   -- random at each change, so that a backup sees what it lacks
        seal INTEGER NOT NULL     -- a checksum of the other columns
    )""",
    "CREATE INDEX games_by_touch ON games (touched, stamp)",
    "CREATE INDEX games_by_progress ON games (outcome = '', touched)",
    "CREATE INDEX games_by_deck ON games (deck)",
    """CREATE TABLE turns (
        game INTEGER NOT NULL REFERENCES games,
        turn INTEGER NOT NULL,    -- one input of the player, and the forced moves after it
        data BLOB NOT NULL,       -- each move with its events and state, compressed
        PRIMARY KEY (game, turn)
    ) WITHOUT ROWID""",
)


def _create(db: Connection) -> None:
    for statement in _FIRST:
        db.execute(statement)


# Step N turns version N - 1 into N. A released step never changes: add another, and a sample file.
# Each must change the tables, if only by a view, as those vouch for the version number.
# Steps run inside one transaction, so they must not commit or use `executescript`.
MIGRATIONS: list[Callable[[Connection], None]] = [_create]
