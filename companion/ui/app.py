"""The Kivy application around the shell."""

import gc
from collections.abc import Callable
from typing import Any

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Keyboard, Window

from companion.hardware import heap, watchdog
from companion.hardware.buttons import Key
from companion.ui.game_screens import game_screens
from companion.ui.home import HomePage
from companion.ui.recovery import recover
from companion.ui.shell import Setup, Shell

_NAMES = {code: name for name, code in Keyboard.keycodes.items()}
_BUTTONS = {
    "enter": Key.CONFIRM,
    "numpadenter": Key.CONFIRM,
    "spacebar": Key.CONFIRM,
    "d": Key.DESTINY,
    "u": Key.UNDO,
    "backspace": Key.UNDO,
}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Recovery(ExceptionHandler):
    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def handle_exception(self, error: BaseException) -> Any:
        if not isinstance(error, Exception):
            return ExceptionManager.RAISE
        recover(self.shell, error)
        return ExceptionManager.PASS


class CompanionApp(App):
    title = "Road Companion"

    def __init__(self, setup: Setup, begin: Callable[[Shell], object]) -> None:
        super().__init__()
        self.shell = Shell(setup, self.stop)
        # Searching all that the libraries hold for garbage would stall an input now and then.
        gc.freeze()
        self._held: set[int] = set()
        self._woke = False  # the last key woke the screen, and does nothing else
        self.shell.open(HomePage(self.shell))
        self._file_watches = [each.file_watch(self.shell) for each in game_screens().values()]
        if setup.threaded:  # a bot or a test must not carry on past an error
            ExceptionManager.add_handler(Recovery(self.shell))
        Clock.schedule_once(lambda _dt: self._begin(begin), -1)

    def _begin(self, begin: Callable[[Shell], object]) -> None:
        self.shell.act(lambda: begin(self.shell))
        self.shell.speech.hush()  # a box that restarts by itself must not start talking

    def build(self) -> Any:
        Window.bind(
            on_key_down=self._key_down, on_key_up=self._key_up, on_textinput=self._text_input
        )
        Clock.schedule_interval(lambda _dt: self.shell.poll(), 0)
        Clock.schedule_interval(self._refresh_picture, 1 / 10)
        Clock.schedule_interval(lambda _dt: watchdog.beat(), 1)
        Clock.schedule_interval(heap.trim_heap, heap.TRIM_EVERY)
        Clock.schedule_interval(lambda _dt: self.look_at_files(), 0.5)
        return self.shell.stage

    def look_at_files(self) -> None:
        for look in filter(None, self._file_watches):
            look()

    def on_start(self) -> None:
        watchdog.ready()

    def on_stop(self) -> None:
        self.shell.stop()

    def open_settings(self, *_args: object) -> None:
        """F1 would open Kivy's own settings."""

    def _refresh_picture(self, _dt: float) -> None:
        if not self.shell.dimmer.dimmed:
            self.shell.viewfinder.update(self.shell.stage.painter, self.shell.scanner)

    def _text_input(self, _window: Any, letters: str) -> None:
        if self._woke:
            return
        if self.shell.pages[-1].type(letters):
            self.shell.stage.redraw()
        elif letters.isdigit():
            self.shell.stage.focus_number(letters)

    def _key_up(self, _window: Any, code: int, *_args: object) -> None:
        self._held.discard(code)

    def _key_down(
        self, _window: Any, code: int, _scan: int, text: str | None, held: list[str]
    ) -> bool:
        shell, name = self.shell, _NAMES.get(code, "")
        repeated, self._woke = code in self._held, shell.dimmer.dimmed
        self._held.add(code)
        shell.dimmer.wake()
        if not repeated:
            shell.speech.hush()
        if self._woke:
            shell.stage.redraw()
        elif name in _ARROWS:
            shell.stage.move_focus(*_ARROWS[name])
        elif name == "tab":
            shell.stage.cycle_focus(-1 if "shift" in held else 1)
        elif name == "backspace" and shell.pages[-1].type("\b"):
            shell.stage.redraw()
        elif (text and shell.pages[-1].type("")) or repeated:  # the letter follows as text input
            pass
        elif name in _BUTTONS:
            shell.press(_BUTTONS[name])
        elif name == "r":
            shell.act(shell.pages[-1].redo)
        elif name == "f1" and (target := shell.stage.find(shell.stage.painter.focus)):
            shell.explain(*target.box.centre)
        elif name == "escape":
            shell.act(shell.pages[-1].back)
        return True
