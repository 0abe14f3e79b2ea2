"""Both simulated tables in colour, and without stickers."""

from itertools import combinations

import cv2
import numpy as np
import pytest

from companion.games.road.demo.card_sides import back_picture
from companion.games.road.demo.overhead_frames import Hand, Side, Sprite, TableTop
from companion.games.road.demo.overhead_table import OverheadTable
from companion.games.road.demo.spot_table import SimulatedTable
from companion.games.road.rules.cards import BACKS
from companion.hardware.chroma import of_picture
from companion.hardware.frames import Frame
from companion.hardware.simulated.disturbances import Disturbances
from companion.hardware.simulated.glare import Glare
from companion.hardware.simulated.room import Room
from companion.vision import read_markers
from tests.games.road.scripts import game_at, opening

SIZE = (700, 394)  # a pixel to the millimetre


def overhead(**options):
    return OverheadTable(game_at(opening("F01", "E05")), **options)


def spot(**options):
    table = SimulatedTable(game_at(opening()), frozenset, **options)
    table.flip()
    for _frame in range(30):
        table.read()
    return table


def small_frame(top, hand=None):
    return Frame(top.frame(hand).copy(), 0, top.chroma(hand))


def disagreement(frame):
    return cv2.absdiff(cv2.cvtColor(frame.colour(), cv2.COLOR_BGR2GRAY), frame.image).mean()


@pytest.mark.parametrize("table", [overhead, spot])
@pytest.mark.slow
def test_a_bare_card_has_no_marker_but_the_table_knows_which_it_is(table):
    stickered, bare = table(), table(stickers=False)
    sightings = read_markers(stickered.read().image)

    assert sightings
    assert read_markers(bare.read().image) == []
    for each in (stickered, bare):
        assert [each.marker_at(s.center) for s in sightings] == [s.marker for s in sightings]
        assert each.marker_at((2, 2)) is None


def test_the_top_card_is_the_one_that_lies_there():
    top = TableTop(1, SIZE)
    sides = Side("Under", "road", 1), Side("Over", "road", 2), Side("", "land")
    top.lay([Sprite(side, 300 + 40 * n + 200j) for n, side in enumerate(sides)])

    assert [top.marker_at((x, 200)) for x in (260, 290, 320, 360)] == [None, 1, 2, None]


@pytest.mark.parametrize("table", [overhead, spot])
def test_the_table_is_brown_and_its_colour_agrees_with_its_grey(table):
    frame = table().read()
    blue, green, red = frame.colour()[:8, :8].mean(axis=(0, 1))

    assert blue + 10 < green < red - 10
    assert disagreement(frame) < 0.5


def test_a_frame_keeps_its_own_colours_when_the_table_has_moved_on():
    top = TableTop(1, SIZE)
    top.lay([Sprite(Side("", "none"), 100 + 100j)])
    frame = small_frame(top, Hand(400 + 100j))
    top.lay([])
    top.frame()

    card, skin = frame.colour()[66, 76].tolist(), frame.colour()[200, 405].tolist()
    assert card[1] > card[2] + 15
    assert skin[0] + 20 < skin[1] < skin[2] - 20


@pytest.mark.parametrize("kind", Disturbances.KINDS)
def test_colour_follows_an_upset(kind):
    top, upsets = TableTop(1, SIZE), Disturbances(1)
    top.lay([Sprite(Side("Card", "fatality", 1), 300 + 200j)])
    upsets.begin(kind)
    for _frame in range(12):
        spoilt = upsets.spoil(small_frame(top))
        assert disagreement(spoilt) < 1
        assert spoilt.colour((70, 39)).shape == (39, 70, 3)


def test_glare_is_white():
    frame, glare = small_frame(TableTop(1, SIZE)), Glare(3)
    spoilt = max((glare.spoil(frame) for _frame in range(200)), key=lambda f: f.image.sum())
    burnt = spoilt.image == 255

    assert burnt.sum() > 500
    assert spoilt.colour()[burnt].mean(axis=0).min() > 252


def test_encounter_backs_differ_only_in_their_symbols_and_captions():
    for one, other in combinations(map(back_picture, BACKS), 2):
        changed = (one != other).any(axis=2)
        assert changed.any()
        assert not changed[:140].any()


def test_a_sleeve_is_larger_than_its_card_and_has_its_own_rim():
    sprites = [Sprite(Side("", "land"), 300 + 200j)]
    bare, blue = TableTop(1, SIZE), TableTop(1, SIZE, sleeve=(200, 40, 20))
    for top in (bare, blue):
        top.lay(sprites)
    changed = cv2.absdiff(bare.frame(), blue.frame()) > 3

    assert np.ptp(np.nonzero(changed.any(axis=0))) == pytest.approx(66, abs=2)


def test_each_room_has_its_own_lamp_and_a_shadow_that_moves():
    paper = Frame(
        np.full((90, 160), 200, np.uint8), 0, of_picture(np.full((90, 160, 3), 200, "u1"))
    )
    corners = [Room(seed).spoil(paper).colour()[0, 0].astype(int) for seed in range(12)]
    warmth = [red - blue for blue, _green, red in corners]
    room = Room(1)
    frames = [room.spoil(paper).image for _frame in range(2000)]

    assert min(warmth) < -20 < 20 < max(warmth)
    assert min(frame.min() / frame.max() for frame in frames) < 0.65
    assert len({frame.tobytes() for frame in frames}) > 10
