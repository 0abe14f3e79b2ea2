"""How a convoy ends its trip: everyone with their injuries, everything with its damage."""

from typing import NamedTuple

from companion.art import palette as ink
from companion.games.travel.convoy import describe
from companion.games.travel.convoy.rules.state import Person, State, Unit
from companion.games.travel.convoy.screens.unit_card import subject_of
from companion.games.travel.screens.news import Block, height, stack
from companion.language import _
from companion.ui.geometry import CORNER, GAP, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

_PICTURE = 42  # its height


class _Entry(NamedTuple):
    subject: str
    picture: float  # its width
    blocks: list[Block]


def _entry(state: State, member: Person | Unit) -> _Entry:
    person = isinstance(member, Person)
    harm, size = describe.harm(member), Size.FINE if person else Size.NOTE
    blocks = [
        Block(member.name, bold=True),
        Block(" · ".join(harm) or _("Unharmed"), size, ink.BAD if harm else ink.DUST),
    ]
    blocks += [Block(text, size, ink.AMBER) for text in describe.staying(state, member)]
    if isinstance(member, Unit):
        blocks += [Block(text, Size.FINE, ink.DUST) for text in describe.notes(member)]
    return _Entry(subject_of(member), 36 if person else 56, blocks)


def _cells(row: list[_Entry], across: int, box: Box) -> list[tuple[_Entry, Box, Box]]:
    places = zip(row, box.grid(across), strict=False)
    return [(entry, *place.cut_left(entry.picture, GAP)) for entry, place in places]


def draw_summary(p: Painter, state: State, scroll: Scroll, box: Box) -> None:
    p.fill(box, ink.NIGHT, CORNER, 0.86)
    totals, box = box.inset(2 * GAP, GAP).cut_top(26, GAP)
    p.text(describe.totals(state), totals, Size.BODY, ink.AMBER, bold=True)
    rows = [
        ([_entry(state, each) for each in members[at : at + across]], across)
        for members, across in ((state.people, 3), (state.units, 2))
        for at in range(0, len(members), across)
    ]
    heights = [
        max(_PICTURE, *(height(p, e.blocks, text.w) for e, _picture, text in _cells(*row, box)))
        for row in rows
    ]
    with p.scrolling(scroll, box, sum(heights) + GAP * (len(rows) - 1)) as rest:
        for row, tall in zip(rows, heights, strict=True):
            place, rest = rest.cut_top(tall, GAP)
            for entry, picture, text in _cells(*row, place) if place.within(box).h else ():
                p.subject(picture.cut_top(_PICTURE)[0], entry.subject)
                stack(p, entry.blocks, text)
