"""A camera at the scan spot, from its frames to the real screens."""

import pytest

from card_markers import Series, marker_of
from companion.hardware.buttons import Key
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.problem import Problem
from companion.store.settings import load_settings
from tests.games.road.screens.test_play import seat
from tests.games.road.scripts import opening

CARD = [ShownCard(marker_of(Series.OWN, "R02"))]


class Webcam:
    def __init__(self, screen, mirrored=False):
        self.screen, self.spot, self.mirrored, self.frames = screen, ScanSpot(1), mirrored, 0

    def wait(self, seconds):
        """Until the hand is done, and then this long."""
        left = round(seconds * 15)
        while self.spot.busy or (left := left - 1) >= 0:
            self.frames += 1
            self.screen.see(self.spot.frame()[:, :: -1 if self.mirrored else 1], self.frames / 15)


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [1.0, 1.2, 1.4, 10])
def test_a_hand_that_rests_on_a_card_after_undo_does_not_play_it_again(screen, seconds):
    game, camera = seat(screen, opening()), Webcam(screen)
    camera.wait(0.5)
    camera.spot.lay(CARD, 6)
    camera.wait(0.5)
    assert game.state.row == ("R02",)
    screen.press(Key.UNDO)
    camera.spot.cover(12 - 60j, round(15 * seconds))
    camera.wait(1)
    assert game.state.row == ()
    camera.spot.take(6)
    camera.wait(0.7)
    camera.spot.lay(CARD, 6)
    camera.wait(0)
    assert game.state.row == ("R02",)


@pytest.mark.slow
def test_play_says_that_the_camera_is_mirrored_and_its_set_up_corrects_that(screen):
    shell, game, camera = screen.shell, seat(screen, opening()), Webcam(screen, mirrored=True)
    shell.change("camera", "area", (0.1, 0.0, 0.8, 1.0))
    camera.wait(0.5)
    camera.spot.show(CARD)
    camera.wait(2)
    shell.stage.redraw()
    assert ("Camera is mirrored" in screen.text, game.state.row) == (True, ())

    screen.touch("camera")
    camera.wait(1.5)
    saved = load_settings(shell.folder).camera
    assert (saved.mirrored, saved.area) == (True, (0.2, 0.0, 0.9, 1.0))
    assert "Mirror image corrected" in screen.text
    screen.touch("close")
    for cards in ([], CARD):
        camera.spot.show(cards)
        camera.wait(1)
    assert ("mirrored" in screen.text, game.state.row) == (False, ("R02",))

    camera.mirrored = False  # another webcam
    screen.touch("camera")
    camera.wait(7)
    assert not load_settings(shell.folder).camera.mirrored


def test_a_correction_that_cannot_be_saved_is_reported_once(screen, monkeypatch):
    def refuse(*_setting):
        raise Problem("The disk is full")

    camera = Webcam(screen, mirrored=True)
    camera.spot.show(CARD)
    monkeypatch.setattr(screen.shell, "change", refuse)
    screen.touch_all("settings", "camera")
    page = screen.page
    camera.wait(1.5)
    assert "The disk is full" in screen.text
    screen.press(Key.CONFIRM)
    camera.wait(1.5)
    assert screen.page is page
