"""What lies on the table under an overhead camera, and which of it has just been laid there.

A hand hides cards all the time, so being out of sight proves nothing. A card is shown anew only if
it was away for a while and has come back in another position, as no hand can put it back exactly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from companion.games.road.overhead.backs import Backs, back_of
from companion.games.road.overhead.pose import Pose, Sighted

S = TypeVar("S", bound=Sighted)

# In seconds:
WARM_UP = 1.5  # what the camera finds this soon was there already
SETTLE = 0.15  # that a card must lie still, so that a glimpse in passing doesn't count
TRUST = 1.0  # after which a sticker that is hard to make out counts all the same
AWAY = 1.5  # out of sight, before a card can be shown anew
JUST_NOW = 3.0
LONGEST_STEP = 0.25  # one frame vouches for no more time than this, however late it comes


@dataclass(eq=False)
class Lying:
    """A face-up card, in view or remembered."""

    marker: int
    pose: Pose
    still_since: float
    last_seen: float
    away: float = inf  # for how long it was out of sight before it came to lie here
    rested: Pose | None = None  # where it last lay still
    settled: bool = False
    shift: complex = 0  # how far it last moved
    fresh: bool = False  # newly laid down, and not yet taken by the game
    shown_at: float = -inf
    in_place_of: "Lying | None" = None  # the card that it covers, or that covered it


class Layout:
    """Its clock runs only while frames come, so a stalled camera makes nothing look new."""

    def __init__(self) -> None:
        self.now = 0.0
        self.backs = Backs()
        self.cards: dict[int, Lying] = {}
        self._time: float | None = None
        self._warm_at = WARM_UP

    @property
    def in_view(self) -> list[Lying]:
        """The cards that lie still in view, in the order in which they were shown."""
        lying = (card for card in self.cards.values() if card.last_seen == self.now)
        return sorted((card for card in lying if card.settled), key=lambda card: card.shown_at)

    def rest(self, *markers: int) -> None:
        """These cards have been dealt with, and only lie there from now on."""
        for marker in markers:
            if card := self.cards.get(marker):
                card.fresh = False

    def start_over(self) -> None:
        """All that lies there, or is found in the next moment, was there already."""
        self.rest(*self.cards)
        self._warm_at = self.now + WARM_UP

    def see(self, sightings: Sequence[S], time: float, legible: Callable[[S], bool]) -> list[int]:
        """Take one frame's stickers, and return the cards that have just been shown.

        A hidden sticker stays among the sightings for a moment; `legible` tells it apart.
        """
        step = 0.0 if self._time is None else time - self._time
        before, self._time = self.now, time
        self.now += min(max(step, 0.001), LONGEST_STEP)
        backs = [(s, symbol) for s in sightings if (symbol := back_of(s.marker))]
        self.backs.see([(Pose.of(s), symbol, legible(s)) for s, symbol in backs], self.now)
        faces = {s.marker: s for s in sightings if not back_of(s.marker)}
        cards = [self._follow(marker, Pose.of(s), before) for marker, s in faces.items()]
        shown = []
        for card in cards:
            still = 0.0 if card.settled else self.now - card.still_since
            sure = still >= TRUST or (still >= SETTLE and legible(faces[card.marker]))
            if sure and self._settle(card):
                shown.append(card.marker)
        return shown

    def _follow(self, marker: int, pose: Pose, before: float) -> Lying:
        card = self.cards.get(marker)
        if card is None:
            card = self.cards[marker] = Lying(marker, pose, self.now, self.now)
        elif card.last_seen < before or pose.differs(card.pose):
            card.away = max(before - card.last_seen, 0.0 if card.settled else card.away)
            card.shift = pose.centre - (card.rested or pose).centre
            card.pose, card.still_since, card.settled = pose, self.now, False
        card.last_seen = self.now
        return card

    def _settle(self, card: Lying) -> bool:
        rested, card.rested, card.settled = card.rested, card.pose, True
        if rested and (card.away < AWAY or not card.pose.differs(rested) or self._bumped(card)):
            return False
        card.fresh = card.still_since > self._warm_at
        card.shown_at = card.still_since
        card.in_place_of = next(
            (
                other
                for other in self.cards.values()
                if card.still_since - JUST_NOW < other.last_seen < self.now
                and other.pose.near(card.pose)
            ),
            None,
        )
        return card.fresh

    def _bumped(self, card: Lying) -> bool:
        """Whether other cards have just moved the same way, so that really the camera did."""
        alike = (
            other is not card
            and self.now - other.still_since < JUST_NOW
            and abs(other.shift - card.shift) < abs(card.shift) / 3
            for other in self.cards.values()
        )
        return sum(alike) >= 2
