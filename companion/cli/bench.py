"""`road bench`: this machine's figures."""

import os
import platform
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from companion.core.options import Data, data_folder
from companion.store.settings import Settings, default_settings, load_settings


class Part(StrEnum):
    MEMORY = "memory"
    VOICE = "voice"
    PLAY = "play"
    VISION = "vision"
    OVERHEAD = "overhead"
    FACES = "faces"
    LONG_GAME = "long-game"
    CALIBRATION = "calibration"
    TEACHING = "teaching"
    ESTIMATES = "estimates"


def bench(
    context: typer.Context,
    parts: Annotated[list[Part] | None, typer.Argument(help="By default, play and vision.")] = None,
    games: Annotated[int, typer.Option(min=1, max=1000, help="Or decks, or positions.")] = 5,
    seed: Annotated[int | None, typer.Option(help="For the simulated tables.")] = None,
    glare: Annotated[bool, typer.Option(help="For the simulated tables.")] = True,
    data: Data = None,
) -> None:
    """Measure speed, memory and card reading on this machine."""
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    # The parts that measure memory go first, so that the others add nothing to their figures.
    for part in sorted(set(parts or (Part.PLAY, Part.VISION)), key=list(Part).index):
        for label, figure in _figures(part, games, seed, glare, data_folder(context, data)):
            print(f"{label}: {figure}", flush=True)


def _figures(
    part: Part, games: int, seed: int | None, glare: bool, folder: Path
) -> Iterator[tuple[str, str]]:
    if part is Part.PLAY:
        settings = load_settings(folder)
        _open_window(settings)
        from companion.bench import play

        # Commits are timed on the disk that holds the games, as /tmp may be in memory.
        disk = next((p for p in (folder, *folder.parents) if os.access(p, os.W_OK)), None)
        with TemporaryDirectory(prefix=".road-bench-", dir=disk) as scratch:
            yield from play.measure(Path(scratch), settings, games)
    elif part is Part.MEMORY:
        _open_window(settings := load_settings(folder))
        from companion.bench import memory

        yield from memory.measure(folder, settings)
    elif part is Part.VOICE:
        from companion.bench import voice

        yield from voice.measure(folder)
    elif part is Part.CALIBRATION:
        from companion.bench import calibration

        yield from calibration.measure(games, seed)
    elif part is Part.VISION:
        from companion.bench import vision

        yield from vision.measure()
    elif part is Part.ESTIMATES:
        from companion.bench import estimates

        yield from estimates.measure(games, seed)
    else:
        _open_window(default_settings())
        from companion.bench import faces, overhead, teaching

        if part is Part.OVERHEAD:
            yield from overhead.measure(games, seed, glare=glare)
        elif part is Part.FACES:
            yield from faces.measure(games, seed, glare=glare)
        elif part is Part.TEACHING:
            yield from teaching.measure(games, seed)
        else:
            yield from overhead.long_game(seed, glare=glare)


def _open_window(settings: Settings) -> None:
    from companion.ui.window import open_window

    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    open_window(settings.screen)
