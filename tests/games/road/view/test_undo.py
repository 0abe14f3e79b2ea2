"""What Undo takes back, and what it says."""

import pytest

from companion.games.road.view.play_view import play_view
from tests.games.road.scripts import game_at, opening

TRADER = "road R15; cross; meet E02; back trade; face"


@pytest.mark.parametrize(
    ("script", "touch"),
    [
        ("road R03", lambda game: game.touch("F01")),
        (f"{TRADER}; trade E02 F01 for GA", lambda game: game.buy("GC", 0)),
        (f"{TRADER}; trade E02 F01 for GA", lambda game: game.touch("F02")),
    ],
)
def test_it_first_closes_an_item_or_clears_the_balance(script, touch):
    game = game_at(opening("F01", "F02"), script)
    head, draft = game.head, game.draft
    touch(game)
    assert game.draft != draft
    game.undo()
    assert (game.head, game.draft) == (head, draft)
    game.undo()
    assert game.head == head - 1


def test_after_a_six_it_takes_back_only_the_roll(monkeypatch):
    monkeypatch.setattr("companion.games.road.controller.chance.roll", lambda _seed: 6)
    game = game_at("start traveller; find F01; find F02")
    head = game.head
    game.roll()
    game.undo()
    assert (game.head, play_view(game).default) == (head, "roll")


@pytest.mark.parametrize("script", ["fix roads 0; fix fatalities 1; fatality X01", "road R03"])
def test_a_card_that_was_flipped_and_discarded_is_put_back_in_one_step(script):
    game = game_at(opening(), script)
    game.undo()
    (chore,) = play_view(game).chores
    assert chore.endswith("back face down")


def test_it_names_a_move_as_its_button_did():
    game = game_at(opening("F01"), TRADER)
    game.undo()
    assert play_view(game).summary == ("Undone: Trade",)
