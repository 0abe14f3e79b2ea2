"""The rules of Journeys or of Convoy on one page, in columns, as large as will fit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, count, pairwise
from typing import NamedTuple

from companion.art.palette import AMBER, NIGHT, on_paper
from companion.core.lookups import Entry
from companion.games.travel.convoy import reference as convoy
from companion.games.travel.convoy.game import GAME as CONVOY
from companion.games.travel.journey import reference as journey
from companion.games.travel.journey.game import GAME as JOURNEY
from companion.games.travel.reference import Chart, Reference, Topic
from printables import lettering
from printables.chips import icon_colour
from printables.document import Document
from printables.paper import Area, Paper
from printables.pen import GREY, PLATE, Pen
from printables.prose import banner

_COLUMNS, _GAP, _LARGEST = 3, 6, 3.8
# In units of the text's size.
_HEADING, _INDENT, _PAD, _APART = 2.2, 1.8, 0.3, 1.1


class _Strip(NamedTuple):
    """A heading, an entry or a row, measured for its column."""

    height: float
    draw: Callable[[Pen, Area], None]


def journey_rules_pdf(paper: Paper) -> bytes:
    return _pdf(journey.reference(JOURNEY.bundled_tables, {}), paper)


def convoy_rules_pdf(paper: Paper) -> bytes:
    return _pdf(convoy.reference(CONVOY.bundled_tables, {}), paper)


def _pdf(reference: Reference, paper: Paper) -> bytes:
    document = Document(reference.title, paper)
    with document.page(reference.credit) as page:
        body = banner(document.pen, page, reference.title)
        width = (body.w + _GAP) / _COLUMNS - _GAP
        sizes = (_LARGEST * 0.98**step for step in count())
        layouts = (_columns(reference, width, size) for size in sizes)
        columns = next(each for each in layouts if max(map(_height, each)) <= body.h)
        for number, column in enumerate(columns):
            top = 0.0
            for height, draw in column:
                draw(document.pen, body.part(number * (width + _GAP), top, width, height))
                top += height
    return document.pdf()


def _height(strips: Sequence[_Strip]) -> float:
    return sum(strip.height for strip in strips)


def _columns(reference: Reference, width: float, size: float) -> list[list[_Strip]]:
    """The parts in their order, each whole, in columns that are as even as they can be."""
    parts = [list(_strips(part, width, size)) for part in reference.parts]
    ways = (
        [[strip for part in parts[a:b] for strip in part] for a, b in pairwise((0, *cuts, None))]
        for cuts in combinations(range(1, len(parts)), _COLUMNS - 1)
    )
    return min(ways, key=lambda columns: max(map(_height, columns)))


def _strips(part: Topic | Chart, width: float, size: float) -> Iterator[_Strip]:
    yield _Strip(_HEADING * size, partial(_heading, part.title, size))
    if isinstance(part, Topic):
        for entry in part.entries:
            text = _text_height(entry.text, size, width - _INDENT * size)
            yield _Strip(text + (lettering.LEADING + 2 * _PAD) * size, partial(_entry, entry, size))
    else:
        rows = [part.columns, *part.rows]
        widths = _widths(rows, width, size)
        for number, row in enumerate(rows):
            cells = list(zip(row, widths, strict=True))
            tallest = max(_text_height(text, size, w - 2 * _PAD * size) for text, w in cells)
            yield _Strip(tallest + _PAD * size, partial(_row, cells, number, size))
    yield _Strip(_APART * size, lambda _pen, _area: None)


def _text_height(text: str, size: float, width: float) -> float:
    return len(lettering.wrapped(text, size, False, width)) * lettering.LEADING * size


def _widths(rows: Sequence[Sequence[str]], width: float, size: float) -> list[float]:
    """Each column has room for its longest word, and a share of the rest for its longest cell."""
    columns = list(zip(*rows, strict=True))
    words = [max(lettering.width(w, size) for text in c for w in text.split()) for c in columns]
    least = [word + 2 * _PAD * size + 0.1 for word in words]
    wanted = [
        max(lettering.width(text, size) for text in c) - w + 1
        for c, w in zip(columns, words, strict=True)
    ]
    share = (width - sum(least)) / sum(wanted)
    return [w + more * share for w, more in zip(least, wanted, strict=True)]


def _heading(title: str, size: float, pen: Pen, area: Area) -> None:
    ink, foot = on_paper(AMBER), area.y + area.h - _PAD * size
    pen.text(title, area._replace(h=area.h - _PAD * size), 1.4 * size, ink, bold=True)
    pen.line((area.x, foot), (area.x + area.w, foot), colour=ink, width=0.3)


def _entry(entry: Entry, size: float, pen: Pen, area: Area) -> None:
    line, indent = lettering.LEADING * size, _INDENT * size
    title = area.part(indent, _PAD * size, area.w - indent, line)
    pen.icon(entry.icon, title._replace(x=area.x, w=line), icon_colour(entry.icon, GREY))
    pen.text(entry.title, title, size, bold=True)
    pen.text(entry.text, title.part(0, line, title.w, area.h - line), size, top=True)


def _row(
    cells: Sequence[tuple[str, float]], number: int, size: float, pen: Pen, area: Area
) -> None:
    if number % 2:
        pen.fill(area, PLATE)
    left, pad = 0.0, _PAD * size
    for text, width in cells:
        place = area.part(left + pad, 0, width - 2 * pad, area.h)
        pen.text(text, place, size, NIGHT if number else GREY)
        left += width
