"""Teaching in the middle of a game."""

from collections.abc import Callable

from companion.core.views import Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.draft import Question
from companion.games.road.controller.showing import wanted_tags
from companion.games.road.deck.card_pictures import unpictured
from companion.games.road.deck.lesson import untouched
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.screens.bare_cards import BareCards
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.road_type_page import RoadTypePage
from companion.games.road.view.faces import tile
from companion.language import _
from companion.ui.lists import PickPage
from companion.ui.shell import Shell

_NEW = "new card"


class Teaching:
    def __init__(self, shell: Shell, game: RoadController, bare: BareCards) -> None:
        self.shell, self.game, self.bare = shell, game, bare
        self.taught_deck = TaughtDeck(
            lambda: game.deck, game.teach, game.cards.library, as_before=self._as_before
        )
        self._unseen: set[str] = set()  # picked as new, so only a name will find them again
        game.teaches_whole = True
        if not game.state.outcome:
            game.lessons.keep_if_shared()

    def _as_before(self, card: Card) -> Card:
        return self.game.draft.notebook.as_before(self.game.deck, card)

    def ask(self) -> None:
        """Put the question that a move or the choices are waiting on, if there is one."""
        # After a failed save the question is still stored, but the reason must be seen first.
        if not self.game.notice:
            self.game.lessons.ask_ahead()
        if (question := self.game.draft.question) and not self.game.notice:
            self._put(question)

    def _put(self, question: Question) -> None:
        game, card = self.game, self.game.deck.cards[question.card]
        if card.kind is Kind.ROAD and question.key == "type":
            self.shell.open(RoadTypePage(self.shell, game, card.id))
            return
        keys = [question.key] if question.key else card.missing
        just_drawn = question.moves or (card.id in game.draft.shown and game.draft.just_shown)
        undone = self.bare.undo if just_drawn else None
        editor = EditorPage(
            self.shell, self.taught_deck, card.id, keys, done=game.lessons.go_on, undone=undone
        )
        lesson = editor.lesson
        lesson.whole = not question.key
        self.shell.open(editor)
        wanted = wanted_tags(game.state) if question.moves and lesson.card.tags_unknown else ()
        unseen = card.id in self._unseen and not card.name and card.kind is not Kind.FATALITY
        self._unseen.discard(card.id)
        if not keys or not (lesson.whole or wanted or lesson.lacking):
            editor.back()  # it has been answered meanwhile, or the name that was read says it
            self.ask()
        elif wanted or unseen or (not lesson.whole and "name" in lesson.lacking):
            editor.show(editor.names.pad(wanted))

    def edit(self, card: str) -> None:
        self.shell.open(EditorPage(self.shell, self.taught_deck, card))

    def teach(self, card: str, done: Callable[[], object] = lambda: None) -> None:
        """Ask for all that a card lacks. One that lacks nothing is shown."""
        missing = self.game.deck.cards[card].missing
        editor = EditorPage(
            self.shell, self.taught_deck, card, missing, done=done, undone=lambda: None
        )
        editor.lesson.whole = True
        self.shell.open(editor)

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
            elif strangers := self.bare.strangers:
                self.bare.ask(strangers[0])
            elif fresh:
                self._unseen.add(fresh[0])
                self.game.pick(fresh[0])

        first = [Tile(_NEW, _("A new card"), "care")] if fresh or self.bare.strangers else []
        tiles = [tile(deck, card) for card in cards]
        self.shell.open(PickPage(self.shell, _("Which card is it?"), tiles, take, first=first))
