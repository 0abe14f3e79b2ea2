"""What just happened, a checklist of what that leaves to do with the cards, and the next step."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.art import palette as ink
from companion.core.views import Tile
from companion.games.road.view.play_view import PlayView
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size

_GAP, _MARK = 3, 28


class _Sizes(NamedTuple):
    story: Size
    chore: Size
    instruction: Size
    listed: bool  # each chore has a line and a picture


_ROOMY = _Sizes(Size.NOTE, Size.BODY, Size.HEAD, listed=True)
_SNUG = _Sizes(Size.NOTE, Size.NOTE, Size.BODY, listed=True)
_TIGHT = _Sizes(Size.NOTE, Size.NOTE, Size.BODY, listed=False)


class _Block(NamedTuple):
    height: float
    draw: Callable[[Box], object]


def least_height(p: Painter, view: PlayView, width: float, *, listed: bool = False) -> float:
    return _height(list(_blocks(p, view, width, _SNUG if listed else _TIGHT)))


def news(p: Painter, view: PlayView, box: Box, *, note: bool = False) -> None:
    """Draw the news. Too much is first set tighter, and then scrolls above the instruction."""
    for sizes in (_ROOMY, _SNUG, _TIGHT)[: 2 if len(view.chores) > 2 else 3]:
        blocks = list(_blocks(p, view, box.w, sizes))
        last = [blocks.pop()] if view.instruction else []
        if note:
            last.append(_band(p, view.notice, "close", ink.BLOOD, box.w, Size.NOTE))
        if (height := _height(blocks + last)) <= box.h:
            _stack(blocks + last, box.middle(box.w, height))
            return
    foot, box = box.cut_bottom(_height(last), _GAP)
    blocks = list(_blocks(p, replace(view, instruction=""), box.w - 10, sizes))
    if blocks:
        scroll = p.long_texts.setdefault((view.summary, view.chores), Scroll())
        with p.scrolling(scroll, box._replace(w=box.w - 10), _height(blocks)) as tall:
            _stack(blocks, tall)
    _stack(last, foot)


def notice(p: Painter, text: str, box: Box) -> None:
    _draw_band(p, text, "close", ink.BLOOD, Size.NOTE, box)


def notice_height(p: Painter, text: str, width: float) -> float:
    return _band(p, text, "close", ink.BLOOD, width, Size.NOTE).height + _GAP


def _height(blocks: list[_Block]) -> float:
    return sum(block.height + _GAP for block in blocks) - _GAP


def _stack(blocks: list[_Block], box: Box) -> None:
    for height, draw in blocks:
        place, box = box.cut_top(height, _GAP)
        draw(place)


def _blocks(p: Painter, view: PlayView, width: float, sizes: _Sizes) -> Iterator[_Block]:
    def words(text: str, size: Size, colour: ink.Colour, *, bold: bool) -> _Block:
        height = p.text_height(text, width, size, bold=bold)
        return _Block(height, lambda box: p.text(text, box, size, colour, bold=bold))

    if view.summary:
        yield words(" · ".join(view.summary), sizes.story, ink.DUST, bold=False)
    if view.earned:
        yield _cheer(p, view, width, Size.NOTE)
    if sizes.listed:
        for chore in view.chores:
            height = max(_MARK, p.text_height(chore, width - _MARK - 8, sizes.chore))
            about = view.illustrations.get(chore) or Tile("", "", "blank")
            yield _Block(height, partial(_chore, p, chore, about, sizes.chore))
    elif view.chores:
        yield words(". ".join(view.chores) + ".", sizes.chore, ink.BONE, bold=False)
    if view.warning:
        yield _band(p, view.warning, "care", ink.BLOOD, width, Size.NOTE)
    if view.instruction:
        yield words(f"{view.instruction}.", sizes.instruction, ink.AMBER, bold=True)


def _chore(p: Painter, text: str, about: Tile, size: Size, box: Box) -> None:
    mark, box = box.cut_left(_MARK, 8)
    if parts.has_picture(p, about):
        parts.artwork(p, about, mark.middle(_MARK, _MARK))
    else:
        p.fill(mark.middle(_MARK, _MARK), ink.RAISED, 5)
        p.icon(about.icon, mark, size=20)
    p.text(text, box, size)


def _cheer(p: Painter, view: PlayView, width: float, size: Size) -> _Block:
    text = _("Achievement: {names}").format(names=", ".join(view.earned))
    if view.corrected:
        text = _("{achievement} (with corrections)").format(achievement=text)
    band = _band(p, text, "trophy", ink.mix(ink.PANEL, ink.GOOD, 0.25), width, size)

    def draw(box: Box) -> None:
        band.draw(box)
        p.link(box.cut_bottom(max(box.h, TOUCH))[0], view.links.achievements)

    return _Block(band.height, draw)


def _band(p: Painter, text: str, icon: str, colour: ink.Colour, width: float, size: Size) -> _Block:
    height = p.text_height(text, width - 42, size, bold=True) + 6
    return _Block(height, partial(_draw_band, p, text, icon, colour, size))


def _draw_band(p: Painter, text: str, icon: str, colour: ink.Colour, size: Size, box: Box) -> None:
    p.fill(box, colour, 6)
    mark, words = box.inset(8, 2).cut_left(18, 8)
    p.icon(icon, mark, ink.BONE, 18)
    p.long_text(text, text, words, size, bold=True)
