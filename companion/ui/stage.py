"""The one widget: it draws the top page, and turns touches and keys into its targets."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist, hypot
from typing import Any

from kivy.clock import Clock
from kivy.uix.widget import Widget

from companion.art import palette as ink
from companion.ui.double_tap import DoubleTapGuard
from companion.ui.geometry import CORNER, HEIGHT, TOUCH, WIDTH
from companion.ui.motion import Motion
from companion.ui.paint import Drag, Painter, Stop, Target
from companion.ui.scroll import Scroll
from companion.ui.swipe import SLOP, Swipe

LONG_PRESS = 0.6  # seconds
_SUBJECTS_A_FRAME = 2
_WHEEL = {"scrollup": TOUCH, "scrolldown": -TOUCH}  # Kivy names them by how the list moves


class Stage(Widget):
    def __init__(
        self,
        draw: Callable[[Painter], None],
        act: Callable[[Callable[[], object]], None],
        explain: Callable[[float, float], None],
    ) -> None:
        super().__init__(size=(WIDTH, HEIGHT))
        self._draw, self._act, self._explain = draw, act, explain
        self.motion = Motion()
        self._pressed: str | None = None  # the key under the finger; "" is the background
        self.touched = (0.0, 0.0)
        self._drag: Drag | None = None
        self._swipe: Swipe | None = None
        self.hold = Clock.create_trigger(lambda _dt: explain(*self.touched), 0.05)
        # After a slow frame the finger's lifting may still be queued, so it gets one frame more.
        self._held = Clock.create_trigger(lambda _dt: self.hold(), LONG_PRESS)
        self._finish = Clock.create_trigger(lambda _dt: self.add_pictures())
        self.guard = DoubleTapGuard()
        self.large_text = self.high_contrast = False
        self.focus = ""  # where the keyboard or Destiny has moved the highlight
        self.painter = Painter((WIDTH, HEIGHT), "", self.motion)
        self.bind(size=lambda *_args: self.redraw())

    def redraw(self) -> None:
        self._paint({})

    def _repaint(self) -> None:
        """Draw the same page again after scrolling, keeping the styles of its parts."""
        self._paint(self.painter.styles)

    def add_pictures(self) -> None:
        self._paint(self.painter.styles, _SUBJECTS_A_FRAME)

    def _paint(self, styles: dict[object, int], subjects: int = 0) -> None:
        size, before = (max(1, int(self.width)), max(1, int(self.height))), self.painter
        self.painter = p = Painter(size, self.focus, self.motion, self.large_text)
        p.styles, p.high_contrast, p.subjects_allowed = styles, self.high_contrast, subjects
        p.long_texts = {key: s for key, s in before.long_texts.items() if s in before.scrolls}
        self.canvas.clear()
        self.canvas.after.clear()
        with self.canvas:
            p.ground()
            self._draw(p)
        if self.focus and not self._stop(self.focus):
            self.focus = ""
            self._paint(styles)
        elif p.uneven:
            self._paint(styles)
        else:
            self.guard.drawn(p)
            if p.unfinished:
                self._finish()

    def _stop(self, key: str) -> Stop | None:
        return next((stop for stop in self.painter.stops if stop.key == key), None)

    def _scroll_at(self, x: float, y: float) -> Scroll | None:
        return next((s for s in self.painter.scrolls if s.box.inset(-SLOP, 0).contains(x, y)), None)

    def find(self, key: str) -> Target | None:
        return next((target for target in self.painter.targets if target.key == key), None)

    def _under(self, touch: Any) -> Target | None:
        point = self.painter.point(*touch.pos)
        if self.painter.link_at(*point):
            return None
        return next((t for t in reversed(self.painter.targets) if t.box.contains(*point)), None)

    def on_touch_down(self, touch: Any) -> bool:
        point, button = self.painter.point(*touch.pos), getattr(touch, "button", None)
        scroll = self._scroll_at(*point)
        if button not in (None, "left"):
            if scroll and scroll.by(_WHEEL.get(button, 0)):
                self._act(lambda: None)
            return True
        caught = self._swipe is not None and self._swipe.stop()
        self.cancel_touch()
        self._swipe = Swipe(scroll, *point, self._repaint) if scroll else None
        target = self._under(touch)
        if caught or (target and not self.guard.may_touch(target)):
            return True
        self._pressed, self.touched = target.key if target else "", point
        self._held()
        draggables = self.painter.draggables
        self._drag = next((drag for box, drag in draggables if box.contains(*self.touched)), None)
        if target:
            with self.canvas.after:
                self.painter.fill(target.box, ink.BONE, CORNER, 0.18)
        return True

    def on_touch_move(self, touch: Any) -> bool:
        point = self.painter.point(*touch.pos)
        if self._drag:
            self.cancel_touch()
            self._drag(self.touched, point, False)
            self.redraw()
        elif self._swipe and self._swipe.follow(point[1]):
            self._let_go()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        """A touch counts if it ends on the target where it began. Elsewhere it opens a look-up."""
        pressed, target = self._pressed, self._under(touch)
        self._let_go()
        self.canvas.after.clear()
        if self._swipe and not self.motion.reduced:
            self._swipe.lift()
        drag, self._drag = self._drag, None
        if drag:
            self._act(partial(drag, self.touched, self.painter.point(*touch.pos), True))
        elif target and target.key == pressed and self.guard.may_touch(target):
            self.focus = ""
            self._act(target.act)
        elif pressed == "":
            still = dist(self.touched, self.painter.point(*touch.pos)) < 2 * SLOP
            meant = still and not target and self.guard.may_press()
            self._act(partial(self._explain, *self.touched) if meant else lambda: None)
        return True

    def cancel_touch(self) -> None:
        """Forget the touch in progress, because the screen has changed under the finger."""
        self._let_go()
        if self._swipe:
            self._swipe.stop()

    def _let_go(self) -> None:
        self._pressed = None
        self._held.cancel()
        self.hold.cancel()

    def focus_number(self, digit: str) -> None:
        """A typed digit highlights the button with that number, and a second one extends it."""
        numbered = {
            written.text: target.key
            for written in self.painter.written
            for target in self.painter.targets
            if written.text.isdigit()
            and target.key.split()[-1:] == [written.text]
            and target.box.contains(*written.box.centre)
        }
        typed = next((number for number, key in numbered.items() if key == self.focus), "")
        self.focus = numbered.get(typed + digit) or numbered.get(digit, self.focus)
        self.redraw()

    def reveal(self, key: str) -> None:
        """Scroll what is partly in view wholly into it."""
        if (stop := self._stop(key)) and stop.scroll and stop.scroll.reveal(stop.box):
            self._repaint()

    def seek(self, key: str) -> Target | None:
        """Like `find`, but it scrolls through the lists for it."""
        for scroll in [] if self.find(key) else self.painter.scrolls:
            before = scroll.down
            moved = scroll.to(0) or scroll.leaf()
            while moved:
                self._repaint()
                moved = not self.find(key) and scroll.leaf()
            if self.find(key):
                break
            scroll.to(before)
            self._repaint()
        self.reveal(key)
        return self.find(key)

    def _focus_on(self, stop: Stop) -> None:
        self.focus = stop.key
        if stop.scroll:
            stop.scroll.reveal(stop.box)
        self._repaint()

    def _only_read(self) -> list[Scroll]:
        """The scrolling areas that hold nothing to highlight."""
        p = self.painter
        return [scroll for scroll in p.scrolls if all(s.scroll is not scroll for s in p.stops)]

    def step(self) -> None:
        """Move on with one button: first scroll through any long text, then to the next stop."""
        p, here = self.painter, self._stop(self.painter.focus)
        if any(scroll.leaf() for scroll in self._only_read()):
            self.focus = p.focus if here else ""
            self._repaint()
        elif not here and (first := next((s for s in p.stops if s.key != "close"), None)):
            self._focus_on(first)
        elif (start := self._stop(p.suggested)) and not p.scrolls:
            # The right key is likeliest beside the suggested one, so its row comes first.
            at = p.stops.index(start)
            row = [stop.key for stop in p.stops if abs(stop.box.y - start.box.y) < 1]
            self.step_among(row, [stop.key for stop in (*p.stops[at:], *p.stops[:at])])
        else:
            self.cycle_focus(1)

    def step_among(self, first: Sequence[str], then: Sequence[str]) -> None:
        """Move the highlight on: round the `first` keys from the suggested one, then the rest."""
        p = self.painter
        at = first.index(p.suggested) if p.suggested in first else 0
        keys = dict.fromkeys((p.suggested, *first[at:], *first[:at], *then))
        stops = list(filter(None, map(self._stop, keys)))
        here = next((n for n, stop in enumerate(stops) if stop.key == p.focus), -1)
        self._focus_on(stops[(here + 1) % len(stops)])

    def cycle_focus(self, by: int) -> None:
        self.reveal(self.painter.focus)
        if not (keys := [stop.key for stop in self.painter.stops]):
            return
        here = keys.index(self.painter.focus) if self.painter.focus in keys else -max(by, 0)
        if here + by == len(keys):  # the next round begins at the top
            for scroll in self.painter.scrolls:
                scroll.to(0)
            self._repaint()
        self._focus_on(self.painter.stops[(here + by) % len(keys) if here + by < len(keys) else 0])

    def move_focus(self, dx: int, dy: int) -> None:
        """Move the highlight to the nearest stop in a direction."""
        for scroll in self._only_read():
            scroll.by(dy * scroll.box.h / 2)
        self.reveal(self.painter.focus)
        if (here := self._stop(self.painter.focus)) is None:
            self.cycle_focus(1)
            return
        x, y = here.box.centre
        distances = {}
        for stop in self.painter.stops:
            across, down = stop.box.centre[0] - x, stop.box.centre[1] - y
            if (ahead := across * dx + down * dy) > 1:
                leaves_list = bool(dy and here.scroll) and stop.scroll is not here.scroll
                distances[stop] = leaves_list, hypot(ahead, 2.5 * (across * dy + down * dx))
        self._focus_on(min(distances, key=distances.__getitem__, default=here))
