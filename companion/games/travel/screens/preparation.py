"""The ways to the group's table and to the rules, before a trip and during it."""

from functools import partial
from typing import Any

from companion.core.views import Choice
from companion.games.travel.controller import TripController
from companion.games.travel.group_table import GroupTable, table_of
from companion.games.travel.screens.table_page import TablePage
from companion.language import _
from companion.store.games import Store
from companion.ui import page, parts
from companion.ui.geometry import GAP, Box
from companion.ui.lookup_page import look_up
from companion.ui.paint import Painter
from companion.ui.shell import Shell

Game = type[TripController[Any, Any]]
_TOOL = 76
TOOLS = page.TOOLS + 2 * (_TOOL + GAP)  # the end of a title bar that has both beside its own


def _open_table(shell: Shell, table: GroupTable) -> None:
    shell.open(TablePage(shell, table))


def _open_rules(shell: Shell, game: Game, table: GroupTable) -> None:
    look_up(shell, game.reference(table.form.tables, table.known).contents)


def in_play(shell: Shell, game: TripController[Any, Any]) -> list[Choice]:
    table = game.group_table
    return [
        Choice("table", _("The group's table"), partial(_open_table, shell, table), "contract"),
        Choice("rules", _("Rules"), partial(_open_rules, shell, type(game), table), "book"),
    ]


def before_play(
    p: Painter, shell: Shell, store: Store, simulated: bool, game: Game, box: Box
) -> Box:
    """Draw both at the left of the box, and return the rest."""

    def table() -> GroupTable:
        return table_of(store, game.form(game.rules.bundled_tables), simulated)

    first, box = box.cut_left(_TOOL, GAP)
    second, box = box.cut_left(_TOOL, GAP)
    parts.tool(p, "table", first, _("Table"), lambda: _open_table(shell, table()), "contract")
    parts.tool(p, "rules", second, _("Rules"), lambda: _open_rules(shell, game, table()), "book")
    return box
