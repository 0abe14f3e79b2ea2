from contextlib import closing

import pytest
from gpiozero import Button
from gpiozero.pins.mock import MockFactory

from companion.doctor import machine
from companion.doctor.buttons import ButtonTest
from companion.hardware import displays
from companion.hardware.buttons import Buttons, Key, MockButtons
from companion.store.settings import default_settings

PINS = default_settings().buttons


@pytest.fixture
def device(tmp_path, monkeypatch):
    monkeypatch.setattr(displays, "DEVICES", tmp_path)
    monkeypatch.setattr(machine, "is_raspberry_pi", lambda: True)
    monkeypatch.setattr(machine.sys, "platform", "linux")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)

    def add(path: str, **files: str) -> None:
        (tmp_path / path).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (tmp_path / path / name).write_text(f"{text}\n")

    return add


def test_only_connected_displays_count(device):
    device("drm/card1-HDMI-A-1", status="disconnected", modes="")
    assert machine.check_display().verdict == "bad"

    device("drm/card2-DSI-1", status="connected", modes="720x1280")
    assert machine.check_display()[:2] == ("good", "DSI-1, 720x1280")


def test_touch_is_required_of_a_touch_display_but_not_of_hdmi(device):
    device("input/input0", name="A touchpad", properties="5")
    device("drm/card1-HDMI-A-1", status="connected", modes="1920x1080\n1280x720")
    assert machine.check_touch().verdict == "untested"

    device("drm/card2-DSI-1", status="connected", modes="800x480")
    assert machine.check_touch().verdict == "bad"

    device("input/input1", name="ft5x06", properties="2")
    assert machine.check_touch()[:2] == ("good", "ft5x06")


def test_a_weak_supply_is_reported(device):
    device("hwmon/hwmon0", name="cpu_thermal")
    assert machine.check_power().verdict == "untested"

    device("hwmon/hwmon1", name="rpi_volt", in0_lcrit_alarm="1")
    assert machine.check_power().verdict == "bad"

    device("hwmon/hwmon1", in0_lcrit_alarm="0")
    assert machine.check_power().verdict == "good"


@pytest.mark.parametrize(("megabytes", "verdict"), [(950, "bad"), (1900, "good")])
def test_a_pi_needs_two_gigabytes(monkeypatch, megabytes, verdict):
    system = {"SC_PAGE_SIZE": 16384, "SC_PHYS_PAGES": megabytes * 10**6 // 16384 + 1}
    monkeypatch.setattr(machine.os, "sysconf", system.get)

    finding = machine.check_memory()

    assert (finding.verdict, f"{megabytes} MB" in finding.text) == (verdict, True)


def test_the_buttons_pass_only_once_each_has_been_pressed():
    with closing(MockButtons(PINS)) as buttons:
        buttons.press(Key.UNDO)
        buttons.presses()
        test = ButtonTest(buttons)
        buttons.press(Key.CONFIRM)
        buttons.press(Key.DESTINY)
        buttons.presses()
        assert test.finding()[:2] == ("untested", "Not pressed yet: Undo (GPIO 22).")

        buttons.press(Key.UNDO)
        buttons.presses()
        assert test.finding().verdict == "good"


def test_a_button_that_is_always_down_and_a_pin_in_use_are_named():
    with closing(MockFactory()) as pins:
        with closing(Buttons(PINS, pins)) as buttons:
            pins.pin(27).drive_low()
            test = ButtonTest(buttons)
            assert test.finding()[:2] == ("bad", "Stuck down: Destiny (GPIO 27).")

            pins.pin(27).drive_high()
            assert test.finding().verdict == "untested"

        with Button(17, pin_factory=pins), closing(Buttons(PINS, pins)) as buttons:
            assert ButtonTest(buttons).finding()[:2] == ("bad", buttons.status.text)
