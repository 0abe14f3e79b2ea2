"""Check an outline against the edges in the picture."""

from collections.abc import Sequence

import numpy as np

from companion.vision.outlines.rims import moved, snapped, strips
from companion.vision.photo import Colour, Corners, Photo, sides
from companion.vision.pixels import Floats

_FAINTEST = 9  # the step in colour at the edge of a dark card on a dark table
_GRAIN = 2  # an edge is so many times the steps of the table beside it
_SHOWN = 0.55  # of a side must show an edge; fingers may hide the rest
_SLACK = 0.025  # of a card's width, within which its edge is looked for
_MARGINS = (0.035, 0.33)  # of a frame's width, the least and the most
_WIDEST_GAP, _GAP_STEPS = 0.15, 23  # of a card's width, looked at in so many steps
_RIM_STEP = 4  # the one that lies just inside the edge


def edge_shares(picture: Colour, corners: Corners) -> Floats:
    """The share of each side along which the picture has an edge."""
    reach = max(min(sides(corners)) / 70, 1.5)
    colours = strips(picture, corners, reach * np.arange(-1, 8, 2))
    steps = np.linalg.norm(np.diff(colours, axis=2), axis=3)
    grain = np.median(steps[:, :, 1:])
    return np.asarray((steps[:, :, 0] > _FAINTEST + _GRAIN * grain).mean(axis=1))


def near_edges(picture: Colour, corners: Corners) -> Corners:
    """The outline moved onto the nearest edges."""
    return snapped(picture, corners, max(_SLACK * min(sides(corners)), 2.5))


def on_edges(picture: Colour, corners: Corners) -> Corners | None:
    """The same, or None if a side has no edge."""
    exact = near_edges(picture, corners)
    return exact if edge_shares(picture, exact).min() >= _SHOWN else None


def shows_all_edges(picture: Colour, corners: Corners) -> bool:
    """Whether no side is interrupted by so much as a fingertip."""
    return bool(edge_shares(picture, corners).min() > 0.9)


def with_paper_margin(picture: Colour, frame: Corners) -> Corners:
    """The card's edge, if this outline is only a frame drawn on its paper, far inside that edge."""
    offsets = np.linspace(*_MARGINS, 40) * min(sides(frame))
    outside = np.median(strips(picture, frame, offsets), axis=1)  # side x offset x channel
    paper = np.median(outside[:, 0], axis=0)
    inside = Photo(picture, frame).straightened(48)[4:-4, 4:-4].astype(np.float32)
    if (np.linalg.norm(inside - paper, axis=2) < 0.1 * np.linalg.norm(paper)).mean() < 0.1:
        return frame
    ended = np.linalg.norm(outside - outside[:, :1], axis=2) > 2 * _FAINTEST
    # Opposite margins are equal, so one of them may be lost against a table of the same colour.
    ends = np.where(ended.any(axis=1), offsets[ended.argmax(axis=1)], np.inf)
    margins = np.minimum(ends, np.roll(ends, 2))
    if margins.max() > 3 * margins.min() or not np.isfinite(margins).all():
        return frame
    card = on_edges(picture, moved(frame, margins[:, None]))
    return frame if card is None else card


def without_gaps(picture: Colour, cards: Sequence[Corners]) -> list[Corners]:
    """The outlines, less any strip of table that a side took in by following a neighbour's edge."""
    if not cards:
        return []
    steps = [np.linspace(0.015, -_WIDEST_GAP, _GAP_STEPS) * min(sides(card)) for card in cards]
    across = np.median([strips(picture, *each) for each in zip(cards, steps, strict=True)], axis=2)
    table, rim = (np.median(across[:, :, step], axis=(0, 1)) for step in (0, _RIM_STEP))
    apart = np.linalg.norm(table - rim)
    is_table = np.linalg.norm(across - table, axis=3) < 0.35 * apart
    is_rim = np.linalg.norm(across - rim, axis=3) < 0.25 * apart
    usual = np.median([sorted(sides(card)) for card in cards], axis=0)
    tight = []
    for card, offsets, tables, rims in zip(cards, steps, is_table, is_rim, strict=True):
        width, height = sides(card)
        spare = np.subtract((height, width), usual[:: 1 if height < width else -1])
        moves = np.zeros((4, 1))
        for side in range(4) if apart > 4 * _FAINTEST else ():
            # The table shows inside the outline, and the card's rim begins after it.
            (gap,) = np.nonzero(tables[side, 3:])
            if len(gap) and len(after := np.flatnonzero(rims[side, gap[0] + 3 :])):
                move = offsets[gap[0] + after[0] + 2]
                on_a_neighbour = gap[0] <= _RIM_STEP - 3 and not tables[side, 0]
                if on_a_neighbour or spare[side % 2] > -0.6 * move:
                    moves[side] = move
        inner = on_edges(picture, moved(card, moves)) if moves.any() else None
        tight.append(card if inner is None else inner)
    return tight
