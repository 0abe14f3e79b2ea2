from functools import partial

from companion.core.controller import Controller
from companion.core.moves import move
from companion.core.views import Choice
from companion.ui.game_page import GamePage
from companion.ui.game_screens import GameScreens
from companion.ui.geometry import GAP, TOUCH
from companion.ui.lists import MenuPage
from tests.games.nim.game import GAME


class NimController(Controller):
    rules = GAME


class NimPage(GamePage):
    def draw(self, p):
        tools, rest = p.screen.inset(GAP).cut_bottom(TOUCH, GAP)
        self.toolbar(p, tools, Choice("log", "Log", self.open_log, "log"))
        news, rest = rest.cut_top(100)
        p.text(self.game.notice or f"{self.game.state.matches} left", news)
        takes = [move("take", count) for count in (1, 2, 3)]
        self.choices(p, [Choice(str(m), str(m), partial(self.game.play, m)) for m in takes], rest)


class NimScreens(GameScreens):
    def new_page(self, shell, store, simulated, seed):
        def start():
            self.resume(shell, store, NimController.create(store, move("nim"), seed=0).stored)

        return MenuPage(shell, GAME.title, [Choice("start", "Start", start)])

    def resume(self, shell, store, stored):
        shell.show_game(page := NimPage(shell, NimController(store, stored)))
        return page


SCREENS = NimScreens()
