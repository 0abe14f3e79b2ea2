"""Read `ROAD:<number>` QR stickers with pyzbar."""

import logging
import re
from functools import cache
from types import ModuleType

import cv2
import numpy as np

from card_markers import FAMILY_SIZE, QR_PREFIX
from companion.vision.pixels import blurred, scaled
from companion.vision.sighting import Gray, Sighting

SMALLEST = 21  # pixels, one a module; pyzbar divides by zero on an empty picture
_PAYLOAD = re.compile(re.escape(QR_PREFIX).encode() + rb"(0|[1-9][0-9]{0,2})")


def read_qr(gray: Gray, scale: float = 1, *, clean: bool = False) -> list[Sighting]:
    """Our QR stickers in the picture, read at `scale` times its size. Other codes are ignored."""
    zbar = _zbar()
    if zbar is None or min(gray.shape) * min(scale, 1) < SMALLEST:
        return []
    picture = scaled(gray, scale)
    if clean:
        picture = _cleaned(picture)
    found = []
    for code in zbar.decode(picture, symbols=[zbar.ZBarSymbol.QRCODE]):
        payload = _PAYLOAD.fullmatch(code.data)
        if payload and int(payload[1]) < FAMILY_SIZE and len(code.polygon) == 4:
            outline = np.array(code.polygon, np.float32)
            if cv2.contourArea(outline, oriented=True) < 0:
                outline = outline[::-1]
            found.append(Sighting.at(int(payload[1]), outline, is_qr=True).moved(scale=1 / scale))
    return found


def has_qr(gray: Gray) -> bool:
    """Whether any QR code reads in the picture, ours or not."""
    zbar = _zbar()
    if zbar is None or min(gray.shape) < SMALLEST:
        return False
    return any(
        zbar.decode(each, symbols=[zbar.ZBarSymbol.QRCODE]) for each in (gray, _cleaned(gray))
    )


def _cleaned(gray: Gray) -> Gray:
    """Black and white, without the noise and softness that hide the finder patterns from zbar."""
    smooth = blurred(gray, 1.0)
    sharp = cv2.addWeighted(smooth, 3, blurred(smooth, 2.0), -2, 0)
    binary = cv2.adaptiveThreshold(sharp, 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY, 31, 2)
    return np.asarray(binary, np.uint8)


@cache
def _zbar() -> ModuleType | None:
    """pyzbar, if its system library is there. Tags, the usual stickers, are read without it."""
    try:
        from pyzbar import pyzbar
    except (ImportError, OSError):
        logging.getLogger(__name__).warning("QR stickers cannot be read: install libzbar0")
        return None
    module: ModuleType = pyzbar
    return module
