"""The simulated overhead table, and what befalls its camera."""

import math
import re
from pathlib import Path

import numpy as np
import pytest

from card_markers import Series, marker_of
from companion.core.moves import move
from companion.games.road.demo.overhead_frames import SIZE, VIEW_MM, Hand, Side, Sprite, TableTop
from companion.games.road.demo.overhead_places import PLACES
from companion.games.road.demo.overhead_table import OverheadTable
from companion.hardware.picamera_child import output_size
from companion.hardware.simulated.cards import CARD_MM
from companion.hardware.simulated.disturbances import Disturbances
from companion.hardware.simulated.glare import Glare
from companion.store.settings import default_settings
from companion.vision import advice, read_markers
from tests.games.road.scripts import game_at, opening


def markers(image):
    return {sighting.marker for sighting in read_markers(image)}


def at_rest(hands):
    while hands.busy:
        hands.read()
    return markers(hands.read().image)


def test_drawing_only_what_changed_leaves_no_trace():
    one, two = (Sprite(Side("Card", "road", n), complex(200 + 20 * n, 150), 3) for n in (0, 1))
    stepwise, at_once = TableTop(1, (800, 450)), TableTop(1, (800, 450))
    stepwise.lay([one, two])
    stepwise.frame(Hand(200 + 100j, one.side))
    stepwise.lay([one])
    at_once.lay([one])
    at_once.frame()
    for _frame in range(3):
        assert np.abs(stepwise.frame().astype(int) - at_once.frame()).max() < 12


def test_a_carried_card_is_blurred_by_its_speed_and_never_misread():
    top = TableTop(1)
    top.lay([Sprite(Side("Card", "road", 0), 150 + 150j)])
    speeds = (0, 5, 10, 15, 20, 25, 30, 60, 130)  # mm in a frame
    hands = (Hand(300 + 150j, Side("Card", "road", 1), speed * (0.6 + 0.8j)) for speed in speeds)
    read = [markers(top.frame(hand)[230:400, 400:1000]) for hand in hands]
    assert (read[0], read[-1]) == ({0, 1}, {0})
    assert all(each in ({0}, {0, 1}) for each in read)


def test_the_simulation_has_the_frame_that_the_app_asks_for_and_the_layout_that_it_advises():
    assert output_size((2304, 1296), default_settings().camera) == SIZE  # Camera Module 3
    centres = np.array([(at.real, at.imag) for at in PLACES.values()])
    assert np.ptp(centres, axis=0) + CARD_MM == pytest.approx(advice.LAYOUT_MM, abs=1)
    assert all(np.greater(VIEW_MM, advice.LAYOUT_MM))


def test_each_cameras_documented_heights_show_the_simulated_table_legibly():
    manual = (Path(__file__).parents[4] / "docs/reference/settings.md").read_text()
    row = r"\| (\d+)° × (\d+)° \| (\d+) × \d+ \|.*\| (\d+) to (\d+) cm \|"
    cameras = [tuple(map(int, figures)) for figures in re.findall(row, manual)]
    assert len(cameras) == 5
    for across, down, pixels, lowest, highest in cameras:
        view = np.array([20 * math.tan(math.radians(angle / 2)) for angle in (across, down)])
        assert all(view * lowest >= VIEW_MM)
        assert pixels / (view[0] * highest) * advice.CODE_MM >= advice.FEWEST_PIXELS


@pytest.mark.slow
def test_the_table_follows_the_game_and_its_undo():
    game = game_at(opening("F01", "E05"))
    hands = OverheadTable(game)
    lying = {marker_of(Series.OWN, card) for card in ("F01", "E05", "L01", "GA", "OA", "RA")}
    lying.add(marker_of(Series.BACK, hands.dealer().back()))
    assert at_rest(hands) == lying
    (card,) = hands.due()
    hands.flip()
    assert at_rest(hands) == lying | {marker_of(Series.OWN, card)}
    game.play(move("road", card))
    hands.follow()
    game.undo()
    hands.follow()
    assert at_rest(hands) == lying


@pytest.mark.parametrize("kind", Disturbances.KINDS)
def test_an_upset_changes_the_picture_and_only_a_lamp_or_a_bump_lasts(kind):
    frame, upsets = OverheadTable(game_at(opening())).read(), Disturbances(1)
    upsets.begin(kind)
    spoilt = [not np.array_equal(upsets.spoil(frame).image, frame.image) for _frame in range(16)]
    assert (any(spoilt), spoilt[-1]) == (True, kind in ("lamp", "bump"))


@pytest.mark.slow
def test_glare_washes_some_stickers_out_for_a_while():
    frame, glare = OverheadTable(game_at(opening("F01", "F02", "F03"))).read(), Glare(3)
    every, frames = len(read_markers(frame.image)), (glare.spoil(frame) for _n in range(661))
    read = [len(read_markers(each.image)) for n, each in enumerate(frames) if n in (0, 480, 660)]
    assert read == [every, every - 1, every]
