"""A message over the page below."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import TOUCH
from companion.ui.page import Page, PageStack
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_MARGIN, _HEAD = 24, 56


class MessagePage(Page):
    """A message with an OK button, or with choices of which the first is highlighted."""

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
        text, width = self.text.replace("\n", " "), 640 * p.emphasis**0.5
        buttons = TOUCH + 28 if self.choices else TOUCH
        words = max(60, p.text_height(text, width - 2 * _MARGIN, Size.BODY) + 16)
        box = p.screen.middle(width, min(p.screen.h - 24, _HEAD + words + buttons + 2 * _MARGIN))
        p.shadow(box, 24)
        p.panel(box, ink.PANEL, ink.EDGE)
        p.fill(box.inset(_MARGIN, 0).cut_top(3)[0], ink.AMBER)
        foot, box = box.inset(_MARGIN, _MARGIN - 6).cut_bottom(buttons, 8)
        head, box = box.cut_top(_HEAD, 4)
        mark, head = head.cut_left(40, 12)
        p.icon(self.icon, mark, ink.ACCENTS.get(self.icon, ink.AMBER), 36)
        parts.title(p, self.title, head)
        p.long_text(self.text, text, box)
        for choice, place in zip(self.choices, foot.cells(len(self.choices), 3), strict=True):
            parts.choice(p, replace(choice, act=partial(self.close_with, choice)), place)
        if not self.choices:
            parts.button(p, "close", foot.cut_right(190)[0], _("OK"), self.back, "check", main=True)
