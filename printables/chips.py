"""Lines of pictograms with their figures, wrapped and shrunk to fit."""

from collections.abc import Iterator, Sequence

from companion.art.palette import ACCENTS, NIGHT, TONES, WHITE, Colour, on_paper
from companion.core.views import Chip
from printables import lettering
from printables.paper import Area
from printables.pen import GREY, Pen

# In units of the text's size.
_ICON, _ICON_ROOM, _GAP, _STEP = 1.1, 1.28, 0.45, 1.32
_INKS = {"plain": NIGHT, "dim": GREY, **{tone: on_paper(TONES[tone]) for tone in ("good", "bad")}}
_OR = "/"
NEW_LINE = Chip("", "\n")


def icon_colour(icon: str, otherwise: Colour = NIGHT) -> Colour:
    return on_paper(ACCENTS[icon]) if icon in ACCENTS else otherwise


def draw_chips(
    pen: Pen,
    chips: Sequence[Chip],
    area: Area,
    size: float,
    ground: Colour = WHITE,
    *,
    centre: bool = False,
) -> None:
    while True:
        lines, room = _lines(chips, size, area.w), max(1, int(area.h / (size * _STEP)))
        fits = len(lines) <= room and all(_width(line, size) <= area.w for line in lines)
        if fits or size <= lettering.SMALLEST:
            break
        size *= 0.95
    if len(lines) > room:
        lines[room - 1 :] = [[*lines[room - 1][:-1], Chip("", "…", "dim")]]
    step = size * _STEP
    y = (area.h - step * len(lines)) / 2
    for line in lines:
        x = max(0, area.w - _width(line, size)) / 2 if centre else 0
        for chip in line:
            ink, indent = _INKS[chip.tone], _indent(chip, size)
            if chip.icon:
                square = area.part(x, y, size * _ICON, step)
                pen.icon(chip.icon, square, icon_colour(chip.icon, ink), ground)
            words = area.part(x + indent, y, area.w - x - indent, step)
            pen.text(chip.text, words, size, ink, bold=True)
            x += _width([chip], size) + size * _GAP
        y += step


def wraps(chips: Sequence[Chip], size: float, width: float) -> bool:
    return len(_lines(chips, size, width)) > 1


def _indent(chip: Chip, size: float) -> float:
    return size * _ICON_ROOM if chip.icon else 0


def _width(line: Sequence[Chip], size: float) -> float:
    icons = sum(_ICON_ROOM if chip.text else _ICON for chip in line if chip.icon)
    words = sum(lettering.width(chip.text, size, True) for chip in line)
    return words + size * (icons + _GAP * (len(line) - 1))


def _lines(chips: Sequence[Chip], size: float, width: float) -> list[list[Chip]]:
    """Where one line is too short, each option starts its own, so that it reads as a whole."""
    if NEW_LINE in chips:
        at = chips.index(NEW_LINE)
        return _lines(chips[:at], size, width) + _lines(chips[at + 1 :], size, width)
    if _width(chips, size) <= width:
        return [list(chips)]
    lines: list[list[Chip]] = []
    for chip in _pieces(chips, size, width):
        if lines and chip.text != _OR and _width([*lines[-1], chip], size) <= width:
            lines[-1].append(chip)
        else:
            lines.append([chip])
    return lines


def _pieces(chips: Sequence[Chip], size: float, width: float) -> Iterator[Chip]:
    """The chips, with any that is longer than a line broken between its words."""
    for chip in chips:
        room = width - _indent(chip, size)
        first, *rest = lettering.wrapped(chip.text, size, True, room) or [""]
        yield chip._replace(text=first)
        yield from (Chip("", text, chip.tone) for text in rest)
