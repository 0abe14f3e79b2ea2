"""What the play screen does about cards that have no sticker, and about names that were read."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from card_markers import is_face
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.learning import Learning
from companion.games.road.deck.card_pictures import picture_of
from companion.games.road.deck.naming import spelled, with_name
from companion.games.road.deck.stickers import card_for
from companion.games.road.rules.cards import Card
from companion.games.road.screens.new_card_page import NewCardPage
from companion.games.road.screens.offers import Offers
from companion.games.road.screens.stranger_page import Asking, BackPage
from companion.language import _
from companion.store.pictures import Pictures
from companion.ui.shell import Shell
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Point


class BareCards:
    def __init__(self, shell: Shell, game: RoadController, pictures: Pictures) -> None:
        self.shell, self.game = shell, game
        self.learning, self.offers = Learning(game, pictures), Offers(game, shell.table)
        self.truth: Callable[[Point], int | None] | None = None
        self._again: tuple[object, Card] | None = None  # a face that is out already, and when

    @property
    def learns(self) -> bool:
        """Printed practice cards have their markers, and must never get a real card's face."""
        return self.truth is not None or not self.game.deck.unofficial

    def see(self, table: TableReport, *, may_ask: bool) -> None:
        self.offers.follow(table)
        if may_ask and self.learns and (stranger := self.offers.due(self.shell.overhead)):
            self.shell.act(partial(self.ask, stranger))

    def ask(self, stranger: UnknownCard) -> None:
        self._again = None
        page = BackPage if self.offers.wants_back else NewCardPage
        asking = Asking(self.learning, self.offers, self.ask, self.truth)
        self.shell.open(page(self.shell, asking, stranger))

    def undo(self) -> None:
        self.learning.undo()
        self.offers.undone()

    @property
    def strangers(self) -> list[UnknownCard]:
        """The unknown cards in view, also those that weren't asked about."""
        return self.offers.in_view() if self.learns else []

    def note_arrivals(self, table: TableReport) -> bool:
        """Say whether one is of a face that is out already, and so may be a second copy."""
        self._again = None if table.arrived and not self.shell.overhead else self._again
        for marker in filter(is_face, table.arrived):
            with suppress(Refusal):
                card = card_for(self.game.deck, self.learning.meant_by(marker))
                if not self.truth and self.learning.next_copy(card):
                    self._again = (self.game.head, self.game.draft.shown), card
                    return True
        return False

    def copy_choice(self) -> tuple[Choice, bool] | None:
        """It, and whether the deck is known to have such a copy."""
        when, card = self._again or (None, None)
        if when != (self.game.head, self.game.draft.shown) or not card:
            return None
        if (copy := self.learning.next_copy(card)) is None:
            return None
        act = partial(self.learning.play_copy, card)
        known = picture_of(self.game.deck, self.learning.pictures, copy.id) is not None
        return Choice("copy", _("A second copy"), act, card.kind, note=card.title), known

    def name_choice(self, card_id: str) -> Choice | None:
        """The title that was read on a card with no name yet."""
        deck, adopted = self.game.deck, self.learning.adopted
        card, picture = deck.cards[card_id], picture_of(deck, self.learning.pictures, card_id)
        if card.name or not (picture and picture.read):
            return None
        name = spelled(picture.read, deck, adopted)
        act = partial(self.game.teach, with_name(deck, card, name, adopted))
        return Choice("named", name, act, "edit", note=_("Is this its name?"))
