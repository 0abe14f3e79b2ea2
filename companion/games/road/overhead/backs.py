"""The Encounter backs in view, and which of them is the top of the deck.

Backs with the same symbol carry the same sticker, so they are told apart by where they lie.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from card_markers import Series, sticker_of
from companion.games.road.overhead.pose import Pose

FORGET = 6.0  # seconds after which a place that shows no back is taken to be empty
MOVED = 1.5  # seconds that a back must lie in a new place, to be taken for the deck


def back_of(marker: int) -> str:
    """The symbol that a marker stands for, or "" if it isn't a back's."""
    sticker = sticker_of(marker)
    return sticker.card if sticker and sticker.series is Series.BACK else ""


@dataclass(eq=False)
class Pile:
    pose: Pose
    symbol: str
    found_at: float
    last_seen: float
    clear_since: float | None = None  # None while it is covered


class Backs:
    def __init__(self) -> None:
        self._piles: list[Pile] = []
        self._deck: Pile | None = None
        self._now = 0.0

    def see(self, backs: Iterable[tuple[Pose, str, bool]], now: float) -> None:
        """Take each back's place and symbol, and whether it is legible in this very frame."""
        self._now, clear = now, []
        for pose, symbol, legible in backs:
            if not legible:
                continue
            pile = next((pile for pile in self._piles if pile.pose.near(pose)), None)
            if pile is None:
                self._piles.append(pile := Pile(pose, symbol, now, now))
            if pile.clear_since is None or symbol != pile.symbol or pose.differs(pile.pose):
                pile.pose, pile.symbol, pile.clear_since = pose, symbol, now
            pile.last_seen = now
            clear.append(pile)
        for pile in self._piles:
            if pile not in clear:
                pile.clear_since = None
        self._piles = [p for p in self._piles if p is self._deck or now - p.last_seen < FORGET]

    @property
    def deck(self) -> Pile | None:
        """The Encounter deck, if it can be told from any other card that lies face down."""
        known = self._deck
        if known is None:
            return self._piles[0] if len(self._piles) == 1 else None
        later = [pile for pile in self._piles if pile.found_at > known.last_seen]
        moved = [pile for pile in later if self.rested(pile) >= MOVED]
        return moved[0] if len(moved) == 1 else known

    def rested(self, pile: Pile, after: float = 0.0) -> float:
        """For how long it has lain uncovered and unchanged, counting from `after` at most."""
        return -1.0 if pile.clear_since is None else self._now - max(pile.clear_since, after)

    def learn(self, symbol: str) -> None:
        """The game has taken this reaction, which tells where the deck lies."""
        showing = [p for p in self._piles if p.symbol == symbol and p.clear_since is not None]
        if len(showing) == 1:
            self._deck = showing[0]

    def forget(self) -> None:
        self._deck = None
