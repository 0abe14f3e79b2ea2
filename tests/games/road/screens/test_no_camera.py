"""A first game with the owner's deck, by touch alone."""

import pytest

from companion.hardware.buttons import Key
from tests.games.road.screens.owner import own, replays


def at_the_lands(screen):
    screen.touch_all("new", "mode survivor", "start", "destination A")
    assert "Your Destination is row A" in screen.text
    screen.touch("close")
    return screen.page.game


def test_the_rope_is_not_hidden_among_other_cards(screen):
    screen.touch_all("new", "mode traveller", "start")
    assert "pick it by name" in screen.text
    screen.touch("pick")
    assert [tile.title for tile in screen.page.tiles] == ["Rope", "Gas Mask"]


def test_the_rope_says_how_it_works(screen):
    screen.touch_all("new", "mode traveller", "start", "pick", "rope", "value 2", "weight 2")
    screen.touch("F01")
    assert "It works by itself" in screen.text


def test_a_six_says_why_the_rows_are_asked_for(screen, monkeypatch):
    monkeypatch.setattr("companion.games.road.controller.chance.roll", lambda _seed: 6)
    screen.touch_all("new", "mode survivor", "start", "roll")
    assert "The roll lets you choose" in screen.text


def test_pick_by_name_lists_names_and_each_only_once(screen):
    game = at_the_lands(screen)
    screen.touch("pick")
    assert [tile.title for tile in screen.page.tiles] == ["A new card", "Cerbere", "Diomede"]
    screen.touch_all("name Cerbere", "pick")
    assert [tile.title for tile in screen.page.tiles] == ["A new card", "Diomede"]
    assert own(screen, "L01")["roads"] == 5
    assert replays(game)


def test_the_questions_say_which_land_they_mean(screen):
    at_the_lands(screen)
    screen.touch_all("pick", "new card", "pick", "new card")
    assert "Which is the first Land?" in screen.text
    screen.touch("Cerbere")
    assert "What is on the first Land?" in screen.text
    screen.touch("close")
    assert "Which is the second Land?" in screen.text
    assert screen.text.count("A second copy") == 1


@pytest.mark.parametrize("keys", [["pick"], ["pick", "new card", "pick", "new card"]])
def test_confirm_with_nothing_highlighted_says_what_to_do(screen, keys):
    at_the_lands(screen)
    screen.touch_all(*keys)
    screen.press(Key.CONFIRM)
    assert "press Destiny to highlight one" in screen.text
    screen.press(Key.DESTINY)
    assert "press Destiny to highlight one" not in screen.text
