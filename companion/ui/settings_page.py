"""The settings, each saved as it is touched."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from companion.core.views import Chip, Choice
from companion.hardware.board import is_kiosk
from companion.hardware.speakers import AUTO, speakers
from companion.language import LANGUAGES, _
from companion.ui import parts
from companion.ui.backup_page import open_backups
from companion.ui.camera_page import CameraPage
from companion.ui.doctor_page import DoctorPage
from companion.ui.entry import NumberPage
from companion.ui.paint import Painter
from companion.ui.shell import ShellPage

_PINS = range(28)
_LONGEST_NAME = 18  # letters that fit on a tile


class SettingsPage(ShellPage):
    def moment(self) -> object:
        return self.shell.settings

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        tools, body = self.frame(p, _("Settings"))
        for choice, box in zip(
            self.paged(p, list(self._choices()), 9, tools), body.grid(3, 3), strict=False
        ):
            parts.choice(p, choice, box)

    def _choices(self) -> Iterator[Choice]:
        shell, later = self.shell, _("From the next start")
        switch = {False: _("Off"), True: _("On")}
        minutes = {60 * n: _("{count} min").format(count=n) for n in (1, 5, 15)}
        yield self._cycle("screen.language", _("Language"), LANGUAGES)
        yield self._cycle("screen.large_text", _("Large text"), switch)
        yield self._cycle("sound.muted", _("Sounds"), {False: _("On"), True: _("Off")})
        yield self._cycle("sound.device", _("Speaker"), self._speakers())
        yield self._cycle("screen.dim_after", _("Dim after"), {**minutes, 0: _("Never")})
        yield Choice("camera", _("Camera"), lambda: shell.open(CameraPage(shell)), "camera")
        if shell.overhead:
            drawers = {False: _("By the app"), True: _("By hand")}
            yield self._cycle("play.draw_by_hand", _("Blind draws"), drawers)
        if shell.setup.demo or not shell.folder:
            return
        yield Choice(
            "doctor", _("Check the hardware"), lambda: shell.open(DoctorPage(shell)), "care"
        )
        yield Choice("backups", _("Backups"), partial(open_backups, shell, shell.folder), "finding")
        yield self._cycle("screen.fullscreen", _("Full screen"), switch, later)
        filled = shell.settings.screen.fullscreen or is_kiosk()  # it then stays in landscape
        turns = {angle: f"{angle}°" for angle in range(0, 360, 180 if filled else 90)}
        yield self._cycle("screen.rotation", _("Rotation"), turns, later)
        yield self._cycle(
            "camera.mains", _("Mains lamps"), {50: "50 Hz", 60: "60 Hz", 0: _("Off")}, later
        )
        yield self._number("camera.focus", _("Focus in cm (0: auto)"), range(201))
        for button, name in (
            ("confirm", _("Confirm")),
            ("destiny", _("Destiny")),
            ("undo", _("Undo")),
        ):
            yield self._number(
                f"buttons.{button}", _("{button}: GPIO").format(button=name), _PINS[2:]
            )
            yield self._number(
                f"buttons.{button}_led", _("{button} LED: GPIO").format(button=name), _PINS
            )

    def _speakers(self) -> dict[str, str]:
        names = {AUTO: _("Automatic")} | {speaker.device: speaker.name for speaker in speakers()}
        chosen = self.shell.settings.sound.device  # it may be unplugged, or named in the file
        names.setdefault(chosen, chosen.rpartition("CARD=")[2])
        return {
            device: name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
            for device, name in names.items()
        }

    def _value(self, name: str) -> object:
        section, key = name.split(".")
        return getattr(getattr(self.shell.settings, section), key)

    def _change(self, name: str, value: object) -> None:
        section, key = name.split(".")
        self.shell.change(section, key, value)

    def _cycle(self, name: str, label: str, options: Mapping[Any, str], note: str = "") -> Choice:
        now, values = self._value(name), list(options)
        following = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        act = partial(self._change, name, following)
        return Choice(
            name, label, act, chips=(Chip("", options.get(now, str(now)), "good"),), note=note
        )

    def _number(self, name: str, label: str, allowed: range) -> Choice:
        now = round(float(str(self._value(name))))
        page = NumberPage(self.shell, label, allowed, partial(self._change, name), now)
        chips = (Chip("", str(now), "good"),)
        return Choice(
            name, label, partial(self.shell.open, page), chips=chips, note=_("From the next start")
        )
