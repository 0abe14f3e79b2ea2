"""Drawing a page, and noting what can be touched, highlighted and scrolled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Any, NamedTuple, TypeVar

from kivy.graphics import Rectangle

from companion.art.palette import ACCENTS, BONE, DUST, NIGHT, Colour
from companion.core.lookups import Link
from companion.core.views import Face
from companion.store.pictures import CardPicture
from companion.ui import textures
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.motion import Motion
from companion.ui.scroll import Scroll
from companion.ui.sizes import Size
from companion.ui.writer import Writer

T = TypeVar("T")
# Takes where the finger landed, where it is now, and whether it has lifted.
Drag = Callable[[tuple[float, float], tuple[float, float], bool], object]
_SHORTEST_THUMB = 28
_FADE = 18  # at an edge that has more beyond it


class Target(NamedTuple):
    key: str
    box: Box  # as much of it as is in view
    act: Callable[[], object]


class Stop(NamedTuple):
    """Where the highlight can rest."""

    key: str
    box: Box  # the whole of it
    scroll: Scroll | None = None


class Painter(Writer):
    """Draws one page, and records its targets. A new painter is made for each redraw."""

    def __init__(
        self, size: tuple[int, int], focus: str, motion: Motion, large_text: bool = False
    ) -> None:
        super().__init__(size, large_text)
        self.focus = focus
        self.suggested = ""  # the page's own highlight, wherever the keyboard has moved it
        self.hint = ""  # drawn in place of the title
        self.moment: object = None  # changes when the same targets come to mean something else
        self.targets: list[Target] = []
        self.stops: list[Stop] = []
        self.symbols: list[tuple[str, Box]] = []  # these two are what a long press can explain
        self.cards: list[tuple[Box, Face | None]] = []
        self.links: list[tuple[Box, Link]] = []
        self.camera_views: list[Any] = []
        self.scrolls: list[Scroll] = []  # those that have more than is in view
        self.long_texts: dict[object, Scroll] = {}
        self.draggables: list[tuple[Box, Drag]] = []
        self.pictures: Mapping[int, CardPicture] = {}  # by marker
        self.motion = motion

    def highlight(self, key: str) -> None:
        """Highlight the target that Confirm takes, unless the player has moved the highlight."""
        self.focus, self.suggested = self.focus or key, self.suggested or key

    def target(self, key: str, box: Box, act: Callable[[], object]) -> None:
        self.targets.append(Target(key, box, act))
        self.stop(key, box)

    def stop(self, key: str, box: Box) -> None:
        self.stops.append(Stop(key, box))

    def link(self, box: Box, link: Link) -> None:
        """Touching here looks something up. It is no button, so the highlight passes it by."""
        self.links.append((box.middle(max(box.w, TOUCH), max(box.h, TOUCH)), link))

    def link_at(self, x: float, y: float) -> Link | None:
        return next((link for box, link in reversed(self.links) if box.contains(x, y)), None)

    @contextmanager
    def backdrop(self) -> Iterator[None]:
        """What is drawn inside is dimmed, and can't be touched."""
        focus = self.focus
        yield
        self.fill(self.screen, NIGHT, alpha=0.8)
        self.focus, self.suggested = focus, ""
        self.targets, self.written, self.symbols, self.cards = [], [], [], []
        self.stops, self.scrolls, self.draggables, self.links = [], [], [], []
        self.abridged = []

    @contextmanager
    def scrolling(self, scroll: Scroll, box: Box, height: float) -> Iterator[Box]:
        """Yield a box of this height to draw in. The part in `box` is seen, and can be dragged."""
        scroll.box, scroll.most = box, height - box.h if height > box.h + 1 else 0
        scroll.by(0)
        if not scroll.most:
            yield box._replace(h=height)
            return
        self.scrolls.append(scroll)
        targets, stops, written = len(self.targets), len(self.stops), len(self.written)
        symbols, cards, links = len(self.symbols), len(self.cards), len(self.links)
        with self.clipped(box.inset(-GAP, -2)):
            yield box._replace(y=box.y - scroll.down, h=height)
        self.stops[stops:] = [stop._replace(scroll=scroll) for stop in self.stops[stops:]]
        self.targets[targets:] = [
            t._replace(box=part) for t in self.targets[targets:] if (part := t.box.within(box)).h
        ]
        self.written[written:] = [
            w._replace(box=part) for w in self.written[written:] if (part := w.box.within(box)).h
        ]
        self.symbols[symbols:] = [s for s in self.symbols[symbols:] if box.contains(*s[1].centre)]
        self.cards[cards:] = [(place.within(box), face) for place, face in self.cards[cards:]]
        self.links[links:] = [(place.within(box), link) for place, link in self.links[links:]]
        self._show_more(scroll)

    def _show_more(self, scroll: Scroll) -> None:
        box, edges = scroll.box, scroll.box.inset(-2)
        if scroll.down:
            self.fade(edges.cut_top(_FADE)[0], "top", 0.9)
        if scroll.down < scroll.most:
            self.fade(edges.cut_bottom(_FADE)[0], "bottom", 0.9)
        track = Box(box.right + 3, box.y, 4, box.h)
        thumb = max(_SHORTEST_THUMB, box.h * box.h / (box.h + scroll.most))
        top = box.y + (box.h - thumb) * scroll.down / scroll.most
        self.fill(track, DUST, 2, 0.15)
        self.fill(track._replace(y=top, h=thumb), DUST, 2)

    def rows(
        self, scroll: Scroll, things: Sequence[T], box: Box, height: float, columns: int = 1
    ) -> Iterator[tuple[T, Box]]:
        """Yield the things of a scrolling list that are in view, with their places. Read it all."""
        step, count = height + GAP, ceil(len(things) / columns)
        if scroll.wanted is not None:
            scroll.down = scroll.wanted // columns * step - (box.h - height) / 2
            scroll.wanted = None
        with self.scrolling(scroll, box, count * step - GAP) as whole:
            first, last = int((scroll.down + GAP) / step), ceil((scroll.down + box.h) / step)
            for row in range(first, min(last, count)):
                places = whole._replace(y=whole.y + row * step, h=height).grid(columns)
                yield from zip(things[row * columns : (row + 1) * columns], places, strict=False)

    def long_text(
        self,
        key: object,
        text: str,
        box: Box,
        size: Size = Size.BODY,
        colour: Colour = BONE,
        *,
        bold: bool = False,
    ) -> None:
        """Like `text`, but it scrolls where it would be cut off."""
        if (height := self.text_height(text, box.w, size, bold=bold)) <= box.h + 1:
            self.text(text, box.middle(box.w, height), size, colour, bold=bold, name=True)
            return
        with self.scrolling(self.long_texts.setdefault(key, Scroll()), box, height) as tall:
            self.text(text, tall, size, colour, bold=bold, name=True)

    def bar(self, name: str, box: Box, share: float, colour: Colour, delay: float = 0) -> None:
        """A bar that slides to a new length."""
        self._dip(colour)
        bar = Rectangle(**self._place(box))

        def show(share: float) -> None:
            bar.size = self._place(box._replace(w=box.w * share))["size"]

        self.motion.slide(name, share, show, delay)

    def draggable(self, box: Box, drag: Drag) -> None:
        self.draggables.append((box, drag))

    def icon(self, name: str, box: Box, colour: Colour | None = None, size: float = 0) -> None:
        """A pictogram in the middle of a box, by default in its own colour."""
        size = size or min(box.w, box.h)
        self.symbols.append((name, box.middle(size, size)))
        pixels = round(size * self.scale)
        self._dip(colour or ACCENTS.get(name, BONE))
        corner = self._place(box.middle(size, size))["pos"]
        Rectangle(pos=corner, size=(pixels, pixels), texture=textures.pictogram(name, pixels))
