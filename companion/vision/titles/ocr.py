"""Finding and reading lines of print, with the PP-OCR models that come inside RapidOCR's wheel.

RapidOCR's own code is not used: it downloads any model that it misses, and it does not let
us limit the alphabet or see how sure each letter is.
"""

import os
from collections.abc import Mapping
from functools import cache
from importlib import metadata
from itertools import groupby
from string import ascii_letters, digits, punctuation
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.photo import Corners, as_corners
from companion.vision.sighting import Gray

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
# A letter that is left out would be read as its nearest neighbour, so rare ones are here too.
ACCENTED = "àâçéèêëîïôœùûüÿæäöñáíóú"
BULLETS = "*•·●◆■★"  # which may stand before or after a title
ALPHABET = ascii_letters + ACCENTED + ACCENTED.upper() + digits + punctuation + " ’«»©" + BULLETS
LINE_HEIGHT = 48  # pixels, as the reader was trained
GRAINY = 7.5  # grey levels of noise, after the contrast has been raised
# The reader has seen little French, and drops far more of these than it invents.
FAVOURED = dict.fromkeys("âêëîïôûüœÂÊËÎÏÔÛÜŒÉÈÀ", 20) | {" ": 3}


class Letter(NamedTuple):
    text: str
    sureness: float  # 0 to 1
    at: float  # along the line, 0 to 1


class Reading:
    """What the reader makes of an upright picture of one line."""

    def __init__(self, strip: Gray, look_alikes: Mapping[str, str] | None = None) -> None:
        """`look_alikes` maps letters that can't be meant here to those that they stand for."""
        width = max(round(strip.shape[1] * LINE_HEIGHT / strip.shape[0]), LINE_HEIGHT)
        columns, self._alphabet = _alphabet()
        strip = np.asarray(cv2.resize(strip, (width, LINE_HEIGHT), interpolation=cv2.INTER_CUBIC))
        # For each slice of the line, the odds of a blank and of each letter.
        self._odds = _run(READER, strip)[:, columns]
        self._odds *= [FAVOURED.get(letter, 1) for letter in self._alphabet]
        self._odds /= np.maximum(self._odds.sum(axis=1, keepdims=True), 1)
        for seen, meant in (look_alikes or {}).items():
            column = self._alphabet.index(seen)
            self._odds[:, self._alphabet.index(meant)] += self._odds[:, column]
            self._odds[:, column] = 0
        best = self._odds.argmax(axis=1).tolist()
        self.letters = []
        for letter, run in groupby(range(len(best)), key=best.__getitem__):
            if letter:
                steps = list(run)
                sureness, at = self._odds[steps, letter].max(), (np.mean(steps) + 0.5) / len(best)
                self.letters.append(Letter(self._alphabet[letter], float(sureness), float(at)))
        self.text = " ".join("".join(letter.text for letter in self.letters).split())

    def chance_of(self, text: str) -> float:
        """How likely it is that the line says this, in capitals or not (CTC's forward pass)."""
        # The line passes through these states in turn, and may skip a blank between unlike letters.
        states = ["", *(state for letter in text.lower() for state in (letter, ""))]
        fits = np.array([[known.lower() == state for state in states] for known in self._alphabet])
        is_spare = [known in " " + BULLETS for known in self._alphabet]
        fits[:, 0] = fits[:, -1] = is_spare
        may_skip = np.array([a != b for a, b in zip(states, states[2:], strict=False)])
        reached = np.zeros(len(states))
        reached[0] = 1
        for odds in self._odds @ fits:
            before = reached.copy()
            reached[1:] += before[:-1]
            reached[2:] += before[:-2] * may_skip
            reached *= odds
        return float(reached[-2:].sum())


def find_lines(picture: Gray) -> list[Corners]:
    """A box round each line of print, whichever way it runs."""
    height, width = picture.shape
    clear = _clearer(picture)
    padded = cv2.copyMakeBorder(clear, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
    marked = (_run(FINDER, padded)[0, :height, :width] > 0.2).astype(np.uint8)
    boxes = []
    for core in cv2.findContours(marked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        a, b = cv2.minAreaRect(core)[1]
        if min(a, b) >= 3:
            # The model marks only a line's core, shrunk in proportion to area over perimeter.
            grown = 1.6 * a * b / (a + b)
            boxes.append(box_round(core, grown))
    return boxes


def box_round(points: NDArray[Any], grown: float = 0.0) -> Corners:
    """The smallest, clockwise from the corner nearest the top left."""
    middle, (a, b), angle = cv2.minAreaRect(points)
    box = cv2.boxPoints((middle, (a + grown, b + grown), angle))
    return as_corners(np.roll(box, -box.sum(axis=1).argmin(), axis=0))


def _clearer(picture: Gray) -> NDArray[Any]:
    """More contrast for faint print or, in a dim picture, less grain. The finder misses both."""
    evened = cv2.createCLAHE(3, (4, 4)).apply(picture)
    detail = cv2.absdiff(evened, cv2.GaussianBlur(evened, (0, 0), 2)).astype(np.float32)
    if np.percentile(np.asarray(cv2.blur(detail, (16, 16)), float), 20) < GRAINY:
        return evened
    smooth = cv2.bilateralFilter(cv2.GaussianBlur(picture, (0, 0), 1.5), 11, 20, 4)
    return cv2.normalize(smooth, smooth, 0, 255, cv2.NORM_MINMAX)


def _run(model: str, picture: NDArray[Any]) -> NDArray[np.float32]:
    planes = np.tile(picture.astype(np.float32) / 127.5 - 1, (1, 3, 1, 1))
    return np.asarray(_session(model).run(None, {"x": planes})[0][0])


@cache
def _alphabet() -> tuple[list[int], list[str]]:
    """The reader's outputs that English and French need, after the blank, and their letters."""
    listed = _session(READER).get_modelmeta().custom_metadata_map["character"]
    known = ["", *listed.removesuffix("\n").split("\n"), " "]
    columns = [n for n, letter in enumerate(known) if letter in ALPHABET]
    return columns, [known[n].replace("’", "'") for n in columns]


@cache
def _session(model: str) -> Any:
    # Unless this is set before it loads, ONNX Runtime reports its use to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # which would keep the most that it ever needed
    options.log_severity_level = 3
    path = metadata.distribution("rapidocr").locate_file(f"rapidocr/models/{model}")
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
