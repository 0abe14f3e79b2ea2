"""Notice that a picture is mirrored, in which case no tag in it can be read."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers import looks
from companion.vision.stickers.reader import read_markers
from companion.vision.stickers.regions import WORKING_PIXELS

EVERY, SELDOM = 15, 60  # frames between two tries, before and after a first tag has been read


def flipped(gray: Gray) -> Gray:
    """Left and right exchanged, which also makes a picture readable that is mirrored in height."""
    return np.asarray(cv2.flip(gray, 1), np.uint8) if gray.size else gray


def read_either_way(gray: Gray) -> tuple[list[Sighting], bool]:
    """The stickers in a picture, and whether it had to be flipped to read them."""
    found = read_markers(gray)
    if not has_tags(found) and has_tags(mirrored := read_markers(flipped(gray))):
        return mirrored, True
    return found, False


def has_tags(sightings: Sequence[Sighting]) -> bool:
    """Whether any sticker is a tag. QR codes are read in a mirror too, so they prove nothing."""
    return any(not sighting.is_qr for sighting in sightings)


class MirrorCheck:
    """Now and then, while no tag is read in a stream, looks for one in the flipped frame."""

    def __init__(self) -> None:
        self.wrong_way = False
        self._every, self._frames, self._tries = EVERY, 0, 0

    def see(self, gray: Gray, sightings: Sequence[Sighting], *, thorough: bool = False) -> None:
        self._frames += 1
        if has_tags(sightings):
            self.wrong_way, self._every, self._frames = False, SELDOM, 0
        elif self.wrong_way:
            return
        elif thorough:
            self.wrong_way = has_tags(read_markers(flipped(gray)))
        elif self._frames % self._every == 0 and gray.size:
            self._tries += 1
            look = looks.QUICK if self._tries % 2 else looks.DIM
            scale = min(math.sqrt(WORKING_PIXELS / gray.size), 1)
            self.wrong_way = has_tags(look.read(flipped(gray), scale))
