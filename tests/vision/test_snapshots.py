import cv2
import numpy as np
import pytest

from companion.hardware.simulated.hand import draw_hand
from companion.vision.faces.snapshots import only_light_changed, shows_more, snapshot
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
