"""Flat shapes, drawn the same way on the screen and on paper."""

from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


class Shape(NamedTuple):
    """A filled polygon or, with a width, a line with round ends. A cut erases what is under it."""

    points: tuple[Point, ...]
    width: float = 0
    cut: bool = False


def points(text: str) -> tuple[Point, ...]:
    pairs = (pair.split(",") for pair in text.split())
    return tuple((float(x), float(y)) for x, y in pairs)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> tuple[Point, ...]:
    """Points along a circle. Angles are in degrees, clockwise from the right."""
    angles = (radians(start + (end - start) * n / 32) for n in range(33))
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def _joined(parts: tuple[str | tuple[Point, ...], ...]) -> tuple[Point, ...]:
    return tuple(p for part in parts for p in (points(part) if isinstance(part, str) else part))


def fill(*parts: str | tuple[Point, ...], cut: bool = False) -> Shape:
    return Shape(_joined(parts), 0, cut)


def line(*parts: str | tuple[Point, ...], width: float = 2.6, cut: bool = False) -> Shape:
    return Shape(_joined(parts), width, cut)


def disc(x: float, y: float, radius: float, *, cut: bool = False) -> Shape:
    return fill(arc(x, y, radius), cut=cut)


def box(left: float, top: float, right: float, bottom: float, *, cut: bool = False) -> Shape:
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)), 0, cut)
