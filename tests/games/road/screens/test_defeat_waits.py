"""A step that loses the game waits for Confirm."""

import pytest

from card_markers import Series
from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended
from companion.games.road.rules import steps as st
from companion.games.road.view.play_view import play_view
from companion.hardware.buttons import Key
from tests.games.road.scenarios.tales import game_of, rule
from tests.games.road.scripts import SAMPLE, game_at, lines, opening
from tests.ui.tours.road import seat

LAST_NIGHT = f"{opening('F10', 'F08')}; fix moral 1; fix roads 0; fix fatalities 1"


@pytest.mark.parametrize(
    ("script", "card"),
    [
        (LAST_NIGHT, "X01"),
        (f"{opening()}; fix moral 0; road R09; cross", "F04"),
        (f"{opening('F04', 'F05')}; fix life 1; road R04; cross; meet E11; back none; face", "F04"),
    ],
)
def test_a_card_that_loses_the_game_is_shown_until_confirm(screen, script, card):
    game = seat(screen, script)
    screen.show(Series.PRACTICE, card)
    screen.show(Series.PRACTICE, card)
    assert (game.state.outcome, play_view(game).face.id) == (None, card)
    assert "End the game" in screen.text
    screen.press(Key.CONFIRM)
    assert "The road ends here" in screen.text


def test_nothing_saves_the_player_once_the_card_is_up_but_undo_puts_it_back(screen):
    game = seat(screen, LAST_NIGHT)
    head = game.head
    screen.show(Series.PRACTICE, "X01")
    screen.touch("F08")
    screen.show(Series.PRACTICE, "X02")
    assert (game.head, list(map(str, game.draft.losing))) == (head, ["fatality X01"])
    assert RoadController(game.store, game.store.game(game.stored.id)).draft == game.draft
    screen.press(Key.UNDO)
    assert (game.head, game.draft.losing, "pick" in screen.keys) == (head, (), True)


def test_a_fatality_that_a_vision_showed_takes_one_touch(screen):
    seen = "road R04; cross; meet E07; back none; face; vision 1 X01; find F04; fix roads 0"
    game = seat(screen, f"{opening()}; fix moral 1; fix fatalities 1; {seen}")
    screen.touch("fatality X01")
    assert game.state.outcome == "moral"


def test_a_deal_that_a_scenario_makes_fatal_waits_too():
    script = "land L03; fix life 0; fix add F13; road R07; cross; trade market F13 for GA"
    game = game_of(rule("trade", 'effect = "life-1"'), script=script)
    view = play_view(game)
    assert (game.state.outcome, view.barter, view.face.id) == (None, None, "GA")
    view.choices[0].act()
    assert game.state.outcome == "life"


def test_a_market_out_of_reach_does_not_close_itself_on_a_fatal_cost():
    deck = amended(SAMPLE, [("R07", "cross", "market 3 4 5, life-5")])
    game = game_at(opening(), "road R07; cross", deck=deck)
    assert (lines(game), game.state.prompt) == (["cross"], st.Trading())
    assert play_view(game).barter.done.fatal
