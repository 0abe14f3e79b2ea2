"""Rows of pictograms with their figures."""

from collections.abc import Sequence
from math import inf

from companion.art import palette as ink
from companion.core.views import Chip
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size
from companion.ui.writer import SHARE, Align

_MORE = Chip("", "…", "dim")
_GAP = 0.3  # of the height of a line


def _width(p: Painter, chip: Chip, size: Size) -> float:
    words = p.text_width(chip.text, size, bold=True) if chip.text else 0
    return p.line_height(size) + words if chip.icon else words


def _pieces(p: Painter, chip: Chip, size: Size, width: float) -> list[Chip]:
    """A chip whose words are too long for one line goes on in the next."""
    if _width(p, chip, size) <= width or " " not in chip.text:
        return [chip]
    first, *others = chip.text.split()
    return [chip._replace(text=first), *(Chip("", word, chip.tone) for word in others)]


def _lines(p: Painter, row: Sequence[Chip], size: Size, width: float) -> list[list[Chip]]:
    lines: list[list[Chip]] = []
    taken = inf
    for chip in (piece for whole in row for piece in _pieces(p, whole, size, width)):
        own = _width(p, chip, size)
        if taken + own > width:
            lines.append([])
            taken = 0
        lines[-1].append(chip)
        taken += own + _GAP * p.line_height(size)
    return lines


def chips_width(p: Painter, row: Sequence[Chip], size: Size = Size.FINE) -> float:
    """The width of these chips on one line."""
    gaps = _GAP * p.line_height(size) * max(0, len(row) - 1)
    return sum(_width(p, chip, size) for chip in row) + gaps


def chips_height(p: Painter, row: Sequence[Chip], width: float, size: Size) -> float:
    return len(_lines(p, row, size, width)) * p.line_height(size)


def _room(p: Painter, box: Box, size: Size) -> int:
    step = p.line_height(size)
    return max(int((box.h + 1) / step), box.h >= 0.8 * step)


def chips_fit(p: Painter, row: Sequence[Chip], box: Box, size: Size) -> bool:
    lines = _lines(p, row, size, box.w)
    narrow = all(chips_width(p, line, size) <= box.w + 0.5 for line in lines)
    return narrow and len(lines) <= _room(p, box, size)


def chip_line(
    p: Painter, row: Sequence[Chip], box: Box, size: Size, align: Align = "centre"
) -> None:
    """Draw as many chips as fit on one line, and "…" for the rest."""
    with p.fitted(("line", size), box, [size], lambda _: chips_width(p, row, size) <= box.w):
        if chips_width(p, row, size) > box.w:
            row = [chip._replace(text=chip.text.removeprefix("+")) for chip in row]
        lines = (row, *([*row[:n], _MORE] for n in reversed(range(len(row)))))
        line = next((line for line in lines if chips_width(p, line, size) <= box.w), ())
        chips(p, line, box, size, align)


def chips(
    p: Painter, row: Sequence[Chip], box: Box, size: Size = Size.BODY, align: Align = "left"
) -> None:
    """A line of pictograms, wrapped to fit."""
    if not row:
        return
    with p.fitted(("chips", size), box, [size], lambda _: chips_fit(p, row, box, size)):
        lines, room = _lines(p, row, size, box.w), max(1, _room(p, box, size))
        if len(lines) > room:
            p.left_out(" ".join(chip.text or chip.icon for chip in row), box)
            lines = [*lines[: room - 1], [*lines[room - 1][:-1], _MORE]]
        step = p.line_height(size)
        for number, line in enumerate(lines):
            x = box.x + max(0, box.w - chips_width(p, line, size)) * SHARE[align]
            y = box.centre[1] + step * (number - len(lines) / 2)
            for chip in line:
                width = min(_width(p, chip, size), box.w)
                _chip(p, chip, Box(x, y, width, step), size, min(step, box.h))
                x += width + _GAP * step


def _chip(p: Painter, chip: Chip, box: Box, size: Size, height: float) -> None:
    colour = ink.TONES[chip.tone]
    if chip.icon:
        square, box = box.cut_left(0.9 * box.h, 0.1 * box.h)
        p.icon(chip.icon, square, ink.ACCENTS.get(chip.icon, colour))
    if "?" in chip.text:
        p.symbols.append(("?", box))
    p.text(chip.text, box.middle(box.w, height), size, colour, bold=True)
