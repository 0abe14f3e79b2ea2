"""The pages that begin a journey or a convoy."""

import secrets
from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.screens.play import ConvoyPage
from companion.games.travel.games import CONVOY, JOURNEY
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.rules.state import COINS, COUNTS, LEGS
from companion.games.travel.journey.screens.play import JourneyPage
from companion.games.travel.journey.words import terms
from companion.games.travel.labels import label
from companion.games.travel.rules import move
from companion.language import _
from companion.store.games import Store
from companion.ui import parts
from companion.ui.entry import NumberPage
from companion.ui.geometry import GAP, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage


def open_game(shell: Shell, game: JourneyController | ConvoyController) -> JourneyPage | ConvoyPage:
    page = (
        JourneyPage(shell, game) if isinstance(game, JourneyController) else ConvoyPage(shell, game)
    )
    shell.show_game(page, page.simulation)
    return page


class NewTripPage(ShellPage):
    def __init__(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> None:
        super().__init__(shell)
        self.store, self.simulated = store, simulated
        self.seed = secrets.randbits(31) if seed is None else seed

    @abstractmethod
    def start(self) -> None: ...

    def form(self, p: Painter, title: str, credit: str) -> Box:
        p.highlight("start")
        tools, body = self.frame(p, title)
        parts.button(p, "start", tools, _("Start"), self.start, "cross")
        foot, body = body.cut_bottom(24, GAP)
        p.text(credit, foot, 15, ink.DUST, align="centre")
        return body

    def options(self, p: Painter, field: str, notes: dict[str, tuple[str, str]], box: Box) -> None:
        for (value, (name, note)), place in zip(notes.items(), box.grid(len(notes)), strict=True):
            chosen, choose = getattr(self, field) == value, partial(setattr, self, field, value)
            offer = Choice(f"{field} {value}", name, choose, "check" * chosen, note=note)
            parts.tab(p, offer, place, chosen)


class NewJourneyPage(NewTripPage):
    route, variant, goal = "domestic", "travel", "destination"
    legs, danger, coins = 4, 1, 0

    def __init__(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> None:
        super().__init__(shell, store, simulated, seed)
        self.tables = JOURNEY.tables(JOURNEY.bundled())
        self.coins = 600 if simulated else 0

    def draw(self, p: Painter) -> None:
        body = self.form(p, _("New journey"), _("Rules from the Journeys chapter of Fiend Wake"))
        routes, variants, goals, figures = body.grid(1, 4)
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
            *[("legs", _("Legs"), "journey", LEGS)] * (self.goal != "open"),
            ("danger", names[self.variant]["danger"], "danger", COUNTS),
            ("coins", _("The party's coins"), "coins", COINS),
        ]
        for (field, name, icon, allowed), place in zip(
            fields, figures.grid(len(fields)), strict=True
        ):
            parts.plate(p, field, place, self._entry(field, name, allowed), ink.PANEL)
            caption, value = place.inset(8, 6).cut_top(24)
            p.text(name, caption, 17, ink.DUST, align="centre")
            parts.chips(p, [Chip(icon, str(getattr(self, field)))], value, 32, "centre")

    def _entry(self, field: str, title: str, allowed: range) -> Callable[[], None]:
        done = partial(setattr, self, field)
        return partial(
            self.shell.open, NumberPage(self.shell, title, allowed, done, getattr(self, field))
        )

    def start(self) -> None:
        legs = "open" if self.goal == "open" else self.legs
        figures = ("legs", legs, "danger", self.danger, "coins", self.coins)
        first = move("journey", self.route, *figures, *[self.variant] * (self.variant != "travel"))
        open_game(
            self.shell,
            JourneyController.start(self.store, first, seed=self.seed, simulated=self.simulated),
        )


class NewConvoyPage(NewTripPage):
    fuel = "off"

    def draw(self, p: Painter) -> None:
        credit = _("Rules from Long Road, a supplement to Cogent Roleplay")
        choices, picture = self.form(p, _("New convoy"), credit).cut_bottom(110, GAP)
        p.scenery(picture, "convoy", ink.AMBER)
        band = picture.cut_bottom(64)[0]
        p.fill(band, ink.NIGHT, alpha=0.7)
        kinds = CONVOY.tables(CONVOY.bundled()).kinds
        for kind, place in zip(kinds, band.grid(len(kinds)), strict=True):
            p.icon(kind, place, ink.BONE, 48)
        rules = {
            "off": (_("No fuel rules"), _("For short trips")),
            "on": (_("Count fuel"), _("By distance, in CP, for the narrator to settle")),
        }
        self.options(p, "fuel", rules, choices)

    def start(self) -> None:
        first = move("convoy", *["fuel"] * (self.fuel == "on"))
        open_game(
            self.shell,
            ConvoyController.start(self.store, first, seed=self.seed, simulated=self.simulated),
        )
