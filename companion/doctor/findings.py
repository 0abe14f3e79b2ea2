"""The topics that are checked, and the result of a check."""

from enum import StrEnum
from typing import NamedTuple

from companion.language import _, pgettext


class Topic(StrEnum):
    DISPLAY = "display"
    TOUCH = "touch"
    BUTTONS = "buttons"
    SOUND = "sound"
    VOICE = "voice"
    CAMERA = "camera"
    FOCUS = "focus"
    SHEET = "sheet"
    POWER = "power"
    MEMORY = "memory"
    STORAGE = "storage"
    LIBRARIES = "libraries"

    @property
    def label(self) -> str:
        return {
            Topic.DISPLAY: _("Display"),
            Topic.TOUCH: _("Touch"),
            Topic.BUTTONS: _("Buttons"),
            Topic.SOUND: _("Sound"),
            Topic.VOICE: _("Voice"),
            Topic.CAMERA: _("Camera"),
            Topic.FOCUS: _("Focus"),
            Topic.SHEET: _("Test sheet"),
            Topic.POWER: pgettext("supply", "Power"),
            Topic.MEMORY: _("Memory"),
            Topic.STORAGE: _("Storage"),
            Topic.LIBRARIES: _("Libraries"),
        }[self]


class Verdict(StrEnum):
    GOOD = "good"
    BAD = "bad"
    UNTESTED = "untested"  # it needs the player's help, or hardware that the game can do without

    @property
    def label(self) -> str:
        return {"good": _("OK"), "bad": _("Problem"), "untested": _("Not tested")}[self]


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    fix: str = ""


Findings = dict[Topic, Finding]


def good(text: str) -> Finding:
    return Finding(Verdict.GOOD, text)


def bad(text: str, fix: str) -> Finding:
    return Finding(Verdict.BAD, text, fix)


def untested(text: str, fix: str = "") -> Finding:
    return Finding(Verdict.UNTESTED, text, fix)
