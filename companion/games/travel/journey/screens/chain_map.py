"""A Challenge Situation as a map: the whole chain, its sides, and each traveller's place."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from companion.art import palette as ink
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.flows.challenges import location_name, movers
from companion.games.travel.journey.rules.state import BEYOND, NOWHERE, SIDE_LETTERS
from companion.games.travel.journey.screens.party import token
from companion.games.travel.journey.screens.places import picture_of
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_LINK, _END, _WIDEST = 14, 88, 230
_SIDE = 22  # the height of a side's tab
_PITCH = 19  # the least, between two tokens


def _places(box: Box, count: int) -> list[Box]:
    """Lay out the start, the chain and its end. As it grows, the links narrow, then the ends."""
    spare = box.w - count * TOUCH
    link = max(0, min(_LINK, (spare - 2 * _END) / (count + 1)))
    end = min(_END, spare / 2)
    each = min(_WIDEST, (box.w - 2 * end - (count + 1) * link) / count)
    end = (box.w - count * each - (count + 1) * link) / 2
    places = []
    for width in (end, *[each] * count, end):
        place, box = box.cut_left(width, link)
        places.append(place)
    return places


class ChainMap:
    def __init__(self, game: JourneyController, touch: Callable[[int], object]) -> None:
        self.game, self.state, self.touch = game, game.state, touch
        self.marked = movers(game)

    def draw(self, p: Painter, box: Box, shown: int) -> None:
        """`shown` is the location that the card under the map is about."""
        start, *middle, end = places = _places(box, len(self.state.chain))
        self._draw_end(p, start, NOWHERE, _("No location"), "walk")
        for number, place in enumerate(middle, 1):
            self._draw_location(p, place, number, number == shown)
        self._draw_end(p, end, BEYOND, _("Advanced"), "destination")
        for left, right in pairwise(places):
            link = Box(left.right, box.y, right.x - left.right, box.h).middle(_LINK, _LINK)
            p.fill(link, ink.NIGHT, _LINK)
            p.icon("right", link, ink.DUST, _LINK - 2)

    def _draw_end(self, p: Painter, box: Box, place: str, title: str, icon: str) -> None:
        """Draw one end of the map. Beside the longest chains it is too narrow to touch."""
        if box.w >= TOUCH:
            propose = partial(self.game.propose, "retreat" if place == NOWHERE else "forward")
            parts.plate(p, f"place {place}", box, propose, ink.PANEL)
        else:
            p.fill(box, ink.PANEL, CORNER)
        head, rest = box.inset(3).cut_top(20)
        if p.fits(title, head, Size.FINE, bold=True):
            p.text(title, head, Size.FINE, ink.DUST, bold=True, align="centre")
        else:
            p.icon(icon, head, ink.DUST, 18)
        self._draw_tokens(p, rest, place)

    def _draw_location(self, p: Painter, box: Box, number: int, shown: bool) -> None:
        location = self.state.chain[number - 1]
        edge = ink.mix(ink.NIGHT, ink.BONE, 0.8) if shown else ink.mix(ink.PANEL, ink.BLOOD, 0.8)
        parts.plate(p, f"place {number}", box, partial(self.touch, number), edge)
        picture = box.inset(3)
        p.subject(picture, picture_of(location))
        head, rest = picture.cut_top(20)
        p.fill(head, ink.NIGHT, alpha=0.8)
        order, name = head.inset(3, 0).cut_left(p.text_width(str(number), Size.NOTE, True), 4)
        p.text(str(number), order, Size.NOTE, ink.AMBER, bold=True)
        title = location_name(self.state, number)
        size = Size.NOTE if box.w > 130 else Size.FINE
        if not location.name and not p.fits(title, name, size, bold=True):
            title = f"({location.value})"
        p.text(title, name, size, bold=True, name=True)
        if location.sides:
            tabs, rest = rest.cut_bottom(_SIDE)
            places = tabs.grid(len(location.sides), gap=1)
            for letter, side, tab in zip(SIDE_LETTERS, location.sides, places, strict=False):
                self._draw_side(p, tab, f"{number}{letter}", side)
        self._draw_tokens(p, rest.inset(2, 1), str(number))

    def _draw_side(self, p: Painter, box: Box, place: str, name: str) -> None:
        there = [each for each in self.state.party if each.place == place]
        crowd, label = box.cut_right(len(there) * _PITCH + 2)
        if there and label.w < 14:
            p.fill(box, ink.AMBER)
            p.text(place[-1], box, Size.FINE, ink.NIGHT, bold=True, align="centre")
            return
        p.fill(box, ink.PANEL)
        title = f"{place}. {name}" if label.w > 56 else place[-1]
        p.text(title, label.inset(2, 0), Size.FINE, bold=True, align="centre", name=True)
        self._draw_tokens(p, crowd, place)

    def _draw_tokens(self, p: Painter, box: Box, place: str) -> None:
        there = [each for each in self.state.party if each.place == place]
        if not there:
            return
        across = max(1, int(box.w / (_PITCH - 2)))
        rows = -(-len(there) // across)
        columns = -(-len(there) // rows)
        pitch = min(34, box.w / columns, box.h / rows)
        cells = box.middle(pitch * columns, pitch * rows).grid(columns, rows, 0)
        for who, cell in zip(there, cells, strict=False):
            token(p, who, cell, max(14, pitch - 5), who in self.marked)
