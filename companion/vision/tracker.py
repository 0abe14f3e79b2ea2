"""The one tracker: from frames to what has arrived on the table and what has left it.

`Showings` says which markers have come into view after being away. That alone is no arrival, as a
hand may have covered the card: `Covers` decides at the scan spot, and `Positions` overhead.
"""

from collections.abc import Callable, Sequence
from functools import partial

from companion.vision.covers import Covers
from companion.vision.pixels import Box
from companion.vision.positions import Positions
from companion.vision.report import TableReport
from companion.vision.showings import GONE_AFTER, Showings
from companion.vision.sighting import BACKS, Gray, Sighting
from companion.vision.tags import LIKENESS, likeness
from companion.vision.watcher import TableWatcher

FIRST_LOOK = 1.5  # seconds; what an overhead camera finds this soon was there already
GONE_OVERHEAD = 1.5  # seconds out of sight, before a card can be shown anew there
_BEYOND_DOUBT = 0.85  # no two backs are this alike


class Tracker:
    def __init__(self, now: float = 0.0) -> None:
        self.showings, self._positions = Showings(now), Positions()
        self._report = TableReport(now)
        self.start_over(overhead=False)

    def start_over(self, *, overhead: bool) -> None:
        """The view is another from now on. What lay on the table is not shown again."""
        self.watcher, self._covers, self._overhead = TableWatcher(), Covers(), overhead
        self.showings.gone_after = GONE_OVERHEAD if overhead else GONE_AFTER
        self._watched_since = self.showings.clock + FIRST_LOOK
        self.sightings: list[Sighting] = []  # in the whole frame's pixels

    def see(self, gray: Gray, area: Box, time: float) -> TableReport:
        """Take the next frame, of which only `area` is watched."""
        part, watcher = area.crop(gray), self.watcher
        in_view, self.sightings = watcher.see(part), watcher.sightings
        if area.left or area.top:
            self.sightings = [sighting.moved(area.left, area.top) for sighting in self.sightings]
        if watcher.blind:  # no time passes under a covered lens, so nothing is forgotten
            return self._report._replace(arrived=(), left=())
        if self._overhead:
            return self.see_overhead(self.sightings, partial(_is_legible, gray), time)
        uncovered = self._covers.see(part, watcher.legible)
        # The watcher holds on for a moment to a sticker that has visibly gone.
        returned, left = self._update(in_view & self._covers.markers, time)
        arrived = tuple(marker for marker in returned if marker not in uncovered)
        self._report = TableReport(self.showings.clock, arrived, left)
        return self._report

    def see_overhead(
        self, sightings: Sequence[Sighting], is_legible: Callable[[Sighting], bool], time: float
    ) -> TableReport:
        """Take the cards that were made out in a frame, or hidden only a moment ago."""
        returned, left = self._update(frozenset(s.marker for s in sightings), time)
        now, positions, since = self.showings.clock, self._positions, self._watched_since
        shown = positions.see(sightings, is_legible, returned, now)
        cards, piles = dict(positions.cards), tuple(positions.piles)
        arrived = tuple(marker for marker in shown if cards[marker].shown_at > since)
        self._report = TableReport(now, arrived, left, frozenset(), cards, piles, since)
        return self._report

    def _update(self, in_view: frozenset[int], time: float) -> tuple[list[int], tuple[int, ...]]:
        before = self.showings.present
        returned = self.showings.update(in_view, time)
        return returned, tuple(sorted(before - self.showings.present))


def _is_legible(gray: Gray, sighting: Sighting) -> bool:
    """Whether the sticker is there in this very frame, and not only remembered by the watcher."""
    if sighting.is_qr:
        return True
    own = likeness(gray, sighting)
    # The next back lies exactly where the last one did, and shares its border.
    rivals = BACKS - {sighting.marker} if sighting.is_back else ()
    return own >= LIKENESS and (
        own >= _BEYOND_DOUBT
        or all(likeness(gray, sighting._replace(marker=rival)) < own for rival in rivals)
    )
