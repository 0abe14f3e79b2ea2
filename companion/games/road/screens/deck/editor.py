"""The card editor: a live picture of the card beside one question at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.card_pictures import picture_of, pictured
from companion.games.road.deck.known_cards import starting_points
from companion.games.road.deck.lesson import IDENTITY, Lesson, untouched
from companion.games.road.deck.library import Library
from companion.games.road.deck.naming import LONGEST_NAME, spelled, with_name
from companion.games.road.deck.stickers import markers_of
from companion.games.road.rules.cards import ITEMS, LINES, REQUIRED, Card, Deck, Kind
from companion.games.road.screens.deck.pads import Pads, plain_tag
from companion.games.road.view.card_words import key_label, question
from companion.games.road.view.faces import face, value_chips
from companion.language import _
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.picture_page import PicturePage
from companion.ui.shell import Shell, ShellPage

_SIDE = 210
_ROWS = 5


@dataclass(frozen=True)
class TaughtDeck:
    """The deck that is being taught: the owner's, or a game's copy."""

    deck: Callable[[], Deck]
    save: Callable[[Card], object]
    library: Library | None = None
    more: Callable[["EditorPage"], Sequence[Choice]] = lambda _editor: ()


class EditorPage(ShellPage):
    """With keys, it asks for those and closes. With none, it shows all of the card's values."""

    ignores_cards = True

    def __init__(
        self,
        shell: Shell,
        taught_deck: TaughtDeck,
        card: str,
        keys: Sequence[str] = (),
        *,
        wanted: Sequence[str] = (),
        done: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(shell)
        self.taught_deck, self.wanted, self.done = taught_deck, wanted, done
        self.lesson = Lesson(taught_deck.deck().cards[card], keys, self._save)
        self.stays = not keys
        if self.stays:
            self.lesson.queue = []

    def _save(self, card: Card) -> None:
        self.taught_deck.save(card)
        self.wanted, self.list_page = (), 0

    def reload(self) -> None:
        self.lesson.card, self.lesson.queue = self.taught_deck.deck().cards[self.lesson.card.id], []
        self.lesson.line, self.lesson.whole = (), False

    def moment(self) -> object:
        card = self.lesson.card
        return self.lesson.key, card.values.get("keep"), card.name

    def back(self) -> None:
        if self.stays and self.lesson.key:
            self.reload()
        else:
            super().back()
            self.done()

    def undo(self) -> None:
        if self.lesson.line:
            self.lesson.erase()
        else:
            self.back()

    def destiny(self) -> None:
        return

    def settle(self) -> None:
        if self.lesson.key == "name":
            self.lesson.queue.pop(0)
            self._ask_name()
        elif not self.lesson.key and not self.stays:
            self.back()

    def draw(self, p: Painter) -> None:
        lesson, card = self.lesson, self.lesson.preview()
        deck = with_card(self.taught_deck.deck(), card)
        tools, body = self.frame(p, question(lesson.key) if lesson.key else card.title)
        photographed = pictured(deck, self.shell.pictures, card.id) is not None
        side, body = body.cut_left(_SIDE if photographed else 176, 10)
        below, side = side.cut_bottom(TOUCH, GAP)
        if photographed:
            self._draw_photo(p, deck, card, side)
        else:
            parts.card_face(p, face(deck, card.id), side)
        if read := self._name_read(deck):
            accept = Choice(
                "named", read, partial(self._take_name, read), note=_("Is this its name?")
            )
            p.highlight("named" if not lesson.line else "")
            parts.choice(p, accept, below)
        if not lesson.key:
            if card.missing:
                p.highlight("rest")
                parts.button(p, "rest", tools, _("Fill in the rest"), lesson.ask_all, "edit")
            self._grid(p, list(self._overview(deck, card)), 4, body, tools)
            return
        if read:
            pass
        elif untouched(card) and lesson.key != IDENTITY and starting_points(deck, card):
            known = partial(lesson.queue.insert, 0, IDENTITY)
            parts.button(p, "known", below, _("Known card"), known, "search")
        elif not self.stays:
            parts.button(p, "all", below, _("All values"), self._show_all, "edit")
        if lesson.key in LINES:
            p.highlight("ok")
            parts.button(
                p, "ok", tools, _("OK"), lesson.finish_line, "check", live=bool(lesson.line)
            )
        elif len(self.wanted) == 1:
            p.highlight(f"is {self.wanted[0]}")
        elif lesson.key == IDENTITY:
            p.highlight(card.name)  # which the rulebook may give
        keys, columns = Pads(self.shell, deck, lesson, self.wanted, self.taught_deck.save).buttons()
        if lesson.key in LINES:  # OK stands where the arrows to a second page would
            columns = max(columns, -(-len(keys) // _ROWS))
        self._grid(p, keys, columns, body, tools)

    def _draw_photo(self, p: Painter, deck: Deck, card: Card, box: Box) -> None:
        """The printed card, and under it the line that is being copied from it."""
        if self.lesson.key in LINES:
            strip, box = box.cut_bottom(50, 4)
            p.fill(strip, ink.PANEL, 8)
            if self.lesson.key in card.values:
                parts.chips(
                    p, value_chips(deck, card, self.lesson.key), strip.inset(6, 1), 20, "centre"
                )
        if p.focus == "photo":
            p.fill(box.inset(-3), ink.AMBER, 10)
        p.target("photo", box, self._open_picture)
        parts.card_face(p, face(deck, card.id), box)

    def _open_picture(self) -> None:
        deck, card = self.taught_deck.deck(), self.lesson.card
        marker = pictured(deck, self.shell.pictures, card.id)
        if marker is None:  # by a sticker, if the camera sees this card's
            face, sticker = markers_of(deck, card.id)
            marker = sticker if sticker in self.shell.legible else face
        self.shell.open(PicturePage(self.shell, marker, card.title))

    @property
    def _adopted(self) -> Deck | None:
        return self.taught_deck.library.adopted() if self.taught_deck.library else None

    def _name_read(self, deck: Deck) -> str:
        card = self.lesson.card
        picture = picture_of(deck, self.shell.pictures, card.id)
        unnamed = not card.name and "name" not in card.values
        return (
            spelled(picture.read, deck, self._adopted)
            if picture and picture.read and unnamed
            else ""
        )

    def _take_name(self, name: str) -> None:
        self.lesson.take_name(
            with_name(self.taught_deck.deck(), self.lesson.card, name, self._adopted)
        )

    def _grid(
        self, p: Painter, choices: Sequence[Choice], columns: int, box: Box, tools: Box
    ) -> None:
        shown = self.paged(p, choices, columns * _ROWS, tools)
        rows = max(4, -(-len(shown) // columns))
        for choice, place in zip(shown, box.grid(columns, rows), strict=False):
            parts.choice(p, choice, place)

    def _show_all(self) -> None:
        self.stays = True
        self.reload()

    def _overview(self, deck: Deck, card: Card) -> Iterator[Choice]:
        keys = list(REQUIRED[card.kind])
        if card.kind in ITEMS:
            keys += ["strength"] * (card.values.get("type") == "weapon") + ["use", "power"]
        keys += ["back"] * (card.kind is Kind.ENCOUNTER)
        for key in keys:
            absent = key not in card.values and not card.missing and key != "back"
            chips = (Chip("close", tone="bad"),) if absent else value_chips(deck, card, key)
            yield Choice(key, key_label(key), partial(self._ask, key), chips=chips)
        yield Choice("name", _("Name"), self._ask_name, note=card.values.get("name", ""))
        if card.kind in (*ITEMS, Kind.ENCOUNTER):
            tags = ", ".join(card.values.get("tags", ()))
            page = TextPage(self.shell, _("Tags, with commas"), tags, 80, self._set_tags)
            yield Choice("tags", _("Tags"), partial(self.shell.open, page), note=tags)
        if starting_points(deck, card):
            yield Choice("known", _("Known card"), partial(self.lesson.ask, IDENTITY), "search")
        if markers_of(deck, card.id) and self.taught_deck.library:
            yield Choice("picture", _("Picture"), self._open_picture, "camera")
        yield from self.taught_deck.more(self)

    def _ask(self, key: str) -> None:
        self.lesson.ask(key)
        if self.lesson.card.kind in (*ITEMS, Kind.ENCOUNTER) and self.lesson.card.tags_unknown:
            self.lesson.queue.insert(0, IDENTITY)

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            self.lesson.queue.insert(0, "name")
            self.lesson.answer({"name": name} if name or "name" in self.lesson.card.values else {})

        name = self.lesson.card.values.get("name") or self._name_read(self.taught_deck.deck())
        self.shell.open(TextPage(self.shell, _("Name (optional)"), name, LONGEST_NAME, named))

    def _set_tags(self, text: str) -> None:
        tags = (plain_tag(tag) for tag in text.split(",") if tag.strip())
        self.lesson.answer({"tags": tuple(tag for tag in dict.fromkeys(tags) if tag != "no")})
