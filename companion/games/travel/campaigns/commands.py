"""`road campaign`. It only reads the games, so it works during play."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import Data, data_folder
from companion.games.travel.campaigns.campaign import Campaign, campaigns
from companion.games.travel.campaigns.chronicle import progress
from companion.games.travel.campaigns.markdown import markdown, save
from companion.games.travel.rules import same_name
from companion.language import LanguageCode, speak
from companion.problem import Problem
from companion.store.games import Store

app = typer.Typer(
    help="List the campaigns of Journeys and Convoy, and export their chronicles.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@contextmanager
def _campaigns(folder: Path) -> Iterator[list[Campaign]]:
    with closing(Store(folder, read_only=True)) as store:
        yield campaigns(store)


@app.command("list")
def list_campaigns(context: typer.Context, data: Data = None) -> None:
    """List the campaigns, the one played last first."""
    with _campaigns(folder := data_folder(context, data)) as found:
        lines = [f"{each.name}  ({each.rules.title} · {progress(each.trips)})" for each in found]
    print("\n".join(lines) or f"There is no campaign in {folder}")


@app.command()
def export(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The campaign's, in any letter case.")],
    to: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save it in this folder instead.")
    ] = None,
    language: Annotated[LanguageCode, typer.Option(case_sensitive=False)] = "en",
    data: Data = None,
) -> None:
    """Print a campaign's chronicle as Markdown."""
    speak(language)
    with _campaigns(folder := data_folder(context, data)) as found:
        campaign = next((each for each in found if same_name(each.name, name)), None)
        if campaign is None:
            raise Problem(f'There is no campaign "{name}" in {folder}: see road campaign list')
        if to is None:
            print(markdown(campaign), end="")
            return
        path, kept = save(campaign, to.expanduser())
    print(f"Saved {path}" + (f". The file that was there is now {kept.name}" if kept else ""))
