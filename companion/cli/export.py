"""`road export`: print a game's record."""

from contextlib import closing
from typing import Annotated

import typer

from companion.cli.replay import NOT_PRACTICE
from companion.core.game_type import game_types
from companion.core.options import Data, data_folder
from companion.store.database import FILE_NAME
from companion.store.errors import StoreError
from companion.store.games import Store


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
                rules = game_types()[game.kind]
                if not deck and not rules.replays_alone(rules.material(game.deck)):
                    print(NOT_PRACTICE)
                listed = store.listed(game.id)
                if not deck and (names := list(filter(None, (listed.campaign, listed.name)))):
                    print("#", ": ".join(names))
                print(game.deck if deck else store.record(game), end="")
                return
    raise StoreError(f"There is no game in {folder}")
