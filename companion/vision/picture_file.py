"""Load a picture file as a grey image, within limits that a small computer can afford."""

import warnings
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from companion.language import _
from companion.problem import Problem
from companion.vision.sighting import Gray

MOST_MEGAPIXELS = 65
MOST_MEGABYTES = 200


class PictureError(Problem):
    """The file gives no picture. The message says why, without naming the file."""


def load_picture(file: Path) -> Gray:
    """The picture the right way up, and on white paper wherever it is transparent."""
    try:
        return _decode(_read(file))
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


def _decode(data: bytes) -> Gray:
    too_large = _("It is over the limit of {limit} megapixels").format(limit=MOST_MEGAPIXELS)
    damaged = _("Not a picture, or a damaged one")
    try:
        with warnings.catch_warnings(action="ignore"):  # of large pictures and odd metadata
            pixels, transparent = _read_header(data)
            if pixels > MOST_MEGAPIXELS * 10**6:
                raise PictureError(too_large)
            if transparent:
                return _on_white(Image.open(BytesIO(data)))
        # OpenCV decodes straight to grey, in a fraction of Pillow's memory.
        gray = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_GRAYSCALE)
    except Image.DecompressionBombError as error:
        raise PictureError(too_large) from error
    except (OSError, SyntaxError, ValueError, cv2.error) as error:
        raise PictureError(damaged) from error
    if gray is None:
        raise PictureError(damaged)
    return np.asarray(gray, np.uint8)


def _read_header(data: bytes) -> tuple[int, bool]:
    with Image.open(BytesIO(data)) as image:
        return image.width * image.height, image.has_transparency_data


def _on_white(image: Image.Image) -> Gray:
    # A palette or a key colour becomes an alpha channel.
    clear = image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    paper = Image.new("L", image.size, 255)
    paper.paste(clear.convert("L"), mask=clear)
    paper.info = image.info  # which says how the camera was held
    ImageOps.exif_transpose(paper, in_place=True)
    return np.asarray(paper, np.uint8)
