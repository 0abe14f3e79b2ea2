"""Pages for entering a number or some text, by touch or on a real keyboard."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial

from companion.art import palette as ink
from companion.language import _, pgettext
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.page import Page
from companion.ui.paint import Painter
from companion.ui.shell import Shell
from companion.ui.sizes import Size


class NumberPage(Page):
    """One touch for a short range; a keypad for a long one.

    With `places` of 2, the player types 6.5 for the number 650.
    """

    ignores_cards = True
    ONE_TOUCH = 24

    def __init__(
        self,
        shell: Shell,
        title: str,
        allowed: range,
        done: Callable[[int], object],
        current: int | None = None,
        icons: Mapping[int, str] | None = None,
        places: int = 0,
    ) -> None:
        super().__init__(shell)
        self.title, self.allowed, self.done, self.current = title, allowed, done, current
        self.digits, self.icons, self.places = "", icons or {}, places

    def draw(self, p: Painter) -> None:
        tools, body = self.frame(p, self.title)
        if len(self.allowed) <= self.ONE_TOUCH:
            p.highlight(str(self.current))
            places = body.middle(body.w, min(body.h, 130 * (1 + (len(self.allowed) - 1) // 6)))
            for number, box in zip(self.allowed, places.cells(len(self.allowed), 6), strict=True):
                icon = self.icons.get(number, "")
                label = "" if icon else str(number)
                parts.button(p, str(number), box, label, partial(self._finish, number), icon)
            return
        p.highlight("ok")
        parts.button(
            p, "ok", tools, _("OK"), self._accept, "check", live=self._number is not None, main=True
        )
        pad, shown = body.cut_right(body.w / 2, 16)
        p.panel(shown, ink.PANEL, ink.EDGE)
        hint, value = shown.inset(6, 12).cut_bottom(60)
        point = pgettext("decimal point", ".")
        typed = (self.digits or self._written(self.current or 0)).replace(".", point)
        p.text(typed, value, Size.HERO, bold=True, align="centre")
        least, most = (self._written(self.allowed[at]).replace(".", point) for at in (0, -1))
        limits = _("From {least} to {most}").format(least=least, most=most)
        if "." in self.digits and not self.places:
            limits = _("Enter a whole number")
        p.text(
            limits, hint, Size.BODY, ink.BAD if self._number is None else ink.DUST, align="centre"
        )
        *digits, erase, zero, spare = pad.grid(3, 4)
        for digit, box in zip("1234567890", [*digits, zero], strict=True):
            parts.button(p, digit, box, digit, partial(self.type, digit))
        parts.button(p, "erase", erase, "", partial(self.type, "\b"), "left")
        if self.places:
            parts.button(p, "point", spare, point, partial(self.type, "."))

    def _written(self, number: int) -> str:
        return str(Decimal(number) / 10**self.places)

    def type(self, letters: str) -> bool:
        if letters == "\b":
            self.digits = self.digits[:-1] or "0"
        elif letters in (".", ","):
            self.digits = self.digits if "." in self.digits else f"{self.digits or 0}."
        elif letters.isascii() and letters.isdigit():
            typed = self.digits + letters
            typed = typed if "." in typed else str(int(typed))
            self.digits = typed[: len(str(self.allowed[-1])) + 1]
        else:  # it has no use for letters, so U and D stay the buttons
            return False
        return len(self.allowed) > self.ONE_TOUCH

    @property
    def _number(self) -> int | None:
        number = Decimal(self.digits) * 10**self.places if self.digits else self.current or 0
        return int(number) if number == int(number) and int(number) in self.allowed else None

    def _accept(self) -> None:
        if (number := self._number) is not None:
            self._finish(number)

    def _finish(self, number: int) -> None:
        self.back()
        self.done(number)


def _alphabet() -> str:
    return pgettext("keyboard", "qwertyuiop asdfghjkl' zxcvbnm-.,")


class TextPage(Page):
    ignores_cards = True
    _SIGNS = "1234567890 éèêëàâçîïô ùûüœ!?&:()"

    def __init__(
        self, shell: Shell, title: str, text: str, longest: int, done: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self.longest, self.done = title, text, longest, done
        self.layer, self.capitals = 0, not text

    def draw(self, p: Painter) -> None:
        p.highlight("ok")
        tools, body = self.frame(p, self.title)
        parts.button(p, "ok", tools, _("OK"), self._accept, "check", main=True)
        keys, field = body.cut_bottom(4 * (TOUCH + GAP) + 8, GAP)
        p.panel(field, ink.PANEL, ink.EDGE)
        shown, field = f"{self.text}_", field.inset(14, 4)
        while not p.fits(shown, field, Size.HEAD):  # the end is what is being typed
            shown = f"…{shown[1 + max(1, len(shown) // 20) :]}"
            if len(shown) < 3:
                break
        p.text(shown, field, Size.HEAD)
        *rows, last = keys.grid(1, 4)
        layer = self._SIGNS if self.layer else _alphabet()
        for letters, row in zip(layer.split(), rows, strict=True):
            for letter, box in zip(letters, row.grid(len(letters)), strict=True):
                shown = letter.upper() if self.capitals else letter
                parts.button(p, f"key {letter}", box, shown, partial(self.type, shown))
        self._draw_controls(p, last)

    def _draw_controls(self, p: Painter, row: Box) -> None:
        shift, layer, space, erase = row.grid(4)
        capitals = partial(setattr, self, "capitals", not self.capitals)
        parts.button(p, "shift", shift, "abc" if self.capitals else "ABC", capitals)
        other = partial(setattr, self, "layer", 1 - self.layer)
        parts.button(p, "layer", layer, _alphabet()[:3] if self.layer else "123 é", other)
        parts.button(p, "space", space, _("Space"), partial(self.type, " "))
        parts.button(p, "erase", erase, _("Erase"), partial(self.type, "\b"), "left")

    def type(self, letters: str) -> bool:
        if letters == "\b":
            self.text = self.text[:-1]
        elif letters.isprintable():
            self.text = (self.text + letters)[: self.longest]
        self.capitals = not self.text
        return True

    def _accept(self) -> None:
        self.back()
        self.done(" ".join(self.text.split()))
