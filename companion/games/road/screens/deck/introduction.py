"""A card with no sticker that is shown for the first time, on a page that asks for a card."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import give_picture, unpictured
from companion.games.road.deck.library import Library
from companion.games.road.deck.naming import new_card, spelled, with_name, wrong_deck
from companion.games.road.rules.cards import Card
from companion.games.road.screens.offers import Waits
from companion.games.road.view.faces import tile
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui.lists import PickPage
from companion.ui.page import Page
from companion.ui.shell import Shell
from companion.vision.faces.kept_photo import kept
from companion.vision.photo import turned
from companion.vision.report import TableReport, UnknownCard
from companion.vision.titles.titles import Title


def upright_picture(stranger: UnknownCard, title: Title) -> CardPicture:
    photo = stranger.photo._replace(corners=turned(stranger.photo.corners, title.quarters))
    return replace(kept(photo, stranger.clear), read=title.text)


def learn_face(shell: Shell, library: Library, card: Card, picture: CardPicture) -> int:
    """Enter a card in the owner's deck, and return the marker that it goes by."""
    deck = library.load()
    library.teach(deck, with_card(deck, card))
    library.revision += 1  # so that an open game follows
    return give_picture(deck, shell.pictures, card, picture)


class Introduction:
    """Learns it as one of `cards`: the one that its name says, or else the one that is picked."""

    def __init__(
        self, shell: Shell, library: Library, cards: Sequence[str], take: Callable[[str], object]
    ) -> None:
        self.shell, self.library, self.cards, self.take = shell, library, cards, take
        self._waits, self._opened = Waits(), shell.table.now
        self._seen: set[int] = set()

    def see(self, table: TableReport) -> None:
        self._waits.follow(table)
        for stranger in table.strangers:
            # Overhead, the table is full of unknown cards that nobody is showing.
            lay_there = self.shell.overhead and stranger.first_seen <= self._opened
            known = stranger.common or stranger.unsure or stranger.number in self._seen
            if self._waits.is_over(stranger, table.now) and not (lay_there or known):
                self._seen.add(stranger.number)
                named = partial(self._named, self.shell.pages[-1], stranger)
                self.shell.titles.read(stranger.photo, named)

    def _named(self, page: Page, stranger: UnknownCard, title: Title) -> None:
        if page is self.shell.pages[-1]:
            self.shell.act(partial(self._enter, stranger, title))

    def _enter(self, stranger: UnknownCard, title: Title) -> None:
        deck, adopted = self.library.load(), self.library.adopted()
        free = unpictured(deck, self.shell.pictures, self.cards)
        name, kinds = spelled(title.text, deck, adopted), {deck.cards[c].kind for c in self.cards}
        if reason := wrong_deck(name, kinds, deck, adopted):
            raise Refusal(reason)

        def learn(card: Card) -> None:
            marker = learn_face(self.shell, self.library, card, upright_picture(stranger, title))
            self.shell.name_stranger(stranger.number, marker)
            self.take(card.id)

        def pick(card_id: str) -> None:
            card = deck.cards[card_id]
            learn(card if card.name else with_name(deck, card, name, adopted))

        if name and (card := new_card(deck, free, name, adopted)):
            learn(card)
        elif free:
            heading = _("Which card is {name}?").format(name=name) if name else ""
            tiles = [tile(deck, each) for each in free]
            picker = PickPage(self.shell, heading or _("Which card is it?"), [], pick, first=tiles)
            picker.ignores_cards = True
            self.shell.open(picker)


class ShowOrPickPage(PickPage):
    """A picker that also takes a card which the camera doesn't know yet."""

    introduction: Introduction | None = None

    def see(self, table: TableReport) -> bool:
        if self.introduction:
            self.introduction.see(table)
        return super().see(table)
