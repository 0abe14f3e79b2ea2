"""Watching the table through a camera without ever blocking the screen."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from queue import SimpleQueue
from typing import NamedTuple

from card_markers import NO_CARDS
from companion.hardware.frames import Camera, CameraError, CameraFinished, Frame
from companion.hardware.pace import Pace
from companion.hardware.status import Status
from companion.language import Later, later
from companion.store.settings import WHOLE_PICTURE, Area
from companion.vision import Sighting
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.pixels import Box
from companion.vision.report import TableReport, UnknownCard
from companion.vision.sighting import Gray
from companion.vision.stickers.mirror import MirrorCheck, has_tags
from companion.vision.tracker import Tracker

log = logging.getLogger(__name__)


class Picture(NamedTuple):
    frame: Frame
    sightings: tuple[Sighting, ...]  # of stickers
    blind: bool  # the frame is black, so the sightings are those from before
    flipped: bool  # the frame is the camera's, flipped as the settings ask
    wrong_way: bool  # as it stands, the frame is mirrored
    legible: frozenset[int]  # the markers made out in this very frame, and not only remembered
    faces: tuple[Sighting, ...] = ()
    unknown_cards: tuple[UnknownCard, ...] = ()

    @property
    def bare_cards(self) -> list[Sighting]:
        return [*self.faces, *(Sighting.of_face(NO_CARDS, s.corners) for s in self.unknown_cards)]


def area_box(image: Gray, area: Area) -> Box:
    height, width = image.shape
    left, top, right, bottom = area
    return Box(*map(round, (left * width, top * height, right * width, bottom * height)))


class Scanner:
    """Opens a camera, reads its newest frame again and again, and reopens it when it fails.

    The screen's thread reads `status`, `present` and `picture`, which are only ever replaced
    whole, and sets `idle`, `area`, `mirrored`, `overhead` and `faces` whenever it likes.
    """

    def __init__(self, open: Callable[[], Camera], *, retry: float = 1.0, now: float = 0.0) -> None:
        """`now` carries the reports' clock on from the camera before."""
        self.status = Status(False, later("Looking for the camera"))
        self.present: frozenset[int] = frozenset()
        self.picture: Picture | None = None
        self.idle = False  # nobody is playing, so a still table is looked at less often
        self.area: Area = WHOLE_PICTURE
        self.mirrored = False
        self.overhead = False
        self.faces: FaceWatcher | None = None  # without it, only stickers are read
        self._watched = self.area, self.mirrored, self.overhead
        self._pace = Pace()
        self._open = open
        self._retry = retry
        self._failures = 0
        # It outlives the camera, so that a card left on the table is not shown a second time.
        self._tracker, self._mirror = Tracker(now), MirrorCheck()
        self._reports: SimpleQueue[TableReport] = SimpleQueue()
        self._reported = TableReport(now)
        self._rescan = threading.Event()
        self._wake = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="scanner", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        """Stop. A camera that is stuck is left to its own timeout, not waited for."""
        self._closed.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join(1.0)

    def report(self) -> TableReport:
        """The table now, with all that has arrived and left since the last call."""
        reports = [self._reports.get() for _ in range(self._reports.qsize())]
        self._reported = (reports[-1] if reports else self._reported)._replace(
            arrived=tuple(marker for report in reports for marker in report.arrived),
            left=tuple(marker for report in reports for marker in report.left),
            laid_again=tuple(marker for report in reports for marker in report.laid_again),
        )
        return self._reported

    def rescan(self) -> None:
        """Read the whole of the next frame, or look for a missing camera at once."""
        self._rescan.set()
        self._wake.set()

    def saw_mirrored(self) -> None:
        """Note that the print on a card in the picture was the wrong way round."""
        if self.faces:
            self.faces.saw_mirrored()

    def see(self, frame: Frame) -> None:
        """Read one frame and queue its report. Call it yourself only instead of `start`."""
        area, mirrored, overhead = watched = self.area, self.mirrored, self.overhead
        tracker = self._tracker
        tracker.faces = faces = self.faces
        if watched != self._watched:
            tracker.start_over(overhead=overhead)
            self._watched, self._mirror = watched, MirrorCheck()
        if thorough := self._rescan.is_set():
            self._rescan.clear()
            tracker.watcher.rescan()
            if faces:
                faces.rescan()
        if mirrored:
            frame = frame.mirrored()
        box = area_box(frame.image, area)
        self._pace.see(part := box.crop(frame.image), self.idle)
        report = tracker.see(frame.image, box, frame.time, frame.colour)
        stickers = tuple(sighting for sighting in tracker.sightings if not sighting.outline)
        bare = tuple(sighting for sighting in tracker.sightings if sighting.outline)
        self._mirror.see(part, tracker.sightings, thorough=thorough)
        legible, blind = frozenset(s.marker for s in tracker.legible), tracker.watcher.blind
        # A sticker that reads has the last word, as faces may have been learned in a mirror.
        mirrored_face = faces is not None and faces.mirrored and not has_tags(stickers)
        wrong_way, self.present = self._mirror.wrong_way or mirrored_face, tracker.showings.present
        self.picture = Picture(
            frame, stickers, blind, mirrored, wrong_way, legible, bare, report.unknown_cards
        )
        # In a mirror, a card that would be known is not asked about.
        self._reports.put(report._replace(unknown_cards=()) if wrong_way else report)

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                with closing(self._open()) as camera:
                    self._watch(camera)
            except CameraFinished as error:
                self._lose(error.words)
                return
            except CameraError as error:
                self._lose(error.words)
            except Exception:
                # The game goes on by touch, and the next frame may well be readable.
                if not self._failures:
                    log.exception("Scanning failed")
                self._lose(later("Scanning failed: trying again"))
            # Opening a Pi camera starts a process, so a lasting absence is checked less often.
            self._wake.wait(self._retry * min(self._failures, 8))
            self._wake.clear()

    def _watch(self, camera: Camera) -> None:
        while not self._closed.is_set():
            began = time.monotonic()
            self.see(camera.read())
            self._failures = 0
            if self.picture and self.picture.wrong_way:
                self.status = Status(False, later("The picture is mirrored: open Settings, Camera"))
            else:
                self.status = Status(True, camera.name)
            self._closed.wait(began + self._pace.period - time.monotonic())

    def _lose(self, reason: Later | str) -> None:
        if reason != self.status.words:
            log.info("Camera: %s", reason)
        self._failures += 1
        self.present, self.picture = frozenset(), None
        self.status = Status(False, reason)
