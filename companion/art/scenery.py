"""A wasteland for each card and title screen, made up from a seed."""

from collections.abc import Iterator
from random import Random

from companion.art.shapes import Point, Shape, box, disc

SKY = 0.42  # shades run from 0, the night, to 1, the full colour


def landscape(seed: str, aspect: float, *, road_at: float = 0.5) -> Iterator[tuple[float, Shape]]:
    """Yield a landscape's shades and shapes, back to front, in a frame 1 high and `aspect` wide."""
    random = Random(seed)
    horizon, vanishing = 0.68, aspect * road_at
    for band in range(12):
        yield SKY * (0.45 + band / 12), box(0, band * horizon / 12, aspect, 1)
    yield 1.0, disc(vanishing + random.uniform(-0.35, 0.35), random.uniform(0.36, 0.48), 0.17)
    yield 0.34, _ridge(random, aspect, horizon - 0.14, 0.09)
    for _ruin in range(round(5 * aspect)):
        x, top = random.uniform(0, aspect - 0.07), horizon - random.uniform(0.08, 0.24)
        right, slant = x + random.uniform(0.025, 0.07), random.uniform(-0.04, 0.04)
        yield 0.22, Shape(((x, 1), (x, top), (right, top + slant), (right, 1)))
    yield 0.22, _ridge(random, aspect, horizon - 0.04, 0.03)
    yield 0.1, box(0, horizon, aspect, 1)
    yield 0.2, _strip(vanishing, horizon, 0, 1, 0.36)
    for start in (0.1, 0.3, 0.62):
        yield 0.7, _strip(vanishing, horizon, start, start * 1.5, 0.014)
    for depth in (0.12, 0.34, 0.8):
        x, foot = vanishing + 0.02 + 0.55 * depth, horizon + (1 - horizon) * depth
        top, arm, lean = foot - 0.7 * depth, 0.07 * depth, random.uniform(-0.04, 0.04) * depth
        yield 0.03, Shape(((x, foot), (x + lean, top)), 0.018 * depth)
        yield 0.03, Shape(((x + lean - arm, top + arm), (x + lean + arm, top + arm)), 0.014 * depth)


def _ridge(random: Random, aspect: float, level: float, roughness: float) -> Shape:
    steps = round(9 * aspect)
    crest = [
        (aspect * n / steps, level + random.uniform(-1, 1) * roughness) for n in range(steps + 1)
    ]
    return Shape(((0, 1), *crest, (aspect, 1)))


def _strip(x: float, horizon: float, near: float, far: float, half_width: float) -> Shape:
    def edge(depth: float, side: int) -> Point:
        return x + side * half_width * depth, horizon + (1 - horizon) * depth

    return Shape((edge(near, -1), edge(near, 1), edge(far, 1), edge(far, -1)))
