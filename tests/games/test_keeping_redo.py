"""A new move and what Redo holds, in each game."""

import pytest

from card_markers import Series
from companion.core.controller import FEW_TURNS
from companion.core.moves import parse_move
from companion.games.road.deck.file import practice_deck
from companion.games.road.screens.play import open_game
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.journey.controller import JourneyController
from companion.hardware.buttons import Key
from companion.ui.game_screens import resume
from tests.games.road.scripts import game_at, opening

TRIPS = {
    "journey": (JourneyController, "journey domestic legs 3 danger 2 coins 200", "coins {}"),
    "convoy": (ConvoyController, "convoy", "fix miles {}"),
}


def undone(screen, kind, turns):
    """A game on the screen with that much Redo, and what plays a numbered move of it."""
    store = screen.shell.store
    if kind == "road":
        game_at(opening(), store=store)
        line = "fix roads {}"
    else:
        controller, first, line = TRIPS[kind]
        controller.create(store, parse_move(first), seed=1)
    screen.shell.act(lambda: resume(screen.shell, store, store.latest()))
    game = screen.page.game

    def play(number):
        screen.shell.act(lambda: game.play(parse_move(line.format(number))))
        assert not game.notice

    for number in range(1, turns + 1):
        play(number)
    for _turn in range(turns):
        game.undo()
    return game, play


@pytest.mark.parametrize("kind", ["road", *TRIPS])
def test_much_redo_is_discarded_only_on_purpose(screen, kind):
    game, play = undone(screen, kind, 6)
    head = game.head
    play(9)
    assert "You have undone 6 moves" in screen.text
    screen.press(Key.CONFIRM)
    assert (game.head, game.redoable(), screen.page.plays) == (head, 6, True)
    play(9)
    screen.press(Key.DESTINY)
    screen.press(Key.CONFIRM)
    assert (game.head, game.redoable(), game.last[0].move.args[-1]) == (head + 1, 0, "9")


def test_a_few_moves_go_unasked(screen):
    game, play = undone(screen, "road", FEW_TURNS)
    play(9)
    assert (game.redoable(), game.state.road_ahead, screen.page.plays) == (0, 9, True)


def test_a_card_under_the_camera_asks_too_and_a_second_waits(screen):
    fixes = "; ".join(f"fix life {n}" for n in range(4))
    game = game_at(opening(land="L03"), fixes, store=screen.shell.store, deck=practice_deck())
    for _turn in range(4):
        game.undo()
    screen.shell.act(lambda: open_game(screen.shell, game))
    screen.show(Series.PRACTICE, "R01")
    screen.show(Series.PRACTICE, "R02")
    assert (game.state.row, game.redoable()) == ((), 4)
    screen.touch("discard")
    assert (game.state.row, game.redoable()) == (("R01",), 0)
