"""Setting the camera up: where it stands, what it watches, and how well it sees."""

from functools import partial

from companion.art import palette as ink
from companion.core.views import Choice
from companion.doctor.optics import edge_width
from companion.hardware.focus import FocusFinder
from companion.hardware.scanner import Picture, area_box
from companion.language import _
from companion.store.settings import SMALLEST_AREA, WHOLE_PICTURE, Area
from companion.ui import parts
from companion.ui.geometry import GAP, TOUCH, Box
from companion.ui.paint import Painter
from companion.ui.shell import Shell, ShellPage
from companion.ui.sizes import Size
from companion.vision import advice

_EVERY = 1.0  # seconds between two pieces of advice, so that each can be read
_JUDGED = 7  # stickers whose edges are measured
_FOCUS_ADVICE = 1  # its place in the list
_MARKS = {True: ("check", ink.GOOD), False: ("close", ink.BAD), None: ("search", ink.DUST)}


class CameraPage(ShellPage):
    ignores_cards = True  # cards are laid about here to try the camera

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._corners: list[tuple[float, float]] | None = None  # while the area is being set
        self._advice: list[advice.Advice] = []
        self._advised: float | None = None
        self._saved_mirrored: bool | None = None  # so that a failed save is reported once
        self._focus_finder: FocusFinder | None = FocusFinder()  # None once a save has failed

    def back(self) -> None:
        if self._corners is None:
            super().back()
        self._corners = None

    def update(self) -> None:
        self._advised = None
        self._renew_advice()

    def tick(self) -> bool:
        shell, picture = self.shell, self.shell.scanner.picture
        if picture and picture.wrong_way and not shell.simulating:
            wanted = not picture.flipped
            if wanted not in (shell.settings.camera.mirrored, self._saved_mirrored):
                self._saved_mirrored = wanted
                shell.act(partial(self._set_mirrored, wanted))
        advised, changed = self._advised, self._renew_advice()
        if picture and self._advice and self._advised != advised and not shell.simulating:
            self._hold_focus(picture)
        return changed

    def _hold_focus(self, picture: Picture) -> None:
        if not self._focus_finder:
            return
        setting, sharp = self.shell.settings.camera.focus, self._advice[_FOCUS_ADVICE].good
        card_in_view = bool(picture.sightings or picture.bare_cards)
        focus = self._focus_finder.next_setting(
            setting, picture.frame.autofocus, sharp, card_in_view
        )
        if focus != setting:
            self.shell.act(partial(self.shell.change, "camera", "focus", focus))
            saved = self.shell.settings.camera.focus == focus
            self._focus_finder = FocusFinder() if saved else None

    def _look_again(self) -> None:
        if self.shell.settings.camera.focus and not self.shell.simulating:
            self.shell.change("camera", "focus", 0)
        self.shell.scanner.rescan()

    def _set_mirrored(self, mirrored: bool) -> None:
        self.shell.change("camera", "mirrored", mirrored)
        left, top, right, bottom = area = self.shell.settings.camera.area
        if area != WHOLE_PICTURE:  # it stays on the same part of the table
            self._set_area((round(1 - right, 6), top, round(1 - left, 6), bottom))

    def _renew_advice(self) -> bool:
        picture, before = self.shell.scanner.picture, self._advice
        if picture is None:
            self._advice, self._advised = [], None
        elif self._advised is None or abs(picture.frame.time - self._advised) >= _EVERY:
            self._advice, self._advised = self._advise(picture), picture.frame.time
        return self._advice != before

    def _advise(self, picture: Picture) -> list[advice.Advice]:
        area, overhead = area_box(picture.frame.image, self.shell.scanner.area), self.shell.overhead
        image = area.crop(picture.frame.image).copy()
        if not image.size:
            return []
        seen = () if picture.blind else picture.sightings
        stickers = [sighting.moved(-area.left, -area.top) for sighting in seen]
        tags = [sticker for sticker in stickers if not sticker.is_qr][:_JUDGED]
        return [
            advice.distance(image, stickers or picture.bare_cards, overhead),
            advice.focus(image, [edge_width(image, tag) for tag in tags], overhead),
            advice.light(image, stickers),
            advice.glare(image, stickers, overhead),
        ]

    def draw(self, p: Painter) -> None:
        shell, scanner = self.shell, self.shell.scanner
        p.highlight("close")
        tools, body = self.frame(p, _("Camera"))
        parts.tool(p, "rescan", tools, _("Look again"), self._look_again, "search")
        foot, body = body.cut_bottom(TOUCH, GAP)
        side, body = body.cut_right(330, 8)
        caption, body = body.cut_bottom(38, 2)
        shown = shell.viewfinder.draw(p, scanner, body)
        if self._corners is None or shown is None:
            notes = [scanner.status.text, shell.buttons.status.text]
            if scanner.mirrored:
                notes.insert(1, _("Mirror image corrected"))
            if shell.settings.camera.focus and not shell.simulating:
                notes.insert(1, _("Focus held"))
            p.long_text("notes", " · ".join(notes), caption, Size.NOTE, ink.DUST)
        else:
            self._draw_corners(p, shown, caption)
        self._draw_advice(p, side)
        self._draw_settings(p, foot)

    def _draw_corners(self, p: Painter, picture: Box, caption: Box) -> None:
        p.target("picture", picture, partial(self._touch_corner, picture))
        for x, y in self._corners or ():
            x, y = picture.x + x * picture.w, picture.y + y * picture.h
            p.line([(x, picture.y), (x, picture.bottom)], ink.AMBER)
            p.line([(picture.x, y), (picture.right, y)], ink.AMBER)
        text = _("Touch the opposite corner") if self._corners else _("Touch a corner of the area")
        p.text(text, caption, Size.HEAD, ink.AMBER, bold=True, align="centre")

    def _draw_advice(self, p: Painter, box: Box) -> None:
        if not self._advice:
            p.fill(box, ink.PANEL, 8)
            text = _("Advice on distance, focus, light and glare comes with the picture.")
            p.text(text, box.inset(16), Size.BODY, ink.DUST, align="centre")
        for (topic, good, text), place in zip(self._advice, box.grid(1, 4), strict=False):
            p.fill(place, ink.BLOOD if good is False else ink.PANEL, 8)
            mark, rest = place.inset(8, 1).cut_left(26, 8)
            icon, colour = _MARKS[good]
            p.icon(icon, mark, colour, 22)
            height = min(rest.h, 22 * p.emphasis + p.text_height(text, rest.w, Size.NOTE))
            head, rest = rest.middle(rest.w, height).cut_top(
                22 if height == rest.h else 22 * p.emphasis
            )
            p.text(topic, head, Size.BODY, ink.AMBER, bold=True)
            p.text(text, rest, Size.NOTE, valign="top")

    def _draw_settings(self, p: Painter, box: Box) -> None:
        shell = self.shell
        spot, overhead, area, whole = box.grid(4)
        for key, label, note, place in (
            ("spot", _("Scan spot"), _("Show each card"), spot),
            ("overhead", _("Overhead"), _("Just flip them"), overhead),
        ):
            choice = Choice(
                key, label, partial(shell.change, "camera", "placement", key), note=note
            )
            parts.tab(p, choice, place, shell.settings.camera.placement == key)
        if shell.simulating:  # the area belongs to the real camera
            return
        if shell.scanner.picture:
            begin = partial(setattr, self, "_corners", [])
            parts.button(p, "area", area, _("Set the area"), begin, "edit")
        if shell.settings.camera.area != WHOLE_PICTURE:
            reset = partial(self._set_area, WHOLE_PICTURE)
            parts.button(p, "whole", whole, _("Whole picture"), reset, "camera")

    def _touch_corner(self, picture: Box) -> None:
        x, y = self.shell.stage.touched
        if self._corners is None or not picture.contains(x, y):
            return
        self._corners.append(((x - picture.x) / picture.w, (y - picture.y) / picture.h))
        if len(self._corners) == 2:
            (left, right), (top, bottom) = (
                _span(*both) for both in zip(*self._corners, strict=True)
            )
            self._set_area((left, top, right, bottom))

    def _set_area(self, area: Area) -> None:
        self._corners = None
        self.shell.change("camera", "area", area)


def _span(first: float, second: float) -> tuple[float, float]:
    """The range between two touches, widened if too narrow. A touch near an edge means the edge."""
    low, high = (round(v) if abs(v - round(v)) < 0.04 else v for v in sorted((first, second)))
    low = round(min(low, 1.0 - SMALLEST_AREA), 2)
    return float(low), round(float(max(high, low + SMALLEST_AREA)), 2)
