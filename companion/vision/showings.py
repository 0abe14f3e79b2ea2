"""Turn the markers in view, frame after frame, into one input for each showing of a card."""

GONE_AFTER = 0.75  # seconds that a card must be seen to be away
LONGEST_STEP = 0.25  # one frame vouches for no more time than this, however late it comes
OUTAGE = 2.0  # seconds without frames after which the camera has probably been reopened
WARM_UP = 1.0  # extra seconds for a reopened camera to find its exposure and focus


class Showings:
    """Reports a marker when it arrives, and not again until it has been out of sight for a while.

    Only time during which frames came counts, so a stall ends no showing.
    """

    def __init__(self, clock: float = 0.0) -> None:
        self.clock = clock  # seconds of such time
        self.gone_after = GONE_AFTER
        self._ends: dict[int, float] = {}  # when each showing ends, unless it is seen again
        self._last = 0.0

    @property
    def present(self) -> frozenset[int]:
        """The markers being shown, including any that are out of sight for a moment."""
        return frozenset(self._ends)

    def update(self, markers: frozenset[int], now: float) -> list[int]:
        """Take the markers in view at `now` (monotonic seconds); return the new ones, sorted."""
        gap, self._last, ends = now - self._last, now, self._ends
        if gap > OUTAGE:
            ends = {m: min(end, self.clock + self.gone_after) + WARM_UP for m, end in ends.items()}
        self.clock += min(max(gap, 0.001), LONGEST_STEP)
        self._ends = {marker: end for marker, end in ends.items() if end > self.clock}
        self._ends |= dict.fromkeys(markers, self.clock + self.gone_after)
        return sorted(markers.difference(ends))
