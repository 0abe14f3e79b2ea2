"""Read 36h11 tags with AprilTag 3 and with OpenCV."""

import threading
from functools import cache

import cv2
import numpy as np
import pyapriltags

from card_markers import SAFE_MARKERS
from card_markers.bitmaps import tag_bitmap
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers import modules

SMALLEST = 10  # pixels; no tag fits in less, and AprilTag segfaults on pictures under 3
LIKENESS = 0.5  # least agreement between a corrected reading and the pattern that it claims
MIRRORED = 0.92  # the share of that agreement which no mirrored sticker may reach

_lock = threading.Lock()  # ctypes releases the GIL, and a detector has scratch memory


def read_apriltag(gray: Gray, *, sharpen: bool = True) -> list[Sighting]:
    """The tags that AprilTag 3 finds."""
    if min(gray.shape) < SMALLEST:
        return []
    with _lock:
        detector = _apriltag()
        # The constructor truncates this setting to an integer, which turns it off.
        detector.tag_detector_ptr.contents.decode_sharpening = 0.25 if sharpen else 0.0
        detections = detector.detect(gray)
    found = []
    for tag in detections:
        # AprilTag runs anticlockwise round a pattern that is upside down to OpenCV's, and puts
        # pixel centres at halves.
        sighting = Sighting.at(tag.tag_id, tag.corners[[1, 0, 3, 2]] - 0.5)
        if tag.hamming == 0 or _is_credible(gray, sighting):
            found.append(sighting)
    return found


def read_opencv(gray: Gray) -> list[Sighting]:
    """The tags that OpenCV finds."""
    if min(gray.shape) < SMALLEST:
        return []
    with _lock:
        quads, ids, _ = _opencv().detectMarkers(gray)
    markers = list(np.ravel(ids)) if quads else []  # OpenCV 4 gives None for no ids
    found = [Sighting.at(int(marker), quad) for marker, quad in zip(markers, quads, strict=True)]
    return [sighting for sighting in found if _is_credible(gray, sighting)]


def likeness(gray: Gray, sighting: Sighting) -> float:
    """How much the picture looks like the printed tag, borders included, from -1 to 1."""
    return float(_edges(gray, sighting) @ modules.edges(tag_bitmap(sighting.marker).astype("f4")))


def _is_credible(gray: Gray, sighting: Sighting) -> bool:
    """Whether a reading that may have been corrected can be trusted.

    With two bits corrected, about one random quadrilateral in 40,000 decodes as some tag, and a
    game shows the camera far more than that. Such texture lacks a tag's even, crisp steps. And
    some stickers are only five bits from another's mirror image, which a smudge can make up.
    """
    own = likeness(gray, sighting)
    return own >= LIKENESS and (_mirrored_edges() @ _edges(gray, sighting)).max() < MIRRORED * own


def _edges(gray: Gray, sighting: Sighting) -> Floats:
    return modules.edges(modules.sample(gray, modules.centres(sighting, border=1)))


@cache
def _mirrored_edges() -> Floats:
    """Every sticker as a mirror shows it, each way up."""
    mirrored = np.array([tag_bitmap(marker).T for marker in SAFE_MARKERS], np.float32)
    return np.vstack([modules.edges(np.rot90(mirrored, turns, (1, 2))) for turns in range(4)])


@cache
def _apriltag() -> pyapriltags.Detector:
    """The process's only detector, as its table of corrections takes 35 MB."""

    class Immortal(pyapriltags.Detector):  # type: ignore[misc]
        def __del__(self) -> None:
            """Free nothing: at exit, a daemon thread may still be inside `detect`."""

    return Immortal(families="tag36h11", nthreads=1, quad_decimate=1.0)


@cache
def _opencv() -> cv2.aruco.ArucoDetector:
    family = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_APRILTAG_36h11)
    family.maxCorrectionBits = 4  # OpenCV 4 has 0. At the default rate of 0.6 this corrects two.
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerDistanceRate = 0.05  # else the sticker's own outline can displace the tag's
    return cv2.aruco.ArucoDetector(family, settings)
