"""The one decision of whether the player is showing a card that the camera doesn't know.

A table is full of unknown things: backs, the tops of the Trade decks, a character. Every page that
can learn a card asks `ShownCards` which one, if any, is meant for it.
"""

from collections.abc import Callable
from math import dist, inf

from companion.vision.faces.laid_cards import WAIT, UnknownArrivals
from companion.vision.photo import sides
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import BACKS, Point


def middle(card: UnknownCard) -> Point:
    x, y = card.corners.mean(axis=0).tolist()
    return x, y


def is_at(card: UnknownCard, point: Point) -> bool:
    return dist(middle(card), point) < min(sides(card.corners)) / 2


def like_a_back(card: UnknownCard, ignored: Callable[[int], bool] = lambda _marker: False) -> bool:
    """Whether its artwork is that of a learned back, or of something that is `ignored`."""
    alike = card.resembles[: card.same_artwork][:2]
    return bool(alike) and all(marker in BACKS or ignored(marker) for marker in alike)


class ShownCards:
    """A card is shown once it has rested in view, until it is dismissed or laid down anew.

    In a `pile`, so is one that the next card covered first. With `lying`, the card that is at the
    scan spot already counts too.
    """

    def __init__(self, table: TableReport, *, pile: bool = False, lying: bool = False) -> None:
        self.table, self.opened, self._pile, self._lying = table, table.now, pile, lying
        self._arrivals = UnknownArrivals()
        self._rested: set[tuple[int, float]] = set()  # each number, and when it came to lie there
        self._covered: list[UnknownCard] = []
        self._dismissed: dict[int, float] = {}  # by number: when it had come to lie there
        self._undone_at = self._declined_at = -inf

    def follow(self, table: TableReport) -> None:
        """Take each of the camera's reports in turn."""
        self.table, in_view = table, {card.number for card in table.unknown_cards}
        arrived = self._arrivals.follow(table)
        self._rested.update((card.number, card.since) for card in arrived)
        if self._pile:
            self._covered += (card for card in arrived if card.number not in in_view)
        for card in table.unknown_cards:
            if 0 <= card.since - self._undone_at <= WAIT:
                self.dismiss(card)

    def dismiss(self, card: UnknownCard) -> None:
        self._dismissed[card.number] = card.since
        self._covered = [other for other in self._covered if other is not card]

    def decline(self, card: UnknownCard) -> None:
        """The player has left the question about it with no answer.

        Twice in a row, that goes for all the cards in view, as when the table is being laid out.
        """
        for each in self.in_view() if card.since < self._declined_at else ():
            self.dismiss(each)
        self.dismiss(card)
        self._declined_at = self.table.now

    def undone(self) -> None:
        """A card that Undo has just forgotten still lies there, and is not asked about again."""
        self._undone_at = self.table.now

    def in_view(self) -> list[UnknownCard]:
        """The unknown cards that aren't a deck's back, the one laid last first."""
        cards = [card for card in self.table.unknown_cards if not card.common]
        return sorted(cards, key=lambda card: -card.since)

    def shown(self, overhead: bool) -> UnknownCard | None:
        """The card to ask about now."""
        cards = [
            card
            for card in (*self.in_view(), *reversed(self._covered))
            if card.since > self._dismissed.get(card.number, -inf)
        ]
        card = self._meant(cards, overhead) if cards else None
        covered = any(card is other for other in self._covered)
        return card if card and (covered or (card.number, card.since) in self._rested) else None

    def _meant(self, cards: list[UnknownCard], overhead: bool) -> UnknownCard | None:
        """Of these, the latest first, the one that is meant for the page."""
        for card in reversed(cards):
            laid_at = card.first_seen if overhead else card.since
            if (laid_at > self.opened or (self._lying and not overhead)) and not like_a_back(card):
                return card
        return None
