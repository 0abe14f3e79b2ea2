"""What holds for every page, and the one-page printables."""

import subprocess
import sys

import numpy as np
import pytest

from card_markers import SAFE_MARKERS, sticker_of
from companion.games.road.deck.file import practice_deck
from companion.language import LANGUAGES, speak
from printables.camera_sheet import camera_sheet_pdf
from printables.guide import guide_pdf
from printables.lettering import wrapped
from printables.mat import mat_pdf
from printables.paper import Paper
from printables.road_deck import deck_pdf
from printables.stickers import stickers_pdf, whole_box
from printables.targets import TARGETS
from printables.travel_rules import convoy_rules_pdf, journey_rules_pdf
from tests.printables.printout import pages

MAKERS = {
    "stickers": lambda paper: stickers_pdf(whole_box(), paper),
    "largest stickers": lambda paper: stickers_pdf(whole_box()[:1], paper, size=50),
    "deck": lambda paper: deck_pdf(practice_deck(), paper),
    "mat": mat_pdf,
    "guide": guide_pdf,
    "test sheet": camera_sheet_pdf,
    "journey rules": journey_rules_pdf,
    "convoy rules": convoy_rules_pdf,
}
SIZES = {Paper.A4: (210, 297), Paper.LETTER: (8.5 * 25.4, 11 * 25.4)}
PER_MM = 4


def ruler_length(ink):
    """From the first tick to the last, on a line that crosses 101 evenly spaced ticks."""
    for line in (*ink[-24 * PER_MM :], *ink.T[-17 * PER_MM :], *ink.T[: 17 * PER_MM]):
        ticks = np.flatnonzero(line[1:] & ~line[:-1])
        for run in (ticks[:101], ticks[-101:]):
            if len(run) == 101 and np.ptp(np.diff(run)) <= 2:
                return (run[-1] - run[0]) / PER_MM
    return None


@pytest.mark.slow
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("name", MAKERS)
def test_pages_are_vector_at_exact_size_inside_the_margins_with_a_ruler(name, paper):
    for page in pages(MAKERS[name](paper)):
        assert page.size == pytest.approx(SIZES[paper], abs=0.01)
        assert page.is_vector() or name in ("deck", "guide")  # whose illustrations are pixels
        ink = page.pixels(PER_MM) < 250
        sides, ends = int(6.35 * PER_MM), int(12.7 * PER_MM)
        assert np.count_nonzero(ink[ends:-ends, sides:-sides]) == np.count_nonzero(ink)
        assert ruler_length(ink) == pytest.approx(100, abs=0.3)
        assert "must measure 100 mm" in page.text()
        assert "…" not in page.text()


@pytest.mark.parametrize("paper", Paper)
def test_the_test_sheet_holds_its_listed_targets(paper):
    (page,) = pages(camera_sheet_pdf(paper))
    found = sorted(page.markers(4))
    assert [(m.marker, m.qr) for m in found] == [(t.marker, t.qr) for t in TARGETS]
    left, top = found[0].x - TARGETS[0].x, found[0].y - TARGETS[0].y
    for printed, target in zip(found, TARGETS, strict=True):
        measured = printed.mm, printed.x - left, printed.y - top
        assert measured == pytest.approx((target.mm, target.x, target.y), abs=0.5)


def test_the_targets_stand_for_no_card_and_never_change():
    assert all(t.marker in SAFE_MARKERS and sticker_of(t.marker) is None for t in TARGETS)
    assert [t.marker for t in TARGETS] == [*range(574, 583), 584, 585, 586]


def test_the_targets_can_be_listed_without_the_heavy_libraries():
    code = "import sys, printables.targets; print({'reportlab', 'cv2', 'kivy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_mat_shows_the_camera_no_marker():
    (page,) = pages(mat_pdf(Paper.A4))
    assert page.markers() == []


def test_the_guide_is_one_page_that_plays_no_card():
    (page,) = pages(guide_pdf(Paper.LETTER))
    assert [marker.sticker for marker in page.markers(4)] == [None, None]
    assert "Any Road sticker can go on any Road card" in page.text()
    assert "Matte sleeves glare less" in page.text()
    assert "At any other choice it moves the highlight" in page.text()


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_the_guide_is_cut_off(language, paper):
    speak(language)
    try:
        (page,) = pages(guide_pdf(paper))
    finally:
        speak("en")
    assert "…" not in page.text()


def test_french_punctuation_stays_on_the_line_of_its_word():
    assert wrapped("avec « road doctor ». Oui : non", 3, False, 1) == [
        *("avec", "« road", "doctor ».", "Oui :", "non")
    ]
