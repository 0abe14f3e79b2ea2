"""The memory that the app and its child processes take together, with everything in use at once.

The window must be open before this is imported. Linux only.
"""

import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.graphics.opengl import glFinish
from msgspec.structs import replace

from card_markers import FACES, SAFE_MARKERS
from companion.bench.deck_questions import deck_questions
from companion.bench.drawn_cards import drawn_card, photo_of
from companion.bench.stage import staged
from companion.bench.voice import STORY, Listener
from companion.core.spoken_text import LONGEST, sentences
from companion.doctor.voice import missing_voice
from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.rules.steps import Choose
from companion.games.road.screens.new_game import NewGamePage
from companion.games.road.screens.play import PlayPage
from companion.hardware.board import is_raspberry_pi
from companion.hardware.buttons import MockButtons
from companion.hardware.frames import FRAMES_PER_SECOND, CameraError, Frame
from companion.hardware.heap import TRIM_EVERY, trim_heap
from companion.hardware.opencv import to_frame
from companion.hardware.picamera import PiCamera
from companion.hardware.scanner import Scanner
from companion.hardware.speech import Speech
from companion.store.games import Store
from companion.store.pictures import CardPicture, Pictures
from companion.store.settings import CameraSettings, Settings
from companion.ui.robot import Robot, Stuck
from companion.ui.shell import Shell
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.layouts.box_reader import DeckAnswer
from companion.vision.photo import Colour

CARDS = 124  # a whole box
_CARD_PIXELS = 700  # a card's length at the scan spot
_INPUTS = 40  # played first, so that the screen has cached a game's pictures and text
_UNREAD = 4  # pictures whose names are read
_LONGEST_SENTENCE = ("the road goes on " * LONGEST)[: LONGEST - 1]
_PATIENCE = 300  # seconds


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
    """Samples this process and its children 20 times a second."""

    def __init__(self) -> None:
        self.together = 0  # the largest PSS of all of them at one moment
        self.peaks: dict[Path, Counter[str]] = {}  # of each process, this one first
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._sample, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _sample(self) -> None:
        while not self._closed.wait(0.05):
            now = {process: memory_of(process) for process in (Path("/proc/self"), *_children())}
            self.together = max(self.together, sum(memory["Pss"] for memory in now.values()))
            for process, memory in now.items():
                self.peaks[process] = self.peaks.get(process, memory) | memory


def measure(data: Path, settings: Settings) -> Iterator[tuple[str, str]]:
    """`data` is where the voice is. Nothing is stored, and nothing is heard."""
    settings = replace(settings, camera=replace(settings.camera, placement="spot"))
    pins, language = MockButtons(settings.buttons), settings.screen.language
    no_voice, listener = missing_voice(data, language), Listener()
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(None)))
        shell = stack.enter_context(staged(store, settings, pins))
        stack.callback(Clock.schedule_interval(trim_heap, TRIM_EVERY).cancel)  # as the app does
        # Drawing the cards takes memory that a camera doesn't, so it comes before the measuring.
        pictures, photos = _whole_box(), _photos()
        with ProcessPoolExecutor(1, get_context("spawn")) as child:  # or its caches would count
            questions = child.submit(deck_questions, _CARD_PIXELS).result()
        page = _play_a_while(Robot(shell, pins))
        memory = stack.enter_context(closing(PeakMemory()))
        camera = "not counted, as there is none"
        with suppress(CameraError):
            if is_raspberry_pi():
                module = stack.enter_context(closing(PiCamera(settings.camera)))
                module.read()
                camera = str(module.name)
        story = [] if no_voice else sentences([STORY, _LONGEST_SENTENCE])
        speech = stack.enter_context(closing(Speech(listener, data)))
        speech.use(language)
        speech.say(story)
        frames = _frames(photos, settings.camera)
        answers: list[DeckAnswer] = []
        for question in questions:
            shell.titles.ask(question, answers.append)
        _use_everything(shell, page, pictures, frames, lambda: listener.heard.qsize() == len(story))
    yield "Voice", f"not counted. {no_voice.text}" if no_voice else "in use"
    taught, read = sum(len(q.taught) for q in questions), sum(len(a.values) for a in answers)
    yield "Reading values", f"{read} were read on {len(answers)} cards, after learning {taught}"
    yield "Camera Module's process", camera
    yield "Peak memory of all processes together (PSS)", f"{memory.together} MB"
    app, *children = (peak["Pss"] for peak in memory.peaks.values())
    each = f"the app {app}, its children {', '.join(map(str, sorted(children, reverse=True)))}"
    yield "If all had peaked at the same moment", f"{app + sum(children)} MB: {each}"
    # PSS falls when other programs use the same libraries, so these two bound it.
    total = sum(memory.peaks.values(), Counter[str]())
    yield "The same without libraries and other files", f"{total['Pss_Anon']} MB"
    yield "The same with libraries counted in every process (RSS)", f"{total['Rss']} MB"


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


def _use_everything(
    shell: Shell,
    page: PlayPage,
    pictures: Pictures,
    frames: Iterator[Frame],
    story_told: Callable[[], bool],
) -> None:
    """Watch cards, read them and work out odds, until the children have done their work."""
    scanner = Scanner(partial(PiCamera, shell.settings.camera))  # never started: it is fed frames
    scanner.faces = FaceWatcher(pictures)
    scanner.faces.known.catch_up(None)
    page.adviser.toggle()
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        if frame := next(frames, None):
            scanner.see(frame)
            scanner.report()
            _draw()
        shell.titles.read_unread(pictures)
        shell.poll()
        advice = page.adviser.advice
        done = {
            "values": not shell.titles.is_busy,
            "names": all(picture.read is not None for picture in pictures.all.values()),
            "odds": advice and advice.odds,
            "voice": story_told(),
        }
        if not frame and all(done.values()):
            return
        time.sleep(1 / FRAMES_PER_SECOND)
    raise Stuck(f"no answer from the {', '.join(part for part in done if not done[part])}")


def _whole_box() -> Pictures:
    pictures = Pictures()
    for card in range(CARDS):
        unread = card < _UNREAD
        picture, corners = photo_of(drawn_card(card), _CARD_PIXELS if unread else 360, seed=card)
        jpeg, flat = cv2.imencode(".jpg", picture)[1].tobytes(), tuple(corners.ravel().tolist())
        pictures.put(
            FACES + SAFE_MARKERS[card], CardPicture(jpeg, flat, 1.0, read=None if unread else "")
        )
    return pictures


def _photos() -> list[Colour]:
    """Known and unknown cards in turn."""
    cards = (0, CARDS, 1, CARDS + 1)
    return [photo_of(drawn_card(card), _CARD_PIXELS, 5 * card % 30).picture for card in cards]


def _frames(photos: list[Colour], camera: CameraSettings) -> Iterator[Frame]:
    """Each photo for two seconds, at the camera's full size."""
    numbers = count(1)
    for photo in photos:
        below, right = max(camera.height - len(photo), 0), max(camera.width - len(photo), 0)
        table = np.pad(photo, ((0, below), (0, right), (0, 0)), "edge")
        for number in islice(numbers, 2 * FRAMES_PER_SECOND):
            yield to_frame(table.copy(), number / FRAMES_PER_SECOND)


def _draw() -> None:
    EventLoop.idle()
    glFinish()
