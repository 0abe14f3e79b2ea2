"""`road export`: print a game's record."""

from contextlib import closing
from typing import Annotated

import typer

from companion.cli.options import Data, data_folder
from companion.cli.replay import NOT_PRACTICE
from companion.games.road.deck.file import parse_deck
from companion.store.games import FILE_NAME, Store, StoreError


def export(
    context: typer.Context,
    data: Data = None,
    deck: Annotated[
        bool, typer.Option("--its-deck", help="Print the game's deck file instead.")
    ] = False,
) -> None:
    """Print the latest game's record."""
    folder = data_folder(context, data)
    if (folder / FILE_NAME).exists():
        with closing(Store(folder, read_only=True)) as store:
            if game := store.latest():
                if (
                    not deck
                    and game.kind == "road"
                    and not parse_deck(game.deck, "game").unofficial
                ):
                    print(NOT_PRACTICE)
                print(game.deck if deck else store.record(game), end="")
                return
    raise StoreError(f"There is no game in {folder}")
