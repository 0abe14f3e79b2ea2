"""Reading a card's printed title, and telling which way up the card is."""

import re
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike

from companion.vision.ocr import Reading, find_lines
from companion.vision.photo import Colour, Corners, Photo, as_corners, sides, turned
from companion.vision.print_lines import Line, read_line, strip_of
from companion.vision.sighting import Gray
from companion.vision.title_choice import title_lines

SIZE = 640  # pixels along the straightened card
MOST_LINES = 16
SURE = 0.25  # the least chance that a line is right in every letter
ECHO = 10  # how much likelier a spelling is when the card prints it elsewhere too


class Title(NamedTuple):
    text: str = ""  # empty when unsure
    quarters: int = 0  # `photo.turned(corners, quarters)` stands the card upright


def read_name(picture: Colour, corners: ArrayLike) -> str | None:
    """The card's printed title, or None when unsure."""
    return read_title(Photo(picture, as_corners(corners))).text or None


def read_title(photo: Photo) -> Title:
    """The first call loads the models, which then stay in memory."""
    card = np.asarray(cv2.cvtColor(photo.straightened(SIZE), cv2.COLOR_BGR2GRAY), np.uint8)
    boxes = find_lines(card)
    if quarters := _quarters(card, boxes):
        card = np.ascontiguousarray(np.rot90(card, -quarters))
        boxes = find_lines(card)
    lines = _lines(card, boxes)
    title = title_lines(lines, len(card))
    rest = " ".join(line.text for line in lines if not any(line is own for own in title))
    parts = [_spell(card, line, set(re.findall(r"\w{5,}", rest))) for line in title]
    return Title(_tidy(" ".join(parts)) if all(parts) else "", quarters)


def _quarters(card: Gray, boxes: list[Corners]) -> int:
    """The longest lines are read both ways up, until one way is clearly ahead."""
    votes = np.zeros(4)
    for box in sorted(boxes, key=lambda box: min(sides(box)) - max(sides(box)))[:6]:
        width, height = sides(box)
        for quarters in (0, 2) if width > height else (1, 3):
            letters = Reading(strip_of(card, turned(box, quarters))).letters
            votes[quarters] += sum(each.sureness**4 for each in letters if each.text.isalpha())
        if np.diff(np.sort(votes))[-1] >= 8:
            break
    return int(votes.argmax()) if votes.max() >= 2.5 else 0


def _lines(card: Gray, boxes: list[Corners]) -> list[Line]:
    level = [box for box in boxes if sides(box)[0] > 0.9 * sides(box)[1]]
    tallest = sorted(level, key=lambda box: -sides(box)[1])[:MOST_LINES]
    return [read_line(card, box) for box in tallest]


def _spell(card: Gray, line: Line, echoes: set[str]) -> str:
    """The spelling that best fits several views of the line, or nothing if none fits well."""
    views = [
        Reading(strip_of(card, line.box)),
        Reading(255 - strip_of(card, line.box, 0.3, 0.1)),
        Reading(strip_of(card, line.box, 0.2, -0.08)),
    ]
    weights = dict.fromkeys([line.text, *(view.text for view in views)], 1)
    for word in re.findall(r"\w{5,}", line.text):
        for echo in sorted(echoes):
            if len(echo) == len(word) and sum(map(str.__ne__, word.lower(), echo.lower())) == 1:
                mended = "".join(
                    a if a.lower() == b.lower() else b for a, b in zip(word, echo, strict=True)
                )
                weights[line.text.replace(word, mended)] = ECHO
    chances = {
        text: weight * np.mean([view.chance_of(text) for view in views])
        for text, weight in weights.items()
    }
    best = max(chances, key=chances.__getitem__)
    return best if chances[best] >= SURE else ""


def _tidy(text: str) -> str:
    text = re.sub(r"(?<=\w[-']) ", "", text)
    mostly_capitals = sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text))
    return text.upper() if mostly_capitals else text
