import numpy as np
import pytest

from card_markers import SAFE_MARKERS
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.vision import TableWatcher, read_markers


@pytest.mark.slow
def test_every_marker_is_read_by_its_second_frame_on_any_face():
    rng = np.random.default_rng(0)
    faces = [None, *(np.full((88, 63), shade, np.uint8) for shade in (0, 255))]
    faces.append(rng.integers(256, size=(88, 63), dtype=np.uint8))
    for seed, batch in enumerate(np.array_split(SAFE_MARKERS, 8)):
        spot, watcher, markers = ScanSpot(seed), TableWatcher(), batch.tolist()
        for n in range(0, len(markers), 2):
            shown = markers[n : n + 2]
            spot.show([ShownCard(marker, faces[rng.integers(4)]) for marker in shown])
            watcher.see(spot.frame())
            assert watcher.see(spot.frame()) >= set(shown)


@pytest.mark.parametrize("size", [(640, 480), (801, 451)])
def test_cards_lie_left_to_right_with_stickers_at_true_scale(size):
    spot = ScanSpot(1, size)
    spot.show([ShownCard(3), ShownCard(4)])
    frame = spot.frame()

    left, right = sorted(read_markers(frame), key=lambda sighting: sighting.center)

    assert frame.shape == size[::-1]
    assert (left.marker, right.marker) == (3, 4)
    assert max(left.center[1], right.center[1]) < size[1] / 3
    assert (right.center[0] - left.center[0]) / left.side == pytest.approx(74 / 12.8, rel=0.15)


def test_showing_replaces_what_lay_there_and_leaves_the_face_alone():
    spot, face = ScanSpot(2), np.full((440, 315), 90, np.uint8)
    spot.show([ShownCard(3, face)])
    spot.show([])
    assert read_markers(spot.frame()) == []
    assert (face == 90).all()


def test_noise_is_fresh_but_the_seed_fixes_it():
    one, other = ScanSpot(5), ScanSpot(5)
    first = one.frame()
    assert np.array_equal(first, other.frame())
    assert not np.array_equal(first, one.frame())


def test_there_is_no_room_for_three_cards():
    with pytest.raises(ValueError, match="two cards"):
        ScanSpot(0).show([ShownCard(0)] * 3)
