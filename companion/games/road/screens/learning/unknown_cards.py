"""What the play screen does about cards that have no sticker, and about names that were read."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from card_markers import FACES, is_face, sticker_of
from companion.core.refusal import Refusal
from companion.core.views import Choice
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.naming import spelled, with_name
from companion.games.road.deck.stickers import card_for, destination_marker
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.copies import meant_by, next_copy
from companion.games.road.learning.shown_in_game import ShownInGame, may_be
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.learning.readings import Readings
from companion.games.road.screens.learning.unknown_card_page import (
    BackPage,
    Occasion,
    UnknownCardPage,
)
from companion.language import _
from companion.ui.shell import Shell
from companion.vision.report import TableReport, UnknownCard


class UnknownCards:
    def __init__(
        self, shell: Shell, game: RoadController, teach_destinations: Callable[[], object]
    ) -> None:
        self.shell, self.game, self._teach_destinations = shell, game, teach_destinations
        self.shown = ShownInGame(game, shell.table)
        self.readings = Readings(shell, game.cards.learning)
        self.in_glare = False  # whether the card that may be due is hidden by glare
        # Each of these is offered only until the game moves on:
        self._again: tuple[object, Card] | None = None  # a face that is out already
        self._ignored: tuple[object, int] | None = None  # the marker of one that is ignored

    @property
    def learns(self) -> bool:
        """Printed practice cards have their markers, and must never get a real card's face."""
        return not self.game.deck.unofficial

    @property
    def _now(self) -> object:
        return self.game.head, self.game.draft.shown

    def see(self, table: TableReport, *, may_ask: bool) -> None:
        self.shown.follow(table)
        self.readings.study_ahead()
        card = self.shown.shown(self.shell.overhead) if may_ask and self.learns else None
        # Overhead it may be any card on the table, so it is not worth a question.
        self.in_glare = card is not None and card.in_glare and self.shell.overhead
        if card and not self.in_glare:
            self.shell.act(partial(self.ask, card))

    def ask(self, card: UnknownCard) -> None:
        game, self._again, self._ignored = self.game, None, None
        game.notice = ""
        if card.kept_as is not None and game.cards.learning.is_ignored(card.kept_as):
            self.shown.dismiss(card)
            self.say_ignored(card.kept_as)
            return
        choosing = isinstance(game.state.prompt, st.PickDestination)
        occasion = Occasion(
            game,
            self.shown,
            may_be(game, self.shell.overhead),
            destination=self._teach_destinations if choosing else None,
            ignored=self.say_ignored,
        )
        self.shell.open(self.question(occasion, card))

    def question(self, occasion: Occasion, card: UnknownCard) -> UnknownCardPage:
        page = BackPage if self.shown.wants_back else NewCardPage
        return page(self.shell, occasion, card)

    def may_be_a_copy(self, card: Card) -> bool:
        return next_copy(self.game, card) is not None

    def say_ignored(self, marker: int) -> None:
        self._ignored = self._now, marker
        self.game.notice = _("This card is ignored")

    def _stop_ignoring(self, marker: int) -> None:
        game = self.game
        game.lessons.note_picture(game.cards.learning.forget(marker), _("Stop ignoring it"))
        self._ignored, game.notice = None, ""

    def undo(self) -> None:
        self.game.undo()
        self._ignored = None
        self.shown.undone()

    def in_view(self) -> list[UnknownCard]:
        """The unknown cards in view, also those that weren't asked about."""
        return self.shown.in_view() if self.learns else []

    def take_arrivals(self, table: TableReport) -> bool:
        """Get ready for the faces that have arrived. Say whether one may be a second copy."""
        game = self.game
        if table.arrived and not self.shell.overhead:
            self._again = self._ignored = None
        for marker in filter(is_face, table.arrived):
            if sticker := sticker_of(marker):
                game.cards.make_room(sticker.card)
            game.follow_deck()
            with suppress(Refusal):
                card = card_for(game.deck, meant_by(game, marker))
                if self.may_be_a_copy(card):
                    self._again = self._now, card
                    return True
        return False

    def teaches_destinations(self, table: TableReport) -> bool:
        """Showing the Destination card opens its rows, if any is still to be taught."""
        deck, face = self.game.deck, destination_marker(self.game.deck)
        untaught = any(deck.cards[card].missing for card in deck.ids[Kind.DESTINATION])
        if due := untaught and not self.shell.overhead and {face, face - FACES} & {*table.arrived}:
            self._teach_destinations()
        return bool(due)

    def choice(self) -> tuple[Choice, bool] | None:
        """What can be done about the card just shown, and whether Confirm should do it."""
        game = self.game
        if self._ignored and self._ignored[0] == self._now:
            act = partial(self._stop_ignoring, self._ignored[1])
            return Choice("unignore", _("Stop ignoring it"), act, "undo"), False
        when, card = self._again or (None, None)
        if when != self._now or not card or (copy := next_copy(game, card)) is None:
            return None
        act = partial(game.lessons.play_copy, card)
        known = picture_of(game.deck, game.cards.learning.pictures, copy.id) is not None
        return Choice("copy", _("A second copy"), act, card.kind, note=card.title), known

    def name_choice(self, card_id: str) -> Choice | None:
        """The title that was read on a card with no name yet."""
        deck, learning = self.game.deck, self.game.cards.learning
        card, picture = deck.cards[card_id], picture_of(deck, learning.pictures, card_id)
        if card.name or card.kind is Kind.DESTINATION or not (picture and picture.read):
            return None
        name = spelled(picture.read, deck, adopted := learning.adopted)
        act = partial(self.game.teach, with_name(deck, card, name, adopted))
        return Choice("named", name, act, "edit", note=_("Is this its name?"))
