"""The lists of open and finished games."""

from collections.abc import Callable
from functools import cached_property, partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.language import _, pgettext
from companion.store.games import Listed
from companion.ui import parts
from companion.ui.game_screens import game_screens
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage

_PER_PAGE = 8


class GamesPage(ShellPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tab = "open" if shell.store.count(finished=False) else "finished"

    @cached_property
    def _statistics(self) -> Callable[[Painter, Box], None] | None:
        return next(iter(game_screens().values())).statistics(self.shell.store)

    def draw(self, p: Painter) -> None:
        tools, body = self.frame(p, _("Games"))
        tabs, body = body.cut_top(TOUCH, 8)
        names = {
            "open": pgettext("games", "Open"),
            "finished": _("Finished"),
            "statistics": _("Statistics"),
        }
        for (key, label), box in zip(names.items(), tabs.grid(3), strict=True):
            parts.tab(p, Choice(key, label, partial(self._turn_to, key)), box, key == self.tab)
        if self.tab != "statistics":
            self._draw_list(p, body, tools)
        elif self._statistics:
            self._statistics(p, body)

    def _turn_to(self, tab: str) -> None:
        self.tab, self.list_page = tab, 0

    def _draw_list(self, p: Painter, body: Box, tools: Box) -> None:
        store, finished = self.shell.store, self.tab == "finished"
        places = self.paged(p, range(store.count(finished=finished)), _PER_PAGE, tools)
        if not places:
            p.text(_("No games yet"), body, 24, ink.DUST, align="centre")
            return
        games = store.listing(finished=finished, skip=places[0], most=_PER_PAGE)
        for game, box in zip(games, body.grid(2, _PER_PAGE // 2), strict=False):
            screens = game_screens()[game.kind]
            label, note = screens.describe(game)
            icon = "trophy" if game.outcome == "won" else screens.icon
            parts.choice(
                p, Choice(f"game {game.id}", label, partial(self._open, game), icon, note=note), box
            )

    def _open(self, listed: Listed) -> None:
        game_screens()[listed.kind].open_listed(self.shell, self.shell.store.game(listed.id))
