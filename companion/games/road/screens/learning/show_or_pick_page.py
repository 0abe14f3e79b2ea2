"""A list of a game's cards, which also takes one that is shown, even for the first time."""

from collections.abc import Callable, Sequence

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.shown import ShownCards
from companion.games.road.screens.learning.new_card_page import ask_if_shown
from companion.games.road.screens.learning.unknown_card_page import Occasion
from companion.games.road.view.faces import tile
from companion.ui.lists import PickPage
from companion.ui.shell import Shell
from companion.vision.report import TableReport


class ShowOrPickPage(PickPage):
    shell: Shell

    def __init__(
        self,
        shell: Shell,
        game: RoadController,
        title: str,
        cards: Sequence[str],
        pick: Callable[[str], object],
    ) -> None:
        tiles = [tile(game.deck, card) for card in cards]
        super().__init__(shell, title, tiles, pick, lambda marker: card_for(game.deck, marker).id)
        shown = ShownCards(shell.table, lying=True)
        self._occasion = Occasion(game, shown, tuple(cards), self.take)

    def see(self, table: TableReport) -> bool:
        ask_if_shown(self.shell, self._occasion, table)
        return super().see(table)
