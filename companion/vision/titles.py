"""Reading a card's printed title, and telling which way up the card is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from companion.vision import ocr
from companion.vision.photo import Colour, Corners, Photo, as_corners, sides, turned

SIZE = 640  # pixels along the card, where lines are looked for


class Title(NamedTuple):
    text: str = ""  # empty when unsure
    quarters: int = 0  # `photo.turned(corners, quarters)` stands the card upright


def read_name(picture: Colour, corners: ArrayLike) -> str | None:
    """The card's printed title, or None when unsure."""
    return read_title(Photo(picture, as_corners(corners))).text or None


def read_title(photo: Photo) -> Title:
    """The first call loads the models, which then stay in memory."""
    card = photo.straightened(SIZE)
    boxes = ocr.find_lines(card)
    if quarters := _quarters(card, boxes):
        card = np.ascontiguousarray(np.rot90(card, -quarters))
        boxes = ocr.find_lines(card)
    best, name = 0.0, ""
    for box in boxes:
        letters = _read(card, box)
        text = "".join(letter.text for letter in letters).strip()
        if sum(map(str.isalpha, text)) < 3 or len(text.split()) > 5 or text.endswith("."):
            continue
        prominence = sides(box)[1] * (1.5 if box[:, 1].mean() < 0.15 * len(card) else 1)
        if prominence > best:
            sure = min(letter.sureness for letter in letters) > 0.5
            best, name = prominence, text if sure else ""
    return Title(name, quarters)


def _read(card: Colour, box: Corners) -> list[ocr.Letter]:
    return ocr.read_line(Photo(card, box).straightened(round(max(sides(box)))))


def _quarters(card: Colour, boxes: list[Corners]) -> int:
    votes = [0.0] * 4
    for box in sorted(boxes, key=lambda box: -max(sides(box)))[:3]:
        width, height = sides(box)
        for quarters in (0, 2) if width > height else (1, 3):
            letters = _read(card, turned(box, quarters))
            votes[quarters] += sum(each.sureness > 0.9 for each in letters if each.text.isalpha())
    return int(np.argmax(votes)) if max(votes) >= 3 else 0
