"""A finger that drags a list, and the glide after it has lifted."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from kivy.clock import Clock

from companion.ui.scroll import Scroll

SLOP = 12  # how far a finger must move before it scrolls and no longer presses
_BAR = 16  # this much of a long list's right edge is its bar, which spans the whole list
_LONG = 6  # times what is in view
_RECENT = 0.12  # seconds of movement that set the speed
_FRICTION = 0.02  # the share of its speed that is left after a second
_SLOWEST = 60  # units a second


class Swipe:
    def __init__(self, scroll: Scroll, x: float, y: float, redraw: Callable[[], object]) -> None:
        self.scroll, self._redraw = scroll, redraw
        self._y, self._down = y, scroll.down
        self._by_bar = x > scroll.box.right - _BAR and scroll.most > _LONG * scroll.box.h
        self._trail: deque[tuple[float, float]] = deque(maxlen=8)
        self._speed = 0.0

    def follow(self, y: float) -> bool:
        """Scroll with the finger. Returns whether it has moved far enough to be dragging."""
        if not self._trail and abs(y - self._y) <= SLOP:
            return False
        self._trail.append((monotonic(), y))
        box = self.scroll.box
        along = (y - box.y) / box.h * self.scroll.most
        if self.scroll.to(along if self._by_bar else self._down + self._y - y):
            self._redraw()
        return True

    def lift(self) -> None:
        now = monotonic()
        recent = [(time, y) for time, y in self._trail if now - time < _RECENT]
        if len(recent) > 1 and not self._by_bar:
            self._speed = (recent[0][1] - recent[-1][1]) / max(now - recent[0][0], 0.01)
            Clock.schedule_interval(self.glide, 0)

    def glide(self, seconds: float) -> bool:
        self._speed *= _FRICTION**seconds
        if abs(self._speed) < _SLOWEST or not self.scroll.by(self._speed * seconds):
            self._speed = 0
            return False
        self._redraw()
        return True

    def stop(self) -> bool:
        """Stop the list. Returns whether it was still gliding."""
        gliding, self._speed = bool(self._speed), 0
        return gliding
