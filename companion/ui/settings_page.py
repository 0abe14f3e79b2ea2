"""The settings, each saved as it is touched."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import ceil
from typing import Any

from msgspec.structs import replace

from companion.art import palette as ink
from companion.doctor.voice import missing_for_speech
from companion.hardware.board import is_kiosk
from companion.hardware.buttons import Key
from companion.hardware.speakers import AUTO, speakers
from companion.language import LANGUAGES, _
from companion.ui import setting_rows as rows
from companion.ui.backup_page import open_backups
from companion.ui.camera_page import CameraPage
from companion.ui.doctor_page import DoctorPage
from companion.ui.entry import NumberPage
from companion.ui.geometry import GAP, TOUCH
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.setting_rows import Row
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

_PINS = range(28)
_VOLUMES = range(20, 101, 20)
_HEADING, _STEP = 32, TOUCH + GAP


class SettingsPage(ShellPage):
    keeps_focus = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.update()

    def update(self) -> None:
        """Look at the disk after an input, and not at each of the draws that scrolling makes."""
        self._voice_needs = missing_for_speech(self.shell.speech.data, self.shell.settings)
        self._speakers = _speaker_names(self.shell.settings.sound.device)

    def moment(self) -> object:
        """The volume is left out, so that two quick touches count as two steps of it."""
        settings = self.shell.settings
        return replace(settings, sound=replace(settings.sound, volume=0))

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        _tools, body = self.frame(p, _("Settings"))
        sections = [(title, list(each)) for title, each in self._sections()]
        heights = [_HEADING + ceil(len(each) / 2) * _STEP for _title, each in sections]
        near = body.inset(0, -_HEADING - TOUCH)  # as far as the highlight may move in one step
        with p.scrolling(self.scroll, body, sum(heights) - GAP) as rest:
            for (title, each), height in zip(sections, heights, strict=True):
                section, rest = rest.cut_top(height)
                heading, section = section.cut_top(_HEADING)
                p.text(title, heading.inset(4, 3), Size.NOTE, ink.DUST, valign="bottom")
                places = section._replace(h=section.h - GAP).grid(2, ceil(len(each) / 2))
                for row, place in zip(each, places, strict=False):
                    if place.within(near).h:
                        row(p, place)

    def _sections(self) -> Iterator[tuple[str, Iterator[Row]]]:
        """A demo shows only what takes effect at once."""
        saved = bool(self.shell.folder) and not self.shell.setup.demo
        yield _("Screen"), self._screen()
        yield _("Sound"), self._sound()
        yield _("Camera"), self._camera(saved)
        yield _("Device"), self._device(saved)
        if saved:
            yield _("Buttons"), self._buttons()

    def _screen(self) -> Iterator[Row]:
        yield self._cycle("screen.language", _("Language"), LANGUAGES)
        yield self._switch("screen.large_text", _("Large text"))
        yield self._switch("screen.high_contrast", _("High contrast"))
        yield self._switch("screen.reduced_motion", _("Reduced motion"))

    def _sound(self) -> Iterator[Row]:
        sound = self.shell.settings.sound
        mute = partial(self._change, "sound.muted", not sound.muted)
        yield rows.switch("sound.muted", _("Sounds"), not sound.muted, mute)
        turn = partial(self._change, "sound.volume")
        yield rows.level("sound.volume", _("Volume"), sound.volume, _VOLUMES, turn)
        yield self._cycle("sound.device", _("Speaker"), self._speakers)
        needs = self._voice_needs
        note = needs.text.removesuffix(".") if needs else _("Reads The Road aloud")
        if self.shell.speech.failing:
            note = _("Not working. Check the hardware")
        yield rows.switch("sound.voice", _("Voice"), sound.voice, self._turn_voice, note)

    def _turn_voice(self) -> None:
        shell, on = self.shell, not self.shell.settings.sound.voice
        if on and (missing := missing_for_speech(shell.speech.data, shell.settings)):
            text = f"{missing.text} {missing.fix}"
            shell.open(MessagePage(shell, _("Voice can't be turned on yet"), text, "close"))
        else:
            shell.change("sound", "voice", on)
            shell.speech.say([_("The voice is on.")])

    def _camera(self, saved: bool) -> Iterator[Row]:
        shell = self.shell
        yield rows.door("camera", _("Set up the camera"), lambda: shell.open(CameraPage(shell)))
        if shell.overhead:
            drawers = {False: _("By the app"), True: _("By hand")}
            yield self._cycle("play.draw_by_hand", _("Blind draws"), drawers)
        if saved:
            mains = {"auto": _("Automatic"), 50: "50 Hz", 60: "60 Hz", 0: _("Off")}
            yield self._cycle("camera.mains", _("Lamp flicker"), mains)
            note = _("Set in camera set-up")
            yield self._number("camera.focus", _("Focus in cm (0: auto)"), range(201), note)

    def _device(self, saved: bool) -> Iterator[Row]:
        shell, later = self.shell, _("From the next start")
        if saved and shell.folder:
            yield rows.door("doctor", _("Check the hardware"), self._open_doctor)
            yield rows.door("backups", _("Backups"), partial(open_backups, shell, shell.folder))
            yield self._switch("screen.fullscreen", _("Full screen"), later)
            filled = shell.settings.screen.fullscreen or is_kiosk()  # it then stays in landscape
            turns = {angle: f"{angle}°" for angle in range(0, 360, 180 if filled else 90)}
            yield self._cycle("screen.rotation", _("Rotation"), turns, later)
        minutes = {60 * n: _("{count} min").format(count=n) for n in (1, 5, 15)}
        yield self._cycle("screen.dim_after", _("Dim after"), {**minutes, 0: _("Never")})

    def _open_doctor(self) -> None:
        self.shell.open(DoctorPage(self.shell))

    def _buttons(self) -> Iterator[Row]:
        later = _("From the next start")
        for key in Key:
            pin, led = _("{button}: GPIO"), _("{button} LED: GPIO")
            yield self._number(f"buttons.{key}", pin.format(button=key.label), _PINS[2:], later)
            yield self._number(f"buttons.{key}_led", led.format(button=key.label), _PINS, later)

    def _value(self, name: str) -> object:
        section, key = name.split(".")
        return getattr(getattr(self.shell.settings, section), key)

    def _change(self, name: str, value: object) -> None:
        section, key = name.split(".")
        self.shell.change(section, key, value)
        if section == "sound":  # so that the change is heard
            self.shell.sounds.play("find")
            if self.shell.settings.sound.muted and key != "muted":
                self.shell.speech.say([_("The voice is on.")])

    def _switch(self, name: str, label: str, note: str = "") -> Row:
        on = bool(self._value(name))
        return rows.switch(name, label, on, partial(self._change, name, not on), note)

    def _cycle(self, name: str, label: str, options: Mapping[Any, str], note: str = "") -> Row:
        now, values = self._value(name), list(options)
        following = values[(values.index(now) + 1) % len(values)] if now in values else values[0]
        act = partial(self._change, name, following)
        return rows.value(name, label, options.get(now, str(now)), act, note)

    def _number(self, name: str, label: str, allowed: range, note: str) -> Row:
        now = round(float(str(self._value(name))))

        def ask() -> None:
            change = partial(self._change, name)
            self.shell.open(NumberPage(self.shell, label, allowed, change, now))

        return rows.value(name, label, str(now), ask, note)


def _speaker_names(chosen: str) -> dict[str, str]:
    names = {AUTO: _("Automatic")} | {speaker.device: speaker.name for speaker in speakers()}
    names.setdefault(chosen, chosen.rpartition("CARD=")[2])  # it is unplugged, or named in the file
    return names
