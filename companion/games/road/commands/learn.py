"""`road deck learn`: learn cards from photographs and videos."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

import typer

from companion.core.options import Data, data_folder
from companion.games.road.learning.pile import DeckFull
from companion.games.road.learning.service import Learning
from companion.games.road.rules.cards import Kind
from companion.problem import Problem
from companion.store.games import Store

_SOURCE = "A picture of up to 65 megapixels and 200 MB, a folder of pictures, or a video."


def learn(
    context: typer.Context,
    kind: Annotated[
        Literal["road", "encounter", "finding", "fatality", "land", "trade"],
        typer.Argument(
            metavar="KIND", help="The deck that the cards are of.", case_sensitive=False
        ),
    ],
    sources: Annotated[
        list[Path], typer.Argument(metavar="SOURCE...", help=_SOURCE, readable=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the reports as JSON.")] = False,
    data: Data = None,
) -> None:
    """Learn the faces and names of your cards from photographs. Close the app first."""
    # OpenCV is slow to import.
    from companion.games.road.learning.photographs import Photographs, Report, files_in

    files, reports, failed = files_in(sources), list[Report](), False
    with closing(Store(data_folder(context, data))) as store:
        for news in filter(None, (store.news, *store.file_news)):
            typer.echo(news, err=True)
        photographs = Photographs(Learning.of(store), Kind(kind))
        for number, file in enumerate(files, 1):
            typer.echo(f"{typer.format_filename(file)} ({number} of {len(files)})", err=True)
            try:
                for report in photographs.learn_from(file):
                    reports.append(report)
                    typer.echo(f"  {report.words}", err=as_json)
            except Problem as reason:
                typer.echo(f"  {reason}", err=True)
                failed = True
                if isinstance(reason, DeckFull):
                    break
    if as_json:
        print(json.dumps([report.as_json() for report in reports], ensure_ascii=False))
    else:
        print(photographs.summary())
    raise typer.Exit(int(failed))
