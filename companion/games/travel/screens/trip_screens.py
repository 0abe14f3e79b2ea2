"""What the ways into Journeys and Convoy share."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from companion.store.games import Store
from companion.store.shelves import Listed
from companion.ui.game_screens import GameScreens
from companion.ui.shell import Shell

if TYPE_CHECKING:
    from companion.games.travel.screens.new_trip import NewTripPage


class TripScreens(GameScreens):
    @abstractmethod
    def new_page(
        self, shell: Shell, store: Store, simulated: bool, seed: int | None
    ) -> "NewTripPage": ...

    def describe(self, listed: Listed, /) -> tuple[str, str]:
        title, detail = super().describe(listed)
        return (listed.campaign, f"{title} · {detail}") if listed.campaign else (title, detail)
