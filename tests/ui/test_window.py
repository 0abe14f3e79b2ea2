from configparser import RawConfigParser

import pytest

from companion.ui import window


@pytest.mark.parametrize(
    ("environment", "drivers", "reads_touchscreen"),
    [
        ({}, "kmsdrm", True),
        ({"SDL_VIDEODRIVER": "KMSDRM", "DISPLAY": ":0"}, "KMSDRM", True),
        ({"SDL_VIDEODRIVER": "x11,kmsdrm"}, "x11,kmsdrm", True),
        ({"SDL_VIDEODRIVER": "x11,kmsdrm", "DISPLAY": ":0"}, "x11,kmsdrm", False),
        ({"DISPLAY": ":0"}, "x11,wayland", False),
        ({"WAYLAND_DISPLAY": "wayland-0"}, "x11,wayland", False),
        ({"SDL_VIDEODRIVER": "offscreen"}, "offscreen", False),
    ],
)
def test_kivy_reads_the_touchscreen_only_on_a_bare_console(
    monkeypatch, environment, drivers, reads_touchscreen
):
    monkeypatch.setattr(window.sys, "platform", "linux")
    config = RawConfigParser()
    config["input"] = {"mouse": "mouse", "%(name)s": "probesysfs"}  # Kivy's defaults

    window.configure_input(config, window.choose_driver(environment))

    assert environment["SDL_VIDEODRIVER"] == drivers
    assert any("probesysfs" in line for line in config["input"].values()) == reads_touchscreen
