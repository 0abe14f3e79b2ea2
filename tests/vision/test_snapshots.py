import cv2
import numpy as np
import pytest

from companion.hardware.simulated.hand import draw_hand
from companion.vision.faces.snapshots import (
    only_focus_changed,
    only_glare_changed,
    only_light_changed,
    shows_more,
    snapshot,
)
from companion.vision.photo import rectangle
from tests.games.road.screens.bare import bare

CORNERS = rectangle(315, 440)


def gray(card):
    picture = cv2.GaussianBlur(cv2.cvtColor(bare(card).face, cv2.COLOR_BGR2GRAY), (0, 0), 1)
    return (picture * 0.8).astype(np.uint8)


def patch(picture):
    return cv2.GaussianBlur(
        cv2.circle(np.zeros(picture.shape, np.float32), (230, 330), 110, 1, -1), (0, 0), 25
    )


def glaring(picture):
    return (picture + (255 - picture) * (1.2 * patch(picture)).clip(0, 1)).astype(np.uint8)


def shaded(picture):
    return (picture * (1 - 0.5 * patch(picture))).astype(np.uint8)


def touched(picture):
    draw_hand(picture, 150 + 390j, 5)
    return picture


@pytest.mark.parametrize("light", [glaring, shaded, lambda picture: picture // 2])
def test_light_changes_nothing_and_its_going_shows_more(light):
    clear, lit = gray("R06"), light(gray("R06"))
    assert only_light_changed(snapshot(clear, CORNERS), lit)
    assert shows_more(snapshot(clear, CORNERS), snapshot(lit, CORNERS))
    assert not shows_more(snapshot(lit, CORNERS), snapshot(clear, CORNERS))


@pytest.mark.parametrize(
    ("before", "now"),
    [
        ("R06", lambda: glaring(gray("R07"))),
        ("R06", lambda: glaring(np.roll(gray("R06"), 5, axis=0))),
        ("R06", lambda: np.vstack([gray("R06")[:280], gray("E01")[:160]])),
        ("R06", lambda: touched(gray("R06"))),
        ("attack", lambda: shaded(gray("trade"))),
    ],
    ids=["another card", "laid anew", "a card across it", "fingertips", "the next back"],
)
def test_nothing_else_passes_for_light(before, now):
    assert not only_light_changed(snapshot(gray(before), CORNERS), now())


def test_a_blurred_card_is_the_one_that_lay_there_only_if_it_has_its_print():
    before = snapshot(gray("R06"), CORNERS)
    seen = [cv2.GaussianBlur(gray(card), (0, 0), 4) for card in ("R06", "R07")] + [gray("R06")]

    assert [only_focus_changed(before, each) for each in seen] == [True, False, False]


def test_a_card_that_comes_out_of_glare_is_the_same_but_one_that_was_flipped_there_is_not():
    def same(then, now):
        return only_glare_changed(snapshot(then, CORNERS), now)

    assert same(glaring(gray("R06")), gray("R06"))
    assert not same(glaring(gray("road")), glaring(gray("R06")))
