"""The deck that a command's `--deck` names."""

from pathlib import Path

import typer

from companion.games.road.deck.file import load_deck
from companion.games.road.deck.library import Library
from companion.games.road.rules.cards import Deck

OWN = "own"


def named_deck(name: str, folder: Path) -> Deck:
    if name.lower() != OWN:
        return load_deck(name)
    library = Library(folder)
    deck = library.load()
    if trouble := library.fault():
        typer.echo(f"Using the last good version of {library.path}: {trouble}", err=True)
    return deck
