"""OpenCV helpers that webcams and recordings share."""

import os

import cv2
import numpy as np
from cv2.typing import MatLike

from companion.hardware import chroma
from companion.hardware.frames import Frame


def silence() -> None:
    """Stop OpenCV and FFmpeg from printing failures, which reach the player as a status."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    if "OPENCV_LOG_LEVEL" not in os.environ:
        # OpenCV 4.11 has the function at its top level.
        getattr(cv2.utils, "logging", cv2).setLogLevel(0)


def to_frame(bgr: MatLike, time: float) -> Frame:
    gray = np.asarray(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), np.uint8)
    return Frame(gray, time, chroma.of_picture(np.asarray(bgr, np.uint8)))
