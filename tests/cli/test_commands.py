"""The `road` command, run as a user runs it."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from companion.store.games import Store
from tests.games.road.scripts import SAMPLE_FILE, game_at, opening

MAIN = "from companion.cli import main; main()"
DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


@pytest.fixture
def road(tmp_path):
    def run(*args, code=MAIN, **variables):
        env = {key: value for key, value in os.environ.items() if key not in DISPLAYS}
        env |= {"XDG_DATA_HOME": str(tmp_path / "home"), **variables}
        command = [sys.executable, "-c", code, *map(str, args)]
        return subprocess.run(
            command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=300
        )

    return run


@pytest.mark.slow
def test_the_auto_demo_prints_the_record_that_it_stores(road, tmp_path):
    demo = road("demo", "--auto", "--seed", 3, "--data", "games", SDL_VIDEODRIVER="offscreen")
    assert (demo.returncode, demo.stderr) == (0, "")
    assert road("export", "--data", "games").stdout == demo.stdout
    (tmp_path / "game.road").write_text(demo.stdout)
    state = json.loads(road("replay", "--deck", "practice", "--json", "game.road").stdout)
    assert state["status"] in ("won", "lost")
    assert not (tmp_path / "home").exists()


@pytest.mark.slow
def test_replay_reports_each_record_and_fails_on_a_refused_line(road, tmp_path):
    (tmp_path / "good").write_text(
        "\ufeff# a title\r\n\r\nSTART Survivor\r\ndestination a # roll\r\n"
    )
    (tmp_path / "bad").write_text(
        "start survivor\n\ndestination A\nland L01\nroad R06\ncross\nturn\n"
    )
    done = road("replay", "--deck", SAMPLE_FILE, "--json", "good", "bad")
    good, bad = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, good["refusal"], bad["refused_line"], bad["road_ahead"]) == (
        1,
        None,
        6,
        4,
    )
    assert "The Raised Bridge needs the Rope" in road("replay", "--deck", SAMPLE_FILE, "bad").stdout


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "\n \n", "# start survivor\n"])
def test_a_record_with_no_moves_is_refused(road, tmp_path, text):
    (tmp_path / "game").write_text(text)
    done = road("replay", "--json", "game")
    assert (done.returncode, done.stdout, done.stderr) == (2, "", "game: it holds no moves\n")


@pytest.mark.slow
def test_replay_imports_neither_kivy_nor_opencv(road, tmp_path):
    (tmp_path / "game").write_text("start survivor")
    code = f"import sys; sys.modules.update(kivy=None, cv2=None); {MAIN}"
    assert "New game: Survivor" in road("replay", "game", code=code).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["export"], "There is no game"),
        (["replay", "missing.road"], "No such file"),
        (["--deck", "missing.toml"], "No such file"),
        (["backup", "unplugged"], "There is no folder"),
        (["--camera", "missing.mp4"], "missing.mp4"),
    ],
)
def test_a_mistake_gets_a_message_and_no_traceback(road, tmp_path, args, cause):
    done = road(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "home").exists()


@pytest.mark.skipif(Path("/dev/dri").exists(), reason="SDL could draw on this machine's console")
@pytest.mark.slow
def test_with_no_display_it_says_so(road):
    done = road()
    assert done.returncode == 2
    assert done.stderr.startswith("There is no display")


@pytest.mark.slow
def test_a_record_of_real_cards_is_never_replayed_with_practice_values(road, tmp_path):
    with closing(Store(tmp_path / "games")) as store:
        game_at(opening(), "road R06", store=store)
    (tmp_path / "game").write_text(road("export", "--data", "games").stdout)
    (tmp_path / "deck.toml").write_text(road("export", "--data", "games", "--its-deck").stdout)
    assert "--deck" in road("replay", "game").stderr
    assert "Raised Bridge" in road("replay", "--deck", "deck.toml", "game").stdout
    assert "not known yet" in road("replay", "--deck", "own", "game").stdout
