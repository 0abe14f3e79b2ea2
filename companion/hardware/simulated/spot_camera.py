"""A simulated camera over the scan spot, where a hand shows the cards that it is given."""

from collections.abc import Callable, Sequence

from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.language import later
from companion.vision.covers import STILL


class SpotCamera:
    """A `Camera`. Its clock is its frame count, so it runs as fast as it is read."""

    def __init__(self, seed: int, in_view: Callable[[], frozenset[int]]) -> None:
        self.name = later("Simulated table")
        self._spot, self._in_view = ScanSpot(seed), in_view
        self._frames = 0
        self._in_hand: Sequence[ShownCard] = ()
        self._laid: set[int] = set()

    @property
    def busy(self) -> bool:
        return self._spot.busy or bool(self._in_hand)

    def show(self, cards: Sequence[ShownCard]) -> None:
        markers = {card.marker for card in cards}
        on_their_way = self._spot.busy and markers == self._laid and not markers & self._in_view()
        if not on_their_way:
            self._in_hand = cards

    def read(self) -> Frame:
        # The first frames show the bare table, as a real camera's do.
        if (cards := self._in_hand) and not self._spot.busy and self._frames >= STILL:
            markers = {card.marker for card in cards}
            if self._laid:
                self._spot.take()
                self._laid = set()
            # To be shown again, a card must first have been away, as at a real table.
            elif not markers & self._in_view():
                self._spot.lay(cards)
                self._in_hand, self._laid = (), markers
        self._frames += 1
        return Frame(self._spot.frame(), self._frames / FRAMES_PER_SECOND, self._spot.chroma)

    def marker_at(self, point: tuple[float, float]) -> int | None:
        """The marker of the card at that pixel, even if the card has no sticker."""
        return self._spot.marker_at(point)

    def close(self) -> None:
        self._in_hand = ()
