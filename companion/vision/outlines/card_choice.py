"""Which of a picture's many four-sided shapes are its cards.

The largest well-drawn shape wins, which puts a card before its art box and its sticker. A shape
that is made of cards, such as a row of them or their mat, gives way to them.
"""

from typing import NamedTuple

import numpy as np

from companion.vision.outlines.borders import ends_at_corners
from companion.vision.outlines.printing import drawn_sides, is_sticker, printed_share
from companion.vision.outlines.quads import Quads
from companion.vision.outlines.rims import strips
from companion.vision.outlines.shapes import Shapes
from companion.vision.photo import Colour, as_corners
from companion.vision.pixels import Floats

POOR = 0.6  # the quality that will do where a card is known to lie
FAIR = 0.75  # enough for a card
GOOD = 0.83  # enough to overrule a larger shape
RUNS_ON = 0.15  # an overrun of more than one of the eight ends
STRICTNESS = 6


class Card(NamedTuple):
    corners: Floats
    frame: Floats | None = None  # the best shape just inside, which may be its border's inner edge


class CardChoice:
    def __init__(self, picture: Colour, quads: Quads) -> None:
        self._picture, self._quads, self._shapes = picture, quads, Shapes(quads)
        (self._poor,) = np.nonzero((self._shapes.quality > POOR) & ~quads.cut)
        (self._fair,) = np.nonzero((self._shapes.quality > FAIR) & ~quads.cut)
        self._free = self._fair
        self._found: list[int] = []
        while len(self._free):
            self._take(self._shapes.best(self._free, STRICTNESS))
        self._found = [
            n
            for n in self._found
            if not self._in_cut_card(n) and not is_sticker(picture, quads.corners[n])
        ]
        self.cards = [Card(quads.corners[n], self._frame(n)) for n in self._found]

    def hidden_card(self, point: Floats) -> Card | None:
        """The card under a point, if too much of its edge is hidden for it to be among `cards`."""
        quads, shapes = self._quads, self._shapes
        among = shapes.holding(np.setdiff1d(self._poor, self._fair), point[None])
        among = among[(quads.mixed[among] < 0.3) & (quads.closed[among] > 0.7)]
        among = among[quads.shown[among].min(1) > 0.45]
        for n in self._found:
            among = shapes.clear_of(among, n)
        if not len(among):
            return None
        n = shapes.best(among, 2 * STRICTNESS)
        corners: Floats = quads.corners[n]
        is_card = (
            self._is_printed(n) and not self._is_drawn(n) and not is_sticker(self._picture, corners)
        )
        return Card(corners) if is_card and not self._in_cut_card(n) else None

    def _take(self, n: int) -> None:
        """Add the cards that shape n comes to: itself, those that it is made of, or none."""
        self._free = self._free[self._free != n]
        if self._is_drawn(n):
            return
        if parts := self._parts(n):
            for part in parts:
                if part in self._free:
                    self._take(part)
        elif self._is_printed(n):
            self._found.append(self._with_margin(self._lengthened(n)))
            self._free = self._shapes.clear_of(self._free, self._found[-1])
        else:
            self._drop_blank(n)

    def _parts(self, n: int) -> list[int]:
        """The cards in shape n, unless they are more likely the panels of one card."""
        shapes, shown = self._shapes, self._quads.shown
        smaller = shapes.within(self._free[shapes.area[self._free] < 0.6 * shapes.area[n]], n)
        among = smaller[(shapes.quality[smaller] > GOOD) & (shapes.odd[smaller] < 0.06)]
        parts = []
        while len(among):
            # The best drawn shape is surely no row of cards, but it may be only part of a card.
            seed = shapes.best(among, 10 * STRICTNESS)
            around = smaller[shapes.area[smaller] < 1.8 * shapes.area[seed]]
            parts.append(shapes.best(shapes.holding(around, shapes.middles[[seed]]), STRICTNESS))
            among = shapes.clear_of(among[among != seed], parts[-1])
        parts = [part for part in parts if shapes.area[part] > 0.4 * shapes.area[parts].max()]
        if not parts:
            return []
        share = shapes.area[parts] / shapes.area[n]
        # Cards side by side leave a gap in two opposite sides of the shape around them.
        whole = np.maximum(shown[n, :2], shown[n, 2:]).min()
        apart = whole < min(shown[parts].mean() - 0.02, 0.96)
        # The halves of one card are worse than the whole, as their edges run on past their corners.
        lead = shapes.quality[parts] - shapes.quality[n]
        better = lead.mean() > 0.08 or (share.sum() > 0.85 and lead.min() > 0)
        if len(parts) > 4 or (len(parts) > 1 and (apart or better)):
            return parts
        corners = self._quads.corners
        on_a_mat = (
            0.03 < share.max() < 0.22
            and printed_share(self._picture, corners[n], corners[parts]) < 0.1
        )
        return parts if on_a_mat else []

    def _lengthened(self, n: int) -> int:
        """Shape n, or a longer one if its sides run on past a line of print to a hidden edge."""
        shapes, quads = self._shapes, self._quads
        if quads.overrun[n] < RUNS_ON:
            return n
        among = shapes.concentric(self._poor, n, 0.5)
        fits = (quads.overrun[among] < quads.overrun[n] - RUNS_ON) & (quads.mixed[among] < 0.2)
        fits &= (shapes.area[among] < 2 * shapes.area[n]) & (shapes.odd[among] < 0.02)
        fits &= (quads.shown[among] > 0.85).sum(1) >= 3
        among = shapes.holding(among[fits], shapes.scaled(n, 0.98))
        return shapes.best(among, 4 * STRICTNESS) if len(among) else n

    def _with_margin(self, n: int) -> int:
        """Shape n, or a fainter one that runs evenly round it and so is the card's edge."""
        shapes, quads = self._shapes, self._quads
        among = shapes.concentric(self._poor, n, 0.08)
        larger = shapes.area[among] / shapes.area[n]
        fits = (larger > 1.45) & (larger < 2.3) & (quads.closed[among] > 0.6)
        # Light falls unevenly on so wide a margin, so its colours are not held against it.
        fits &= shapes.quality[among] + 0.1 * quads.mixed[among] > 0.78
        fits &= shapes.odd[among] < 0.1
        among = shapes.holding(among[fits], shapes.scaled(n, 1.08))
        if not len(among):
            return n
        outer = as_corners(quads.corners[wider := shapes.best(among, 4 * STRICTNESS)])
        margin = np.median(strips(self._picture, outer, np.array([-2.5]))[:, :, 0], 1)
        return wider if ends_at_corners(self._picture, outer, margin, 1.5) else n

    def _frame(self, n: int) -> Floats | None:
        shapes = self._shapes
        among = shapes.within(self._fair, n)
        smaller = shapes.area[among] / shapes.area[n]
        among = among[(smaller > 0.68) & (smaller < 0.93) & (shapes.odd[among] < 0.03)]
        among = among[self._quads.mixed_outside[among] < 0.4]
        among = shapes.concentric(among, n, 0.11)
        return self._quads.corners[shapes.best(among, 3 * STRICTNESS)] if len(among) else None

    def _drop_blank(self, n: int) -> None:
        """Drop the shapes around a blank sheet, which would take its edges for their print."""
        shapes = self._shapes
        around = shapes.holding(self._poor, shapes.middles[[n]])
        around = np.setdiff1d(around, shapes.holding(around, shapes.scaled(n, 1.04)))
        larger = shapes.area[around] / shapes.area[n]
        spoilt = larger > 0.6 if shapes.quality[n] > GOOD else abs(larger - 1) < 0.15
        self._free = np.setdiff1d(self._free, around[spoilt], assume_unique=True)
        self._poor = np.setdiff1d(self._poor, around[spoilt], assume_unique=True)

    def _is_drawn(self, n: int) -> bool:
        """Whether shape n is only lines on paper. A white card's shadow makes two such sides."""
        most = 2 if self._shapes.quality[n] > 0.93 else 1
        return drawn_sides(self._picture, self._quads.corners[n]) > most

    def _is_printed(self, n: int) -> bool:
        """Whether shape n has print, other than that of neighbouring cards along its sides."""
        is_good = self._shapes.quality[n] > GOOD and self._quads.overrun[n] < RUNS_ON
        whole, middle = (printed_share(self._picture, self._shapes.scaled(n, k)) for k in (1, 0.7))
        return middle > 0.015 or whole > (0.015 if is_good else 0.12)

    def _in_cut_card(self, n: int) -> bool:
        """Whether shape n is only a panel of a card that runs out of the picture."""
        quads, shapes = self._quads, self._shapes
        (cut,) = np.nonzero(quads.cut & (quads.mixed < 0.3) & (quads.closed > 0.85))
        cut = cut[(quads.shown[cut].min(1) > 0.95) & (quads.overrun[cut] < 0.35)]
        larger = shapes.area[cut] / shapes.area[n]
        # A panel that shares the card's sides gives itself away: they run on past its corners.
        shares_sides = quads.overrun[n] > 0.2 and quads.mixed_outside[n] > 0.2
        scale, least = (0.95, 1.08) if shares_sides else (1.03, 1.4)
        return bool(
            len(shapes.holding(cut[(larger > least) & (larger < 4)], shapes.scaled(n, scale)))
        )
