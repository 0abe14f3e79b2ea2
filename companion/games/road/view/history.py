"""Past games: their lines in a list, statistics, and the best of each achievement."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from msgspec import json

from companion.core.views import Chip
from companion.games.road.controller.summary import Summary
from companion.games.road.rules.achievements import GOALS
from companion.games.road.rules.state import Outcome
from companion.games.road.view.words import defeat_label, mode_label
from companion.language import _
from companion.store.games import Store
from companion.store.shelves import Listed


def _summary(game: Listed) -> Summary:
    return json.decode(game.summary, type=Summary)


def describe(game: Listed) -> tuple[str, str]:
    """A game's heading and note in the list of games."""
    summary = _summary(game)
    day = _("Day {day}").format(day=summary.day)
    if game.outcome not in ("", Outcome.WON, Outcome.STORY):
        day = f"{day}, {defeat_label(game.outcome)}"
    marks = [_("Unofficial practice deck") if summary.unofficial else deck_name(summary.title)]
    marks = [_("Demo")] if game.simulated else marks
    if summary.corrected:
        marks.append(_("corrected"))
    if game.advised:
        marks.append(_("odds shown"))
    heading = (str(summary.scenario or mode_label(summary.mode)), summary.character)
    return " · ".join(filter(None, heading)), " · ".join([day, *marks])


def verdict(outcome: str) -> Chip:
    won = outcome == Outcome.WON
    return Chip("trophy", _("Won"), "good") if won else Chip("skull", _("Lost"), "bad")


def deck_name(title: str) -> str:
    """The two decks that the app names are translated."""
    names = {"My deck": _("My deck"), "Practice deck": _("Practice deck"), "": _("Unnamed deck")}
    return names.get(title, title)


@dataclass
class Statistics:
    played: Counter[tuple[str, str]] = field(default_factory=Counter)  # by ("mode", its name)…
    won: Counter[tuple[str, str]] = field(default_factory=Counter)
    defeats: Counter[str] = field(default_factory=Counter)
    games: int = 0
    marked: int = 0
    abandoned: int = 0  # these are in none of the other figures


class Group(StrEnum):
    """Games that are counted together."""

    REAL = "real"
    PRACTICE = "practice"
    DEMO = "demo"

    @property
    def label(self) -> str:
        names = {"real": _("Real cards"), "practice": _("Practice deck"), "demo": _("Demo and bot")}
        return names[self]


Games = list[tuple[Listed, Summary]]


def grouped(store: Store) -> dict[Group, Games]:
    groups: dict[Group, Games] = {group: [] for group in Group}
    for game in (*store.listing(finished=True), *store.listing(finished=False)):
        if game.kind == "road":
            summary = _summary(game)
            deck = Group.PRACTICE if summary.unofficial else Group.REAL
            groups[Group.DEMO if game.simulated else deck].append((game, summary))
    return groups


def statistics(games: Games) -> Statistics:
    figures = Statistics(abandoned=sum(game.abandoned for game, _summary in games))
    for game, summary in (pair for pair in games if pair[0].outcome):
        rows = [
            ("mode", str(summary.scenario or mode_label(summary.mode))),
            ("character", summary.character or _("Yourself")),
        ]
        figures.played.update(rows)
        if game.outcome == Outcome.WON:
            figures.won.update(rows)
        else:
            figures.defeats[defeat_label(game.outcome)] += 1
        figures.games += 1
        figures.marked += summary.corrected or game.advised
    return figures


class Trophies(NamedTuple):
    earned: set[str]
    corrected: set[str]  # earned only in games with corrections
    best: dict[str, int]  # for the achievements that count something, the highest count so far


def trophies(games: Games) -> Trophies:
    summaries = [summary for _game, summary in games]
    earned = {name for each in summaries for name in each.achievements}
    clean = {name for each in summaries if not each.corrected for name in each.achievements}
    best = {name: max((s.progress.get(name, 0) for s in summaries), default=0) for name in GOALS}
    return Trophies(earned, earned - clean, best)
