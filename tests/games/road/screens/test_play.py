"""Whole games and single moments on the real screens."""

from dataclasses import replace

import pytest
from kivy.core.window import Keyboard

from card_markers import Series, marker_of
from companion.core.replay import replay
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.demo.autopilot import play_game, start_game
from companion.games.road.game import GAME as ROAD
from companion.games.road.screens.play import open_game
from companion.hardware.buttons import Key
from companion.hardware.simulated.scan_spot import ScanSpot, ShownCard
from companion.hardware.status import Status
from tests.games.road.scripts import SAMPLE, game_at, lines, opening
from tests.ui.screen import Screen
from tests.ui.tours import road as tour


def seat(screen, *script, deck=SAMPLE):
    game = game_at(*script, store=screen.shell.store, deck=deck)
    screen.shell.act(lambda: open_game(screen.shell, game))
    return game


def keys(screen, *names):
    for name in names:
        screen.key(Keyboard.keycodes[name])


def test_the_market_shows_every_stall_and_a_deal_takes_two_touches(screen):
    game = seat(screen, opening("F04", "F05", "F06"), "road R07; cross")
    assert {"GA", "OA", "RA"} <= set(screen.keys)
    place = screen.shell.stage.find("OA").box
    screen.touch("OA")
    assert screen.shell.stage.find("OA").box == place  # so a double touch pays nothing
    screen.touch("pay F05 F06")
    assert game.state.inventory == ("F04", "OA")


def test_a_fourth_stall_and_a_sixth_card_are_a_leaf_further(screen):
    deck = amended(SAMPLE, [("R07", "cross", "market 3 4 5, encounter")])
    for letter in "DEFG":
        deck = with_card(deck, replace(deck.cards["GC"], id=f"G{letter}"))
    script = "road R07; cross; pass; meet E02; back trade; face"
    game = seat(screen, opening("F08", "F05", "F04"), script, deck=deck)
    for key in ("RA", "RA", "market:GG", "market:GA", "pay F08"):
        screen.touch(key)
        assert screen.faults() == []
    assert lines(game)[0] == "trade market F08 for GG GA"


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 6])
def test_a_whole_game_from_frames_touches_and_mock_pins(screen, seed):
    screen.touch("demo")
    screen.page.seed = seed
    page = start_game(screen, seed)
    for _ in play_game(screen, page):
        assert screen.faults() == []
        assert "nofficial" in screen.text
    assert screen.keys == ["undo", "review", "log", "again", "home"]
    record = page.game.store.record(page.game.store.latest())
    assert replay(ROAD, practice_deck(), record).state == page.game.state
    assert screen.shell.store.latest() is None, "a demo stores nothing"
    screen.press(Key.UNDO)
    assert not page.game.state.outcome


@pytest.mark.slow
def test_a_card_that_lies_there_and_flickers_is_one_input(screen):
    game = seat(screen, opening())
    spot, card = ScanSpot(1), ShownCard(marker_of(Series.OWN, "R02"))
    for number, cards in enumerate([[card]] * 10 + [[]] * 4 + [[card]] * 30):
        spot.show(cards)
        screen.see(spot.frame(), number / 15)
        if number == 8:
            screen.touch("turn")
    assert (lines(game), game.notice) == (["turn"], "")


def test_an_unavailable_action_says_why(screen):
    game = seat(screen, opening(), "road R06")
    screen.touch("cross")
    assert "Needs the Rope" in screen.text
    assert "The Raised Bridge needs the Rope" in screen.text
    assert lines(game) == ["road R06"]


def test_the_buttons_pick_a_back_that_the_camera_has_not_read(screen):
    screen.shell.scanner.status = Status(True, "A camera")
    game = seat(screen, opening(), "road R02; cross; meet E01")
    screen.press(Key.DESTINY)
    screen.press(Key.DESTINY)
    screen.press(Key.CONFIRM)
    assert (game.state.destiny, lines(game)) == (4, ["back attack"])


def test_a_card_is_picked_by_name_or_shown_over_another_page(screen):
    game = seat(screen, opening())
    screen.touch("pick")
    screen.touch("R02")
    screen.touch("turn")
    screen.touch_all("menu", "decks")
    assert "Old Bible" in screen.text
    screen.show(Series.OWN, "R01")
    assert (lines(game), screen.page.game) == (["road R01"], game)


def test_the_keyboard_stands_in_for_touch_and_buttons(screen):
    game = seat(screen, opening(), "road R02")
    keys(screen, "down", "down", "enter")
    assert lines(game) == ["turn"]
    keys(screen, "u", "spacebar")
    assert lines(game) == ["cross"]
    game.pick("E01")
    game.scan(marker_of(Series.BACK, "none"))
    keys(screen, "d", "backspace", "r")
    assert lines(game) == ["destiny"]


def test_a_gauge_is_corrected_in_two_touches_and_undone(screen):
    game = seat(screen, opening())
    screen.touch("set moral")
    screen.touch("2")
    assert (lines(game), game.undo_label) == (["fix moral 2"], "Correction")
    screen.press(Key.UNDO)
    assert game.state.moral == 4


def test_the_inventory_is_rescanned_as_one_correction(screen):
    game = seat(screen, opening("F01", "F02"))
    screen.touch_all("menu", "correct", "rescan")
    screen.show(Series.OWN, "F02")
    screen.show(Series.OWN, "E05")
    screen.show(Series.OWN, "R01")
    assert "is a Road card" in screen.text
    screen.touch_all("close", "done")
    assert lines(game) == ["fix inventory F02 E05"]


@pytest.mark.parametrize(
    ("touches", "line"),
    [
        (("add", "RA"), "fix add RA"),
        (("remove", "F01"), "fix remove F01"),
        (("roads", "2"), "fix roads 2"),
        (("fatalities", "1"), "fix fatalities 1"),
        (("card", "R04"), "fix card R04"),
        (("return", "R02"), "fix return R02"),
    ],
)
def test_each_correction_is_on_the_menu(screen, touches, line):
    game = seat(screen, opening("F01"), "road R02; turn; road R01")
    screen.touch_all("menu", "correct", *touches)
    assert lines(game) == [line]


def test_a_name_is_only_ever_text(screen):
    name = "[size=x]{card}%s"
    seat(screen, opening(), "road R06", deck=amended(SAMPLE, [("R06", "name", name)]))
    screen.touch("cross")
    assert f"The {name} needs the Rope" in screen.text


def test_a_long_press_explains_and_plays_nothing(screen):
    game = seat(screen, opening("F04"), "road R06")
    for key, words in (("set life", "end a day"), ("bypass", "wavy arrow"), ("F04", "Tin Can")):
        screen.hold(key)
        assert words in screen.text
        screen.touch("close")
    assert (lines(game), game.draft.selected) == (["road R06"], "")


def test_the_leds_show_which_buttons_are_live(screen):
    lit = []
    screen.buttons.light = lit.append
    screen.shell.scanner.status = Status(True, "A camera")
    seat(screen, opening(), "road R02; cross; meet E01")
    assert lit[-1] == {Key.UNDO, Key.DESTINY}
    screen.touch("back none")
    assert lit[-1] == set(Key)


@pytest.mark.parametrize(
    "wake",
    [
        lambda screen: screen.touch("turn"),
        lambda screen: screen.press(Key.CONFIRM),
        lambda screen: screen.press(Key.UNDO),
        lambda screen: screen.key(13),
        lambda screen: screen.key(ord("u")),
    ],
)
def test_the_screen_dims_and_an_input_only_wakes_it(screen, wake):
    game, dimmer = seat(screen, opening(), "road R02"), screen.shell.dimmer
    later = dimmer.clock() + 301
    dimmer.clock = lambda: later
    screen.shell.poll()
    assert dimmer.dimmed
    assert screen.shell.scanner.idle
    wake(screen)
    assert (dimmer.dimmed, lines(game)) == (False, ["road R02"])


def test_several_games_stay_open_and_resume(tmp_path):
    with Screen(tmp_path) as screen:
        first = seat(screen, opening(), "road R06").stored.id
        seat(screen, opening(), "road R01")
    with Screen(tmp_path) as screen:
        screen.press(Key.CONFIRM)
        assert "Choose an action for the Shopping Center." in screen.text
        screen.touch_all("menu", "home", "games", f"game {first}")
        assert "Choose an action for the Raised Bridge." in screen.text


def test_a_typed_digit_highlights_its_number(screen):
    game = seat(screen, opening())
    screen.touch("set life")
    screen.app._text_input(None, "2")
    keys(screen, "enter")
    assert lines(game) == ["fix life 2"]


def test_with_no_camera_confirm_opens_the_names(screen):
    seat(screen, opening())
    screen.press(Key.CONFIRM)
    assert "Which card is it?" in screen.text


def test_the_three_buttons_alone_choose_what_to_drop(screen):
    tour.seat(screen, tour.MOMENTS["heavy"])
    game = screen.page.game
    before = game.state.inventory
    screen.press(Key.CONFIRM)
    assert (game.state.inventory, "with Destiny" in screen.text) == (before, True)
    for key in (Key.DESTINY, Key.DESTINY):
        screen.press(key)
    dropped = screen.shell.stage.painter.focus.split()[-1]
    screen.press(Key.CONFIRM)
    assert set(before) - set(game.state.inventory) == {dropped}
