"""My deck: the wall of its cards, teaching them all, and finding one to mend."""

from collections.abc import Callable
from functools import partial

from card_markers import is_card, is_face
from companion.art import palette as ink
from companion.core.views import Choice, Face
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import pictured
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import card_for, markers_of, moved, sticker_on
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.screens.deck.adopt import choose_shared_deck
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.deck.merging import choose_same
from companion.games.road.screens.deck.pile import PilePage
from companion.games.road.screens.deck.wall import (
    draw_card,
    draw_legend,
    draw_tab,
)
from companion.games.road.screens.mend_offers import DeckOffers
from companion.games.road.screens.offers import WAIT
from companion.games.road.view.faces import face
from companion.games.road.view.wall import WallCard, backs, deck_label, wall
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.picture_page import PicturePage
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.ui.versions import open_versions
from companion.vision.report import TableReport

_COLUMNS, _TOOLS = 6, 384


class OwnDeck:
    """The owner's deck as one editor shows it. Only what is changed there is saved."""

    def __init__(self, library: Library) -> None:
        self.library, self.deck = library, library.load()

    def save(self, deck: Deck) -> None:
        self.library.teach(self.deck, deck)
        self.deck = deck

    def save_card(self, card: Card) -> None:
        self.save(with_card(self.deck, card))


class DeckPage(ShellPage):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library, self.deck, self._drawn_at = library, library.load(), shell.table.now
        self._mends = DeckOffers(shell, self.deck)
        self.kind: Kind | None = Kind.ROAD  # None for the backs

    def update(self) -> None:
        self.deck, self._drawn_at = self.library.load(), self.shell.table.now
        self._mends.update(self.deck)

    def see(self, table: TableReport) -> bool:
        """An unknown card with no sticker is the first of a pile."""
        shown = (s for s in table.strangers if self._drawn_at < s.since < table.now - WAIT)
        if not self.shell.overhead and any(not stranger.in_doubt for stranger in shown):
            self._choose_pile()
            return True
        return super().see(table)

    def closed(self) -> None:
        self.shell.store.back_up_soon()

    def face(self, key: str) -> Face | None:
        return face(self.deck, key) if key in self.deck.cards else None

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            self.deck = self.library.load()
            self._teach(card_for(self.deck, marker))
        return is_card(marker)

    def draw(self, p: Painter) -> None:
        deck, pictures = self.deck, self.shell.pictures
        untaught = [card for card in deck.cards.values() if card.missing]
        total = _("{taught} of {all} taught").format(
            taught=len(deck.cards) - len(untaught), all=len(deck.cards)
        )
        p.highlight("teach" if untaught else "close")
        tools, body = self.frame(p, f"{_('My deck')} · {total}", _TOOLS)
        self._draw_tools(p, tools, untaught)
        tabs, body = body.cut_top(TOUCH, GAP)
        for kind, box in zip([*Kind, None], tabs.grid(len(Kind) + 1, gap=4), strict=True):
            draw_tab(p, self._tab(kind), box, kind is self.kind)
        legend, body = body.cut_bottom(20, 4)
        cards = wall(deck, pictures, self.kind) if self.kind else backs(pictures)
        for card, box in p.rows(self.scroll, cards, body, 176, _COLUMNS):
            draw_card(p, card, box, partial(self._take, card))
        if self.kind:
            draw_legend(p, cards, legend)
        elif not cards:
            text = _("No back has been learned yet. Each is asked for as it turns up.")
            p.text(text, body.inset(40), Size.HEAD, ink.DUST, align="centre")

    def _tab(self, kind: Kind | None) -> Choice:
        turn = partial(self._turn_to, kind)
        if kind is None:
            count = len(backs(self.shell.pictures))
            return Choice("backs", _("Backs"), turn, "blank", note=str(count))
        cards = [self.deck.cards[card] for card in self.deck.ids[kind]]
        whole = sum(not card.missing for card in cards)
        return Choice(kind, deck_label(kind), turn, kind, note=f"{whole}/{len(cards)}")

    def _draw_tools(self, p: Painter, box: Box, untaught: list[Card]) -> None:
        teach, box = box.cut_right(116, GAP)
        adopt = partial(choose_shared_deck, self.shell, self.library)
        earlier = partial(open_versions, self.shell, self.library)
        first, second, third = box.grid(3, gap=0)
        parts.tool(p, "adopt", first, _("Adopt"), adopt, "trade")
        parts.tool(p, "versions", second, _("Versions"), earlier, "log")
        parts.tool(p, "pile", third, _("Learn a pile"), self._choose_pile, "camera")
        if untaught:
            card = next((card for card in untaught if card.kind is self.kind), untaught[0])
            act = partial(self._teach, card)
            parts.button(p, "teach", teach, _("Teach the next"), act, main=True)

    def _turn_to(self, kind: Kind | None) -> None:
        self.kind, self.scroll = kind, Scroll()

    def _teach(self, card: Card) -> None:
        """The wall turns to it, so that Back shows it in its place."""
        self.kind = card.kind
        self.scroll.wanted = self.deck.ids[card.kind].index(card.id)
        self._open(card.id)

    def _take(self, card: WallCard) -> None:
        if self.kind:
            self._open(card.key, ask=False)
        else:
            self.shell.open(PicturePage(self.shell, int(card.key), card.title))

    def _choose_pile(self) -> None:
        def learn(kind: Kind) -> None:
            edit = partial(self._open, ask=False)
            self.shell.open(PilePage(self.shell, self.library, kind, edit))

        kinds = (kind for kind in Kind if kind is not Kind.DESTINATION)
        choices = [Choice(kind, kind.label, partial(learn, kind), kind) for kind in kinds]
        self.shell.open(MenuPage(self.shell, _("A pile with no stickers"), choices))

    def _open(self, card: str, *, ask: bool = True) -> None:
        own = OwnDeck(self.library)
        taught_deck = TaughtDeck(
            lambda: own.deck, own.save_card, self.library, partial(self._more, own)
        )
        missing = own.deck.card(card).missing
        editor = EditorPage(self.shell, taught_deck, card, missing if ask else ())
        editor.lesson.whole = not editor.stays
        self.shell.open(editor)

    def _more(self, own: OwnDeck, editor: EditorPage) -> list[Choice]:
        card = editor.lesson.card

        def change(deck: Deck) -> None:
            own.save(deck)
            editor.reload()

        sticker = {key: value for key, value in card.values.items() if key == "sticker"}
        blank = with_card(own.deck, Card(card.id, card.kind, sticker))
        sure = Choice("forget", _("Forget all its values"), partial(change, blank), "discard")
        forget = MenuPage(self.shell, card.title, [sure])
        choices = [Choice("forget", _("Forget…"), partial(self.shell.open, forget), "discard")]
        if card.kind is Kind.DESTINATION:
            return choices
        pictures = self.shell.pictures

        def stick(marker: int) -> None:
            deck = moved(own.deck, card, marker)
            # Its picture is taken anew, with the sticker on it.
            for old in set(markers_of(own.deck, card.id)) - {marker}:
                pictures.put(old, None)
            change(deck)

        page = StickerPage(self.shell, stick)
        bare = is_face(pictured(own.deck, pictures, card.id) or 0)
        note = _("None") if bare else sticker_on(card)
        same = partial(choose_same, self.shell, own.deck, card, change)
        return [
            Choice("sticker", _("Sticker"), partial(self.shell.open, page), note=note),
            Choice("same", _("Same as…"), same, "trade"),
            *choices,
        ]


class StickerPage(ShellPage):
    def __init__(self, shell: Shell, take: Callable[[int], None]) -> None:
        super().__init__(shell)
        self.take = take

    def scan(self, marker: int) -> bool:
        if not is_face(marker):
            self.take(marker)
            self.back()
        return not is_face(marker)

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, _("Show the card's new sticker"))
        self.shell.viewfinder.draw(p, self.shell.scanner, body)
