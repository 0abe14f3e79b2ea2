"""The three games, as the home screen, the lists and the demo open them."""

from collections.abc import Callable, Iterator

from companion.games.road.controller.controller import RoadController
from companion.games.road.demo import autopilot, overhead_autopilot
from companion.games.road.screens.new_game import NewGamePage
from companion.games.road.screens.play import open_game
from companion.games.travel.screens import games as travel
from companion.store.games import Store, StoredGame
from companion.ui.page import Page
from companion.ui.robot import Robot
from companion.ui.shell import Shell


def new_page(
    kind: str, shell: Shell, store: Store, *, simulated: bool = False, seed: int | None = None
) -> Page:
    if kind == RoadController.kind:
        return NewGamePage(shell, store, simulated=simulated, seed=seed)
    return travel.new_page(kind, shell, store, simulated=simulated, seed=seed)


def resume(shell: Shell, store: Store, game: StoredGame) -> Page:
    if game.kind == RoadController.kind:
        return open_game(shell, RoadController(store, game))
    return travel.resume(shell, store, game)


def autoplay(
    kind: str, robot: Robot, seed: int, on_stored: Callable[[str], object]
) -> Iterator[None]:
    """With the new-game page open, a bot plays to the end, pausing after each input."""
    if kind != RoadController.kind:
        yield from travel.autoplay(robot, seed, on_stored)
        return
    page = autopilot.start_game(robot, seed)
    for played in page.game.last:
        on_stored(played.line)
    page.game.on_stored = on_stored
    yield from overhead_autopilot.play_game(robot, page)
