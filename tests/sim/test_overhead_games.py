"""The simulated overhead table, and what befalls its camera."""

import numpy as np
import pytest

from card_markers import Series, marker_of
from companion.road.moves import move
from companion.sim.overhead import OverheadTable
from companion.sim.overhead_frames import Hand, Side, Sprite, TableTop
from companion.sim.upsets import Upsets
from companion.vision import read_markers
from tests.games import opening, table_at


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


def test_the_table_follows_the_game_and_its_undo():
    table = table_at(opening("F01", "E05"))
    hands = OverheadTable(table)
    lying = {marker_of(Series.OWN, card) for card in ("F01", "E05", "L01", "GA", "OA", "RA")}
    lying.add(marker_of(Series.BACK, hands.dealer().back()))
    assert at_rest(hands) == lying
    (card,) = hands.due()
    hands.flip()
    assert at_rest(hands) == lying | {marker_of(Series.OWN, card)}
    table.play(move("road", card))
    hands.follow()
    table.undo()
    hands.follow()
    assert at_rest(hands) == lying


@pytest.mark.parametrize("kind", Upsets.KINDS)
def test_an_upset_changes_the_picture_and_only_a_lamp_or_a_bump_lasts(kind):
    image, upsets = OverheadTable(table_at(opening())).read().image, Upsets(1)
    upsets.begin(kind)
    spoilt = [not np.array_equal(upsets.spoil(image), image) for _frame in range(16)]
    assert (any(spoilt), spoilt[-1]) == (True, kind in ("lamp", "bump"))
