"""Cards with no stickers, from a camera's frames to the real screens."""

import time

import cv2
import numpy as np
import pytest
import segno

from card_markers import Series
from companion.games.road.deck.file import practice_deck, write_deck
from companion.games.road.deck.library import Library, library_of
from companion.games.road.learning.card_pictures import picture_of
from companion.games.road.learning.copies import next_copy
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Deck
from companion.games.road.screens.learning.new_card_page import NewCardPage
from companion.games.road.screens.learning.unknown_card_page import BackPage
from companion.games.road.screens.play import PlayPage
from companion.hardware.buttons import Key
from companion.store.pictures import Pictures
from tests.games.road.screens.bare import (
    Spot,
    bare,
    black_bordered,
    in_glare,
    stickered,
    with_number,
)
from tests.games.road.screens.owner import morning, own, play, replays
from tests.ui.screen import Screen


def pictures(screen):
    """By card, as they are on the disk."""
    deck, kept = Library(screen.shell.folder).load(), Pictures(screen.shell.folder)
    return {card: picture for card in deck.cards if (picture := picture_of(deck, kept, card))}


def learn(screen):
    """Learn the card, and put its values off."""
    screen.press(Key.CONFIRM)
    screen.touch("close")


def adopt(screen, way="by-names"):
    write_deck(file := screen.shell.folder / "friend.toml", Deck("Friend", practice_deck().cards))
    screen.touch_all("deck", "adopt", str(file), way, *[way] * (way == "as-is"))
    screen.shell.act(screen.shell.go_home)


@pytest.mark.slow
def test_one_confirm_learns_and_plays_a_card_and_undo_forgets_it(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R01", "SHOPPING CENTER")
    assert isinstance(screen.page, NewCardPage)
    assert ("Shopping Center" in screen.text, game.state.row) == (True, ())
    learn(screen)
    spot.wait(2)
    assert (game.state.row, game.notice, list(pictures(screen))) == (("R01",), "", ["R01"])
    assert own(screen, "R01")["turn_around"] == 2

    screen.press(Key.UNDO)
    assert (own(screen, "R01"), pictures(screen)) == ({"id": "R01"}, {})
    screen.shell.act(screen.page.redo)
    assert (own(screen, "R01")["name"], list(pictures(screen))) == ("Shopping Center", ["R01"])
    assert replays(game)


@pytest.mark.slow
def test_undo_names_the_card_that_had_the_id_last(screen):
    _game, spot = morning(screen), Spot(screen)
    for card, name in (("R01", "Shopping Center"), ("R02", "Caravan")):
        spot.show(card, name)
        learn(screen)
        screen.press(Key.UNDO)
        assert f"Put the {name} back" in screen.text


@pytest.mark.slow
def test_a_card_that_was_forgotten_is_learned_whole_again(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R01", "Shopping Center")
    learn(screen)
    spot.wait(0.3)
    screen.press(Key.UNDO)
    spot.wait(2)
    assert isinstance(screen.page, PlayPage)
    spot.show("R01", "Shopping Center")
    learn(screen)
    assert (game.state.row, own(screen, "R01")["turn_around"]) == (("R01",), 2)
    assert not game.state.tally.corrected


@pytest.mark.slow
@pytest.mark.parametrize("quarters", [0, 2])
def test_a_learned_card_plays_itself_after_a_restart_either_way_up(tmp_path, quarters):
    with Screen(tmp_path) as screen:
        morning(screen)
        Spot(screen).show("R16", "Flooded Metro")
        screen.touch_all("learn", "finding", "bypass nothing", "turn_around 1")
    with Screen(tmp_path) as screen:
        screen.touch_all("new", "mode survivor", "start", "destination A", "close")
        game = screen.page.game
        play(screen, "land L01")
        card = bare("R16")
        Spot(screen).show(card._replace(face=np.rot90(card.face, quarters).copy()))
        assert [game.deck.cards[card].title for card in game.state.row] == ["Flooded Metro"]


@pytest.mark.slow
def test_the_title_is_really_read(screen):
    morning(screen)
    Spot(screen, reads=False).show("R06")
    deadline = time.monotonic() + 120
    while screen.page.name is None and time.monotonic() < deadline:
        time.sleep(0.05)
        screen.shell.poll()
    assert screen.page.name == "Raised Bridge"


@pytest.mark.slow
def test_a_new_card_in_glare_says_so_until_it_lies_clear(screen):
    _game, spot = morning(screen), Spot(screen)
    spot.show(in_glare("R01"), "Shopping Center", seconds=2)
    assert "out of the glare" in screen.text
    spot.spot.show([black_bordered("R01")])
    spot.wait(3)
    assert (type(screen.page), "out of the glare" in screen.text) == (NewCardPage, False)


def test_a_misread_name_is_edited_before_it_is_learned(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R11", "Cl")
    screen.touch_all("name", "key i", "key f", "key f", "ok", "learn", "close")
    assert game.deck.cards[game.state.row[0]].values == {"name": "Cliff", "type": "obstacle"}


@pytest.mark.slow
def test_the_twin_of_a_learned_card_is_shown_beside_it_and_not_played(screen):
    game, spot = morning(screen), Spot(screen)
    first, twin = (with_number(bare("R02"), number) for number in (2, 3))
    spot.show(first, "Ford")
    screen.touch_all("learn", "cross no", "bypass no", "turn_around 1")
    play(screen, "fix return R01")
    spot.show(twin, "Ford", seconds=2)
    assert (game.state.row, "is R01" in screen.keys) == (("R01",), True)
    screen.touch_all("learn", "cross no", "bypass no", "turn_around 1")
    play(screen, "fix return R02")
    for card in (first, twin):
        spot.show(card)
    assert game.state.row == ("R01", "R02") * 2


@pytest.mark.slow
def test_a_card_of_the_wrong_deck_is_named_as_such(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("E01", "Thief")
    screen.press(Key.CONFIRM)
    assert ("Thief is an Encounter, not a Road card" in screen.text, pictures(screen)) == (True, {})
    screen.press(Key.UNDO)
    spot.show("R02", "Ford")
    screen.touch_all("learn", "cross no", "bypass no", "turn_around 1")
    play(screen, "fix return R01", "fix roads 0", "sleep")
    spot.show("R02")
    assert game.notice == "The Ford is a Road card, not a Land"


@pytest.mark.slow
def test_a_second_copy_shares_the_picture_and_counts_as_another_card(screen):
    adopt(screen)
    game, spot = morning(screen), Spot(screen)
    spot.show("R04", "Destroyed Church")
    screen.press(Key.CONFIRM)
    screen.touch("bypass")
    spot.show("R04")
    assert (game.state.row, game.notice) == (("R01",), "")
    screen.touch("copy")
    assert game.state.row == ("R01", "R02")
    assert own(screen, "R02") == own(screen, "R01") | {"id": "R02"}
    assert pictures(screen)["R01"].jpeg == pictures(screen)["R02"].jpeg


@pytest.mark.slow
@pytest.mark.parametrize("way", ["by-names", "as-is"])
def test_with_a_shared_deck_a_name_brings_the_whole_card(screen, way):
    adopt(screen, way)
    screen.touch_all("new", "mode survivor", "start", "destination A")
    game, spot = screen.page.game, Spot(screen)
    for land in ("L03", "L08"):
        spot.show(land, practice_deck().cards[land].name)
        screen.press(Key.CONFIRM)
    screen.press(Key.CONFIRM)
    spot.show("R21", "Minefield")
    screen.press(Key.CONFIRM)
    assert isinstance(screen.page, PlayPage)
    assert game.deck.cards[game.state.row[0]].values == practice_deck().cards["R21"].values


@pytest.mark.slow
def test_each_back_is_asked_once_by_the_three_buttons_alone(screen):
    adopt(screen)
    game, spot = morning(screen), Spot(screen)
    spot.show("R37", "Distant Cries")
    screen.press(Key.CONFIRM)
    screen.touch("cross")
    spot.show("E01", "Thief")
    screen.press(Key.CONFIRM)
    spot.show("attack")
    screen.press(Key.CONFIRM)
    assert isinstance(screen.page, BackPage)
    for key in (Key.DESTINY, Key.DESTINY, Key.CONFIRM, Key.DESTINY):
        assert getattr(game.state.prompt, "back", "attack") == "attack"
        screen.press(key)
    spot.show("attack+fatality", seconds=2)
    assert isinstance(screen.page, BackPage)
    spot.show("attack")
    assert isinstance(screen.page, PlayPage)
    assert (type(game.state.prompt), game.state.prompt.back) == (st.Reaction, "attack")


@pytest.mark.slow
def test_a_hand_a_qr_card_and_what_is_ignored_are_nothing(screen):
    game, spot = morning(screen), Spot(screen)
    spot.spot.cover(-20j, 30)
    code = 255 - 255 * np.array(list(segno.make_qr("rules").matrix_iter(scale=7)), np.uint8)
    card = bare("R30")
    picture = card.face.copy()
    picture[60 : 60 + len(code), 30 : 30 + len(code)] = cv2.cvtColor(code, cv2.COLOR_GRAY2BGR)
    spot.show(card._replace(face=picture), seconds=2)
    assert isinstance(screen.page, PlayPage)
    spot.show("R31")
    screen.touch("nothing")
    spot.show("R31", seconds=2)
    assert (isinstance(screen.page, PlayPage), game.state.row) == (True, ())


def test_a_stickered_card_that_was_put_off_gets_its_picture_and_name(screen):
    game, spot = morning(screen), Spot(screen)
    screen.show(Series.OWN, "R17")
    screen.touch("close")
    spot.show(stickered("R06", "R17"), "Raised Bridge")
    assert (game.state.row, list(pictures(screen))) == (("R17",), ["R17"])
    assert "name" not in own(screen, "R17")
    screen.touch("named")
    assert (own(screen, "R17")["cross"], "named" in screen.keys) == ("need rope", False)


@pytest.mark.slow
def test_a_sticker_never_plays_the_bare_card_that_took_its_id(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R16", "Flooded Metro")
    screen.touch_all("learn", "cross no", "bypass no", "turn_around 1")
    play(screen, "fix return R01")
    spot.show(stickered("R06", "R01"))
    screen.touch("close")
    assert game.state.row == ("R01", "R40")
    assert (own(screen, "R01")["name"], sorted(pictures(screen))) == (
        "Flooded Metro",
        ["R01", "R40"],
    )


def test_the_card_that_a_mode_leaves_out_is_shown_by_its_face(screen):
    spot = Spot(screen)
    screen.touch_all("new", "mode equipped", "start")
    spot.show("E11")
    screen.press(Key.CONFIRM)
    spot.wait(1.5)
    assert (own(screen, "E01")["name"], list(pictures(screen))) == ("Punk Gang", ["E01"])
    assert (type(screen.page), screen.page.game.notice) == (PlayPage, "")


def learn_pile(screen, *cards):
    spot = Spot(screen)
    screen.touch_all("deck", "pile", "finding")
    for card in cards:
        spot.show(card, practice_deck().cards[card].name)
    return spot


@pytest.mark.slow
def test_a_pile_is_learned_with_no_touch_and_a_card_shown_twice_counts_once(screen):
    spot = learn_pile(screen, "F05", "F14", "F05", "F10")
    names = [own(screen, card).get("name") for card in ("F01", "F02", "F03", "F04")]
    assert names == ["Hammer", "Crowbar", "Novel", None]
    screen.press(Key.UNDO)
    spot.wait(2)
    assert (list(pictures(screen)), own(screen, "F03")) == (["F01", "F02"], {"id": "F03"})


@pytest.mark.slow
def test_two_entries_of_one_card_are_merged(screen):
    learn_pile(screen, "F05", "F14")
    screen.touch_all("F02", "same", "F01", "merge")
    assert (list(pictures(screen)), own(screen, "F02")) == (["F01"], {"id": "F02"})


@pytest.mark.slow
def test_a_merge_of_two_different_cards_is_warned_of_and_can_be_taken_back(screen):
    learn_pile(screen, "F05", "F01")
    before = own(screen, "F01"), own(screen, "F02"), pictures(screen)
    screen.app.look_at_files()
    screen.touch_all("F02", "same", "F01")
    assert "They differ" in screen.text
    screen.touch("merge")
    assert (own(screen, "F01"), list(pictures(screen))) == (before[0], ["F01"])
    library = library_of(screen.shell.store)
    library.revert(list(library.versions())[1])
    for _look in range(2):
        screen.app.look_at_files()
    assert (own(screen, "F01"), own(screen, "F02"), pictures(screen)) == before


@pytest.mark.slow
def test_a_card_that_cannot_be_played_never_gets_a_stranger_s_face(screen):
    game, spot = morning(screen), Spot(screen)
    spot.show("R04", "Ford")
    screen.touch_all("learn", "bypass nothing", "close", "bypass")
    before = pictures(screen)
    spot.show("R06", "Bridge")
    screen.touch("is R01")
    assert (pictures(screen), game.state.row) == (before, ("R01",))


@pytest.mark.slow
def test_a_pile_takes_a_card_that_lies_upside_down_after_one_of_another_deck(screen):
    spot = learn_pile(screen, "F05", "E10")
    assert "Bear is an Encounter, not a Finding" in screen.text
    spot.show(bare("F14")._replace(face=np.rot90(bare("F14").face, 2).copy()), "Crowbar", 2)
    corners = pictures(screen)["F02"].corners
    assert (own(screen, "F02")["name"], corners[1] > corners[5]) == ("Crowbar", True)


def test_my_deck_offers_to_learn_an_unknown_card_that_is_shown(screen):
    spot = Spot(screen)
    screen.touch("deck")
    spot.show("F14", "Crowbar", seconds=1.5)
    screen.touch("finding")
    spot.wait(1)
    assert own(screen, "F01")["name"] == "Crowbar"


@pytest.mark.slow
def test_a_picture_is_turned_cropped_and_retaken_and_undo_takes_each_back(screen):
    spot = learn_pile(screen, "F05")
    screen.touch_all("F01", "photo")
    stages = [pictures(screen)["F01"]]
    screen.touch("turn")
    stages.append(pictures(screen)["F01"])
    assert stages[1].corners == stages[0].corners[6:] + stages[0].corners[:6]

    ((box, _drag),) = screen.shell.stage.painter.draggables
    screen.drag((box.x + 20, box.y + 20), (box.x + 50, box.y + 60))
    stages.append(pictures(screen)["F01"])
    moved = np.subtract(stages[2].corners, stages[1].corners).reshape(4, 2)
    assert (np.count_nonzero(moved), bool((moved[1] > 30).all())) == (2, True)

    spot.show(with_number(bare("F05"), 1))
    screen.touch_all("retake", "take")
    assert pictures(screen)["F01"].jpeg != stages[0].jpeg
    for stage in reversed(stages):
        screen.press(Key.UNDO)
        assert pictures(screen)["F01"] == stage


def test_a_practice_game_learns_no_real_card(screen):
    screen.touch_all("new", "deck practice", "mode survivor", "start", "destination A")
    Spot(screen).show("L03", seconds=2)
    assert isinstance(screen.page, PlayPage)
    assert not screen.shell.store.pictures.all


def test_no_second_copy_of_a_land_is_offered_once_both_are_drawn(screen):
    spot = Spot(screen)
    screen.touch_all("new", "mode survivor", "start", "destination A", "close")
    for land, title in (("L01", "Salt Flats"), ("L02", "Diomede")):
        spot.show(land, title)
        screen.touch("learn")
    game = screen.shell.pages[1].game
    assert [next_copy(game, game.deck.cards[card]) for card in game.draft.shown] == [None, None]
