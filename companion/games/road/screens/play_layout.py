"""Where things stand on the play screen: the card at the left, and all else beside it."""

from typing import NamedTuple

from companion.ui.geometry import GAP, TOUCH, Box

SEAM = 4  # the gap between things of one kind
_ROAD, _METER = 52, 108
_CARD = 0.675  # the card's width as a share of its height; four tools fit under it


class Layout(NamedTuple):
    card: Box
    tools: Box
    figures: Box
    road: Box
    meter: Box  # only in a scenario
    middle: Box  # the news and the choices
    pack: Box

    def across(self, top: float) -> tuple[Box, Box]:
        """For screens with no main card: the corner above `top`, and the full width below it."""
        corner, below = self.card.cut_top(top - self.card.y - SEAM, SEAM)
        return corner, below._replace(w=self.middle.right - below.x)


def layout(screen: Box, metered: bool = False) -> Layout:
    whole = screen.inset(GAP)
    width = min(whole.w * 0.345, (whole.h - TOUCH - GAP) * _CARD)
    left, right = whole.cut_left(width, 8)
    tools, card = left.cut_bottom(TOUCH, GAP)
    pack, right = right.cut_bottom(TOUCH, GAP)
    figures, right = right.cut_top(TOUCH, GAP)
    road, middle = right.cut_top(_ROAD, 2)
    meter, road = road.cut_right(_METER, GAP) if metered else road.cut_right(0)
    return Layout(card, tools, figures, road, meter, middle, pack)
