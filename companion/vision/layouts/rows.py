"""Cutting a row of pictograms and figures out of a card, clear of the artwork round it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.layouts.aligned import MARGIN, AlignedCard, Box, box_round
from companion.vision.layouts.anchors import Anchor, Shift
from companion.vision.layouts.ink import Ink, blots, filled, inked
from companion.vision.photo import Colour
from companion.vision.sighting import Gray

CLEAN = 0.8  # the share of a glyph's surroundings that is bare ground


class Band(NamedTuple):
    """Where a row is printed."""

    box: Box  # as tall as a pictogram, and spanning some that were seen
    ink: Ink
    anchor: Anchor | None  # the row starts to the right of it
    widest_gap: float  # between glyphs, in heights of the box


@dataclass(frozen=True, eq=False)
class Row:
    """A glyph is all the print between two gaps: a pictogram, a sign, a digit or a letter."""

    glyphs: list[Box]  # from left to right, within the two pictures
    box: Box  # on the card
    strength: Gray  # of the glyphs' ink, and 0 elsewhere
    colours: Colour
    may_go_on: bool = False  # on another ground, as it would past the hard edge of a shadow


class _Piece(NamedTuple):
    box: Box
    mask: NDArray[np.bool_]  # within `box.grown(_RING, _RING)`
    ground: float
    full: float
    is_clean: bool

    @property
    def contrast(self) -> float:
        return self.full - self.ground


class _Whole(NamedTuple):
    box: Box
    pieces: list[_Piece]  # the largest first


_RING = 5  # pixels round a piece that show its ground


@lru_cache(maxsize=96)
def row_at(band: Band, card: AlignedCard, shift: Shift) -> Row:
    """A line that is too long may be on two rows, with its anchor halfway between them."""
    row = _single_row(band, card, shift)
    if band.anchor and len(row.glyphs) < 2:
        half = round(0.65 * band.box.height)
        upper, lower = (_single_row(band, card, Shift(shift.x, shift.y + y)) for y in (-half, half))
        if len(upper.glyphs) > 1 and len(lower.glyphs) > 1:
            return _end_to_end(upper, lower)
    return row


def _end_to_end(first: Row, second: Row) -> Row:
    height, width = max(len(first.strength), len(second.strength)), first.strength.shape[1]

    def joined(a: NDArray[np.uint8], b: NDArray[np.uint8]) -> NDArray[np.uint8]:
        tall = (
            cv2.copyMakeBorder(p, 0, height - len(p), 0, 0, cv2.BORDER_CONSTANT) for p in (a, b)
        )
        return np.hstack([np.asarray(picture, np.uint8) for picture in tall])

    return Row(
        first.glyphs + [glyph.moved(width, 0) for glyph in second.glyphs],
        box_round([first.box, second.box]),
        joined(first.strength, second.strength),
        joined(first.colours, second.colours),
        first.may_go_on or second.may_go_on,
    )


def _single_row(band: Band, card: AlignedCard, shift: Shift) -> Row:
    due = band.box.moved(*shift)
    start = band.anchor.box.right + shift.x + 1 if band.anchor else MARGIN // 2
    # With no anchor to say just where the row is, it needs more room.
    room = 0.35 * due.height + (2 if band.anchor else 5)
    inner = Box(start, due.top, max(card.width - MARGIN // 2, start + 1), due.bottom).grown(0, room)
    area = inner.grown(_RING + 1, _RING + 1)
    grey = area.cut_from(inked(card, band.ink))
    gap = band.widest_gap * due.height
    wholes = _joined(_pieces(grey), due.height)
    run = _run_at(wholes, gap, due.moved(-area.left, -area.top), band.anchor is not None)
    strength = np.zeros_like(grey)
    glyphs: list[Box] = []
    for whole in run:
        for piece in whole.pieces:
            around = piece.box.grown(_RING, _RING)
            part = np.s_[around.top : around.bottom, around.left : around.right]
            level = (grey[part] - np.float32(piece.ground)) / piece.contrast
            strength[part] = np.maximum(strength[part], 255 * level.clip(0, 1) * piece.mask)
        if glyphs and _overlap(glyphs[-1], whole.box):
            glyphs[-1] = box_round([glyphs[-1], whole.box])
        else:
            glyphs.append(whole.box)
    if not glyphs:
        return Row([], due, np.zeros((0, 0), np.uint8), np.zeros((0, 0, 3), np.uint8))
    # Rows are kept for every taught card, so the bare part is cut off.
    used = box_round(glyphs).grown(_RING, _RING)
    glyphs = [glyph.moved(-used.left, -used.top) for glyph in glyphs]
    area = used.moved(*area[:2])
    pictures = used.cut_from(strength).copy(), area.cut_from(card.picture).copy()
    return Row(glyphs, area.grown(-_RING, -_RING), *pictures, _may_go_on(run, grey))


def _pieces(grey: Gray) -> list[_Piece]:
    """The print that lies wholly inside the strip, from left to right."""
    numbers, boxes = blots(grey)
    height, width = grey.shape
    inside = {
        number: box
        for number, box in boxes.items()
        if min(box.left, box.top, width - box.right, height - box.bottom) >= _RING
    }
    near_print = cv2.dilate(np.isin(numbers, list(inside)).view(np.uint8), _disc(2))
    pieces = []
    for number, box in sorted(inside.items(), key=lambda each: each[1].left):
        around = box.grown(_RING, _RING)
        part = np.s_[around.top : around.bottom, around.left : around.right]
        solid = filled(numbers[part] == number)
        ring = grey[part][(cv2.dilate(solid, _disc(_RING - 1)) > solid) & (near_print[part] == 0)]
        if len(ring) < 8:  # a detail inside a pictogram
            continue
        ground, full = float(np.median(ring)), float(np.percentile(grey[part][solid > 0], 90))
        if full - ground > 25:
            bare = np.mean(np.abs(ring - np.float32(ground)) < 0.15 * (full - ground))
            pieces.append(_Piece(box, cv2.dilate(solid, _disc(2)) > 0, ground, full, bare >= CLEAN))
    return pieces


def _overlap(a: Box, b: Box) -> bool:
    return min(a.right, b.right) - max(a.left, b.left) > 0.4 * min(a.width, b.width)


def _joined(pieces: list[_Piece], size: int) -> list[_Whole]:
    """Join the pieces of one ink that make a glyph, as a head and shoulders or a "?" do."""
    wholes: list[_Whole] = []
    for piece in sorted(pieces, key=lambda piece: -int(piece.mask.sum())):
        box = piece.box
        is_speck = max(box.width, box.height) < 0.3 * size
        for n, (outer, parts) in enumerate(wholes):
            across = max(box.left - outer.right, outer.left - box.right)
            down = max(box.top - outer.bottom, outer.top - box.bottom)
            # A speck at the side is part of it too, unless it is level, as a minus sign is.
            is_beside = is_speck and across < 0.1 * size and abs(box.y - outer.y) > 0.25 * size
            # Blur makes small pieces fainter.
            faintest = parts[0].full - (0.4 if is_speck else 0.25) * parts[0].contrast
            if (_overlap(outer, box) or is_beside) and down < 0.25 * size and piece.full > faintest:
                wholes[n] = _Whole(box_round([outer, box]), [*parts, piece])
                break
        else:
            wholes.append(_Whole(box, [piece]))
    return sorted(wholes, key=lambda whole: whole.box.left)


def _run_at(wholes: list[_Whole], gap: float, due: Box, from_left: bool) -> list[_Whole]:
    """The glyphs that follow each other closely, on one ground, where the row is due."""
    size = due.height
    large = [
        whole
        for whole in wholes
        if whole.pieces[0].is_clean
        and max(whole.box.width, whole.box.height) > 0.5 * size
        and abs(whole.box.y - due.y) < 0.25 * size + (1 if from_left else 4)
        and due.left - gap - (due.width if from_left else 0) < whole.box.right
        and whole.box.left < due.right + gap
    ]
    if not large:
        return []
    boldest = max(large, key=lambda whole: whole.pieces[0].contrast)
    bold = boldest.pieces[0]

    def is_print(whole: _Whole) -> bool:
        """Artwork is fainter than print, or off the middle of the row, or on another ground."""
        piece, is_level = whole.pieces[0], abs(whole.box.y - boldest.box.y) < 0.22 * size
        if abs(piece.ground - bold.ground) > 0.25 * bold.contrast:
            return False
        if piece.contrast > 0.85 * bold.contrast:
            return piece.is_clean or is_level
        return piece.is_clean and is_level and piece.contrast > 0.3 * bold.contrast

    runs: list[list[_Whole]] = []
    for whole in filter(is_print, wholes):
        if not runs or whole.box.left - max(each.box.right for each in runs[-1]) > gap:
            runs.append([])
        runs[-1].append(whole)
    run = next(run for run in runs if any(whole is boldest for whole in run))
    # A line never ends in a speck or a sliver, and begins with one only if that is a minus sign.
    solid = [n for n, whole in enumerate(run) if _is_solid(whole.box, size) or whole is boldest]
    start = solid[0]
    if start and run[start].box.left - run[start - 1].box.right < 0.25 * size:
        start -= 1
    return run[start : solid[-1] + 1]


def _may_go_on(run: list[_Whole], grey: Gray) -> bool:
    """Whether the ground changes beside the run, with more print that keeps to the row there."""
    box = box_round([whole.box for whole in run])
    bold = max((whole.pieces[0] for whole in run), key=lambda piece: piece.contrast)
    ground = cv2.morphologyEx(grey, cv2.MORPH_OPEN, np.ones((box.height | 1,) * 2, np.uint8))
    printed = cv2.subtract(grey, ground) > 0.15 * bold.contrast
    own = [whole.pieces[0].ground for whole in run]
    changed = np.maximum(ground - min(own), max(own) - ground) > 0.2 * bold.contrast
    reach, row = 2 * box.height, np.s_[box.top : box.bottom]
    tallest = box.grown(0, box.height / 3)  # the next glyph may be taller than these
    beyond = np.clip([tallest.top, tallest.bottom], 0, len(grey) - 1)
    sides = (
        np.s_[max(box.left - reach, 0) : box.left - 2],
        np.s_[box.right + 2 : box.right + reach],
    )
    return any(
        changed[row, side].any()
        and printed[row, side].sum() > 0.1 * box.height**2
        and printed[row, side].mean() > 3 * printed[beyond, side].mean()
        for side in sides
    )


def _is_solid(box: Box, size: int) -> bool:
    return max(box.width, box.height) > 0.4 * size and box.width > max(box.height / 6, 2)


@lru_cache
def _disc(radius: int) -> cv2.typing.MatLike:
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
