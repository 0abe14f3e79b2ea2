import cv2
import numpy as np
import pytest

from companion.vision.faces.snapshots import only_glare_changed, snapshot
from companion.vision.photo import rectangle
from tests.games.road.screens.bare import bare

CORNERS = rectangle(315, 440)


def gray(card):
    picture = cv2.GaussianBlur(cv2.cvtColor(bare(card).face, cv2.COLOR_BGR2GRAY), (0, 0), 1)
    return (picture * 0.8).astype(np.uint8)


def glaring(picture):
    shine = cv2.circle(np.zeros(picture.shape, np.float32), (230, 330), 90, 1, -1)
    return (picture + (255 - picture) * cv2.GaussianBlur(shine, (0, 0), 15)).astype(np.uint8)


def test_glare_may_come_and_go():
    clear, shining = gray("R06"), glaring(gray("R06"))
    assert only_glare_changed(snapshot(clear, CORNERS), shining)
    assert only_glare_changed(snapshot(shining, CORNERS), clear)


@pytest.mark.parametrize(
    "now",
    [
        glaring(gray("R07")),
        glaring(np.roll(gray("R06"), 3, axis=0)),
        np.vstack([gray("R06")[:280], gray("E01")[:160]]),
    ],
    ids=["another card", "laid anew", "a card across it"],
)
def test_nothing_else_passes_for_glare(now):
    assert not only_glare_changed(snapshot(gray("R06"), CORNERS), now)
