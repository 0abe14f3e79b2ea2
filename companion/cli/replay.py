"""`road replay`: play records through the rules."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.core import replay as records
from companion.core.options import DECKS, Data, data_folder
from companion.problem import Problem
from companion.store.text_file import read_text

# Heads an exported record of real cards, which the practice deck's values must never stand in for.
NOT_PRACTICE = (
    "# Not the practice deck. Replay with --deck; road export --its-deck prints the deck."
)


def replay(
    context: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="RECORD...")],
    deck: Annotated[str | None, typer.Option(help=f"{DECKS} By default, practice.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each final state.")] = False,
    data: Data = None,
) -> None:
    """Check records of any game against the rules, and tell them in words."""
    refused, materials = False, {}
    for file in files:
        record = read_text(file)
        if (game := records.game_of(record)) is None:
            raise Problem(f"{file}: it holds no moves")
        if deck is None and record.lstrip().startswith(NOT_PRACTICE):
            raise Problem(f"{file}: {NOT_PRACTICE.removeprefix('# ')}")
        if game not in materials:
            materials[game] = game.named(deck, data_folder(context, data))
        done = records.replay(game, materials[game], record)
        refused |= done.refusal is not None
        print(json.dumps(done.summary()) if as_json else f"{file}: {done.transcript()}")
    raise typer.Exit(int(refused))
