"""What the ways into Journeys and Convoy share."""

from abc import abstractmethod

from companion.games.travel.campaigns.campaign import Campaign
from companion.store.shelves import Listed
from companion.ui.game_screens import GameScreens
from companion.ui.page import Page
from companion.ui.shell import Shell


class TripScreens(GameScreens):
    @abstractmethod
    def next_trip_page(self, shell: Shell, campaign: Campaign) -> Page: ...

    def describe(self, listed: Listed, /) -> tuple[str, str]:
        title, detail = super().describe(listed)
        return (listed.campaign, f"{title} · {detail}") if listed.campaign else (title, detail)
