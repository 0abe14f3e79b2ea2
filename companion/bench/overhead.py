"""The figures of whole games under the simulated overhead camera.

The window must be open before this is imported.
"""

import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing

import cv2

from companion.bench.sitting import Sitting
from companion.bench.stage import staged
from companion.hardware.buttons import MockButtons
from companion.sim.bot import Bot
from companion.store.deck_file import practice_deck
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.robot import Robot


def play(games: int, seed: int) -> Counter[str]:
    bot, counts, settings = Bot(practice_deck()), Counter[str](), default_settings()
    pins, threads = MockButtons(settings.buttons), cv2.getNumThreads()
    cv2.setNumThreads(1)  # on pictures this small, more threads only cost CPU
    try:
        with closing(Store(None)) as store, staged(store, settings, pins) as shell:
            for number in range(games):
                counts.update(Sitting(Robot(shell, pins), bot, seed + number).play())
    finally:
        cv2.setNumThreads(threads)
    return counts


def measure(games: int, seed: int | None = None) -> Iterator[tuple[str, str]]:
    """Without a seed, the games are new ones every time."""
    first = secrets.randbits(31) if seed is None else seed
    began = time.process_time()
    n = play(games, first)
    spent = time.process_time() - began
    yield "Overhead games finished", f"{n['finished']} of {games}, from seed {first}"
    yield "Cards and backs taken", f"{n['cards']:,} and {n['backs']:,}"
    yield "Wrong, doubled, missed", f"{n['wrong']}, {n['doubled']}, {n['missed']}"
    yield "Decisions skipped", str(n["skipped"])
    yield "Early flips, fidgets, reshuffles", f"{n['early']:,}, {n['fidgets']:,}, {n['shuffles']}"
    yield "Upsets of light, focus or position", f"{n['upsets']:,}"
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
