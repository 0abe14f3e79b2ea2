"""A card in a game stays the card that was played, whatever becomes of the deck."""

import pytest
from msgspec.structs import replace

from companion.games.road.deck.amendments import amended
from companion.games.road.deck.stickers import face_marker
from companion.games.road.learning.adoption import adopt_whole
from companion.games.road.learning.changes import changes
from companion.games.road.rules.cards import Card, Kind
from tests.games.road.learning.box import (
    PLAIN,
    deck_of,
    imported,
    learn,
    learn_and_play,
    new_game,
    opened,
    play,
    reopen,
    shows,
)
from tests.games.road.screens.owner import replays


@pytest.fixture
def table(tmp_path):
    with opened(tmp_path) as (store, learning):
        game = new_game(store, learning)
        learn_and_play(game, "Flooded Metro")
        play(game, "bypass")
        yield store, learning


def whole(name):
    return {"name": name, **PLAIN}


def show(game, learning, own_id):
    game.cards.make_room(own_id)
    game.follow_deck()
    game.scan(face_marker(learning.deck, own_id))
    return [game.deck.cards[card].name for card in game.state.row]


def test_an_adopted_deck_changes_no_card_that_was_played(table):
    store, learning = table
    log = reopen(store).log()
    adopt_whole(learning, deck_of(R01=whole("Shopping Center"), R16=whole("Flooded Metro")))
    game = reopen(store)
    assert game.log() == log
    assert show(game, learning, "R16") == ["Flooded Metro"]
    assert "Flooded Metro" in game.notice
    assert show(game, learning, "R01") == ["Flooded Metro", "Shopping Center"]
    assert replays(game)


def test_a_played_card_that_the_deck_has_lost_stays_and_the_others_can_be_played(table):
    store, learning = table
    imported(learning, **{f"R{n:02}": whole(f"Road {n}") for n in range(1, 41)})
    game = reopen(store)
    assert show(game, learning, "R01") == ["Flooded Metro", "Road 1"]
    play(game, "bypass")
    assert show(reopen(store), learning, "R40") == ["Flooded Metro", "Road 1", "Road 40"]
    assert replays(reopen(store))


def test_a_rename_in_the_app_reaches_the_game_and_its_old_name_is_another_card(table):
    store, learning = table
    learning.teach(deck := learning.follow(), amended(deck, [("R01", "name", "Subway")]))
    learn(learning, "Flooded Metro")
    assert show(reopen(store), learning, "R02") == ["Subway", "Flooded Metro"]


def test_what_a_game_teaches_after_an_import_goes_to_the_right_card(table):
    store, learning = table
    imported(learning, R01="Well", R02=whole("Flooded Metro"))
    game = reopen(store)
    game.teach(amended(game.deck, [("R02", "turn_around", "5")]).cards["R02"])
    assert learning.deck.cards["R01"].values == {"name": "Well", "turn_around": 5}
    assert learning.deck.cards["R02"].values["turn_around"] == 1


def test_after_a_restart_undo_and_redo_take_name_and_picture_together(tmp_path):
    with opened(tmp_path) as (store, learning):
        learn_and_play(new_game(store, learning), "Ford")
    with opened(tmp_path) as (store, learning):
        reopen(store).undo()
        assert (learning.deck.cards["R01"].values, shows(learning)) == ({}, {})
        learn(learning, "Mill")
    with opened(tmp_path) as (store, learning):
        (game := reopen(store)).redo()
        assert shows(learning) == {"R01": "Mill", "R02": "Ford"}
        play(game, "bypass")
        assert show(game, learning, "R01") == ["Ford", "Mill"]


def test_undo_takes_nothing_off_a_card_that_was_imported_since(table):
    store, learning = table
    imported(learning, R16=whole("Flooded Metro"))
    game = reopen(store)
    game.undo()
    game.undo()
    assert (game.state.row, learning.deck.cards["R16"].missing) == ((), ())


def test_undo_reaches_a_lesson_as_version_0_2_stored_it(table):
    store, learning = table
    game = reopen(store)
    (lesson,) = game.draft.notebook.lessons
    own = changes(Card("R01", Kind.ROAD, {}), learning.deck.cards["R01"])
    game.note(
        replace(game.draft.notebook, lessons=(replace(lesson, steps=(), own=own, pictured=True),))
    )
    game = reopen(store)
    game.undo()
    game.undo()
    assert (learning.deck.cards["R01"].values, shows(learning)) == ({}, {})
    game.redo()
    assert shows(learning) == {"R01": "Flooded Metro"}
