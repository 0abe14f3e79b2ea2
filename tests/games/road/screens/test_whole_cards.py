"""A card is taught once and whole, nothing is chosen blind, and Undo takes teaching back."""

from statistics import mean

import pytest

from companion.bench.teaching import teach_all
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.library import Library
from companion.games.road.demo.teacher import copy_card
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.games.road.screens.deck.editor import EditorPage
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from tests.games.road.screens.bare import Spot, stickered
from tests.games.road.screens.owner import morning, own, play, replays, show, taught
from tests.games.road.screens.test_bare_overhead import Table
from tests.games.road.screens.test_overhead_play import Above
from tests.games.road.scripts import lines
from tests.ui.screen import Screen

PRINTED = practice_deck()
FORD = "life-1", "bypass nothing", "turn_around 2"
TAUGHT_FORD = {"turn_around": 2, "bypass": "nothing", "cross": "life-1"}


def copy(screen):
    return copy_card(screen, screen.page, PRINTED.cards[screen.page.lesson.card.id])


def focus(screen):
    return screen.shell.stage.painter.focus


def asked(screen):
    lesson = screen.page.lesson
    return lesson.card.id, *lesson.lacking


@pytest.mark.slow
def test_the_whole_deck_is_taught_as_printed_within_the_touches_aimed_for(screen):
    deck, touches = teach_all(screen, 0, rulebook=True)
    for printed in PRINTED.cards.values():
        card = deck.cards[printed.id]
        keys = printed.values.keys() - {"back", *["type"] * (card.kind is Kind.ROAD)}
        assert {key: card.values[key] for key in keys} == {key: printed.values[key] for key in keys}
    roads = [touches.pop(card) for card in PRINTED.ids[Kind.ROAD]]
    assert (round(mean(roads), 1) <= 6, mean(touches.values()) <= 4) == (True, True)


@pytest.mark.parametrize(
    "touches",
    [
        FORD,
        ("turn_around 2", "bypass nothing", "life-1", "ok"),
        ("turn_around 2", "bypass no", "life-1", "bypass", "bypass nothing"),
        ("turn_around 1", "moral-1", "undo", "life-1", "turn_around 2", "bypass nothing"),
    ],
)
def test_values_are_given_in_any_order_and_a_change_of_mind_is_no_correction(screen, touches):
    game = morning(screen)
    show(screen, "R07")
    screen.touch_all(*touches)
    assert (lines(game), own(screen, "R07")) == (["road R07"], {"id": "R07", **TAUGHT_FORD})
    assert ("unknown" in screen.text, game.state.tally.corrected) == (False, False)
    assert replays(game)


def test_the_likeliest_value_is_highlighted_and_never_filled_in(screen):
    taught(screen, "R01 turn_around 3", "R02 turn_around 3", "R03 turn_around 1")
    morning(screen)
    show(screen, "R07")
    screen.touch_all("life-1", "bypass no")
    assert focus(screen) == "turn_around 3"
    screen.touch("close")
    assert "turn_around" not in own(screen, "R07")


def test_the_three_buttons_teach_a_card(screen):
    game = morning(screen)
    show(screen, "R07")
    for key in FORD:
        while focus(screen) != key:
            screen.press(Key.DESTINY)
        screen.press(Key.CONFIRM)
    assert (lines(game), own(screen, "R07")) == (["road R07"], {"id": "R07", **TAUGHT_FORD})


@pytest.mark.slow
@pytest.mark.parametrize("sticker", [True, False])
def test_an_encounter_whose_name_was_read_is_never_asked_who_it_is(screen, sticker):
    taught(screen, "R01 cross encounter", "R01 bypass no", "R01 turn_around no")
    game, spot = morning(screen), Spot(screen)
    show(screen, "R01")
    spot.show(stickered("E12", "E01") if sticker else "E12", "Tinker")
    screen.touch_all(*["learn"] * (not sticker), "finding", "trade orange", "trade orange 2")
    screen.touch("strength 2")
    assert (lines(game), own(screen, "E01")["name"]) == (["meet E01"], "Tinker")


def test_a_card_with_no_name_is_not_whole_until_it_is_known_not_to_be_the_rope(screen):
    screen.touch("deck")
    show(screen, "F01")
    screen.touch_all("type other", "use no", "value 2", "weight 1")
    assert Library(screen.shell.folder).load().cards["F01"].missing
    screen.touch("Rope")
    assert own(screen, "F01").items() >= {"tags": ["rope"], "value": 2, "weight": 1}.items()


def test_a_stickered_card_takes_the_name_that_is_read_and_what_it_brings(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show(stickered("R06", "R17"), "Raised Bridge")
    assert asked(screen) == ("R17", "turn_around")
    screen.touch("turn_around 2")
    assert (game.state.row, own(screen, "R17")["cross"]) == (("R17",), "need rope")


def test_a_misread_name_takes_what_it_brought_with_it(screen):
    morning(screen)
    Spot(screen).show(stickered("R06", "R17"), "Darkness")
    screen.touch_all("name", "type")
    screen.page.text = "Dusk"
    screen.touch("ok")
    assert own(screen, "R17") == {"id": "R17", "name": "Dusk"}


@pytest.mark.slow
def test_overhead_a_bare_card_is_taught_and_then_played_once(screen):
    table = Table(screen)
    table.read("Minefield")
    table.lay(p1="R21")
    screen.press(Key.CONFIRM)
    table.lay(seconds=1)
    screen.touch_all(*FORD)
    table.lay()
    assert (type(screen.page), lines(table.game)) == (PlayPage, ["road R01"])


@pytest.mark.slow
def test_overhead_the_reaction_is_read_once_the_encounter_is_taught(screen):
    taught(screen, "R01 cross encounter", "R01 bypass no", "R01 turn_around no")
    game, above = morning(screen), Above(screen, "attack")
    screen.shell.act(screen.page.update)
    above.wait(2)
    above.lay("R01")
    above.lay("E01", seconds=2)
    screen.touch_all("name", "Thief")
    above.wait(1)
    assert game.state.prompt == st.Reaction("E01", "attack")


def test_a_card_that_was_put_off_shows_a_cost_before_it_is_paid(screen):
    game = morning(screen)
    show(screen, "R07")
    screen.touch("close")
    assert (lines(game), screen.text.count("unknown")) == (["road R07"], 6)
    screen.touch_all("bypass", "energy-1", "energy-1", "ok")
    assert (game.state.energy, focus(screen)) == (4, "bypass")
    screen.press(Key.CONFIRM)
    assert (game.state.energy, own(screen, "R07")) == (2, {"id": "R07", "bypass": "energy-2"})
    assert replays(game)


def meet_the_thief(screen):
    show(screen, "R01")
    screen.touch_all("encounter", "bypass no", "turn_around no")
    show(screen, "E01")
    screen.touch_all("name", "Thief", "back attack")


def test_the_elixirs_kind_is_asked_before_the_fight_is_offered(screen):
    screen.touch_all("new", "mode survivor", "character leopoldine", "start")
    for card, tag in (("F01", "rope"), ("F07", "elixir")):
        show(screen, card)
        screen.touch_all(f"is {tag}", "weight 1", "close")
    screen.touch_all("destination A", "close")
    show(screen, "L01", "L02")
    screen.touch_all("effect nothing", "roads 5", "close", "land L01 over L02")
    meet_the_thief(screen)
    assert asked(screen) == ("F07", "type")
    screen.touch("type care")
    assert "0 | Your Strength | 2 | Their Strength" in screen.text
    assert "Fight | −1 | They win | Refuse | −1 | Destiny" in screen.text


def test_a_traded_weapon_is_offered_whole_and_its_strength_is_asked_before_a_fight(screen):
    taught(screen, "R02 cross market 0 0 0", "R02 bypass no", "R02 turn_around no")
    game = morning(screen)
    show(screen, "R02")
    screen.touch("OA")
    assert (asked(screen)[0], game.state.inventory) == ("OA", ())
    screen.touch_all("type weapon", "weight 1", "value 3", "name", "none", "close")
    screen.press(Key.CONFIRM)
    screen.touch("pass")
    meet_the_thief(screen)
    assert asked(screen) == ("OA", "strength")
    screen.touch("strength 3")
    assert "You win" in screen.text


def test_a_question_that_is_declined_is_not_put_again(screen):
    taught(screen, "R01 cross encounter", "R01 bypass no", "R01 turn_around no")
    game = morning(screen)
    show(screen, "R01", "E05")
    screen.touch_all("close", "back attack")
    assert asked(screen) == ("E05", "strength")
    screen.touch("close")
    assert (type(screen.page), type(game.state.prompt)) == (PlayPage, st.Reaction)
    screen.touch_all("undo", "undo")
    assert isinstance(game.state.prompt, st.Meet)


def test_what_can_be_paid_with_is_asked_before_the_trade(screen):
    taught(screen, "R02 cross market 1 1 1", "R02 bypass no", "R02 turn_around no")
    taught(screen, "F01 weight 1", "F01 type food", "F01 tags no", "F01 power no")
    morning(screen)
    play(screen, "fix add F01")
    show(screen, "R02")
    screen.touch("close")
    assert asked(screen) == ("F01", "value")


def test_the_gas_mask_may_be_shown_before_the_rope(screen):
    screen.touch_all("new", "start")
    show(screen, "E11")
    game = screen.page.game
    for card in ("F02", "F01"):
        show(screen, card)
        assert copy(screen) == 3
    assert game.store.record(game.store.latest()) == "start equipped\nfind F01\nfind F02\n"


def test_the_trade_decks_are_taught_during_set_up_and_choose_no_destination(screen):
    screen.touch_all("new", "mode survivor", "start")
    game = screen.page.game
    screen.touch("face up")
    show(screen, "RA")
    copy(screen)
    screen.press(Key.CONFIRM)
    for _card in range(2):
        copy(screen)
    screen.touch_all("close", "close")
    assert [c for c in game.deck.ids[Kind.TRADE] if not game.deck.cards[c].missing] == [
        "GA",
        "GB",
        "RA",
    ]
    assert (game.head, game.undo_label) == (1, "Teach Old Bible")
    screen.touch("undo")
    assert (own(screen, "GB"), game.redo_label) == ({"id": "GB"}, "Teach Old Bible")
    screen.touch_all("menu", "redo")
    assert own(screen, "GB").items() >= {"value": 2, "keep": True, "tags": ["bible"]}.items()


def test_undo_takes_back_a_mistouched_darkness_after_a_restart_and_redo_restores_it(tmp_path):
    with Screen(tmp_path) as screen:
        morning(screen)
        show(screen, "R07")
        screen.touch_all("name", "Darkness", "moral-1", "ok")
        darkness = own(screen, "R07")
    with Screen(tmp_path) as screen:
        screen.touch_all("continue", "undo")
        assert (own(screen, "R07"), screen.page.game.state.moral) == ({"id": "R07"}, 4)
    with Screen(tmp_path) as screen:
        screen.touch_all("continue", "menu", "redo")
        game = screen.page.game
        assert (own(screen, "R07"), game.state.moral, replays(game)) == (darkness, 3, True)
        screen.touch("undo")
        show(screen, "R07")
        screen.touch_all(*FORD)
        assert own(screen, "R07") == {"id": "R07", **TAUGHT_FORD}
        assert (game.state.tally.corrected, replays(game)) == (False, True)


def test_what_undo_took_is_offered_again_when_the_card_comes_back(screen):
    morning(screen)
    show(screen, "R07")
    screen.touch_all(*FORD, "undo")
    show(screen, "R08")
    assert "before" not in screen.keys
    screen.touch_all(*FORD, "turn")
    show(screen, "R07")
    for _press in range(2):
        screen.press(Key.CONFIRM)
    assert (type(screen.page), own(screen, "R07")) == (PlayPage, {"id": "R07", **TAUGHT_FORD})


def test_undo_in_the_editor_goes_back_touch_by_touch_and_then_puts_the_card_back(screen):
    game = morning(screen)
    head = game.head
    show(screen, "R07")
    screen.touch_all("name", "Darkness")
    screen.press(Key.UNDO)
    assert (type(screen.page), own(screen, "R07")) == (EditorPage, {"id": "R07"})
    screen.press(Key.UNDO)
    assert (type(screen.page), game.head, game.draft.question) == (PlayPage, head, None)


def test_redo_plays_a_land_with_the_values_that_it_had(screen):
    game = morning(screen)
    screen.touch("undo")
    assert own(screen, "L01")["roads"] == 5
    screen.touch_all("undo", "undo")
    assert own(screen, "L01") == {"id": "L01"}
    show(screen, "L01", "L02")
    screen.touch_all("effect nothing", "roads 2", "close", "undo", "undo", "menu", "redo")
    assert (game.state.road_ahead, replays(game)) == (5, True)
