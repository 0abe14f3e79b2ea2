"""Stored games in words, and the decks that a list of them can be narrowed to."""

from datetime import date
from typing import NamedTuple

from babel.dates import format_date

from companion.core.game_type import game_types
from companion.core.rewording import reworded
from companion.core.views import Chip
from companion.language import _, pgettext, spoken
from companion.store.games import Store
from companion.store.shelves import ALL, Filter, Listed
from companion.ui.game_screens import game_screens


class GameLine(NamedTuple):
    icon: str
    title: str
    note: str
    verdict: Chip
    date: str


def game_line(store: Store, game: Listed) -> GameLine:
    screens = game_screens()[game.kind]
    title, note = screens.describe(reworded(store, game))
    if game.name:
        title, note = game.name, f"{title} · {note}"
    if game.outcome:
        verdict = screens.verdict(game.outcome)
    elif game.abandoned:
        verdict = Chip("close", _("Abandoned"), "dim")
    else:
        verdict = Chip("cross", pgettext("game", "Open"))
    day = game.date and format_date(date.fromisoformat(game.date), "d MMM y", spoken())
    return GameLine(screens.icon, title, note, verdict, day)


def deck_filters(store: Store) -> dict[Filter, str]:
    """A filter for each deck that has been played, with the deck's name."""
    names, kinds = {ALL: _("All decks")}, [None, *game_types()]
    found = sorted(store.filters(), key=lambda only: (only.simulated, kinds.index(only.kind)))
    for kind, simulated, title in found:
        assert kind is not None
        if simulated:
            names[Filter(simulated=True)] = _("Demo and bot")
        elif name := game_screens()[kind].deck_name(title or ""):
            names[Filter(kind, False, title)] = name
        else:
            names[Filter(kind, False)] = game_types()[kind].title
    return names
