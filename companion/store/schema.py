"""The tables of the games file, as the steps that lead from an empty file to today's."""

from collections.abc import Callable, Sequence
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

# No row is rewritten, so a damaged one still fails its seal, and a backup's rows stay equal.
_FILING = (
    "ALTER TABLE games ADD name TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD date TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD abandoned INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD deleted INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD played INTEGER",
    "ALTER TABLE games ADD recency AS (coalesce(played, touched))",
    """ALTER TABLE games ADD shelf AS (
        CASE WHEN deleted THEN 'deleted' WHEN abandoned OR outcome != '' THEN 'finished'
        ELSE 'open' END
    )""",
    """ALTER TABLE games ADD title AS (
        CASE WHEN json_valid(summary) THEN json_extract(summary, '$.title') END
    )""",
    "DROP INDEX games_by_progress",
    "CREATE INDEX games_by_shelf ON games (shelf, recency, kind, simulated, title)",
)

# A campaign is nothing but its trips, so whatever backs up or repairs the games keeps it too.
_CAMPAIGNS = (
    "ALTER TABLE games ADD campaign TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX games_by_campaign ON games (simulated, campaign, kind, deleted, recency)"
    " WHERE campaign != ''",
)


def _step(statements: Sequence[str]) -> Callable[[Connection], None]:
    def run(db: Connection) -> None:
        for statement in statements:
            db.execute(statement)

    return run


# Step N turns version N - 1 into N. A released step never changes: add another, and a sample file.
# Each must change the tables, if only by a view, as they confirm the version number.
# Steps run inside one transaction, so they must not commit or use `executescript`.
MIGRATIONS: list[Callable[[Connection], None]] = [_step(_FIRST), _step(_FILING), _step(_CAMPAIGNS)]
