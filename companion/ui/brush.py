"""Shapes and pictures on Kivy's canvas, in design units."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kivy.graphics import (
    BorderImage,
    Color,
    Line,
    Rectangle,
    StencilPop,
    StencilPush,
    StencilUnUse,
    StencilUse,
)

from companion.art import surfaces
from companion.art.illustration import illustration
from companion.art.palette import EDGE, NIGHT, PANEL, WHITE, Colour, high_contrast
from companion.store.pictures import CardPicture
from companion.ui import textures
from companion.ui.geometry import CORNER, HEIGHT, WIDTH, Box
from companion.vision.photo import as_corners, sides

_SHADOW = 5  # around a slab
_BLACK: Colour = (0, 0, 0)


class Brush:
    """Draws into the canvas that is open."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._height = size[1]
        self.high_contrast = False
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT)
        self.screen = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.subjects_allowed = 0  # how many new illustrations this frame may still make

    def point(self, x: float, y: float) -> tuple[float, float]:
        """A window position in design units."""
        return x / self.scale, (self._height - y) / self.scale

    def _place(self, box: Box) -> dict[str, tuple[int, int]]:
        x, y, w, h = box
        scale = self.scale
        left, top = round(x * scale), round(y * scale)
        right, bottom = round((x + w) * scale), round((y + h) * scale)
        return {"pos": (left, self._height - bottom), "size": (right - left, bottom - top)}

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _dip(
        self, colour: Colour, alpha: float = 1, *, ground: bool = False, gain: float = 1
    ) -> None:
        """Set the colour to draw in. `gain` brightens it to make up for a grey texture."""
        if self.high_contrast:
            colour = high_contrast(colour, ground=ground)
        Color(*(share * gain for share in colour), alpha)

    def _stretch(self, box: Box, texture: Any, corner: int) -> None:
        BorderImage(**self._place(box), texture=texture, border=[corner] * 4)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        StencilPush()
        Rectangle(**self._place(box))
        StencilUse()
        try:
            yield
        finally:
            StencilUnUse()
            Rectangle(**self._place(box))
            StencilPop()

    def ground(self) -> None:
        self._dip(NIGHT, ground=True, gain=2)
        dust = textures.surface(surfaces.ground, WIDTH, HEIGHT)
        Rectangle(**self._place(self.screen), texture=dust)

    def fill(self, box: Box, colour: Colour, radius: float = 0, alpha: float = 1) -> None:
        self._dip(colour, alpha, ground=True)
        if (corner := round(min(radius, box.w / 2, box.h / 2) * self.scale)) > 0:
            self._stretch(box, textures.surface(surfaces.rounded, corner), corner)
        else:
            Rectangle(**self._place(box))

    def outline(self, box: Box, colour: Colour, width: float = 1.5, alpha: float = 1) -> None:
        corner = self._pixels(CORNER)
        self._dip(colour, alpha)
        self._stretch(box, textures.surface(surfaces.ring, corner, width * self.scale), corner)

    def panel(self, box: Box, colour: Colour, edge: Colour, width: float = 1.5) -> None:
        """A flat surface, for what is only read."""
        self.fill(box, colour, CORNER)
        self.outline(box, edge, width)

    def slab(self, box: Box, colour: Colour) -> None:
        """A raised surface, for what can be touched."""
        corner, margin = self._pixels(CORNER), self._pixels(_SHADOW)
        self._dip(colour, ground=True, gain=1 / surfaces.FACE)
        texture = textures.surface(surfaces.slab, corner, margin)
        self._stretch(box.inset(-margin / self.scale), texture, corner + margin)
        if self.high_contrast:  # no shadow shows on black; what is refused stays faint
            self.outline(box, EDGE, alpha=0.35 if colour == PANEL else 1)

    def glow(self, box: Box, colour: Colour, reach: float = 10, alpha: float = 0.6) -> None:
        """Soft light under a box and around it."""
        pixels = self._pixels(min(reach, box.w / 2, box.h / 2))
        self._dip(colour, alpha, ground=True)
        texture = textures.surface(surfaces.glow, pixels)
        self._stretch(box.inset(-pixels / self.scale), texture, 2 * pixels)

    def shadow(self, box: Box, reach: float = 12) -> None:
        self.glow(box._replace(y=box.y + reach / 3), _BLACK, reach, 0.85)

    def fade(self, box: Box, towards: str = "bottom", alpha: float = 1) -> None:
        """Darken a box towards one side, so that words can be read on a picture."""
        corners = {
            "bottom": (0, 1, 1, 1, 1, 0, 0, 0),
            "top": (0, 0, 1, 0, 1, 1, 0, 1),
            "left": (0, 1, 0, 0, 1, 0, 1, 1),
        }
        self._dip(NIGHT, alpha, ground=True)
        texture = textures.surface(surfaces.fade)
        Rectangle(**self._place(box), texture=texture, tex_coords=corners[towards])

    def line(self, points: Sequence[tuple[float, float]], colour: Colour) -> None:
        self._dip(colour)
        flat = [v for x, y in points for v in (x * self.scale, self._height - y * self.scale)]
        Line(points=flat, width=1.4 * self.scale, joint="none", cap="none")

    def image(self, box: Box, texture: Any, alpha: float = 1) -> Any:
        Color(*WHITE, alpha)
        return Rectangle(**self._place(box), texture=texture)

    def scenery(self, box: Box, seed: str, colour: Colour, road_at: float = 0.5) -> None:
        self.image(box, textures.scenery(seed, *self._place(box)["size"], colour, road_at))

    def subject(self, box: Box, name: str, artist: textures.Artist = illustration) -> None:
        """A practice card's or a story's picture, which fills a box of any proportions.

        Illustrations are slow to make, so new ones appear over the next few frames.
        """
        wanted = (artist, name, *self._place(box)["size"])
        self.subjects_allowed -= wanted not in textures.subjects
        if wanted in textures.subjects or not self.unfinished:
            self.image(box, textures.subject(*wanted))
        else:
            self.fill(box, NIGHT)

    @property
    def unfinished(self) -> bool:
        return self.subjects_allowed < 0

    def photo(self, box: Box, picture: CardPicture, corners: tuple[float, ...] = ()) -> Box:
        """A card as the camera saw it, as large as fits. Returns the part of the box it fills."""
        corners = corners or picture.corners
        width, height = sides(as_corners(corners))
        zoom = min(box.w / width, box.h / height)
        filled = box.middle(width * zoom, height * zoom)
        self.image(filled, textures.photo(picture.jpeg, corners, max(self._place(filled)["size"])))
        return filled
