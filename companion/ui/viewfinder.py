"""The live camera picture, with the markers outlined and what isn't watched darkened."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.art import palette as ink
from companion.hardware.scanner import Picture, Scanner
from companion.language import _
from companion.store.settings import WHOLE_PICTURE, Area
from companion.ui import textures
from companion.ui.geometry import Box
from companion.ui.paint import Painter
from companion.ui.sizes import Size

_NOISE = 12  # of 255
_SMALL = 200  # such a picture leads to the camera's own page, which says what is wrong


class Viewfinder:
    def __init__(self) -> None:
        self._texture: Any = None
        self._shown: Picture | None = None
        self._gist: NDArray[np.uint8] | None = None  # of what a small view shows

    def draw(self, p: Painter, scanner: Scanner, box: Box) -> Box | None:
        """Draw the camera's picture. Returns the part of the box that it fills, if there is one."""
        picture = scanner.picture
        if picture is None and box.w < _SMALL:
            mark, caption = box.middle(box.w, 44).cut_top(24, 2)
            p.icon("camera", mark, ink.EDGE, 22)
            p.icon("close", mark._replace(x=mark.x + 14, y=mark.y + 5), ink.DUST, 12)
            with p.fitted("legend", box, [Size.NOTE], lambda _size: True):  # as the tools beside it
                p.text(_("Camera"), caption, Size.NOTE, ink.DUST, align="centre")
            return None
        if picture is None:
            p.panel(box, ink.PANEL, ink.EDGE)
            p.text(scanner.status.text, box.inset(4), Size.HEAD, ink.DUST, align="centre")
            return None
        height, width = picture.frame.image.shape
        zoom = min(box.w / width, box.h / height)
        filled = box.middle(width * zoom, height * zoom)
        p.camera_views.append(p.image(filled, None))
        if picture.wrong_way:
            p.fill(box, ink.BLOOD, alpha=0.85)
            text = _("Camera is mirrored")
            p.text(
                text,
                box.inset(2),
                Size.FINE if box.w < _SMALL else Size.HEAD,
                bold=True,
                align="centre",
            )
        # Writing to the old texture would wait for the frame that is still being drawn with it.
        self._shown = self._gist = self._texture = None
        self.update(p, scanner)
        return filled

    def update(self, p: Painter, scanner: Scanner) -> None:
        picture = scanner.picture
        if picture is None or picture is self._shown:
            return
        self._shown = picture
        for view in p.camera_views:
            size = max(1, int(view.size[0])), max(1, int(view.size[1]))
            small = picture.frame.colour(size)
            pixels = np.asarray(cv2.cvtColor(small, cv2.COLOR_BGR2RGBA), np.uint8)
            if scanner.area != WHOLE_PICTURE:
                _mark_area(pixels, scanner.area)
            zoom = size[0] / picture.frame.image.shape[1]
            outlines = [
                np.round(np.array(s.outline or s.corners) * zoom).astype(np.int32)
                for s in (*picture.sightings, *picture.bare_cards)
            ]
            cv2.polylines(pixels, outlines, True, (*(255 * c for c in ink.GOOD), 255), 2)
            if size[0] < _SMALL * p.scale and not self._has_changed(pixels):
                continue
            view.texture = self._texture = textures.from_pixels(pixels, self._texture)

    def _has_changed(self, pixels: NDArray[np.uint8]) -> bool:
        """Whether the picture differs by more than noise. A new one redraws the whole screen."""
        gist = np.asarray(cv2.resize(pixels, (12, 9), interpolation=cv2.INTER_AREA), np.uint8)
        if changed := self._gist is None or bool(cv2.absdiff(gist, self._gist).max() > _NOISE):
            self._gist = gist
        return changed


def _mark_area(pixels: NDArray[np.uint8], area: Area) -> None:
    height, width = pixels.shape[:2]
    left, top, right, bottom = np.rint(np.multiply(area, (width, height) * 2)).astype(int).tolist()
    watched = pixels[top:bottom, left:right].copy()
    pixels[..., :3] //= 3
    pixels[top:bottom, left:right] = watched
    amber = (*(255 * c for c in ink.AMBER), 255)
    cv2.rectangle(pixels, (left, top), (right - 1, bottom - 1), amber, 2 if width > 200 else 1)
