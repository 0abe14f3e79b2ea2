"""Ignoring an input that lands before the player can have seen what it would choose."""

import time
from collections.abc import Callable

from companion.ui.paint import Painter, Target

SECONDS = 0.3
_REPEATED = ("undo", "redo")  # these mean the same however the game moves under them


class DoubleTapGuard:
    """Remembers how long each target has been on the screen with its present meaning.

    Typing and counting up don't change what a target means, so they are never held back.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._moment: object = None
        self._highlight = ""
        self._moment_since = self._highlight_since = clock()
        self._since: dict[object, float] = {}

    def drawn(self, p: Painter) -> None:
        now, moved_on = self.clock(), p.moment != self._moment
        if moved_on:
            self._moment, self._moment_since = p.moment, now
        if moved_on or p.suggested != self._highlight:
            self._highlight, self._highlight_since = p.suggested, now
        self._since = {
            (key, box): now
            if moved_on and key not in _REPEATED
            else self._since.get((key, box), now)
            for key, box, _act in p.targets
        }

    def may_touch(self, target: Target) -> bool:
        return self._seen(self._since[target.key, target.box])

    def may_confirm(self, target: Target | None) -> bool:
        return self._seen(self._highlight_since) and (target is None or self.may_touch(target))

    def may_press(self) -> bool:
        return self._seen(self._moment_since)

    def _seen(self, since: float) -> bool:
        return self.clock() - since >= SECONDS
