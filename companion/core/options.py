"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder of games and settings.")]

DECKS = "own, practice or a deck file."
SCENARIOS = "A scenario's id or its file."


def data_folder(context: typer.Context, data: Path | None) -> Path:
    return chosen_folder(context, data) or user_data_path("road-companion", appauthor=False)


def chosen_folder(context: typer.Context, data: Path | None) -> Path | None:
    """`--data` may stand before or after the command."""
    chosen = data or context.find_root().params.get("data")
    return Path(chosen).expanduser().absolute() if chosen else None
