"""What a change to an earlier move of The Road would do, for the player to accept or leave."""

from collections.abc import Callable
from functools import partial

from companion.games.road.controller.changing import RoadRewrite, accept, propose, wanted_value
from companion.games.road.controller.past import Past, RoadChange
from companion.games.road.deck.amendments import with_card
from companion.games.road.rules.cards import Card, Deck
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.view import changes as words
from companion.language import _
from companion.ui import parts
from companion.ui.change_page import ChangePage
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell


class PastEditor:
    """Opens the card editor. The owner's deck learns at once; the game's past stays as it is."""

    def __init__(self, shell: Shell, past: Past, card: str) -> None:
        self._game, self._card = past.game, past.latest(card)
        taught_deck = TaughtDeck(self._deck, self._save, past.game.cards.library)
        shell.open(EditorPage(shell, taught_deck, card))

    def _deck(self) -> Deck:
        return with_card(self._game.deck, self._card)

    def _save(self, card: Card) -> None:
        self._game.cards.save(self._card, card)
        self._card = card

    def finish(self) -> Card:
        """The game takes the values that it lacked only now, since it keeps the first given."""
        self._game.cards.take(self._card, self._game.state, True, ())
        return self._card


class RoadChangePage(ChangePage):
    def __init__(
        self,
        shell: Shell,
        past: Past,
        change: RoadChange,
        *,
        title: str = "",
        done: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(shell, past.game, propose(past, change), done, title)
        self.past, self.change = past, change
        self._editor: PastEditor | None = None

    def update(self) -> None:
        editor, self._editor = self._editor, None
        if editor:
            editor.finish()
            self.proposal = propose(self.past, self.change)

    def draw_tools(self, p: Painter, box: Box) -> None:
        if card := wanted_value(self.proposal):
            p.highlight("teach")
            teach = partial(self._teach, card)
            parts.button(p, "teach", box, _("Teach it"), teach, "edit", main=True)

    def _teach(self, card: str) -> None:
        self._editor = PastEditor(self.shell, self.past, card)

    def heading(self) -> str:
        return words.heading(self.past, self.proposal)

    def fit(self) -> str:
        return words.misfit_words(self.past, self.proposal)

    def dropped(self) -> int:
        return words.dropped(self.past, self.proposal)

    def outcome(self, rewrite: RoadRewrite) -> list[str]:
        return words.outcome(self.past, rewrite)

    def is_fatal(self, rewrite: RoadRewrite) -> bool:
        return rewrite.moves[-1].state.outcome is not None

    def store(self, rewrite: RoadRewrite) -> None:
        accept(self.past, self.change, rewrite)
