"""`road` and `road demo`: the app itself."""

from contextlib import closing
from enum import StrEnum
from functools import partial
from importlib import metadata
from typing import Annotated

import typer
from msgspec.structs import replace

from companion.cli.log_file import log_errors
from companion.core.game_type import game_types, main_game
from companion.core.options import SCENARIOS, Data, chosen_folder, data_folder
from companion.hardware.clock import today
from companion.language import speak
from companion.store.games import Store
from companion.store.settings import load_settings

Kind = StrEnum("Kind", list(game_types()))  # type: ignore[misc]
_MAIN = Kind(main_game().kind)


def play(
    context: typer.Context,
    deck: Annotated[
        str | None, typer.Option(help="For new games: own, practice or a deck file.")
    ] = None,
    camera: Annotated[
        str | None,
        typer.Option(help="auto, none, a webcam's number, a video file or a folder of pictures."),
    ] = None,
    data: Data = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A companion for the card game The Road. With no command, it opens the app."""
    if version:
        print(f"Road Companion {metadata.version('road-companion')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    from companion.hardware.buttons import Buttons
    from companion.hardware.camera import check_source
    from companion.ui.window import open_window

    folder = data_folder(context, data)
    settings, cards = load_settings(folder), main_game().named(deck, folder) if deck else None
    source = camera or settings.camera.source
    check_source(source)
    open_window(settings.screen)
    from companion.ui import launch
    from companion.ui.recovery import LOG_FILE
    from companion.ui.shell import Setup

    speak(settings.screen.language)
    log_errors(folder / LOG_FILE)
    with closing(Store(folder, wait=True, today=today)) as store:
        launch.app(Setup(store, settings, Buttons(settings.buttons), source, cards))


def demo(
    context: typer.Context,
    game: Annotated[Kind, typer.Option()] = _MAIN,
    auto: Annotated[
        bool, typer.Option("--auto", help="Let a bot play, and print its moves.")
    ] = False,
    overhead: Annotated[bool, typer.Option("--overhead", help="Watch the whole table.")] = False,
    stickers: Annotated[bool, typer.Option(help="Without, cards are known by their faces.")] = True,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**63 - 1, help="Fixes the shuffle.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(metavar="ID|FILE", help=SCENARIOS)] = None,
    data: Data = None,
) -> None:
    """Play on a simulated table, with the unofficial practice deck. Only --data stores it."""
    from companion.hardware.buttons import Buttons, MockButtons
    from companion.ui.window import open_window

    if not stickers and game is not _MAIN:
        raise typer.BadParameter(
            "only The Road knows cards by their faces", param_hint="--no-stickers"
        )
    folder, rules = data_folder(context, data), game_types()[game.value]
    settings = load_settings(folder)
    deck = rules.with_scenario(rules.named(None, folder), scenario, folder) if scenario else None
    if overhead:
        settings = replace(settings, camera=replace(settings.camera, placement="overhead"))
    speak(settings.screen.language)
    open_window(settings.screen)
    from companion.ui import launch
    from companion.ui.shell import Setup

    with closing(Store(chosen_folder(context, data), today=today)) as store:
        setup = partial(
            Setup, store, settings, camera="none", deck=deck, demo=True, stickers=stickers
        )
        if auto:
            pins = MockButtons(settings.buttons)
            launch.auto_demo(setup(pins, threaded=False), pins, game.value, seed)
        else:
            launch.demo(setup(Buttons(settings.buttons), data=folder), game.value, seed)
