"""A question, drawn in place of the board: options, numbers, a keypad or a keyboard."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any

from companion.art import palette as ink
from companion.core.views import Choice
from companion.games.travel.asks import Ask
from companion.games.travel.controller import TripController
from companion.games.travel.screens.layout import SEAM
from companion.games.travel.screens.news import notice
from companion.language import _
from companion.ui import parts
from companion.ui.choice_row import choice_row
from companion.ui.entry import NumberPage, TextPage
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_COLUMNS = 7
_ALL_AT_ONCE = 3 * _COLUMNS
_WINDOW = 2 * _COLUMNS - 1  # of a longer range, beside a way to the keypad
_LONGEST_WINDOWED = 100
_HINT, _TALLEST = 96, 116  # the heights of a long hint, and of an answer


class _Inset(ShellPage):
    """An entry page that is drawn inside the sheet, and is never opened."""

    room: tuple[Box, Box]

    def frame(self, p: Painter, title: str, tools: float = 0) -> tuple[Box, Box]:
        return self.room


class _Keypad(_Inset, NumberPage):
    pass


class _Keyboard(_Inset, TextPage):
    pass


class Sheet(ShellPage):
    def __init__(self, shell: Shell, game: TripController[Any, Any], ask: Ask) -> None:
        super().__init__(shell)
        self.game, self.ask = game, ask
        self._shown = ""  # the answer that was last scrolled into view
        self._hint_scroll = Scroll()
        self._entry: _Inset | None = None
        if ask.text:
            self._entry = _Keyboard(shell, "", ask.default, ask.longest, game.answer)
        elif len(ask.numbers) > _LONGEST_WINDOWED:
            self._entry = _Keypad(
                shell, "", ask.numbers, self._number, self._usual, places=ask.places
            )

    @property
    def _usual(self) -> int | None:
        return int(self.ask.default) if self.ask.default.isdecimal() else None

    def _number(self, number: int) -> None:
        self.game.answer(str(number))

    def type(self, letters: str) -> bool:
        return self._entry is not None and self._entry.type(letters)

    def draw(self, p: Painter) -> None:
        self.draw_in(p, p.screen)

    def draw_in(self, p: Painter, box: Box) -> None:
        """A keyboard needs all the room, so its hint is left to `draw_hint`."""
        ask, game = self.ask, self.game
        head, box = box.cut_top(TOUCH, SEAM)
        tools = head
        if self._entry:
            tools, head = head.cut_right(TOUCH + 16, SEAM)
        cancel, title = head.cut_right(TOUCH + 16, SEAM) if game.draft.action else (head, head)
        title = title.inset(4, 0)
        size = Size.TITLE if p.fits(ask.title, title, Size.TITLE, bold=True) else Size.HEAD
        p.text(ask.title, title, size, ink.AMBER, bold=True, name=True)
        if self._entry:
            if not ask.text:
                box, hint = box.cut_bottom(min(box.h, 4 * (TOUCH + GAP) + 2), SEAM)
                self.draw_hint(p, hint)
            self._entry.room = tools, box
            self._entry.draw(p)
        else:
            p.highlight(f"answer {game.draft.proposed or ask.default}")
            (self._draw_numbers if ask.numbers else self._draw_options)(p, box)
        if game.draft.action:
            parts.tool(p, "cancel", cancel, _("Cancel"), game.cancel, "close")

    def _choices(self) -> list[Choice]:
        return [
            Choice(f"answer {key}", label, partial(self.game.answer, key), icon, chips, note, why)
            for key, label, icon, note, why, chips in self.ask.options
        ]

    def draw_hint(self, p: Painter, box: Box) -> None:
        ask = self.ask
        if self.game.notice:
            notice(p, self.game.notice, box)
            return
        if ask.warns:
            height = sum(self._line_heights(p, box.w - 20)) + (52 if ask.chips else 20)
            box = box._replace(h=min(box.h, height))
            p.panel(box, ink.mix(ink.PANEL, ink.BLOOD, 0.6), ink.BAD, 2)
        box = box.inset(10, 3) if ask.warns else box.inset(4, 0)
        if ask.chips:
            size = Size.HEAD if parts.chips_width(p, ask.chips, Size.HEAD) < box.w else Size.NOTE
            row, box = box.cut_top(parts.chips_height(p, ask.chips, box.w, size), 2)
            parts.chips(p, ask.chips, row, size)
        if "\n" in ask.hint:
            heights = self._line_heights(p, box.w)
            with p.scrolling(self._hint_scroll, box, sum(heights)) as rest:
                for line, height in zip(ask.hint.split("\n"), heights, strict=True):
                    row, rest = rest.cut_top(height, 0)
                    p.text(line, row, Size.BODY, name=True)
            return
        size = Size.BODY if p.fits(ask.hint, box, Size.BODY) else Size.NOTE
        if not ask.warns:  # it belongs to the question, so it stands under it
            box = box._replace(h=min(box.h, p.text_height(ask.hint, box.w, size)))
        p.long_text(ask.hint, ask.hint, box, size)

    def _line_heights(self, p: Painter, width: float) -> list[float]:
        return [p.text_height(line, width, Size.BODY) for line in self.ask.hint.split("\n")]

    def _draw_options(self, p: Painter, box: Box) -> None:
        choices = self._choices()
        columns = 1 if len(choices) <= 3 else 2 if len(choices) <= 8 else 3
        rows = ceil(len(choices) / columns)
        hint = sum(self._line_heights(p, box.w - 20)) + (28 if self.ask.chips else 0)
        most = box.h - rows * (TOUCH + GAP) if "\n" in self.ask.hint else _HINT  # a list is long
        hint += 28 if self.ask.warns else 8
        least = min(most, max(44, hint))  # a notice may come at any time
        tall = (box.h - least) / rows - GAP
        tall = min(_TALLEST, tall) if round(tall) >= TOUCH else 76 * p.emphasis
        box, above = box.cut_bottom(min(box.h - least, rows * (tall + GAP) - GAP), GAP)
        self.draw_hint(p, above)
        keys = [choice.key for choice in choices]
        if p.suggested != self._shown and p.suggested in keys:
            self._shown, self.scroll.wanted = p.suggested, keys.index(p.suggested)
        for choice, place in p.rows(self.scroll, choices, box, tall, columns):
            choice_row(p, choice, place)

    def _draw_numbers(self, p: Painter, box: Box) -> None:
        """Draw the numbers at the foot, so that no hint moves them between two tosses."""
        keys, choices = self._keys(), self._choices()
        of_keys, of_choices = ceil(len(keys) / _COLUMNS), ceil(len(choices) / 3)
        rows = of_keys + of_choices
        step = max(TOUCH + GAP, min(_TALLEST, (box.h - _HINT) / rows))
        box, above = box.cut_bottom(min(box.h - 44, rows * step - GAP), GAP)
        self.draw_hint(p, above)
        with p.scrolling(self.scroll, box, rows * step - GAP) as whole:
            pad, foot = whole.cut_top(of_keys * step - GAP, GAP)
            for (key, digits, act), place in zip(keys, pad.cells(len(keys), _COLUMNS), strict=True):
                parts.plate(p, key, place, act)
                p.text(digits, place.inset(4), Size.TITLE, bold=True, align="centre")
            for choice, place in zip(choices, foot.cells(len(choices), 3), strict=True):
                choice_row(p, choice, place)

    def _keys(self) -> list[tuple[str, str, Callable[[], object]]]:
        allowed = shown = self.ask.numbers
        if len(allowed) > _ALL_AT_ONCE:
            first = (self._usual or 0) - allowed[0] - _WINDOW // 2
            shown = allowed[max(0, min(first, len(allowed) - _WINDOW)) :][:_WINDOW]
        keys: list[tuple[str, str, Callable[[], object]]] = [
            (f"answer {n}", str(n).replace("-", "−"), partial(self._number, n)) for n in shown
        ]
        if shown != allowed:
            keypad = NumberPage(self.shell, self.ask.title, allowed, self._number, self._usual)
            keys.append(("keypad", "…", partial(self.shell.open, keypad)))
        return keys
