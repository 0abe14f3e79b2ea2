"""Lists of games. A game's shelf is the list that it is in: open, finished or deleted."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from companion.store import rows
from companion.store.rows import Row

Shelf = Literal["open", "finished", "deleted"]  # an abandoned game counts as finished


class Listed(NamedTuple):
    id: int
    kind: str
    outcome: str
    summary: str
    name: str
    date: str
    advised: bool
    simulated: bool
    abandoned: bool
    deleted: bool
    campaign: str = ""


class CampaignLine(NamedTuple):
    name: str
    kind: str
    games: int  # not counting deleted ones


class Filter(NamedTuple):
    """Which games to list. A field that is None matches any game."""

    kind: str | None = None
    simulated: bool | None = None
    title: str | None = None  # the title in the game's summary


ALL = Filter()


def listed(row: Row) -> Listed:
    marks = bool(row.advised), bool(row.simulated), bool(row.abandoned), bool(row.deleted)
    words = row.kind, row.outcome, row.summary, row.name, row.date
    return Listed(row.id, *words, *marks, campaign=row.campaign)


def _where(shelf: Shelf, only: Filter) -> tuple[str, list[object]]:
    wanted = {column: value for column, value in only._asdict().items() if value is not None}
    tests = "".join(f" AND {column} = ?" for column in wanted)
    return f"WHERE shelf = ?{tests}", [shelf, *wanted.values()]


def count(db: Connection, shelf: Shelf, only: Filter = ALL) -> int:
    where, values = _where(shelf, only)
    return int(db.execute(f"SELECT count(*) FROM games {where}", values).fetchone()[0])


def list_games(db: Connection, shelf: Shelf, only: Filter, skip: int, most: int) -> list[Row]:
    """The games on a shelf, the one played last first."""
    where, values = _where(shelf, only)
    return rows.select(db, f"{where} ORDER BY recency DESC LIMIT ? OFFSET ?", *values, most, skip)


def latest(db: Connection) -> Row | None:
    """The game that was played last, of those that aren't deleted."""
    found = list_games(db, "open", ALL, 0, 1) + list_games(db, "finished", ALL, 0, 1)
    return max(found, key=lambda row: row.recency, default=None)


def filters(db: Connection) -> list[Filter]:
    """A filter for each kind and title that the stored games have, real or simulated."""
    query = "SELECT DISTINCT kind, simulated, title FROM games ORDER BY title"
    return [Filter(kind, bool(simulated), title) for kind, simulated, title in db.execute(query)]


_IN_CAMPAIGNS = (
    "WHERE campaign != '' AND simulated = ?"  # SQLite uses the index only with this test
)


def campaigns(db: Connection, simulated: bool) -> list[CampaignLine]:
    """The campaigns, the one played last first."""
    query = (
        f"SELECT campaign, kind, sum(NOT deleted) FROM games {_IN_CAMPAIGNS}"
        " GROUP BY campaign, kind ORDER BY max(recency) DESC"
    )
    return [CampaignLine(*line) for line in db.execute(query, (simulated,))]


def in_campaign(db: Connection, name: str, simulated: bool) -> list[Row]:
    """A campaign's games, in the order in which they began."""
    return rows.select(db, f"{_IN_CAMPAIGNS} AND campaign = ? ORDER BY id", simulated, name)
