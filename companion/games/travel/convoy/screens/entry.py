"""The ways into the screens of Convoy: a new trip, or a stored one."""

from collections.abc import Iterator
from random import Random
from typing import Any

from companion.art import palette as ink
from companion.core.moves import move
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.game import GAME
from companion.games.travel.convoy.rules.state import State
from companion.games.travel.convoy.screens.play import ConvoyPage
from companion.games.travel.demo import autopilot, bot
from companion.games.travel.screens.new_trip import NewTripPage
from companion.games.travel.screens.trip_page import TripPage
from companion.games.travel.screens.trip_screens import TripScreens
from companion.language import _
from companion.store.games import Store, StoredGame
from companion.ui.geometry import GAP
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.robot import Robot
from companion.ui.shell import Shell


class NewConvoyPage(NewTripPage):
    game = ConvoyController
    fuel = "off"

    def draw(self, p: Painter) -> None:
        credit = _("Rules from Long Road, a supplement to Cogent Roleplay")
        choices, picture = self.form(p, _("New convoy"), credit).cut_bottom(110, GAP)
        p.scenery(picture, "convoy", ink.AMBER)
        band = picture.cut_bottom(64)[0]
        p.fill(band, ink.NIGHT, alpha=0.7)
        kinds = GAME.bundled_tables.kinds
        for kind, place in zip(kinds, band.grid(len(kinds)), strict=True):
            p.icon(kind, place, ink.BONE, 48)
        rules = {
            "off": (_("No fuel rules"), _("For short trips")),
            "on": (_("Count fuel"), _("By distance, in CP, for the narrator to settle")),
        }
        self.options(p, "fuel", rules, choices)

    def follow(self, _first: State, last: State) -> None:
        self.fuel = "on" if last.fuel_rules else "off"

    def start(self) -> None:
        first = move("convoy", "fuel") if self.fuel == "on" else move("convoy")
        ConvoyPage(self.shell, self.create(ConvoyController, first)).show()


class ConvoyScreens(TripScreens):
    icon = "convoy"

    def new_page(
        self, shell: Shell, store: Store, simulated: bool, seed: int | None
    ) -> NewTripPage:
        return NewConvoyPage(shell, store, simulated, seed)

    def next_trip_page(self, shell: Shell, campaign: Campaign) -> Page:
        return NewConvoyPage(shell, campaign.store, campaign.simulated, None).carry_on(campaign)

    def again_page(self, shell: Shell, game: ConvoyController) -> Page:
        page = NewConvoyPage(shell, game.store, game.stored.simulated, None)
        page.follow(game.state, game.state)
        return page

    def resume(self, shell: Shell, store: Store, stored: StoredGame) -> Page:
        return ConvoyPage(shell, ConvoyController(store, stored)).show()

    def autoplay(self, robot: Robot, seed: int) -> Iterator[TripPage[Any] | None]:
        random = Random(seed)
        robot.touch("fuel on")
        yield from autopilot.play_trip(robot, bot.convoy, random)


SCREENS = ConvoyScreens()
