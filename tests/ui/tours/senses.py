"""The settings from top to bottom, and a few screens in high contrast."""

from tests.ui.tours.road import MOMENTS, seat


def senses(screen):
    screen.touch_all("settings", "screen.reduced_motion", "sound.volume less")
    yield "settings-sound"
    screen.touch("sound.voice")
    yield "voice-missing"
    screen.touch("close")
    screen.shell.stage.seek("doctor")
    yield "settings-device"
    screen.shell.stage.seek("buttons.undo_led")
    yield "settings-buttons"
    screen.touch("screen.high_contrast")
    yield "contrast-settings"
    for moment in ("road", "attack", "trade"):
        seat(screen, MOMENTS[moment])
        yield f"contrast-{moment}"
