import subprocess
import sys

import numpy as np
import pytest

from companion.vision import read_name
from companion.vision.photo import Photo, rectangle, turned
from companion.vision.titles.print_lines import Line
from companion.vision.titles.spelling import tidy
from companion.vision.titles.title_choice import title_lines
from companion.vision.titles.titles import Title, read_title
from tests.vision.lettering import lettered, photographed


@pytest.mark.slow
def test_a_title_is_read_among_a_caption_numbers_and_rules():
    card = lettered(
        ("ROUTE", 60, 28),
        ("L’église brûlée", 480, 56),
        ("Perdez un point de vie ou", 590, 30),
        ("défaussez une arme.", 630, 30),
        ("+2    3", 790, 80),
    )

    assert read_name(*photographed(card, 700)) == "L'église brûlée"


@pytest.mark.slow
@pytest.mark.parametrize(("size", "start"), [((630, 880), 2), ((880, 630), 1), ((630, 880), 3)])
def test_a_small_card_is_read_and_stood_upright_from_any_corner(size, start):
    card = lettered(("ABANDONED", 480, 60), ("GAS STATION", 550, 60), size=size)
    picture, corners = photographed(card, 240)
    given = turned(corners, start)

    title = read_title(Photo(picture, given))

    assert title.text == "ABANDONED GAS STATION"
    assert np.array_equal(turned(given, title.quarters), corners)


def test_a_title_is_found_in_a_dim_and_grainy_picture():
    picture, corners = photographed(lettered(("Old Bridge", 480, 56)), 450)
    dim = 20 + 0.4 * picture + np.random.default_rng(1).normal(0, 14, picture.shape)

    assert read_name(dim.clip(0, 255).astype(np.uint8), corners) == "Old Bridge"


@pytest.mark.slow
@pytest.mark.parametrize("title", ["Capharnaüm", "Œuvre d'art", "Maïs brûlé"])
def test_rare_accents_and_ligatures_are_read(title):
    assert read_name(*photographed(lettered((title, 90, 56)), 600)) == title


@pytest.mark.slow
def test_a_title_that_is_barely_legible_is_left_unread_rather_than_misspelled():
    card = lettered(("Railway Yard", 480, 44))
    names = [read_name(*photographed(card, length)) for length in (150, 200)]

    assert names in ([None, "Railway Yard"], ["Railway Yard"] * 2)


@pytest.mark.slow
def test_a_smaller_label_beside_the_title_is_left_out():
    card = lettered((" " * 9 + "Dry Well", 90, 60), ("EVENT", 96, 38))

    assert read_name(*photographed(card, 600)) == "Dry Well"


def test_print_in_a_mirror_is_noticed():
    picture, corners = photographed(lettered(("Old Bridge", 480, 56))[:, ::-1].copy(), 450)

    assert read_title(Photo(picture, corners)) == Title(mirrored=True)


@pytest.mark.slow
def test_a_bullet_is_no_part_of_a_title():
    assert read_name(*photographed(lettered(("•Old Bridge", 480, 56)), 450)) == "Old Bridge"


def test_a_card_with_no_words_has_no_name():
    picture, corners = photographed(lettered(("+2    3", 790, 80)), 400)

    assert read_title(Photo(picture, corners)) == Title("", 0)
    assert read_name(picture, [(5, 5)] * 4) is None


def chosen(*lines):
    """Each line is (text, height of its top, size), on a card 640 high."""
    made = [
        Line(text, 1.0, rectangle(size * len(text), size) + np.float32((30, top)), size)
        for text, top, size in lines
    ]
    return [line.text for line in title_lines(made, 640)]


def test_the_largest_words_are_the_title_wherever_they_are():
    assert chosen(("ROAD", 20, 15), ("O+1 Ox2", 300, 40), ("Ford", 580, 28)) == ["Ford"]


def test_a_heading_beats_larger_rules_and_a_caption_of_its_own_size():
    rules = ("Draw two cards and", 450, 26), ("keep one of them", 490, 26)

    assert chosen(("Ford", 30, 20), ("Place", 370, 21), *rules) == ["Ford"]


def test_a_title_below_a_caption_beats_the_labels_of_pictograms():
    labels = ("Red 5", 470, 28), ("nothing", 560, 31)

    assert chosen(("ROAD", 25, 14), ("Ford", 70, 27), *labels) == ["Ford"]


def test_a_label_under_the_title_is_no_second_line_of_it():
    assert chosen(("SALT MARSH", 30, 21), ("LOCATION", 62, 17)) == ["SALT MARSH"]
    assert chosen(("Salt Marsh", 30, 21), ("LOCATION", 62, 20)) == ["Salt Marsh"]
    assert chosen(("Abandoned", 30, 21), ("Station", 62, 20)) == ["Abandoned", "Station"]


def test_a_caption_does_not_stand_in_for_a_title_that_was_missed():
    assert chosen(("Place", 370, 20), ("Lose one life.", 450, 20)) == []


@pytest.mark.parametrize(
    ("read", "title"),
    [
        ("CCEUR DE PIERRE", "CŒUR DE PIERRE"),
        ("DOUCEUR", "DOUCEUR"),
        ("STATION- sERVICE", "STATION-SERVICE"),
        ("O Wolves! *", "Wolves!"),
        ("Highway 60", "Highway 60"),
        ("(Broken Bridge", "Broken Bridge"),
        ("Broken Bridge )", "Broken Bridge"),
        ("(Broken Bridge)", "Broken Bridge"),
        ("Bridge (north)", "Bridge (north)"),
        ("Euvre d'art", "Œuvre d'art"),
        ("L'Eil de ma sceur", "L'Œil de ma sœur"),
        ("Eileen veut", "Eileen veut"),
    ],
)
def test_known_slips_are_corrected(read, title):
    assert tidy(read) == title


def test_the_runtime_loads_only_for_a_reading_and_with_its_telemetry_off():
    script = """
import os, sys, numpy
os.environ.pop("ORT_DISABLE_TELEMETRY", None)
def on_import(event, details):
    if event == "import" and details[0] in ("onnxruntime", "rapidocr"):
        print(details[0], os.environ.get("ORT_DISABLE_TELEMETRY"))
        raise SystemExit
sys.addaudithook(on_import)
from companion.vision import read_name
print("imported")
read_name(numpy.zeros((99, 99, 3), "uint8"), [(0, 0), (99, 0), (99, 99), (0, 99)])
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)

    assert ran.stdout.splitlines() == ["imported", "onnxruntime 1"]
