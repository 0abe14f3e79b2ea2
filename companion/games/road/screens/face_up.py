"""The cards that lie face up from the start, to be taught before the first day."""

from dataclasses import replace
from functools import partial

from card_markers import is_card
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import card_for
from companion.games.road.rules.cards import Kind
from companion.games.road.screens.deck.introduction import Introduction
from companion.games.road.screens.deck.pile import PilePage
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
    def __init__(self, teaching: Teaching) -> None:
        super().__init__(teaching.shell)
        self.teaching, self.game = teaching, teaching.game
        library, trade = self.game.cards.library, self.game.deck.ids[Kind.TRADE]
        self._introduction = library and Introduction(self.shell, library, trade, self._teach)

    def update(self) -> None:
        self.game.follow_deck()

    def _teach(self, card: str) -> None:
        self.game.follow_deck()  # its face was learned for the owner's deck
        self.teaching.teach(card)

    def see(self, table: TableReport) -> bool:
        """No card reaches the game from here, where a Trade card would choose the Destination."""
        if self._introduction:
            self._introduction.see(table)
        cards = (card_for(self.game.deck, marker).id for marker in filter(is_card, table.arrived))
        # Overhead, looking through a deck uncovers card after card.
        due = untaught(self.game) if self.shell.overhead else face_up(self.game)
        if card := next((card for card in cards if card in due), ""):
            self.teaching.teach(card)
        return bool(card)

    def undo(self) -> None:
        if self.game.lessons.to_undo:
            self.teaching.bare.undo()
        else:
            self.back()

    def draw(self, p: Painter) -> None:
        deck, cards, left = self.game.deck, face_up(self.game), untaught(self.game)
        p.highlight("teach" if left else "close")
        tools, body = self.frame(p, _("Face-up cards"), 2 * 200 + GAP)
        pile, teach = tools.grid(2)
        if library := self.game.cards.library:
            parts.tool(p, "pile", pile, _("Learn a pile"), partial(self._pile, library), "camera")
        if left:
            parts.button(p, "teach", teach, _("Teach them all"), self._teach_on, "edit", main=True)
        tiles = [replace(tile(deck, card), selected=card not in left) for card in cards]
        parts.tiles(p, self.scroll, tiles, body, self.teaching.teach)

    def _teach_on(self, after: str = "") -> None:
        """One after another, until one is put off."""
        left = untaught(self.game)
        if left and after not in left:
            self.teaching.teach(left[0], partial(self._teach_on, left[0]))

    def _pile(self, library: Library) -> None:
        self.shell.open(PilePage(self.shell, library, Kind.TRADE, self._teach))
