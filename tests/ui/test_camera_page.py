"""Camera set-up holds a motorised lens where the autofocus has found the cards."""

from itertools import count

import cv2
import pytest

from companion.hardware.focus import FocusFinder
from companion.hardware.frames import Frame
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.problem import Problem
from companion.store.settings import load_settings


@pytest.fixture(scope="module")
def sharp():
    spot = ScanSpot(0)
    spot.show([ShownCard(1)])
    return [spot.frame() for _ in range(20)][-1]


@pytest.fixture
def watch(screen):
    seconds = count(1)
    screen.touch_all("settings", "camera")

    def watch(image, *autofocus):
        """One frame a second. Returns the saved focus."""
        for distance in autofocus:
            screen.shell.scanner.rescan()
            screen.shell.scanner.see(Frame(image, next(seconds), None, distance))
            screen.shell.poll()
        return load_settings(screen.shell.folder).camera.focus

    return watch


@pytest.mark.slow
def test_the_focus_is_held_once_found_and_found_again_when_the_camera_moves(screen, watch, sharp):
    assert watch(sharp, None, 12, 19.1) == 0
    assert watch(sharp, 19.3, 19.2, None, None, None) == 19.2
    assert "Focus held" in screen.text

    assert watch(cv2.GaussianBlur(sharp, (0, 0), 5), None, None, None) == 0
    assert watch(sharp, 55, 55, 55) == 55

    screen.touch("rescan")
    assert watch(sharp) == 0


@pytest.mark.slow
def test_a_focus_that_cannot_be_saved_is_reported_once(screen, watch, sharp, monkeypatch):
    def refuse(*_setting):
        raise Problem("The disk is full")

    monkeypatch.setattr(screen.shell, "change", refuse)
    watch(sharp, 19, 19, 19, 19)
    assert "The disk is full" in screen.text

    screen.touch("close")
    watch(sharp, 19, 19, 19, 19)
    assert "The disk is full" not in screen.text


@pytest.mark.parametrize(
    ("autofocus", "sharp", "card_in_view"),
    [(None, True, True), (19, False, True), (19, True, False), (400, True, True)],
)
def test_only_a_sharp_card_within_reach_fixes_the_focus(autofocus, sharp, card_in_view):
    finder = FocusFinder()

    assert {finder.next_setting(0, autofocus, sharp, card_in_view) for _ in range(5)} == {0}
