"""The pages that are open, and the way from camera, buttons and keys to the top one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import msgspec

from companion.core.refusal import Refusal
from companion.hardware.buttons import Buttons, Key
from companion.hardware.camera import Camera, open_camera
from companion.hardware.scanner import Scanner
from companion.hardware.simulated.spot_camera import SpotCamera
from companion.hardware.sound import Sounds
from companion.hardware.speech import Speech
from companion.language import _, speak
from companion.problem import Problem
from companion.store.games import Store
from companion.store.pictures import Pictures
from companion.store.settings import Settings, change_setting
from companion.ui.dimmer import Dimmer
from companion.ui.lookup_page import explain
from companion.ui.narrator import Narrator, SpeakingPage
from companion.ui.page import Page, PageStack
from companion.ui.paint import Painter
from companion.ui.popups import MessagePage
from companion.ui.stage import Stage
from companion.ui.titles import Titles
from companion.ui.viewfinder import Viewfinder
from companion.vision.faces.face_watcher import FaceWatcher


@dataclass(frozen=True)
class Setup:
    """What the app is started with."""

    store: Store
    settings: Settings
    buttons: Buttons
    camera: str  # the source
    deck: object = None  # the one that `--deck` or `--scenario` names
    demo: bool = False  # every game is simulated
    stickers: bool = True  # on the cards of a simulated table
    threaded: bool = True  # False where the caller feeds the scanner its frames itself
    data: Path | None = None  # where a demo that stores nothing finds voices and scenarios


class Shell(PageStack):
    def __init__(self, setup: Setup, quit: Callable[[], object]) -> None:
        super().__init__()
        self.setup, self.quit = setup, quit
        self.store, self.buttons, self.settings = setup.store, setup.buttons, setup.settings
        self.sounds = Sounds(muted=True)
        self.speech = Speech(self.sounds, self.files)
        self._narrator = Narrator(self.speech)
        self.dimmer = Dimmer()
        self.stage = Stage(self._draw, self._unless_dark, self.explain)
        self.viewfinder = Viewfinder()
        self.titles = Titles(lambda: self.scanner.saw_mirrored())
        self.pictures = self.store.pictures  # of the cards that are being played with
        self.demo_pictures = Pictures()
        self.before_arrival: list[Callable[[int], object]] = []  # each is told of a marker first
        self._open_real = partial(
            open_camera, setup.camera, setup.settings.camera, lambda: self.settings.camera
        )
        self.scanner = Scanner(self._open_real)
        self._camera: Camera | None = None
        self._scanning = False
        self._seen: object = None
        self._drawn_pictures = self.pictures.all
        self._apply_settings()

    @property
    def folder(self) -> Path | None:
        """The data folder; None in a demo that stores nothing."""
        return self.store.folder

    @property
    def files(self) -> Path | None:
        """The data folder, for what is only read from it, in such a demo too."""
        return self.folder or self.setup.data

    @property
    def overhead(self) -> bool:
        return self.settings.camera.placement == "overhead"

    @property
    def _from_above(self) -> bool:
        """A simulated scan spot stays one, wherever the real camera is."""
        return self.overhead and not isinstance(self._camera, SpotCamera)

    @property
    def simulating(self) -> bool:
        return self._camera is not None

    @property
    def legible(self) -> frozenset[int]:
        return picture.legible if (picture := self.scanner.picture) else frozenset()

    def change(self, section: str, key: str, value: object) -> None:
        if self.folder:
            self.settings = change_setting(self.folder, section, key, value)
        else:
            changed = msgspec.structs.replace(getattr(self.settings, section), **{key: value})
            self.settings = msgspec.structs.replace(self.settings, **{section: changed})
        self._apply_settings()
        if section == "camera":
            self.scanner.rescan()

    def _apply_settings(self) -> None:
        speak(self.settings.screen.language)
        self.stage.large_text = self.settings.screen.large_text
        self.stage.high_contrast = self.settings.screen.high_contrast
        self.stage.motion.reduced = self.settings.screen.reduced_motion
        self.sounds.muted = self.settings.sound.muted or not self.setup.threaded
        self.sounds.device = self.settings.sound.device
        self.sounds.volume = self.settings.sound.volume
        aloud = self.settings.sound.voice and self.setup.threaded
        self.speech.use(self.settings.screen.language if aloud else "")
        self.scanner.overhead = self._from_above
        if self._camera is None:
            self.scanner.area = self.settings.camera.area
            self.scanner.mirrored = self.settings.camera.mirrored

    def watch(self, camera: Camera | None = None, pictures: Pictures | None = None) -> None:
        """Scan with a simulated camera or the real one, and know the owner's faces or these."""
        self.pictures, faces = pictures or self.store.pictures, self.scanner.faces
        if camera and self.setup.stickers:
            faces = None
        elif not faces or faces.known.pictures is not self.pictures:
            faces = FaceWatcher(self.pictures)
        if self._scanning and camera is self._camera:
            self.scanner.faces = faces
            return
        self.scanner.close()
        self.scanner = Scanner((lambda: camera) if camera else self._open_real, now=self.table.now)
        self.scanner.faces = faces
        self._camera, self._scanning = camera, True
        self.table = self.scanner.report()
        self._apply_settings()
        if self.setup.threaded:
            self.scanner.start()

    def stop(self) -> None:
        self._keep([])
        self.dimmer.wake()
        self.scanner.close()
        self.titles.reader.close()
        self.speech.close()
        self.buttons.close()

    def name_unknown_card(self, number: int, marker: int) -> None:
        """The player has said which card it is, so its being known from now on is no arrival."""
        self.table = self.table._replace(taken=self.table.taken | {marker})
        if self.scanner.faces:
            self.scanner.faces.tell(number, marker)

    def show_game(
        self, page: Page, camera: Camera | None = None, pictures: Pictures | None = None
    ) -> None:
        """Put a page straight over the home screen."""
        self._keep([self.pages[0], page])
        self.watch(camera, pictures)

    def go_home(self) -> None:
        self._keep(self.pages[:1])
        self.watch()

    def _keep(self, pages: list[Page]) -> None:
        self.stage.focus = ""
        super()._keep(pages)

    def act(self, action: Callable[[], object]) -> None:
        """Every input comes through here: it is played and stored first, and drawn after."""
        self.dimmer.wake()
        self.stage.cancel_touch()
        self.speech.hush()
        self.hint = ""
        with self.sounds.one_input():
            self._play(action)
            self.stage.redraw()
        if self.pages:
            self._narrator.follow(self.pages[-1])

    def _play(self, action: Callable[[], object]) -> None:
        try:
            action()
            updated = None
            while self.pages and updated is not self.pages[-1]:
                updated = self.pages[-1]
                updated.update()
                if self.pages[-1:] == [updated] and (question := updated.next_page()):
                    self.open(question)
        except (Refusal, Problem) as reason:
            self._complain(reason)

    def _complain(self, reason: Exception) -> None:
        self.sounds.play("refusal")
        if isinstance(self.pages[-1], MessagePage):
            self.remove(self.pages[-1])
        self.open(MessagePage(self, _("That didn't work"), str(reason), "close"))

    def _unless_dark(self, action: Callable[[], object]) -> None:
        """A touch or a button only wakes a dark screen."""
        self.act((lambda: None) if self.dimmer.dimmed else action)

    def explain(self, x: float, y: float) -> None:
        self.act(partial(explain, self, self.stage.painter, x, y))

    def _draw(self, p: Painter) -> None:
        if self.pages:
            page, p.pictures, p.hint = self.pages[-1], self.pictures.all, self.hint
            page.draw(p)
            p.moment = page, page.moment(), self.dimmer.dimmed
            confirms = any(target.key == p.focus for target in p.targets)
            self.buttons.light(page.live_keys() | ({Key.CONFIRM} if confirms else set()))
            self.dimmer.draw(p)

    def press(self, key: Key) -> None:
        self._unless_dark(partial(self._press, key))

    def _press(self, key: Key) -> None:
        page, stage = self.pages[-1], self.stage
        target = stage.find(stage.painter.focus)
        if page.press(key):
            return
        seen = stage.guard.may_confirm(target) if key is Key.CONFIRM else stage.guard.may_press()
        if not seen and key is not Key.UNDO:
            return
        # The keyboard stays on what it may want again, and otherwise follows the game.
        keeps = isinstance(page, ShellPage) and page.keeps_focus
        if key is not Key.CONFIRM or not (keeps or stage.focus in ("next", "previous")):
            stage.focus = ""
        if key is Key.CONFIRM:
            (target.act if target else page.confirm_nothing)()
        else:
            (page.destiny if key is Key.DESTINY else page.undo)()

    def scan(self, *arrived: int) -> None:
        """The one way from the camera to the top page, with an arrival or only the time passing."""
        self.table = table = self.table._replace(arrived=arrived)
        try:
            for hook, marker in product(self.before_arrival, arrived):
                hook(marker)
            meant = self.pages[-1].see(table)
        except (Refusal, Problem) as reason:
            self.act(partial(self._complain, reason))
            return
        if meant:
            self.table = self.table._replace(taken=table.taken.union(arrived))  # by no other page
            self.stage.focus = ""
            self.act(partial(self.sounds.play, "read"))

    def poll(self) -> None:
        """Take what the camera's and the buttons' threads have queued."""
        report = self.scanner.report()
        for hook, marker in product(
            self.before_arrival, report.cards.keys() - self.table.cards.keys()
        ):
            hook(marker)  # overhead, a card may be there without having arrived
        self.table = report._replace(taken=self.table.taken.difference(report.arrived))
        for marker in report.arrived:  # one by one, as each may bring another page to the top
            self.scan(marker)
        for key in self.buttons.presses():
            self.press(key)
        if self.pages:
            self.scan()
        scanner = self.scanner
        scanner.idle = self.dimmer.update(self.settings.screen.dim_after)
        present = None if self._from_above else (scanner.present, self.legible)
        seen = (scanner.status, present, scanner.picture is None, scanner.idle)
        news = self.titles.poll() or self.pictures.all is not self._drawn_pictures
        if not self.simulating:
            self.titles.read_unread(self.pictures)
        if (self.pages and self.pages[-1].tick()) or seen != self._seen or news:
            self._seen, self._drawn_pictures = seen, self.pictures.all
            self.stage.redraw()


class ShellPage(SpeakingPage):
    """A page that needs more than the stack: the store, the settings or the camera."""

    shell: Shell
    keeps_focus = False  # Confirm leaves the highlight where it is, to be pressed again
