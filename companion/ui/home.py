"""The home screen."""

from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice, Meanings
from companion.games.road.screens.deck.browser import DeckPage
from companion.games.road.screens.guide import start_guide
from companion.games.road.screens.trophies import TrophiesPage
from companion.games.road.view.symbols import meanings
from companion.hardware import power
from companion.language import _
from companion.store.games import Store
from companion.ui import parts
from companion.ui.game_page import shutdown
from companion.ui.games import new_page, resume
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.history import GamesPage
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.settings_page import SettingsPage
from companion.ui.shell import ShellPage
from companion.ui.store_news import mend_store


class HomePage(ShellPage):
    def settle(self) -> None:
        mend_store(self.shell)

    def meanings(self) -> Meanings:
        return meanings()

    def draw(self, p: Painter) -> None:
        p.scenery(p.screen, "home", ink.AMBER, road_at=0.68)
        side, rest = p.screen.cut_left(372)
        p.fill(side, ink.NIGHT, alpha=0.78)
        p.text("ROAD", Box(28, 12, 320, 76), 64, ink.AMBER, bold=True)
        p.text("COMPANION", Box(30, 88, 320, 40), 32, bold=True)
        _buttons(p, self._ways_to_play(p), Box(28, 140, 316, 4 * (TOUCH + GAP) - GAP).grid(1, 4))
        tools, rest = rest.inset(10).cut_top(TOUCH + 4)
        _buttons(p, self._tools()[::-1], tools.grid(5)[::-1])
        _buttons(p, self._other_games(), rest.cut_bottom(TOUCH)[0].grid(2))
        status = self.shell.scanner.status
        text = status.text if status.working else _("{why}. Play by touch.").format(why=status.text)
        if self.shell.setup.demo:
            text = _("Demo: every game is played on a simulated table.")
        p.text(text, Box(28, 420, 316, 54), 16, ink.DUST)

    def _ways_to_play(self, p: Painter) -> list[Choice]:
        shell, game = self.shell, self.shell.store.latest()
        p.highlight("continue" if game and not game.outcome else "new")
        choices = [
            Choice("new", _("New game"), partial(self._new, "road"), "road"),
            Choice("demo", _("Demo: no cards needed"), self._demo, "use"),
            Choice("guide", _("Learn to play"), partial(start_guide, shell), "vision"),
        ]
        if game:
            label = _("Last game") if game.outcome else _("Continue")
            choices.insert(
                0, Choice("continue", label, partial(resume, shell, shell.store, game), "cross")
            )
        return choices

    def _other_games(self) -> list[Choice]:
        names = {"journey": _("Journeys"), "convoy": _("Convoy")}
        return [Choice(kind, name, partial(self._new, kind), kind) for kind, name in names.items()]

    def _tools(self) -> list[Choice]:
        shell = self.shell

        def opens(page: Callable[..., Page], *args: object) -> Callable[[], None]:
            return lambda: shell.open(page(shell, *args))

        tools = [
            Choice("games", _("Games"), opens(GamesPage), "log"),
            Choice("trophies", _("Trophies"), opens(TrophiesPage), "trophy"),
            Choice("settings", _("Settings"), opens(SettingsPage), "settings"),
            Choice("quit", _("Quit"), shell.quit, "off"),
        ]
        if power.can_shut_down():
            tools[-1] = shutdown(shell)
        if (library := shell.store.library) and not shell.setup.demo:
            tools.insert(0, Choice("deck", _("My deck"), opens(DeckPage, library), "blank"))
        return tools

    def _new(self, kind: str) -> None:
        shell = self.shell
        shell.open(new_page(kind, shell, shell.store, simulated=shell.setup.demo))

    def _demo(self) -> None:
        self.shell.open(new_page("road", self.shell, Store(None), simulated=True))


def _buttons(p: Painter, choices: list[Choice], places: list[Box]) -> None:
    for choice, box in zip(choices, places, strict=False):
        parts.button(p, choice.key, box, choice.label, choice.act, choice.icon)
