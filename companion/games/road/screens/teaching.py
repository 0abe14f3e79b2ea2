"""Teaching in the middle of a game."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.core.views import Tile
from companion.games.road.controller.controller import RoadController
from companion.games.road.controller.draft import Question
from companion.games.road.controller.showing import awaited, pickable, wanted_tags
from companion.games.road.deck.known_cards import Values, names_taken, starting_points, with_tag
from companion.games.road.deck.lesson import changed, untouched
from companion.games.road.learning.card_pictures import has_stickers, unpictured
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.deck.read_card_page import offer_read_values
from companion.games.road.screens.learning.unknown_cards import UnknownCards
from companion.games.road.screens.road_type_page import RoadTypePage
from companion.games.road.view.faces import tile
from companion.language import CARD, _, pgettext
from companion.ui.lists import PickPage
from companion.ui.page import Page
from companion.ui.shell import Shell

_NEW = "new card"
_ALWAYS_FINDINGS = {"rope", "gas-mask"}  # a character's own cards may be in a Trade deck


def _land_questions(*, first: bool) -> tuple[str, str]:
    if first:
        return _("Which is the first Land?"), _("What is on the first Land?")
    return _("Which is the second Land?"), _("What is on the second Land?")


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
        unseen = card.id in self._unseen and not card.name and card.kind is not Kind.FATALITY
        self._unseen.discard(card.id)
        undone = self.unknown.undo if just_drawn or game.draft.rolled_six else None
        if undone and unseen:
            undone = partial(self._pick_again, card.id)
        editor = EditorPage(
            self.shell, self.taught_deck, card.id, keys, done=game.lessons.go_on, undone=undone
        )
        lesson = editor.lesson
        lesson.whole = not question.key
        which, editor.heading = self._questions(card)
        wanted = wanted_tags(game.state) if question.moves and lesson.card.tags_unknown else ()
        if not keys or not (lesson.whole or wanted or lesson.lacking):
            lesson.finish()
            return None
        if wanted or unseen or (not lesson.whole and "name" in lesson.lacking):
            pad = editor.names.pad(wanted)
            editor.show(pad._replace(title=which) if which else pad)
            editor.first_pad = editor.pad if undone and unseen else None
        elif lesson.whole:
            offer_read_values(self.unknown.readings, editor)
        return editor

    def _pick_again(self, card: str) -> None:
        """Go back from naming a new card. If that puts a card back, its list opens again."""
        game = self.game
        self.unknown.undo()
        if card in game.draft.shown:  # the other Land was put back, or its lesson was undone
            self._unseen.add(card)
        if not game.draft.question and (cards := pickable(game.deck, game.state, game.draft)):
            self.pick(tuple(cards))

    def _questions(self, card: Card) -> tuple[str, str]:
        """How to ask for a card's name and for its values, where "this card" would be unclear."""
        draft = self.game.draft
        if card.kind is Kind.DESTINATION:
            words = _("Your Destination is row {letter}. What is in it?")
            if draft.rolled_six:
                words = _("The roll lets you choose. First, what is in row {letter}?")
            return "", words.format(letter=card.id)
        if card.kind is not Kind.LAND or len(draft.shown) != 2:
            return "", ""
        return _land_questions(first=card.id == draft.shown[0])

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
        blank = [card for card in cards if untouched(deck.cards[card])]
        unlettered = (card for card in blank if deck.cards[card].kind is not Kind.TRADE)
        fresh = unpictured(deck, self.shell.pictures, unlettered)
        wanted, in_view = wanted_tags(game.state), self.unknown.in_view()
        names = self._names_for(deck.cards[fresh[0]], cards) if fresh else {}

        def take(card: str) -> None:
            if card in names:
                game.lessons.teach(changed(deck.cards[fresh[0]], names[card][1]), to_play=True)
                game.pick(fresh[0])
            elif card != _NEW:
                game.pick(card)
            elif in_view := self.unknown.in_view():
                self.unknown.ask(in_view[0])
            elif fresh:
                self._unseen.add(fresh[0])
                game.pick(fresh[0])

        unlisted = [] if has_stickers(self.shell.pictures) else fresh
        if unlisted and wanted and _ALWAYS_FINDINGS.issuperset(wanted):
            unlisted = blank
        tiles = [tile(deck, card) for card in cards if card not in unlisted]
        named = [Tile(key, title, deck.cards[fresh[0]].kind) for key, (title, _v) in names.items()]
        first, tiles = (named, tiles) if wanted else ([], tiles + named)
        if in_view or (fresh and not wanted):
            first.append(Tile(_NEW, _("A new card"), "care"))
        title = _("Which card is it?")
        if awaited(game.state) is Kind.LAND:
            title = _land_questions(first=not game.draft.shown)[0]
        self.shell.open(PickPage(self.shell, title, tiles, take, first=first))

    def _names_for(self, new: Card, cards: Sequence[str]) -> dict[str, tuple[str, Values]]:
        """By key, the title and values of each card that the deck lacks and `new` could be."""
        deck = self.game.deck
        if wanted := wanted_tags(self.game.state):
            known = {tag for card in cards for tag in deck.cards[card].values.get("tags", ())}
            asked = (tag for tag in wanted if tag not in known)
            return {tag: (deck.tagged_title(tag), with_tag(deck, new, tag)) for tag in asked}
        if self.unknown.in_view() or has_stickers(self.shell.pictures):
            return {}  # its face or its sticker must be learned with it
        taken = names_taken(deck, new)
        return {
            f"name {name}": (pgettext(CARD, name), values)
            for values in starting_points(new)
            if (name := values.get("name")) and name not in taken
        }
