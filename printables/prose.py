"""The heading and the paragraphs that the one-page printables share."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.art.palette import ACCENTS, AMBER, NIGHT, on_paper
from printables.chips import icon_colour
from printables.document import Document
from printables.paper import Area, Paper
from printables.pen import Pen


class Tip(NamedTuple):
    icon: str
    heading: str
    text: str


def camera_page(
    title: str, note: str, paper: Paper, draw: Callable[[Pen, Area], None], advice: Sequence[Tip]
) -> bytes:
    """A one-page PDF: something to lay under the camera, with advice below it."""
    document = Document(title, paper)
    with document.page(note) as page:
        body = banner(document.pen, page, title)
        draw(document.pen, body._replace(h=132))
        tips(document.pen, body.part(0, 140, body.w, 72), advice)
    return document.pdf()


def banner(pen: Pen, body: Area, title: str) -> Area:
    """Draw a page's heading, and return the area below it."""
    pen.scenery(body._replace(h=24), title, ACCENTS["road"], 0.82)
    pen.text("ROAD COMPANION", body.part(6, 2, 110, 5), 3.4, on_paper(AMBER), bold=True)
    pen.text(title, body.part(6, 6.5, 130, 14), 11, bold=True)
    return body.part(0, 28, body.w, body.h - 28)


def tips(pen: Pen, area: Area, entries: Sequence[Tip], columns: int = 2, size: float = 3.8) -> None:
    """Fill an area with tips, row by row."""
    gap, rows = 6, -(-len(entries) // columns)
    w, h = (area.w + gap) / columns, area.h / rows
    for place, tip in enumerate(entries):
        cell = area.part(place % columns * w, place // columns * h, w - gap, h)
        side = 1.7 * size
        pen.icon(
            tip.icon, cell.part(0, 0, side, side), icon_colour(tip.icon, on_paper(ACCENTS["road"]))
        )
        words = cell.part(1.4 * side, 0, cell.w - 1.4 * side, side)
        pen.text(tip.heading, words, 1.25 * size, bold=True)
        pen.text(tip.text, words.part(0, side, words.w, h - side - 1), size, NIGHT, top=True)
