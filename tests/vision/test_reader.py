import subprocess
import sys

import numpy as np
import pytest
import segno

from card_markers.bitmaps import tag_bitmap
from companion.vision import Sighting, read_markers
from companion.vision.stickers import qr, tags
from tests.vision.stage import NEAR, Stage


def markers(gray):
    return sorted(sighting.marker for sighting in read_markers(gray))


@pytest.mark.parametrize("read", [read_markers, tags.read_apriltag, tags.read_opencv])
@pytest.mark.parametrize("turns", range(4))
def test_corners_run_clockwise_from_the_tags_top_left(read, turns):
    stage = Stage(size=(240, 240))
    stage.lay(17, 120, 110, 90 * turns)

    [sighting] = read(stage.frame())

    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 6.4 * stage.zoom + (120, 110)
    assert sighting.marker == 17
    assert sighting.center == pytest.approx((120, 110), abs=1.5)
    assert np.array(sighting.corners) == pytest.approx(np.roll(square, -turns, 0), abs=2)


def test_a_number_shown_twice_is_sighted_twice():
    stage = Stage()
    stage.lay(1, 200, 80, 10, bitmap=tag_bitmap(327))
    stage.lay(2, 550, 80, -20, bitmap=tag_bitmap(327))
    assert markers(stage.frame()) == [327, 327]


@pytest.mark.parametrize(("light", "electrons"), [(1, 3000), (0.25, 400)])
def test_qr_and_tag_side_by_side(light, electrons):
    stage = Stage(zoom=NEAR)
    stage.light, stage.electrons = light, electrons
    stage.lay(40, 230, 110, 15, qr=True)
    stage.lay(41, 600, 100)

    found = {sighting.marker: sighting for sighting in read_markers(stage.frame())}

    assert set(found) == {40, 41}
    assert found[40].is_qr
    assert found[40].center == pytest.approx((230, 110), abs=4)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("ROAD:0", [0]), *((text, []) for text in ("12", "ROAD:", "ROAD:07", "ROAD:587", "ROAD:1 "))],
)
def test_only_our_qr_codes_count(text, expected):
    dark = np.array(segno.make_qr(text).matrix, np.uint8)
    picture = np.pad(255 - 255 * dark, 4, constant_values=255).repeat(5, 0).repeat(5, 1)
    assert markers(picture) == expected


def test_tags_are_read_without_libzbar(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "pyzbar", None)
    monkeypatch.setattr(qr, "_zbar", qr._zbar.__wrapped__)
    stage = Stage(size=(240, 240))
    stage.lay(5, 120, 110)
    assert markers(stage.frame()) == [5]
    assert "install libzbar0" in caplog.text


def test_a_misprinted_module_is_corrected():
    stage, smudged = Stage(size=(240, 240)), tag_bitmap(8)
    smudged[4, 4] ^= 255
    stage.lay(8, 120, 110, 30, bitmap=smudged)
    assert markers(stage.frame()) == [8]


def test_texture_that_happens_to_spell_a_tag_is_not_one(monkeypatch):
    """A strong blotch amid faint texture, one module away from a real code."""
    signs = np.where(tag_bitmap(8), 1, -1)
    signs[3, 3] *= -1
    ghost = 128 + 6 * signs
    ghost[4:6, 4:6] += 115 * signs[4:6, 4:6]
    picture = np.pad(ghost, 2, "edge").astype(np.uint8).repeat(8, 0).repeat(8, 1)

    assert tags.read_apriltag(picture, sharpen=False) == []
    monkeypatch.setattr(tags, "_is_credible", lambda gray, sighting: True)
    assert [tag.marker for tag in tags.read_apriltag(picture, sharpen=False)] == [8]


def test_odd_pictures_hold_nothing_and_print_nothing(capfd):
    rng = np.random.default_rng(0)
    sides = (0, 1, 2, 3, 9, 10, 11, 20, 21, 22, 45)
    for shape in [(a, b) for a in sides for b in sides] + [(12, 4000), (4000, 23)]:
        assert read_markers(rng.integers(256, size=shape, dtype=np.uint8)) == []
    assert read_markers(np.zeros((99, 99), np.uint8)) == []
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("picture", [np.zeros((40, 40, 3), np.uint8), np.zeros((40, 40))])
def test_other_kinds_of_array_are_refused(picture):
    with pytest.raises(ValueError, match="8-bit grey"):
        read_markers(picture)


def test_the_centre_allows_for_perspective():
    assert Sighting.at(1, [[30, 0], [60, 0], [90, 80], [0, 80]]).center == (45, 20)


def test_moving_a_sighting_keeps_pixel_centres_aligned():
    sighting = Sighting.at(1, [[0, 0], [2, 0], [2, 2], [0, 2]])
    assert sighting.moved(10, 20, scale=2).center == (12.5, 22.5)


def test_exit_is_clean_while_other_threads_are_reading():
    code = """
import threading, numpy
from companion.vision.stickers.tags import read_apriltag
noise = numpy.random.default_rng(0).integers(256, size=(500, 500), dtype="uint8")
started = threading.Event()
def read():
    while read_apriltag(noise) == []:
        started.set()
for _ in range(2):
    threading.Thread(target=read, daemon=True).start()
started.wait()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=120)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")
