"""The markers on the camera test sheet. The doctor imports this, so it needs no library."""

from typing import NamedTuple

from card_markers import SAFE_MARKERS

FIELD_MM = (150, 106)  # all of the targets fit in the camera's view of the scan spot


class Target(NamedTuple):
    marker: int
    mm: float  # its side, white border included
    x: float  # of its centre, in millimetres from the field's top left corner
    y: float
    qr: bool = False
    corner: bool = False  # one of four that show whether the whole field is in view


# These stand for no card, so showing the sheet plays nothing. They are the last of the reserve,
# which new series reach last. Sheets stay in people's drawers: never renumber them.
EXAMPLE, *_RESERVE = SAFE_MARKERS[-13:]  # the example is the sticker drawn in the quick start
TARGETS = (
    Target(_RESERVE[0], 16, 10, 10, corner=True),
    Target(_RESERVE[1], 16, 140, 10, corner=True),
    Target(_RESERVE[2], 16, 10, 92, corner=True),
    Target(_RESERVE[3], 16, 140, 92, corner=True),
    Target(_RESERVE[4], 24, 25, 42),
    Target(_RESERVE[5], 20, 52, 44),
    Target(_RESERVE[6], 16, 75, 46),
    Target(_RESERVE[7], 12, 95, 48),
    Target(_RESERVE[8], 10, 113, 49),
    Target(_RESERVE[9], 8, 130, 50),
    Target(_RESERVE[10], 32, 42, 84, qr=True),
    Target(_RESERVE[11], 24, 110, 88, qr=True),
)
