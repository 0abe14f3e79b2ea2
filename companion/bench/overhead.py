"""The figures of whole games under the simulated overhead camera.

The window must be open before this is imported.
"""

import mmap
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kivy.base import EventLoop

from companion.bench.sitting import CheckedGame
from companion.bench.stage import staged
from companion.bench.threads import one_thread
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.hardware.buttons import MockButtons
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.robot import Robot


@contextmanager
def _seated() -> Iterator[Robot]:
    settings = default_settings()  # what fits on the screen must not hang on the machine
    pins = MockButtons(settings.buttons)
    with one_thread(), closing(Store(None)) as store, staged(store, settings, pins) as shell:
        yield Robot(shell, pins)


def play(games: int, seed: int) -> Counter[str]:
    bot, counts = Bot(practice_deck()), Counter[str]()
    with _seated() as robot:
        for number in range(games):
            counts.update(CheckedGame(robot, bot, seed + number).play())
    return counts


def _misreadings(n: Counter[str]) -> Iterator[tuple[str, str]]:
    yield "Cards and backs taken", f"{n['cards']:,} and {n['backs']:,}"
    yield "Wrong, doubled, missed", f"{n['wrong']}, {n['doubled']}, {n['missed']}"
    yield "Decisions skipped", str(n["skipped"])
    yield "Early flips, fidgets, reshuffles", f"{n['early']:,}, {n['fidgets']:,}, {n['shuffles']}"
    yield "Upsets of light, focus or position", f"{n['upsets']:,}"


def measure(games: int, seed: int | None = None) -> Iterator[tuple[str, str]]:
    """Without a seed, the games are new ones every time."""
    first = secrets.randbits(31) if seed is None else seed
    began = time.process_time()
    n = play(games, first)
    spent = time.process_time() - began
    yield "Overhead games finished", f"{n['finished']} of {games}, from seed {first}"
    yield from _misreadings(n)
    yield (
        "Decisions",
        f"{n['by flip']:,} by a flip, {n['by one input']:,} by one touch or press,"
        f" {n['by more']:,} by more",
    )
    yield (
        "Touches or presses that decided nothing",
        f"{n['confirmed']} to confirm the camera, {n['no other way']} where there was no other way,"
        f" {n['extra']} to reach a choice",
    )
    decisions = n["by flip"] + n["by one input"] + n["by more"]
    ratio = n["inputs"] / max(1, decisions)
    yield "Touches or presses a decision", f"{ratio:.3f} ({n['inputs']:,} for {decisions:,})"
    yield "Frames", f"{n['frames']:,}, in {spent:.0f} s of CPU with their rendering"


def _resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def long_game(seed: int | None = None, minutes: int = 180) -> Iterator[tuple[str, str]]:
    """One game at a step a minute, with the cards handled in between, and the memory it takes."""
    seed, memory = secrets.randbits(31) if seed is None else seed, list[float]()
    with _seated() as robot:
        sitting = CheckedGame(robot, Bot(practice_deck()), seed)

        def a_minute() -> None:
            if len(memory) < minutes:
                sitting.linger(60 * (len(memory) + 1))
                EventLoop.idle()
                memory.append(_resident_mb())

        n = sitting.play(a_minute)
        while len(memory) < minutes:
            a_minute()
    yield "Long game finished", f"{n['finished']} of 1, from seed {seed}, in {n['frames']:,} frames"
    yield from _misreadings(n)
    marks = sorted({max(1, minutes * sixth // 6) for sixth in range(1, 7)})
    yield "Resident memory", ", ".join(f"{memory[m - 1]:.0f} MB at {m} min" for m in marks)
