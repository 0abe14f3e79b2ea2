"""What a game must provide to be played on the screen."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any

from companion.core.views import Chip, Choice
from companion.games import registry
from companion.language import _
from companion.problem import Problem
from companion.store.games import Store, StoredGame
from companion.store.shelves import Listed
from companion.ui.game_options import AnyController
from companion.ui.game_page import GamePage
from companion.ui.geometry import Box
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.robot import Robot
from companion.ui.shell import Shell


class GameScreens(ABC):
    """A game's folder has one of these as `SCREENS` in `screens/entry.py`."""

    icon = "dice"

    @abstractmethod
    def new_page(self, shell: Shell, store: Store, simulated: bool, seed: int | None) -> Page: ...

    @abstractmethod
    def resume(self, shell: Shell, store: Store, stored: StoredGame) -> Page:
        """Open a stored game's page over the home screen."""

    def again_page(self, shell: Shell, game: Any, /) -> Page:
        """The new-game page, filled in as it was for this controller's game."""
        return self.new_page(shell, game.store, game.stored.simulated, None)

    def open_listed(self, shell: Shell, stored: StoredGame) -> None:
        self.resume(shell, shell.store, stored)

    def describe(self, listed: Listed, /) -> tuple[str, str]:
        """A heading and a note, for the list of games."""
        summary = json.loads(listed.summary)
        return summary["title"], summary["detail"]

    def verdict(self, outcome: str, /) -> Chip:
        """How a game ended, in a word."""
        return Chip("trophy", _("Won"), "good") if outcome == "won" else Chip("check", _("Over"))

    def deck_name(self, title: str, /) -> str:
        """The name of the deck in a summary's title. Empty for a game with no choice of decks."""
        return ""

    def ways_to_play(self, shell: Shell) -> list[Choice]:
        """The main game's extra buttons on the home screen, under New game."""
        return []

    def tools(self, shell: Shell) -> list[Choice]:
        """The game's own buttons at the top of the home screen."""
        return []

    def statistics(self, store: Store) -> Callable[[Painter, Box], None] | None:
        """A function that draws the main game's statistics."""
        return None

    def file_watch(self, shell: Shell) -> Callable[[], None] | None:
        """A function that checks the game's files for changes. It is called twice a second."""
        return None

    def autoplay(self, robot: Robot, seed: int) -> Iterator[GamePage[Any] | None]:
        """Let a bot play from the new-game page to the end.

        It yields None after each input, and the game's page once, when that opens.
        """
        raise Problem("This game has no bot")


def game_screens() -> dict[str, GameScreens]:
    return registry.provided("screens.entry", "SCREENS")


def new_page(
    kind: str, shell: Shell, store: Store, *, simulated: bool = False, seed: int | None = None
) -> Page:
    return game_screens()[kind].new_page(shell, store, simulated, seed)


def resume(shell: Shell, store: Store, stored: StoredGame) -> Page:
    return game_screens()[stored.kind].resume(shell, store, stored)


def play_again(shell: Shell, game: AnyController) -> Choice:
    """The Play again button of a game's last screen."""

    def open_page() -> None:
        shell.open(game_screens()[game.kind].again_page(shell, game))

    return Choice("again", _("Play again"), open_page, "cross")


def autoplay(
    kind: str, robot: Robot, seed: int, on_stored: Callable[[str], object]
) -> Iterator[None]:
    for page in game_screens()[kind].autoplay(robot, seed):
        if page is None:
            yield
            continue
        for played in page.game.last:
            on_stored(played.line)
        page.game.on_stored = on_stored
