"""The ways to start the app. The window must be open before this is imported."""

import secrets
import sys
from collections.abc import Iterator
from functools import partial

from kivy.clock import Clock

from companion.hardware.buttons import MockButtons
from companion.ui.app import CompanionApp
from companion.ui.game_screens import autoplay, new_page, resume
from companion.ui.robot import Robot
from companion.ui.shell import Setup, Shell
from companion.ui.store_news import repair_store, tell_news


def app(setup: Setup) -> None:
    CompanionApp(setup, begin_where_left).run()


def begin_where_left(shell: Shell) -> None:
    """Open at the prompt where the last game stopped, or else at home."""
    shell.watch()
    if shell.store.repair_due:
        repair_store(shell, partial(begin_where_left, shell))
        return
    game = shell.store.latest()
    if game and game.goes_on:
        resume(shell, shell.store, game).update()
    tell_news(shell)


def demo(setup: Setup, kind: str, seed: int | None) -> None:
    def begin(shell: Shell) -> None:
        game = shell.store.latest()
        goes_on = game and game.simulated and game.kind == kind and game.goes_on
        if game and goes_on and seed in (None, game.seed) and setup.deck is None:
            resume(shell, shell.store, game)
        else:
            shell.watch()
            shell.open(new_page(kind, shell, shell.store, simulated=True, seed=seed))
        tell_news(shell)

    CompanionApp(setup, begin).run()


def auto_demo(setup: Setup, pins: MockButtons, kind: str, seed: int | None) -> None:
    number = secrets.randbits(31) if seed is None else seed

    def script(shell: Shell) -> Iterator[None]:
        yield from autoplay(kind, Robot(shell, pins), number, partial(print, flush=True))
        shell.quit()

    def begin(shell: Shell) -> None:
        for news in filter(None, (shell.store.news, *shell.store.file_news)):
            print(news, file=sys.stderr)
        shell.open(new_page(kind, shell, shell.store, simulated=True, seed=number))
        inputs = script(shell)
        Clock.schedule_interval(lambda _dt: next(inputs, False), 0)

    CompanionApp(setup, begin).run()
