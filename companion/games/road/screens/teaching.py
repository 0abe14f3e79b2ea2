"""Teaching in the middle of a game."""

from companion.core.views import Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.card_pictures import unpictured
from companion.games.road.deck.lesson import IDENTITY, untouched
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.games.road.screens.bare_cards import BareCards
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.view.faces import tile
from companion.language import _
from companion.ui.lists import PickPage
from companion.ui.shell import Shell

_NEW = "new card"


class Teaching:
    def __init__(self, shell: Shell, game: RoadController, bare: BareCards) -> None:
        self.shell, self.game, self._bare = shell, game, bare
        self.taught_deck = TaughtDeck(lambda: game.deck, game.teach, game.cards.library)

    def _wanted(self) -> tuple[str, ...]:
        step = self.game.state.prompt
        return step.tags if isinstance(step, st.StartingCard) else ()

    def ask(self) -> None:
        """Put the question that a move is waiting on, if there is one."""
        # After a failed save the question is still stored, but the reason must be seen first.
        if (question := self.game.draft.question) and not self.game.notice:
            wanted = self._wanted() if question.key == "tags" else ()
            keys, done = [question.key], self.game.go_on
            self.shell.open(
                EditorPage(
                    self.shell, self.taught_deck, question.card, keys, wanted=wanted, done=done
                )
            )

    def edit(self, card: str) -> None:
        self.shell.open(EditorPage(self.shell, self.taught_deck, card))

    def pick(self, cards: tuple[str, ...]) -> None:
        """Pick a card by name. With no stickers, one that was never seen has no name or id yet."""
        deck = self.game.deck
        blank = (
            c for c in cards if untouched(deck.cards[c]) and deck.cards[c].kind is not Kind.TRADE
        )
        fresh = unpictured(deck, self.shell.pictures, blank)

        def take(card: str) -> None:
            if card != _NEW:
                self.game.pick(card)
                return
            if strangers := self._bare.strangers:
                self._bare.ask(strangers[0])
            if strangers or not fresh:
                return

            def told() -> None:
                if not editor.lesson.key:
                    self.game.pick(fresh[0])

            keys, wanted = [IDENTITY, "name"], self._wanted()
            editor = EditorPage(
                self.shell, self.taught_deck, fresh[0], keys, wanted=wanted, done=told
            )
            self.shell.open(editor)

        first = [Tile(_NEW, _("A new card"), "care")] if fresh or self._bare.strangers else []
        tiles = [tile(deck, card) for card in cards]
        self.shell.open(PickPage(self.shell, _("Which card is it?"), tiles, take, first=first))
