"""Words on the canvas, in the few sizes that there are."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeVar

from kivy.graphics import Rectangle

from companion.art.palette import BONE, Colour
from companion.ui import lettering
from companion.ui.brush import Brush
from companion.ui.fonts import Weight
from companion.ui.geometry import Box
from companion.ui.lettering import Lettering, Type
from companion.ui.sizes import BOOK_LEADING, LARGE, LEADING, Size

T = TypeVar("T")
Align = Literal["left", "centre", "right"]
SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "right": 1.0, "bottom": 1.0}
_BASELINE = 0.36  # of the size, below the middle of a line


class Written(NamedTuple):
    text: str
    box: Box  # what the letters cover
    cut: bool
    size: Size = Size.BODY


class Writer(Brush):
    def __init__(self, size: tuple[int, int], large_text: bool) -> None:
        super().__init__(size)
        self.emphasis = LARGE if large_text else 1.0
        self._plain: Weight = "plain"  # the face of all that isn't bold
        self.written: list[Written] = []
        self.abridged: list[tuple[Box, str]] = []  # a long press shows these whole
        self.styles: dict[object, int] = {}  # for each family of parts, the index of its style
        self.uneven = False  # a family changed style halfway, so the page must be drawn again

    @contextmanager
    def fitted(
        self, kind: object, box: Box, styles: Sequence[T], fits: Callable[[T], bool]
    ) -> Iterator[T]:
        """The first style that suits every part of this kind and shape, so that they all match.

        With large text, each style is tried large and then as usual.
        """
        emphasis = self.emphasis
        ways = [(style, each) for style in styles for each in dict.fromkeys((emphasis, 1.0))]
        family = kind, round(box.w), round(box.h), emphasis
        for number in range(min(self.styles.get(family, 0), len(ways) - 1), len(ways)):
            style, self.emphasis = ways[number]
            if number == len(ways) - 1 or fits(style):
                break
        self.uneven |= number > self.styles.get(family, number)
        self.styles[family] = max(number, self.styles.get(family, 0))
        try:
            yield style
        finally:
            self.emphasis = emphasis

    @contextmanager
    def book_type(self, *, italic: bool = False) -> Iterator[None]:
        """Inside this block, text is set and measured in the serif face of stories."""
        self._plain = "book italic" if italic else "book"
        try:
            yield
        finally:
            self._plain = "plain"

    def _type(self, text: str, size: Size, bold: bool) -> Type:
        titled = size >= Size.BODY and any(map(str.isalpha, text))  # its figures are too thin
        pixels = round(size * self.emphasis * self.scale)
        return Type(pixels, self._plain if not bold else "title" if titled else "bold")

    def _fit(self, text: str, box: Box, size: Size, bold: bool, name: bool = False) -> Lettering:
        width, height = round(box.w * self.scale), round(box.h * self.scale)
        return lettering.fit(text, self._type(text, size, bold), width, height, name)

    def line_height(self, size: Size) -> float:
        leading = LEADING if self._plain == "plain" else BOOK_LEADING
        return self._type("", size, False).pixels * leading / self.scale

    def text_width(self, text: str, size: Size, bold: bool = False) -> float:
        """The width of text on one line. Like the other measures, it allows for large text."""
        return (lettering.width_of(text, self._type(text, size, bold)) + 1) / self.scale

    def text_height(self, text: str, width: float, size: Size, *, bold: bool = False) -> float:
        whole = lettering.wrapped(text, self._type(text, size, bold), round(width * self.scale))
        return len(whole.lines) * self.line_height(size) if text else 0

    def fits(self, text: str, box: Box, size: Size, *, bold: bool = False) -> bool:
        type_ = self._type(text, size, bold)
        whole = lettering.wrapped(text, type_, round(box.w * self.scale))
        room = lettering.lines_in(round(box.h * self.scale), type_)
        return not text or (not whole.cut and len(whole.lines) <= room)

    def left_out(self, what: str, box: Box) -> None:
        """Note that something didn't fit, as is done for text that is cut off."""
        self.written.append(Written(what, box._replace(w=0), cut=True))

    def text(
        self,
        text: str,
        box: Box,
        size: Size = Size.BODY,
        colour: Colour = BONE,
        *,
        bold: bool = False,
        align: Align = "left",
        valign: Literal["top", "centre", "bottom"] = "centre",
        name: bool = False,
    ) -> Box:
        """Write in a box, wrapping but never shrinking. Returns the part that was used.

        Large text is used where there is room for it. A `name` is the player's own and of any
        length, so it may end in "…". Anything else that doesn't fit is a fault.
        """
        if not text.strip():
            return box._replace(h=0)
        with self.fitted(size, box, [size], lambda _: self.fits(text, box, size, bold=bold)):
            (lines, cut), type_ = (
                self._fit(text, box, size, bold, name),
                self._type(text, size, bold),
            )
            step = min(self.line_height(size), max(type_.pixels / self.scale, box.h))
        top, widest = box.y + (box.h - step * len(lines)) * SHARE[valign], 0.0
        self._dip(colour)
        for number, line in enumerate(filter(str.strip, lines)):
            width = self._write(line, type_, box, SHARE[align], top + (number + 0.5) * step)
            widest = max(widest, width)
        used = Box(box.x + (box.w - widest) * SHARE[align], top, widest, step * len(lines))
        self.written.append(Written(text, used, cut and not name, size))
        if cut:
            self.abridged.append((used, text))
        return used

    def _write(self, line: str, type_: Type, box: Box, share: float, middle: float) -> float:
        """Draw one line, and return its width."""
        runs, scale = lettering.rendered(line, type_), self.scale
        width: int = sum(run.texture.width for run in runs)
        x = round(box.x * scale + (box.w * scale - width) * share)
        baseline = self._height - round(middle * scale + _BASELINE * type_.pixels)
        for texture, ascent in runs:
            y = baseline + ascent - texture.height
            Rectangle(pos=(x, y), size=texture.size, texture=texture)
            x += texture.width
        return width / scale
