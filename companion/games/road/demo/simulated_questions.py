"""The questions about unknown cards in a demo. Its deck is fixed, so no name is read or typed."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from companion.core.views import Choice
from companion.games.road.learning.shown import middle
from companion.games.road.rules.cards import Card
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.learning.unknown_card_page import (
    BackPage,
    Occasion,
    UnknownCardPage,
)
from companion.games.road.screens.learning.unknown_cards import UnknownCards
from companion.language import _
from companion.ui.shell import Shell
from companion.vision.report import UnknownCard
from companion.vision.sighting import Point

MarkerAt = Callable[[Point], int | None]


@dataclass(frozen=True, kw_only=True)
class _SimulatedOccasion(Occasion):
    marker_at: MarkerAt


class SimulatedQuestion(UnknownCardPage):
    def __init__(self, shell: Shell, occasion: Occasion, unknown: UnknownCard) -> None:
        assert isinstance(occasion, _SimulatedOccasion)
        self.truth = occasion.marker_at(middle(unknown))  # the card that really lies there
        super().__init__(shell, occasion, unknown)


class _SimulatedBackPage(SimulatedQuestion, BackPage):
    pass


class _SimulatedCardPage(SimulatedQuestion, NewCardPage):
    def read_name(self) -> None:
        self.name = card.title if (card := self.proposal()) else ""
        self.picture = replace(self.picture, read="")

    def proposal(self) -> Card | None:
        return self.card_of(self.truth)

    def name_choice(self) -> Choice:
        return Choice("name", self.name or _("No name was read"), lambda: None)

    def suggested_for_a_new_card(self) -> str:
        return "learn" if self.proposal() else "nothing"


class SimulatedUnknownCards(UnknownCards):
    marker_at: MarkerAt
    learns = True

    def question(self, occasion: Occasion, card: UnknownCard) -> UnknownCardPage:
        simulated = _SimulatedOccasion(
            self.game, self.shown, occasion.cards, marker_at=self.marker_at
        )
        page = _SimulatedBackPage if self.shown.wants_back else _SimulatedCardPage
        return page(self.shell, simulated, card)

    def say_ignored(self, marker: int) -> None:
        """Say nothing, as only the backs of decks are ignored in a demo."""

    def may_be_a_copy(self, card: Card) -> bool:
        return False
