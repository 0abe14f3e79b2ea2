import json
import os
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from companion.games.road.commands.simulate import simulate
from companion.games.road.deck.toml_writer import format_deck
from companion.problem import Problem
from tests.games.road.bot.positions import deck_of, foe, land, road

app = typer.Typer()
app.command()(simulate)


def run(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def saved(folder, deck):
    path = folder / "deck.toml"
    path.write_text(format_deck(deck), encoding="utf-8")
    return path


@pytest.mark.slow
def test_json_is_one_line_and_the_same_in_every_process():
    program = "from companion.cli import main; main()"
    command = [sys.executable, "-c", program, "simulate", "--games", "30", "--seed", "4", "--json"]
    first, second = (
        subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for salt in "12"
    )
    assert first.stdout == second.stdout
    assert first.stdout.count("\n") == 1
    assert "100%" in first.stderr
    report = json.loads(first.stdout)
    assert report["interval"][0] <= report["win_rate"] == report["wins"] / 30
    assert sum(report["causes"].values()) == sum(report["days"].values()) == 30 - report["wins"]


def test_it_finds_the_known_rate_cause_and_day(tmp_path):
    deck = deck_of(road=[road("nothing")] * 3 + [road("moral-9")], land=[land(0)])
    reports = [
        json.loads(run("--deck", saved(tmp_path, deck), "--seed", seed, "--json").stdout)
        for seed in (1, 2)
    ]
    assert reports[0]["wins"] != reports[1]["wins"]
    for report in reports:
        assert report["win_rate"] == pytest.approx(3 / 4, abs=0.05)
        assert report["causes"]["moral"] == report["days"]["6"] == 1000 - report["wins"]


@pytest.mark.parametrize(
    ("character", "name"),
    [("Hester", "Hester"), ("custom name=Kim ability=loots weakness=no-allies kit=any", "Kim")],
)
def test_the_report_in_words(character, name):
    text = run("--mode", "Survivor", "--character", character, "--games", 5).stdout
    assert text.startswith(f"Practice deck (unofficial), survivor, {name}, seed 0\nWon ")
    assert all(words in text for words in ("95% interval", "limit-zone", "day 6"))


def test_it_says_what_it_had_to_assume(tmp_path):
    deck = deck_of(road=[road("by hand")] * 6, encounter=[foe("")])
    text = run("--deck", saved(tmp_path, deck), "--games", 2).stdout
    assert "No back is known for E01" in text
    assert '"by hand" on R01, R02' in text


def test_an_incomplete_deck_is_refused_with_what_it_lacks(tmp_path):
    deck = deck_of(road=[{"cross": "nothing"}] * 30, land=[])
    with pytest.raises(Problem, match=r"(?s)no land card.*R01 lacks turn_around, bypass.*11 more"):
        run("--deck", saved(tmp_path, deck))


@pytest.mark.parametrize(
    ("option", "word", "reason"),
    [("--mode", "easy", "modes are"), ("--mode", "", "modes"), ("--character", "x", "pytheas")],
)
def test_a_wrong_word_is_answered_with_the_right_ones(option, word, reason):
    with pytest.raises(Problem, match=reason):
        run(option, word)


def test_no_games_is_a_usage_error():
    assert run("--games", 0).exit_code == 2
