"""The values that were read on a card, each beside the piece of the picture that shows it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from companion.art import palette as ink
from companion.core.views import Chip, Choice
from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.known_cards import Values
from companion.games.road.deck.lesson import changed, fields_as_shown, without
from companion.games.road.learning.printed_values import Read, with_values
from companion.games.road.rules.cards import ITEMS, LINES, Card, Deck, Kind
from companion.games.road.screens.deck.editor import EditorPage, TaughtDeck
from companion.games.road.screens.road_type_page import type_choices
from companion.games.road.view.card_words import key_label
from companion.games.road.view.faces import value_chips
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, Box
from companion.ui.lists import MenuPage
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size

_TALLEST_ROW, _CAPTION = 110, 24


class ReadValues:
    """Nothing here is saved. The page that shows it takes `values` when the owner confirms."""

    def __init__(self, shell: Shell, read: Mapping[str, Read], picture: CardPicture) -> None:
        self._shell, self._read, self._picture = shell, read, picture
        self._edits: dict[str, Any] = {}

    def adds_to(self, card: Card) -> bool:
        return bool(card.missing and self.values(card))

    def values(self, card: Card) -> Values:
        """What was read where the card has no value yet, and then the owner's edits."""
        read = (each.values for key, each in self._read.items() if key not in card.values)
        values = {key: value for some in read for key, value in some.items()} | self._edits
        item_type = values.get("type", card.values.get("type"))
        if card.kind in ITEMS and item_type != "weapon":
            values.pop("strength", None)
        if item_type in ("food", "care") and values.get("use") == ():
            del values["use"]
        return values

    def filled(self, deck: Deck, card: Card) -> Card:
        return with_values(deck, card, self.values(card))

    def draw(self, p: Painter, deck: Deck, card: Card, box: Box) -> None:
        shown = changed(card, self.values(card))
        keys = list(fields_as_shown(shown))
        if card.kind is Kind.ROAD and "type" in shown.values:
            keys.append("type")
        figures = [key for key in keys if key not in LINES]
        lines, extras = [[key] for key in keys if key in LINES], _extras(shown)
        rows = [figures[:-2], figures[-2:], *lines, []]
        rows[0 if lines else -1] += extras  # so that there are never more than three rows
        rows = [row for row in rows if row]
        box = box.cut_top(min(box.h, len(rows) * (_TALLEST_ROW + GAP) - GAP))[0]
        for row, strip in zip(rows, box.grid(1, len(rows)), strict=True):
            for key, place in zip(row, strip.grid(len(row)), strict=True):
                parts.plate(p, f"edit {key}", place, partial(self._edit, deck, card, key))
                read = self._read.get(key)
                is_read = read and key not in (*card.values, *self._edits) and key in shown.values
                draw_value(p, deck, shown, key, read if is_read else None, place)

    def _edit(self, deck: Deck, card: Card, key: str) -> None:
        """The editor works on a draft of the card, and closes once this value is given."""
        if card.kind is Kind.ROAD and key == "type":
            self._shell.open(
                MenuPage(self._shell, label_of(card, key), type_choices(self._edits.update))
            )
            return
        draft = changed(card, self.values(card))
        asked = [key] if key in fields_as_shown(draft) else []  # with none, it stays until Done
        draft = without(draft, asked)

        def take() -> None:
            given = editor.lesson.card.values
            self._edits |= {k: v for k, v in given.items() if draft.values.get(k) != v}

        unsaved = TaughtDeck(lambda: with_card(deck, draft), lambda _card: None)
        editor = EditorPage(self._shell, unsaved, card.id, asked, done=take, undone=lambda: None)
        editor.picture = self._picture
        if key in LINES and editor.lesson.key != key and card.kind is not Kind.FATALITY:
            editor.lesson.open(key)
        self._shell.open(editor)


def _extras(card: Card) -> list[str]:
    """The keys of what a card has besides its usual values, as a name may bring."""
    values, has_line = card.values, "use" in fields_as_shown(card) and "use" in card.values
    has = {
        "use": values.get("use") and not has_line,
        "power": values.get("power", "no") != "no",
        "keep": values.get("keep") and not has_line,
        "tags": card.known_as("animal"),
    }
    return [key for key in has if has[key]]


def draw_name(p: Painter, name: Choice, piece: CardPicture | None, box: Box) -> None:
    """The key that edits a name, with the title's piece of the picture if it was read."""
    if piece is None:
        parts.choice(p, name, box)
        return
    parts.plate(p, name.key, box, name.act)
    above, below = box.inset(8, 5).cut_top(34, 2)
    p.photo(above, piece)
    p.text(name.label, below, Size.HEAD, bold=True, align="centre", name=True)


def draw_wait(p: Painter, box: Box) -> None:
    p.text(_("Reading the card…"), box, Size.HEAD, ink.DUST, align="centre")


def label_of(card: Card, key: str) -> str:
    if (card.kind, key) == (Kind.ROAD, "type"):
        return _("Type, for scenarios")
    return {"keep": _("Kept"), "tags": _("Animal")}.get(key) or key_label(key)


def chips_of(deck: Deck, card: Card, key: str) -> tuple[Chip, ...]:
    if (card.kind, key) == (Kind.ROAD, "type"):
        named = (c for c in type_choices(dict) if c.key == f"type {card.values[key]}")
        return tuple(Chip(choice.icon, choice.label) for choice in named)
    if key in ("keep", "tags"):
        return (Chip("check", _("Yes")),)
    chips = value_chips(deck, card, key)
    if key == "use" and card.values.get("keep"):
        return *chips, Chip("", _("keep"), "dim")
    return chips


def draw_value(p: Painter, deck: Deck, card: Card, key: str, read: Read | None, box: Box) -> None:
    caption, box = box.inset(10, 3).cut_top(_CAPTION)
    if read:
        tag, caption = caption.cut_right(60)
        p.text(_("Read"), tag, Size.NOTE, ink.AMBER, bold=True, align="right")
    p.text(label_of(card, key), caption, Size.NOTE, ink.DUST)
    if key not in card.values:
        p.text(_("Not read. You enter it next."), box, Size.NOTE, ink.DUST)
        return
    if read and read.piece:
        piece, box = box.cut_left(box.w * (0.45 if key in LINES else 0.4), GAP)
        p.photo(piece.inset(0, 2), read.piece)
    chips = chips_of(deck, card, key)
    size = Size.HEAD if parts.chips_width(p, chips, Size.HEAD) <= box.w else Size.NOTE
    parts.chips(p, chips, box, size)
