"""What the tracker says of the table. Times are seconds on its clock, which stalls stop."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from companion.vision.photo import Corners, Photo
from companion.vision.sighting import Sighting


class SeenCard(NamedTuple):
    """A face-up card under an overhead camera, in view or remembered."""

    sighting: Sighting
    still_since: float
    last_seen: float
    away: float = inf  # for how long it was gone before it came to lie here
    settled: bool = False  # it has lain still for long enough to count
    settled_as: Sighting | None = None  # where it last did
    shift: complex = 0  # how far it last moved
    shown_at: float = -inf  # when it last arrived
    in_place_of: int | None = None  # the marker that it covers, or that covered it


class Pile(NamedTuple):
    """Cards that lie face down. Many backs have the same sticker, so they go by their place."""

    top: Sighting
    found_at: float
    last_seen: float
    clear_since: float = inf  # uncovered and unchanged; infinite while it is covered


class UnknownCard(NamedTuple):
    """A card in view that has no sticker, and no face that is known for sure."""

    number: int  # the same wherever this face turns up
    photo: Photo
    clear: bool  # nothing lay over it
    corners: Corners  # in the frame
    resembles: tuple[int, ...]  # markers, the likeliest first
    same_artwork: int  # how many of those have its artwork
    unsure: bool  # it may well be one of these
    since: float  # when it came to lie here
    first_seen: float
    dazzled: bool = False  # glare has burnt much of it out
    common: bool = False  # it has been in two places at once, as a deck's back is
    like_common: bool = False  # it has the artwork of such a card
    in_doubt: bool = False  # it will be looked at again
    seen_at: float = 0.0  # when it was last made out; it stays in view a little longer
    kept_as: int | None = None  # its picture's marker, if it is ignored or waits for its card

    @property
    def in_glare(self) -> bool:
        """Whether too little of it shows to learn it, or to offer a card that it may be."""
        return self.dazzled and not self.unsure


class TableReport(NamedTuple):
    now: float = 0.0
    arrived: tuple[int, ...] = ()  # markers shown since the last report, oldest first
    left: tuple[int, ...] = ()  # those that have been out of sight for a while: gone, or covered
    laid_again: tuple[int, ...] = ()  # faces that were moved, or covered by a copy, in plain view
    taken: frozenset[int] = frozenset()  # those whose last arrival a page has already used
    unknown_cards: tuple[UnknownCard, ...] = ()
    # Only overhead:
    cards: Mapping[int, SeenCard] = {}
    piles: tuple[Pile, ...] = ()
    watched_since: float = 0.0  # what was shown before this was there already

    @property
    def in_view(self) -> list[int]:
        """The cards that lie still in view, in the order in which they were shown."""
        still = (m for m, c in self.cards.items() if c.settled and c.last_seen == self.now)
        return sorted(still, key=lambda marker: self.cards[marker].shown_at)
