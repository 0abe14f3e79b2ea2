"""The card editor: a live picture of the card beside one question at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.core.views import Chip, Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.known_cards import starting_points
from companion.games.road.deck.lesson import IDENTITY, Lesson, untouched
from companion.games.road.rules.cards import ITEMS, LINES, REQUIRED, Card, Deck, Kind
from companion.games.road.screens.deck.pads import Pads, plain_tag
from companion.games.road.view.card_words import key_label, question
from companion.games.road.view.faces import face, value_chips
from companion.language import _
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage

_LONGEST_NAME = 40
_ROWS = 5


@dataclass(frozen=True)
class TaughtDeck:
    """The deck that is being taught: the owner's, or a game's copy."""

    deck: Callable[[], Deck]
    save: Callable[[Card], object]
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
        return self.lesson.key, self.lesson.card.values.get("keep")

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
        side, body = body.cut_left(176, 10)
        below, side = side.cut_bottom(TOUCH, GAP)
        parts.card_face(p, face(deck, card.id), side)
        if not lesson.key:
            if card.missing:
                p.highlight("rest")
                parts.button(p, "rest", tools, _("Fill in the rest"), lesson.ask_all, "edit")
            self._grid(p, list(self._overview(deck, card)), 4, body, tools)
            return
        if untouched(card) and lesson.key != IDENTITY and starting_points(deck, card):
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
        yield from self.taught_deck.more(self)

    def _ask(self, key: str) -> None:
        self.lesson.ask(key)
        if self.lesson.card.kind in (*ITEMS, Kind.ENCOUNTER) and self.lesson.card.tags_unknown:
            self.lesson.queue.insert(0, IDENTITY)

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            self.lesson.queue.insert(0, "name")
            self.lesson.answer({"name": name} if name or "name" in self.lesson.card.values else {})

        name = self.lesson.card.values.get("name", "")
        self.shell.open(TextPage(self.shell, _("Name (optional)"), name, _LONGEST_NAME, named))

    def _set_tags(self, text: str) -> None:
        tags = (plain_tag(tag) for tag in text.split(",") if tag.strip())
        self.lesson.answer({"tags": tuple(tag for tag in dict.fromkeys(tags) if tag != "no")})
