"""The figures of whole games under the simulated overhead camera.

The window must be open before this is imported.
"""

import gc
import mmap
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kivy.base import EventLoop

from companion.bench.checked_game import CheckedGame
from companion.bench.stage import staged
from companion.bench.threads import one_thread
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.hardware.buttons import MockButtons
from companion.hardware.heap import trim_heap
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.robot import Robot


@contextmanager
def staged_robot(*, stickers: bool = True) -> Iterator[Robot]:
    settings = default_settings()  # what fits on the screen must not depend on the machine
    pins = MockButtons(settings.buttons)
    with (
        one_thread(),
        closing(Store(None)) as store,
        staged(store, settings, pins, stickers=stickers) as shell,
    ):
        yield Robot(shell, pins)


def _misreadings(n: Counter[str]) -> Iterator[tuple[str, str]]:
    yield "Cards and backs taken", f"{n['cards']:,} and {n['backs']:,}"
    yield "Wrong, doubled, missed", f"{n['wrong']}, {n['doubled']}, {n['missed']}"
    yield "Needed Confirm, or picking by name", f"{n['confirmed']}, {n['missed']} (those missed)"
    yield "Decisions skipped", str(n["skipped"])
    yield "Early flips, fidgets, reshuffles", f"{n['early']:,}, {n['fidgets']:,}, {n['shuffles']}"
    yield "Disturbances of light, focus or position", f"{n['disturbances']:,}"
    yield "Patches of glare", f"{n['glares']:,}"


def measure(
    games: int, seed: int | None = None, *, glare: bool = True
) -> Iterator[tuple[str, str]]:
    """Play the games, and yield labels and figures. Without a seed they differ every time."""
    first = secrets.randbits(31) if seed is None else seed
    began, bot, n = time.process_time(), Bot(practice_deck()), Counter[str]()
    with staged_robot() as robot:
        for number in range(games):
            n.update(CheckedGame(robot, bot, first + number, glare=glare).play())
    spent = time.process_time() - began
    yield "Overhead games finished", f"{n['finished']} of {games}, from seed {first}"
    yield from _misreadings(n)
    yield "Frames", f"{n['frames']:,}, in {spent:.0f} s of CPU with their rendering"


def _resident_mb() -> float:
    gc.collect()
    trim_heap()  # or a leak could hide in memory that was freed earlier
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def long_game(
    seed: int | None = None, minutes: int = 180, *, glare: bool = True
) -> Iterator[tuple[str, str]]:
    """One game at a step a minute, with the cards handled in between, and the memory it takes."""
    seed, memory = secrets.randbits(31) if seed is None else seed, list[float]()
    with staged_robot() as robot:
        game = CheckedGame(robot, Bot(practice_deck()), seed, glare=glare)

        def a_minute() -> None:
            if len(memory) < minutes:
                game.linger(60 * (len(memory) + 1))
                EventLoop.idle()
                memory.append(_resident_mb())

        n = game.play(a_minute)
        while len(memory) < minutes:
            a_minute()
    yield "Long game finished", f"{n['finished']} of 1, from seed {seed}, in {n['frames']:,} frames"
    yield from _misreadings(n)
    marks = sorted({max(1, minutes * sixth // 6) for sixth in range(1, 7)})
    yield "Resident memory", ", ".join(f"{memory[m - 1]:.0f} MB at {m} min" for m in marks)
    yield "Growth since the first of those", f"{memory[-1] - memory[marks[0] - 1]:.0f} MB"
