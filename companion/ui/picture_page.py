"""One card's picture, large: turning it, cropping it, and taking it again."""

from functools import partial

import cv2
import numpy as np

from companion.art import palette as ink
from companion.hardware.scanner import area_box
from companion.language import _
from companion.store.pictures import CardPicture
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision.faces.kept_photo import cut_out, flat, kept, photo_of
from companion.vision.outlines.outlines import outlines
from companion.vision.photo import Corners, as_corners, rectangle, sides, turned

_SMALLEST = 24  # pixels of a cropped card's side


class PicturePage(ShellPage):
    """Each change is saved at once, and Undo takes it back."""

    ignores_cards = True

    def __init__(self, shell: Shell, marker: int, title: str) -> None:
        super().__init__(shell)
        self.marker, self.title = marker, title
        self._earlier: list[dict[int, tuple[CardPicture, ...]]] = []
        self._dragged: Corners | None = None
        self._aiming = self.picture is None

    @property
    def picture(self) -> CardPicture | None:
        return self.shell.pictures.all.get(self.marker)

    def moment(self) -> object:
        return self._aiming

    def back(self) -> None:
        if not (self._aiming and self.picture):
            super().back()
        self._aiming = False

    def undo(self) -> None:
        if not self._earlier or (self._aiming and self.picture):
            self.back()
            return
        for marker, views in self._earlier.pop().items():
            self.shell.pictures.put(marker, *views)
        self._aiming = self.picture is None

    def draw(self, p: Painter) -> None:
        tools, body = self.frame(p, self.title)
        if self._earlier:
            parts.tool(p, "undo", tools, _("Undo"), self.undo, "undo")
        foot, body = body.cut_bottom(TOUCH, GAP)
        if self._aiming or not (picture := self.picture):
            p.highlight("take")
            self.shell.viewfinder.draw(p, self.shell.scanner, body)
            button, foot = foot.cut_right(260, GAP)
            live = self.shell.scanner.picture is not None
            parts.button(
                p, "take", button, _("Take the picture"), self._take, "camera", live=live, main=True
            )
            p.text(_("Lay the card in the middle"), foot.inset(8), Size.HEAD, ink.AMBER, bold=True)
            return
        p.highlight("close")
        result, whole = body.grid(2)
        p.photo(result, picture)
        self._draw_corners(p, picture, whole)
        turn, retake, forget, advice = foot.grid(4)
        parts.button(p, "turn", turn, _("Turn"), partial(self._turn, picture), "redo")
        aim = partial(setattr, self, "_aiming", True)
        parts.button(p, "retake", retake, _("Retake"), aim, "camera")
        parts.button(p, "forget", forget, _("Forget"), self._forget, "discard")
        p.text(_("Drag a corner to crop"), advice.inset(6, 2), Size.BODY, ink.DUST, align="centre")

    def _draw_corners(self, p: Painter, picture: CardPicture, box: Box) -> None:
        height, width = photo_of(picture).picture.shape[:2]
        shown = p.photo(box.inset(8), picture, flat(rectangle(width, height)))
        zoom, origin = shown.w / width, (shown.x, shown.y)
        corners = as_corners(picture.corners)
        points = ((corners if self._dragged is None else self._dragged) * zoom + origin).tolist()
        p.line([*points, points[0]], ink.AMBER)
        for x, y in points:
            p.fill(Box(x - 8, y - 8, 16, 16), ink.AMBER, 8)

        def drag(start: tuple[float, float], end: tuple[float, float], done: bool) -> None:
            moved = corners.copy()
            nearest = np.linalg.norm(corners * zoom + origin - start, axis=1).argmin()
            moved[nearest] += np.subtract(end, start) / zoom
            moved[nearest] = moved[nearest].clip(0, (width - 1, height - 1))
            clockwise = cv2.isContourConvex(moved) and cv2.contourArea(moved, oriented=True) > 0
            if clockwise and min(sides(moved)) >= _SMALLEST:
                self._dragged = moved
            if done:
                dragged, self._dragged = self._dragged, None
                if dragged is not None and start != end:
                    self._change(picture, corners=flat(dragged))

        p.draggable(box, drag)

    def _turn(self, picture: CardPicture) -> None:
        self._change(picture, corners=flat(turned(as_corners(picture.corners), 1)))

    def _change(self, picture: CardPicture, **fields: object) -> None:
        self._remember()
        self.shell.pictures.change(picture, by_hand=True, **fields)

    def _remember(self) -> None:
        pictures = self.shell.pictures
        sharing = {self.marker, *pictures.copies(self.marker)}
        self._earlier.append({marker: pictures.views.get(marker, ()) for marker in sharing})

    def _forget(self) -> None:
        self._remember()
        self.shell.pictures.put(self.marker)

    def _take(self) -> None:
        scanner = self.shell.scanner
        if (seen := scanner.picture) is None:
            return
        view = area_box(seen.frame.image, scanner.area).crop(seen.frame.colour())
        height, width = view.shape[:2]
        middle = np.array([width, height]) / 2
        # With no outline to be found, the owner drags these into place.
        guess = as_corners(
            rectangle(0.6 * height, 0.8 * height) + middle - (0.3 * height, 0.4 * height)
        )
        corners = min(
            outlines(view), key=lambda c: float(np.hypot(*(c.mean(axis=0) - middle))), default=guess
        )
        new = kept(cut_out(view, corners))
        if not self.picture:
            self._remember()
            self.shell.pictures.put(
                self.marker, CardPicture(new.jpeg, new.corners, new.quality, True)
            )
        else:
            self._change(self.picture, jpeg=new.jpeg, corners=new.corners, quality=new.quality)
        self._aiming = False
