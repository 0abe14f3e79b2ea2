"""Where a sticker lies in the picture."""

from typing import NamedTuple, Protocol, Self

STICKER_MM = 9.05  # from the middle of a tag to its corner
SAME_MM = 1.3  # readings of a sticker that hasn't moved differ by less
PILE_MM = 24  # the stickers of one pile lie closer together than this


class Sighted(Protocol):
    @property
    def marker(self) -> int: ...
    @property
    def center(self) -> tuple[float, float]: ...
    @property
    def corners(self) -> tuple[tuple[float, float], ...]: ...


class Pose(NamedTuple):
    """Two points of a sticker, in pixels. Its own size gives the scale."""

    centre: complex
    corner: complex

    @classmethod
    def of(cls, sighting: Sighted) -> Self:
        return cls(complex(*sighting.center), complex(*sighting.corners[0]))

    def _pixels(self, mm: float) -> float:
        return abs(self.corner - self.centre) * mm / STICKER_MM

    def differs(self, other: "Pose") -> bool:
        apart = max(abs(self.centre - other.centre), abs(self.corner - other.corner))
        return apart > self._pixels(SAME_MM)

    def near(self, other: "Pose") -> bool:
        return abs(self.centre - other.centre) < self._pixels(PILE_MM)
