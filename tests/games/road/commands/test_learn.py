"""`road deck learn`, on photographs of the practice cards."""

import json
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from companion.games.road.commands.deck import app
from companion.games.road.deck.library import Library
from companion.games.road.learning import photographs
from companion.games.road.rules.cards import Kind
from companion.problem import Problem
from companion.store.games import Store
from companion.vision.titles.titles import Title
from tests.games.road.learning import box
from tests.games.road.screens.bare import bare


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def titles(monkeypatch):
    """The titles that will be read, in their order."""
    titles = []
    monkeypatch.setattr(photographs, "read_title", lambda _photo: Title(titles.pop(0)))
    return titles


def photograph(name, *cards):
    """The cards in a row on a dark table, every second one upside down."""
    faces = [np.rot90(bare(card).face, 2 * at) for at, card in enumerate(cards)]
    laid = [
        cv2.copyMakeBorder(f, *[60] * 4, cv2.BORDER_CONSTANT, value=(40, 60, 80)) for f in faces
    ]
    Path(name).parent.mkdir(exist_ok=True)
    cv2.imwrite(name, np.hstack(laid))
    return name


def run(kind, *sources):
    return CliRunner().invoke(app, ["learn", kind, *sources, "--json", "--data", "data"])


def reports(result):
    return [(card["status"], card["id"], card["name"]) for card in json.loads(result.stdout)]


@pytest.mark.slow
def test_a_folder_is_learned_with_its_copies_and_known_the_second_time(titles):
    photograph("deck/2.png", "F05", "F14", "F05")
    photograph("deck/10.png", "F14")
    titles += ["Hammer", "Crowbar"]
    cards = [("F01", "Hammer"), ("F02", "Crowbar"), ("F03", "Hammer"), ("F02", "Crowbar")]
    statuses = ["learned"] * 3 + ["known"]
    assert reports(run("finding", "deck")) == [
        (s, *c) for s, c in zip(statuses, cards, strict=True)
    ]
    assert reports(again := run("Finding", "deck")) == [("known", *card) for card in cards]
    assert Library(Path("data")).load().cards["F03"].name == "Hammer"
    assert np.min(json.loads(again.stdout)[0]["corners"], axis=0) == pytest.approx([60, 60], abs=4)


def test_a_name_that_could_not_be_read_is_pointed_out(titles):
    titles += [None]
    words = ["learn", "finding", photograph("a.png", "F05"), "--data", "data"]
    said = CliRunner().invoke(app, words).stdout
    assert "F01 (its name could not be read)" in said
    assert "to type their name: 1." in said


def test_a_trade_card_waits_for_its_letter_and_is_not_learned_twice(titles):
    titles.append("Compass")
    file = photograph("trade.png", "GD")
    assert reports(run("trade", file)) == [("learned", None, "Compass")]
    assert reports(run("trade", file)) == [("known", None, "Compass")]


def test_a_full_deck_is_refused_and_a_bad_file_stops_no_other(titles):
    titles += ["Hammer", "Storm"]
    Path("bad.jpg").write_text("no picture")
    result = run("finding", "bad.jpg", photograph("good.png", "F05"))
    assert (result.exit_code, "bad.jpg" in result.stderr, len(reports(result))) == (1, True, 1)
    with box.opened(Path("data")) as (_store, learning):
        for card in learning.deck.ids[Kind.FATALITY]:
            picture = learning.pictures.all[min(learning.pictures.all)]
            learning.learn(*[learning.deck.cards[card]] * 2, picture)
    result = run("fatality", photograph("storm.png", "X01"))
    assert (result.exit_code, "is full" in result.stderr, reports(result)) == (1, True, [])


def test_it_is_refused_while_the_app_is_open_and_for_a_missing_file():
    with closing(Store(Path("data"))):
        assert isinstance(run("road", photograph("road.png", "R01")).exception, Problem)
    assert "gone.jpg" in str(run("road", "gone.jpg").exception)
