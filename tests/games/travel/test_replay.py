import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.core.moves import move, parse_move
from companion.core.refusal import Refusal
from companion.games.travel.rules import Words

JOURNEY = """# Tuesday's game

journey domestic legs 1 danger 2 coins 10
join O'Neil essence 1  # who says "hello
buy o'neil 2
leg
challenge 9
enter 1 O'Neil
advance O'Neil
xp 5
arrive
"""
CONVOY = """convoy fuel
person "Big Al" str 2 ref 0 int 0
add small Bike 1 1
power Bike alternative
helm "Big Al" Bike
drive 50 in 90
"""


def replay(tmp_path, *records, options=()):
    paths = [tmp_path / f"{number}.txt" for number in range(len(records))]
    for path, record in zip(paths, records, strict=True):
        path.write_bytes(record.encode())
    return CliRunner().invoke(app, ["replay", *options, *map(str, paths)])


def test_the_first_line_tells_the_three_games_apart(tmp_path):
    result = replay(tmp_path, JOURNEY, "start equipped\n", CONVOY, options=["--json"])
    journey, road, convoy = map(json.loads, result.stdout.splitlines())
    assert (journey["game"], journey["status"], journey["state"]["coins"]) == (
        "journey",
        "arrived",
        8,
    )
    assert (convoy["game"], convoy["status"], convoy["state"]["miles"]) == ("convoy", "playing", 50)
    assert "game" not in road
    assert result.exit_code == 0


def test_records_are_told_in_words(tmp_path):
    told = replay(tmp_path, JOURNEY, CONVOY).stdout
    assert "O'Neil advanced beyond the challenges." in told
    assert "O'Neil: Supply Tokens 1, Handicaps 0, Essence 1, XP 5." in told
    assert "Fuel used: 1 CP." in told


def test_a_record_saved_on_windows_or_in_capitals_is_the_same_game(tmp_path):
    saved = "\ufeff" + CONVOY.replace("\n", " \r\n").replace("convoy fuel", "CONVOY\tFuel")
    clean, windows = replay(tmp_path, CONVOY, saved, options=["--json"]).stdout.splitlines()
    assert windows == clean


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("challenge 13", "A d12 must be from 1 to 12, not 13"),
        ('challenge "9', "A quotation mark is not closed"),
        ("challenge " + "9" * 5000, "A line has at most 400 characters"),
    ],
)
def test_a_refused_line_ends_the_record_and_fails_the_command(tmp_path, line, reason):
    result = replay(tmp_path, JOURNEY.replace("challenge 9", line))
    assert result.stdout.endswith(f"Line 7 is refused: {reason}.\n")
    assert result.exit_code == 1


@pytest.mark.parametrize("name", ['a "b" #c', "back\\slash\\", "{who}", "none", "Zoé 雪", "-1"])
def test_any_name_stays_text(tmp_path, name):
    line = str(move("join", name, "essence", 0))
    assert parse_move(line).args[0] == name
    told = replay(tmp_path, f"journey domestic legs 1 danger 0 coins 0\n{line}\n").stdout
    assert f"  {name} joined the party." in told


def test_a_name_cannot_hold_a_control_character():
    with pytest.raises(Refusal, match="printable"):
        Words(["a\x1b[2J"]).name()


def test_replay_needs_no_screen_or_camera():
    code = "import sys, companion.cli.replay; print({'kivy', 'cv2'} & set(sys.modules))"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout == "set()\n"


@pytest.mark.parametrize("heading", ["## Journeys", "## Convoy"])
def test_the_manuals_example_is_a_whole_game(tmp_path, heading):
    manual = (Path(__file__).parents[3] / "docs/reference/records.md").read_text()
    example = manual.split(heading)[1].split("```")[1]
    result = replay(tmp_path, example, options=["--json"])
    assert json.loads(result.stdout)["status"] in ("arrived", "ended")
