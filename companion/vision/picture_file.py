"""Load a picture file in grey or in colour, within limits that a small computer can afford."""

import math
import warnings
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from companion.language import _
from companion.problem import Problem
from companion.vision.photo import Colour
from companion.vision.sighting import Gray

MOST_MEGAPIXELS = 65
MOST_MEGABYTES = 200
COLOUR_MEGAPIXELS = 4

_REDUCED = {1: cv2.IMREAD_COLOR, 2: cv2.IMREAD_REDUCED_COLOR_2, 4: cv2.IMREAD_REDUCED_COLOR_4}


class PictureError(Problem):
    """The file gives no picture. The message says why, without naming the file."""


def load_picture(file: Path) -> Gray:
    """The picture the right way up, and on white paper wherever it is transparent."""
    return _load(file, colour=False)


def load_colour_picture(file: Path) -> Colour:
    """The same in BGR, scaled down if it has more than `COLOUR_MEGAPIXELS`."""
    return _load(file, colour=True)


def _load(file: Path, *, colour: bool) -> Gray | Colour:
    try:
        return _decode(_read(file), colour=colour)
    except MemoryError as error:
        raise PictureError(_("There is not enough memory for it")) from error


def _read(file: Path) -> bytes:
    most = MOST_MEGABYTES * 10**6
    try:
        with file.open("rb") as stream:
            # A pipe has no size, so the reading is bounded too.
            if file.stat().st_size <= most and len(data := stream.read(most + 1)) <= most:
                return data
    except OSError as error:
        raise PictureError(error.strerror) from error
    raise PictureError(_("It is over the limit of {limit} MB").format(limit=MOST_MEGABYTES))


def _decode(data: bytes, *, colour: bool) -> Gray | Colour:
    too_large = _("It is over the limit of {limit} megapixels").format(limit=MOST_MEGAPIXELS)
    damaged = _("Not a picture, or a damaged one")
    try:
        with warnings.catch_warnings(action="ignore"):  # of large pictures and odd metadata
            pixels, transparent = _read_header(data)
            if pixels > MOST_MEGAPIXELS * 10**6:
                raise PictureError(too_large)
            if transparent:
                return _on_white(Image.open(BytesIO(data)), colour=colour)
        # OpenCV decodes straight to grey or to a smaller size, in a fraction of Pillow's memory.
        mode = _colour_mode(data, pixels) if colour else cv2.IMREAD_GRAYSCALE
        image = cv2.imdecode(np.frombuffer(data, np.uint8), mode)
    except Image.DecompressionBombError as error:
        raise PictureError(too_large) from error
    except (OSError, SyntaxError, ValueError, cv2.error) as error:
        raise PictureError(damaged) from error
    if image is None:
        raise PictureError(damaged)
    return _shrunk(np.asarray(image, np.uint8)) if colour else np.asarray(image, np.uint8)


def _colour_mode(data: bytes, pixels: int) -> int:
    # Only JPEG is reduced while it is decoded. The others would be thinned out afterwards.
    spare = pixels / (0.75 * COLOUR_MEGAPIXELS * 10**6) if data.startswith(b"\xff\xd8") else 1
    return _REDUCED[max((n for n in _REDUCED if n * n <= spare), default=1)]


def _shrunk(image: Colour) -> Colour:
    height, width = image.shape[:2]
    scale = math.sqrt(COLOUR_MEGAPIXELS * 10**6 / (width * height))
    if scale >= 1:
        return image
    size = max(int(width * scale), 1), max(int(height * scale), 1)
    return np.asarray(cv2.resize(image, size, interpolation=cv2.INTER_AREA), np.uint8)


def _read_header(data: bytes) -> tuple[int, bool]:
    with Image.open(BytesIO(data)) as image:
        return image.width * image.height, image.has_transparency_data


def _on_white(image: Image.Image, *, colour: bool) -> Gray | Colour:
    # A palette or a key colour becomes an alpha channel.
    clear = image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    if not colour:
        return _band_on_white(clear.convert("L"), clear)
    # One band at a time needs no more memory than grey does.
    bands = "BGR" if clear.mode == "RGBA" else "LLL"
    return np.dstack([_shrunk(_band_on_white(clear.getchannel(band), clear)) for band in bands])


def _band_on_white(band: Image.Image, clear: Image.Image) -> Gray:
    paper = Image.new("L", clear.size, 255)
    paper.paste(band, mask=clear)
    del band
    paper.info = dict(clear.info)  # which says how the camera was held
    ImageOps.exif_transpose(paper, in_place=True)
    return np.asarray(paper, np.uint8)
