"""Covering is not removing: from frames to the scanner's arrivals."""

import cv2
import numpy as np
import pytest

from card_markers import Series, marker_of
from companion.hardware.frames import Frame
from companion.hardware.scanner import Scanner
from companion.hardware.simulated.hand import draw_hand
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.vision.covers import SCENES
from tests.vision.stage import Stage

ZOOM = 3.0  # pixels per mm
X, Y = 230, 80  # where a sticker usually lies
TIP = complex(X - 25, Y - 45)  # of a hand that lies over it


class Spot(Stage):
    def __init__(self, seed=0):
        super().__init__(seed, (400, 360), ZOOM)
        self.scanner, self._frames = Scanner(None), 0

    def wait(self, seconds, cover=lambda image: None):
        """The cards that count as shown meanwhile. `cover` draws over each frame."""
        for _ in range(round(seconds * 15)):
            image = self.frame()
            cover(image)
            self._frames += 1
            self.scanner.see(Frame(image, self._frames / 15))
        return list(self.scanner.report().arrived)

    def show(self, marker, x=X, y=Y, **how):
        self.lay(marker, x, y, **how)
        return self.wait(0.2)


def hand(image):
    draw_hand(image, TIP, ZOOM)


def hand_as_grey_as_the_table(image):
    image[30:, 100:320] = np.median(image[:, :20])


def fingertip(image):
    cv2.line(image, (X, Y), (400, 0), 150, 45)


def coin(image):
    cv2.circle(image, (X, Y), 33, 170, -1)


def face_down_card(image):
    image[30:310, 75:280] = 40
    cv2.circle(image, (180, 170), 50, 200, 8)


def palm_over_the_lens(image):
    cv2.randn(image, 60, 5)


COVERS = [hand, hand_as_grey_as_the_table, fingertip, coin, face_down_card, palm_over_the_lens]


@pytest.fixture(params=["laid on the bare table", "there from the start"])
def spot(request):
    spot = Spot()
    if request.param == "laid on the bare table":
        spot.wait(0.5)
    assert spot.show(7) + spot.wait(0.4) == [7]
    return spot


@pytest.mark.slow
@pytest.mark.parametrize("cover", COVERS)
def test_a_covered_card_is_not_shown_again_but_one_that_is_then_taken_away_is(spot, cover):
    for seconds in (1.0, 1.4, 8):  # the last is longer than the watcher remembers
        assert spot.wait(seconds, cover) + spot.wait(0.4) == []
        assert spot.scanner.present == {7}
    spot.cards.clear()
    spot.wait(1)
    assert spot.show(7) == [7], "even in the very same place"


def test_a_card_that_comes_back_elsewhere_is_shown_though_its_place_was_never_seen_bare(spot):
    spot.wait(1.5, hand)
    assert spot.show(7, X - 20, Y + 10) == [7]


def test_a_resting_hand_may_nudge_the_card():
    spot = Spot()
    spot.wait(0.5)
    spot.show(7)
    spot.wait(2, hand)
    assert spot.show(7, X + 2 * ZOOM, Y + 2 * ZOOM, degrees=2) == []


def test_a_hand_is_told_from_a_dim_table_of_its_own_grey_by_the_grain():
    spot, scanner, clock = ScanSpot(1), Scanner(None), iter(range(10**6))

    def wait(frames, covered=False):
        for _ in range(frames):
            image = spot.frame() // 2
            if covered:
                image[20:, 120:520] = np.median(image[:, :100])
            scanner.see(Frame(image, next(clock) / 15))
        return list(scanner.report().arrived)

    wait(6)
    spot.show([ShownCard(3)])
    assert wait(3) == [3]
    assert wait(30, covered=True) + wait(3) == []


def test_a_hand_that_rested_there_before_the_card_came_is_not_the_table():
    spot = Spot()
    spot.wait(2, hand)
    assert spot.show(7) == [7]
    assert spot.wait(2, hand) + spot.wait(0.4) == []


def test_what_covered_one_card_is_not_the_table_under_the_next(spot):
    spot.wait(2, face_down_card)
    spot.wait(0.4)
    spot.cards.clear()
    spot.wait(0.2, hand)
    assert spot.show(8) == [8]
    assert spot.wait(2, face_down_card) + spot.wait(0.4) == []


@pytest.mark.slow
def test_lifting_a_card_does_not_show_the_one_under_it(spot):
    spot.wait(0.3, hand)
    assert spot.show(8, X + 2, Y - 3) + spot.wait(8) == [8]
    spot.wait(0.3, hand)
    del spot.cards[8]
    assert spot.wait(1) == []
    assert spot.scanner.present == {7}
    assert spot.show(8, X + 2, Y - 3) == [8]


def test_a_card_is_taken_away_beside_another_while_the_exposure_follows():
    spot = Spot()
    spot.wait(0.5)
    assert spot.show(7, 150) + spot.show(8, 370) == [7, 8]
    del spot.cards[7]
    spot.light = 0.75
    spot.wait(1)
    assert spot.show(7, 150) == [7]


def test_a_qr_sticker_is_followed_alike():
    spot = Spot()
    spot.zoom = 4.0
    spot.wait(0.5)
    assert spot.show(7, y=70, qr=True) + spot.wait(0.4) == [7]
    assert spot.wait(8, fingertip) + spot.wait(1) == []
    assert spot.scanner.present == {7}
    spot.cards.clear()
    spot.wait(1.2)
    assert spot.show(7, y=70, qr=True) == [7]


def test_the_backs_of_a_squared_deck_each_count():
    spot, shown = Spot(), []
    backs = [marker_of(Series.BACK, symbol) for symbol in ("attack", "trade", "attack")]
    for back in backs:
        spot.wait(0.4, hand)
        spot.cards.clear()
        shown += spot.show(back, face=0) + spot.wait(1)
    assert shown == backs


@pytest.mark.slow
@pytest.mark.parametrize(("black", "noise"), [(3, 3), (16, 2), (16, 12), (24, 8)])
def test_a_covered_lens_removes_no_card(spot, black, noise):
    assert spot.wait(7, lambda image: cv2.randn(image, black, noise)) == []
    assert spot.scanner.picture.blind
    assert spot.scanner.present == {7}
    assert spot.wait(0.4) == []


@pytest.mark.slow
@pytest.mark.parametrize("frames", [2, 6, 15], ids=["quick", "brisk", "slow"])
def test_cards_that_a_blurred_hand_brings_covers_and_takes_count_once_a_showing(frames):
    spot, scanner, clock = ScanSpot(frames), Scanner(None), iter(range(10**6))

    def arrivals(still):
        while spot.busy or (still := still - 1) >= 0:
            scanner.see(Frame(spot.frame(), next(clock) / 15))
        return list(scanner.report().arrived)

    arrivals(6)
    for marker in [3, 3, 4] * (SCENES // 2):
        spot.lay([ShownCard(marker)], frames)
        assert arrivals(0) == [marker]
        spot.cover(12 - 60j, 18)
        assert arrivals(2) == []
        spot.take(frames)
        assert arrivals(15) == []
