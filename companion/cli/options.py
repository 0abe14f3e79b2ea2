"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from companion.games.road.deck.file import load_deck
from companion.games.road.deck.library import Library
from companion.games.road.rules.cards import Deck

Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The folder of games and settings.")]


OWN = "own"
DECKS = "own, practice or a deck file."


def named_deck(context: typer.Context, name: str, data: Path | None) -> Deck:
    if name.lower() != OWN:
        return load_deck(name)
    library = Library(data_folder(context, data))
    deck = library.load()
    if trouble := library.fault():
        typer.echo(f"Using the last good version of {library.path}: {trouble}", err=True)
    return deck


def data_folder(context: typer.Context, data: Path | None) -> Path:
    return chosen_folder(context, data) or user_data_path("road-companion", appauthor=False)


def chosen_folder(context: typer.Context, data: Path | None) -> Path | None:
    """`--data` may stand before or after the command."""
    chosen = data or context.find_root().params.get("data")
    return Path(chosen).expanduser().absolute() if chosen else None
