"""The lists of open and finished games."""

import json
from functools import cached_property, partial
from operator import itemgetter

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.screens.groups import GroupTabs
from companion.games.road.screens.review import ReviewPage
from companion.games.road.screens.statistics import draw_statistics
from companion.games.road.view.history import describe, statistics
from companion.language import _, pgettext
from companion.store.games import Listed
from companion.ui import parts
from companion.ui.games import resume
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage

_PER_PAGE = 8
_TRIP = itemgetter("title", "detail")


class GamesPage(ShellPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tab = "open" if shell.store.count(finished=False) else "finished"

    @cached_property
    def _groups(self) -> GroupTabs:
        return GroupTabs(self.shell.store)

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
        if self.tab == "statistics":
            body = self._groups.draw(p, body)
            draw_statistics(p, statistics(self._groups.games), body)
        else:
            self._draw_list(p, body, tools)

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
            label, note = describe(game) if game.kind == "road" else _TRIP(json.loads(game.summary))
            icon = "trophy" if game.outcome == "won" else game.kind
            parts.choice(
                p, Choice(f"game {game.id}", label, partial(self._open, game), icon, note=note), box
            )

    def _open(self, listed: Listed) -> None:
        shell, game = self.shell, self.shell.store.game(listed.id)
        reopen = partial(resume, shell, shell.store, game)
        if game.kind == "road" and game.outcome:
            shell.open(ReviewPage(shell, RoadController(shell.store, game), reopen))
        else:
            reopen()
