"""A guided first day on the simulated table."""

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.tips import tips
from companion.language import _
from companion.store.games import Store
from companion.ui.game_options import ask_to_leave
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell

# This shuffle starts with a weapon and a quiet dawn. Its first Road card has a "?", a fight that
# brings a Fatality, a trader and Findings, and the second is an obstacle.
_SEED = 1213139


def start_guide(shell: Shell) -> None:
    deck = practice_deck()
    page = GuidePage(
        shell, RoadController.start(Store(None), deck, "equipped", seed=_SEED, simulated=True)
    )
    shell.show_game(page, page.cards.camera)


class GuidePage(PlayPage):
    def __init__(self, shell: Shell, game: RoadController) -> None:
        super().__init__(shell, game)
        self._told: set[str] = set()

    def update(self) -> None:
        super().update()
        due = (tip for tip in tips(self.game.deck, self.game.state) if tip.icon not in self._told)
        if tip := next(due, None):
            self._told.add(tip.icon)
            self.shell.open(MessagePage(self.shell, tip.title, tip.text, tip.icon))

    def menu(self) -> list[Choice]:
        leave = Choice("home", _("Leave the lesson"), self._leave, "home")
        return [leave if choice.key == "home" else choice for choice in super().menu()]

    def _leave(self) -> None:
        text = _("There is more to learn, and next time the lesson starts from its beginning.")
        if self.game.state.day > 1:
            text = _("You have finished the lesson. Its game isn't saved, and will be lost.")
        ask_to_leave(self.shell, _("Leave the lesson?"), text)
