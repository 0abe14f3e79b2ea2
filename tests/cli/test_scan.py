import resource
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from card_markers import FACES, Series, marker_of
from companion.cli.scan import scan
from companion.games.road.deck.file import practice_deck
from companion.hardware.frames import Frame
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.store.pictures import Pictures
from companion.vision import outline_at
from companion.vision.faces.kept_photo import cut_out, kept
from companion.vision.picture_file import MOST_MEGABYTES, MOST_MEGAPIXELS
from tests.games.road.screens.bare import bare, stickered
from tests.hardware.tables import table_with


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def photograph(name, *markers):
    spot = ScanSpot(0)
    spot.show([ShownCard(marker) for marker in markers])
    cv2.imwrite(name, cv2.cvtColor(spot.frame(), cv2.COLOR_GRAY2BGR))
    return name


def run(*files):
    app = typer.Typer()
    app.command()(scan)
    return CliRunner().invoke(app, files)


def test_each_pictures_cards_are_listed():
    result = run(
        photograph("a.jpg", marker_of(Series.PRACTICE, "DEST"), marker_of(Series.OWN, "R07")),
        photograph("b.png", marker_of(Series.BACK, "trade"), 586),
        photograph("c.png"),
    )
    assert result.exit_code == 0
    assert result.output.splitlines() == [
        "a.jpg: 2 stickers",
        "  R07   your deck",
        "  DEST  practice deck (unofficial)  Destination",
        "b.png: 2 stickers",
        "  trade  Encounter back",
        "  ?     marker 586 belongs to no card",
        "c.png: no stickers",
    ]


def test_a_practice_card_is_named():
    result = run(photograph("a.png", marker_of(Series.PRACTICE, "X03")))
    title = practice_deck().cards["X03"].title
    assert f"  X03   practice deck (unofficial)  {title}\n" in result.output


@pytest.mark.parametrize("axis", [0, 1])
def test_a_mirrored_picture_lists_the_same_with_a_remark(axis):
    plain = run(photograph("a.png", 3, 4))
    cv2.imwrite("a.png", cv2.flip(cv2.imread("a.png"), axis))
    mirrored = run("a.png")
    assert (mirrored.exit_code, mirrored.stdout) == (0, plain.stdout)
    assert (plain.stderr, "a.png is mirrored" in mirrored.stderr) == ("", True)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_black_ink_on_a_transparent_ground_is_read(mode):
    ink = (table_with(0) < 128).astype(np.uint8)
    if mode == "P":
        picture = Image.fromarray(ink)
        picture.putpalette([0] * 6)
        picture.save("a.png", transparency=0)
    else:
        picture = Image.new(mode, ink.shape[::-1])
        picture.putalpha(Image.fromarray(255 * ink))
        picture.save("a.png")
    assert run("a.png").output == "a.png: 1 sticker\n  R01   your deck\n"


def test_a_file_past_a_limit_is_refused_without_being_decoded(tmp_path):
    # Neither holds any pixels, so only a header or a size can give the reason.
    for name, width, height in (("large.pgm", 12_000, 9_000), ("bomb.pgm", 60_000, 60_000)):
        (tmp_path / name).write_text(f"P5 {width} {height} 255 ")
    with (tmp_path / "long.png").open("wb") as file:
        file.truncate(MOST_MEGABYTES * 10**6 + 1)

    result = run("large.pgm", "bomb.pgm", "long.png")

    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        "Cannot read large.pgm: It is over the limit of 65 megapixels",
        "Cannot read bomb.pgm: It is over the limit of 65 megapixels",
        "Cannot read long.png: It is over the limit of 200 MB",
    ]
    assert f"{MOST_MEGAPIXELS} megapixels and {MOST_MEGABYTES} MB" in scan.__doc__


@pytest.mark.slow
def test_large_and_tiny_stickers_in_a_48_megapixel_photo_are_read_within_700_mb():
    photo = np.full((6000, 8000), 220, np.uint8)
    photo[:2400, :3200] = cv2.resize(table_with(0), (3200, 2400))
    photo[2944:3064, 3964:4124] = cv2.resize(table_with(1), (160, 120))  # where four tiles meet
    cv2.imwrite("a.jpg", photo)
    result = subprocess.run(
        [sys.executable, "-c", "from companion.cli import main; main()", "scan", "a.jpg"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (700 * 10**6,) * 2),
    )
    assert result.stdout == "a.jpg: 2 stickers\n  R01   your deck\n  R02   your deck\n"


def test_bad_files_are_named_and_the_rest_are_still_read(tmp_path):
    (tmp_path / "empty.png").touch()
    (tmp_path / "notes.png").write_text("not a picture")
    (tmp_path / "folder").mkdir()

    result = run("missing.png", "empty.png", "notes.png", "folder", photograph("good.png", 0))

    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "Cannot read missing.png: No such file or directory",
        "Cannot read empty.png: Not a picture, or a damaged one",
        "Cannot read notes.png: Not a picture, or a damaged one",
        "Cannot read folder: Is a directory",
        "good.png: 1 sticker",
        "  R01   your deck",
    ]


@pytest.mark.slow
def test_the_owners_learned_cards_are_named_with_or_without_a_sticker():
    def shot(*cards):
        spot.show(cards)
        return Frame(spot.frame(), 0, spot.chroma).colour()

    spot, data = ScanSpot(0), Path("data")
    picture, marker = shot(bare("R06")), FACES + marker_of(Series.OWN, "R01")
    Pictures(data).put(marker, kept(cut_out(picture, outline_at(picture, (320, 240)))))
    cards = '[{id = "R01", name = "Bridge"}, {id = "R02", name = "Ford"}]'
    (data / "my-deck.toml").write_text(f'format = 1\nname = "Mine"\nroad = {cards}')
    cv2.imwrite("a.jpg", np.rot90(shot(bare("R06"), stickered("R09", "R02"))))
    cv2.imwrite("b.jpg", shot(bare("R07")))
    assert run("a.jpg", "b.jpg", "--data", "data").output.splitlines() == [
        "a.jpg: 1 sticker, 1 by face",
        "  R02   your deck  Ford",
        "  R01   your deck  Bridge",
        "b.jpg: no stickers",
    ]
