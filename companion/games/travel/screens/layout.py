"""Where things stand on a trip's screens. As in The Road, the tools are at the bottom left."""

from typing import NamedTuple

from companion.ui.geometry import GAP, TOUCH, Box

SEAM = 4  # between things of one kind
_CARD = 4 * TOUCH + 6  # four tools fit under it


class Layout(NamedTuple):
    card: Box
    tools: Box
    beside: Box  # all that is to the right of those two
    above: Box  # the full width, down to the tools
    foot: Box  # beside the tools


class Places(NamedTuple):
    """The parts of the play screen."""

    board: Box
    news: Box
    slots: list[Box]  # for actions; the last is More… or Cancel


def layout(screen: Box) -> Layout:
    whole = screen.inset(GAP)
    left, beside = whole.cut_left(_CARD, GAP)
    tools, card = left.cut_bottom(TOUCH, SEAM)
    return Layout(card, tools, beside, whole._replace(h=card.h), beside.cut_bottom(TOUCH)[0])
