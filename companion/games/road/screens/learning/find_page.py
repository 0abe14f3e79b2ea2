"""Before a game: which Encounter is the one that its mode leaves out."""

from collections.abc import Callable
from functools import partial

from companion.art import palette as ink
from companion.core.views import Tile
from companion.games.road.deck.lesson import untouched
from companion.games.road.deck.naming import same_name, spelled
from companion.games.road.deck.stickers import card_for, face_marker
from companion.games.road.learning.card_pictures import has_stickers, unpictured
from companion.games.road.learning.shown import ShownCards
from companion.games.road.rules.cards import Deck, Kind
from companion.games.road.view.faces import tile
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH
from companion.ui.lists import PickPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import kept
from companion.vision.report import TableReport
from companion.vision.titles.titles import Title


class FindPage(PickPage):
    """It is shown by its sticker or its face, or picked. `found` gets a face's picture too."""

    shell: Shell
    corner = 2 * TOUCH

    def __init__(
        self, shell: Shell, deck: Deck, tag: str, found: Callable[[str, CardPicture | None], object]
    ) -> None:
        cards = [card for card in deck.ids[Kind.ENCOUNTER] if deck.cards[card].tags_unknown]
        free = unpictured(deck, shell.pictures, cards)
        self._fresh = fresh = next((card for card in free if untouched(deck.cards[card])), "")
        self._camera = shell.scanner.status.working
        by_id = has_stickers(shell.pictures) and not self._camera
        listed = (card for card in cards if deck.cards[card].name or by_id)
        title, done = _("Find {card}, and show it"), _("Go on without showing it")
        if not self._camera:
            title, done = _("Take {card} out of its deck"), _("Done")
        unseen = Tile(fresh, done, "check")
        super().__init__(
            shell,
            title.format(card=deck.the_tagged(tag)),
            [tile(deck, card) for card in listed if card != fresh],
            lambda card: found(card, None),
            lambda marker: card_for(deck, marker).id,
            [unseen] if fresh else [],
        )
        self._found, self._wanted = found, deck.the_tagged(tag)
        self._unknown = ShownCards(shell.table)
        self._deck, self._name = deck, deck.tagged_title(tag)
        self._other_name = ""  # read on the card that is shown
        self._shown: tuple[int, CardPicture] | None = None

    def moment(self) -> object:
        return self._shown and (self._shown[0], self._other_name)

    def see(self, table: TableReport) -> bool:
        self._unknown.follow(table)
        if self._fresh and (new := self._unknown.shown(self.shell.overhead)):
            self._unknown.dismiss(new)
            self._shown = new.number, kept(new.photo, new.clear)
            self._other_name = ""
            self.shell.titles.read(new.photo, partial(self._take_title, new.number))
            return True
        return super().see(table)

    def _take_title(self, number: int, title: Title) -> None:
        name = spelled(title.text, self._deck, None)
        if self._shown and self._shown[0] == number and not same_name(self._name, name):
            self._other_name = name

    def back(self) -> None:
        if not self._shown:
            super().back()
        self._shown = None

    def take(self, card: str) -> None:
        self._shown = None
        super().take(card)

    def _learn(self, number: int, picture: CardPicture) -> None:
        self.shell.close(self)
        self._found(self._fresh, picture)
        self.shell.name_unknown_card(number, face_marker(self._deck, self._fresh))

    def draw(self, p: Painter) -> None:
        if not self._shown:
            p.highlight("" if self._camera else self._fresh)
            reason, body = self.frame(p, self.title, self.corner)[1].cut_top(TOUCH, GAP)
            text = _("This mode is played without {card}. Leave it in the box afterwards.")
            p.text(text.format(card=self._wanted), reason, Size.HEAD, ink.AMBER, bold=True)
            parts.tiles(p, self.scroll, self.tiles, body, self.take)
            corner = p.screen.inset(10, 8).cut_top(TOUCH)[0].cut_right(self.corner)[0]
            self.shell.viewfinder.draw(p, self.shell.scanner, corner)
            return
        p.highlight("no" if self._other_name else "learn")
        side, body = self.frame(p, self.title)[1].cut_left(300, 16)
        p.photo(side, self._shown[1])
        buttons, question = body.middle(body.w - 40, 260).cut_bottom(TOUCH + 20, 12)
        note, question = question.cut_bottom(52)
        if self._other_name:
            text = _("Its name was read as {name}.").format(name=self._other_name)
            p.text(text, note, Size.BODY, ink.BAD, align="centre")
        text = _("Is this {card}?").format(card=self._wanted)
        p.text(text, question, Size.TITLE, ink.AMBER, bold=True, align="centre")
        yes, no = buttons.grid(2)
        learn, likely = partial(self._learn, *self._shown), not self._other_name
        parts.button(p, "learn", yes, _("Yes"), learn, "check", main=likely)
        parts.button(p, "no", no, _("No"), self.back, "close", main=not likely)
