"""A table with no real cards: it lays them under a simulated camera, for the real vision code."""

from collections.abc import Callable
from functools import partial

from card_markers import Series, marker_of
from companion.games.road.bot.dealer import Dealer
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.stickers import marker_for
from companion.games.road.demo.card_sides import back_picture, face_picture
from companion.games.road.rules import steps as st
from companion.games.road.view.faces import face
from companion.hardware.simulated.scan_spot import ShownCard
from companion.hardware.simulated.spot_camera import SpotCamera


class SimulatedTable(SpotCamera):
    def __init__(
        self, game: RoadController, in_view: Callable[[], frozenset[int]], *, stickers: bool = True
    ) -> None:
        super().__init__(game.stored.seed, in_view)
        self._game, self._stickers = game, stickers

    def next_cards(self) -> list[ShownCard]:
        """What a player would put under the camera now."""
        game, deck = self._game, self._game.deck
        dealer = Dealer(deck, game.stored.seed, game.events())
        if isinstance(game.state.prompt, st.ShowBack):
            back = dealer.back()
            return [
                ShownCard(marker_of(Series.BACK, back), partial(back_picture, back), self._stickers)
            ]
        cards = [c for c in dealer.reveal(game.state) if c not in game.draft.shown]
        return [
            ShownCard(marker_for(deck, c), partial(face_picture, face(deck, c)), self._stickers)
            for c in cards
        ]

    def flip(self) -> None:
        self.show(self.next_cards())
