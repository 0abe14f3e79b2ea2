"""Any list of cards as sheets to print on both sides and cut."""

from collections.abc import Callable, Sequence

from companion.core.views import Face
from companion.language import _
from printables.card_art import CARD, Back, draw_back, draw_face
from printables.document import Document
from printables.paper import Area, Paper
from printables.pen import FAINT, Pen

# Nine upright cards would leave US Letter no room for printers' margins, so eight lie sideways.
COLUMNS, ROWS = 4, 2


def card_sheets(
    title: str,
    cards: Sequence[tuple[int, Face]],
    paper: Paper,
    back_of: Callable[[Face], Back] | None = None,
) -> bytes:
    """A PDF of (marker, face) cards. With `back_of`, a page of backs follows each of faces."""
    document = Document(title, paper, duplex=back_of is not None)
    pen = document.pen
    # Centred on the sheet, so that the block is in the same place from either side.
    block = document.sheet("left").centred(COLUMNS * CARD.w, ROWS * CARD.h)
    note = _("Print on both sides, flipping on the long edge. Cut from the faces.")
    for first in range(0, len(cards), COLUMNS * ROWS):
        sheet = [
            (*divmod(place, COLUMNS), *card)
            for place, card in enumerate(cards[first : first + COLUMNS * ROWS])
        ]
        with document.page(note if back_of else _("Cut along the grey lines."), "left"):
            _cut_lines(pen, block)
            for row, column, marker, face in sheet:
                with pen.at(block.x + column * CARD.w, block.y + row * CARD.h):
                    draw_face(pen, marker, face)
        if back_of:
            # Seen from behind, the same edge of the paper is on the right.
            with document.page(note, "right"):
                for row, column, _marker, face in sheet:
                    with pen.at(block.x + (COLUMNS - 1 - column) * CARD.w, block.y + row * CARD.h):
                        draw_back(pen, back_of(face))
    return document.pdf()


def _cut_lines(pen: Pen, block: Area) -> None:
    for column in range(COLUMNS + 1):
        x = block.x + column * CARD.w
        pen.line((x, block.y - 1), (x, block.y + block.h + 1), colour=FAINT)
    for row in range(ROWS + 1):
        y = block.y + row * CARD.h
        pen.line((block.x - 0.5, y), (block.x + block.w + 0.5, y), colour=FAINT)
