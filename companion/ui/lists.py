"""Pages that list things: cards to pick, choices, and the log."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from textwrap import wrap
from typing import Generic, TypeVar
from unicodedata import combining, normalize

from card_markers import is_card
from companion.art import palette as ink
from companion.core.views import Choice, Tile
from companion.language import _
from companion.ui import parts
from companion.ui.geometry import CORNER
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size

T = TypeVar("T")
_LINE = 80  # letters of the log


def _by_name(tile: Tile) -> tuple[bool, str]:
    """Named cards come first, and É stands among the Es."""
    letters = normalize("NFD", tile.title.casefold())
    return tile.id in tile.title, "".join(each for each in letters if not combining(each))


class PickPage(Page):
    """Cards by name. With `read`, which names the card of a marker, one can be shown instead."""

    corner = 0  # the width left free at the right of the title bar

    def __init__(
        self,
        shell: Shell,
        title: str,
        tiles: Sequence[Tile],
        pick: Callable[[str], object],
        read: Callable[[int], str] | None = None,
        first: Sequence[Tile] = (),
    ) -> None:
        super().__init__(shell)
        self.title, self.pick, self.read = title, pick, read
        self.tiles = [*first, *sorted(tiles, key=_by_name)]

    def scan(self, marker: int) -> bool:
        if self.read is None or not is_card(marker):
            return super().scan(marker)
        self.take(self.read(marker))
        return True

    def draw(self, p: Painter) -> None:
        _tools, body = self.frame(p, self.title, self.corner)
        parts.tiles(p, self.scroll, self.tiles, body, self.take)

    def take(self, card: str) -> None:
        self.back()
        self.pick(card)


class MenuPage(Page):
    """A page of choices, each of which closes it."""

    def __init__(
        self, shell: Shell, title: str, choices: Sequence[Choice], columns: int = 3
    ) -> None:
        super().__init__(shell)
        self.title, self.choices, self._columns = title, choices, columns

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, self.title, 0)
        choices = [replace(each, act=partial(self.close_with, each)) for each in self.choices]
        if len(choices) > 3:
            columns = 2 if len(choices) <= 8 else self._columns
            parts.choice_list(p, self.scroll, choices, body, columns)
            return
        places = body.middle(min(body.w, 380 * len(choices)), 200).cells(len(choices), 3)
        for choice, box in zip(choices, places, strict=True):
            parts.choice(p, choice, box)


class ListPage(Page, Generic[T]):
    """Like a menu, for things that are slow to describe: only those in view become choices."""

    def __init__(
        self, shell: Shell, title: str, things: Sequence[T], choice: Callable[[T], Choice]
    ) -> None:
        super().__init__(shell)
        self.title, self.things, self._choice = title, things, choice
        self._choices: dict[int, Choice] = {}

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, self.title, 0)
        for at, box in p.rows(self.scroll, range(len(self.things)), body, 86 * p.emphasis, 2):
            choice = self._choices[at] = self._choices.get(at) or self._choice(self.things[at])
            parts.choice(p, replace(choice, act=partial(self.close_with, choice)), box)


class LogPage(Page):
    """A plain log, which opens at its end."""

    def __init__(self, shell: Shell, lines: Sequence[str]) -> None:
        super().__init__(shell)
        # Counting letters is enough to wrap them, and a long log needn't be measured.
        self.lines = [
            part
            for line in lines
            for part in (
                [line] if len(line) <= _LINE else wrap(line, _LINE, subsequent_indent="\xa0" * 4)
            )
        ]
        self.scroll.wanted = len(self.lines)

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, _("Log"))
        p.fill(body, ink.PANEL, CORNER)
        for line, box in p.rows(self.scroll, self.lines, body.inset(14, 8), 20 * p.emphasis):
            p.text(line, box, Size.NOTE)
