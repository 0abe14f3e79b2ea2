"""A campaign on the screen: its trips, its chronicle and the way on."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.travel.campaigns.campaign import Campaign, campaigns, last_kept
from companion.games.travel.campaigns.chronicle import Chapter, chapter, day_of, progress
from companion.games.travel.screens.chronicle_export import open_export
from companion.games.travel.screens.news import Block, stack
from companion.games.travel.screens.trip_screens import TripScreens
from companion.language import _, spoken
from companion.problem import Problem
from companion.store.games import LONGEST_NAME, Store
from companion.store.shelves import Listed
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.game_lines import game_line
from companion.ui.game_options import name_choice
from companion.ui.game_page import GamePage
from companion.ui.game_screens import game_screens, resume
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.history import OptionsPage
from companion.ui.lists import ListPage, MenuPage
from companion.ui.page import TOOLS, Page
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_TOOL, _LIST = 92, 190  # widths
_SPACE = Block("\N{NO-BREAK SPACE}", Size.FINE)


class CampaignPage(ShellPage):
    ignores_cards = True

    def __init__(self, shell: Shell, campaign: Campaign, shown: int = 0) -> None:
        """The page opens at the trip with the id `shown`, or else at the last."""
        super().__init__(shell)
        self.campaign, self._shown = campaign, shown
        self._told: tuple[object, list[Block]] = (None, [])
        self.update()
        self.scroll.wanted = self._place(self._trips)

    def update(self) -> None:
        """Read the store after an input, and not on each draw: a drag draws on every frame."""
        self._trips = self.campaign.trips
        self._way = way_on(self.shell, self.campaign, self._trips)
        self._tabs: dict[int, Choice] = {}

    def closed(self) -> None:
        self.campaign.store.back_up_soon()

    def _place(self, trips: list[Listed]) -> int:
        return next((at for at, trip in enumerate(trips) if trip.id == self._shown), len(trips) - 1)

    def draw(self, p: Painter) -> None:
        shell, campaign, trips = self.shell, self.campaign, self._trips
        way = self._way
        p.highlight(way.key)
        tools, body = self.frame(p, campaign.name, TOOLS + 2 * (_TOOL + GAP))
        main, tools = tools.cut_right(TOOLS, GAP)
        rename, export = tools.grid(2)
        renaming = partial(ask_name, shell, campaign.name, self._rename)
        parts.tool(p, "rename", rename, _("Rename"), renaming, "edit")
        parts.tool(p, "export", export, _("Export"), partial(open_export, shell, campaign), "redo")
        parts.button(p, way.key, main, way.label, way.act, way.icon, main=True)
        if not trips:
            text = _("All its trips were deleted. To bring one back, open Games and then Deleted")
            p.text(text, body.inset(40), Size.HEAD, ink.DUST, align="centre")
            return
        shown, (side, page) = self._place(trips), body.cut_left(_LIST, 14)
        options, side = side.cut_bottom(TOUCH, GAP)
        for at, box in p.rows(self.scroll, range(len(trips)), side, (TOUCH + 2) * p.emphasis):
            if at not in self._tabs:
                self._tabs[at] = self._tab(trips[at], at)
            parts.tab(p, self._tabs[at], box, at == shown)
        filing = partial(self._open_filing, trips[shown])
        parts.tool(p, "options", options, _("This trip…"), filing, "menu")
        self._draw_chapter(p, trips, shown, page)

    def _rename(self, name: str) -> None:
        self.campaign = self.campaign.renamed(name)

    def _tab(self, trip: Listed, at: int) -> Choice:
        verdict = game_line(self.campaign.store, trip).verdict.text
        note = " · ".join(filter(None, (verdict, day_of(trip, "d MMM"))))
        show = partial(setattr, self, "_shown", trip.id)
        return Choice(f"trip {at + 1}", _("Trip {number}").format(number=at + 1), show, note=note)

    def _open_filing(self, trip: Listed) -> None:
        """A trip that is open under this page can only be named: deleted, it would play on."""
        shell, store = self.shell, self.campaign.store
        playing = [page.game.stored.id for page in shell.pages if isinstance(page, GamePage)]
        page: Page = OptionsPage(shell, trip.id)
        if store is not shell.store or trip.id in playing:
            why = _("This trip is open. Go Home first, then find it under Campaigns…")
            delete = Choice("delete", _("Delete"), lambda: None, "discard", refusal=why)
            choices = [name_choice(shell, store, trip)]
            if store is shell.store:
                choices.append(delete)
            page = MenuPage(shell, _("This game"), choices)
        shell.open(page)

    def _draw_chapter(self, p: Painter, trips: list[Listed], at: int, box: Box) -> None:
        if self._told[0] != (key := (trips, at, spoken())):
            self._told = key, list(_blocks(chapter(self.campaign, trips, at)))
        p.fill(box, ink.PANEL, CORNER)
        stack(p, self._told[1], box.inset(14, 10))


def _blocks(told: Chapter) -> Iterator[Block]:
    yield Block(told.heading, Size.HEAD, ink.AMBER, bold=True)
    if told.remarks:
        yield Block(told.remarks, Size.NOTE, ink.DUST)
    for lead, text in told.story:
        yield _SPACE
        if lead:
            yield Block(lead, Size.NOTE, ink.AMBER, bold=True)
        yield Block(text, Size.BODY)
    if told.standing:
        yield _SPACE
        yield Block(told.standing_heading, Size.HEAD, ink.AMBER, bold=True)
    for lead, text in told.standing:
        yield Block(lead, Size.BODY, bold=True)
        yield Block(text, Size.NOTE, ink.DUST)


def ask_name(shell: Shell, name: str, take: Callable[[str], object]) -> None:
    def done(typed: str) -> None:
        try:
            take(typed)
        except Problem:
            ask_name(shell, typed, take)  # under the reason, so that nothing is typed twice
            raise

    shell.open(TextPage(shell, _("The campaign's name"), name, LONGEST_NAME, done))


def open_campaigns(shell: Shell, store: Store, kind: str, simulated: bool) -> None:
    def choice(campaign: Campaign) -> Choice:
        opening = partial(open_campaign, shell, campaign)
        note = progress(campaign.trips)
        return Choice(f"campaign {campaign.name}", campaign.name, opening, kind, note=note)

    if found := [each for each in campaigns(store, simulated=simulated) if each.kind == kind]:
        shell.open(ListPage(shell, _("Campaigns"), found, choice))
        return
    text = _("Choose New campaign here, or open a finished trip under Games and choose Carry on.")
    shell.open(MessagePage(shell, _("No campaigns yet"), text, "book"))


def open_campaign(shell: Shell, campaign: Campaign, shown: int = 0) -> None:
    shell.open(CampaignPage(shell, campaign, shown))


def plan_next(shell: Shell, campaign: Campaign) -> None:
    screens = cast(TripScreens, game_screens()[campaign.kind])
    shell.open(screens.next_trip_page(shell, campaign))


def way_on(shell: Shell, campaign: Campaign, trips: list[Listed]) -> Choice:
    """A campaign never forks: it goes on from its latest trip, which must end first."""
    store, latest = campaign.store, last_kept(trips)
    number = trips.index(latest) + 1 if latest else 0
    if latest and not latest.outcome:
        label = _("Continue trip {number}").format(number=number)
        return Choice(
            "next trip", label, partial(resume, shell, store, store.game(latest.id)), "cross"
        )
    note = _("After trip {number}").format(number=number) if latest else ""
    return Choice(
        "next trip", _("Next trip"), partial(plan_next, shell, campaign), "road", (), note
    )
