"""Pieces of view models that every game shares. They say what to show, never how."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Tone = Literal["plain", "good", "bad", "dim"]
Meanings = dict[str, tuple[str, str]]  # by pictogram: its name, and a sentence or two


class Chip(NamedTuple):
    """A pictogram with a few characters, such as a heart and "−1"."""

    icon: str
    text: str = ""
    tone: Tone = "plain"


class Figure(NamedTuple):
    icon: str
    text: str


class Forecast(NamedTuple):
    """The odds of a choice. The last figure is the one that matters most."""

    figures: tuple[Figure, ...]
    suggested: bool = False


@dataclass(frozen=True)
class Choice:
    key: str  # tells it from the others; for a move, its record lines
    label: str
    act: Callable[[], object] = field(compare=False)
    icon: str = ""
    chips: tuple[Chip, ...] = ()
    note: str = ""
    refusal: str = ""  # why it is unavailable; touching it says so again
    fatal: bool = False
    leaves: tuple[tuple[str, int], ...] = ()  # the figures that it changes, and where they end
    card: "Tile | None" = None  # that it is about
    odds: Forecast | None = None


class FaceRow(NamedTuple):
    icon: str
    chips: tuple[Chip, ...]
    subject: str = ""


@dataclass(frozen=True)
class Face:
    """A card as the screen and the printer draw it."""

    id: str
    title: str
    kind: str  # names its pictogram and colour
    caption: str
    icon: str
    rows: tuple[FaceRow, ...]
    unofficial: bool = False
    subject: str = ""  # names its illustration, if it has one
    markers: tuple[int, ...] = ()  # that the camera's picture of it may be kept under


@dataclass(frozen=True)
class Tile:
    """A card in a list."""

    id: str
    title: str
    icon: str
    chips: tuple[Chip, ...] = ()
    selected: bool = False
    spent: bool = False
    subject: str = ""
    markers: tuple[int, ...] = ()
    does: tuple[Chip, ...] = ()  # of a carried item
    odds: Forecast | None = None  # of using it, or of trading for it
