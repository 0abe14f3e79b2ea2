"""Learning a pile of cards without stickers, one after another, with no touch between them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from card_markers import is_card, is_face
from companion.art import palette as ink
from companion.core.refusal import Refusal
from companion.core.views import Tile
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import as_copy, unpictured
from companion.games.road.deck.library import Library
from companion.games.road.deck.naming import new_card, spelled, with_name, wrong_deck
from companion.games.road.deck.stickers import card_for
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.screens.deck.introduction import learn_face, upright_picture
from companion.games.road.screens.offers import Waits
from companion.games.road.view.faces import face, tile
from companion.language import _, ngettext
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision.photo import Corners
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import BACKS
from companion.vision.titles.titles import Title


def _lettered(deck: Deck, card_id: str) -> Tile:
    """A Trade card with its colour and letter, so that one which is out of order shows."""
    card, shown = deck.cards[card_id], tile(deck, card_id)
    if card.kind is Kind.TRADE and card.name:
        return replace(shown, title=f"{face(deck, card_id).caption}: {card.title}")
    return shown


class PilePage(ShellPage):
    """A card's picture is taken at once, and it is entered when its name has been read."""

    def __init__(
        self, shell: Shell, library: Library, kind: Kind, edit: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.library, self.kind, self.edit = library, kind, edit
        self.news, self.waiting = "", 0
        self._opened = shell.table.now
        self._waits = Waits()
        self._taken: set[int] = set()
        self._learned: list[tuple[int, Card]] = []  # each picture's marker, and its card before
        self._lying: Corners | None = None  # where the last card was taken
        self._forgotten: Corners | None = None  # what Undo leaves lying there is not taken again
        self._again: int | None = None  # a known face, which may be a second copy

    def _free(self) -> list[str]:
        deck = self.library.load()
        return unpictured(deck, self.shell.pictures, deck.ids[self.kind])

    def see(self, table: TableReport) -> bool:
        self._waits.follow(table)
        for stranger in table.strangers:
            # What lay about before is no part of the pile, or wasn't laid there in its order.
            choosy = self.shell.overhead or self.kind is Kind.TRADE
            old = choosy and stranger.first_seen <= self._opened
            back = stranger.common or (stranger.same_artwork and stranger.resembles[0] in BACKS)
            rested = self._waits.is_over(stranger, table.now)
            left = self._forgotten is not None and abs(stranger.corners - self._forgotten).max() < 4
            if rested and not (old or back or left or stranger.number in self._taken):
                self._take(stranger)
                return True
        return super().see(table)

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            card = card_for(self.library.load(), marker)
            self.news = _("Known already: {card}").format(card=card.title)
            self._again = marker if is_face(marker) and card.kind is self.kind else None
        return is_card(marker)

    def _take(self, stranger: UnknownCard) -> None:
        self._taken.add(stranger.number)
        self._again, self._lying = None, stranger.corners
        if stranger.unsure:
            self.news = _("This looks like a known card. Show it again, away from any glare.")
            return
        self.news, self.waiting = "", self.waiting + 1
        enter = partial(self._enter, stranger)
        self.shell.titles.read(stranger.photo, lambda title: self.shell.act(partial(enter, title)))

    def _enter(self, stranger: UnknownCard, title: Title) -> None:
        self.waiting -= 1
        deck, adopted, free = self.library.load(), self.library.adopted(), self._free()
        name = spelled(title.text, deck, adopted)
        if reason := wrong_deck(name, {self.kind}, deck, adopted):
            self.news = reason
            return
        card = new_card(deck, free, name, adopted)
        if card is None and self.kind is Kind.TRADE and free:
            card = deck.cards[free[0]]
            if name and card.name:  # and it is another
                self.news = _("That is not {card}, which comes next").format(card=card.title)
                return
            card = with_name(deck, card, name, adopted)
        if card is None:
            self.news = _(
                "No free card fits this one. Open its card in My deck, and touch Picture."
            )
            return
        picture = upright_picture(stranger, title)
        self.shell.name_stranger(stranger.number, self._learn(card, picture))

    def _learn(self, card: Card, picture: CardPicture) -> int:
        deck = self.library.load()
        marker = learn_face(self.shell, self.library, card, picture)
        self._learned.append((marker, deck.cards[card.id]))
        return marker

    def _copy(self, marker: int) -> None:
        deck, self._again = self.library.load(), None
        model = card_for(deck, marker)
        if (card := new_card(deck, self._free(), model.name, self.library.adopted())) is None:
            raise Refusal(
                _("No free card fits this one. Open its card in My deck, and touch Picture.")
            )
        self._learn(as_copy(card, model), self.shell.pictures.all[marker])
        self.news = ""

    def undo(self) -> None:
        if not self._learned:
            self.back()
            return
        (marker, before), deck = self._learned.pop(), self.library.load()
        self.shell.pictures.put(marker, None)
        self.library.teach(deck, with_card(deck, before))
        self.library.revision += 1
        self.news = _("Forgotten: {card}").format(card=deck.cards[before.id].title)
        self._forgotten = self._lying

    def draw(self, p: Painter) -> None:
        deck, free = self.library.load(), self._free()
        p.highlight("close")
        tools, body = self.frame(p, _("Learn a pile: {kind}").format(kind=self.kind.label))
        if self._again is not None:
            parts.button(p, "copy", tools, _("A second copy"), partial(self._copy, self._again))
        elif self._learned:
            parts.tool(p, "undo", tools, _("Undo"), self.undo, "undo")
        listed, body = body.cut_right(250, GAP)
        foot, body = body.cut_bottom(TOUCH + 8, GAP)
        self.shell.viewfinder.draw(p, self.shell.scanner, body)
        order = _("Lay the cards down one after another")
        if self.kind is Kind.TRADE and len(free) > self.waiting:
            order = _("Next: {card}").format(card=deck.cards[free[self.waiting]].title)
        p.text(
            self.news or order, foot.inset(8, 2), Size.HEAD, ink.AMBER, bold=True, align="centre"
        )
        count, listed = listed.cut_top(TOUCH, GAP)
        total = len(deck.ids[self.kind])
        lines = [_("{count} of {all} have a picture").format(count=total - len(free), all=total)]
        if waiting := self.waiting:
            names = ngettext("Reading {count} name", "Reading {count} names", waiting)
            lines.append(names.format(count=waiting))
        p.text(". ".join(lines), count, Size.BODY, ink.DUST, align="centre")
        latest = [card.id for _marker, card in reversed(self._learned)]
        for card, place in p.rows(self.scroll, latest, listed, TOUCH + 14):
            parts.tile(p, _lettered(deck, card), place, partial(self.edit, card))
