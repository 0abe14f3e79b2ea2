"""A card with no sticker, shown for the first time away from the play screen."""

import pytest

from companion.games.road.screens.change_page import RoadChangePage
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from tests.games.road.screens.bare import Spot
from tests.games.road.screens.owner import morning, own
from tests.games.road.screens.test_bare_cards import pictures


def face_up(screen):
    screen.touch_all("new", "mode survivor", "start", "face up")
    return Spot(screen)


def test_a_trade_card_is_asked_for_its_letter_and_then_taught(screen):
    face_up(screen).show("GD", "Compass")
    screen.touch_all("other", "GD")
    assert (type(screen.page), screen.page.lesson.card.name) == (EditorPage, "Compass")
    assert list(pictures(screen)) == ["GD"]


@pytest.mark.slow
def test_a_pile_of_trade_cards_takes_only_what_is_laid_down_in_its_order(screen):
    spot = face_up(screen)
    spot.show("GD", "Compass")
    screen.touch_all("close", "pile")
    spot.wait(1)
    spot.show("GA", "Jar of Honey")
    spot.show("GC", "Splint")
    assert "That is not Old Bible" in screen.text
    assert "Green A: Jar of Honey" in screen.text
    assert list(pictures(screen)) == ["GA"]


def crossed(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R01", "Shopping Center")
    screen.press(Key.CONFIRM)
    if isinstance(screen.page, EditorPage):
        screen.touch("close")
    return game, spot


@pytest.mark.slow
def test_the_card_that_was_really_drawn_can_be_one_that_is_new(screen):
    game, spot = crossed(screen)
    spot.clear()
    screen.touch_all("menu", "log", f"line {len(game.past()) - 1}", "drawn")
    spot.show("R16", "Flooded Metro")
    screen.press(Key.CONFIRM)
    assert isinstance(screen.page, RoadChangePage)
    screen.touch("accept")
    assert game.deck.cards[game.state.card].name == "Flooded Metro"
    assert len(pictures(screen)) == 2


@pytest.mark.slow
def test_undo_calls_a_card_by_the_name_that_it_forgets(screen):
    crossed(screen)
    screen.press(Key.UNDO)
    assert own(screen, "R01") == {"id": "R01"}
    assert ("Shopping Center" in screen.text, "R01" in screen.text) == (True, False)


@pytest.mark.slow
def test_undo_keeps_what_was_taught_once_another_game_has_been_played(screen):
    game, _spot = crossed(screen)
    screen.shell.act(screen.shell.go_home)
    screen.touch_all("new", "mode survivor", "start")
    screen.shell.act(lambda: open_game(screen.shell, game))
    screen.press(Key.UNDO)
    assert (game.state.row, own(screen, "R01")["name"]) == ((), "Shopping Center")


@pytest.mark.slow
def test_redo_brings_a_face_back_after_the_game_was_closed(screen):
    crossed(screen)
    before = pictures(screen)
    screen.press(Key.UNDO)
    assert pictures(screen) == {}
    screen.shell.act(screen.shell.go_home)
    screen.touch_all("continue", "menu", "redo")
    assert (pictures(screen), len(screen.shell.pictures.all)) == (before, 1)
