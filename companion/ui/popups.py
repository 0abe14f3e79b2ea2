"""A message over the page below, and the explanation that a long press brings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import dist

from companion.art import palette as ink
from companion.core.views import Choice, Face, Meanings
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH
from companion.ui.page import Page, PageStack
from companion.ui.paint import Painter

_REACH = 28  # how far from a lone symbol a finger may land


def _meanings(page: Page) -> Meanings:
    return page.meanings() | {
        "undo": (_("Undo"), _("Takes back your last input, and says which cards to put back.")),
        "redo": (_("Redo"), _("Plays again what Undo took back.")),
        "dice": (_("Chance"), _("The app draws or rolls for you. Undo never changes the result.")),
    }


class MessagePage(Page):
    """With choices in place of OK, Confirm takes the first."""

    def __init__(
        self, shell: PageStack, title: str, text: str, icon: str, choices: Sequence[Choice] = ()
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self.icon, self.choices = title, text, icon, choices

    def draw(self, p: Painter) -> None:
        if below := self.shell.below(self):
            with p.backdrop():
                below.draw(p)
        p.highlight(self.choices[0].key if self.choices else "close")
        box = p.screen.middle(640 * p.emphasis**0.5, 320 * p.emphasis)
        p.panel(box, ink.PANEL, ink.AMBER, 2)
        foot, box = box.inset(20, 14).cut_bottom(TOUCH + 28 * bool(self.choices), 6)
        head, box = box.cut_top(44, 4)
        mark, head = head.cut_left(40, 12)
        p.icon(self.icon, mark, size=36)
        p.text(self.title, head, 28, ink.AMBER, bold=True)
        p.long_text(self.text, self.text.replace("\n", " "), box, 21)
        for choice, place in zip(self.choices, foot.cells(len(self.choices), 3), strict=True):
            parts.choice(p, replace(choice, act=partial(self.close_with, choice)), place)
        if not self.choices:
            parts.button(p, "close", foot.cut_right(190)[0], _("OK"), self.back, "check")


class HelpPage(Page):
    def __init__(self, shell: PageStack, symbols: Sequence[str], face: Face | None) -> None:
        super().__init__(shell)
        self.symbols, self.card = symbols, face

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        tools, body = self.frame(p, self.card.title if self.card else _("What it means"))
        if self.card:
            card, body = body.cut_left(200, 12)
            parts.card_face(p, self.card, card.cut_top(320)[0])
        known, rows = _meanings(self), round(5 / p.emphasis)
        for symbol, box in zip(
            self.paged(p, self.symbols, rows, tools), body.grid(1, rows), strict=False
        ):
            name, meaning = known[symbol]
            p.fill(box, ink.PANEL, 8)
            mark, box = box.inset(10, 4).cut_left(40, 12)
            head, rest = box.cut_top(24 * p.emphasis)
            if symbol == "?":
                p.text(symbol, mark, 36, bold=True, align="centre")
                rest = box
            else:
                p.icon(symbol, mark, size=36)
                p.text(name, head, 19, ink.AMBER, bold=True)
            p.text(meaning, rest, 17)


def explain(shell: PageStack, p: Painter, x: float, y: float) -> None:
    """Explain the card, gauge, button or symbol at a point."""
    things = [(t.box, shell.pages[-1].face(t.key)) for t in p.targets] + p.cards
    under = sorted((t for t in things if t[0].holds(x, y)), key=lambda t: t[1] is None)
    face = under[0][1] if under else None
    if face:
        chips = [chip for row in face.rows for chip in row.chips]
        symbols = [face.kind, face.icon, *(row.icon for row in face.rows)]
        symbols += [chip.icon for chip in chips] + ["?" for chip in chips if "?" in chip.text]
    elif under:
        symbols = [name for name, box in p.symbols if under[0][0].holds(*box.centre)]
    else:
        symbols = [
            n for n, box in p.symbols if box.holds(x, y) or dist(box.centre, (x, y)) < _REACH
        ]
    explained = _meanings(shell.pages[-1])
    if known := [symbol for symbol in dict.fromkeys(symbols) if symbol in explained]:
        shell.open(HelpPage(shell, known, face))
