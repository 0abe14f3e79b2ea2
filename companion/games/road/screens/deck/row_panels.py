"""Drawing the rows of the card editor."""

from collections.abc import Sequence
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.deck.lesson import Lesson
from companion.games.road.view.lesson_rows import Row, Rows
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_ROWS, _GAP = 5, 4
_LABEL, _LINE_KEY = 72, 76
_CHOSEN = ink.mix(ink.RAISED, ink.GOOD, 0.35)
_WRITING = ink.mix(ink.PANEL, ink.AMBER, 0.16)


def values(
    p: Painter, lesson: Lesson, rows: Rows, steps: Sequence[Sequence[Choice]], box: Box
) -> None:
    """Draw the card's values. The pictograms stay under the last line, whichever is open."""
    height, lacking, drawn = (box.h + GAP) / _ROWS, lesson.lacking, list(rows)
    last_line = next((row for row in reversed(drawn) if row.line), None)
    likely_step = next((row.likely for row in drawn if row.key == lesson.key), "")
    for row in drawn:
        place, box = box.cut_top(height - GAP, GAP)
        _row(p, row, place, lacking=row.key in lacking, writing=row.key == lesson.key)
        if row is not last_line:
            continue
        if known := rows.known_effects():
            _keys(p, known.keys, box.grid(3, 3), known.chosen)
            continue
        place, box = box.cut_top(len(steps) * height - GAP, GAP)
        if lesson.key:
            _steps(p, steps, place, likely_step)
        else:
            p.text(_("Touch a line to edit it"), place, Size.BODY, ink.DUST, align="centre")


def _key(p: Painter, choice: Choice, box: Box, colour: ink.Colour) -> None:
    parts.plate(p, choice.key, box, choice.act, colour)
    inside = box.inset(4, 5)
    if choice.note:
        note, inside = inside.cut_bottom(30)
        p.text(
            choice.note,
            note,
            Size.FINE,
            ink.DUST if colour != _CHOSEN else ink.BONE,
            align="centre",
        )
    sizes = (Size.HEAD, Size.BODY, Size.NOTE, Size.FINE)
    with p.fitted("key", box, sizes, partial(parts.chips_fit, p, choice.chips, inside)) as size:
        parts.chips(p, choice.chips, inside, size, "centre")
    p.text(
        choice.label,
        inside,
        Size.HEAD if len(choice.label) < 3 else Size.NOTE,
        bold=True,
        align="centre",
    )


def _keys(
    p: Painter,
    choices: Sequence[Choice],
    places: Sequence[Box],
    chosen: str = "",
    likely: str = "",
    colour: ink.Colour = ink.RAISED,
) -> None:
    """Draw a value's keys, with a bar under the chosen one and a dot on the likeliest."""
    for choice, place in zip(choices, places, strict=False):
        _key(p, choice, place, _CHOSEN if choice.key == chosen else colour)
        if choice.key == chosen:
            p.fill(place.inset(8, 0).cut_bottom(4)[0], ink.BONE)
        elif choice.key == likely:
            p.fill(Box(place.centre[0] - 5, place.y - 2, 10, 10), ink.AMBER, 5)


def _row(p: Painter, view: Row, box: Box, *, lacking: bool, writing: bool) -> None:
    colour = ink.AMBER if lacking else ink.DUST
    if view.line:
        width = _LINE_KEY + _GAP
        head, box = box.cut_left(box.w - width * len(view.keys), _GAP)
        _line(p, view, view.line, head, colour, writing)
    else:
        head, box = box.cut_left(_LABEL, _GAP)
        mark, name = head.inset(0, 2).cut_top(26)
        p.icon(view.icon, mark, colour, 22)
        p.text(view.label, name, Size.FINE, colour, bold=True, align="centre")
    if view.keys:
        _keys(p, view.keys, box.grid(len(view.keys), gap=_GAP), view.chosen, view.likely)


def _line(p: Painter, view: Row, line: Choice, box: Box, colour: ink.Colour, writing: bool) -> None:
    parts.plate(p, line.key, box, line.act, _WRITING if writing else ink.NIGHT)
    head, rest = box.inset(8, 5).cut_top(20)
    mark, head = head.cut_left(18, 5)
    p.icon(view.icon, mark, colour, 17)
    p.text(view.label, head, Size.NOTE, colour, bold=True)
    cursor = Chip("edit", tone="plain" if writing else "dim")
    chips = [*line.chips, cursor] if writing or not line.chips else list(line.chips)
    sizes = (Size.HEAD, Size.BODY, Size.FINE)
    with p.fitted("line", box, sizes, partial(parts.chips_fit, p, chips, rest)) as size:
        parts.chips(p, chips, rest, size)


def _steps(p: Painter, rows: Sequence[Sequence[Choice]], box: Box, likely: str) -> None:
    """Draw the pictograms, on the colour of the line that they write."""
    p.fill(box.inset(-3), _WRITING, 10)
    for choices, place in zip(rows, box.grid(1, len(rows), _GAP), strict=True):
        _keys(p, choices, place.grid(len(choices), gap=_GAP), likely=likely, colour=ink.PANEL)
