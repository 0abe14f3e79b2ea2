"""`road scenario`: list the scenarios, and check one that is being written."""

import json
from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import SCENARIOS, Data, data_folder
from companion.games.road.scenarios.check import likely_slips, mistakes
from companion.games.road.scenarios.file import examine_scenario
from companion.games.road.scenarios.shelf import all_scenarios, locate
from companion.store.text_file import FileError, read_text

app = typer.Typer(help="List and check scenarios, which are unofficial.", no_args_is_help=True)


@app.command("list")
def list_(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    data: Data = None,
) -> None:
    """Those that come with the app, and those in the data folder and on sticks."""
    rows = []
    for name, found, path in all_scenarios(data_folder(context, data)):
        if isinstance(found, FileError):
            typer.echo(f"{path} has a mistake; road scenario check names it", err=True)
            continue
        file = str(path) if path else None
        rows.append({"id": name, "title": str(found.title), "goal": str(found.goal), "file": file})
    lines = (f"{row['id']:<18}  {row['title']}: {row['goal']}" for row in rows)
    print(json.dumps(rows) if as_json else "\n".join(lines))


@app.command()
def check(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="FILE", help=SCENARIOS)],
    data: Data = None,
) -> None:
    """Name each mistake with its place, and each beat or ending that no game can reach."""
    found = locate(name, data_folder(context, data))
    text = read_text(found) if isinstance(found, Path) else found.text
    try:
        reading = examine_scenario(text, name, name)
        wrong = list(mistakes(reading))
        for doubt in likely_slips(reading.scenario):
            print(f"{name}: note: {doubt}")
    except FileError as error:
        wrong = error.problems
    if wrong:
        print(FileError(name, *wrong))
        raise typer.Exit(1)
    title, beats, endings = reading.scenario.title, reading.scenario.beats, reading.scenario.endings
    print(f"{title}: no mistake found. Beats: {len(beats)}. Endings: {len(endings)}.")
