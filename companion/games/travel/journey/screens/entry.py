"""The ways into the screens of Journeys: a new trip, or a stored one."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from companion.art import palette as ink
from companion.core.moves import move
from companion.core.views import Chip
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.demo import autopilot, bot
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.game import GAME
from companion.games.travel.journey.rules.state import COINS, COUNTS, LEGS, State
from companion.games.travel.journey.screens.play import JourneyPage
from companion.games.travel.journey.words import terms
from companion.games.travel.labels import label
from companion.games.travel.screens.new_trip import NewTripPage
from companion.games.travel.screens.trip_page import TripPage
from companion.games.travel.screens.trip_screens import TripScreens
from companion.language import _
from companion.store.games import Store, StoredGame
from companion.ui import parts
from companion.ui.entry import NumberPage
from companion.ui.geometry import GAP
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.robot import Robot
from companion.ui.shell import Shell
from companion.ui.sizes import Size


class NewJourneyPage(NewTripPage):
    game = JourneyController
    route, variant, goal = "domestic", "travel", "destination"
    legs, danger, coins = 4, 1, 0
    _purse: int | None = None  # as the trip before left it

    def __init__(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> None:
        super().__init__(shell, store, simulated, seed)
        self.tables = GAME.bundled_tables
        self.coins = 600 if simulated else 0

    def draw(self, p: Painter) -> None:
        body = self.form(p, _("New journey"), _("Rules from the Journeys chapter of Fiend Wake"))
        figures, body = body.cut_bottom(76, GAP)
        routes, variants, goals = body.grid(1, 3)
        price = _("Coins for a token: {price}")
        prices = {r: (label(r), price.format(price=n)) for r, n in self.tables.prices.items()}
        self.options(p, "route", prices, routes)
        names = {each: terms(self.tables, each) for each in self.tables.variants}
        renamed = {v: (label(v), f"{n['danger']}, {n['supplies']}") for v, n in names.items()}
        self.options(p, "variant", renamed, variants)
        ends = {
            "destination": (_("To a destination"), _("A set number of legs")),
            "open": (_("Expedition"), _("No set length")),
        }
        self.options(p, "goal", ends, goals)
        fields = [
            ("danger", names[self.variant]["danger"], "danger", COUNTS),
            ("coins", _("The party's coins"), "coins", COINS),
        ]
        if self.goal != "open":
            fields.insert(0, ("legs", _("Legs"), "journey", LEGS))
        for (field, name, icon, allowed), place in zip(
            fields, figures.grid(len(fields)), strict=True
        ):
            parts.plate(p, field, place, self._entry(field, name, allowed), ink.PANEL)
            caption, value = place.inset(8, 4).cut_top(24)
            p.text(name, caption, Size.BODY, ink.DUST, align="centre")
            parts.chips(p, [Chip(icon, str(getattr(self, field)))], value, Size.TITLE, "centre")

    def _entry(self, field: str, title: str, allowed: range) -> Callable[[], None]:
        done = partial(setattr, self, field)
        return partial(
            self.shell.open, NumberPage(self.shell, title, allowed, done, getattr(self, field))
        )

    def plan_as(self, first: State) -> None:
        self.route, self.variant = first.route, first.variant
        self.danger, self.coins = first.danger, first.coins
        self.goal, self.legs = "destination" if first.length else "open", first.length or self.legs

    def follow(self, first: State, last: State) -> None:
        self.plan_as(first)
        self.coins = self._purse = last.coins

    def start(self) -> None:
        coins = self.coins if self._purse is None else self._purse
        legs = "open" if self.goal == "open" else self.legs
        figures = ("legs", legs, "danger", self.danger, "coins", min(coins, COINS[-1]))
        variant = [] if self.variant == "travel" else [self.variant]
        first = move("journey", self.route, *figures, *variant)
        changes = [] if self.coins == coins else [move("coins", self.coins)]
        game = self.create(JourneyController, first, *changes)
        JourneyPage(self.shell, game).show()


class JourneyScreens(TripScreens):
    icon = "journey"

    def new_page(
        self, shell: Shell, store: Store, simulated: bool, seed: int | None
    ) -> NewTripPage:
        return NewJourneyPage(shell, store, simulated, seed)

    def next_trip_page(self, shell: Shell, campaign: Campaign) -> Page:
        return NewJourneyPage(shell, campaign.store, campaign.simulated, None).carry_on(campaign)

    def again_page(self, shell: Shell, game: JourneyController) -> Page:
        page = NewJourneyPage(shell, game.store, game.stored.simulated, None)
        page.plan_as(game.turns(1, 1)[0].state)
        return page

    def verdict(self, outcome: str) -> Chip:
        if outcome == "arrived":
            return Chip("destination", _("Arrived"), "good")
        return Chip("turn", _("Turned back"), "bad")

    def resume(self, shell: Shell, store: Store, stored: StoredGame) -> Page:
        return JourneyPage(shell, JourneyController(store, stored)).show()

    def autoplay(self, robot: Robot, seed: int) -> Iterator[TripPage[Any] | None]:
        random = Random(seed)
        robot.touch(f"route {random.choice(['domestic', 'international'])}")
        robot.touch(f"variant {random.choice(['travel', 'travel', 'research', 'influence'])}")
        robot.touch("coins")
        autopilot.key_in(robot, "900")
        yield from autopilot.play_trip(robot, bot.journey, random)


SCREENS = JourneyScreens()
