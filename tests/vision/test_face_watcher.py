"""Faces from frame to frame, through the tracker."""

import cv2
import numpy as np
import pytest

from card_markers import FACES, Series, marker_of
from companion.store.pictures import Pictures
from companion.vision.faces.face_reader import read_faces
from companion.vision.faces.face_watcher import FaceWatcher
from companion.vision.faces.kept_photo import cut_out, kept
from companion.vision.photo import rectangle
from companion.vision.pixels import Box
from companion.vision.tracker import Tracker
from tests.games.road.screens.bare import bare, with_number

SIZE = 172, 240
A, B = (FACES + marker_of(Series.OWN, card) for card in ("R01", "R02"))
FACE_OF = {A: with_number(bare("R06"), 2).face, B: with_number(bare("R06"), 7).face}
FACE_OF |= {marker_of(Series.BACK, back): bare(back).face for back in ("attack", "trade")}


def table(*cards):
    picture = np.full((720, 1280, 3), (40, 60, 90), np.uint8)
    for marker, x, y in cards:
        face = cv2.resize(FACE_OF[marker], SIZE, interpolation=cv2.INTER_AREA)
        picture[y : y + SIZE[1], x : x + SIZE[0]] = face
    return cv2.GaussianBlur(picture, (0, 0), 0.6)


class Overhead:
    def __init__(self, *learned):
        self.pictures, self.tracker, self.frames = Pictures(), Tracker(), 0
        for marker in learned:
            corners = rectangle(*SIZE) + np.float32((300, 200))
            self.pictures.put(marker, kept(cut_out(table((marker, 300, 200)), corners)))
        self.tracker.faces = FaceWatcher(self.pictures)
        self.tracker.start_over(overhead=True)
        self.see(frames=30)

    def see(self, *cards, frames=15):
        """The markers that were made out in any of the frames."""
        picture, seen = table(*cards), set()
        gray = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        for _ in range(frames):
            self.frames += 1
            self.report = self.tracker.see(
                gray, Box(0, 0, 1280, 720), self.frames / 15, picture.copy
            )
            seen |= {sighting.marker for sighting in self.tracker.legible}
        return seen


@pytest.mark.slow
@pytest.mark.parametrize("shift", [0, 2, 9])
@pytest.mark.parametrize("pair", [(A, B), tuple(FACE_OF)[2:]], ids=["twins", "backs"])
@pytest.mark.parametrize("both_learned", [True, False])
def test_a_twin_that_a_hand_lays_in_the_same_place_is_never_taken_for_the_first(
    pair, shift, both_learned
):
    first, second = pair
    camera = Overhead(*pair[: 1 + both_learned])
    assert camera.see((first, 500, 300)) == {first}
    camera.see(frames=1)
    assert camera.see((second, 500 + shift, 300)) == ({second} if both_learned else set())
    assert len(camera.report.unknown_cards) == (not both_learned)


def test_a_second_card_with_a_known_face_is_an_unknown_card_that_may_be_a_copy():
    camera = Overhead(A)
    camera.see((A, 100, 300))
    camera.see((A, 100, 300), (A, 700, 300))
    (copy,) = camera.report.unknown_cards
    assert (copy.unsure, copy.resembles[0], bool(copy.corners[:, 0].min() > 690)) == (True, A, True)


def test_an_unknown_face_in_two_places_is_a_deck_s_back():
    camera = Overhead()
    camera.see((A, 100, 300), (A, 400, 300), (marker_of(Series.BACK, "trade"), 700, 300))
    by_place = sorted(camera.report.unknown_cards, key=lambda unknown: unknown.corners[0, 0])
    assert [unknown.common for unknown in by_place] == [True, True, False]


def test_a_card_that_was_taken_for_a_twin_is_read_again(monkeypatch):
    camera = Overhead(A)

    def misread_once(*arguments):
        monkeypatch.undo()
        return [each._replace(marker=None, resembles=(A,)) for each in read_faces(*arguments)]

    monkeypatch.setattr("companion.vision.faces.face_watcher.read_faces", misread_once)
    assert camera.see((A, 500, 300), frames=6) == set()
    assert camera.see((A, 500, 300)) == {A}


def test_a_still_table_is_not_read_again(monkeypatch):
    camera = Overhead(A)
    camera.see((A, 100, 300), (B, 400, 300), frames=60)
    monkeypatch.setattr("companion.vision.faces.face_watcher.read_faces", None)
    monkeypatch.setattr("companion.vision.faces.rechecks.unchanged", None)
    assert camera.see((A, 100, 300), (B, 400, 300), frames=200) == {A}


def test_a_card_that_is_taken_away_as_it_is_named_arrives_when_it_is_shown_again():
    camera, arrived = Overhead(), []
    camera.tracker.start_over(overhead=False)
    camera.see()
    camera.see((A, 500, 300))
    (card,) = camera.report.unknown_cards
    camera.pictures.put(A, kept(card.photo))
    camera.tracker.faces.tell(card.number, A)
    for cards in [()] * 18 + [((A, 510, 306),)] * 15:
        camera.see(*cards, frames=1)
        arrived += camera.report.arrived
    assert arrived == [A]
