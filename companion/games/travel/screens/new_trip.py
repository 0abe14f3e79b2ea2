"""What the pages that begin a journey or a convoy share."""

import secrets
from abc import abstractmethod
from functools import partial
from typing import Any, Self, TypeVar

from companion.art import palette as ink
from companion.core.moves import Move
from companion.core.views import Choice
from companion.games.travel.campaigns.campaign import Campaign, free_name
from companion.games.travel.controller import TripController
from companion.games.travel.screens import preparation
from companion.games.travel.screens.campaign_page import ask_name, open_campaigns
from companion.games.travel.screens.downtime import Downtime, DowntimePage
from companion.language import _
from companion.store.games import Store
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

G = TypeVar("G", bound=TripController[Any, Any])


class NewTripPage(ShellPage):
    ignores_cards = True  # after Play again, they would reach the trip that is over
    game: preparation.Game

    def __init__(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> None:
        super().__init__(shell)
        self.store, self.simulated, self.kind = store, simulated, self.game.rules.kind
        self.seed = secrets.randbits(31) if seed is None else seed
        self.campaign = ""  # the name of the one that the trip will belong to
        self._number = 0  # of the trip, in a campaign that has begun
        self._carried: list[Move] = []
        self._downtime = Downtime([])

    def carry_on(self, campaign: Campaign) -> Self:
        """Make this a campaign's next trip."""
        self.campaign, self._number = campaign.name, len(campaign.trips) + 1
        if trip := campaign.latest:
            first, last = campaign.state(trip, first=True), campaign.state(trip)
            members = campaign.members()
            absent = [each for member in members for each in member.bring]
            self._carried = absent + campaign.rules.carry_over(last)
            self._downtime = Downtime(members)
            self.follow(first, last)
        return self

    @abstractmethod
    def follow(self, first: Any, last: Any, /) -> None:
        """Fill the form in, from how the trip before began and ended."""

    @abstractmethod
    def start(self) -> None: ...

    def create(self, controller: type[G], first: Move, *changes: Move) -> G:
        """Undo never reaches what is carried over, and takes back the changes to it as one."""
        if self.campaign and not self._number:  # another may have been given the name meanwhile
            free_name(self.store, self.campaign, simulated=self.simulated)
        moves, rules = [*changes, *self._downtime.moves()], controller.rules
        # If too many come back, this refuses before anything is stored.
        tables = rules.bundled_tables
        rules.turn(tables, rules.new_state(tables), [first, *self._carried, *moves])
        filing: dict[str, Any] = {"simulated": self.simulated, "campaign": self.campaign}
        game = controller.create(self.store, first, *self._carried, seed=self.seed, **filing)
        if moves:
            game.play(*moves)
        return game

    def form(self, p: Painter, title: str, credit: str) -> Box:
        p.highlight("start")
        tools, body = self.frame(p, title, preparation.TOOLS)
        tools = preparation.before_play(p, self.shell, self.store, self.simulated, self.game, tools)
        parts.button(p, "start", tools, _("Start"), self.start, "cross", main=True)
        foot, body = body.cut_bottom(24, GAP)
        p.text(credit, foot, Size.NOTE, ink.DUST, align="centre")
        row, body = body.cut_top(TOUCH + 2, GAP)
        if self._number:
            self._draw_next_trip(p, row)
        else:
            self._draw_campaigns(p, row)
        return body

    def _draw_campaigns(self, p: Painter, row: Box) -> None:
        def take(name: str) -> None:
            self.campaign = free_name(self.store, name, simulated=self.simulated)

        single, new, others = row.grid(3)
        alone = Choice("single", _("A single trip"), partial(setattr, self, "campaign", ""))
        parts.tab(p, alone, single, not self.campaign)
        name = partial(ask_name, self.shell, self.campaign, take)
        label = self.campaign or _("New campaign")
        note = _("New campaign") if self.campaign else ""
        parts.tab(p, Choice("new campaign", label, name, note=note), new, bool(self.campaign))
        listing = partial(open_campaigns, self.shell, self.store, self.kind, self.simulated)
        note = _("Continue one, or read it")
        parts.choice(p, Choice("campaigns", _("Campaigns…"), listing, "book", note=note), others)

    def _draw_next_trip(self, p: Painter, row: Box) -> None:
        button, words = row.cut_right(row.w / 3, GAP)
        title, names = words.inset(6, 2).cut_top(34)
        heading = _("{campaign}: trip {number}").format(campaign=self.campaign, number=self._number)
        p.text(heading, title, Size.HEAD, ink.AMBER, bold=True, name=True)
        going = ", ".join(self._downtime.going()) or _("Nobody comes from an earlier trip")
        p.text(going, names, Size.NOTE, ink.DUST, name=True)
        if self._downtime.members:
            page = DowntimePage(self.shell, self._downtime)
            opening, note = partial(self.shell.open, page), _("Recover, sit out or leave")
            parts.choice(p, Choice("downtime", _("Downtime"), opening, "camp", note=note), button)

    def options(self, p: Painter, field: str, notes: dict[str, tuple[str, str]], box: Box) -> None:
        for (value, (name, note)), place in zip(notes.items(), box.grid(len(notes)), strict=True):
            chosen, choose = getattr(self, field) == value, partial(setattr, self, field, value)
            offer = Choice(f"{field} {value}", name, choose, note=note)
            parts.tab(p, offer, place, chosen)
