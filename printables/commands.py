"""`road print`: stickers, cards and sheets as PDFs. reportlab is imported only when needed."""

from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import DECKS, Data, data_folder
from companion.games.road.commands.options import named_deck
from companion.games.road.deck.file import PRACTICE
from companion.language import LanguageCode, speak
from companion.problem import Problem
from printables.paper import Paper
from printables.saving import save_pdf

app = typer.Typer(help="Make PDFs to print.", no_args_is_help=True, rich_markup_mode=None)

Out = Annotated[Path, typer.Option(metavar="FILE", help="Where to save it.", readable=False)]
Size = Annotated[Paper, typer.Option("--paper", case_sensitive=False, help="The paper's size.")]
Language = Annotated[LanguageCode, typer.Option(case_sensitive=False, callback=speak)]


@app.command(context_settings={"allow_extra_args": True})
def stickers(
    context: typer.Context,
    out: Out = Path("road-stickers.pdf"),
    paper: Size = Paper.A4,
    language: Language = "en",
    qr: Annotated[bool, typer.Option("--qr", help="QR codes, for the scan spot only.")] = False,
    size: Annotated[
        float | None, typer.Option(metavar="MM", help="A marker's side: 16, or 24 with --qr.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="ID...", help="Just these, such as R07 GB attack.")
    ] = None,
) -> None:
    """Stickers for your own cards, with spares."""
    from printables.stickers import replacements, stickers_pdf, whole_box

    # An option takes one word, so the further ids of `--only R07 GB` arrive as extra arguments.
    if context.args and not only:
        raise Problem(f"Put --only before ids, or --out before a file name: {context.args[0]}")
    ids = " ".join([*(only or ()), *context.args]).replace(",", " ").split()
    groups = replacements(ids) if only else whole_box()
    _save(out, stickers_pdf(groups, paper, qr=qr, size=size))


@app.command()
def deck(
    context: typer.Context,
    out: Out = Path("road-deck.pdf"),
    paper: Size = Paper.A4,
    language: Language = "en",
    name: Annotated[str, typer.Option("--deck", help=DECKS)] = PRACTICE,
    data: Data = None,
) -> None:
    """The unofficial practice deck, with backs."""
    from printables.lettering import missing_letters
    from printables.road_deck import deck_pdf

    cards = named_deck(name, data_folder(context, data))
    _save(out, deck_pdf(cards, paper), " on both sides, flipping on the long edge,")
    for card in cards.cards.values():
        if letters := missing_letters(card.title):
            typer.echo(f"{card.id}: no embedded font has {letters!r}; check that card", err=True)


@app.command()
def mat(out: Out = Path("road-mat.pdf"), paper: Size = Paper.A4, language: Language = "en") -> None:
    """A mat that marks the scan spot."""
    from printables.mat import mat_pdf

    _save(out, mat_pdf(paper))


@app.command()
def guide(
    out: Out = Path("road-guide.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """A one-page quick start."""
    from printables.guide import guide_pdf

    _save(out, guide_pdf(paper))


@app.command("test-sheet")
def camera_sheet(
    out: Out = Path("road-test-sheet.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """A sheet for checking the camera."""
    from printables.camera_sheet import camera_sheet_pdf

    _save(out, camera_sheet_pdf(paper))


@app.command()
def journey(
    out: Out = Path("road-journey.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """Marker cards for Journeys: travellers and common actions."""
    from printables.cards import card_sheets
    from printables.travel_cards import journey_cards

    _save(out, card_sheets("Journeys", journey_cards(), paper))


@app.command()
def convoy(
    out: Out = Path("road-convoy.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """Marker cards for Convoy: travellers, vehicles, trailers and common actions."""
    from printables.cards import card_sheets
    from printables.travel_cards import convoy_cards

    _save(out, card_sheets("Convoy", convoy_cards(), paper))


@app.command("journey-rules")
def journey_rules(
    out: Out = Path("road-journey-rules.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """The rules of Journeys on one page."""
    from printables.travel_rules import journey_rules_pdf

    _save(out, journey_rules_pdf(paper))


@app.command("convoy-rules")
def convoy_rules(
    out: Out = Path("road-convoy-rules.pdf"), paper: Size = Paper.A4, language: Language = "en"
) -> None:
    """The rules of Convoy on one page."""
    from printables.travel_rules import convoy_rules_pdf

    _save(out, convoy_rules_pdf(paper))


def _save(out: Path, pdf: bytes, how: str = "") -> None:
    save_pdf(out.expanduser(), pdf)
    typer.echo(f"Saved {typer.format_filename(out)}. Print it{how} at actual size (100%).")
