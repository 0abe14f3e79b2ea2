"""How far a list or a long text is scrolled."""

from dataclasses import dataclass, field

from companion.ui.geometry import Box

_PEEK = 26  # of the row beyond the highlight, which shows that there is more and lets it be reached


@dataclass(eq=False)
class Scroll:
    """A scroll position, kept by its page. The painter notes here where it was last drawn."""

    down: float = 0
    wanted: int | None = None  # the number of a row's thing to bring into view when next drawn
    box: Box = field(default=Box(0, 0, 0, 0))
    most: float = 0

    def to(self, down: float) -> bool:
        """Scroll to this position. Returns whether that changed anything."""
        before, self.down = self.down, max(0, min(down, self.most))
        return self.down != before

    def by(self, distance: float) -> bool:
        return self.to(self.down + distance)

    def leaf(self, way: int = 1) -> bool:
        """Scroll by three quarters of what is in view, so that nothing is skipped."""
        return self.by(way * self.box.h * 0.75)

    def reveal(self, place: Box) -> bool:
        peek = max(0, min(_PEEK, (self.box.h - place.h) / 2))
        above, below = place.y - peek - self.box.y, place.bottom + peek - self.box.bottom
        return self.by(above if above < 0 else max(0, min(above, below)))
