"""A cost is shown and told with the card that causes it."""

import pytest

from companion.games.road.rules import events as ev
from companion.games.road.view.play_view import play_view
from companion.games.road.view.story import story
from tests.games.road.scripts import SAMPLE, game_at, opening

FIELD = "fix value R16 cross finding, encounter, moral-1; road R16; cross"
MET = f"{FIELD}; find F01; meet E01"


def choice(game, key):
    return next(choice for choice in play_view(game).choices if choice.key == key)


@pytest.mark.parametrize("moral", [4, 1, 0])
def test_dropping_an_item_does_not_preview_the_rest_of_the_road_card(moral):
    game = game_at(opening("F02", "F08", "F13"), f"fix moral {moral}", FIELD, "find F01")
    drop, to_come = choice(game, "drop F13"), play_view(game).to_come
    assert (drop.leaves, [chip.icon for chip in drop.chips]) == ((), ["weight"])
    assert (to_come.cards, to_come.chips[-1].icon) == ("Field", "moral")
    assert (to_come.dangerous, drop.fatal) == (moral <= 1, moral == 0)


@pytest.mark.parametrize(("moral", "note"), [(4, "They win"), (0, "Fatal afterwards")])
def test_a_fight_previews_only_its_own_cost(moral, note):
    fight = choice(game_at(opening(), f"fix moral {moral}", MET, "back attack"), "face; fight")
    assert (fight.leaves, fight.note) == ((("life", 3),), note)


def test_a_fight_warns_where_it_and_the_road_card_together_empty_a_gauge():
    script = "fix life 2; fix value R15 cross encounter, life-1; road R15; cross; meet E01"
    fight = choice(game_at(opening(), script, "back attack"), "face; fight")
    assert (fight.leaves, fight.note) == ((("life", 1),), "Life at 0 afterwards")


def test_the_cost_after_an_encounter_names_the_road_card():
    game = game_at(opening(), MET, "back attack")
    choice(game, "face; fight").act()
    told = ["The Thief beats you, 2 against 0", "Life −1", "Field: Moral −1"]
    assert list(play_view(game).summary) == told
    assert story(game.deck, game.events())[-3:] == told


def test_the_destinations_penalty_is_not_charged_to_an_item_used_at_dawn():
    dawn = [ev.Headed("B"), ev.Dawned(6), ev.Parted("F04", "used")]
    costs = [ev.GaugeMoved("life", 1, 3), ev.GaugeMoved("life", -2, 1)]
    assert story(SAMPLE, dawn + costs)[2:] == ["You use the Tin Can", "Life +1", "Peak: Life −2"]


def test_a_trader_who_is_passed_by_says_why():
    game = game_at(opening("F01"), "road R15; cross; meet E01; back trade; face")
    assert play_view(game).summary == ("You can't pay the price, so there is no deal",)


def test_an_encounter_that_takes_an_item_stays_on_the_screen():
    game = game_at(opening("F01", "F02"), "road R15; cross; meet E01; back none; face")
    assert "without looking" in play_view(game).instruction
    assert play_view(game).face.id == "E01"


def test_a_fatality_stays_beside_its_costs_while_another_waits():
    game = game_at(opening(), "fix roads 0; fix fatalities 2; fatality X01")
    assert play_view(game).face.id == "X01"


def test_a_cost_that_follows_a_find_is_not_the_findings():
    game = game_at(opening(), "fix value R16 cross finding, moral-1; road R16; cross; find F01")
    assert (play_view(game).face.id, play_view(game).cause.id) == ("F01", "R16")
