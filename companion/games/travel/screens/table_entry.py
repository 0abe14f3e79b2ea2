"""The pages on which one thing is entered for the group's table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from companion.core.views import Choice
from companion.games.travel.asks import Ask, Asking
from companion.ui import parts
from companion.ui.entry import NumberPage, TextPage
from companion.ui.geometry import GAP, Box
from companion.ui.lists import MenuPage
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.shell import Shell

T = TypeVar("T")
_OK, _OTHER = 110, 84  # widths


class _WithOthers(Page):
    """Beside OK stand the answers that can't be typed."""

    others: Sequence[Choice] = ()

    def frame(self, p: Painter, title: str, tools: float = 0) -> tuple[Box, Box]:
        end, body = super().frame(p, title, _OK + len(self.others) * (_OTHER + GAP))
        for each in self.others:
            place, end = end.cut_left(_OTHER, GAP)
            parts.tool(p, each.key, place, each.label, partial(self.close_with, each), each.icon)
        return end, body


class _Keypad(_WithOthers, NumberPage):
    pass


class _Keyboard(_WithOthers, TextPage):
    pass


def enter(shell: Shell, ask: Ask, done: Callable[[str], object]) -> None:
    """An option with no key answers with nothing, which removes an entry."""
    choices = [
        Choice(each.key or "remove", each.label, partial(done, each.key), each.icon)
        for each in ask.options
    ]
    page: _WithOthers
    if ask.text:
        page = _Keyboard(shell, ask.title, ask.default, ask.longest, done)
    elif ask.numbers:
        now = int(ask.default) if ask.default.isdecimal() else None
        page = _Keypad(
            shell, ask.title, ask.numbers, lambda number: done(str(number)), now, places=ask.places
        )
    else:
        shell.open(MenuPage(shell, ask.title, choices))
        return
    page.others = choices
    shell.open(page)


def converse(
    shell: Shell, asking: Asking[T], done: Callable[[T], object], answer: str | None = None
) -> None:
    """Ask each question on a page of its own. Back drops them all."""
    try:
        ask = next(asking) if answer is None else asking.send(answer)
    except StopIteration as end:
        done(end.value)
    else:
        enter(shell, ask, partial(converse, shell, asking, done))
