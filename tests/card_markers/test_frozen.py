"""Printed stickers depend on these digests. If one changes, the code is wrong, not the test."""

import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest

from card_markers import SAFE_MARKERS, Series, Sticker, cards_of, marker_of, sticker_of
from card_markers.bitmaps import qr_bitmap, tag_bitmap


def test_the_map_is_frozen():
    listing = "\n".join(f"{n} {' '.join(sticker_of(n) or ())}" for n in range(587))
    assert sha256(listing.encode()).hexdigest() == (
        "c25e9fa972d7986df15cabaa345b9fcf781fd87a4c85fcbdd8d3a4be7bf5fc7c"
    )


@pytest.mark.parametrize(
    ("bitmap", "side", "digest"),
    [
        (tag_bitmap, 10, "712e02b423f44fc240b8686dd47d926eabfa28a8fbff14d23792e9c890c6b6b9"),
        (qr_bitmap, 25, "e386ac3a1073b7a6689d8d3223070996babecd5d9bda4ff674e686bcf715c3ea"),
    ],
)
@pytest.mark.slow
def test_the_pictures_are_frozen(bitmap, side, digest):
    assert bitmap(0).shape == (side, side)
    assert sha256(b"".join(bitmap(n).tobytes() for n in SAFE_MARKERS)).hexdigest() == digest


@pytest.mark.parametrize(
    ("series", "count"), list(zip(Series, (120, 30, 120, 5, 12, 40, 60), strict=True))
)
def test_every_card_has_a_safe_number_of_its_own(series, count):
    assert len(set(cards_of(series))) == count
    for card in cards_of(series):
        assert marker_of(series, card) in SAFE_MARKERS
        assert sticker_of(marker_of(series, card)) == Sticker(series, card)


def test_safe_numbers_are_far_from_any_mirror_symmetric_icon():
    assert len(SAFE_MARKERS) == 481
    for marker in SAFE_MARKERS:
        bits = tag_bitmap(marker)
        assert min((bits != np.flip(bits, axis)).sum() // 2 for axis in (0, 1)) >= 7


@pytest.mark.parametrize("marker", [-1, 349, 586, 587])
def test_other_numbers_mean_nothing(marker):
    assert sticker_of(marker) is None


def test_what_does_not_exist_cannot_be_printed():
    with pytest.raises(KeyError):
        marker_of(Series.OWN, "R41")
    for bitmap in (tag_bitmap, qr_bitmap):
        with pytest.raises(ValueError, match="0 to 586"):
            bitmap(587)


def test_the_map_imports_nothing_heavy():
    code = "import sys, card_markers; print({'cv2', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
