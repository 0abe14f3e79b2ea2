"""Which of a picture's many four-sided shapes are its cards.

The largest well-drawn shape wins, which puts a card before its art box and its sticker. A shape
that is made of cards, such as a row of them or their mat, gives way to them.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.lines import cross
from companion.vision.photo import Colour, Corners, as_corners, rectangle
from companion.vision.quads import Quads
from companion.vision.segments import Floats

Mask = NDArray[np.bool_]

POOR, FAIR, GOOD = (
    0.55,
    0.77,
    0.86,
)  # qualities: enough for a card, and enough to overrule a larger shape
STRICTNESS = 6  # a shape must be e times as large to make up for 1 / this of quality


class CardChoice:
    def __init__(self, picture: Colour, quads: Quads) -> None:
        self.picture, self.corners, self.cut = picture, quads.corners, quads.cut
        corners = quads.corners
        spans = np.roll(corners, -1, 1) - corners
        lengths = np.linalg.norm(spans, axis=2)
        self.middles = corners.mean(1)
        self.area = cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]) / 2
        self.oblong = oblong = abs(np.log(lengths[:, ::2].sum(1) / lengths[:, 1::2].sum(1)))
        self.odd = np.maximum(abs(oblong - 0.36) - 0.12, 0)  # cards are 1.27 to 1.62 times as long
        unit = spans / lengths[..., None]
        skew = abs((unit * np.roll(unit, 1, 1)).sum(2)).mean(1)
        self.shown, self.mixed, self.closed = quads.shown, quads.mixed, quads.closed
        self.quality = (
            self.shown.mean(1)
            - 0.1 * (1 - quads.closed)
            - 0.2 * quads.overrun
            - 0.3 * self.odd
            - 0.25 * skew
            - 0.1 * quads.mixed
        )
        # Sides from several cards of a pile are a few degrees out of square.
        self.rank = self.quality - np.minimum(skew, 0.05)
        self.taken = np.zeros_like(quads.cut)
        self.free = (self.quality > FAIR) & ~quads.cut

    def cards(self) -> list[Corners]:
        found: list[int] = []
        while self.free.any():
            found += self._take(self._best(self.free))
        found = [n for n in found if not self._in_cut_card(n) and not self._is_sticker(n)]
        least = 0.25 * self.area[found].max(initial=0)  # the rest are scraps of print
        return [as_corners(self.corners[n]) for n in found if self.area[n] > least]

    def hidden_card(self, point: Floats) -> Corners | None:
        """A card that `cards` left out for showing too little edge, given a point on it."""
        among = (
            ~self.taken
            & ~self.cut
            & (self.mixed < 0.4)
            & (self.quality > POOR)
            & (self.quality <= FAIR)
        )
        among &= _inside(self.corners, point)
        if not among.any():
            return None
        corners = self.corners[self._best(among, 2 * STRICTNESS)]
        return as_corners(corners) if _is_printed(self.picture, corners) else None

    def _best(self, among: Mask, strictness: float = STRICTNESS) -> int:
        (some,) = np.nonzero(among)
        return int(some[(np.log(self.area[some]) + strictness * self.rank[some]).argmax()])

    def _take(self, n: int) -> list[int]:
        """The cards that shape n comes to: itself, those that it is made of, or none."""
        if not self.free[n]:
            return []
        self.free[n] = False
        if parts := self._parts(n):
            return [card for part in parts for card in self._take_around(part)]
        if not _is_printed(self.picture, self.corners[n]):
            return []
        self.taken |= self._overlapping(n, ~self.taken)
        self.free &= ~self.taken
        return [n]

    def _take_around(self, part: int) -> list[int]:
        """The part may be only a card's inner frame."""
        among = self.free & (self.area < 1.9 * self.area[part])
        among[among] = _inside(self.corners[among], self.middles[part])
        return self._take(self._best(among)) if among.any() else []

    def _parts(self, n: int) -> list[int]:
        """The cards in shape n, unless they are more likely the panels of one card."""
        among = self.free & (self.quality > GOOD) & (self.odd < 0.06)
        among &= (self.area < 0.6 * self.area[n]) & _inside(self.corners[n], self.middles)
        parts = []
        while among.any():
            parts.append(self._best(among, 10 * STRICTNESS))
            among &= ~self._overlapping(parts[-1], among)
        if not parts:
            return []
        parts = [part for part in parts if self.area[part] > 0.5 * self.area[parts].max()]
        share = self.area[parts] / self.area[n]
        # Cards side by side leave a gap in two opposite sides of the shape around them.
        gaps = np.maximum(self.shown[n, :2], self.shown[n, 2:]).min()
        apart = gaps < self.shown[parts].mean() - 0.025 and share.sum() < 0.97
        better = self.quality[parts].max() > self.quality[n] + 0.08
        if len(parts) > 4 or (len(parts) > 1 and (apart or better)):
            return parts
        return parts if 0.03 < share.max() < 0.22 and (apart or self._is_bare(n, parts)) else []

    def _is_sticker(self, n: int) -> bool:
        """Whether shape n is square, colourless, and half black within."""
        flat = _flat(self.picture, self.corners[n])[12:-12, 12:-12]
        dark, light = np.quantile(flat, (0.05, 0.95))
        grey = np.ptp(flat / (flat.mean((0, 1)) + 1), axis=2).mean() < 0.15
        return bool(self.oblong[n] < 0.22 and grey and (flat < (dark + light) / 2).mean() > 0.4)

    def _is_bare(self, n: int, parts: list[int]) -> bool:
        """Whether shape n has little print but for those parts."""
        picture = self.picture.copy()
        print_ = _print(picture, self.corners[n])
        warp = cv2.getPerspectiveTransform(as_corners(self.corners[n]), rectangle(64, 64))
        mask = np.zeros((64, 64), np.uint8)
        for part in cv2.perspectiveTransform(self.corners[parts], warp):
            cv2.fillConvexPoly(mask, np.rint(part).astype(np.int32), (1,))
        covered = cv2.dilate(mask, np.ones((5, 5), np.uint8))[5:-5, 5:-5] > 0
        return bool(print_[~covered].mean() < 0.15)

    def _overlapping(self, n: int, among: Mask) -> Mask:
        (some,) = np.nonzero(among)
        corners, middles, result = self.corners[some], self.middles[some], np.zeros_like(among)
        theirs = middles[:, None] + 0.8 * (corners - middles[:, None])
        ours = self.middles[n] + 0.8 * (self.corners[n] - self.middles[n])
        result[some] = (
            _inside(self.corners[n], middles)
            | _inside(self.corners[n], theirs).any(1)
            | _inside(corners[:, None], np.vstack([ours, self.middles[n]])).any(1)
        )
        return result

    def _in_cut_card(self, n: int) -> bool:
        """Whether shape n is only a panel of a card that runs out of the picture."""
        around = (
            self.cut
            & (self.mixed < 0.4)
            & (self.shown.min(1) > 0.95)
            & (self.closed > 0.85)
            & (self.area < 4 * self.area[n])
        )
        wider = self.middles[n] + 1.03 * (self.corners[n] - self.middles[n])
        return bool(_inside(self.corners[around][:, None], wider).all(1).any())


def _inside(corners: Floats, points: Floats) -> Mask:
    spans = np.roll(corners, -1, -2) - corners
    return np.asarray((cross(spans, points[..., None, :] - corners) > 0).all(-1))


def _flat(picture: Colour, corners: Floats) -> Colour:
    warp = cv2.getPerspectiveTransform(as_corners(corners), rectangle(64, 64))
    return np.asarray(cv2.warpPerspective(picture, warp, (64, 64)), np.uint8)


def _print(picture: Colour, corners: Floats) -> Mask:
    """Where the shape has print, well inside its edges."""
    flat = _flat(picture, corners)[5:-5, 5:-5]
    return np.asarray(
        cv2.morphologyEx(flat, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(2) > 30
    )


def _is_printed(picture: Colour, corners: Floats) -> bool:
    return bool(_print(picture, corners).mean() > 0.015)
