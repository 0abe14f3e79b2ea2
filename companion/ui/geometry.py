"""Boxes in design units: the screen is at least 800 by 480, and y points down."""

from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 800, 480
TOUCH = 64  # the smallest side of anything that can be touched
GAP = 6
CORNER = 7


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def within(self, other: "Box") -> "Box":
        """The part between the other's top and bottom. If there is none, it has no height."""
        top = max(self.y, other.y)
        return self._replace(y=top, h=max(0, min(self.bottom, other.bottom) - top))

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def middle(self, w: float, h: float) -> "Box":
        return self.inset((self.w - w) / 2, (self.h - h) / 2)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece that is cut off, and the rest."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def grid(self, columns: int, rows: int = 1, gap: float = GAP) -> list["Box"]:
        w, h = (self.w + gap) / columns, (self.h + gap) / rows
        corners = ((self.x + c * w, self.y + r * h) for r in range(rows) for c in range(columns))
        return [Box(x, y, w - gap, h - gap) for x, y in corners]

    def cells(self, count: int, most_columns: int) -> list["Box"]:
        """Room for `count` things, in rows that are as even as they can be."""
        rows = ceil(count / most_columns)
        return self.grid(ceil(count / rows), rows)[:count] if count else []
