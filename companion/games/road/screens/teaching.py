"""Teaching in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.core.views import Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.draft import Question
from companion.games.road.controller.showing import wanted_tags
from companion.games.road.deck.known_cards import with_tag
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.learning.card_pictures import has_stickers, unpictured
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.deck.read_card_page import offer_read_values
from companion.games.road.screens.learning.unknown_cards import UnknownCards
from companion.games.road.screens.road_type_page import RoadTypePage
from companion.games.road.view.faces import tile
from companion.language import _
from companion.ui.lists import PickPage
from companion.ui.page import Page
from companion.ui.shell import Shell

_NEW = "new card"


class Teaching:
    """The card editor as a game opens it. `unknown` takes the cards that have no sticker."""

    def __init__(self, shell: Shell, game: RoadController, unknown: UnknownCards) -> None:
        self.shell, self.game, self.unknown = shell, game, unknown
        self.taught_deck = TaughtDeck(
            lambda: game.deck, game.teach, game.cards.library, as_before=self._as_before
        )
        self._unseen: set[str] = set()  # picked as new, so only a name will find them again
        game.teaches_whole = True
        if not game.state.outcome:
            with game.attempt():
                game.lessons.resume()

    def _as_before(self, card: Card) -> Card:
        return self.game.draft.notebook.as_before(self.game.deck, card)

    def question_page(self) -> Page | None:
        """The question that a move or the choices are waiting on, if there is one."""
        game = self.game
        # After a failed save the question is still stored, but the reason must be seen first.
        while not game.notice:
            game.lessons.ask_ahead()
            if game.notice or not (question := game.draft.question):
                break
            if page := self._page_for(question):
                return page
            game.lessons.go_on()  # it has been answered meanwhile, or its name says it all
        return None

    def _page_for(self, question: Question) -> Page | None:
        game, card = self.game, self.game.deck.cards[question.card]
        if card.kind is Kind.ROAD and question.key == "type":
            return RoadTypePage(self.shell, game, card.id)
        keys = [question.key] if question.key else card.missing
        just_drawn = question.moves or (card.id in game.draft.shown and game.draft.just_shown)
        undone = self.unknown.undo if just_drawn else None
        editor = EditorPage(
            self.shell, self.taught_deck, card.id, keys, done=game.lessons.go_on, undone=undone
        )
        lesson = editor.lesson
        lesson.whole = not question.key
        wanted = wanted_tags(game.state) if question.moves and lesson.card.tags_unknown else ()
        unseen = card.id in self._unseen and not card.name and card.kind is not Kind.FATALITY
        self._unseen.discard(card.id)
        if not keys or not (lesson.whole or wanted or lesson.lacking):
            lesson.finish()
            return None
        if wanted or unseen or (not lesson.whole and "name" in lesson.lacking):
            editor.show(editor.names.pad(wanted))
        elif lesson.whole:
            offer_read_values(self.unknown.readings, editor)
        return editor

    def edit(self, card: str) -> None:
        self.shell.open(EditorPage(self.shell, self.taught_deck, card))

    def teach(self, card: str, done: Callable[[], object] = lambda: None) -> None:
        """Ask for all that a card lacks. One that lacks nothing is shown."""
        missing = self.game.deck.cards[card].missing
        editor = EditorPage(
            self.shell, self.taught_deck, card, missing, done=done, undone=lambda: None
        )
        editor.lesson.whole = True
        offer_read_values(self.unknown.readings, editor)
        self.shell.open(editor)

    def teach_all(self, cards: Sequence[str], after: str = "") -> None:
        """Teach each of these that lacks a value, until one is put off."""
        left = [card for card in cards if self.game.deck.cards[card].missing]
        if left and after not in left:
            self.teach(left[0], partial(self.teach_all, cards, left[0]))

    def teach_destinations(self) -> None:
        self.teach_all(self.game.deck.ids[Kind.DESTINATION])

    def pick(self, cards: tuple[str, ...]) -> None:
        """Pick a card by name. With no stickers, one that was never seen has no name or id yet."""
        game, deck = self.game, self.game.deck
        blank = (
            c for c in cards if untouched(deck.cards[c]) and deck.cards[c].kind is not Kind.TRADE
        )
        fresh = unpictured(deck, self.shell.pictures, blank)
        # The set-up asks for cards by name, also for those that the deck doesn't know yet.
        known = {tag for card in cards for tag in deck.cards[card].values.get("tags", ())}
        asked = [tag for tag in wanted_tags(game.state) if fresh and tag not in known]

        def take(card: str) -> None:
            if card in asked:
                new = deck.cards[fresh[0]]
                game.lessons.teach(changed(new, with_tag(deck, new, card)), to_play=True)
                game.pick(new.id)
            elif card != _NEW:
                game.pick(card)
            elif in_view := self.unknown.in_view():
                self.unknown.ask(in_view[0])
            elif fresh:
                self._unseen.add(fresh[0])
                game.pick(fresh[0])

        first = [Tile(tag, deck.tagged_title(tag), "finding") for tag in asked]
        if fresh or self.unknown.in_view():
            first.append(Tile(_NEW, _("A new card"), "care"))
        unlisted = fresh if asked and not has_stickers(self.shell.pictures) else ()
        tiles = [tile(deck, card) for card in cards if card not in unlisted]
        self.shell.open(PickPage(self.shell, _("Which card is it?"), tiles, take, first=first))
