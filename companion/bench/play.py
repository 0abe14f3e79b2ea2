"""How quickly the screen follows an input, how smoothly it moves, and the memory that it takes.

The window must be open before this is imported.
"""

import resource
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import cv2
import numpy as np
from kivy.base import EventLoop
from kivy.graphics.opengl import glFinish

from companion.bench.frames import FrameCounter
from companion.bench.stage import staged
from companion.core.moves import move
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import parse_deck, practice_deck
from companion.games.road.demo.autopilot import start_game
from companion.games.road.demo.overhead_autopilot import play_game
from companion.games.road.screens.new_game import NewGamePage
from companion.games.road.view.play_view import play_view
from companion.hardware.buttons import Key, MockButtons
from companion.hardware.frames import Frame
from companion.hardware.scanner import Scanner
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.store.games import Store
from companion.store.settings import Settings
from companion.ui.robot import Robot
from companion.ui.shell import Shell

_REPEATS = 200
_WATCHED, _REST = 40, 3  # inputs whose motion is played out, and seconds at rest


def _milliseconds(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return 1000 * (perf_counter() - began)


def _whole_frame() -> None:
    """Draw a frame and wait for it, as unfinished frames pile up in a software renderer."""
    EventLoop.idle()
    glFinish()


class _TimedRobot(Robot):
    def __init__(self, shell: Shell, buttons: MockButtons) -> None:
        super().__init__(shell, buttons)
        self.times: list[float] = []

    def press(self, key: Key) -> None:
        self.times.append(_milliseconds(partial(super().press, key)))

    def touch_at(self, x: float, y: float) -> None:
        self.times.append(_milliseconds(partial(super().touch_at, x, y)))

    def take_scans(self) -> None:
        drawn = self.shell.stage.painter
        taken = _milliseconds(super().take_scans)
        if self.shell.stage.painter is not drawn:
            self.times.append(taken)


def _spread(times: list[float]) -> str:
    worst = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {median(times):.1f} ms, 99th percentile {worst:.1f} ms, of {len(times):,}"


def measure(folder: Path, settings: Settings, games: int) -> Iterator[tuple[str, str]]:
    """Labels and figures, from bot games on the real screens with a store in this folder."""
    pins, frames = MockButtons(settings.buttons), []
    with closing(Store(folder / "games")) as store, staged(store, settings, pins) as shell:
        robot = _TimedRobot(shell, pins)
        for seed in range(games):
            shell.act(partial(shell.open, NewGamePage(shell, store, simulated=True, seed=seed)))
            for _input in play_game(robot, start_game(robot, seed)):
                frames.append(_milliseconds(_whole_frame))
        motion = list(_motion(Robot(shell, pins), games))
        _watch_at_full_size(shell.scanner, settings)
    yield "Input to updated view, commit included", _spread(robot.times)
    yield "Kivy's frame after it", _spread(frames)
    yield from motion
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    yield "Peak resident memory", f"{peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB"
    yield from _long_game(folder)


def _motion(robot: Robot, seed: int) -> Iterator[tuple[str, str]]:
    """Measure the frame rate at the start of a game, and then with the screen left alone."""
    shell = robot.shell
    shell.act(partial(shell.open, NewGamePage(shell, shell.store, simulated=True, seed=seed)))
    page = start_game(robot, seed)
    with closing(FrameCounter(shell)) as frames:
        gaps = [
            gap for _input in islice(play_game(robot, page), _WATCHED) for gap in frames.in_motion()
        ]
        yield "Renderer", frames.renderer
        rate = f"{1 / median(gaps):.0f} a second" if len(gaps) > 1 else ""
        apart = f"{rate}; apart by {_spread([1000 * gap for gap in gaps])}" if rate else "none"
        yield "Frames in motion", apart
        if page.cards.camera:
            frames.at_rest(page.cards.camera, _REST)  # the hand leaves, and the last card with it
            frames.in_motion()
            yield (
                f"Frames drawn in {_REST} s at rest",
                str(frames.at_rest(page.cards.camera, _REST)),
            )


def _watch_at_full_size(scanner: Scanner, settings: Settings) -> None:
    """A real camera's frames are larger than the demo's, and count towards the memory."""
    # They are enlarged, because rendering at this size would add memory that no camera takes.
    spot, size = ScanSpot(0), (settings.camera.width, settings.camera.height)
    spot.show([ShownCard(0)])
    for number in range(45):
        scanner.see(Frame(np.asarray(cv2.resize(spot.frame(), size), np.uint8), number / 15))


def _long_game(folder: Path) -> Iterator[tuple[str, str]]:
    # No real game is this long, so it is made of corrections.
    lengths = (3, 300)
    stores = [Store(folder / str(length)) for length in lengths]
    games = [RoadController.start(store, practice_deck(), "survivor", seed=0) for store in stores]
    for game, length in zip(games, lengths, strict=True):
        while game.head < length:
            game.play(move("fix", "moral", 1 + game.head % 4))

    def undo(game: RoadController) -> float:
        taken = _milliseconds(game.undo) + _milliseconds(partial(play_view, game))
        game.redo()
        return taken

    def resume(game: RoadController) -> float:
        store = game.store
        parse_deck.cache_clear()  # as in a new process
        return _milliseconds(lambda: play_view(RoadController(store, store.game(game.stored.id))))

    for label, timed in (("Undo", undo), ("Resume", resume)):
        # The two games take turns, so that a busy machine slows them alike.
        short, long = zip(*(map(timed, games) for _repeat in range(_REPEATS)), strict=True)
        yield f"{label} at move 3, at move 300", f"{median(short):.2f} ms, {median(long):.2f} ms"
    for store in stores:
        store.close()
