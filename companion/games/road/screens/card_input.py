"""How cards reach a game: at the scan spot or under an overhead camera."""

from collections.abc import Callable

from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.learning.copies import meant_by
from companion.games.road.overhead.play import OverheadPlay
from companion.games.road.overhead.view import overhead_view
from companion.games.road.screens.learning.unknown_cards import UnknownCards
from companion.games.road.view.play_view import PlayView, play_view
from companion.hardware.frames import Camera
from companion.ui.shell import Shell
from companion.vision.report import TableReport


class CardInput:
    """The play screen's one way to the table. A demo game has a subclass, which simulates it."""

    unknown_cards_class = UnknownCards

    def __init__(
        self, shell: Shell, game: RoadController, teach_destinations: Callable[[], object]
    ) -> None:
        self.shell, self.game = shell, game
        self.unknown = self.unknown_cards_class(shell, game, teach_destinations)
        self.camera: Camera | None = None  # None for the real one
        self.flips = 0  # how often the simulated hand has been asked for a card
        self._viewed: object = None
        self.place_camera()

    def place_camera(self) -> None:
        shell = self.shell
        self.overhead = OverheadPlay(self.game, shell.table) if shell.overhead else None

    def update(self) -> None:
        """Follow the game and the settings, after any input."""
        shell, game = self.shell, self.game
        if shell.overhead != (self.overhead is not None):
            self.place_camera()
            shell.watch(self.camera, game.cards.learning.pictures)
        game.draws_unasked = shell.overhead and not shell.settings.play.draw_by_hand

    def prompt_shown(self) -> None:
        """Overhead, a prompt counts from when the player sees it."""
        if self.overhead:
            self.overhead.follow(self.shell.table)

    def see(self, table: TableReport) -> bool:
        """Play what the camera reports. Say whether any of it was meant for the game."""
        game = self.game
        if table.arrived:
            game.follow_deck()  # a sticker may have been given a free id
        if self.unknown.teaches_destinations(table):
            return True
        meant = again = self.unknown.take_arrivals(table)
        if self.overhead:
            meant = self.overhead.see(table) or again
        elif not self.shell.overhead:
            meant = any(game.scan(meant_by(game, marker)) for marker in table.arrived)
            if again:  # it may be just what is due, so it isn't refused
                game.notice = ""
        self.unknown.see(table, may_ask=not meant and not table.arrived)
        return meant

    def look_again(self) -> None:
        """The player may be waiting on a card that an overhead camera missed."""
        if self.overhead:
            self.shell.scanner.rescan()
            self.unknown.shown.look_again()

    def view(self) -> PlayView:
        if self.overhead is None:
            return play_view(self.game, self.shell.legible)
        self._viewed = self.overhead.reading, self.unknown.in_glare
        return overhead_view(self.overhead, in_glare=self.unknown.in_glare)

    @property
    def view_is_stale(self) -> bool:
        overhead = self.overhead
        return overhead is not None and (overhead.reading, self.unknown.in_glare) != self._viewed

    def flip_choice(self, view: PlayView) -> Choice | None:
        """The button that turns over a simulated card. A real table has none."""
        return None
