"""The simulated tables with no stickers, from their frames to the real screens."""

from functools import partial

import pytest

from tests.ui.screen import Screen  # isort: skip (it opens the window)

from companion.bench import faces
from companion.ui.game_screens import autoplay, new_page

MOVES = 30


def first_moves(placement, stickers):
    lines = []
    with Screen(stickers=stickers) as screen:
        shell = screen.shell
        shell.change("camera", "placement", placement)
        shell.act(partial(shell.open, new_page("road", shell, shell.store, simulated=True, seed=5)))
        inputs = autoplay("road", screen, 5, lines.append)
        while len(lines) < MOVES:
            next(inputs)
        return lines[:MOVES], len(shell.demo_pictures.all)


@pytest.mark.slow
@pytest.mark.parametrize("placement", ["spot", "overhead"])
def test_a_seed_plays_the_same_game_without_stickers(placement):
    (stickered, none), (bare, learned) = (first_moves(placement, each) for each in (True, False))
    assert bare == stickered
    assert (none, learned > 8) == (0, True)


@pytest.mark.slow
def test_a_whole_game_in_glare_plays_no_wrong_card():
    figures = dict(faces.measure(1, seed=1))
    assert figures["Scan spot, wrong, doubled, decisions skipped"] == "0, 0, 0"
    assert figures["Scan spot, games finished"].startswith("1 of 1")
