"""Check an outline against the edges in the picture, and against the size that cards have there."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from companion.vision.outlines.rims import moved, snapped, strips
from companion.vision.outlines.segments import Floats
from companion.vision.photo import Colour, Corners, sides

_FAINTEST = 9  # the step in colour at the edge of a dark card on a dark table
_GRAIN = 2  # an edge is so many times the steps of the table beside it
_SHOWN = 0.55  # of a side must show an edge; fingers may hide the rest
_SLACK = 0.025  # of a card's width, within which its edge is looked for
_SAME_SIZE = 0.09  # a sleeve adds 5%, and a slanted camera or a high pile a little more
_FEWEST = 3  # cards that must have been seen, before their size counts


def edge_shares(picture: Colour, corners: Corners) -> Floats:
    """The share of each side along which the picture has an edge."""
    reach = max(min(sides(corners)) / 70, 1.5)
    colours = strips(picture, corners, reach * np.arange(-1, 8, 2))
    steps = np.linalg.norm(np.diff(colours, axis=2), axis=3)
    grain = np.median(steps[:, :, 1:])
    return np.asarray((steps[:, :, 0] > _FAINTEST + _GRAIN * grain).mean(axis=1))


def on_edges(picture: Colour, corners: Corners) -> Corners | None:
    """The outline moved onto the nearest edges, or None if a side has none."""
    exact = snapped(picture, corners, max(_SLACK * min(sides(corners)), 2.5))
    return exact if edge_shares(picture, exact).min() >= _SHOWN else None


class CardSize:
    """How large the cards are under a camera that doesn't move."""

    def __init__(self) -> None:
        self._seen: deque[list[float]] = deque(maxlen=15)
        self.usual: tuple[float, float] | None = None  # the shorter side and the longer

    def add(self, corners: Corners) -> None:
        """Count a card whose outline is beyond doubt."""
        self._seen.append(sorted(sides(corners)))
        if len(self._seen) >= _FEWEST:
            short, long = np.median(self._seen, axis=0).tolist()
            self.usual = short, long

    def share(self, corners: Corners) -> float:
        """The outline's area as a share of a card's; 1 while that is not known."""
        return float(np.prod(sides(corners)) / np.prod(self.usual)) if self.usual else 1.0

    def fits(self, corners: Corners) -> bool:
        return self.usual is None or all(map(_near, sorted(sides(corners)), self.usual))

    def corrected(self, picture: Colour, corners: Corners) -> Corners | None:
        """The card, if one side of this outline follows its print or its neighbour's edge."""
        found = [on_edges(picture, guess) for guess in self._with_one_side_moved(corners)]
        cards = [card for card in found if card is not None]
        return cards[0] if len(cards) == 1 else None

    def _with_one_side_moved(self, corners: Corners) -> Iterator[Corners]:
        lengths = sides(corners)
        for usual in (self.usual, self.usual[::-1]) if self.usual else ():
            for right, wrong in ((0, 1), (1, 0)):
                more = usual[wrong] * lengths[right] / usual[right] - lengths[wrong]
                if _near(lengths[right], usual[right]):
                    for side in (right, right + 2):
                        yield moved(corners, more * np.eye(4)[side, :, None])


def _near(length: float, usual: float) -> bool:
    return abs(length / usual - 1) < _SAME_SIZE
