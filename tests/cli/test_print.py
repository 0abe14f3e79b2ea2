import errno
import os
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.problem import Problem
from printables.commands import app
from tests.printables.printout import pages

OLD = b"%PDF-1.4 an earlier print"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["stickers", "deck", "mat", "guide", "test-sheet", "journey-rules", "convoy-rules"]
)
def test_each_command_saves_a4_under_its_own_name(command):
    result = run(command)
    assert result.exit_code == 0
    assert f"Saved road-{command}.pdf" in result.output
    assert pages(Path(f"road-{command}.pdf").read_bytes())[0].size == pytest.approx((210, 297))


@pytest.mark.parametrize(
    "ids", [("R07", "gb", "attack"), ("R07, GB,attack",), ("R07", "--only", "GB", "attack")]
)
def test_replacements_with_every_option(ids):
    run("stickers", "--only", *ids, "--qr", "--size", "30", "--paper", "Letter", "--out", "a/é.pdf")
    (page,) = pages(Path("a/é.pdf").read_bytes())
    found = sorted((m.sticker.card, m.qr, round(m.mm)) for m in page.markers(3))
    assert found == [("GB", True, 30), ("R07", True, 30), ("attack", True, 30)]
    assert page.size == pytest.approx((215.9, 279.4))


@pytest.mark.parametrize(
    ("words", "message"),
    [(["R07"], "Put --only before ids"), (["--only", "R99"], "R99"), (["--size", "3"], "not 3")],
)
def test_a_refused_request_saves_nothing(words, message):
    with pytest.raises(Problem, match=message):
        run("stickers", *words)
    assert list(Path().iterdir()) == []


def test_a_deck_file_is_printed_and_letters_without_a_font_are_reported():
    cards = 'land = [{ id = "L01", name = "Île 🦖道", roads = 3, effect = "nothing" }]'
    Path("mine.toml").write_text(f'format = 1\nname = "Mine"\n{cards}\n', "utf-8")
    assert "L01: no embedded font has '🦖道'" in run("deck", "--deck", "mine.toml").output
    face, _back = pages(Path("road-deck.pdf").read_bytes())
    assert [marker.sticker for marker in face.markers(2)] == [("own", "L01")]
    assert "Île \N{REPLACEMENT CHARACTER}" in face.text()


def test_an_earlier_pdf_is_replaced():
    Path("road-mat.pdf").write_bytes(OLD)
    run("mat")
    assert "Scan spot" in pages(Path("road-mat.pdf").read_bytes())[0].text()


def test_a_failed_write_leaves_the_earlier_pdf(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("road-mat.pdf").write_bytes(OLD)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="was not saved: No space left"):
        run("mat")
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {"road-mat.pdf": OLD}


@pytest.mark.parametrize(
    ("out", "message"),
    [("my-deck.toml", "is not a PDF"), (".", "is a folder"), ("my-deck.toml/a.pdf", "not saved")],
)
def test_other_files_are_left_alone(out, message):
    Path("my-deck.toml").write_text("format = 1")
    with pytest.raises(Problem, match=message):
        run("mat", "--out", out)
    assert Path("my-deck.toml").read_text() == "format = 1"
