"""From the scanner's pictures to the layout of an overhead table. It needs no window."""

from functools import partial

from card_markers import Series, cards_of, marker_of
from companion.games.road.overhead.layout import Layout
from companion.hardware.scanner import Picture, Scanner
from companion.vision import Gray, Sighting
from companion.vision.tags import LIKENESS, likeness

_BACKS = frozenset(marker_of(Series.BACK, back) for back in cards_of(Series.BACK))
_BEYOND_DOUBT = 0.85  # no two backs are this alike


class Eye:
    def __init__(self) -> None:
        self.layout = Layout()
        self._picture: Picture | None = None
        self._watching: object = None

    def look(self, scanner: Scanner) -> list[int]:
        """The cards that have been shown since the last look."""
        picture = scanner.picture
        # Under a covered lens no time passes for the table, so nothing on it is forgotten.
        if picture is None or picture is self._picture or picture.blind:
            return []
        self._picture = picture
        if self._watching != (watching := (scanner, scanner.area, picture.flipped)):
            self._watching = watching
            self.layout.start_over()
        image, time = picture.frame
        return self.layout.see(picture.sightings, time, partial(_legible, image))

    def blink(self) -> None:
        """The table hasn't been watched from above for a while."""
        self._watching = None


def _legible(image: Gray, sighting: Sighting) -> bool:
    """Whether the sticker is there in this very frame, and not only remembered by the watcher."""
    if sighting.is_qr:
        return True
    own = likeness(image, sighting)
    # The next back lies exactly where the last one did, and shares its border.
    rivals = _BACKS - {sighting.marker} if sighting.marker in _BACKS else ()
    return own >= LIKENESS and (
        own >= _BEYOND_DOUBT
        or all(likeness(image, sighting._replace(marker=rival)) < own for rival in rivals)
    )
