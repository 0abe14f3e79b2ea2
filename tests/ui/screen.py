"""The real screens on an offscreen window, with a robot's hands."""

import os
from types import SimpleNamespace

import cv2
import numpy as np

from card_markers import marker_of
from companion.hardware.buttons import MockButtons
from companion.hardware.frames import Frame
from companion.store.games import Store
from companion.store.settings import default_settings
from companion.ui.geometry import TOUCH
from companion.ui.sizes import Size
from companion.ui.window import open_window

os.environ["SDL_VIDEODRIVER"] = "offscreen"
WINDOW = open_window(default_settings().screen)

# Kivy's widgets can be imported only once the window is open.
from kivy.base import EventLoop  # noqa: E402
from kivy.graphics import ClearBuffers, ClearColor, Fbo  # noqa: E402

from companion.ui.app import CompanionApp  # noqa: E402
from companion.ui.robot import Robot  # noqa: E402
from companion.ui.shell import Setup  # noqa: E402


class Screen(Robot):
    def __init__(self, folder=None, size=(800, 480), deck=None, stickers=True):
        settings = default_settings()
        buttons = MockButtons(settings.buttons)
        setup = Setup(
            Store(folder, wait=True),
            settings,
            buttons,
            "none",
            deck,
            stickers=stickers,
            threaded=False,
        )
        self.app = CompanionApp(setup, lambda shell: None)
        self.app.shell.watch()
        self.app.shell.stage.redraw()
        super().__init__(self.app.shell, buttons)
        EventLoop.add_event_listener(WINDOW)
        self.shell.stage.size_hint = (None, None)
        self.shell.stage.size = size
        WINDOW.add_widget(self.shell.stage)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        WINDOW.remove_widget(self.shell.stage)
        self.shell.stop()
        self.shell.store.close()

    @property
    def page(self):
        return self.shell.pages[-1]

    @property
    def text(self):
        return " | ".join(written.text for written in self.shell.stage.painter.written)

    @property
    def keys(self):
        return [target.key for target in self.shell.stage.painter.targets]

    def touch_at(self, x, y):
        # The stage may be larger than the window, whose size the offscreen driver fixes.
        stage, screen = self.shell.stage, self.shell.stage.painter.screen
        wide, high = stage.width / WINDOW.width, stage.height / WINDOW.height
        super().touch_at(x * wide, screen.h - (screen.h - y) * high)

    def touch_all(self, *keys):
        for key in keys:
            self.touch(key)

    def drag(self, start, end):
        stage = self.shell.stage
        first, last = ((x, stage.height - y) for x, y in (start, end))
        stage.on_touch_down(SimpleNamespace(pos=first))
        stage.on_touch_move(SimpleNamespace(pos=last, ppos=first))
        stage.on_touch_up(SimpleNamespace(pos=last))

    def hold(self, key):
        stage = self.shell.stage
        stage.touched = stage.find(key).box.centre
        stage.hold.get_callback()(0)

    def show(self, series, card):
        self.shell.scan(marker_of(series, card))

    def see(self, image, time):
        self.shell.scanner.see(Frame(image, time))
        self.shell.poll()

    def key(self, code):
        self.app._key_down(WINDOW, code, 0, "", [])
        self.app._key_up(WINDOW, code)

    def faults(self):
        """Text that is cut off, overlaps or has a size of its own; targets that are small,
        overlap or stick out."""
        painter = self.shell.stage.painter
        screen, found = painter.screen.inset(-1), []
        found += [f"cut off: {w.text}" for w in painter.written if w.cut]
        for name, box in [w[:2] for w in (*painter.written, *painter.targets)]:
            if not (screen.contains(box.x, box.y) and screen.contains(box.right, box.bottom)):
                found.append(f"off the screen: {name}")
        found += [f"small: {t.key}" for t in painter.stops if min(t.box[2:]) < TOUCH - 0.5]
        found += [f"size {w.size}: {w.text}" for w in painter.written if type(w.size) is not Size]
        for things in (painter.written, painter.targets):
            pairs = _overlapping([thing.box for thing in things])
            found += [f"{things[a][0]} overlaps {things[b][0]}" for a, b in pairs]
        return found

    def picture(self):
        stage = self.shell.stage
        stage.redraw()
        while stage.painter.unfinished:
            stage.add_pictures()
        stage.motion.finish()
        return self.pixels()

    def pixels(self):
        """What is on the screen at this instant, with anything that moves on its way."""
        stage = self.shell.stage
        WINDOW.remove_widget(stage)
        size = int(stage.width), int(stage.height)
        buffer = Fbo(size=size, with_stencilbuffer=True)
        with buffer:
            ClearColor(0, 0, 0, 1)
            ClearBuffers()
        buffer.add(stage.canvas)
        buffer.draw()
        pixels = np.frombuffer(buffer.pixels, np.uint8).reshape(*size[::-1], 4)
        buffer.remove(stage.canvas)
        WINDOW.add_widget(stage)
        return cv2.cvtColor(pixels[::-1], cv2.COLOR_RGBA2BGR)

    def save(self, path):
        cv2.imwrite(str(path), self.picture())


def _overlapping(boxes):
    """The places in the list of each two boxes that overlap."""
    boxes = np.array(boxes, float).reshape(-1, 4)
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    shared = np.minimum(ends, ends[:, None]) - np.maximum(starts, starts[:, None])
    return np.argwhere(np.triu((shared > (1, 2)).all(axis=2), 1))
