"""The real screens, for a benchmark to play on. The window must be open before this is imported."""

from collections.abc import Iterator
from contextlib import contextmanager

from kivy.base import EventLoop
from kivy.core.window import Window

from companion.hardware.buttons import MockButtons
from companion.store.games import Store
from companion.store.settings import Settings
from companion.ui.app import CompanionApp
from companion.ui.shell import Setup, Shell


@contextmanager
def staged(
    store: Store, settings: Settings, pins: MockButtons, *, stickers: bool = True, demo: bool = True
) -> Iterator[Shell]:
    setup = Setup(store, settings, pins, "none", demo=demo, stickers=stickers, threaded=False)
    shell = CompanionApp(setup, lambda _shell: None).shell
    EventLoop.add_event_listener(Window)
    Window.add_widget(shell.stage)
    try:
        yield shell
    finally:
        Window.remove_widget(shell.stage)
        shell.stop()
