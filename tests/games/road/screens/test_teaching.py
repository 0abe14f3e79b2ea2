"""Playing the real deck with nothing prepared."""

import pytest

from card_markers import Series
from companion.core.moves import move
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.deck.document import card_entry
from companion.games.road.deck.file import write_deck
from companion.games.road.deck.library import Library, empty_deck
from companion.games.road.rules.cards import Card, Kind
from companion.hardware.buttons import Key
from tests.games.road.screens.owner import morning, own, play, replays, show
from tests.games.road.scripts import SAMPLE, lines
from tests.ui.screen import Screen


def test_a_blind_choice_that_turns_out_fatal_is_not_played(screen):
    game = morning(screen)
    screen.touch_all("set life", "0")
    show(screen, "R07")
    screen.touch_all("close", "cross", "life-1", "ok")
    assert not game.state.outcome
    assert "Fatal" in screen.text


def test_a_question_survives_a_restart_and_can_be_declined(tmp_path):
    with Screen(tmp_path) as screen:
        morning(screen)
        show(screen, "R07")
        screen.touch_all("close", "turn")
    with Screen(tmp_path) as screen:
        screen.touch("continue")
        assert "The number at Turn around?" in screen.text
        screen.press(Key.UNDO)
        assert lines(screen.page.game) == ["road R07"]


def test_the_set_up_asks_for_the_cards_that_it_names(screen):
    screen.touch_all("new", "start")
    assert "Take the Punk Gang out" in screen.text
    show(screen, "E13", "F09")
    screen.touch_all("is rope", "close", "weight 1")
    assert "Take the Gas Mask" in screen.text
    assert "E13" in screen.page.game.state.drawn
    assert (own(screen, "F09")["name"], own(screen, "F09")["weight"]) == ("Rope", 1)
    assert "value" not in own(screen, "F09")


def test_an_unnamed_rope_is_asked_about_before_a_refusal(screen):
    Library(screen.shell.folder).replace(amended(empty_deck(), [("F03", "weight", "1")]))
    game = morning(screen)
    game.play(move("fix", "add", "F03"))
    show(screen, "R07")
    screen.touch_all("name", "Raised Bridge", "turn_around 2", "close", "Rope", "cross")
    assert lines(game) == ["cross"]


def test_an_encounter_learns_its_reaction_its_gift_and_the_next_ones_back(screen):
    game = morning(screen)
    show(screen, "R01")
    screen.touch_all("encounter", "encounter", "close", "cross")
    show(screen, "E04")
    screen.touch_all("name", "Priest", "strength 0", "back none")
    screen.touch_all("value 2", "weight 0", "face")
    assert game.state.inventory == ("GB",)
    show(screen, "E09")
    screen.touch("close")
    assert own(screen, "E09") == {"id": "E09", "back": "none"}
    screen.press(Key.UNDO)
    assert own(screen, "E09") == {"id": "E09"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "touches", "entry"),
    [
        (
            "R03",
            "encounter; finding; ?; bypass; energy-1; turn_around 2",
            {"turn_around": 2, "bypass": "energy-1", "cross": "encounter, finding ?"},
        ),
        (
            "R04",
            "need; need torch /; life-1; bypass no; turn_around no",
            {"turn_around": "no", "bypass": "no", "cross": "need torch / life-1"},
        ),
        (
            "E03",
            "animal; moral+1; discard; trade red; trade red 4; strength more; strength ?",
            {"strength": "?", "trade": "red 4", "special": "moral+1, discard", "tags": ["animal"]},
        ),
        (
            "F03",
            "type food; life+1; moral+1; value 2; weight 1; none",
            {"value": 2, "use": "life+1, moral+1"},
        ),
        (
            "F04",
            "name; Novel; type other; moral+1; value 1; weight 0",
            {"keep": True, "use": "moral+1"},
        ),
        (
            "F05",
            "power; is torch; value 1; weight 0",
            {"type": "other", "use": "no", "tags": ["torch"]},
        ),
        (
            "RA",
            "type weapon; strength 3; value 4; weight 2; Sword",
            {"strength": 3, "tags": ["sword"]},
        ),
        ("X01", "effect gauges to 1", {"effect": "gauges to 1"}),
        ("X02", "effect; steps; by hand; ok", {"effect": "by hand"}),
        (
            "R05",
            "name; Escape; steps; discard; bypass no; turn_around no",
            {"cross": "discard if any"},
        ),
    ],
)
def test_each_kind_of_value_has_its_keys(screen, card, touches, entry):
    screen.touch("deck")
    show(screen, card)
    for key in touches.split("; "):
        assert screen.faults() == []
        assert key in screen.keys
        screen.touch(key)
    assert own(screen, card).items() >= entry.items()
    assert len(screen.shell.pages) == 2


def test_with_no_stickers_a_new_card_is_named_and_then_picked_by_name(screen):
    game = morning(screen)
    screen.touch_all("pick", "new card", "type", "key p", "key i", "key t", "ok")
    screen.touch_all("close", "turn", "turn_around 1", "turn")
    assert game.deck.cards[game.state.card].title == "Pit"
    screen.shell.act(screen.shell.go_home)
    screen.touch_all("new", "mode survivor", "start", "destination A", "close")
    play(screen, "land L01")
    screen.touch("pick")
    assert "Pit" in screen.text


def test_a_card_moves_to_a_spare_sticker(screen):
    screen.touch_all("deck", "road", "R07", "sticker")
    screen.show(Series.SPARE, "S02")
    screen.touch_all("close", "close")
    game = morning(screen)
    show(screen, "R07")
    assert "belongs to no card" in game.notice
    screen.show(Series.SPARE, "S02")
    screen.touch("close")
    assert lines(game) == ["road R07"]


def test_editing_a_used_value_in_play_is_a_move_that_replays_and_undoes(screen):
    game = morning(screen)
    show(screen, "R01")
    screen.touch_all("finding", "close", "cross")
    show(screen, "F01")
    screen.touch_all("name", "Hammer", "value 1", "weight 1", "card", "weight 3", "close")
    assert (lines(game), own(screen, "F01")["weight"]) == (["fix value F01 weight 3"], 3)
    assert replays(game)
    screen.press(Key.UNDO)
    assert (game.state.weight(game.deck), own(screen, "F01")["weight"]) == (1, 1)


def test_editing_the_deck_never_changes_a_stored_games_past(screen):
    morning(screen)
    show(screen, "R01")
    screen.touch_all("life-1", "close", "cross", "menu", "home")
    library = Library(screen.shell.folder)
    edits = [("R01", "cross", "life-3"), ("R02", "cross", "moral-1")]
    library.replace(amended(library.load(), edits))
    screen.touch("continue")
    game = screen.page.game
    assert game.state.life == 3
    assert replays(game)
    assert "cross" in game.deck.cards["R02"].values


def test_a_shared_deck_is_adopted_sticker_by_sticker(screen):
    folder = screen.shell.folder
    Library(folder).replace(with_card(empty_deck(), Card("R09", Kind.ROAD, {"name": "Mine"})))
    write_deck(folder / "friend.toml", SAMPLE)
    screen.touch_all("deck", "adopt", str(folder / "friend.toml"))
    show(screen, "R30")
    screen.touch("R06")
    assert own(screen, "R30") == card_entry(SAMPLE.cards["R06"]) | {"id": "R30"}
    assert (own(screen, "GB")["name"], own(screen, "R09")["name"]) == ("Old Bible", "Mine")
    show(screen, "R31")
    assert "Raised Bridge" not in screen.text
