"""`road deck`: take a deck through a spreadsheet, check it, and go back to an earlier version."""

from pathlib import Path
from typing import Annotated

import typer

from companion.core.options import Data, data_folder
from companion.games.road.commands.learn import learn
from companion.games.road.commands.options import OWN, named_deck
from companion.games.road.deck.cross_check import cross_check
from companion.games.road.deck.file import PRACTICE, examine_deck, write_deck
from companion.games.road.deck.library import Library, deck_in, empty_deck
from companion.games.road.deck.pairing import pair
from companion.games.road.rules.cards import Deck, Kind
from companion.problem import Problem
from companion.store.text_file import FileError

_OUT = "A .csv or .toml file, or own. What it replaces is kept."

app = typer.Typer(
    help="Learn, export, import and check decks, and undo changes to yours.", no_args_is_help=True
)


app.command()(learn)


@app.command()
def export(
    context: typer.Context,
    deck: Annotated[str, typer.Argument(metavar="DECK", help="own, practice or a deck file.")],
    out: Annotated[str, typer.Argument(metavar="OUT.csv", help=_OUT)],
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="For spreadsheets that use a decimal comma.")
    ] = False,
    data: Data = None,
) -> None:
    """Write a deck for a spreadsheet. Your own, while still empty, is a template."""
    library = Library(data_folder(context, data))
    _write(named_deck(deck, data_folder(context, data)), out, library, ";" if semicolons else ",")


@app.command("import")
def import_(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="IN.csv", help="CSV, a workbook or TOML.")],
    out: Annotated[str, typer.Argument(metavar="OUT.toml", help=_OUT)],
    data: Data = None,
) -> None:
    """Turn a spreadsheet into a deck file, or into your own deck."""
    library = Library(data_folder(context, data))
    deck = named_deck(file, data_folder(context, data))
    _write(deck, out, library)
    for flaw in cross_check(deck):
        if flaw.certain:
            typer.echo(f"Warning: {flaw.text}", err=True)


@app.command()
def check(
    context: typer.Context,
    file: Annotated[str, typer.Argument(metavar="FILE", help="A deck file, own or practice.")],
    data: Data = None,
) -> None:
    """List a deck's problems, and compare it with the box. The status is 1 if it has any."""
    library = Library(data_folder(context, data))
    if file.lower() == PRACTICE or (file.lower() == OWN and not library.expected()):
        deck, problems = named_deck(file, data_folder(context, data)), list[str]()
    else:
        deck, problems = examine_deck(library.path if file.lower() == OWN else Path(file))
    flaws = cross_check(deck)
    problems += [flaw.text for flaw in flaws if flaw.certain]
    print(f"{deck.name or file}{' (unofficial)' if deck.unofficial else ''}")
    print(*_counts(deck), *_gaps(deck), sep="\n")
    for flaw in flaws:
        if not flaw.certain:
            print(f"Note: {flaw.text}")
    if problems:
        print(FileError(file, *problems))
    print(f"{len(problems) or 'No'} problem{'' if len(problems) == 1 else 's'}.")
    raise typer.Exit(int(bool(problems)))


@app.command()
def history(context: typer.Context, data: Data = None) -> None:
    """List the earlier versions of your deck, the newest first."""
    library = Library(data_folder(context, data))
    earlier = library.earlier()
    for number, version in enumerate(earlier, 1):
        print(f"{number:3}  {library.describe(version.text)}; {version.origin.label}")
    if not earlier:
        print("Your deck has no earlier version")


@app.command()
def revert(
    context: typer.Context,
    number: Annotated[int, typer.Argument(metavar="N", help="From road deck history.")],
    data: Data = None,
) -> None:
    """Bring back an earlier version of your deck. The present one becomes version 1."""
    library = Library(data_folder(context, data))
    earlier = library.earlier()
    if not 1 <= number <= len(earlier):
        raise Problem(f"There is no version {number}: road deck history lists {len(earlier)}")
    aside = library.revert(version := earlier[number - 1])
    print(f"Version {number} is back, with {library.describe(version.text)}")
    _tell_kept(aside)


def _write(deck: Deck, out: str, library: Library, separator: str = ",") -> None:
    if out.lower() != OWN and Path(out).resolve() != library.path.resolve():
        kept = write_deck(Path(out), deck, separator)
        print(f"Wrote {len(deck.cards)} cards to {out}")
        _tell_kept(kept)
        return
    before = library.good_text()
    aside = library.replace(deck)
    print(f"Wrote {len(deck.cards)} cards to {library.path}")
    _tell_kept(aside)
    if before is not None and before != library.read():
        print(f"road deck revert 1 brings back the one before, with {library.describe(before)}")
    old = deck_in(before).cards
    paired = pair(old, deck.cards.values())
    if gone := [card.name for card in old.values() if card.name and card.id not in paired]:
        print(f"No longer in your deck: {', '.join(gone)}. Their pictures wait in My deck.")


def _tell_kept(file: Path | None) -> None:
    if file:
        print(f"The file that it replaced is kept as {file}")


def _counts(deck: Deck) -> list[str]:
    lines, box = [f"  {'':12} cards  in the box  complete"], empty_deck()
    for kind in Kind:
        cards, boxed = deck.ids[kind], len(box.ids[kind])
        complete = sum(not deck.cards[card].missing for card in cards)
        gap = len(cards) - boxed
        remark = f"  {abs(gap)} {'more' if gap > 0 else 'fewer'} than the box" if gap else ""
        lines.append(f"  {kind:12} {len(cards):5}  {boxed:10}  {complete:8}{remark}")
    return lines


def _gaps(deck: Deck) -> list[str]:
    """The cards that were begun and left incomplete."""
    begun = (card for card in deck.cards.values() if card.values.keys() - {"sticker"})
    return [f"Not known yet: {c.id}, {', '.join(c.missing)}" for c in begun if c.missing]
