"""Drawing on a PDF page, in millimetres."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Literal

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from card_markers.bitmaps import qr_bitmap, tag_bitmap
from companion.art.illustration import illustration
from companion.art.palette import DUST, NIGHT, WHITE, Colour, mix
from companion.art.pictograms import PICTOGRAMS, SIZE
from companion.art.scenery import SKY, landscape
from companion.art.shapes import Point, Shape
from printables import lettering
from printables.paper import Area

Align = Literal["left", "centre", "right"]
BLACK: Colour = (0, 0, 0)
GREY = mix(WHITE, NIGHT, 0.66)
FAINT = mix(WHITE, NIGHT, 0.3)
PLATE = mix(WHITE, DUST, 0.2)
HAIRLINE = 0.1
_FADE_LAYERS = 26
PIXELS_PER_MM = 10  # of illustrations


@lru_cache(maxsize=128)
def _jpeg(subject: str, width: int, height: int) -> bytes:
    file = BytesIO()
    Image.fromarray(illustration(subject, width, height)).save(file, "JPEG", quality=88)
    return file.getvalue()


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1) -> Iterator[None]:
        """Move the origin, and scale, for whatever is drawn inside the `with` block."""
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, y)
        yield
        self._canvas.restoreState()

    def fill(self, area: Area, colour: Colour, radius: float = 0) -> None:
        self._canvas.setFillColorRGB(*colour)
        self._canvas.roundRect(*area, radius, stroke=0, fill=1)

    def outline(self, area: Area, colour: Colour, width: float, radius: float = 0) -> None:
        self._canvas.setStrokeColorRGB(*colour)
        self._canvas.setLineWidth(width)
        self._canvas.roundRect(*area, radius)

    def line(self, *points: Point, colour: Colour = NIGHT, width: float = HAIRLINE) -> None:
        self.shape(Shape(points, width), colour)

    def shape(self, shape: Shape, colour: Colour) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*shape.points[0])
        for point in shape.points[1:]:
            path.lineTo(*point)
        if shape.width:
            self._canvas.setStrokeColorRGB(*colour)
            self._canvas.setLineWidth(shape.width)
        else:
            self._canvas.setFillColorRGB(*colour)
        self._canvas.drawPath(path, stroke=int(shape.width > 0), fill=int(not shape.width))

    def icon(self, name: str, area: Area, colour: Colour, ground: Colour = WHITE) -> None:
        """A pictogram in the middle of an area. Its cuts are painted in the ground's colour."""
        side = min(area.w, area.h)
        square = area.centred(side, side)
        with self.at(square.x, square.y, side / SIZE):
            for shape in PICTOGRAMS[name]:
                self.shape(shape, ground if shape.cut else colour)

    def fade(self, area: Area, solid: float) -> None:
        """Darken a picture towards its foot, and evenly over the last `solid` of it."""
        self._canvas.saveState()
        self._canvas.setFillAlpha(0.07)
        for layer in range(_FADE_LAYERS):
            top = (area.h - solid) * (layer / _FADE_LAYERS) ** 0.7
            self.fill(area.part(0, top, area.w, area.h - top), NIGHT, 1.5)
        self._canvas.restoreState()

    def scenery(self, area: Area, seed: str, colour: Colour, road_at: float = 0.5) -> None:
        """Draw the screen's landscape in pale shades, which take less ink."""
        with self.at(area.x, area.y, area.h):
            frame = self._canvas.beginPath()
            frame.roundRect(0, 0, area.w / area.h, 1, 1.5 / area.h)
            self._canvas.clipPath(frame, stroke=0)
            for shade, shape in landscape(seed, area.w / area.h, road_at=road_at):
                depth = max(1.5 * (SKY + 0.16 - shade), 0.6 * shade - 0.25)
                self.shape(shape, mix(WHITE, colour, depth))

    def subject(self, area: Area, name: str) -> None:
        jpeg = _jpeg(name, round(area.w * PIXELS_PER_MM), round(area.h * PIXELS_PER_MM))
        with self.at(area.x, area.y + area.h):
            self._canvas.scale(1, -1)  # an image is drawn with y pointing up
            frame = self._canvas.beginPath()
            frame.roundRect(0, 0, area.w, area.h, 1.5)
            self._canvas.clipPath(frame, stroke=0)
            self._canvas.drawImage(ImageReader(BytesIO(jpeg)), 0, 0, area.w, area.h)

    def marker(self, marker: int, x: float, y: float, side: float, *, qr: bool = False) -> None:
        """A marker with its white border, which `side` includes."""
        modules = qr_bitmap(marker) if qr else tag_bitmap(marker)
        self.fill(Area(x, y, side, side), WHITE)
        # One path: modules filled one by one would show seams between them.
        path = self._canvas.beginPath()
        for top, row in enumerate(modules.tolist()):
            left = 0
            for shade, run in groupby(row):
                length = len(list(run))
                if not shade:
                    path.rect(left, top, length, 1)
                left += length
        with self.at(x, y, side / len(modules)):
            self._canvas.setFillGray(0)  # black ink alone, with no colours to fall out of register
            self._canvas.drawPath(path, stroke=0, fill=1)

    def text(
        self,
        text: str,
        area: Area,
        size: float,
        colour: Colour = NIGHT,
        *,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        """Text wrapped and shrunk to fit an area, halfway down it or else at its top."""
        lines, size = lettering.fit(text, size, bold, area.w + 1e-6, area.h + 1e-6)
        step = size * lettering.LEADING
        y = area.y + (0 if top else (area.h - step * len(lines)) / 2) + step / 2 + size * 0.355
        self._canvas.setFillColorRGB(*colour)
        for line in lines:
            spare = area.w - lettering.width(line, size, bold)
            x = area.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
            words = self._canvas.beginText()
            words.setTextTransform(1, 0, 0, -1, x, y)
            for font, run in lettering.runs(line, size, bold):
                # The title face has taller capitals, which must still be halfway down the line.
                words.setRise(-0.05 * size if font == lettering.TITLE_FONT else 0)
                words.setFont(font, size)
                words.textOut(run)
            self._canvas.drawText(words)
            y += step
