"""What just happened, and the next step. Where room is short, the consequences keep it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from companion.art import palette as ink
from companion.games.travel.words import Line, Report
from companion.language import _
from companion.ui.geometry import CORNER, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

ReadOn = Callable[[Report], object]
_GAP = 2
_ORDERS = (Size.HEAD, Size.BODY)  # the sizes of the advice


class Block(NamedTuple):
    text: str
    size: Size = Size.NOTE
    colour: ink.Colour = ink.BONE
    bold: bool = False


_Version = tuple[list[Block], bool]  # a report's text, and whether nothing is left out


def height(p: Painter, blocks: Sequence[Block], width: float) -> float:
    return sum(p.text_height(b.text, width, b.size, bold=b.bold) + _GAP for b in blocks) - _GAP


def stack(p: Painter, blocks: Sequence[Block], box: Box, *, from_end: bool = False) -> None:
    """Draw blocks of text one under the other. They scroll if they must."""
    if (wanted := height(p, blocks, box.w)) > box.h + 1:
        box = box._replace(w=box.w - 8)
        wanted = height(p, blocks, box.w)
    scroll = p.long_texts.setdefault(tuple(blocks), Scroll(inf if from_end else 0))
    with p.scrolling(scroll, box, wanted) as rest:
        for text, size, colour, bold in blocks:
            place, rest = rest.cut_top(p.text_height(text, box.w, size, bold=bold), _GAP)
            p.text(text, place, size, colour, bold=bold, name=True)


def listed(lines: Sequence[Line]) -> list[Block]:
    return [Block(text, Size.NOTE, ink.BAD if grave else ink.DUST, grave) for text, grave in lines]


def _versions(report: Report) -> Iterator[_Version]:
    """Yield ever shorter versions of a report. Its earliest plain lines are cut first."""
    yield listed(report.lines), True
    if not report.lines:
        return
    yield [Block(" · ".join(line.text for line in report.lines))], True
    plain = [line.text for line in report.lines if not line.grave]
    for kept in reversed(range(0 if report.gist else 1, min(len(plain), 4) + 1)):
        told = [*plain[len(plain) - kept :], *report.gist]
        cut = kept < len(plain)
        yield [Block(("… " if cut else "") + " · ".join(told))], not cut


def _advice(advice: str, size: Size) -> list[Block]:
    return [Block(advice, size, ink.AMBER, bold=True)] if advice else []


def news(p: Painter, report: Report, advice: str, box: Box, read_on: ReadOn) -> None:
    """Draw a report and the advice. If room is short, the advice goes before a consequence."""
    versions = list(_versions(report))
    ways = [(told + _advice(advice, size), True) for told, _all in versions[:2] for size in _ORDERS]
    ways += [(told + _advice(advice, Size.BODY), whole) for told, whole in versions[2:]]
    _first_that_fits(p, ways + versions, report, box, read_on)


def details(p: Painter, report: Report, advice: str, box: Box, read_on: ReadOn) -> None:
    """Draw a fact on each line. If room is short the advice goes first, then the last facts."""
    blocks = [Block(line.text) for line in report.lines]
    ways = [(blocks + _advice(advice, size), True) for size in _ORDERS] + [(blocks, True)]
    for kept in reversed(range(len(blocks) - 1)):
        ways.append(([*blocks[:kept], Block(f"{blocks[kept].text} …")], False))
    _first_that_fits(p, ways, report, box, read_on)


def _first_that_fits(
    p: Painter, ways: list[_Version], report: Report, box: Box, read_on: ReadOn
) -> None:
    """Draw the first version that fits. A touch then leads to what was left out."""
    inside = box.inset(4, 0)

    def fits(way: _Version) -> bool:
        return height(p, way[0], inside.w) <= inside.h + 1

    with p.fitted("news", box, ways, fits) as (blocks, whole):
        wanted = height(p, blocks, inside.w)
        stack(p, blocks, inside.middle(inside.w, min(inside.h, wanted)), from_end=bool(report.gist))
    if (not whole or wanted > inside.h + 1) and box.h >= TOUCH:
        if p.focus == "news":
            p.outline(box, ink.AMBER, 2)
        p.target("news", box, partial(read_on, report))


def notice(p: Painter, text: str, box: Box) -> None:
    """Draw the reason why the last input did nothing."""
    box = box.middle(box.w, min(box.h, p.text_height(text, box.w - 50, Size.NOTE, bold=True) + 16))
    p.fill(box, ink.BLOOD, CORNER)
    mark, words = box.inset(10, 2).cut_left(18, 10)
    p.icon("close", mark, ink.BONE, 18)
    p.long_text(text, text, words, Size.NOTE, bold=True)


def foretold(outcome: Report) -> Report:
    """Reword a report as something that has not happened yet."""
    if not outcome.lines:
        return outcome
    first, *others = outcome.lines
    text = _("If confirmed: {outcome}").format(outcome=first.text)
    return Report((first._replace(text=text), *others))
