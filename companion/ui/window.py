"""Opening the window. Kivy reads its set-up on import, so this comes before any other screen."""

import logging
import os
import sys
from collections.abc import MutableMapping
from typing import Any

from companion.hardware import power
from companion.hardware.board import is_kiosk
from companion.hardware.displays import touchscreens
from companion.problem import Problem
from companion.store.settings import ScreenSettings


class NoDisplay(Problem):
    pass


def landscape(rotation: int, width: int, height: int) -> int:
    """The rotation that lays the game along a display's long side, as Touch Display 2 needs."""
    return rotation // 180 * 180 + (90 if height > width else 0)


def choose_driver(environment: MutableMapping[str, str]) -> bool:
    """Set SDL's video driver unless the user has, and say whether it draws on a bare console."""
    desktop = bool(environment.get("DISPLAY") or environment.get("WAYLAND_DISPLAY"))
    if sys.platform == "linux" and not environment.get("SDL_VIDEODRIVER"):
        # Left to itself, SDL falls back on drawing where nobody can see it.
        environment["SDL_VIDEODRIVER"] = "x11,wayland" if desktop else "kmsdrm"
    drivers = environment.get("SDL_VIDEODRIVER", "").lower().split(",")
    return drivers[0] == "kmsdrm" or ("kmsdrm" in drivers and not desktop)


def configure_input(config: Any, on_console: bool) -> None:
    # Kivy's default providers deliver each touch twice under a compositor.
    for provider in config.options("input"):
        config.remove_option("input", provider)
    config.set("input", "mouse", "mouse,disable_multitouch")
    if on_console:  # no compositor turns touches into clicks, so Kivy must read the touchscreen
        config.set("input", "%(name)s", "probesysfs,provider=mtdev")


def open_window(screen: ScreenSettings) -> Any:
    os.environ.update(
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",
        KIVY_WINDOW="sdl2",
    )
    on_console = choose_driver(os.environ)
    from kivy.config import Config

    configure_input(Config, on_console)
    Config.set("kivy", "exit_on_escape", 0)
    fullscreen = screen.fullscreen or is_kiosk() or on_console
    size = screen.width, screen.height
    # A turned window stands upright, whichever way round its size was written.
    width, height = sorted(size) if screen.rotation in (90, 270) else size
    graphics = {
        "width": width,
        "height": height,
        "rotation": screen.rotation,
        "fullscreen": "auto" if fullscreen else 0,
        "show_cursor": int(not (fullscreen and touchscreens())),  # a mouse needs its pointer
        "multisamples": 0,
        "vsync": 1,
    }
    Config.setall("graphics", graphics)
    log = logging.getLogger("kivy")
    log.disabled = True  # or a missing display would print a page of traceback
    try:
        from kivy.core.window import Window
    except SystemExit:
        Window = None
    finally:
        log.disabled = False
        log.setLevel(logging.ERROR)
    if Window is None:
        raise NoDisplay(
            "There is no display to open a window on. Start road from a desktop, or set"
            " SDL_VIDEODRIVER=offscreen to run it unseen."
        )
    if fullscreen:
        # The display's size may come only after the window has opened, or change with the display.
        Window.bind(on_resize=lambda *_args: _turn_to_landscape(Window))
        _turn_to_landscape(Window)
    power.dim(False)  # the last run may have ended with the backlight dimmed
    return Window


def _turn_to_landscape(window: Any) -> None:
    window.rotation = landscape(window.rotation, *window.system_size)
