"""Reading a card's printed title, and telling which way up the card is."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from companion.vision.photo import Colour, Corners, Photo, as_corners, sides, turned
from companion.vision.sighting import Gray
from companion.vision.titles.ocr import find_lines
from companion.vision.titles.print_lines import read_line, read_lines
from companion.vision.titles.spelling import spell, tidy
from companion.vision.titles.title_choice import is_wordy, title_lines

SIZE = 640  # pixels along the straightened card
SMALLEST = 32  # pixels across a card that could have anything legible
CLEAR_LEAD = 8  # letters


class Title(NamedTuple):
    text: str = ""  # empty when unsure
    quarters: int = 0  # `photo.turned(corners, quarters)` stands the card upright
    mirrored: bool = False  # the print reads only in a mirror, as some webcams show it


def read_name(picture: Colour, corners: ArrayLike) -> str | None:
    """The card's printed title, or None when unsure."""
    return read_title(Photo(picture, as_corners(corners))).text or None


def read_title(photo: Photo) -> Title:
    """The first call loads the models, which then stay in memory."""
    if min(sides(photo.corners)) < SMALLEST:
        return Title()
    card = np.asarray(cv2.cvtColor(photo.straightened(SIZE), cv2.COLOR_BGR2GRAY), np.uint8)
    boxes = find_lines(card)
    votes = _votes(card, boxes)
    if votes.max() < CLEAR_LEAD and _mirror_votes(card, boxes) > max(3 * votes.max(), 4):
        return Title(mirrored=True)
    if quarters := int(votes.argmax()) if votes.max() >= 1.5 else 0:
        card = np.ascontiguousarray(np.rot90(card, -quarters))
        boxes = find_lines(card)  # which it does better when they are upright
    lines = read_lines(card, boxes)
    title = title_lines(lines, len(card))
    rest = " ".join(line.text for line in lines if not any(line is own for own in title))
    parts = [spell(card, line, rest) for line in title]
    return Title(tidy(" ".join(parts)) if all(parts) else "", quarters)


def _mirror_votes(card: Gray, boxes: list[Corners]) -> float:
    flipped = [as_corners((box * (-1, 1) + (card.shape[1] - 1, 0))[[1, 0, 3, 2]]) for box in boxes]
    return float(_votes(np.ascontiguousarray(card[:, ::-1]), flipped).max())


def _votes(card: Gray, boxes: list[Corners]) -> NDArray[np.float64]:
    """About how many letters read well at each quarter turn. It stops when one is clearly ahead."""
    votes = np.zeros(4)
    for box in sorted(boxes, key=lambda box: min(sides(box)) - max(sides(box)))[:6]:
        width, height = sides(box)
        for quarters in (0, 2) if width > height else (1, 3):
            line = read_line(card, turned(box, quarters))
            if is_wordy(line):
                votes[quarters] += sum(map(str.isalpha, line.text)) * line.sureness**8
        if np.diff(np.sort(votes))[-1] >= CLEAR_LEAD:
            break
    return votes
