"""A table with no real cards: it lays them under a simulated camera, for the real vision code."""

from collections.abc import Callable

from card_markers import Series, marker_of
from companion.road import steps as st
from companion.sim.dealer import Dealer
from companion.sim.frames import ShownCard
from companion.sim.overhead_frames import artwork
from companion.sim.spot_camera import SpotCamera
from companion.table.road.stickers import marker_for
from companion.table.road.table import RoadTable


class SimulatedTable(SpotCamera):
    def __init__(self, table: RoadTable, in_view: Callable[[], frozenset[int]]) -> None:
        super().__init__(table.game.seed, in_view)
        self._table = table

    def next_cards(self) -> list[ShownCard]:
        """What a player would put under the camera now."""
        table, deck = self._table, self._table.deck
        dealer = Dealer(deck, table.game.seed, table.events())
        if isinstance(table.state.prompt, st.ShowBack):
            back = dealer.back()
            return [ShownCard(marker_of(Series.BACK, back), artwork("", back))]
        cards = [deck.cards[c] for c in dealer.reveal(table.state) if c not in table.draft.shown]
        return [ShownCard(marker_for(deck, c.id), artwork(c.title, c.kind)) for c in cards]

    def flip(self) -> None:
        self.show(self.next_cards())
