"""`road scan`: list the cards in pictures."""

from pathlib import Path
from typing import Annotated

import typer

from card_markers import Series, sticker_of
from companion.core.game_type import main_game
from companion.core.options import Data, data_folder

_DECKS = {
    Series.OWN: "your deck",
    Series.SPARE: "spare sticker",
    Series.PRACTICE: "practice deck (unofficial)",
    Series.BACK: "Encounter back",
    Series.CHARACTER: "character",
    Series.JOURNEY: "Journey deck",
    Series.CONVOY: "Convoy deck",
}


def scan(
    context: typer.Context,
    files: Annotated[
        # Checked when each is opened, so that one bad file does not stop the others.
        list[Path], typer.Argument(metavar="FILE...", help="Pictures of cards.", readable=False)
    ],
    data: Data = None,
) -> None:
    """List the stickers and your learned cards in pictures of up to 65 megapixels and 200 MB."""
    # OpenCV is slow to import.
    from companion.vision.faces.face_reader import known_faces
    from companion.vision.faces.known_faces import KnownFaces
    from companion.vision.picture_file import PictureError, load_colour_picture, load_picture
    from companion.vision.stickers.mirror import read_either_way

    folder, failed = data_folder(context, data), False
    known = KnownFaces(main_game().pictures(folder))
    known.catch_up(None)
    for file in files:
        name = typer.format_filename(file)
        try:
            sightings, mirrored = read_either_way(gray := load_picture(file))
            width, faces = gray.shape[1], list[int]()
            del gray  # a large photograph doesn't fit in memory twice
            if known.learned:
                picture = load_colour_picture(file)
                stickers = [s.moved(scale=picture.shape[1] / width) for s in sightings]
                faces = known_faces(
                    known, picture[:, ::-1].copy() if mirrored else picture, stickers
                )
        except PictureError as reason:
            typer.echo(f"Cannot read {name}: {reason}", err=True)
            failed = True
            continue
        if mirrored:
            typer.echo(f"{name} is mirrored, and was read the other way round", err=True)
        markers = sorted(sighting.marker for sighting in sightings)
        count = f"{len(markers) or 'no'} sticker{'' if len(markers) == 1 else 's'}"
        if faces:
            count += f", {len(faces)} by face"
        typer.echo(f"{name}: {count}")
        for marker in (*markers, *faces):
            typer.echo(f"  {_describe(marker, folder)}")
    if failed:
        raise typer.Exit(1)


def _describe(marker: int, folder: Path) -> str:
    sticker = sticker_of(marker)
    if sticker is None:
        return f"?     marker {marker} belongs to no card"
    line = f"{sticker.card:4}  {_DECKS[sticker.series]}"
    if sticker.card == "DEST":
        return f"{line}  Destination"
    return f"{line}  {main_game().card_name(marker, folder)}".rstrip()
