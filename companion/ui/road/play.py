"""The play screen."""

from functools import partial

from companion.hardware.buttons import Key
from companion.language import _
from companion.road import steps as st
from companion.road.legal import is_legal
from companion.road.moves import move
from companion.sim.overhead import OverheadTable
from companion.sim.table import SimulatedTable
from companion.table.road.faces import face
from companion.table.road.overhead import Overhead
from companion.table.road.overhead_view import overhead_view
from companion.table.road.showing import awaited
from companion.table.road.table import RoadTable
from companion.table.road.view import PlayView, play_view
from companion.table.views import Choice, Face
from companion.ui.game_page import GamePage
from companion.ui.geometry import GAP, TOUCH
from companion.ui.paint import Painter
from companion.ui.road import dashboard, play_panels
from companion.ui.road.barter import TradeDecksPage, trade_screen
from companion.ui.road.corrections import Corrections
from companion.ui.road.odds_page import OddsPage
from companion.ui.road.result import result
from companion.ui.road.review import ReviewPage
from companion.ui.road.teaching import Teaching
from companion.ui.shell import Shell


def sit_down(shell: Shell, table: RoadTable) -> "PlayPage":
    page = PlayPage(shell, table)
    shell.show_game(page, page.simulation)
    return page


class PlayPage(GamePage[RoadTable]):
    def __init__(self, shell: Shell, table: RoadTable) -> None:
        super().__init__(shell, table)
        self.teaching, self.corrections = Teaching(shell, table), Corrections(shell, table)
        self._lowest = table.state.lowest
        self.overhead: Overhead | None = None
        self.simulation: SimulatedTable | OverheadTable | None = None
        self._reading: object = None
        self._turned_over = 0  # the camera reads it a moment later, so a second tap must wait
        self._place_camera()

    def _place_camera(self) -> None:
        shell, table = self.shell, self.table
        self.overhead = Overhead(table, shell.eye.layout) if shell.overhead else None
        if table.game.simulated and shell.overhead:
            self.simulation = OverheadTable(table)
        elif table.game.simulated:
            self.simulation = SimulatedTable(table, lambda: shell.scanner.present)

    def settle(self) -> None:
        super().settle()
        if self not in self.shell.pages:  # the games are being repaired
            return
        self.table.follow_deck()
        if self.shell.overhead != (self.overhead is not None):
            self._place_camera()
            self.shell.watch(self.simulation)
        self.table.draws_unasked = self.shell.overhead and not self.shell.settings.play.draw_by_hand
        if isinstance(self.simulation, OverheadTable):
            self.simulation.follow()
        state = self.table.state
        if state.lowest == 0 < self._lowest:
            self.shell.sounds.play("danger")
        self._lowest = state.lowest
        self.teaching.ask()

    def moment(self) -> object:
        return super().moment(), self._turned_over

    def _turn_over(self, simulation: SimulatedTable | OverheadTable) -> None:
        self._turned_over += 1
        simulation.flip()

    def live_keys(self) -> set[Key]:
        spendable = is_legal(self.table.deck, self.table.state, move("destiny"))
        return super().live_keys() | ({Key.DESTINY} if spendable else set())

    def face(self, key: str) -> Face | None:
        card = key.rpartition(":")[2]
        return face(self.table.deck, card) if card in self.table.deck.cards else None

    def menu(self) -> list[Choice]:
        return [Choice("correct", _("Correct"), self.corrections.open, "edit"), *super().menu()]

    def destiny(self) -> None:
        self.table.destiny()

    def confirm_nothing(self) -> None:
        super().confirm_nothing()
        if not self.table.state.outcome and not awaited(self.table.state):
            self.table.notice = _("Touch one of the choices")
        if self.overhead:
            self.shell.scanner.rescan()  # the player may be waiting on a card that was missed

    def scan(self, marker: int) -> bool:
        if self.overhead is None:
            return not self.shell.overhead and self.table.scan(marker)
        reading = self.overhead.read()
        if reading.play is None or marker not in reading.markers:
            return False
        reading.play()
        return True

    def tick(self) -> bool:
        """Overhead, a card that came early is played as soon as the game is ready for it."""
        if self.overhead is None:
            return False
        reading, before = self.overhead.read(), self._reading
        if reading.play:
            self.shell.take_card(reading.play)
            return False
        self._reading = reading
        return reading != before

    def draw(self, p: Painter) -> None:
        if self.overhead:
            view = overhead_view(self.overhead)
        else:
            view = play_view(self.table, self.shell.legible)
        if view.outcome:
            self._draw_result(p, view)
            return
        offered = self._offered(view)
        by_touch = view.pickable and not self.shell.scanner.status.working
        p.highlight(view.default or ("flip" if self._flips(view) else "pick" if by_touch else ""))
        decks = Choice("decks", _("Trade"), self._open_decks, "trade")
        screen = self.rail(p, [decks, Choice("odds", _("Odds"), self._open_odds, "chart")])
        top, screen = screen.cut_top(TOUCH, 4)
        pack, screen = screen.cut_bottom(TOUCH, GAP)
        dashboard.gauges(p, view, top, self.corrections.figure)
        if view.barter:
            news, screen = screen.cut_top(60, 2)
            play_panels.news(self, p, view, news)
            trade_screen(self, p, view.barter, screen)
        else:
            row, screen = screen.cut_top(30, GAP)
            dashboard.row(p, view, row)
            if view.lands:
                play_panels.lands(self, p, view, offered, screen)
            else:
                play_panels.card_and_choices(self, p, view, offered, screen, self.teaching.edit)
        play_panels.pack(self, p, view, pack)

    def _flips(self, view: PlayView) -> bool:
        """Whether the simulated table has a card to turn over."""
        step, draft = self.table.state.prompt, self.table.draft
        by_app = isinstance(step, st.Lose | st.Thin) or (
            isinstance(step, st.Vision) and draft.shown
        )
        back = isinstance(step, st.ShowBack) and not draft.selected and not self.overhead
        turned = self.overhead and self.overhead.read().offers
        due = (view.pickable and not by_app and not turned) or back
        return self.simulation is not None and bool(due)

    def _offered(self, view: PlayView) -> list[Choice]:
        offered = list(view.choices)
        if self.simulation and self._flips(view):
            back = isinstance(self.table.state.prompt, st.ShowBack)
            label = _("Show the back") if back else _("Turn it over")
            offered.insert(
                0, Choice("flip", label, partial(self._turn_over, self.simulation), "camera")
            )
        if view.pickable:
            act = partial(self.teaching.pick, view.pickable)
            offered.append(Choice("pick", _("Pick by name"), act, "search"))
        return offered

    def _draw_result(self, p: Painter, view: PlayView) -> None:
        # Nothing is highlighted, so that one Confirm too many doesn't take the result away.
        undo = Choice("undo", _("Undo"), self.undo, "undo", note=view.undo)
        review = Choice(
            "review",
            _("Look back"),
            lambda: self.shell.open(ReviewPage(self.shell, self.table)),
            "chart",
        )
        log = Choice("log", _("Log"), self.open_log, "log")
        result(p, view, [undo, review, log, Choice("home", _("Home"), self.shell.go_home, "home")])

    def _open_odds(self) -> None:
        self.shell.open(OddsPage(self.shell, self.table))

    def _open_decks(self) -> None:
        self.shell.open(TradeDecksPage(self.shell, self.table))
