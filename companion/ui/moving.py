"""Animating what is drawn. A frame changes a few numbers on the canvas, and redraws no page.

Targets stay where things come to rest, so motion never holds an input back.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import pi, sin
from typing import NamedTuple

from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Scale, Translate

from companion.ui.geometry import Box
from companion.ui.motion import eased
from companion.ui.paint import Painter


class Pose(NamedTuple):
    """How a thing differs from the way it was drawn."""

    across: float = 0
    down: float = 0
    wide: float = 1
    tall: float = 1
    alpha: float = 1


class Path(NamedTuple):
    pose: Callable[[float], Pose]  # by how far it has got, from 0 to 1
    seconds: float
    delay: float = 0

    def after(self, delay: float) -> "Path":
        return self._replace(delay=delay)


FLIGHT = 0.55  # seconds
# The two sides of a card that turns over.
TURN_AWAY = Path(lambda t: Pose(wide=max(0, 1 - 2.5 * t), alpha=t < 0.4), 0.32)
TURN_UP = Path(lambda t: Pose(wide=eased(max(0, t - 0.4) / 0.6), alpha=t > 0.4), 0.32)
STAMP = Path(lambda t: Pose(0, 0, size := 1.5 - eased(t) / 2, size, min(1, 3 * t)), 0.3)
FLASH = Path(lambda t: Pose(alpha=1 - t if t > 0 else 0), 0.45)
VERDICT = Path(lambda t: Pose(alpha=min(1, 5 * (1 - t))), 1.3)
SHAKE = Path(lambda t: Pose(across=12 * (1 - t) * sin(6 * pi * t)), 0.45)
STILL = Path(lambda t: Pose(), 0.1)
INTERLUDE = Path(lambda t: Pose(alpha=min(1, 8 * t, 5 * (1 - t))), 1.5)


def arrival(across: float, down: float, seconds: float = 0.4) -> Path:
    """A path that fades in while it slides from this far away."""
    return Path(
        lambda t: Pose(across * (1 - eased(t)), down * (1 - eased(t)), alpha=min(1, 2 * t)),
        seconds,
    )


def flight(start: Box, end: Box, zoom: float) -> Path:
    """A path from `start` to `end` that begins `zoom` times as large, and fades as it lands."""
    across, down = (a - b for a, b in zip(start.centre, end.centre, strict=True))

    def pose(t: float) -> Pose:
        left = 1 - t * t * (3 - 2 * t)
        size = 1 + (zoom - 1) * left
        alpha = min(1, 10 * t, 10 * (1 - t))
        return Pose(across * left, down * left - 30 * sin(pi * left), size, size, alpha)

    return Path(pose, FLIGHT)


@contextmanager
def moved(p: Painter, name: str, cue: object, box: Box, path: Path) -> Iterator[None]:
    """What is drawn inside takes a path once for each new cue, and then stays as it is drawn."""
    whole = path.delay + path.seconds
    if not p.motion.begin(name, cue, whole):
        yield
        return
    layer = Canvas()
    with layer:
        PushMatrix()
        shift, size = Translate(), Scale(origin=_middle(p, box))
        yield
        PopMatrix()

    def show(share: float) -> None:
        pose = path.pose(1 if share >= 1 else max(0, share * whole - path.delay) / path.seconds)
        shift.xy = pose.across * p.scale, -pose.down * p.scale
        size.xyz = pose.wide, pose.tall, 1
        layer.opacity = pose.alpha

    p.motion.follow(name, show)


def passing(
    p: Painter, name: str, cue: object, box: Box, path: Path, draw: Callable[[], object]
) -> None:
    """Draw something that is seen only while it moves. Its text isn't counted as the page's."""
    if p.motion.begin(name, cue, path.delay + path.seconds):
        noted = p.written[:], p.symbols[:], p.cards[:]
        with moved(p, name, cue, box, path):
            draw()
        p.written, p.symbols, p.cards = noted


@contextmanager
def lowered(p: Painter, name: str, down: float) -> Iterator[None]:
    """What is drawn inside slides up or down to its place, whenever `down` changes."""
    PushMatrix()
    shift = Translate()
    yield
    PopMatrix()
    p.motion.slide(name, down, lambda now: setattr(shift, "y", (down - now) * p.scale))


@contextmanager
def tilted(p: Painter, name: str, box: Box, degrees: float) -> Iterator[None]:
    """What is drawn inside turns clockwise about the middle of a box."""
    PushMatrix()
    turn = Rotate(origin=_middle(p, box))
    yield
    PopMatrix()
    p.motion.slide(name, degrees, lambda now: setattr(turn, "angle", -now))


def _middle(p: Painter, box: Box) -> tuple[float, float]:
    x, y = box.centre
    return x * p.scale, (p.screen.h - y) * p.scale
