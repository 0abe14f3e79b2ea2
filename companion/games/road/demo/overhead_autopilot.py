"""The bot at the screen, on either simulated table."""

from collections.abc import Iterator

from companion.games.road.bot.player import decide
from companion.games.road.demo import autopilot
from companion.games.road.demo.overhead_table import OverheadTable
from companion.games.road.rules import steps as st
from companion.games.road.screens.play import PlayPage
from companion.hardware.frames import FRAMES_PER_SECOND
from companion.ui.robot import Robot, Stuck
from companion.vision.tracker import FIRST_LOOK

_FOR_A_CARD, _FOR_A_BACK = 1.2, 2.0  # seconds that the camera gets, before Confirm settles it
_FOR_A_FACE = 3.0


def play_game(robot: Robot, page: PlayPage) -> Iterator[None]:
    """Play to the result screen, pausing after each input so that it can be drawn."""
    game, overhead = page.game, page.cards.overhead
    if overhead is None:
        yield from autopilot.play_game(robot, page)
        return
    _let_time_pass(robot, page, FIRST_LOOK)
    while not game.state.outcome:
        before = autopilot.progress(page), overhead.reading
        if robot.shell.pages[-1] is not page:
            autopilot.play_input(robot, page)
        elif offers := overhead.reading.offers:
            robot.choose(offers[0].key)
        elif robot.shell.stage.find("flip") and not decide(game.deck, game.state):
            robot.choose("flip")
            _let_time_pass(robot, page, _FOR_A_CARD if robot.shell.setup.stickers else _FOR_A_FACE)
            if (autopilot.progress(page), overhead.reading) == before and page.unknown.in_view():
                robot.touch("pick")
                robot.touch("new card")
        else:
            autopilot.play_input(robot, page)
        _let_time_pass(robot, page)
        if (autopilot.progress(page), overhead.reading) == before:
            raise Stuck(game.notice or f"nothing came of {game.state.prompt}")
        yield


def _let_time_pass(robot: Robot, page: PlayPage, seconds: float = 0.0) -> None:
    """Show frames until the hand is done, and then until a card is taken or the time is up."""
    hands, shell, game = page.cards.camera, robot.shell, page.game
    before = game.head, game.draft
    still = 0.0
    while isinstance(hands, OverheadTable) and shell.pages[-1] is page:
        patience = seconds if (game.head, game.draft) == before else 0.0
        if isinstance(game.state.prompt, st.ShowBack):
            patience = _FOR_A_BACK
        if not hands.busy and still >= patience:
            return
        still = 0.0 if hands.busy else still + 1 / FRAMES_PER_SECOND
        shell.scanner.see(hands.read())
        shell.poll()
