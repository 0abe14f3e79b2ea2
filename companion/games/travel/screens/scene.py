"""The card at the left of a trip's screens: a picture, its title, and what there is to say."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.art import palette as ink
from companion.games.travel.screens.news import Block, ReadOn, height, listed, news, stack
from companion.games.travel.words import Report
from companion.ui.geometry import CORNER, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_LEAST_PICTURE = 64
_STEP = 20  # a picture is slow to make, so it comes in few heights


class Scene(NamedTuple):
    subject: str  # in config/subjects
    title: str
    accent: ink.Colour = ink.ACCENTS["road"]


def scene_card(p: Painter, scene: Scene, box: Box, blocks: Sequence[Block] = ()) -> None:
    words = _card(p, scene, box, lambda width: height(p, blocks, width))
    if blocks:
        stack(p, blocks, words)


def told_card(p: Painter, scene: Scene, box: Box, report: Report, read_on: ReadOn) -> None:
    """Draw a scene's card with a report, for which the picture makes room."""
    words = _card(p, scene, box, lambda width: height(p, listed(report.lines), width - 8))
    if report.lines:
        news(p, report, "", words, read_on)


def _card(p: Painter, scene: Scene, box: Box, wanted: Callable[[float], float]) -> Box:
    """Draw the card and its picture, and return the room under the picture."""
    p.shadow(box)
    p.slab(box, ink.mix(ink.NIGHT, scene.accent, 0.5))
    p.fill(box.inset(4), ink.NIGHT, CORNER - 3)
    inside = box.inset(5)
    words = wanted(inside.w - 10)
    taken = -(-(words + 10) // _STEP) * _STEP if words > 0 else 0
    picture, rest = inside.cut_top(max(_LEAST_PICTURE, inside.h - taken))
    p.subject(picture, scene.subject)
    name = picture.inset(6, 3)
    tall = min(name.h, p.text_height(scene.title, name.w, Size.HEAD, bold=True))
    for reach in (48, 32, 20):
        p.fade(picture.cut_bottom(min(picture.h, tall + reach))[0])
    p.text(scene.title, name.cut_bottom(tall)[0], Size.HEAD, bold=True, align="centre", name=True)
    return rest.inset(5, 4)
