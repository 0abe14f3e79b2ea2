"""Where an outlined shape is tinted or hatched in one picture of a card and bare in the other."""

import cv2
import numpy as np

from companion.vision.album.arrays import grown, halved, quantile, smooth
from companion.vision.album.lighting import Pair
from companion.vision.pixels import Floats, Mask

# In shares of the paper's brightness:
_BARE = 0.04  # how uneven bare paper may look
_FAINTEST = 0.02  # the faintest tint that counts
# In pixels, at half the size:
_LINE = np.ones((7, 7), np.uint8)  # wider than an outline
_ACROSS = 11  # from inside an outline to the paper, at most
_LARGE = 90  # in a smaller shape, noise or uneven light could pass for a filling

_PAPER = 0.2  # of the card; less is a patch in its artwork
_ENCLOSED = 0.7  # of a shape's outline has paper beyond it; a gap among letters has less
_SHAPES = 8  # the largest so many are looked at
_STRONGER = 1.8  # how much stronger one camera makes a tint than another


def compare_fillings(pair: Pair, shared: Mask) -> Floats:
    """Maps the shapes whose filling differs. 1 is the most that pictures of one card show.

    `shared` is the detail that both pictures have.
    """
    logs = [np.log(smooth(halved(lit.gray), 0.8)) for lit in (pair.learned, pair.seen)]
    inks = [cv2.morphologyEx(each, cv2.MORPH_BLACKHAT, _LINE) for each in logs]
    both = np.minimum(*inks)
    lines = both > max(0.3 * quantile(both, 0.995), 0.02)
    clear = (~grown(lines, 2)).astype(np.uint8)
    _, areas, sizes, _ = cv2.connectedComponentsWithStats(clear, connectivity=4)
    differences = np.zeros_like(both)
    largest = np.argsort(-sizes[1:, cv2.CC_STAT_AREA])[:_SHAPES] + 1
    if len(largest) < 2 or ((paper := areas == largest[0]) & ~shared).mean() < _PAPER:
        return differences
    distance, nearest = cv2.distanceTransformWithLabels(
        (~paper).astype(np.uint8), cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL
    )
    # Haze pales a filling as much as its outline.
    contrasts = np.array([quantile(ink[lines], 0.5) for ink in inks])
    for shape in (areas == n for n in largest[1:]):
        edge = shape & grown(~shape, 2)
        rim = edge & (distance < _ACROSS)
        if shape.sum() > _LARGE and rim.sum() > _ENCLOSED * edge.sum():
            inside, outside = np.argwhere(rim), np.argwhere(paper)[nearest[rim] - 1]
            tints = np.abs([_tint(each, paper, inside, outside) for each in logs])
            less, more = sorted(tints * contrasts.mean() / contrasts)
            if tints.min() < _BARE:
                differences[shape] = max(more - _STRONGER * less, 0) / _FAINTEST
    return differences


def _tint(log: Floats, paper: Mask, inside: Floats, outside: Floats) -> float:
    """How much darker a shape is just inside its outline than the paper just outside.

    The paper's own slope is carried on across the line, so a soft shadow cancels out. A hard one
    spoils only the few places where it crosses, which the median leaves out.
    """
    beyond = (2 * outside - inside).clip(0, np.subtract(paper.shape, 1))
    inner, near, far = (log[*places.T] for places in (inside, outside, beyond))
    return quantile(near - inner + (near - far) * paper[*beyond.T], 0.5)
