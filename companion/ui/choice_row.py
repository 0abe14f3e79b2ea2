"""A choice in play: what it is, with its card's picture, and what it costs."""

from typing import NamedTuple

from companion.art import palette as ink
from companion.core.views import Choice, Tile
from companion.ui import parts
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_WIDE = 340  # from here on, the cost stands large at the right
_ART = 44, 54


class _Style(NamedTuple):
    cost: Size
    label: Size
    note: Size


_STYLES = (
    _Style(Size.TITLE, Size.HEAD, Size.NOTE),
    _Style(Size.HEAD, Size.HEAD, Size.NOTE),
    _Style(Size.BODY, Size.BODY, Size.NOTE),
    _Style(Size.NOTE, Size.NOTE, Size.FINE),
)


def choice_row(p: Painter, offer: Choice, box: Box) -> None:
    card = offer.card if offer.card and parts.has_picture(p, offer.card) else None
    if offer.fatal or offer.refusal:
        card = None
    if box.w >= _WIDE:
        _wide(p, offer, card, box)
    elif card and not offer.odds and _fits_beside(p, offer, box):
        _pictured(p, offer, card, box)
    else:
        parts.choice(p, offer, box)


def _beside(box: Box) -> tuple[Box, Box]:
    return box.inset(5).cut_left(_ART[0], 7)


def _fits_beside(p: Painter, offer: Choice, box: Box) -> bool:
    words = _beside(box)[1]
    return (
        p.fits(offer.label, words, Size.NOTE, bold=True)
        and parts.chips_width(p, offer.chips, Size.NOTE) <= words.w
        and sum(_heights(p, offer, words.w)) <= words.h
    )


def _heights(p: Painter, offer: Choice, width: float) -> tuple[float, float, float]:
    return (
        p.text_height(offer.label, width, Size.NOTE, bold=True),
        parts.chips_height(p, offer.chips, width, Size.NOTE),
        p.text_height(offer.note, width, Size.FINE),
    )


def _pictured(p: Painter, offer: Choice, card: Tile, box: Box) -> None:
    parts.plate(p, offer.key, box, offer.act)
    art, words = _beside(box)
    parts.artwork(p, card, art.middle(*_ART))
    heights = _heights(p, offer, words.w)
    label, rest = words.middle(words.w, sum(heights)).cut_top(heights[0])
    cost, note = rest.cut_top(heights[1])
    p.text(offer.label, label, Size.NOTE, bold=True)
    parts.chips(p, offer.chips, cost, Size.NOTE)
    p.text(offer.note, note, Size.FINE, ink.DUST)


def _wide(p: Painter, offer: Choice, card: Tile | None, box: Box) -> None:
    colour = ink.PANEL if offer.refusal else ink.BLOOD if offer.fatal else ink.RAISED
    parts.plate(p, offer.key, box, offer.act, colour)
    box = parts.beside_odds(p, offer.odds, box)
    lettering, inside = ink.DUST if offer.refusal else ink.BONE, box.inset(14, 4)
    if card:
        parts.artwork(p, card, _beside(box)[0].middle(*_ART))
        inside = inside.cut_left(32, 12)[1]
    elif icon := "skull" if offer.fatal else offer.icon:
        mark, inside = inside.cut_left(32, 12)
        p.icon(icon, mark, ink.ACCENTS[icon] if icon in ink.SWATCHES else lettering, 30)
    note = offer.refusal or offer.note

    def places(style: _Style) -> tuple[Box, Box, float, float]:
        wanted = parts.chips_width(p, offer.chips, style.cost)
        free = inside.w - p.text_width(offer.label, style.label, bold=True) - 10
        cost, words = inside.cut_right(min(wanted + 1, max(inside.w / 2, free)), 8)
        above = p.text_height(offer.label, words.w, style.label, bold=True)
        return cost, words, above, p.text_height(note, words.w, style.note, bold=offer.fatal)

    def fits(style: _Style) -> bool:
        cost, _words, above, below = places(style)
        chips = parts.chips_height(p, offer.chips, cost.w, style.cost)
        return max(chips, above + below) <= inside.h

    with p.fitted("row", box, _STYLES, fits) as style:
        cost, words, above, below = places(style)
        under, label = words.middle(words.w, min(words.h, above + below)).cut_bottom(below)
        parts.chips(p, offer.chips, cost, style.cost, "right")
        p.text(offer.label, label, style.label, lettering, bold=True, name=True)
        p.text(note, under, style.note, ink.BONE if offer.fatal else ink.DUST, bold=offer.fatal)
