"""What reading aloud costs, and how soon it is heard. Nothing is played."""

import resource
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue
from statistics import median
from time import perf_counter
from typing import NamedTuple

from companion.core.spoken_text import sentences
from companion.doctor.voice import missing_voice
from companion.hardware.piper_process import PATIENCE
from companion.hardware.sound import Interruption, Sounds
from companion.hardware.speech import Speech
from companion.hardware.synthesis import RATE, Samples
from companion.problem import Problem
from companion.store.voices import find_voice

TURNS = (
    "Day 2 dawns. Deal 5 Road cards. Flip the next Road card.",
    "You come to the Flooded Tunnel. Choose an action.",
    "Energy −1. Flip the top Encounter card.",
    "You meet the Stray Dog. Show the back of the next Encounter card.",
    "The Stray Dog attacks. Strength 3, against your 2. Accept, or spend Destiny.",
    "You find the Rope. Use what you need, then end the day.",
    "You hold off the Looter, 4 against 4. Draw two Lands and choose one.",
)
STORY = (
    "The bridge is down, and somebody has painted an arrow on the last pier. It points east, along"
    " the water. The girl says that her brother drew arrows like that, with the tail bent. You have"
    " food for two days, and the river path takes three. She is already walking, and she does not"
    " look back at you."
)


class _Heard(NamedTuple):
    call: float  # seconds that the screen's thread spent
    first: float  # until the first sentence is ready for the speaker
    last: float
    speech: float


class Listener(Sounds):
    """Notes when each sentence is ready and how long it lasts, instead of playing it."""

    def __init__(self) -> None:
        super().__init__(muted=True)
        self.heard: SimpleQueue[tuple[float, float]] = SimpleQueue()

    def play_speech(self, samples: Samples, interruption: Interruption) -> None:
        self.heard.put((perf_counter(), len(samples) / RATE))

    def hear(self, speech: Speech, text: str) -> _Heard:
        start = perf_counter()
        speech.say(said := sentences([text]))
        call = perf_counter() - start
        try:
            times, lengths = zip(*(self.heard.get(timeout=PATIENCE) for _ in said), strict=True)
        except Empty:
            raise Problem("The voice does not speak. road doctor says why.") from None
        return _Heard(call, times[0] - start, times[-1] - start, sum(lengths))


def measure(data: Path) -> Iterator[tuple[str, str]]:
    if missing := missing_voice(data, "en"):
        raise Problem(f"{missing.text} {missing.fix}")
    model = find_voice(data, "en")
    assert model
    yield "Voice", model.stem
    (cold,), loading = _session(data, ["Ready."])
    yield "Loading it, and a first word", f"{cold.first:.1f} s; {loading:.1f} s of CPU"
    (_cold, story, *rest), cpu = _session(data, ["Ready.", STORY, *TURNS, *TURNS])
    new, again = rest[: len(TURNS)], rest[len(TURNS) :]
    for label, turns in (("A turn's first sound", new), ("When it has been said before", again)):
        waits = [1000 * turn.first for turn in turns]
        yield label, f"median {median(waits):.0f} ms, longest {max(waits):.0f} ms"
    made = f"all {story.speech:.0f} s of it made in {story.last:.1f} s"
    yield f"A story of {len(STORY)} characters", f"first sound after {story.first:.2f} s; {made}"
    speech = sum(heard.speech for heard in (story, *new))
    yield "CPU for a second of speech", f"{(cpu - loading) / speech:.2f} s"
    calls = [1000 * heard.call for heard in (story, *rest)]
    yield "On an input's path", f"median {median(calls):.2f} ms, longest {max(calls):.2f} ms"
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    yield "Peak resident memory of Piper's process", f"{peak * 1024 / 1e6:.0f} MB"


def _session(data: Path, texts: list[str]) -> tuple[list[_Heard], float]:
    """With the CPU seconds of Piper's process, from its start to its end."""
    before, listener = _childrens_cpu(), Listener()
    with closing(Speech(listener, data)) as speech:
        speech.use("en")
        heard = [listener.hear(speech, text) for text in texts]
    return heard, _childrens_cpu() - before


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
