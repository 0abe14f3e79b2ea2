"""`road replay`: play records through the rules."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.cli.options import DECKS, Data, named_deck
from companion.games.road.controller import replay as records
from companion.games.road.deck.file import PRACTICE
from companion.games.road.rules.prompts import instruction
from companion.games.road.view.story import story
from companion.games.travel import replay as trips
from companion.games.travel.labels import label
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
    """Check records of any of the three games against the rules, and tell them in words."""
    cards, refused = named_deck(context, deck or PRACTICE, data), False
    for file in files:
        record = read_text(file)
        if not any(line.partition("#")[0].strip() for line in record.splitlines()):
            raise Problem(f"{file}: it holds no moves")
        if rules := trips.game_of(record):
            trip = trips.replay(rules, record)
            refused |= trip.refusal is not None
            print(json.dumps(trip.summary()) if as_json else _trip_in_words(file, trip))
            continue
        if deck is None and record.lstrip().startswith(NOT_PRACTICE):
            raise Problem(f"{file}: {NOT_PRACTICE.removeprefix('# ')}")
        game = records.replay(cards, record)
        refused |= game.refusal is not None
        print(json.dumps(game.summary()) if as_json else _in_words(file, game))
    raise typer.Exit(int(refused))


def _in_words(file: Path, game: records.Replay) -> str:
    deck, state = game.deck, game.state
    lines = [f"{file}: {deck.name}{' (unofficial)' if deck.unofficial else ''}"]
    lines += [f"  {line}." for line in story(deck, game.events)]
    lines.append(
        f"Day {state.day}: Life {state.life}, Energy {state.energy}, Moral {state.moral},"
        f" Destiny {state.destiny}."
    )
    if game.refusal:
        lines.append(f"Line {game.refused_line} is refused: {game.refusal}.")
    else:
        lines.append(f"{instruction(deck, state)}.")
    return "\n".join(lines)


def _trip_in_words(file: Path, trip: trips.Replay) -> str:
    lines = [f"{file}: {label(trip.rules.kind)}"]
    lines += [f"  {line}." for line in trip.told()]
    lines += [f"{line}." for line in trip.status()]
    if trip.refusal:
        lines.append(f"Line {trip.refused_line} is refused: {trip.refusal}.")
    return "\n".join(lines)
