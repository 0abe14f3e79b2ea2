"""Draws a choice's odds on its button or its card."""

from companion.art import palette as ink
from companion.core.views import Figure, Forecast
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

TAG = 48, 17  # the least room for one figure
_NARROW, _ROOMY = 59, 96
_SLIM, _WIDE = 130, 340  # of plates: with no room for a column, and with room for the roomy one
_LOW_ROW, _ROW = 22, 27  # the heights that a figure needs in middling and in large type


def beside_odds(p: Painter, forecast: Forecast | None, plate: Box, *, roomy: bool = False) -> Box:
    """Draw any odds at the right of a plate, or on top of a slim one. Returns the rest of it."""
    if forecast is None:
        return plate
    if plate.w < _SLIM:
        top, rest = plate.cut_top(2 * TAG[1] + 2)
        odds_box(p, forecast, top.cut_bottom(2 * TAG[1])[0].middle(_NARROW, 2 * TAG[1]))
        return rest
    column, rest = plate.cut_right((_ROOMY if roomy or plate.w >= _WIDE else _NARROW) + 3)
    odds_box(p, forecast, column.cut_left(column.w - 3)[0].inset(0, 3))
    return rest


def odds_box(p: Painter, forecast: Forecast, box: Box) -> None:
    """Draw the figures one above the other. A low box holds only the last."""
    if forecast.suggested:
        p.panel(box.inset(-2), ink.mix(ink.NIGHT, ink.GOOD, 0.2), ink.GOOD, 1.5)
        tick = Box(box.x - 13, box.y - 4, 14, 14)
        p.fill(tick, ink.GOOD, 7)
        p.icon("check", tick, ink.NIGHT, 10)
    else:
        p.fill(box, ink.NIGHT, 5, 0.8)
    figures = forecast.figures[-int(box.h / TAG[1]) :]
    rows = box.middle(box.w, min(box.h, 36 * len(figures))).grid(1, len(figures), 0)
    for figure, row in zip(figures, rows, strict=True):
        _figure(p, figure, row)


def _figure(p: Painter, figure: Figure, box: Box) -> None:
    if box.w >= _ROOMY:
        size, mark, box = Size.HEAD if box.h >= _ROW else Size.BODY, 20, box.inset(5, 0)
    elif box.h >= _LOW_ROW:
        size, mark, box = Size.NOTE, 13, box.inset(1, 0)
    else:
        size, mark, box = Size.FINE, 11, box.inset(1, 0)
    icon, number = box.cut_left(mark)
    p.icon(figure.icon, icon, ink.DUST, mark - 1)
    p.text(figure.text, number, size, bold=True, align="centre")
