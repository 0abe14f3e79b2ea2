"""Overhead, tell a card that was laid down from one that was uncovered, by where it lies.

A hand hides cards all the time, so being out of sight proves nothing. A card is shown anew only if
it was away for a while and has come back in another position, as no hand can put it back exactly.
"""

from collections.abc import Callable, Collection, Sequence
from math import inf

from companion.vision.report import Pile, SeenCard
from companion.vision.sighting import Sighting

# In seconds:
SETTLE = 0.15  # that a card must lie still, so that a glimpse in passing doesn't count
TRUST = 1.0  # after which a sticker that is hard to make out counts all the same
JUST_NOW = 3.0
FORGET = 6.0  # after which a place that shows no back is taken to be empty


class Positions:
    def __init__(self) -> None:
        self.cards: dict[int, SeenCard] = {}
        self.piles: list[Pile] = []
        self._now = 0.0

    def see(
        self,
        sightings: Sequence[Sighting],
        is_legible: Callable[[Sighting], bool],
        returned: Collection[int],
        now: float,
    ) -> list[int]:
        """Take a frame's stickers, some of which were away. Return those just laid down."""
        before, self._now = self._now, now
        self._follow_piles([s for s in sightings if s.is_back and is_legible(s)])
        faces = {s.marker: s for s in sightings if not s.is_back}
        for marker, sighting in faces.items():
            card = self.cards.get(marker) or SeenCard(sighting, now, now)
            if card.last_seen < before or not sighting.lies_as(card.sighting):
                gone = before - card.last_seen if marker in returned else 0.0
                card = card._replace(
                    sighting=sighting,
                    still_since=now,
                    away=max(gone, 0.0 if card.settled else card.away),
                    settled=False,
                    shift=complex(*sighting.center)
                    - complex(*(card.settled_as or card.sighting).center),
                )
            self.cards[marker] = card._replace(last_seen=now)
        shown = []
        for marker, sighting in faces.items():
            card = self.cards[marker]
            still = 0.0 if card.settled else now - card.still_since
            if still >= TRUST or (still >= SETTLE and is_legible(sighting)):
                if self._was_laid_down(card):
                    shown.append(marker)
                    card = card._replace(shown_at=card.still_since, in_place_of=self._under(card))
                self.cards[marker] = card._replace(settled=True, settled_as=card.sighting)
        return shown

    def _was_laid_down(self, card: SeenCard) -> bool:
        if card.settled_as is None:
            return True
        # If other cards have just moved the same way, then really the camera did.
        alike = sum(
            other is not card
            and self._now - other.still_since < JUST_NOW
            and abs(other.shift - card.shift) < abs(card.shift) / 3
            for other in self.cards.values()
        )
        return card.away > 0 and not card.sighting.lies_as(card.settled_as) and alike < 2

    def _under(self, card: SeenCard) -> int | None:
        for marker, other in self.cards.items():
            just_hidden = card.still_since - JUST_NOW < other.last_seen < self._now
            if just_hidden and other.sighting.shares_pile(card.sighting):
                return marker
        return None

    def _follow_piles(self, backs: Sequence[Sighting]) -> None:
        now, clear = self._now, list[Pile]()
        for back in backs:
            pile = next((p for p in self.piles if p.top.shares_pile(back)), Pile(back, now, now))
            if pile.clear_since > now or not back.lies_as(pile.top):
                pile = pile._replace(top=back, clear_since=now)
            if not any(other.top.shares_pile(back) for other in clear):
                clear.append(pile._replace(last_seen=now))
        self.piles = clear + [
            pile._replace(clear_since=inf)
            for pile in self.piles
            if now - pile.last_seen < FORGET and not any(map(pile.top.shares_pile, backs))
        ]
