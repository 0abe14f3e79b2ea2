"""The play screen's way to a simulated table, which knows what card lies where."""

from collections.abc import Callable

from card_markers import FACES
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.demo.overhead_table import OverheadTable
from companion.games.road.demo.simulated_questions import SimulatedUnknownCards
from companion.games.road.demo.spot_table import SimulatedTable
from companion.games.road.learning.service import Learning
from companion.games.road.rules import steps as st
from companion.games.road.screens.card_input import CardInput
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui.shell import Shell


class SimulatedInput(CardInput):
    unknown_cards_class = SimulatedUnknownCards
    unknown: SimulatedUnknownCards
    camera: SimulatedTable | OverheadTable

    def __init__(
        self, shell: Shell, game: RoadController, teach_destinations: Callable[[], object]
    ) -> None:
        game.cards.learning = Learning(shell.demo_pictures)
        super().__init__(shell, game, teach_destinations)

    def place_camera(self) -> None:
        super().place_camera()
        stickers = self.shell.setup.stickers
        if self.shell.overhead:
            self.use(OverheadTable(self.game, stickers=stickers))
        else:
            self.use(SimulatedTable(self.game, self._in_view, stickers=stickers))

    def use(self, camera: SimulatedTable | OverheadTable) -> None:
        self.camera, self.unknown.marker_at = camera, camera.marker_at

    def _in_view(self) -> frozenset[int]:
        return frozenset(marker % FACES for marker in self.shell.scanner.present)

    def update(self) -> None:
        super().update()
        if isinstance(self.camera, OverheadTable):
            self.camera.follow()

    def flip_choice(self, view: PlayView) -> Choice | None:
        step, draft = self.game.state.prompt, self.game.draft
        if isinstance(step, st.ShowBack) and not draft.selected and not self.overhead:
            return Choice("flip", _("Show the back"), self._flip, "camera")
        by_app = isinstance(step, st.Lose | st.Thin) or (
            isinstance(step, st.Vision) and draft.shown
        )
        turned = self.overhead and self.overhead.reading.offers
        if view.pickable and not by_app and not turned:
            return Choice("flip", _("Turn it over"), self._flip, "camera")
        return None

    def _flip(self) -> None:
        self.flips += 1
        self.camera.flip()
