"""The memory that the app and its child processes take together, with everything in use at once.

The window must be open before this is imported. Linux only.
"""

import re
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
from kivy.base import EventLoop
from kivy.graphics.opengl import glFinish
from msgspec.structs import replace

from companion.bench.drawn_cards import drawn_card, photo_of
from companion.bench.stage import staged
from companion.bench.voice import STORY
from companion.core.spoken_text import sentences
from companion.doctor.voice import missing_voice
from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.rules.steps import Choose
from companion.games.road.screens.new_game import NewGamePage
from companion.games.road.screens.play import PlayPage
from companion.hardware.board import is_raspberry_pi
from companion.hardware.buttons import MockButtons
from companion.hardware.frames import FRAMES_PER_SECOND, CameraError, Frame
from companion.hardware.opencv import to_frame
from companion.hardware.picamera import PiCamera
from companion.hardware.scanner import Scanner
from companion.store.games import Store
from companion.store.pictures import CardPicture, Pictures
from companion.store.settings import CameraSettings, Settings
from companion.ui.robot import Robot, Stuck
from companion.ui.shell import Shell
from companion.vision.faces.face_watcher import FaceWatcher

CARDS = 124  # a whole box
_CARD_PIXELS = 700  # a card's length at the scan spot
_INPUTS = 40  # played first, so that the screen has cached a game's pictures and text
_SECONDS = 30  # with everything in use


def memory_of(process: Path) -> Counter[str]:
    """The kernel's totals for a folder of /proc, in MB. All are 0 once the process has ended."""
    with suppress(OSError):
        totals = re.findall(r"^(\w+): +(\d+) kB", (process / "smaps_rollup").read_text(), re.M)
        return Counter({name: round(int(size) * 1024 / 1e6) for name, size in totals})
    return Counter()


def _children() -> Iterator[Path]:
    for thread in Path("/proc/self/task").iterdir():
        with suppress(OSError):
            yield from (Path("/proc", pid) for pid in (thread / "children").read_text().split())


class PeakMemory:
    """Samples this process and its children 20 times a second, and keeps the largest total."""

    def __init__(self) -> None:
        self.total = Counter[str]()
        self.processes: list[int] = []  # the PSS of each at that moment, this one first
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._sample, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _sample(self) -> None:
        while not self._closed.wait(0.05):
            each = [memory_of(process) for process in (Path("/proc/self"), *_children())]
            if (total := sum(each, Counter[str]()))["Pss"] > self.total["Pss"]:
                self.total, self.processes = total, [memory["Pss"] for memory in each]


def measure(data: Path, settings: Settings) -> Iterator[tuple[str, str]]:
    """`data` is where the voice is. Nothing is stored, and nothing is heard."""
    settings = replace(
        settings,
        screen=replace(settings.screen, language="en"),
        camera=replace(settings.camera, placement="spot"),
        sound=replace(settings.sound, device="null"),
    )
    pins, no_voice = MockButtons(settings.buttons), missing_voice(data, "en")
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(None)))
        shell = stack.enter_context(staged(store, settings, pins))
        peak = stack.enter_context(closing(PeakMemory()))
        camera = "not counted, as there is none"
        with suppress(CameraError):
            if is_raspberry_pi():
                camera = str(stack.enter_context(closing(PiCamera(settings.camera))).name)
        page = _play_a_while(Robot(shell, pins))
        shell.speech.data = data
        _use_everything(shell, page, settings.camera)
    yield "Voice", f"not counted. {no_voice.text}" if no_voice else "in use"
    yield "Camera Module's process", camera
    app, *children = peak.processes
    yield "Peak memory of all processes (PSS)", f"{peak.total['Pss']} MB"
    yield "The app, and each child", f"{app} MB, and {sorted(children, reverse=True)} MB"
    yield "Of that, not backed by a file", f"{peak.total['Pss_Anon']} MB"
    # PSS falls when other programs use the same libraries. This upper bound does not.
    yield "With shared libraries counted in every process (RSS)", f"{peak.total['Rss']} MB"


def _play_a_while(robot: Robot) -> PlayPage:
    """Stop at a choice, which gives the odds something to work on."""
    shell, inputs = robot.shell, 0
    for seed in range(_INPUTS):
        shell.act(partial(shell.open, NewGamePage(shell, shell.store, simulated=True, seed=seed)))
        page = start_game(robot, seed)
        for _input in play_game(robot, page):
            _draw()
            inputs += 1
            state = page.game.state
            if inputs >= _INPUTS and isinstance(state.prompt, Choose) and not state.outcome:
                return page
    raise Stuck("no game came to a choice")


def _use_everything(shell: Shell, page: PlayPage, camera: CameraSettings) -> None:
    """Watch cards, read their names, work out odds and tell a story, all at the same time."""
    pictures = _whole_box()
    scanner = Scanner(partial(PiCamera, camera))  # never started: it is given its frames
    scanner.faces = FaceWatcher(pictures)
    scanner.faces.known.catch_up(None)
    shell.speech.use("en")
    end, tellings = time.monotonic() + _SECONDS, 0
    for number, frame in enumerate(_frames(camera)):
        scanner.see(frame)
        scanner.report()
        shell.titles.read_unread(pictures)
        shell.poll()
        advice = page.adviser.advice
        if not page.adviser.on or (advice and not advice.working):
            page.adviser.toggle()  # off and on again, to keep the odds at work
        _draw()
        if number % (2 * FRAMES_PER_SECOND) == 0:
            tellings += 1  # new words each time, or the voice would repeat them from its cache
            shell.speech.say([f"{tellings}, {sentence}" for sentence in sentences([STORY])])
        if time.monotonic() > end:
            return
        time.sleep(1 / FRAMES_PER_SECOND)


def _whole_box() -> Pictures:
    pictures = Pictures()
    for card in range(CARDS):
        picture, corners = photo_of(drawn_card(card), 360, seed=card)
        jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
        pictures.put(card, CardPicture(jpeg, tuple(corners.ravel().tolist()), 1.0))
    return pictures


def _frames(camera: CameraSettings) -> Iterator[Frame]:
    """Known and unknown cards in turn, each for two seconds, at the camera's full size."""
    number = 0
    for card in cycle((0, CARDS, 1, CARDS + 1)):
        photo = photo_of(drawn_card(card), _CARD_PIXELS // 2, 5 * card % 30).picture
        photo = np.asarray(cv2.resize(photo, None, fx=2, fy=2), np.uint8)
        below, right = max(camera.height - len(photo), 0), max(camera.width - len(photo), 0)
        table = np.pad(photo, ((0, below), (0, right), (0, 0)), "edge")
        for _ in range(2 * FRAMES_PER_SECOND):
            number += 1
            yield to_frame(table.copy(), number / FRAMES_PER_SECOND)


def _draw() -> None:
    EventLoop.idle()
    glFinish()
