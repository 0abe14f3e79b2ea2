"""The lines of print on a straightened card: what each says, where it is and how large."""

import re
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.photo import Corners, as_corners, rectangle, sides
from companion.vision.sighting import Gray
from companion.vision.titles.ocr import LINE_HEIGHT, Letter, Reading, box_round

MARGIN = 0.4  # of a line's height, at each end: a box often clips an ornate first letter
MOST_LINES = 16
LABEL_SIZE = 0.8  # words this much smaller than their neighbours, or less, are a label


class Line(NamedTuple):
    text: str
    sureness: float  # the mean of its letters'
    box: Corners
    size: float  # the height of its capitals, in pixels
    on_dark: bool = False  # light print on a dark ground


def in_capitals(text: str) -> bool:
    """Whether most letters are capitals. The reader can't tell the case of c, o, s and others."""
    return sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text))


def strip_of(card: Gray, box: Corners, margin: float = MARGIN, headroom: float = 0.0) -> Gray:
    """The line alone, upright and at full contrast. The room round it is in line heights."""
    width, height = sides(box)
    wide = _part(box, -margin * height / width, 1 + margin * height / width, headroom)
    width, height = sides(wide)
    size = round(2 * LINE_HEIGHT * width / height), 2 * LINE_HEIGHT
    warp = cv2.getPerspectiveTransform(wide, rectangle(*size))
    large = cv2.warpPerspective(
        card, warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    strip = cv2.resize(large, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.normalize(strip, strip, 0, 255, cv2.NORM_MINMAX), np.uint8)


def read_lines(card: Gray, boxes: list[Corners]) -> list[Line]:
    """The largest lines of an upright card."""
    rows: list[Corners] = []
    for box in sorted(boxes, key=lambda box: box[0, 0]):
        for n, row in enumerate(rows):
            if _touch(row, box):
                rows[n] = box_round(np.vstack([row, box]))
                break
        else:
            rows.append(box)
    level = [row for row in rows if sides(row)[0] > 1.1 * sides(row)[1]]
    tallest = sorted(level, key=lambda row: -sides(row)[1])[:MOST_LINES]
    return [read_line(card, row) for row in tallest]


def _touch(left: Corners, right: Corners) -> bool:
    """Whether they are words of one line, so close that their strips would overlap."""
    small, large = sorted((sides(left)[1], sides(right)[1]))
    across, down = right[[0, 3]].mean(axis=0) - left[[1, 2]].mean(axis=0)
    return bool(small > 0.65 * large and abs(down) < 0.3 * large and across < MARGIN * large)


def read_line(card: Gray, box: Corners) -> Line:
    """The words in a box, without a number, pictogram or label that stands beside them."""
    width, height = sides(box)
    margin = MARGIN * height / width
    letters = [
        letter._replace(at=letter.at * (1 + 2 * margin) - margin)
        for letter in Reading(strip_of(card, box)).letters
    ]
    marks = [letter for letter in letters if letter.text != " "]
    if len(marks) < 2:
        return Line("", 0.0, box, 0.0)
    pitch = float(np.median(np.diff([mark.at for mark in marks])))
    words = _wordiest(marks, max(3 * pitch, 1.2 * height / width))
    spaces = [letter.at for letter in letters if letter.text == " "]
    words = _without_label(card, box, words, spaces, pitch)
    first, last = words[0].at, words[-1].at
    text = "".join(letter.text for letter in letters if first <= letter.at <= last)
    start = 0 if words[0] is marks[0] else first - pitch
    end = 1 if words[-1] is marks[-1] else last + pitch
    sureness = float(np.mean([letter.sureness for letter in words]))
    size = _size(card, box, words, pitch)
    shades = strip_of(card, box, 0)
    on_dark = bool(np.median(shades) < shades.mean())  # most of a line's box is ground
    return Line(" ".join(text.split()), sureness, _part(box, start, end), size, on_dark)


def _size(card: Gray, box: Corners, letters: list[Letter], pitch: float) -> float:
    """The height of capitals among these letters. The box may also hold a taller pictogram."""
    letters = [letter for letter in letters if letter.text.isalnum()] or letters
    inner = _part(box, letters[0].at - pitch / 2, letters[-1].at + pitch / 2)
    size = sides(box)[1] * _ink_height(strip_of(card, inner, 0))
    text = "".join(letter.text for letter in letters)
    if text.islower() and not re.search("[bdfhkl0-9]", text):
        size *= 1.2 if "t" in text else 1.35  # it has no tall letter
    return size


def _without_label(
    card: Gray, box: Corners, letters: list[Letter], spaces: list[float], pitch: float
) -> list[Letter]:
    """Drop the words at one end if they are in smaller type, as in "EVENT Dry Well"."""
    rests = [letters]
    for space in spaces:
        left = [letter for letter in letters if letter.at < space]
        right = letters[len(left) :]
        for label, rest in ((left, right), (right, left)):
            # Titles often set "The" or "of" smaller, so a label is longer and has a capital.
            if len(label) < 4 or len(rest) < 3 or not label[0].text.isupper():
                continue
            # Small letters are measured less surely than capitals, so they must differ more.
            limit = LABEL_SIZE if in_capitals("".join(each.text for each in label)) else 0.6
            if _size(card, box, label, pitch) < limit * _size(card, box, rest, pitch):
                rests.append(rest)
    return min(rests, key=len)


def _wordiest(marks: list[Letter], gap: float) -> list[Letter]:
    """Of the runs between gaps, the one with most letters. French has a gap before ! and ?."""
    runs = [[marks[0]]]
    for before, mark in pairwise(marks):
        if mark.at - before.at > gap and mark.text not in "!?":
            runs.append([])
        runs[-1].append(mark)
    return max(runs, key=lambda run: sum(mark.text.isalpha() for mark in run))


def _part(box: Corners, start: float, end: float, headroom: float = 0.0) -> Corners:
    along, down = box[1] - box[0], box[3] - box[0]
    top, bottom = -headroom, 1 + headroom
    shares = np.array([(start, top), (end, top), (end, bottom), (start, bottom)])
    return as_corners(box[0] + shares @ np.array([along, down]))


def _ink_height(strip: Gray) -> float:
    """From the baseline to the top of the tall letters, as a share of the strip's height.

    The box itself is a poor measure: it grows with accents, tails and the length of the line.
    """
    height = len(strip)
    _, ink = cv2.threshold(strip, 0, 1, cv2.THRESH_OTSU)
    if ink[[0, 1, 2, -3, -2, -1]].mean() > 0.5:
        ink = 1 - ink
    # Accents and the neighbouring lines do not reach the middle.
    blots = np.asarray(cv2.connectedComponents(ink)[1])
    letters = np.isin(blots, blots[height * 2 // 5 : height * 3 // 5]) & (blots > 0)
    letters = letters[:, letters.any(axis=0)]
    if not letters.size:
        return 0.0
    top = np.percentile(letters.argmax(axis=0), 1.5)
    baseline = np.percentile(height - letters[::-1].argmax(axis=0), 65)
    return float(np.clip((baseline - top) / height, 0.35, 0.8))
