"""Plain advice on where the camera stands, from one picture and the stickers read in it.

Where none is read, which is when advice is needed most, the picture itself is judged.
"""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from card_markers.bitmaps import TAG_MM
from companion.language import _
from companion.vision import unread
from companion.vision.glare import reflections
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers import modules

CODE_MM = 0.8 * TAG_MM  # a tag without its white border
FEWEST_PIXELS = 24  # across a tag: three a module
LAYOUT_MM = (670, 375)  # every deck, pile and row of a game, side by side
TABLE_MM = 400  # the least width that holds a crowded one
SPOT_MM = 450  # a wider view takes in more than the scan spot
USUAL_MM = {False: 250, True: LAYOUT_MM[0]}  # in view, by whether the camera is overhead
MODULE_MM = TAG_MM / 10
CRISP = 4.0  # pixels over which an edge may fade in any case, as no lens does much better
SOFT = 0.7  # modules that an edge may take to fade
UNREADABLE = 0.9  # the same without a sticker, where the module's size is only a guess
DARK = 130  # the grey level that white paper should pass
WASHED_OUT = 0.6  # ink that is this bright beside its paper lies under a reflection
_SHINE = 0.002  # the share of the picture that may be burnt out, while stickers are read


class Advice(NamedTuple):
    topic: str
    good: bool | None  # None while there is nothing to judge by
    text: str


def distance(image: Gray, stickers: Sequence[Sighting], overhead: bool) -> Advice:
    topic, tags = _("Distance"), [sticker.side for sticker in stickers if not sticker.is_qr]
    if not stickers:
        scale = unread.pixels_per_mm(image)
        if scale and scale * CODE_MM < FEWEST_PIXELS:
            return Advice(topic, False, _("The cards are too small to read. Lower the camera."))
        return Advice(topic, None, _("Lay a card in view. If it isn't outlined, move closer."))
    if not tags:
        if overhead:
            return Advice(topic, False, _("QR stickers are for the scan spot only."))
        return Advice(topic, True, _("The sticker is read."))
    depth, width = (side / median(tags) * CODE_MM for side in sorted(image.shape))
    if median(tags) < FEWEST_PIXELS and stickers[0].outline:
        return Advice(topic, False, _("The cards are too small to read. Lower the camera."))
    if median(tags) < FEWEST_PIXELS:
        return Advice(topic, False, _("The stickers are small. Lower the camera."))
    if overhead and width < TABLE_MM:
        return Advice(topic, False, _("Raise the camera or widen the area, to take in the table."))
    if not overhead and width > SPOT_MM:
        return Advice(topic, False, _("Too much is in view. Narrow the area, or choose Overhead."))
    text = _("Good: {width} × {depth} cm are in view.")
    if overhead and (width < LAYOUT_MM[0] or depth < LAYOUT_MM[1]):
        text = _("{width} × {depth} cm are in view. A full layout takes {wide} × {deep}.")
    sizes = {"width": width, "depth": depth, "wide": LAYOUT_MM[0], "deep": LAYOUT_MM[1]}
    return Advice(topic, True, text.format_map({k: round(mm / 10) for k, mm in sizes.items()}))


def focus(image: Gray, edges: Sequence[float], overhead: bool) -> Advice:
    """Advice on the focus. `edges` has the blur of each tag in view, in modules."""
    topic, soft = _("Focus"), median(edges) > SOFT if edges else is_blurred(image, overhead)
    if soft is None:
        return Advice(topic, None, _("Lay a card under the camera to check this."))
    if soft:
        return Advice(topic, False, _("Blurred. Clean the lens. On a Module 2, turn it."))
    return Advice(topic, True, _("Sharp."))


def is_blurred(image: Gray, overhead: bool) -> bool | None:
    """Whether a picture with no sticker is blurred. None if it has no edge to judge by."""
    edge = unread.sharpest_edge(image)
    return None if edge is None else edge > max(UNREADABLE * _usual_module(image, overhead), CRISP)


def light(image: Gray, stickers: Sequence[Sighting]) -> Advice:
    topic, papers = _("Light"), [_levels(image, sticker).max() for sticker in stickers]
    if (median(papers) if papers else 2 * np.percentile(image[::8, ::8], 99)) < DARK:
        return Advice(topic, False, _("Too dark. Add a lamp at one side."))
    if papers and min(papers) < max(papers) / 2:
        return Advice(topic, False, _("Some cards lie in shadow. Light the table evenly."))
    return Advice(topic, True, _("Bright enough."))


def glare(image: Gray, stickers: Sequence[Sighting], overhead: bool) -> Advice:
    topic = _("Glare")
    # Only a patch that is wider than the white squares of a sticker counts as a reflection.
    module = _usual_module(image, overhead)
    step = 8 if stickers else max(round(module * 0.6), 1)
    mask = reflections(image, module / MODULE_MM)
    burnt = cv2.erode(np.ascontiguousarray(mask[::step, ::step]), np.ones((5, 5), np.uint8))
    levels = [_levels(image, sticker) for sticker in stickers if not sticker.is_qr]
    # The outermost modules of a tag are all black.
    inks = [(np.median([m[0], m[-1], m[:, 0], m[:, -1]], axis=1).max(), m.max()) for m in levels]
    shines = burnt.mean() > (_SHINE if stickers else 0)
    if shines or any(ink > WASHED_OUT * paper for ink, paper in inks):
        return Advice(topic, False, _("There is glare. Move the lamp away from the camera."))
    return Advice(topic, True, _("None in sight."))


def _usual_module(image: Gray, overhead: bool) -> float:
    """The pixels across one of a tag's squares, if the camera stands where it usually does."""
    return float(max(image.shape)) / USUAL_MM[overhead] * MODULE_MM


def _levels(image: Gray, sticker: Sighting) -> Floats:
    return modules.sample(image, modules.centres(sticker))
