"""How card-like each quad is, and how the quads lie to each other."""

import numpy as np

from companion.vision.outlines.lines import cross
from companion.vision.outlines.quads import Quads
from companion.vision.outlines.segments import Indices
from companion.vision.pixels import Floats, Mask


class Shapes:
    """Quads go by their numbers. A `quality` of 1 is a flawless rectangle of a card's shape."""

    def __init__(self, quads: Quads) -> None:
        self.quads = quads
        corners = quads.corners[..., 0] + np.complex64(1j) * quads.corners[..., 1]
        spans = np.roll(corners, -1, 1) - corners
        lengths, self._middle = abs(spans), corners.mean(1)
        self._radius = abs(corners - self._middle[:, None]).max(1, initial=0)
        self.middles = np.stack([self._middle.real, self._middle.imag], 1)
        self.area = (
            (corners[:, 2] - corners[:, 0]).conj() * (corners[:, 3] - corners[:, 1])
        ).imag / 2
        oblong = abs(np.log(lengths[:, ::2].sum(1) / lengths[:, 1::2].sum(1)))
        self.odd = np.maximum(abs(oblong - 0.36) - 0.12, 0)  # cards are 1.27 to 1.62 times as long
        unit = spans / lengths
        skew = abs((unit * np.roll(unit, 1, 1).conj()).real).mean(1)
        flaws = 0.1 * (1 - quads.closed) + 0.3 * quads.overrun + 0.1 * quads.mixed
        self.quality = quads.shown.mean(1) - flaws - 0.3 * self.odd - 0.25 * skew
        # Sides from several cards of a pile are a few degrees out of square.
        self._rank = self.quality - np.minimum(skew, 0.05)

    def best(self, among: Indices, strictness: float) -> int:
        """The best shape, which must be e times as large to make up 1 / `strictness` of quality."""
        return int(among[(np.log(self.area[among]) + strictness * self._rank[among]).argmax()])

    def holding(self, among: Indices, points: Floats) -> Indices:
        """The shapes that have all the points inside."""
        among = among[abs(self._middle[among] - complex(*points[0])) < self._radius[among]]
        return np.asarray(among[_inside(self.quads.corners[among, None], points).all(1)])

    def within(self, among: Indices, n: int) -> Indices:
        """The shapes whose middles are inside shape n."""
        among = among[abs(self._middle[among] - self._middle[n]) < self._radius[n]]
        return np.asarray(among[_inside(self.quads.corners[n], self.middles[among])])

    def concentric(self, among: Indices, n: int, slack: float = 0.06) -> Indices:
        return np.asarray(
            among[abs(self._middle[among] - self._middle[n]) < slack * self._radius[n]]
        )

    def clear_of(self, among: Indices, n: int) -> Indices:
        """The shapes that overlap shape n by no more than a corner."""
        distance = abs(self._middle[among] - self._middle[n])
        clear = distance > 0.9 * (self._radius[among] + self._radius[n])
        unsure = ~clear & (distance > 0.4 * np.maximum(self._radius[among], self._radius[n]))
        near, corners = among[unsure], self.quads.corners
        ours = np.vstack([self.scaled(n, 0.8), self.middles[n]])
        clear[unsure] = ~(
            _inside(corners[n], self.middles[near])
            | _inside(corners[n], self.scaled(near, 0.8)).any(1)
            | _inside(corners[near, None], ours).any(1)
        )
        return np.asarray(among[clear])

    def scaled(self, n: int | Indices, factor: float) -> Floats:
        middle = self.middles[n][..., None, :]
        return np.asarray(middle + factor * (self.quads.corners[n] - middle))


def _inside(corners: Floats, points: Floats) -> Mask:
    a, b, c, d = (
        cross(corners[..., n, :] - corners[..., n - 1, :], points - corners[..., n, :]) > 0
        for n in range(4)
    )
    return np.asarray(a & b & c & d)
