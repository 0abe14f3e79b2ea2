"""Looking up a thing on the screen, by touching it or holding a finger on it."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from companion.art import palette as ink
from companion.core.lookups import Entry, Link, Lookup, explained, symbols_of
from companion.core.views import Meanings
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.page import Page, PageStack
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_REACH = 28  # how far from a lone symbol a finger may land
_TITLE, _CHIPS, _TEXT = Size.BODY, Size.BODY, Size.BODY
_MARK, _ARROW, _MARGIN = 54, 26, 8
_ONE_COLUMN = 5  # entries


class LookupPage(Page):
    """A look-up's entries, each as tall as it needs to be."""

    def __init__(self, shell: PageStack, lookup: Lookup) -> None:
        super().__init__(shell)
        self.lookup = lookup

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        face, entries = self.lookup.face, self.lookup.entries
        _tools, body = self.frame(p, self.lookup.title, 0)
        if face:
            card, body = body.cut_left(236, 14)
            parts.card_face(p, face, card.cut_top(380)[0])
            p.cards.clear()  # touching it would only lead here again
        columns = 1 if face or len(entries) <= _ONE_COLUMN else 2
        places = list(_places(p, entries, body._replace(y=0).grid(columns)))
        height = max((place.bottom for place in places), default=0)
        has_links = any(entry.link for entry in entries)
        with p.scrolling(self.scroll, body, height) as whole:
            for number, (entry, place) in enumerate(zip(entries, places, strict=True)):
                box = place._replace(y=place.y + whole.y)
                if box.within(body).h:
                    self._draw_entry(p, f"entry {number}", entry, box, has_links)

    def _draw_entry(self, p: Painter, key: str, entry: Entry, box: Box, has_links: bool) -> None:
        if entry.link:
            parts.plate(p, key, box, partial(look_up, self.shell, entry.link))
        else:
            p.panel(box, ink.PANEL, ink.DUST if p.focus == key else ink.PANEL)
            if has_links and self.scroll.most:  # the highlight must be able to scroll past it
                p.stop(key, box)
        _entry(p, entry, box)


def _heights(p: Painter, entry: Entry, width: float) -> tuple[float, float, float]:
    width -= _MARK + (_ARROW if entry.link else _MARGIN)
    return (
        p.text_height(entry.title, width, _TITLE, bold=True),
        parts.chips_height(p, entry.chips, width, _CHIPS),
        p.text_height(entry.text, width, _TEXT),
    )


def _places(p: Painter, entries: Sequence[Entry], columns: Sequence[Box]) -> Iterator[Box]:
    top = 0.0
    for first in range(0, len(entries), len(columns)):
        row = entries[first : first + len(columns)]
        height = max(TOUCH, *(sum(_heights(p, each, columns[0].w)) + 2 * _MARGIN for each in row))
        yield from (column._replace(y=top, h=height) for column in columns[: len(row)])
        top += height + GAP


def _entry(p: Painter, entry: Entry, box: Box) -> None:
    heights = _heights(p, entry, box.w)
    mark, box = box.cut_left(_MARK)
    arrow, box = box.cut_right(_ARROW if entry.link else _MARGIN)
    if entry.icon == "?":
        p.text(entry.icon, mark, Size.TITLE, bold=True, align="centre")
    else:
        p.icon(entry.icon, mark, size=30)
    if entry.link:
        p.icon("right", arrow, ink.DUST, 16)
    title, rest = box.middle(box.w, min(sum(heights), box.h)).cut_top(heights[0])
    chips, rest = rest.cut_top(heights[1])
    p.text(entry.title, title, _TITLE, ink.AMBER, bold=True, name=True)
    if entry.chips:
        parts.chips(p, entry.chips, chips, _CHIPS)
    p.text(entry.text, rest, _TEXT, name=True)


def look_up(shell: PageStack, link: Link) -> None:
    shell.open(LookupPage(shell, link()))


def explain(shell: PageStack, p: Painter, x: float, y: float) -> None:
    """Look up the figure, card, button or symbol at a point."""
    if link := p.link_at(x, y):
        look_up(shell, link)
    elif (lookup := _at(shell.pages[-1], p, x, y)).entries:
        shell.open(LookupPage(shell, lookup))


def _at(page: Page, p: Painter, x: float, y: float) -> Lookup:
    things = [(t.box, page.face(t.key)) for t in p.targets] + p.cards
    under = sorted((t for t in things if t[0].contains(x, y)), key=lambda t: t[1] is None)
    face = under[0][1] if under else None
    if face and (link := page.about(face.id)):
        return link()
    if face:
        symbols = symbols_of(face)
    elif under:
        symbols = [name for name, box in p.symbols if under[0][0].contains(*box.centre)]
    else:  # a finger that has just missed a button doesn't mean the symbol on it
        symbols = [
            name
            for name, box in p.symbols
            if (box.contains(x, y) or dist(box.centre, (x, y)) < _REACH)
            and not any(target.box.contains(*box.centre) for target in p.targets)
        ]
    entries = explained(symbols, _meanings(page), page.rules_for)
    around = under[0][0] if under else Box(x, y, 0, 0).inset(-_REACH)
    cut = [text for box, text in p.abridged if box.contains(x, y) or around.contains(*box.centre)]
    entries = (*(Entry("search", _("In full"), text=text) for text in cut), *entries)
    return Lookup(face.title if face else _("What it means"), entries, face)


def _meanings(page: Page) -> Meanings:
    return page.meanings() | {
        "undo": (_("Undo"), _("Takes back your last move, and says which cards to put back.")),
        "redo": (_("Redo"), _("Plays again what Undo took back.")),
        "dice": (_("Chance"), _("The app draws or rolls for you. Undo never changes the result.")),
    }
