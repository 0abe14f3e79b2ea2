"""A choice on its plate: its pictogram, its label, what it costs, and a note."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from companion.art import palette as ink
from companion.art.palette import Colour
from companion.core.views import Choice
from companion.ui.geometry import CORNER, GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.parts.buttons import is_figure, plate
from companion.ui.parts.chip_rows import chips, chips_fit, chips_height
from companion.ui.parts.odds import beside_odds
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size
from companion.ui.writer import Align

_MARK = 30
_ROW = 86
_TALL = 120  # from this height on, the pictogram stands over the words


class _Style(NamedTuple):
    label: Size
    note: Size
    pictogram: bool = True


# All the plates of one shape on a page take the same one, the first that suits them all.
_STYLES = (
    _Style(Size.HEAD, Size.NOTE),
    _Style(Size.BODY, Size.NOTE),
    _Style(Size.BODY, Size.NOTE, pictogram=False),
    _Style(Size.NOTE, Size.FINE, pictogram=False),
)
_BESIDE_ODDS = _Style(Size.FINE, Size.FINE, pictogram=False)  # sooner than lose a cost to them


def choice(p: Painter, offer: Choice, box: Box, align: Align = "centre") -> None:
    """Draw a choice. Words beside a pictogram are at the left, whatever `align` says."""
    colour = ink.PANEL if offer.refusal else ink.BLOOD if offer.fatal else ink.RAISED
    plate(p, offer.key, box, offer.act, colour)
    box = beside_odds(p, offer.odds, box)
    _words(p, offer, box, ink.DUST if offer.refusal else ink.BONE, align)


def choice_list(
    p: Painter, scroll: Scroll, offers: Sequence[Choice], box: Box, columns: int, tallest: int = 110
) -> None:
    """Draw choices so that they fill the box, or scroll if they don't fit."""
    height = (box.h + GAP) / max(1, ceil(len(offers) / columns)) - GAP
    height = min(tallest, height) if height >= (TOUCH + 8) * p.emphasis else _ROW * p.emphasis
    marked = any(offer.icon for offer in offers)
    for offer, place in p.rows(scroll, offers, box, height, columns):
        choice(p, offer, place, "left" if marked and place.w > 150 and height < _TALL else "centre")


def tab(p: Painter, offer: Choice, box: Box, chosen: bool) -> None:
    """Draw one of a row of tabs. The chosen one is raised and underlined."""
    if chosen or p.focus == offer.key:
        plate(p, offer.key, box, offer.act, ink.RAISED if chosen else ink.PANEL)
    else:
        p.panel(box, ink.NIGHT, ink.RAISED, 1)
        p.target(offer.key, box, offer.act)
    if chosen:
        p.fill(box.inset(CORNER + 3, 0).cut_bottom(4)[0], ink.AMBER, 2)
    _words(p, offer, box, ink.BONE if chosen else ink.DUST)


class _Layout:
    def __init__(self, p: Painter, offer: Choice, box: Box, style: _Style) -> None:
        self.size = Size.TITLE if is_figure(offer.label) and not offer.chips else style.label
        self.note, self.style = offer.refusal or offer.note, style
        self.icon = offer.icon if style.pictogram else ""
        if offer.fatal and style is not _BESIDE_ODDS:
            self.icon = "skull"
        self.room = box.inset(14 if box.w > 240 else 8 if box.w > 130 else 4, 3)
        self.over = bool(self.icon) and box.h >= _TALL
        self.beside = bool(self.icon) and not self.over and box.w > 150
        if self.beside:
            self.mark, self.room = self.room.cut_left(_MARK + 4, 8)
        width = self.room.w
        self.heights = [
            _MARK + 12 if self.over else 0,
            p.text_height(offer.label, width, self.size, bold=True),
            chips_height(p, offer.chips, width, style.label),
            p.text_height(self.note, width, style.note, bold=offer.fatal),
        ]
        self.fits = (
            sum(self.heights) <= self.room.h
            and p.fits(offer.label, self.room, self.size, bold=True)
            and chips_fit(p, offer.chips, self.room, style.label)
            and p.fits(self.note, self.room, style.note, bold=offer.fatal)
        )

    def places(self, line: float) -> list[Box]:
        """The boxes of icon, label, cost and note. The label is cut before the cost or the note."""
        heights, places = self.heights, []
        for part, least in ((0, 0), (1, line), (3, 0), (2, 0)):
            excess = max(0, sum(heights) - self.room.h)
            heights[part] = max(min(least, heights[part]), heights[part] - excess)
        gap = min(5, (self.room.h - sum(heights)) / 6)
        rest = self.room.middle(self.room.w, sum(h + gap for h in heights if h) - gap)
        for height in heights:
            place, rest = rest.cut_top(height, gap if height else 0)
            places.append(place)
        return places


def _words(p: Painter, offer: Choice, box: Box, colour: Colour, align: Align = "centre") -> None:
    styles = list(_STYLES[1:] if box.h < 76 or box.w < 200 else _STYLES)
    if offer.odds:
        styles.append(_BESIDE_ODDS)
    with p.fitted("choice", box, styles, lambda s: _Layout(p, offer, box, s).fits) as style:
        layout = _Layout(p, offer, box, style)
        top, head, row, foot = layout.places(p.line_height(layout.size))
        align = "left" if layout.beside else align
        if (layout.over and top.h >= _MARK) or layout.beside:
            own = ink.ACCENTS.get(layout.icon, ink.mix(colour, ink.AMBER, 0.55))
            own = (
                colour
                if offer.fatal or (offer.refusal and layout.icon not in ink.SWATCHES)
                else own
            )
            place, size = (top, _MARK + 4) if layout.over else (layout.mark, _MARK)
            p.icon(layout.icon, place, own, size)
        p.text(offer.label, head, layout.size, colour, bold=True, align=align)
        chips(p, offer.chips, row, style.label, align)
        note = ink.BONE if offer.fatal else ink.DUST
        p.text(layout.note, foot, style.note, note, bold=offer.fatal, align=align)
