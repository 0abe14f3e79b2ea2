from importlib import import_module
from types import SimpleNamespace

import cv2
import pytest
import typer
from typer.testing import CliRunner

from companion.doctor import libraries, machine
from companion.doctor.findings import Topic, bad, good
from companion.hardware import buttons
from tests.doctor.sheet import photograph
from tests.hardware.sound_cards import SoundCards

command = import_module("companion.cli.doctor")  # in its package, the function has this name


@pytest.fixture
def cards(tmp_path, monkeypatch):
    return SoundCards(tmp_path / "cards", monkeypatch)


@pytest.fixture
def road_doctor(tmp_path, monkeypatch, cards):
    """On a machine with a display and mock buttons."""
    monkeypatch.setattr(machine, "check_display", lambda: good("DSI-1, 800x480"))
    monkeypatch.setattr(buttons, "header_pins", buttons.MockFactory)
    app = typer.Typer()
    app.command()(command.doctor)
    (tmp_path / "data").mkdir()
    return lambda *more: CliRunner().invoke(app, ["--data", *map(str, (tmp_path / "data", *more))])


@pytest.fixture
def _sound_libraries(monkeypatch):
    monkeypatch.setattr(libraries, "check_libraries", lambda: good(""))


@pytest.mark.slow
def test_without_a_terminal_it_checks_all_and_asks_nothing(road_doctor, tmp_path):
    cv2.imwrite(str(tmp_path / "sheet.png"), photograph())
    (tmp_path / "data/road.log").write_bytes(b"old\n" * 100_000 + b"\xff the last error\n")

    result = road_doctor("--camera", tmp_path / "sheet.png", "--report", tmp_path / "report.txt")

    assert result.exit_code == 0, result.output
    assert "within" not in result.output
    assert "Not tested Buttons" in result.output
    report = (tmp_path / "report.txt").read_text()
    for words in (*(topic.label for topic in Topic), "opencv-python", "the last error"):
        assert words in report
    assert len(report) < 30_000


@pytest.mark.usefixtures("_sound_libraries")
def test_a_mistyped_setting_is_a_finding_and_the_rest_is_still_checked(road_doctor, tmp_path):
    (tmp_path / "data/settings.toml").write_text("[camera]\nmanes = 60")

    result = road_doctor("--camera", "none")

    assert result.exit_code == 1
    assert "Did you mean mains?" in result.output
    assert "The camera is off" in result.output


@pytest.mark.usefixtures("_sound_libraries")
def test_at_a_terminal_it_waits_for_each_button(road_doctor, monkeypatch):
    pins, waiting = buttons.MockFactory(), [17, 27, 22]
    monkeypatch.setattr(buttons, "header_pins", lambda: pins)
    monkeypatch.setattr(command, "at_a_terminal", lambda: True)

    def press(_seconds):
        pin = pins.pin(waiting.pop())
        pin.drive_low()
        pin.drive_high()

    monkeypatch.setattr(command, "time", SimpleNamespace(sleep=press, monotonic=lambda: 0))

    assert "All three buttons work." in road_doctor("--camera", "none").output


@pytest.mark.usefixtures("_sound_libraries")
def test_it_fails_when_the_chosen_speaker_does_not_play(road_doctor, cards, tmp_path):
    (tmp_path / "data/settings.toml").write_text('[sound]\ndevice = "plughw:CARD=DAC"')
    cards.spoil("plughw:CARD=DAC")

    result = road_doctor("--camera", "none")

    assert result.exit_code == 1
    assert "plughw:CARD=DAC does not play" in result.output


def test_broken_libraries_are_not_loaded(road_doctor, monkeypatch):
    monkeypatch.setattr(
        libraries, "check_libraries", lambda: bad("cv2 does not load", "Install it again")
    )

    result = road_doctor()

    assert result.exit_code == 1
    assert "Not tested Camera" in result.output


@pytest.mark.usefixtures("_sound_libraries")
def test_a_report_never_costs_another_file(road_doctor, tmp_path):
    for name in ("notes.txt", "data/settings.toml"):
        (tmp_path / name).write_text("# mine")
        road_doctor("--camera", "none", "--report", tmp_path / name)

    assert (tmp_path / "notes.replaced-1.txt").read_text() == "# mine"
    assert (tmp_path / "data/settings.toml").read_text() == "# mine"
