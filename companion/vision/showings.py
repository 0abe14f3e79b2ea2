"""Turn the markers in view, frame after frame, into one input for each showing of a card."""

GONE_AFTER = 0.75  # seconds that a card must be seen to be away
LONGEST_STEP = 0.25  # one frame vouches for no more time than this, however late it comes
OUTAGE = 2.0  # seconds without frames after which the camera has probably been reopened
WARM_UP = 1.0  # extra seconds for a reopened camera to find its exposure and focus


class Showings:
    """Reports a marker when it arrives, and not again until it has been out of sight for a while.

    Only time during which frames came counts as time away, so a stall ends no showing.
    """

    def __init__(self) -> None:
        self._patience: dict[int, float] = {}  # marker -> seconds of absence that would end it
        self._last = 0.0

    @property
    def present(self) -> frozenset[int]:
        """The markers being shown, including any that are out of sight for a moment."""
        return frozenset(self._patience)

    def update(self, markers: frozenset[int], now: float) -> list[int]:
        """Take the markers in view at `now` (monotonic seconds); return the new ones, sorted."""
        gap, self._last = max(now - self._last, 0.0), now
        arrived = sorted(markers - self.present)
        for marker in self.present - markers:
            if gap > OUTAGE:
                self._patience[marker] = min(self._patience[marker], GONE_AFTER) + WARM_UP
            self._patience[marker] -= min(gap, LONGEST_STEP)
            if self._patience[marker] <= 0:
                del self._patience[marker]
        self._patience.update(dict.fromkeys(markers, GONE_AFTER))
        return arrived
