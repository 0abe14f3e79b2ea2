from importlib import import_module

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.doctor.findings import Topic, good
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.store.games import Store
from companion.store.pictures import CardPicture

command = import_module("companion.cli.report")  # in its package, the function has this name
CORNERS = (0, 0, 250, 0, 250, 350, 0, 350)


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "run_checks", lambda *_: {Topic.CAMERA: good("imx708")})
    monkeypatch.setattr(command, "BENCHMARKS", ())

    def report():
        arguments = ["report", str(tmp_path / "out.txt"), "--data", str(tmp_path / "data")]
        CliRunner().invoke(app, arguments, catch_exceptions=False)
        return (tmp_path / "out.txt").read_text()

    return report


def test_it_counts_cards_and_games_and_holds_no_picture_or_name(report, tmp_path):
    store = Store(tmp_path / "data")
    RoadController.start(store, practice_deck(), "survivor", seed=0)
    for marker, title in ((1001, "Secret Title"), (1003, "")):
        picture = CardPicture(b"ARTWORK%d" % marker, CORNERS, 1.0, read=title, name=title)
        store.pictures.put(marker, picture)
    store.close()

    text = report()

    for words in ("imx708", "with a picture: 2", "median 350", "1 of 2 tried", "game: road"):
        assert words in text
    assert "ARTWORK" not in text
    assert "Secret" not in text


@pytest.mark.slow
def test_a_benchmark_that_fails_costs_only_its_own_part(report, monkeypatch):
    monkeypatch.setattr(command, "BENCHMARKS", (("voice",),))

    text = report()

    assert "== road bench voice" in text
    assert "It failed with status 2" in text
    assert "Cards with a picture: 0" in text
