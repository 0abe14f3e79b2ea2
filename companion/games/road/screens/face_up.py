"""The cards that lie face up from the start, to be taught before day 1 or at a trader."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from card_markers import is_card
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.stickers import card_for
from companion.games.road.learning.shown import ShownCards
from companion.games.road.rules.cards import Kind
from companion.games.road.screens.learning.new_card_page import ask_if_shown
from companion.games.road.screens.learning.pile_page import PilePage
from companion.games.road.screens.learning.unknown_card_page import Occasion
from companion.games.road.screens.teaching import Teaching
from companion.games.road.view.faces import tile
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP
from companion.ui.paint import Painter
from companion.ui.shell import ShellPage
from companion.vision.report import TableReport


def face_up(game: RoadController) -> list[str]:
    """The Trade decks, the Destinations, the starting cards and any card that the mode removes."""
    ids = game.deck.ids
    return list(
        dict.fromkeys((*ids[Kind.TRADE], *ids[Kind.DESTINATION], *sorted(game.state.drawn)))
    )


def untaught(game: RoadController) -> list[str]:
    return [card for card in face_up(game) if game.deck.cards[card].missing]


class FaceUpPage(ShellPage):
    """Cards to teach: by default all that lie face up, or else only one trader's `wares`."""

    def __init__(self, teaching: Teaching, wares: Sequence[str] = ()) -> None:
        super().__init__(teaching.shell)
        self.teaching, self.game, self._wares = teaching, teaching.game, wares
        self._occasion = Occasion(
            self.game,
            ShownCards(self.shell.table),
            tuple(wares) or self.game.deck.ids[Kind.TRADE],
            teaching.teach,
            teaching.teach_destinations,
        )

    def update(self) -> None:
        self.game.follow_deck()

    def _teach_own(self, own_id: str) -> None:
        """Teach a card that a pile has just added to the owner's deck."""
        game = self.game
        game.follow_deck()
        if card := next((c for c in game.deck.cards if game.cards.own_id(c) == own_id), ""):
            self.teaching.teach(card)

    def see(self, table: TableReport) -> bool:
        """No card reaches the game from here, where a Trade card would choose the Destination."""
        ask_if_shown(self.shell, self._occasion, table)
        if self.teaching.unknown.teaches_destinations(table):
            return True
        cards = (card_for(self.game.deck, marker).id for marker in filter(is_card, table.arrived))
        # Overhead, looking through a deck uncovers card after card.
        due = untaught(self.game) if self.shell.overhead else face_up(self.game)
        if card := next((card for card in cards if card in due), ""):
            self.teaching.teach(card)
        return bool(card)

    def undo(self) -> None:
        if self.game.lessons.to_undo:
            self.teaching.unknown.undo()
        else:
            self.back()

    def draw(self, p: Painter) -> None:
        deck, cards = self.game.deck, self._wares or face_up(self.game)
        left = [card for card in cards if deck.cards[card].missing]
        title = _("Show each card, or touch it") if self._wares else _("Face-up cards")
        p.highlight("teach" if left else "close")
        tools, body = self.frame(p, title, 2 * 200 + GAP)
        pile, teach = tools.grid(2)
        if self.game.cards.library:
            parts.tool(p, "pile", pile, _("Learn a pile"), self._pile, "camera")
        if left:
            act = partial(self.teaching.teach_all, cards)
            parts.button(p, "teach", teach, _("Teach them all"), act, "edit", main=True)
        tiles = [replace(tile(deck, card), selected=card not in left) for card in cards]
        parts.tiles(p, self.scroll, tiles, body, self.teaching.teach)

    def _pile(self) -> None:
        learning = self.game.cards.learning
        self.shell.open(PilePage(self.shell, learning, Kind.TRADE, self._teach_own))
