import cv2
import numpy as np
import pytest

from companion.doctor.optics import edge_width
from companion.games.road.demo.overhead_frames import Side, Sprite, TableTop
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.vision import Sighting, advice, read_markers
from tests.vision.printed import laid, photograph
from tests.vision.stage import Stage


@pytest.fixture(scope="module")
def table():
    top = TableTop(1)
    top.lay([Sprite(Side("Card", "road", n), complex(150 + 100 * n, 200)) for n in (0, 1, 3)])
    image = top.frame().copy()
    return image, read_markers(image)


def complaints(image, stickers, overhead=True):
    every = (
        advice.distance(image, stickers, overhead),
        advice.focus(image, [edge_width(image, sticker) for sticker in stickers], overhead),
        advice.light(image, stickers),
        advice.glare(image, stickers, overhead),
    )
    return {each.topic: each.text for each in every if each.good is False}


def test_each_placement_is_good_only_for_itself(table):
    spot = ScanSpot(1)
    spot.show([ShownCard(1)])
    near = spot.frame(), read_markers(spot.frame())
    assert complaints(*table) == complaints(*near, overhead=False) == {}
    assert "choose Overhead" in complaints(*table, overhead=False)["Distance"]
    assert "Raise the camera" in complaints(*near)["Distance"]


def test_too_far(table):
    image, stickers = table
    small = cv2.resize(image, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA)
    assert "Lower" in complaints(small, [s.moved(scale=0.6) for s in stickers])["Distance"]


def test_blur_darkness_and_glare_each_get_their_own_advice(table):
    image, stickers = table
    lamp, veiled, shaded = image.copy(), image.copy(), image.copy()
    cv2.circle(lamp, (1300, 200), 70, 255, -1)
    x, y = map(int, stickers[0].center)
    sleeve = np.s_[y - 30 : y + 30, x - 30 : x + 30]
    veiled[sleeve] = 170 + veiled[sleeve] // 3
    shaded[sleeve] //= 3
    pictures = cv2.GaussianBlur(image, (0, 0), 1.5), image // 3, shaded, lamp, veiled
    topics = [list(complaints(picture, stickers)) for picture in pictures]
    assert topics == [["Focus"], ["Light"], ["Light"], ["Glare"], ["Glare"]]


def limited(image):
    """As a webcam delivers it whose black is 16 and whose white is 235."""
    return cv2.convertScaleAbs(image, alpha=219 / 255, beta=16)


def test_a_reflection_is_noticed_where_white_is_235(table):
    image, stickers = table
    lamp = cv2.circle(image.copy(), (1300, 200), 70, 255, -1)
    assert complaints(limited(image), stickers) == {}
    assert list(complaints(limited(lamp), stickers)) == ["Glare"]


@pytest.mark.slow
@pytest.mark.parametrize("levels", [np.asarray, limited])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("topic", ["Focus", "Glare", "Distance"])
def test_what_makes_a_sticker_unreadable_is_named(topic, seed, levels):
    stage = Stage(seed, zoom=0.7 if topic == "Distance" else 3.5)
    stage.lay(seed, 400, 90, 15 * seed)
    if topic == "Focus":
        stage.blur = 5
    elif topic == "Glare":
        stage.glare = stage.streak(400, 2.0, width=14)
    image = levels(stage.frame())
    assert read_markers(image) == []
    assert list(complaints(image, [], overhead=False)) == [topic]


@pytest.mark.parametrize("seed", range(3))
def test_a_bare_table_or_a_card_without_a_sticker_is_not_blamed_on_the_camera(seed):
    top = TableTop(seed)
    for bare, overhead in ((ScanSpot(seed).frame(), False), (top.frame(), True)):
        assert complaints(bare, [], overhead) == {}
        assert advice.focus(bare, [], overhead).good is None
    top.lay([Sprite(Side("Card", "road"), 300 + 200j, 20 * seed)])
    assert complaints(top.frame(), []) == {}
    assert advice.focus(top.frame(), [], overhead=True).good


@pytest.mark.parametrize("exposure", [0.97, 1.0, 1.03, 1.3])
def test_a_card_s_white_paper_is_no_glare_however_bright(exposure):
    image = cv2.cvtColor(photograph(laid("F17", degrees=5)), cv2.COLOR_BGR2GRAY)
    assert advice.glare(cv2.convertScaleAbs(image, alpha=exposure), [], overhead=False).good


def test_a_view_that_is_smaller_than_a_full_layout_is_told_so(table):
    image, stickers = table
    whole, part = (advice.distance(each, stickers, True) for each in (image, image[:, :1500]))
    assert (whole.good, part.good) == (True, True)
    assert "full layout" not in whole.text
    assert "A full layout takes 67 × 38" in part.text


def test_qr_stickers_are_not_for_overhead(table):
    qr = [Sighting.at(1, [(0, 0), (60, 0), (60, 60), (0, 60)], is_qr=True)]
    assert [advice.distance(table[0], qr, up).good for up in (False, True)] == [True, False]


@pytest.mark.parametrize("shape", [(1, 1), (7, 300), (480, 640)])
def test_a_black_picture_is_dark_and_says_nothing_of_distance(shape):
    black = np.zeros(shape, np.uint8)
    assert list(complaints(black, [])) == ["Light"]
    assert advice.distance(black, [], True).good is None
