"""A printed card as pixels, for the simulated tables."""

import threading
from collections.abc import Callable
from io import BytesIO

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printables.card_art import CARD
from printables.pen import Pen

_PDFIUM = threading.Lock()  # it is not thread-safe
rl_config.useA85 = 0  # encoding a picture as text would take as long as drawing it


def card_pixels(draw: Callable[[Pen], None], per_mm: int) -> NDArray[np.uint8]:
    """What `draw` puts on a card in a PDF, in BGR."""
    canvas = Canvas(file := BytesIO(), (CARD.w, CARD.h))  # a point stands for a millimetre
    canvas.transform(1, 0, 0, -1, 0, CARD.h)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    draw(Pen(canvas))
    canvas.save()
    with _PDFIUM, pypdfium2.PdfDocument(file.getvalue()) as document:
        return np.array(document[0].render(scale=per_mm).to_numpy()[..., :3])
