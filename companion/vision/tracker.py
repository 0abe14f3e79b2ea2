"""The one tracker: from frames to what has arrived on the table and what has left it.

`TableWatcher` reads stickers, and `FaceWatcher` gives a card without one a marker by its face.
`Showings` says which markers have come into view after being away. That alone is no arrival, as a
hand may have covered the card: `Covers` decides at the scan spot, and `Positions` overhead.
"""

from collections.abc import Callable, Sequence
from functools import partial

from companion.vision.covers import Covers
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.photo import Colour, as_corners
from companion.vision.pixels import Box
from companion.vision.positions import Positions
from companion.vision.report import TableReport, UnknownCard
from companion.vision.showings import GONE_AFTER, Showings
from companion.vision.sighting import BACKS, Gray, Sighting
from companion.vision.stickers.tags import LIKENESS, likeness
from companion.vision.stickers.watcher import TableWatcher

FIRST_LOOK = 1.5  # seconds; what an overhead camera finds this soon was there already
GONE_OVERHEAD = 1.5  # seconds out of sight, before a card can be shown anew there
_LAYING = 1.0  # seconds in which a hand may still push a card straight
_BEYOND_DOUBT = 0.85  # no two backs are this alike


class Tracker:
    def __init__(self, now: float = 0.0) -> None:
        self.showings, self._positions = Showings(now), Positions()
        self._report, self._laid_at = TableReport(now), dict[int, float]()
        self.faces: FaceWatcher | None = None  # without it, only stickers are read
        self.start_over(overhead=False)

    def start_over(self, *, overhead: bool) -> None:
        """Start on a new view of the table. What lies there already is not shown again."""
        self.watcher, self._covers, self._overhead = TableWatcher(), Covers(), overhead
        self.showings.gone_after = GONE_OVERHEAD if overhead else GONE_AFTER
        self._watched_since = self.showings.clock + FIRST_LOOK
        self.sightings: list[Sighting] = []  # in the whole frame's pixels
        self.legible: list[Sighting] = []  # made out in the last frame; in the area's pixels

    def see(
        self, gray: Gray, area: Box, time: float, colour: Callable[[], Colour] | None = None
    ) -> TableReport:
        """Take the next frame, of which only `area` is watched."""
        part, watcher, faces = area.crop(gray), self.watcher, self.faces
        watcher.see(part)
        sightings, self.legible, unknown_cards = (
            watcher.sightings,
            watcher.legible,
            list[UnknownCard](),
        )
        if faces and colour and (changes := watcher.changes) and not watcher.blind:
            if not faces.started:
                self._watched_since = self.showings.clock + FIRST_LOOK
            now, overhead = self.showings.clock, self._overhead
            faces.see(part, lambda: area.crop(colour()), sightings, changes, now, overhead=overhead)
            sightings = sightings + faces.sightings
            self.legible, unknown_cards = self.legible + faces.legible, faces.unknown_cards
        if area.left or area.top:
            sightings = [sighting.moved(area.left, area.top) for sighting in sightings]
            unknown_cards = [
                s._replace(corners=as_corners(s.corners + area[:2])) for s in unknown_cards
            ]
        self.sightings = sightings
        if watcher.blind:  # no time passes under a covered lens, so nothing is forgotten
            return self._report._replace(arrived=(), left=(), laid_again=())
        if self._overhead:
            clear = [face.moved(area.left, area.top) for face in self.legible if face.outline]
            report = self.see_overhead(sightings, partial(_is_legible, gray, clear), time)
        else:
            report = self._see_spot(part, time)
        arrived = tuple(filter(faces.is_news, report.arrived)) if faces else report.arrived
        self._report = report._replace(
            arrived=arrived, laid_again=self._laid_again(report), unknown_cards=tuple(unknown_cards)
        )
        return self._report

    def _laid_again(self, report: TableReport) -> tuple[int, ...]:
        before, self._laid_at = self._laid_at, self.faces.laid_at if self.faces else {}
        before = {m: at for m, at in before.items() if m in self.showings.present}
        moved = (m for m, at in self._laid_at.items() if at > before.get(m, at) + _LAYING)
        again = tuple(marker for marker in moved if marker not in report.arrived)
        self._laid_at = before | self._laid_at
        return again

    def _see_spot(self, part: Gray, time: float) -> TableReport:
        uncovered = self._covers.see(part, self.legible)
        # The watchers hold on for a moment to a card that has visibly gone.
        in_view = self._covers.markers.intersection(s.marker for s in self.sightings)
        returned, left = self._update(in_view, time)
        arrived = tuple(marker for marker in returned if marker not in uncovered)
        return TableReport(self.showings.clock, arrived, left)

    def see_overhead(
        self, sightings: Sequence[Sighting], is_legible: Callable[[Sighting], bool], time: float
    ) -> TableReport:
        """Take the cards that were made out in a frame, or hidden only a moment ago."""
        returned, left = self._update(frozenset(s.marker for s in sightings), time)
        now, positions, since = self.showings.clock, self._positions, self._watched_since
        shown = positions.see(sightings, is_legible, returned, now)
        cards, piles = dict(positions.cards), tuple(positions.piles)
        arrived = tuple(marker for marker in shown if cards[marker].shown_at > since)
        return TableReport(now, arrived, left, cards=cards, piles=piles, watched_since=since)

    def _update(self, in_view: frozenset[int], time: float) -> tuple[list[int], tuple[int, ...]]:
        before = self.showings.present
        returned = self.showings.update(in_view, time)
        return returned, tuple(sorted(before - self.showings.present))


def _is_legible(gray: Gray, faces: Sequence[Sighting], sighting: Sighting) -> bool:
    """Whether the sticker is there in this very frame, and not only remembered by the watcher."""
    if sighting.outline:
        return any(sighting.lies_as(face) for face in faces)
    if sighting.is_qr:
        return True
    own = likeness(gray, sighting)
    # The next back lies exactly where the last one did, and shares its border.
    rivals = BACKS - {sighting.marker} if sighting.is_back else ()
    return own >= LIKENESS and (
        own >= _BEYOND_DOUBT
        or all(likeness(gray, sighting._replace(marker=rival)) < own for rival in rivals)
    )
