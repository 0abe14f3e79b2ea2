"""Tells a card that has only symbols or text from one that has artwork."""

import numpy as np

from companion.vision.album.arrays import halved, smooth
from companion.vision.album.lighting import RIM, inner, mean
from companion.vision.album.uneven_light import filled
from companion.vision.photo import Colour
from companion.vision.pixels import Floats, Mask

# Shares of the card that are bare paper:
_MOSTLY = 0.8
_MUCH = 0.35  # a picture's sky may be as large, so then the paper must run all round


def is_bare_paper(face: Colour) -> bool:
    """Whether it is bare paper, light or dark, with a few symbols or lines on it."""
    card = smooth(inner(halved(face), 2 * RIM).astype(np.float32), 0.8)
    margin = np.pad(np.zeros_like(inner(card[..., 0]), bool), RIM, constant_values=True)
    if _bare(card, np.median(card[::3, ::3], axis=(0, 1))).mean() > _MOSTLY:
        return True
    # Large symbols may cover more of the card than its paper does, but they leave it a margin.
    bare = _bare(card, np.median(card[margin], axis=0))
    return bool(bare.mean() > _MUCH and bare[margin].mean() > 0.8)


def _bare(card: Floats, paper: Floats) -> Mask:
    """Where the card has about the paper's colour, in light or in shadow."""
    gray = mean(card)
    flat = np.maximum(filled(gray) - gray, filled(-gray) + gray) < 0.05 * paper.mean() + 2
    inked = (np.abs(np.log((card + 5) / (paper + 5))) > 0.36).any(2)
    return np.asarray(flat & ~inked)
