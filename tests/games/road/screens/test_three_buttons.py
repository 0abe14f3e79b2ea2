"""Every kind of decision, with no touch."""

import pytest

from companion.games.road.controller.draft import Draft
from companion.games.road.rules import steps as st
from companion.hardware.buttons import Key
from companion.ui.lists import MenuPage
from tests.games.road.screens.owner import morning, show
from tests.games.road.scripts import lines
from tests.ui.tours.road import MOMENTS, seat


def take(screen, key, most):
    for _press in range(most):
        if screen.shell.stage.painter.focus != key:
            screen.press(Key.DESTINY)
    assert screen.shell.stage.painter.focus == key
    screen.press(Key.CONFIRM)


@pytest.mark.parametrize("action", ["bypass", "turn"])
def test_each_open_action_of_a_road_card_is_a_press_away(screen, action):
    seat(screen, MOMENTS["road"])
    game = screen.page.game
    take(screen, action, 1)
    assert (game.last[0].line, game.state.destiny) == (action, 4)


@pytest.mark.parametrize(
    ("moment", "line"),
    [
        *(("fight", f"face; {answer}") for answer in ("fight", "refuse", "sacrifice E06")),
        ("fight", "destiny"),
        ("ally", "face; decline"),
        ("special", "face; choose 2"),
    ],
)
def test_every_answer_to_a_reaction_is_reached_while_a_credit_can_be_spent(screen, moment, line):
    game = seat(screen, MOMENTS[moment])
    head = game.head
    screen.press(Key.CONFIRM)
    take(screen, line, 4)
    assert (game.head, lines(game)[: line.count(";") + 1]) == (head + 1, line.split("; "))
    assert game.state.destiny == (3 if line == "destiny" else 4)


def test_destiny_spends_at_once_and_a_lone_answer_takes_one_confirm(screen):
    game = seat(screen, MOMENTS["fight"])
    screen.press(Key.DESTINY)
    screen.touch("back trade")
    screen.press(Key.CONFIRM)
    assert (game.state.destiny, lines(game)) == (3, ["face"])


@pytest.mark.parametrize("moment", ["fight", "trade-reaction", "crowded-offers"])
def test_a_reaction_says_that_destiny_spends(screen, moment):
    seat(screen, MOMENTS[moment])
    assert "Destiny button spends a credit" in screen.text or "or spend Destiny" in screen.text


def test_undo_only_closes_the_answers(screen):
    game = seat(screen, MOMENTS["fight"])
    head = game.head
    screen.press(Key.CONFIRM)
    assert "spends a credit" not in screen.text
    screen.press(Key.UNDO)
    assert (game.head, "spends a credit" in screen.text) == (head, True)


def test_confirm_at_a_free_choice_of_destination_says_how_to_choose(screen):
    game = seat(screen, MOMENTS["destination"])
    assert "Rolled 2: High Refuge (B)" in screen.text
    screen.shell.act(lambda: game.redraft(Draft(rolled_six=True)))
    screen.press(Key.CONFIRM)
    assert ("with Destiny" in game.notice, "Rolled 2" in screen.text) == (True, False)


def test_a_card_is_bought_and_trading_ended(screen):
    seat(screen, MOMENTS["trade"])
    game = screen.page.game
    take(screen, "GB", 2)
    screen.press(Key.CONFIRM)
    assert "GB" in game.state.inventory
    screen.press(Key.CONFIRM)
    assert isinstance(game.state.prompt, st.BetweenCards)


def test_an_item_and_the_menu_are_reached_between_cards(screen):
    seat(screen, MOMENTS["flip"])
    game = screen.page.game
    take(screen, "menu", 7)
    assert isinstance(screen.page, MenuPage)
    screen.press(Key.UNDO)
    take(screen, item := game.state.inventory[1], 3)
    assert game.draft.selected == item


def test_the_editor_goes_round_the_suggested_row_first(screen):
    morning(screen)
    show(screen, "R01")
    screen.touch_all("life-1", "bypass no")
    take(screen, "turn_around 0", 5)
    assert screen.shell.store.watched["my-deck.toml"].load().cards["R01"].values["turn_around"] == 0


def test_a_first_road_card_is_taught_with_nothing_to_suggest(screen):
    game = morning(screen)
    show(screen, "R01")
    for key, most in (("encounter", 4), ("bypass nothing", 3), ("turn_around 2", 3)):
        take(screen, key, most)
    assert (game.state.row, game.deck.cards["R01"].missing) == (("R01",), ())
