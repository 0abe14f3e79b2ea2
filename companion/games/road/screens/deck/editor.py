"""The card editor: the card's picture, and all its values beside it, to be given in any order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.core.views import Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.known_cards import Values, unmet_needs
from companion.games.road.deck.lesson import Lesson, plain_tag
from companion.games.road.deck.library import Library
from companion.games.road.deck.stickers import markers_of
from companion.games.road.learning.card_pictures import picture_of, pictured
from companion.games.road.rules.cards import ITEMS, Card, Deck, Kind
from companion.games.road.screens.deck import row_panels
from companion.games.road.screens.deck.names import Names
from companion.games.road.screens.deck.pads import Pad, Pads
from companion.games.road.screens.road_type_page import type_choices
from companion.games.road.view.card_words import key_label, question
from companion.games.road.view.faces import face, value_chips
from companion.games.road.view.lesson_rows import Rows
from companion.hardware.buttons import Key
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.entry import TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.page import BACK, Page
from companion.ui.paint import Painter
from companion.ui.picture_page import PicturePage
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage

_SIDE = 226


@dataclass(frozen=True)
class TaughtDeck:
    """The deck that is being taught: the owner's, or a game's copy."""

    deck: Callable[[], Deck]
    save: Callable[[Card], object]
    library: Library | None = None
    more: Callable[["EditorPage"], Sequence[Choice]] = lambda _editor: ()
    as_before: Callable[[Card], Card] = lambda card: card  # with what Undo took from it


class EditorPage(ShellPage):
    """With keys, it closes once those are given. With none, it stays until it is left."""

    ignores_cards = True

    def __init__(
        self,
        shell: Shell,
        taught_deck: TaughtDeck,
        card: str,
        keys: Sequence[str] = (),
        *,
        done: Callable[[], object] = lambda: None,
        undone: Callable[[], object] | None = None,
    ) -> None:
        """`undone` takes the place of `done` if Undo closes it."""
        super().__init__(shell)
        self.taught_deck, self.stays = taught_deck, not keys
        self._done, self._undone = done, undone or done
        self.picture: CardPicture | None = None  # for a card whose own is not kept yet
        self.on_tick: Callable[[], object] = lambda: None
        self.first_page: Page | None = None  # it lies over the editor when that opens
        self.read_key: Callable[[], Choice | None] = lambda: None  # leads to values that were read
        self.on_card: Callable[[int], bool] = lambda _marker: False  # as `scan`
        self._passed: list[tuple[str, str]] = []  # each move of the highlight: from, and to
        self.heading = ""  # in place of the usual question about a whole card
        self.first_pad: Pad | None = None  # it was shown first, so Back from it closes the editor
        self._begin(card, keys)

    def _begin(self, card: str, keys: Sequence[str]) -> None:
        taught, deck = self.taught_deck, self.taught_deck.deck()
        self.lesson = Lesson(deck.cards[card], keys, taught.save, unmet_needs(deck))
        self.names = Names(self.shell, taught.deck, taught.library, self.lesson)
        self.pad: Pad | None = None
        self._steps: set[str] = set()  # the keys of the open line's pictograms
        self._answered = self.lesson.card
        self._take_name()

    def reload(self) -> None:
        self._begin(self.lesson.card.id, self.lesson.keys)

    def show(self, pad: Pad | None) -> None:
        self.pad, self.scroll = pad, Scroll()

    def _take_name(self) -> bool:
        """A name that is read never closes the page: the player has yet to see it."""
        if taken := not self.stays and self.names.take_as_read():
            self._answered = self.lesson.card
            if self.pad and self.pad.asks in self.lesson.card.values:
                self.show(None)
        return taken

    def take_title(self, title: str) -> None:
        self.names.take_instead(title)
        self._answered = self.lesson.card

    def accept(self, values: Values) -> None:
        """Take the values that were read, and close if nothing else is lacking."""
        if values:
            self.lesson.answer(values)
        elif not self.lesson.lacking:
            self._leave()

    def tick(self) -> bool:
        self.on_tick()
        return self._take_name()

    def scan(self, marker: int) -> bool:
        half_entered = self.pad or self.lesson.preview != self.lesson.card
        return not half_entered and self.on_card(marker)

    def update(self) -> None:
        lesson = self.lesson
        answered, self._answered = lesson.card != self._answered, lesson.card
        if self.stays or self.pad or lesson.key in lesson.preview.values or not answered:
            return
        if not lesson.lacking:
            self._leave()
        elif lesson.lacking == ["name"]:
            self.show(self.names.pad())

    def next_page(self) -> Page | None:
        page, self.first_page = self.first_page, None
        return page

    def moment(self) -> object:
        return self.pad and self.pad.title, self.lesson.key

    @property
    def _asks_which_card(self) -> bool:
        """Leaving that question puts the card back, since nothing says yet what it is."""
        pad = None if self.lesson.touched else self.pad
        return pad is not None and (pad.asks == "tags" or pad is self.first_pad)

    def back(self) -> None:
        if self._asks_which_card:
            self.undo()
        elif self.pad:
            self.show(None)
        else:
            self._leave()

    def _leave(self) -> None:
        self.lesson.finish()
        super().back()
        self._done()

    def undo(self) -> None:
        if self.pad and not self._asks_which_card:
            self.show(None)
        elif self.lesson.touched:
            self._quietly(self.lesson.undo)
        else:
            super().back()
            self._undone()

    def press(self, key: Key) -> bool:
        """Straight after Destiny, Undo moves the highlight back, as a lap is long here."""
        stage, passed = self.shell.stage, self._passed
        if key is Key.CONFIRM or (passed and passed[-1][1] != stage.focus):
            passed.clear()
        if back := key is Key.UNDO and bool(passed):
            stage.focus = passed.pop()[0]
        return back

    def destiny(self) -> None:
        before = self._passed[-1][1] if self._passed else ""
        self._step_highlight()
        self._passed.append((before, self.shell.stage.focus))

    def _step_highlight(self) -> None:
        """The next value's whole answers come first, and then the pictograms of the open line."""
        stage, lacking = self.shell.stage, self.lesson.lacking
        if self.pad or not lacking:
            super().destiny()
            return
        keys = [stop.key for stop in stage.painter.stops]
        own = [key for key in keys if key.startswith(f"{lacking[0]} ")]
        own += ["power"] * (lacking[0] == "use") + [lacking[0]] * (lacking[0] != self.lesson.key)
        steps = [key for key in keys if key in self._steps]
        # Few Road cards can't be crossed, so there the pictograms are the common answers.
        first, then = (steps, own) if lacking[0] == self.lesson.key == "cross" else (own, steps)
        stage.step_among(first, [*then, *keys])

    def _from_pad(self, act: Callable[[], object]) -> None:
        self.show(None)
        act()

    def draw(self, p: Painter) -> None:
        lesson, deck = self.lesson, self.taught_deck.deck()
        pads = Pads(self.shell, deck, lesson, self.show, self.taught_deck.save)
        view = Rows(deck, lesson, pads.others)
        p.highlight(self._suggested(view))
        bar, body = p.screen.inset(10, 8).cut_top(TOUCH, 8)
        side, body = body.cut_left(_SIDE, 8)
        if self.pad:
            self.frame(p, self.pad.title, 0)
            keys = [replace(key, act=partial(self._from_pad, key.act)) for key in self.pad.keys]
            parts.choice_list(p, self.scroll, keys, body, self.pad.columns, tallest=128)
        else:
            steps = pads.steps()
            self._steps = {step.key for row in steps for step in row}
            row_panels.values(p, lesson, view, steps, body)
            self._draw_bar(p, pads, bar)
        self._draw_card(p, with_card(deck, lesson.preview), side)

    def _suggested(self, view: Rows) -> str:
        lacking = self.lesson.lacking
        if self.pad:
            return self.pad.keys[0].key if len(self.pad.keys) == 1 else ""
        if self.names.read() or lacking == ["name"]:
            return "name"
        if not lacking:
            return "ok"
        if self.as_before():
            return "before"
        if (read := self.read_key()) and not self.lesson.touched:
            return read.key
        return next((row.likely for row in view if row.key == lacking[0]), "")

    def _draw_bar(self, p: Painter, pads: Pads, bar: Box) -> None:
        lesson, card = self.lesson, self.lesson.card
        later = lesson.whole and not self.stays and bool(lesson.lacking)
        corner, bar = bar.cut_left(BACK, 14)
        label, icon = (_("Later"), "right") if later else (_("Back"), "left")
        parts.tool(p, "close", corner, label, self.back, icon)
        tools = [
            Choice("more", _("More…"), partial(self._more, pads), "menu"),
            Choice("undo", _("Undo"), self.undo, "undo"),
        ]
        if card.kind is Kind.ENCOUNTER:
            animal = card.known_as("animal")
            tags = tuple(tag for tag in card.values.get("tags", ()) if tag != "animal")
            if not animal:
                tags += ("animal",)
            toggle = partial(self._quietly, partial(lesson.mark, {"tags": tags}))
            tools.insert(0, Choice("animal", _("Animal"), toggle, "check" if animal else "blank"))
        place, bar = bar.cut_right(110, GAP)
        if before := self.as_before():
            restore = partial(self._quietly, partial(lesson.take, before))
            parts.button(p, "before", place, _("As before"), restore, "redo")
        elif read := self.read_key():
            parts.button(p, read.key, place, read.label, read.act, read.icon)
        else:
            parts.button(
                p, "ok", place, _("Done"), self._finish, "check", live=not lesson.lacking, main=True
            )
        for tool in reversed(tools):
            place, bar = bar.cut_right(72, GAP)
            parts.tool(p, tool.key, place, tool.label, tool.act, tool.icon)
        parts.title(p, self._heading(), bar)

    def _heading(self) -> str:
        lesson = self.lesson
        if self.stays:
            return lesson.card.kind.label
        if lesson.whole and self.heading:
            return self.heading
        if lesson.whole and lesson.card.kind is Kind.DESTINATION:
            return _("What is in row {letter}?").format(letter=lesson.card.id)
        if lesson.whole:
            return _("What is on this card?")
        return question(next(iter(lesson.lacking), lesson.key or lesson.keys[0]))

    def _finish(self) -> None:
        if self.lesson.lacking == ["name"]:
            self.show(self.names.pad())
        elif self.lesson.lacking:
            self.shell.sounds.play("refusal")
        else:
            self._leave()

    def _quietly(self, act: Callable[[], object]) -> None:
        """An answer after which the page stays, even if nothing is missing."""
        act()
        self._answered = self.lesson.card

    def as_before(self) -> Card | None:
        before = self.taught_deck.as_before(card := self.lesson.card)
        fresh = card.missing and not self.lesson.touched
        return before if fresh and len(before.missing) < len(card.missing) else None

    def _draw_card(self, p: Painter, deck: Deck, box: Box) -> None:
        card, read = self.lesson.card, self.names.read()
        below, box = box.cut_bottom(TOUCH, GAP)
        if self.picture:
            p.photo(box, self.picture)
        elif photo := picture_of(deck, self.shell.pictures, card.id):
            parts.halo(p, "photo", box)
            p.target("photo", box, self._open_picture)
            p.photo(box, photo)
        else:
            parts.card_face(p, face(deck, card.id), box)
        if read:
            name = Choice(
                "name", read, partial(self.names.rename, read), note=_("Is this its name?")
            )
        else:
            note = _("Touch to edit its name") if card.name else _("Touch to name it")
            name = Choice("name", card.title, lambda: self.show(self.names.pad()), note=note)
        parts.choice(p, name, below)

    def _open_picture(self) -> None:
        deck, card = self.taught_deck.deck(), self.lesson.card
        marker = pictured(deck, self.shell.pictures, card.id)
        if marker is None:  # by a sticker, if the camera sees this card's
            face, sticker = markers_of(deck, card.id)
            marker = sticker if sticker in self.shell.legible else face
        self.shell.open(PicturePage(self.shell, marker, card.title))

    def _more(self, pads: Pads) -> None:
        self.show(Pad(self.lesson.card.title, list(self._extras(pads)), 3))

    def _extras(self, pads: Pads) -> Iterator[Choice]:
        deck, card = self.taught_deck.deck(), self.lesson.card
        if card.kind in (*ITEMS, Kind.ENCOUNTER):
            key = "back" if card.kind is Kind.ENCOUNTER else "power"
            chips = value_chips(deck, card, key) if key in card.values else ()
            yield Choice(key, key_label(key), partial(pads.others, key), chips=chips)
        if card.kind is Kind.ROAD:
            types = type_choices(self.lesson.answer)
            now = next((c.label for c in types if c.key == f"type {card.values.get('type')}"), "")
            title = _("Type, for scenarios")
            pad = Pad(f"{title} ({now})" if now else title, types, 3)
            yield Choice("type", title, partial(self.show, pad), note=now)
        if card.values.get("type") == "weapon":
            yield Choice("use", key_label("use"), partial(self.lesson.open, "use"))
        if card.kind in (*ITEMS, Kind.ENCOUNTER):
            tags = ", ".join(card.values.get("tags", ()))
            page = TextPage(self.shell, _("Tags, with commas"), tags, 80, self._set_tags)
            yield Choice("tags", _("Tags"), partial(self.shell.open, page), note=tags)
        yield Choice("rename", _("Type its name"), self.names.type_name, "edit")
        if markers_of(deck, card.id) and self.taught_deck.library:
            yield Choice("picture", _("Picture"), self._open_picture, "camera")
        yield from self.taught_deck.more(self)

    def _set_tags(self, text: str) -> None:
        tags = (plain_tag(tag) for tag in text.split(",") if tag.strip())
        self.lesson.answer({"tags": tuple(tag for tag in dict.fromkeys(tags) if tag != "no")})
