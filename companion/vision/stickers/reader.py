"""Read every sticker in one picture, sparing no effort."""

import math
from collections.abc import Iterator

from companion.vision.pixels import checked, scaled, tiles
from companion.vision.sighting import Gray, Sighting, distinct
from companion.vision.stickers import looks
from companion.vision.stickers.qr import read_qr
from companion.vision.stickers.tags import SMALLEST, read_apriltag, read_opencv

WORKING_PIXELS = 3e6  # larger photographs are read at this size, and once more in tiles
TILE = (1500, 1500)  # AprilTag needs from 30 to over 100 bytes for each pixel
OVERLAP = 40  # a tile's margin, in pixels at the working size, at which larger tags are read


def read_markers(gray: Gray) -> list[Sighting]:
    """The tags and QR stickers in an 8-bit grey picture. A number may occur more than once."""
    return distinct(_attempts(gray)) if checked(gray).size else []


def _attempts(gray: Gray) -> Iterator[Sighting]:
    """Yield every reader's finds, the most exact first. Each finds some that others miss."""
    scale = min(math.sqrt(WORKING_PIXELS / gray.size), 1)
    if scale < 1:
        for tile in tiles(gray.shape, TILE):
            box = tile.grown(OVERLAP / scale)
            yield from (found.moved(box.left, box.top) for found in _plainly(box.crop(gray)))
    if min(gray.shape) * scale >= SMALLEST:
        yield from (found.moved(scale=1 / scale) for found in _plainly(scaled(gray, scale)))
    yield from looks.QUICK.read(gray, scale)
    yield from looks.read_in_glare(gray, scale * 0.85)
    yield from looks.read_in_glare(gray, scale * 0.5)
    yield from looks.DIM.read(gray, scale / 2)
    if gray.size < WORKING_PIXELS / 2:  # tags may be under two pixels a module
        yield from looks.SHADE.read(gray)
    yield from read_qr(gray, scale, clean=True)
    yield from read_qr(gray, scale * 0.6, clean=True)


def _plainly(gray: Gray) -> list[Sighting]:
    return read_apriltag(gray, sharpen=False) + read_opencv(gray) + read_qr(gray)
