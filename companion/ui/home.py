"""The home screen."""

from functools import partial

from companion.art import palette as ink
from companion.core.game_type import game_types, main_game
from companion.core.lookups import Link
from companion.core.views import Choice, Meanings
from companion.hardware import power
from companion.language import _
from companion.ui import parts
from companion.ui.game_page import shutdown
from companion.ui.game_screens import game_screens, new_page, resume
from companion.ui.geometry import TOUCH, Box
from companion.ui.history import GamesPage
from companion.ui.paint import Painter
from companion.ui.settings_page import SettingsPage
from companion.ui.shell import ShellPage
from companion.ui.sizes import Size
from companion.ui.store_news import repair_store, warn_about_backups


class HomePage(ShellPage):
    def update(self) -> None:
        warn_about_backups(self.shell)
        repair_store(self.shell)

    def meanings(self) -> Meanings:
        return main_game().meanings()

    def rules_for(self, symbol: str) -> Link | None:
        return main_game().rules_for(symbol)

    def draw(self, p: Painter) -> None:
        p.scenery(p.screen, "home", ink.AMBER, road_at=0.68)
        side, rest = p.screen.cut_left(372)
        p.fade(p.screen.cut_left(620)[0], "left")
        p.fade(side, "left", 0.7)
        p.fade(p.screen.cut_top(150)[0], "top")
        p.fade(p.screen.cut_bottom(130)[0], alpha=0.8)
        p.text("ROAD", Box(28, 18, 320, 68), Size.HERO, ink.AMBER, bold=True)
        p.text("C O M P A N I O N", Box(30, 86, 320, 34), Size.HEAD, bold=True)
        ways, places = self._ways_to_play(p), Box(28, 136, 316, 4 * TOUCH + 24).grid(1, 4, 8)
        for way, box in zip(ways, places, strict=False):
            parts.button(p, way.key, box, way.label, way.act, way.icon, main=way.key == p.suggested)
        tools, rest = rest.inset(10).cut_right(min(rest.w, 440))[0].cut_top(TOUCH)
        buttons, others = self._tools(), self._other_games()
        for tool, box in zip(
            buttons[::-1], tools.grid(max(5, len(buttons)), gap=2)[::-1], strict=False
        ):
            parts.tool(p, tool.key, box, tool.label, tool.act, tool.icon)
        foot = rest.cut_bottom(TOUCH)[0].cut_right(min(rest.w, 160 * len(others)))[0]
        for game, box in zip(others, foot.cells(len(others), len(others) or 1), strict=True):
            parts.button(p, game.key, box, game.label, game.act, game.icon)
        status = self.shell.scanner.status
        text = _("Camera: {name}").format(name=status.text)
        if not status.working:
            text = _("{why}. Play by touch.").format(why=status.text)
        if self.shell.setup.demo:
            text = _("Demo: every game is played on a simulated table.")
        p.text(text, Box(28, 424, 400, 48), Size.NOTE, ink.DUST)

    def _ways_to_play(self, p: Painter) -> list[Choice]:
        shell, game = self.shell, self.shell.store.latest()
        p.highlight("continue" if game and game.goes_on else "new")
        kind, main = next(iter(game_screens().items()))
        choices = [Choice("new", _("New game"), partial(self._new, kind), main.icon)]
        choices += main.ways_to_play(shell)
        if game and not game.abandoned:
            label = _("Last game") if game.outcome else _("Continue")
            choices.insert(
                0, Choice("continue", label, partial(resume, shell, shell.store, game), "cross")
            )
        return choices

    def _other_games(self) -> list[Choice]:
        return [
            Choice(kind, game_types()[kind].title, partial(self._new, kind), screens.icon)
            for kind, screens in list(game_screens().items())[1:]
        ]

    def _tools(self) -> list[Choice]:
        shell, leave = self.shell, Choice("quit", _("Quit"), self.shell.quit, "off")
        own = [tool for screens in game_screens().values() for tool in screens.tools(shell)]
        return [
            *own[:-1],
            Choice("games", _("Games"), lambda: shell.open(GamesPage(shell)), "log"),
            *own[-1:],
            Choice("settings", _("Settings"), lambda: shell.open(SettingsPage(shell)), "settings"),
            shutdown(shell) if power.can_shut_down() else leave,
        ]

    def _new(self, kind: str) -> None:
        shell = self.shell
        shell.open(new_page(kind, shell, shell.store, simulated=shell.setup.demo))
