import gc
import tracemalloc

import numpy as np
import pytest

from card_markers.bitmaps import tag_bitmap
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.vision import Showings, TableWatcher
from companion.vision.stickers import looks, tags
from tests.vision.stage import NEAR, Stage

TWO_SECONDS = 30


@pytest.fixture
def stage():
    """Card 10 lies on the left and has been read."""
    stage = Stage()
    stage.lay(10, 220, 90, 8)
    assert stage.watch(2) == [{10}, {10}]
    return stage


def inputs(reports):
    showings = Showings()
    return [m for n, seen in enumerate(reports) for m in showings.update(frozenset(seen), n / 15)]


def test_a_card_is_reported_by_its_second_still_frame_and_dropped_when_it_goes(stage):
    stage.lay(11, 560, 100, -15)
    assert stage.watch(2)[-1] == {10, 11}
    assert stage.watcher.sightings[-1].center == pytest.approx((560, 100), abs=2)

    del stage.cards[10]
    assert stage.watch(4)[-1] == {11}


@pytest.mark.parametrize("qr", [False, True])
def test_a_card_that_differs_only_in_its_sticker_replaces_the_other(qr):
    stage = Stage(size=(400, 300), zoom=NEAR)
    for marker in (20, 21, 22, 20):
        stage.cards.clear()
        stage.lay(marker, 280, 100, 5, face=0, qr=qr)
        assert stage.watch(2)[-1] == {marker}


def test_a_sticker_is_not_vouched_for_by_the_card_around_it(stage):
    stage.lay(10, 220, 90, 8, bitmap=np.zeros((1, 1), np.uint8))
    assert stage.watch(TWO_SECONDS)[-1] == set()


def test_two_backs_with_one_number_are_followed_apart():
    stage = Stage()
    for card, x in ((1, 220), (2, 560)):
        stage.lay(card, x, 90, bitmap=tag_bitmap(327))
    stage.watch(1)
    assert len(stage.watcher.sightings) == 2
    del stage.cards[1]
    assert stage.watch(6) == [{327}] * 6
    assert len(stage.watcher.sightings) == 1


def test_a_card_carried_over_another_does_not_hide_it_for_good(stage):
    stage.watch(10)
    stage.lay(11, 222, 92, 8)
    assert stage.watch(1) == [{11}]
    del stage.cards[11]
    assert stage.watch(4)[-1] == {10}
    assert stage.watch(1) == [{10}]


def test_a_card_that_is_slid_away_and_put_back_exactly_is_read_at_once(stage):
    stage.watch(15)
    stage.lay(10, 220, 102, 8)
    stage.watch(1)
    stage.cards.clear()
    assert stage.watch(12)[-1] == set()
    stage.lay(10, 220, 90, 8)
    assert stage.watch(2)[-1] == {10}


def test_a_streak_of_glare_across_a_sticker_does_not_hide_it():
    stage = Stage()
    stage.lay(12, 300, 100, 5)
    stage.glare = stage.streak(300, 0.8, width=9)
    assert tags.read_apriltag(stage.frame()) == []
    assert stage.watch(8)[-1] == {12}


def test_a_still_table_is_hardly_decoded_under_drift_and_mains_flicker(stage, monkeypatch):
    stage.watch(10)
    decoded = []
    monkeypatch.setattr(looks, "read_apriltag", lambda gray: decoded.append(gray) or [])
    rows = np.arange(stage.size[1], dtype=np.float32)[:, None]
    for n in range(20):
        stage.light = 1 - n / 200 + 0.12 * np.sin(rows / 30 + 2 * n)
        assert stage.watch(1) == [{10}]
    assert decoded == []


def test_a_passing_hand_is_no_new_showing_but_a_second_away_is(stage):
    reports = stage.watch(1)
    for x in range(20, 440, 14):  # covers the sticker for more than a second
        stage.hand = (x, 110)
        reports += stage.watch(1)
    stage.hand = None
    reports += stage.watch(2)
    assert inputs(reports) == [10]

    card = stage.cards.pop(10)
    reports += stage.watch(15)
    stage.cards[10] = card
    assert inputs(reports + stage.watch(2)) == [10, 10]


@pytest.mark.parametrize("qr", [False, True])
def test_a_card_in_a_trembling_hand_is_one_showing(qr):
    stage = Stage(size=(480, 360), zoom=NEAR)
    reports = stage.watch(2)
    for _ in range(25):
        x, y, degrees = stage.rng.normal((330, 110, 10), (4, 4, 1.5))
        stage.lay(30, x, y, degrees, qr=qr)
        reports += stage.watch(1)
    assert reports[7:] == [{30}] * 20


@pytest.mark.parametrize(
    "upset",
    [{"light": 0.0}, {"light": 0.004}, {"light": 9.0}, {"blur": 5.0}],
    ids=["black", "lamp off", "overexposed", "out of focus"],
)
def test_a_card_laid_during_an_upset_is_found_and_the_other_is_not_shown_again(stage, upset):
    reports = stage.watch(1)
    vars(stage).update(upset)
    stage.lay(11, 560, 100, -15)
    reports += stage.watch(TWO_SECONDS)
    stage.light, stage.blur = 1.0, 0.8
    reports += stage.watch(3)
    assert reports[-1] == {10, 11}
    assert inputs(reports) == [10, 11]


@pytest.mark.parametrize("light", [0.02, 0.05])
def test_a_card_leaves_a_dark_table_which_is_no_covered_lens(stage, light):
    stage.light = light * np.linspace(0.3, 1, stage.size[0], dtype=np.float32)
    stage.watch(3)
    assert not stage.watcher.blind
    stage.light = light * 4
    del stage.cards[10]
    assert stage.watch(TWO_SECONDS)[-1] == set()


def test_a_switched_lamp_loses_nothing(stage):
    for light in (0.15, 1.2, np.linspace(0.1, 1, stage.size[0], dtype=np.float32)):
        stage.light = light
        assert stage.watch(4) == [{10}] * 4


@pytest.mark.parametrize("shift", [(2, 1), (15, -10), (130, 60)])
def test_stickers_are_followed_when_the_camera_is_bumped(stage, shift):
    stage.shift = shift
    assert stage.watch(3) == [{10}] * 3
    [sighting] = stage.watcher.sightings
    assert sighting.center == pytest.approx(np.add((220, 90), shift), abs=3)


def test_several_frames_read_what_is_too_dim_for_apriltag_in_one():
    stage = Stage(seed=1)
    stage.light, stage.electrons, stage.blur = 0.15, 45, 1.3
    for marker, x in enumerate((130, 370, 610)):
        stage.lay(marker, x, 80, 4 * marker)
    assert len(tags.read_apriltag(stage.frame())) < 2
    assert stage.watch(TWO_SECONDS)[-5:] == [{0, 1, 2}] * 5


def test_a_sticker_under_glare_is_caught_when_the_exposure_dips_and_then_held():
    stage = Stage()
    stage.lay(12, 300, 100, 20)
    stage.glare = stage.streak(300, 1.15)
    assert stage.watch(10)[-1] == set()
    for light in np.linspace(1, 0.75, 20).tolist():
        stage.light = light
        stage.watch(1)
    assert stage.watch(8)[-1] == {12}
    stage.light = 1.0
    assert tags.read_apriltag(stage.frame()) == []
    assert stage.watch(10) == [{12}] * 10


def test_a_small_sticker_is_found_beside_one_held_up_to_the_lens():
    big, small = Stage(zoom=16, size=(352, 400)), Stage(size=(352, 400), zoom=2.5)
    big.lay(1, 170, 200)
    watcher = TableWatcher()
    for n in range(15):
        if n == 2:
            small.lay(2, 250, 100, 10)
        seen = watcher.see(np.hstack([big.frame(), small.frame()]))
    assert seen == {1, 2}


def test_the_sweep_and_a_rescan_each_make_up_for_a_miss(monkeypatch):
    swept, rescanned = Stage(size=(320, 240)), Stage(size=(320, 240))
    with monkeypatch.context() as patch:
        patch.setattr(looks, "read_apriltag", lambda gray: [])
        for stage in (swept, rescanned):
            stage.lay(7, 200, 80)
            assert stage.watch(12)[-1] == set()

    rescanned.watcher.rescan()
    assert rescanned.watch(1) == [{7}]
    assert swept.watch(TWO_SECONDS)[-1] == {7}


def test_odd_frames_never_crash_it(stage, capfd):
    rng, watcher = np.random.default_rng(0), TableWatcher()
    for shape in [(0, 0), (1, 1), (2, 900), (10, 10), (11, 13), (10, 3001), (2001, 17), (97, 131)]:
        for n in range(40):
            brightest = 0 if n % 9 == 8 else 255
            assert not watcher.see(rng.integers(brightest + 1, size=shape, dtype=np.uint8))
        watcher.rescan()
    frame = stage.frame()
    frame.flags.writeable = False
    for view in (frame[1:, 3:-2], frame[::-1, ::-1], np.rot90(frame), frame[::2, ::2], frame):
        assert [watcher.see(view) for _ in range(3)] == [{10}] * 3
    assert capfd.readouterr() == ("", "")


def test_a_camera_may_reuse_its_buffer(stage):
    buffer = stage.frame()
    stage.watcher.see(buffer)
    stage.lay(11, 560, 100)
    for _ in range(2):
        buffer[:] = stage.frame()
        seen = stage.watcher.see(buffer)
    assert seen == {10, 11}


@pytest.mark.slow
def test_memory_is_flat():
    spot, watcher = ScanSpot(0, (320, 240)), TableWatcher()

    def play(markers):
        for marker in markers:
            spot.show([ShownCard(marker)])
            assert [watcher.see(spot.frame()) for _ in range(4)][-1] == {marker}
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        warm, later = play(range(20)), play(range(20, 80))
    finally:
        tracemalloc.stop()
    assert later - warm < 150_000  # under two frames
