"""My deck: the wall of its cards, teaching them all, and finding one to edit."""

from collections.abc import Callable
from functools import partial

from card_markers import NO_CARDS, is_card, is_face, sticker_of
from companion.art import palette as ink
from companion.core.views import Choice, Face
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import (
    DESTINATION_CARD,
    card_for,
    markers_of,
    sticker_on,
)
from companion.games.road.learning.card_pictures import copies_of, pictured
from companion.games.road.learning.service import Learning
from companion.games.road.learning.shown import ShownCards
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.screens.change_offers import DeckOffers
from companion.games.road.screens.deck.adopt import choose_shared_deck
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.deck.merging import choose_same
from companion.games.road.screens.deck.read_card_page import (
    DisagreementPage,
    ReviewPage,
    offer_read_values,
    unchecked,
)
from companion.games.road.screens.deck.wall import (
    draw_card,
    draw_legend,
    draw_tab,
)
from companion.games.road.screens.learning.photographs import choose_photographs
from companion.games.road.screens.learning.pile_page import PilePage
from companion.games.road.screens.learning.readings import Readings
from companion.games.road.screens.learning.waiting_page import open_ignored, open_waiting
from companion.games.road.view.faces import face
from companion.games.road.view.wall import WallCard, backs, deck_label, is_seen, wall
from companion.language import _, ngettext
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.lists import MenuPage
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.picture_page import PicturePage
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.ui.versions import open_versions
from companion.vision.report import TableReport

_COLUMNS, _TOOLS = 6, 384


class OwnDeck:
    """The owner's deck as one editor shows it. Only the changes made there are saved."""

    def __init__(self, learning: Learning) -> None:
        self.learning, self.deck = learning, learning.follow()

    def save(self, deck: Deck) -> None:
        self.learning.teach(self.deck, deck)
        self.deck = deck

    def save_card(self, card: Card) -> None:
        self.save(with_card(self.deck, card))


def _by_kind(learn: Callable[[Kind], object]) -> list[Choice]:
    kinds = (kind for kind in Kind if kind is not Kind.DESTINATION)
    return [Choice(kind, kind.label, partial(learn, kind), kind) for kind in kinds]


class DeckPage(ShellPage):
    def __init__(self, shell: Shell, library: Library) -> None:
        super().__init__(shell)
        self.library, self.learning = library, Learning(shell.store.pictures, library)
        self.deck, self._shown = self.learning.follow(), ShownCards(shell.table)
        self._changes = DeckOffers(shell, self.deck)
        self._readings = Readings(shell, self.learning)
        self._kept: list[tuple[str, str]] = []  # cards and keys that the owner has said are right
        self._pile: PilePage | None = None  # the latest
        self.kind: Kind | None = Kind.ROAD  # None for the backs

    def update(self) -> None:
        self.deck, self._shown = self.learning.follow(), ShownCards(self.shell.table)

    def tick(self) -> bool:
        """A pile's last cards may be entered after its page has been left."""
        before, self.deck = self.deck, self.learning.deck
        return self.deck is not before

    def next_page(self) -> Page | None:
        return self._changes.next_page(self.deck)

    def see(self, table: TableReport) -> bool:
        """An unknown card with no sticker is the first of a pile."""
        self._shown.follow(table)
        card = None if self.shell.overhead else self._shown.shown(overhead=False)
        if card is None:
            return super().see(table)
        if card.kept_as is None:
            self._choose_pile()
        else:
            self._open_picture(card.kept_as, _("Ignored"))
        return True

    def closed(self) -> None:
        self.shell.store.back_up_soon()

    def face(self, key: str) -> Face | None:
        return face(self.deck, key) if key in self.deck.cards else None

    def scan(self, marker: int) -> bool:
        if is_card(marker):
            sticker, self.deck = sticker_of(marker), self.learning.deck
            if sticker and sticker.card == DESTINATION_CARD:
                self._turn_to(Kind.DESTINATION)
            else:
                self._teach(card_for(self.deck, marker))
        return is_card(marker)

    def draw(self, p: Painter) -> None:
        deck, pictures = self.deck, self.shell.pictures
        untaught = [card for card in deck.cards.values() if card.missing]
        known = sum(is_seen(deck, pictures, card) for card in deck.cards.values())
        total = _("{known} of {all} known").format(known=known, all=len(deck.cards))
        checks = self._checks(self.kind) if self.kind else []
        is_read = any(choice.key == "review" for choice in checks)
        p.highlight("review" if is_read else "teach" if untaught else "close")
        tools, body = self.frame(p, f"{_('My deck')} · {total}", _TOOLS)
        self._draw_tools(p, tools, untaught)
        tabs, body = body.cut_top(TOUCH, GAP)
        for kind, box in zip([*Kind, None], tabs.grid(len(Kind) + 1, gap=4), strict=True):
            draw_tab(p, self._tab(kind), box, kind is self.kind)
        legend, body = body.cut_bottom(20, 4)
        if checks:
            foot, body = body.cut_bottom(TOUCH, GAP)
            for choice, box in zip(checks, foot.grid(len(checks)), strict=True):
                parts.choice(p, choice, box)
        cards = wall(self.learning, self.kind) if self.kind else backs(self.learning)
        for card, box in p.rows(self.scroll, cards, body, 176, _COLUMNS):
            draw_card(p, card, box, partial(self._take, card))
        if self.kind:
            draw_legend(p, cards, legend)
        elif not cards:
            text = _("No back has been learned yet. Each is asked for as it turns up.")
            p.text(text, body.inset(40), Size.HEAD, ink.DUST, align="centre")

    def _checks(self, kind: Kind) -> list[Choice]:
        """The ways to the cards that wait to be read, and to values that may be mistaught."""
        unfinished = self._pile and self._pile.unfinished()
        checks = [unfinished] if unfinished else []
        if cards := unchecked(self.learning, kind):
            label = ngettext("{count} card to check", "{count} cards to check", len(cards))
            review = partial(self._review, cards)
            checks.append(Choice("review", label.format(count=len(cards)), review, "check"))
        found = self._readings.disagreements(kind)
        if odd := next((each for each in found if each[:2] not in self._kept), None):
            page = DisagreementPage(
                self.shell, self.learning, odd, partial(self._kept.append, odd[:2])
            )
            label, title = _("A value differs from its picture"), self.deck.cards[odd.card].title
            checks.append(
                Choice("differs", label, partial(self.shell.open, page), "search", note=title)
            )
        return checks

    def _review(self, cards: list[str]) -> None:
        def teach(card: str, done: Callable[[], object]) -> None:
            self.shell.open(self._editor(card, done=done))

        self.shell.open(ReviewPage(self.shell, self.learning, cards, teach))

    def _tab(self, kind: Kind | None) -> Choice:
        turn = partial(self._turn_to, kind)
        if kind is None:
            count = len(backs(self.learning))
            return Choice("backs", _("Backs"), turn, "blank", note=str(count))
        cards = [self.deck.cards[card] for card in self.deck.ids[kind]]
        known = sum(is_seen(self.deck, self.shell.pictures, card) for card in cards)
        return Choice(kind, deck_label(kind), turn, kind, note=f"{known}/{len(cards)}")

    def _draw_tools(self, p: Painter, box: Box, untaught: list[Card]) -> None:
        teach, box = box.cut_right(116, GAP)
        adopt = partial(choose_shared_deck, self.shell, self.library)
        earlier = partial(open_versions, self.shell, self.library)
        first, second, third = box.grid(3, gap=0)
        parts.tool(p, "adopt", first, _("Share"), adopt, "trade")
        parts.tool(p, "versions", second, _("Versions"), earlier, "log")
        parts.tool(p, "pile", third, _("Learn a pile"), self._choose_pile, "camera")
        if untaught:
            card = next((card for card in untaught if card.kind is self.kind), untaught[0])
            act = partial(self._teach, card)
            parts.button(p, "teach", teach, _("Teach the next"), act, main=True)

    def _turn_to(self, kind: Kind | None) -> None:
        self.kind, self.scroll = kind, Scroll()

    def _teach(self, card: Card) -> None:
        """Open a card for teaching, and scroll the wall so that Back shows it in its place."""
        self.kind = card.kind
        self.scroll.wanted = [each.key for each in wall(self.learning, card.kind)].index(card.id)
        self._open(card.id)

    def _take(self, card: WallCard) -> None:
        if card.key in self.deck.cards:
            self._open(card.key, ask=False)
        else:
            self._open_picture(int(card.key), card.title)

    def _open_picture(self, marker: int, title: str) -> None:
        if marker - NO_CARDS in self.learning.waiting():
            open_waiting(
                self.shell, self.learning, marker - NO_CARDS, partial(self._open, ask=False)
            )
        elif self.learning.is_ignored(marker):
            open_ignored(self.shell, self.learning, marker)
        else:
            self.shell.open(PicturePage(self.shell, marker, title))

    def _choose_pile(self) -> None:
        def learn(kind: Kind) -> None:
            edit = partial(self._open, ask=False)
            self._turn_to(kind)
            self._pile = PilePage(self.shell, self.learning, kind, edit)
            self.shell.open(self._pile)

        choices, label, note = _by_kind(learn), _("From photographs"), _("On a USB stick")
        stick = Choice("photographs", label, self._choose_photographs, "camera", note=note)
        self.shell.open(MenuPage(self.shell, _("A pile with no stickers"), [*choices, stick]))

    def _choose_photographs(self) -> None:
        def learn(kind: Kind) -> None:
            self._turn_to(kind)
            choose_photographs(self.shell, self.learning, kind)

        self.shell.open(MenuPage(self.shell, _("Photographs of which deck?"), _by_kind(learn)))

    def _open(self, card: str, *, ask: bool = True) -> None:
        editor = self._editor(card, ask=ask)
        if not editor.stays:
            offer_read_values(self._readings, editor)
        editor.on_card = partial(self._turn_from, editor)
        self.shell.open(editor)

    def _turn_from(self, editor: EditorPage, marker: int) -> bool:
        """Another card that is shown takes the place of the open one."""
        deck, card, sticker = self.learning.deck, editor.lesson.card, sticker_of(marker)
        copies = copies_of(deck, self.shell.pictures, card.id)
        same = any(marker in markers_of(deck, each.id) for each in copies)
        if card.kind is Kind.DESTINATION:
            same = sticker is not None and sticker.card == DESTINATION_CARD
        if same or not is_card(marker) or self.shell.below(editor) is not self:
            return False
        editor.back()
        return self.scan(marker)

    def _editor(
        self, card: str, *, ask: bool = True, done: Callable[[], object] = lambda: None
    ) -> EditorPage:
        own = OwnDeck(self.learning)
        taught_deck = TaughtDeck(
            lambda: own.deck, own.save_card, self.library, partial(self._more, own)
        )
        missing = own.deck.card(card).missing
        editor = EditorPage(self.shell, taught_deck, card, missing if ask else (), done=done)
        editor.lesson.whole = not editor.stays
        return editor

    def _more(self, own: OwnDeck, editor: EditorPage) -> list[Choice]:
        card = editor.lesson.card

        def reload() -> None:
            own.deck = self.learning.deck
            editor.reload()

        def change(deck: Deck) -> None:
            own.save(deck)
            reload()

        sticker = {key: value for key, value in card.values.items() if key == "sticker"}
        blank = with_card(own.deck, Card(card.id, card.kind, sticker))
        sure = Choice("forget", _("Forget all its values"), partial(change, blank), "discard")
        forget = MenuPage(self.shell, card.title, [sure])
        choices = [Choice("forget", _("Forget…"), partial(self.shell.open, forget), "discard")]
        if card.kind is Kind.DESTINATION:
            return choices
        pictures = self.shell.pictures

        def stick(marker: int) -> None:
            self.learning.stick(card, marker)
            reload()

        page = StickerPage(self.shell, stick)
        bare = is_face(pictured(own.deck, pictures, card.id) or 0)
        note = _("None") if bare else sticker_on(card)
        same = partial(choose_same, self.shell, self.learning, card, reload)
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
