"""The cards in a photograph or a video, for learning a deck without the live camera."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from companion.hardware import opencv
from companion.hardware.frames import FRAMES_PER_SECOND, CameraFinished, Frame
from companion.hardware.recordings import Video
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.faces.kept_photo import cut_out
from companion.vision.faces.known_faces import KnownFaces
from companion.vision.faces.laid_cards import LaidCard, UnknownArrivals, cards_in_picture
from companion.vision.photo import as_corners
from companion.vision.picture_file import load_colour_picture, load_picture
from companion.vision.pixels import Box
from companion.vision.report import TableReport
from companion.vision.stickers.reader import read_markers
from companion.vision.tracker import Tracker


def cards_in_photograph(known: KnownFaces, file: Path) -> Iterator[LaidCard]:
    """Yield every card in it, row by row. Raises `PictureError`."""
    stickers, width = read_markers(gray := load_picture(file)), gray.shape[1]
    del gray  # a large photograph doesn't fit in memory twice
    picture = load_colour_picture(file)
    scale = picture.shape[1] / width
    for card in cards_in_picture(known, picture, [s.moved(scale=scale) for s in stickers]):
        yield card._replace(corners=as_corners((card.corners + 0.5) / scale - 0.5))


def cards_in_video(
    known: KnownFaces, file: Path, progress: Callable[[float], object] = lambda _seconds: None
) -> Iterator[LaidCard]:
    """Yield a card each time that one is laid down. Raises `CameraError`.

    The caller may learn a card before taking the next.
    """
    tracker, arrivals, report = Tracker(), UnknownArrivals(), TableReport()
    tracker.faces = faces = FaceWatcher(known.pictures)
    faces.known = known
    for frame in _frames(file):
        known.catch_up(None)
        progress(frame.time)
        whole = Box(0, 0, *frame.image.shape[::-1])
        report = tracker.see(frame.image, whole, frame.time, frame.colour)
        for card in arrivals.follow(report):
            before = set(known.learned)
            yield LaidCard(card.corners, card.photo, unknown=card)
            known.catch_up(None)
            for marker in known.learned.keys() - before:
                faces.tell(card.number, marker)
        for sighting in tracker.sightings:
            if sighting.marker in report.arrived + report.laid_again:
                corners = as_corners(np.array(sighting.outline or sighting.corners))
                yield LaidCard(corners, cut_out(frame.colour(), corners), sighting.marker)
    for card in arrivals.follow(TableReport(report.now)):
        yield LaidCard(card.corners, card.photo, unknown=card)


def _frames(file: Path) -> Iterator[Frame]:
    """Yield a video's frames at a camera's rate, without waiting between them."""
    opencv.silence()
    video, due = Video(file, clock=lambda: 0.0, sleep=lambda _seconds: None), 0.0
    with closing(video), suppress(CameraFinished):
        while True:
            if (frame := video.read()).time >= due - 0.001:
                due += 1 / FRAMES_PER_SECOND
                yield frame
