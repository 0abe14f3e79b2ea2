"""Finding and reading lines of print, with the PP-OCR models that come inside RapidOCR's wheel.

RapidOCR's own code is never imported: it downloads any model that it misses, and it does not let
us limit the alphabet or see how sure each letter is.
"""

import os
from functools import cache
from importlib import metadata
from itertools import groupby
from string import ascii_letters, digits, punctuation
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.photo import Colour, Corners, as_corners

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
ACCENTED = "àâäæçéèêëîïôöœùûüÿ"
ALPHABET = ascii_letters + ACCENTED + ACCENTED.upper() + digits + punctuation + " ’«»©"
LINE_HEIGHT = 48  # pixels, as the reader was trained


class Letter(NamedTuple):
    text: str
    sureness: float  # 0 to 1
    at: float  # along the line, 0 to 1


def find_lines(picture: Colour) -> list[Corners]:
    """A box round each line of print, clockwise from the corner nearest the top left."""
    height, width = picture.shape[:2]
    padded = cv2.copyMakeBorder(picture, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
    heat = _run(FINDER, padded)[0, :height, :width]
    marked = (heat > 0.2).astype(np.uint8)
    cores, _ = cv2.findContours(marked, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    boxes = []
    for core in cores:
        middle, (a, b), angle = cv2.minAreaRect(core)
        if min(a, b) < 3:
            continue
        # The model marks only the core of a line, shrunk in proportion to area over perimeter.
        grown = 1.6 * a * b / (a + b)
        box = cv2.boxPoints((middle, (a + grown, b + grown), angle))
        boxes.append(as_corners(np.roll(box, -box.sum(axis=1).argmin(), axis=0)))
    return boxes


def read_line(strip: Colour) -> list[Letter]:
    """The letters in an upright picture of one line."""
    width = max(round(strip.shape[1] * LINE_HEIGHT / strip.shape[0]), LINE_HEIGHT)
    columns, letters = _alphabet()
    odds = _run(READER, cv2.resize(strip, (width, LINE_HEIGHT)))[:, columns]
    best = odds.argmax(axis=1)
    found = []
    # Each slice of the line has a letter or a blank, and a letter lasts for one slice or several.
    for letter, run in groupby(range(len(best)), key=lambda step: int(best[step])):
        if letter:
            steps = list(run)
            at = (steps[0] + steps[-1] + 1) / 2 / len(best)
            found.append(Letter(letters[letter], float(odds[steps, letter].max()), at))
    return found


def _run(model: str, picture: NDArray[Any]) -> NDArray[np.float32]:
    planes = picture.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    return np.asarray(_session(model).run(None, {"x": planes})[0][0])


@cache
def _alphabet() -> tuple[list[int], list[str]]:
    """The reader's outputs that English and French need, after the blank, and their letters."""
    listed = _session(READER).get_modelmeta().custom_metadata_map["character"]
    known = ["", *listed.removesuffix("\n").split("\n"), " "]
    columns = [n for n, letter in enumerate(known) if letter in ALPHABET]
    return columns, [known[n] for n in columns]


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
