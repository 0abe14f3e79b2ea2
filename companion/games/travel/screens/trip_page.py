"""What the play screens of Journeys and Convoy share: the actions, the news and the ending."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self, TypeVar

from companion.core.views import Choice
from companion.games.travel.asks import SEVERAL, Action
from companion.games.travel.cards import cards, face
from companion.games.travel.controller import ASIDES, Prospect, TripController
from companion.games.travel.demo.spot_table import SimulatedCards
from companion.games.travel.screens import campaign_choices
from companion.games.travel.screens.action_list import ActionListPage
from companion.games.travel.screens.ending import ending
from companion.games.travel.screens.layout import Places, layout
from companion.games.travel.screens.log import TripLogPage
from companion.games.travel.screens.news import details, foretold, news, notice
from companion.games.travel.screens.preparation import in_play
from companion.games.travel.screens.scene import Scene, told_card
from companion.games.travel.screens.sheet import Sheet
from companion.games.travel.screens.slots import slot
from companion.games.travel.words import Line, Report
from companion.hardware.buttons import Key
from companion.language import _
from companion.ui.game_options import leaving_choices
from companion.ui.game_page import GamePage
from companion.ui.geometry import Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.shell import Shell

G = TypeVar("G", bound=TripController[Any, Any])


def _choice(action: Action, prospect: Prospect, take: Callable[[str], None]) -> Choice:
    act, key = partial(take, action.key), f"do {action.key}"
    note = " · ".join(filter(None, (prospect.proviso, prospect.warning)))
    return Choice(key, action.label, act, action.icon, prospect.cost, note, prospect.refusal)


class TripPage(GamePage[G]):
    def __init__(self, shell: Shell, game: G) -> None:
        super().__init__(shell, game)
        self.simulation: SimulatedCards | None = None
        if game.stored.simulated:
            self.simulation = SimulatedCards(game.stored.seed, lambda: shell.scanner.present)
        self._sheet: Sheet | None = None
        # For the last screen. They are read from the store once after each input.
        self._ways_on: list[Choice] | None = None
        self._is_followed = False

    @property
    def _rolls(self) -> bool:
        """Whether the Destiny button rolls, rather than moving the highlight."""
        return not self.shell.settings.play.destiny_steps and self.game.find("destiny") is not None

    @abstractmethod
    def draw_board(self, p: Painter, box: Box) -> None: ...

    @abstractmethod
    def selected(self) -> list[str]:
        """List the names of whoever or whatever is selected."""

    @abstractmethod
    def about_selection(self) -> list[str]:
        """Describe what is selected, a fact to a line, with what the board lacks first."""

    @abstractmethod
    def heading(self) -> str:
        """Say how the trip ended."""

    @abstractmethod
    def scene(self) -> Scene:
        """Choose the picture that stands beside a question, and on the last screen."""

    @abstractmethod
    def places(self, screen: Box) -> Places: ...

    @abstractmethod
    def draw_figures(self, p: Painter, card: Box, beside: Box) -> tuple[Box, Box]:
        """Draw what stays in view during a question, and return what is left of both places."""

    @abstractmethod
    def draw_summary(self, p: Painter, box: Box) -> None: ...

    def show(self) -> Self:
        self.shell.show_game(self, self.simulation)
        return self

    def update(self) -> None:
        self.game.notice = self.game.group_table.reload() or self.game.notice
        self._ways_on = None
        super().update()

    def open_log(self) -> None:
        self.shell.open(TripLogPage(self.shell, self.game))

    def destiny(self) -> None:
        if self._rolls and not self.game.outcome:
            self.game.destiny()
        else:
            self.game.notice = ""
            super().destiny()

    def live_keys(self) -> set[Key]:
        return super().live_keys() | {Key.DESTINY}

    def scan(self, marker: int) -> bool:
        return self.game.scan(marker)

    def type(self, letters: str) -> bool:
        return self._sheet is not None and self._sheet.type(letters)

    def confirm_nothing(self) -> None:
        """Where Destiny rolls, a second Confirm opens the menu, so that buttons alone reach it."""
        stuck = _("Touch a choice, or press Confirm again to open the menu")
        if self.game.outcome:
            self.game.notice = ""
        elif not self._rolls:
            self.game.notice = _("Touch one of the choices, or step through them with Destiny")
        elif self.game.notice == stuck:
            self.game.notice = ""
            self.open_menu()
        else:
            self.game.notice = stuck

    def _tools(self) -> list[Choice]:
        return [Choice("cards", _("Cards"), self._open_cards, "blank")] if self.simulation else []

    def _actions_tool(self) -> Choice:
        return Choice("more", _("Actions"), self.open_actions, "plus")

    def menu(self) -> list[Choice]:
        own = [self._actions_tool()]
        if self.game.find("destiny"):
            label = _("Let Destiny move the highlight") if self._rolls else _("Let Destiny roll")
            switch = partial(self.shell.change, "play", "destiny_steps", self._rolls)
            own.insert(0, Choice("stepping", label, switch, "destiny"))
        campaign = campaign_choices.in_menu(self.shell, self.game)
        return [*own, *in_play(self.shell, self.game), campaign, *self._tools(), *super().menu()]

    def draw(self, p: Painter) -> None:
        game, ask = self.game, self.game.ask
        if ask and self._sheet and ask.key == self._sheet.ask.key == SEVERAL:
            self._sheet.ask = ask  # a tick must not scroll the list away from the finger
        # What is half typed stays as long as its question does.
        if ask is None or self._sheet is None or self._sheet.ask != ask:
            self._sheet = Sheet(self.shell, game, ask) if ask else None
        if game.outcome:
            self._draw_ending(p)
            return
        if self._sheet:
            self._draw_question(p, self._sheet)
        else:
            self._draw_play(p)
        log = Choice("log", _("Log"), self.open_log, "log")
        tool = self._actions_tool() if ask else next(iter(self._tools()), log)
        self.toolbar(p, layout(p.screen).tools, tool)

    def _selection(self) -> Report:
        return Report(tuple(map(Line, self.about_selection())))

    def _draw_question(self, p: Painter, sheet: Sheet) -> None:
        game, whole = self.game, layout(p.screen)
        if sheet.ask.text:
            sheet.draw_in(p, whole.above)
            sheet.draw_hint(p, whole.foot)
            return
        card, beside = self.draw_figures(p, whole.card, whole.beside)
        figures = len(p.stops)
        sheet.draw_in(p, beside)
        p.stops[:] = p.stops[figures:] + p.stops[:figures]  # Destiny comes to the answers first
        fresh = not game.draft.action or game.last[0].move.verb in ASIDES
        report = game.report(game.last) if fresh else self._selection()
        told_card(p, self.scene(), card, report, self._read_on)

    def _draw_play(self, p: Painter) -> None:
        game, places = self.game, self.places(p.screen)
        proposal, (advice, usual) = game.find(game.draft.proposed), game.advice()
        p.highlight(f"do {proposal.key if proposal else usual}")
        self._draw_slots(p, places.slots)
        self.draw_board(p, places.board)
        report, tell = self._selection(), details
        if proposal:
            advice = _("Confirm: {action}").format(action=proposal.label)
            if (preview := foretold(game.prospect(proposal).preview)).lines:
                report, tell = preview, news
        elif not self.selected():
            report, tell = game.report(game.last), news
        elif game.last[0].move.verb == "destiny":
            report = report.after(game.report(game.last))
        if game.notice:
            notice(p, game.notice, places.news)
        else:
            tell(p, report, advice, places.news, self._read_on)

    def _read_on(self, report: Report) -> None:
        text = " · ".join(line.text for line in report.lines)
        self.shell.open(MessagePage(self.shell, _("In full"), text, "log"))

    def highlighted(self, p: Painter) -> Prospect:
        """Work out what Confirm would bring about, for the board to show."""
        action = self.game.find(p.focus.removeprefix("do ")) if p.focus.startswith("do ") else None
        return self.game.prospect(action) if action else Prospect()

    def bar(self) -> list[str]:
        """List the bar's actions. A proposed one that isn't among them takes the first place."""
        keys, proposed = self.game.bar(), self.game.draft.proposed
        return [proposed, *keys[1:]] if proposed and proposed not in keys else keys

    def _draw_slots(self, p: Painter, places: list[Box]) -> None:
        last = Choice("more", _("More…"), self.open_actions, "menu")
        if self.game.draft.proposed:
            last = Choice("cancel", _("Cancel"), self.game.cancel, "close")
        self.draw_actions(p, self.bar(), places[:-1])
        slot(p, last, places[-1])

    def draw_actions(self, p: Painter, keys: Sequence[str], places: Sequence[Box]) -> None:
        """Each action keeps its place, however many are in use. An empty key leaves one free."""
        game = self.game
        actions = {each.key: each for each in game.actions()}
        for action, place in zip(map(actions.get, keys), places, strict=False):
            if action:
                prospect = game.prospect(action)
                slot(p, _choice(action, prospect, game.choose), place, warns=bool(prospect.warning))

    def open_actions(self, title: str = "", keys: Sequence[str] = ()) -> None:
        """Open a menu of the actions with those keys, or else of all the listed ones."""
        game = self.game
        listed = (each for each in game.actions() if each.listed)
        wanted = filter(None, map(game.find, keys)) if keys else listed
        choices = [_choice(each, game.prospect(each), game.begin) for each in wanted]
        if not title and (names := self.selected()):
            title = _("All actions, with {names} selected").format(names=", ".join(names))
        page = MenuPage if keys else ActionListPage
        self.shell.open(page(self.shell, title or _("All actions"), choices))

    def _open_cards(self) -> None:
        assert self.simulation
        faces = {marker: face(self.game.kind, marker) for marker in cards(self.game.kind)}
        choices = [
            Choice(f"card {marker}", each.title, partial(self.simulation.lay, marker), each.icon)
            for marker, each in faces.items()
        ]
        self.shell.open(MenuPage(self.shell, _("Show a card to the camera"), choices))

    def _draw_ending(self, p: Painter) -> None:
        # Nothing is highlighted, so that one Confirm too many doesn't take the result away.
        game = self.game
        if self._ways_on is None:
            home = leaving_choices(self.shell, game)[-1]
            self._ways_on = [*campaign_choices.at_the_end(self.shell, game), home]
            self._is_followed = campaign_choices.is_followed(game)
        note = _("Later trips won't change") if self._is_followed else game.undo_label
        undo = Choice("undo", _("Undo"), self.undo, "undo", note=note)
        log = Choice("log", _("Log"), self.open_log, "log")
        choices = [undo, log, *self._ways_on]
        card, summary = ending(p, self.heading(), choices, (id(self), game.head))
        report = Report((Line(game.notice, grave=True),)) if game.notice else game.report(game.last)
        told_card(p, self.scene(), card, report, self._read_on)
        self.draw_summary(p, summary)
