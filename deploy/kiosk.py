"""What the kiosk's unit runs: the app, or else a screen that says why it cannot start.

A kiosk has no terminal to read a message in. Usage: kiosk.py DATA_FOLDER
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.art import palette as ink
from companion.hardware import power, watchdog
from companion.language import _, speak
from companion.problem import Problem
from companion.store.settings import FILE_NAME, last_good_settings
from companion.store.text_file import unused
from companion.ui.window import open_window


def notice(problem: Problem, data: Path, leave: Callable[[], object]) -> Any:
    """Build the screen that explains the problem. Leaving it makes systemd start the app again."""
    # Kivy's widgets can be imported only once the window is open.
    from companion.ui import parts
    from companion.ui.paint import Painter
    from companion.ui.sizes import Size
    from companion.ui.stage import Stage

    text, settings = str(problem), data / FILE_NAME

    def set_settings_aside() -> None:
        settings.rename(unused(data, "settings.replaced-", ".toml"))
        leave()

    def draw(p: Painter) -> None:
        foot, body = p.screen.inset(32).cut_bottom(80, 12)
        title, body = body.cut_top(64, 8)
        p.text(_("The game cannot start"), title, Size.TITLE, ink.BAD, bold=True)
        p.text(text, body, Size.HEAD, valign="top")
        again, defaults, off = foot.grid(3)
        p.highlight("again")
        parts.button(p, "again", again, _("Try again"), leave, "redo")
        if settings.exists():
            label = _("Use default settings")
            parts.button(p, "defaults", defaults, label, set_settings_aside, "settings")
        parts.button(p, "off", off, _("Shut down"), power.shut_down, "off")

    def act(action: Callable[[], object]) -> None:
        nonlocal text
        try:
            action()
        except (Problem, OSError) as failure:
            text = f"{problem}\n{failure}"
            stage.redraw()

    stage = Stage(draw, act, lambda _x, _y: None)
    stage.redraw()
    return stage


def show(problem: Problem, data: Path) -> None:
    open_window(last_good_settings(data).screen)
    from kivy.base import runTouchApp, stopTouchApp
    from kivy.clock import Clock

    Clock.schedule_once(lambda _dt: watchdog.ready())
    Clock.schedule_interval(lambda _dt: watchdog.beat(), 1)
    runTouchApp(notice(problem, data, stopTouchApp))


def main(data: Path) -> None:
    from companion.cli import app  # not at the top, which every child process runs again

    speak(last_good_settings(data).screen.language)  # for a mistake in the settings themselves
    try:
        app(["--data", str(data)])
    except Problem as problem:
        print(problem, file=sys.stderr)
        show(problem, data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
