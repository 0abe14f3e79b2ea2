"""`road doctor` as a screen, where the camera, the buttons and touch are tried live."""

from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread
from time import monotonic

from companion.art import palette as ink
from companion.doctor import machine
from companion.doctor.buttons import ButtonTest
from companion.doctor.findings import Finding, Findings, Topic, Verdict, good, untested
from companion.doctor.libraries import check_libraries
from companion.doctor.optics import check_optics
from companion.doctor.report import write_report
from companion.doctor.sound import check_sound
from companion.doctor.storage import check_storage
from companion.doctor.voice import VoiceCheck, check_voice
from companion.hardware.board import is_kiosk
from companion.hardware.buttons import Key
from companion.hardware.speakers import speakers
from companion.hardware.tunes import Sound
from companion.language import _
from companion.problem import Problem
from companion.store.sticks import usb_sticks
from companion.store.text_file import unused
from companion.ui import parts
from companion.ui.geometry import TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.scroll import Scroll
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size

EVERY = 0.5  # seconds between looks at the hardware
_MARKS = {
    Verdict.GOOD: ("check", ink.GOOD),
    Verdict.BAD: ("close", ink.BAD),
    Verdict.UNTESTED: ("search", ink.DUST),
}
_ONE_AT_A_TIME = Lock()


@cache
def _libraries(_in_this_language: str) -> Finding:
    """The libraries don't change while the app runs, so they are checked once for each language."""
    return check_libraries()


class DoctorPage(ShellPage):
    ignores_cards = True  # a card shown here is only a test

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.topic = Topic.CAMERA
        self.findings: Findings = {}
        self.touch_finding: Finding | None = None
        self.slow: Future[Findings] = Future()
        self._voice = VoiceCheck(untested(_("Checking…")))
        self._buttons = ButtonTest(shell.buttons)
        self._answered: Counter[Key] = Counter()
        self._player = ThreadPoolExecutor(1, "doctor-sound")
        self._speakers = speakers()
        self._try_sound(None)
        self._saying: Future[Finding] | Future[None] = self.sound
        self._due = 0.0
        Thread(target=self._run_slow_checks, name="doctor", daemon=True).start()
        self.update()

    def _run_slow_checks(self) -> None:
        try:
            with _ONE_AT_A_TIME:
                self._voice = check_voice(self.shell.speech.data, self.shell.settings)
                storage, libraries = check_storage(self.shell.folder), _libraries(_("Libraries"))
            self.slow.set_result({Topic.STORAGE: storage, Topic.LIBRARIES: libraries})
        except Exception as error:  # raised again on the screen's thread
            self.slow.set_exception(error)

    def _try_sound(self, sound: Sound | None) -> None:
        self._speakers_tried = self._speakers
        setting = self.shell.settings.sound
        self.sound = self._player.submit(check_sound, setting.device, sound, setting.volume)

    def _play(self) -> None:
        """Play a sound even if the game is muted. A robot's game stays silent."""
        if self.sound.done():
            self._try_sound("dawn" if self.shell.setup.threaded else None)

    def _say(self) -> None:
        if self._saying.done() and self.shell.setup.threaded:
            self._saying = self._player.submit(self._voice.play, self.shell.settings.sound)

    def closed(self) -> None:
        self._player.shutdown(wait=False)

    def update(self) -> None:
        shell, waiting = self.shell, untested(_("Checking…"))
        before, self._speakers = self._speakers, speakers()
        # One look late, since Linux lists a new card a moment before it may be opened.
        if before == self._speakers != self._speakers_tried:
            self._try_sound(None)
        self.findings = {
            Topic.DISPLAY: self._display(),
            Topic.TOUCH: self.touch_finding or machine.check_touch(),
            Topic.BUTTONS: self._buttons.finding(),
            Topic.SOUND: self.sound.result() if self.sound.done() else waiting,
            Topic.VOICE: self._voice.finding,
            **check_optics(shell.setup.camera, shell.scanner.status, shell.scanner.picture),
            Topic.POWER: machine.check_power(),
            Topic.MEMORY: machine.check_memory(),
            Topic.STORAGE: waiting,
            Topic.LIBRARIES: waiting,
            **(self.slow.result() if self.slow.done() else {}),
        }
        self._due = monotonic() + EVERY

    def tick(self) -> bool:
        before = self.findings
        if monotonic() >= self._due:
            self.update()
        return self.findings != before

    def _display(self) -> Finding:
        size = "{:.0f}×{:.0f}".format(*self.shell.stage.size)
        text = _("The game is drawn at {size}.").format(size=size)
        return good(text)._replace(fix=_("If it is upside down, set the rotation to 180."))

    def press(self, key: Key) -> bool:
        """While the buttons are being tested they do nothing else. A keyboard still works.

        Once all three have been pressed, Destiny moves the highlight again, and Confirm takes it.
        """
        tried = all(self._answered[each] for each in Key)
        wired = self._buttons.counts[key] > self._answered[key]
        if wired:
            self._answered[key] += 1
        moves_on = key is Key.DESTINY or (key is Key.CONFIRM and bool(self.shell.stage.focus))
        return wired and self.topic is Topic.BUTTONS and not (tried and moves_on)

    def live_keys(self) -> set[Key]:
        return set(Key) if self.topic is Topic.BUTTONS else super().live_keys()

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        tools, body = self.frame(p, _("Check the hardware"))
        parts.tool(p, "report", tools, _("Save report"), self._save, "log")
        topics, detail = body.cut_left(400, 8)
        for topic, box in zip(Topic, topics.grid(3, 4), strict=False):
            self._tile(p, topic, box)
        p.panel(detail, ink.PANEL, ink.EDGE)
        finding = self.findings[self.topic]
        title, words = detail.inset(14, 10).cut_top(32, 4)
        p.text(self.topic.label, title, Size.HEAD, _MARKS[finding.verdict][1], bold=True)
        words = self._draw_test(p, words)
        text_height = p.text_height(finding.text, words.w, Size.BODY)
        fix = p.text_height(finding.fix, words.w, Size.NOTE)
        with p.scrolling(self.scroll, words, text_height + (fix + 8 if fix else 0)) as whole:
            first, second = whole.cut_top(text_height, 8)
            p.text(finding.text, first, name=True)  # these may hold a path
            p.text(finding.fix, second, Size.NOTE, ink.DUST, name=True)

    def _choose(self, topic: Topic) -> None:
        self.topic, self.scroll = topic, Scroll()

    def _tile(self, p: Painter, topic: Topic, box: Box) -> None:
        verdict = self.findings[topic].verdict
        icon, colour = _MARKS[verdict]
        shade = ink.BLOOD if verdict is Verdict.BAD else ink.RAISED
        shade = ink.mix(shade, ink.AMBER, 0.22) if topic is self.topic else shade
        parts.plate(p, topic, box, partial(self._choose, topic), shade)
        state, name = box.inset(8, 8).cut_bottom(26)
        mark, state = state.cut_left(22, 4)
        p.icon(icon, mark, colour, 22)
        p.text(topic.label, name, Size.BODY, bold=True)
        p.text(verdict.label, state, Size.NOTE, ink.BONE if topic is self.topic else colour)

    def _draw_test(self, p: Painter, box: Box) -> Box:
        """Draw the topic's live test at the foot of the box, and return the rest."""
        foot, rest = box.cut_bottom(TOUCH, 8)
        match self.topic:
            case Topic.CAMERA | Topic.FOCUS | Topic.SHEET if self.shell.scanner.picture:
                foot, rest = box.cut_bottom(170, 8)
                self.shell.viewfinder.draw(p, self.shell.scanner, foot)
            case Topic.CAMERA:
                parts.button(p, "try", foot, _("Look again"), self.shell.scanner.rescan, "search")
            case Topic.TOUCH:
                start = partial(self.shell.open, TouchPage(self))
                parts.button(p, "try", foot, _("Try the corners"), start, "use")
            case Topic.SOUND:
                parts.button(p, "try", foot, _("Play a sound"), self._play, "use")
            case Topic.VOICE if self._voice.samples is not None:
                parts.button(p, "try", foot, _("Say a sentence"), self._say, "use")
            case Topic.BUTTONS if self.shell.buttons.connected:
                for key, lamp in zip(Key, foot.grid(3), strict=True):
                    count = self._buttons.counts[key]
                    colour = ink.GOOD if count else ink.DUST
                    p.panel(lamp, ink.NIGHT, colour)
                    name, number = lamp.inset(4).grid(1, 2, 0)
                    p.text(key.label, name, Size.BODY, colour, bold=True, align="centre")
                    p.text(f"×{count}", number, Size.BODY, colour, align="centre")
            case _:
                return box
        return rest

    def _save(self) -> None:
        # A kiosk has no other way to hand over a file.
        places: list[Path | None] = [*(usb_sticks() if is_kiosk() else ()), self.shell.folder]
        if (place := places[0]) is None:
            raise Problem(_("The demo stores nothing."))
        file = unused(place, "road-report-", ".txt")
        write_report(file, self.findings, self.shell.folder)
        self.shell.open(MessagePage(self.shell, _("Report saved"), str(file), "check"))


class TouchPage(ShellPage):
    """Shows one target at a time, so that mirrored or turned touches cannot pass the test."""

    ignores_cards = True

    def __init__(self, doctor: DoctorPage) -> None:
        super().__init__(doctor.shell)
        self.doctor, self.corner = doctor, 0

    def draw(self, p: Painter) -> None:
        p.highlight("close")
        edge, size = p.screen.inset(4), TOUCH + 16
        left, top, right, bottom = edge.x, edge.y, edge.right - size, edge.bottom - size
        x, y = [(left, top), (right, top), (right, bottom), (left, bottom)][self.corner]
        target = Box(x, y, size, size)
        parts.plate(p, "corner", target, self._hit, ink.AMBER)
        p.text(f"{self.corner + 1}/4", target, Size.HEAD, ink.NIGHT, bold=True, align="centre")
        title, rest = p.screen.middle(520, 250).cut_top(60)
        foot, advice = rest.cut_bottom(TOUCH, 12)
        p.text(
            _("Touch the bright square"), title, Size.TITLE, ink.AMBER, bold=True, align="centre"
        )
        fix = _(
            "If it does not answer, remove any rotation or touch settings from config.txt and"
            " cmdline.txt: the game turns the picture and the touches itself."
        )
        p.text(fix, advice, Size.BODY, ink.DUST, align="centre")
        parts.button(p, "close", foot.middle(180, TOUCH), _("Back"), self.back, "left")

    def _hit(self) -> None:
        self.corner += 1
        if self.corner == 4:
            self.doctor.touch_finding = good(_("All four corners answer."))
            self.back()
