"""Turns a picture's description in config/subjects into layers of shapes."""

import re
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from companion.art.outlines import Outline, outlines
from companion.art.palette import NIGHT, Colour, mix
from companion.art.subject_files import tables

INKED, FLAT, SOFT = "", "~", "*"
_PAINT = re.compile(r"([~*]?)([a-z]+)(\.\d+)?(?::(\d+))?(?:/(\S+))?")


class Layer(NamedTuple):
    outlines: list[Outline]
    finish: str
    colour: Colour
    opacity: float
    holes: Colour | None  # what shows through the holes of an icon


class Subject(NamedTuple):
    light: Colour  # of the sky
    layers: list[Layer]  # from the back to the front


def subject(name: str) -> Subject:
    text = tables()["cards"].get(name) or tables()["story"][name]
    light = _colour(text.split()[0], NIGHT)
    return Subject(light, list(_layers(text, light, Random(name))))


def _colour(word: str, own: Colour) -> Colour:
    name, _dot, shade = word.partition(".")
    if name != "own":
        red, green, blue = bytes.fromhex(tables()["colours"][name])
        own = red / 255, green / 255, blue / 255
    return mix(NIGHT, own, float(f"0.{shade}")) if shade else own


def _layers(text: str, own: Colour, random: Random) -> Iterator[Layer]:
    for line in text.strip().splitlines():
        first, _space, rest = line.partition(" ")
        if not (paint := _PAINT.fullmatch(first)):
            raise ValueError(f"A layer starts with its paint, not with {first}")
        finish, name, shade, percent, holes = paint.groups("")
        colour = _colour(name + shade, own)
        shapes = [shape.replace(",", " ").split() for shape in rest.split(";")]
        if shapes[0][0] in tables()["parts"]:
            for part, *place in shapes:
                yield from _part(part, [float(word) for word in place], colour, random)
        else:
            drawn = [each for shape in shapes for each in outlines(shape, random)]
            behind = _colour(holes, own) if holes else None
            yield Layer(drawn, finish, colour, int(percent or 100) / 100, behind)


def _part(name: str, place: list[float], own: Colour, random: Random) -> Iterator[Layer]:
    for layer in _layers(tables()["parts"][name], own, random):
        moved = [each.placed(*place) for each in layer.outlines] if place else layer.outlines
        yield layer._replace(outlines=moved)
