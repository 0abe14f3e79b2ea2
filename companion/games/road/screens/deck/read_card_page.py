"""A card that has a picture already, with what was read on it, to accept or edit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.known_cards import supplied
from companion.games.road.deck.lesson import changed, without
from companion.games.road.deck.naming import LONGEST_NAME, spelled, with_name
from companion.games.road.deck.stickers import markers_of
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.printed_values import is_confirmed
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.deck.read_values import ReadValues, draw_value, draw_wait
from companion.games.road.screens.learning.readings import Disagreement, Reading, Readings
from companion.language import _, ngettext
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_PICTURE_WIDTH = 264


class _CardPage(ShellPage):
    ignores_cards = True

    def draw_card(self, p: Painter, heading: str, deck: Deck, card: Card) -> tuple[Box, Box]:
        """Draw the frame and the card's picture. Returns the bar's right end, and the rest."""
        tools, body = self.frame(p, heading)
        side, body = body.cut_left(_PICTURE_WIDTH, 10)
        if picture := picture_of(deck, self.shell.pictures, card.id):
            p.photo(side, picture)
        return tools, body

    def draw_top(self, p: Painter, name: Choice, main: Choice, box: Box) -> Box:
        """Draw the name and the key that Confirm takes. Returns the room under them."""
        p.highlight(main.key)
        top, box = box.cut_top(TOUCH + 16, GAP)
        right, left = top.cut_right(220, GAP)
        parts.choice(p, replace(name, note=_("Touch to edit its name")), left)
        parts.button(p, main.key, right, main.label, main.act, "check", main=True)
        return box


def offer_read_values(readings: Readings, editor: EditorPage) -> None:
    """Have the editor's card read, if its deck's layout may be known.

    Nothing ever replaces the keypad unasked. So the page of read values comes before it, and
    a reading that comes later only adds a key.
    """
    shell, deck, card = editor.shell, editor.taught_deck.deck(), editor.lesson.card
    picture = picture_of(deck, shell.pictures, card.id)
    was_offered = picture and picture.jpeg == shell.titles.confirmed
    if was_offered or not readings.may_know(card.kind, card.id):
        return
    page = ReadCardPage(shell, readings, editor)
    editor.on_tick, editor.read_key = page.ask, page.key
    in_view = not shell.legible.isdisjoint(markers_of(deck, card.id))
    if (picture or in_view) and not editor.as_before():
        editor.first_page = page


class ReadCardPage(_CardPage):
    """It lies over the editor, which goes on to ask for whatever was not read."""

    def __init__(self, shell: Shell, readings: Readings, editor: EditorPage) -> None:
        super().__init__(shell)
        self.editor, self._readings, self._asked = editor, readings, False
        self.values: ReadValues | None = None  # until the card has been read
        self._keypad_seen = False

    def ask(self) -> None:
        """The picture of a card with a sticker may be kept only after the editor has opened."""
        editor, deck = self.editor, self.editor.taught_deck.deck()
        if self._asked or not (
            picture := picture_of(deck, self.shell.pictures, editor.lesson.card.id)
        ):
            return

        def take(reading: Reading) -> None:
            if editor in self.shell.pages and not (editor.lesson.touched or editor.pad):
                editor.take_title(reading.title.text)
            card = editor.lesson.preview
            upright = picture_of(deck, self.shell.pictures, card.id) or picture
            self.values = ReadValues(self.shell, reading.values, upright)
            if self in self.shell.pages and card.missing and not self.values.adds_to(card):
                self.shell.act(self._to_keypad)  # there is nothing to check

        self._asked = True
        self._readings.read_kept(deck, editor.lesson.card, take)

    def tick(self) -> bool:
        return self.editor.tick()

    def scan(self, marker: int) -> bool:
        return self.editor.scan(marker)

    def _to_keypad(self) -> None:
        self.shell.remove(self)

    def _from_keypad(self) -> None:
        self._keypad_seen = True
        self.shell.open(self)

    def back(self) -> None:
        """Go back to where the owner came from."""
        self.shell.remove(self)
        if not self._keypad_seen:
            self.editor.back()

    def key(self) -> Choice | None:
        if self.values and self.values.adds_to(self.editor.lesson.preview):
            return Choice("as-read", _("As read"), self._from_keypad, "camera")
        return None

    def moment(self) -> object:
        return self.values

    def draw(self, p: Painter) -> None:
        deck, card = self.editor.taught_deck.deck(), self.editor.lesson.preview
        by_hand = Choice("by-hand", _("Teach it by hand"), self._to_keypad, "edit")
        name = Choice("name", card.title, self.editor.names.type_name)
        heading = _("Is this right?") if self.values else _("What is on this card?")
        p.highlight("accept" if self.values else by_hand.key)
        tools, body = self.draw_card(p, heading, deck, card)
        parts.tool(p, by_hand.key, tools, by_hand.label, by_hand.act, by_hand.icon)
        if self.values:
            main = Choice("accept", _("Accept"), self._accept)
            self.values.draw(p, deck, card, self.draw_top(p, name, main, body))
        elif self._asked or picture_of(deck, self.shell.pictures, card.id):
            draw_wait(p, body)
        else:
            words = _("Lay the whole card under the camera, so that it can be read.")
            p.text(words, body.inset(24), Size.HEAD, ink.DUST, align="centre")

    def _accept(self) -> None:
        self._to_keypad()
        self.editor.accept(self.values.values(self.editor.lesson.preview) if self.values else {})

    def undo(self) -> None:
        self._to_keypad()
        if not self.editor.lesson.touched:
            self.editor.undo()


def unchecked(learning: Learning, kind: Kind) -> list[str]:
    """The cards that have a picture and lack a value."""
    deck = learning.deck
    lacking = (card for card in deck.ids[kind] if deck.cards[card].missing)
    return [card for card in lacking if picture_of(deck, learning.pictures, card)]


class ReviewPage(_CardPage):
    """One card after another. `teach` opens the editor for what a card still lacks."""

    def __init__(
        self,
        shell: Shell,
        learning: Learning,
        cards: Sequence[str],
        teach: Callable[[str, Callable[[], object]], object],
    ) -> None:
        super().__init__(shell)
        self._learning, self._cards, self._teach = learning, cards, teach
        self._readings = Readings(shell, learning)
        self._done: list[tuple[Card, Card]] = []  # each as it was before, and as it was left
        self._values: ReadValues | None = None  # until the card has been read
        self._name = ""
        self._read()

    @property
    def _card(self) -> Card:
        return self._learning.deck.cards[self._cards[len(self._done)]]

    def _read(self) -> None:
        deck, card = self._learning.deck, self._card
        picture = picture_of(deck, self.shell.pictures, card.id)

        def take(reading: Reading) -> None:
            if self in self.shell.pages and self._card == card and picture:
                self._values = ReadValues(self.shell, reading.values, picture)
                if reading.title.text and not self._name and not is_confirmed(card, picture):
                    self._name = spelled(reading.title.text, deck, self._learning.adopted)

        self._values, self._name = None, ""
        if not self._readings.read_kept(deck, card, take) and picture:
            self._values = ReadValues(self.shell, {}, picture)

    def _named(self) -> Card:
        """The card under the name that was typed or read here."""
        card, learning = self._card, self._learning
        if self._name in ("", card.name):
            return card
        return with_name(learning.deck, without(card, supplied(card)), self._name, learning.adopted)

    def _type_name(self) -> None:
        def take(name: str) -> None:
            self._name = name

        self.shell.open(TextPage(self.shell, _("Name"), self._named().name, LONGEST_NAME, take))

    def tick(self) -> bool:
        self._readings.study_ahead()
        return False

    def moment(self) -> object:
        return len(self._done), self._values

    def draw(self, p: Painter) -> None:
        deck, card, left = self._learning.deck, self._named(), len(self._cards) - len(self._done)
        heading = ngettext("{count} card to check", "{count} cards to check", left)
        tools, body = self.draw_card(p, heading.format(count=left), deck, card)
        parts.tool(p, "skip", tools, _("Skip"), partial(self._next, self._card), "right")
        is_read = not card.missing or (self._values and self._values.adds_to(card))
        main = Choice("accept", _("Accept") if is_read else _("Teach it by hand"), self._accept)
        body = self.draw_top(p, Choice("name", card.title, self._type_name), main, body)
        if self._values:
            self._values.draw(p, deck, card, body)
        else:
            draw_wait(p, body)

    def _accept(self) -> None:
        deck, card, named = self._learning.deck, self._card, self._named()
        accepted = self._values.filled(deck, named) if self._values else named
        self._learning.teach(deck, with_card(deck, accepted))
        if self._card.missing:
            self._teach(card.id, partial(self._next, card))
        else:
            self._next(card)

    def _next(self, before: Card) -> None:
        if len(self._done) + 1 == len(self._cards):
            self.back()
        else:
            self._done.append((before, self._card))
            self._read()

    def undo(self) -> None:
        """Take back the last card's values, and show it again."""
        if not self._done:
            self.back()
            return
        deck, (before, after) = self._learning.deck, self._done[-1]
        self._learning.teach(with_card(deck, after), with_card(deck, before))
        self._done.pop()
        self._read()


class DisagreementPage(_CardPage):
    """A taught value beside what the picture shows. Neither answer is the default."""

    def __init__(
        self, shell: Shell, learning: Learning, found: Disagreement, keep: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._learning, self._found, self._keep = learning, found, keep

    def draw(self, p: Painter) -> None:
        deck, (card_id, key, read) = self._learning.deck, self._found
        card = deck.cards[card_id]
        top, body = self.draw_card(p, _("Which value is right?"), deck, card)[1].cut_top(TOUCH)
        p.text(card.title, top, Size.HEAD, bold=True, name=True)
        answers = (
            ("printed", _("The picture shows this"), changed(card, read.values), read),
            ("taught", _("You taught this"), card, None),
        )
        for (name, words, version, source), place in zip(answers, body.grid(1, 2), strict=True):
            parts.plate(p, name, place, partial(self._take, version))
            caption, place = place.inset(0, 6).cut_top(36)
            p.text(words, caption.inset(10, 0), Size.HEAD, bold=True)
            draw_value(p, deck, version, key, source, place)

    def _take(self, card: Card) -> None:
        deck = self._learning.deck
        if card == deck.cards[card.id]:
            self._keep()
        else:
            self._learning.teach(deck, with_card(deck, card))
        self.back()
