"""A first game with the owner's deck, by touch alone."""

import pytest

from companion.core.views import Chip
from companion.games.road.deck.amendments import with_card
from companion.games.road.rules.cards import Card, Kind
from companion.games.road.view.faces import tile
from companion.games.road.view.play_view import play_view, without_camera
from companion.hardware.buttons import Key
from tests.games.road.screens.owner import own, replays
from tests.games.road.scripts import SAMPLE, game_at, opening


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


def test_back_from_naming_a_new_card_returns_to_the_list(screen):
    screen.touch_all("new", "mode traveller", "start", "pick", "rope", "value 2", "weight 2")
    game = screen.page.game
    screen.touch("pick")
    listed, before = screen.page.tiles, game.state
    for leave in (lambda: screen.touch("close"), lambda: screen.press(Key.UNDO)):
        screen.touch("new card")
        assert "Type its name" in screen.text
        leave()
        assert (screen.page.tiles, game.state) == (listed, before)


def test_back_from_naming_a_land_returns_to_the_last_list(screen):
    at_the_lands(screen)
    screen.touch("pick")
    assert "Which is the first Land?" in screen.text
    screen.touch_all("new card", "pick", "new card", "close")
    assert screen.page.title == "Which is the second Land?"
    screen.touch("new card")
    assert "Which is the first Land?" in screen.text
    screen.touch_all("Cerbere", "close", "close")
    assert screen.page.title == "Which is the second Land?"
    assert own(screen, "L01")["name"] == "Cerbere"


def test_undo_among_the_rows_takes_back_the_six(screen, monkeypatch):
    monkeypatch.setattr("companion.games.road.controller.chance.roll", lambda _seed: 6)
    screen.touch_all("new", "mode survivor", "start", "roll")
    screen.press(Key.UNDO)
    assert not screen.page.game.draft.rolled_six


def test_lands_with_no_name_are_told_apart_by_their_road_cards():
    lands = (Card(f"L0{n}", Kind.LAND, {"roads": n, "effect": ((),)}) for n in (3, 4))
    chips = [tile(with_card(SAMPLE, land), land.id).chips[0] for land in lands]
    assert chips == [Chip("road", "3"), Chip("road", "4")]


def test_nothing_asks_for_a_card_to_be_shown(screen):
    screen.touch_all("new", "mode survivor", "start")
    assert "Roll for your Destination (6: choose)." in screen.text
    screen.touch_all("destination A", "close", "pick", "new card")
    assert "Pick the second Land by name" in screen.text
    game = game_at(opening(), "road R15; cross; meet E01")
    assert without_camera(game, play_view(game)).instruction.startswith("Touch the symbol")
