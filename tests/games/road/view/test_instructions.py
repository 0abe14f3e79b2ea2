"""What the screen says to do with the cards, and what it calls them."""

import tomllib
from importlib.resources import files

import pytest

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.library import empty_deck
from companion.games.road.rules.moves import parse_move
from companion.games.road.view.play_view import play_view
from tests.games.road.scripts import SAMPLE, game_at, opening

SHUFFLE = "Shuffle each deck but the Trade decks"


def chores_of(game, moves):
    """What is to be done after each of these inputs."""
    told = []
    for line in moves.split(";"):
        game.play(parse_move(line))
        assert not game.notice
        told.append(". ".join(play_view(game).chores))
    return told


def test_a_road_card_is_discarded_when_all_of_it_is_resolved():
    game = game_at(opening(), "road R04")
    assert chores_of(game, "cross; meet E06; back trade; face; find F02") == [
        *[""] * 3,
        "Discard the Shaman",
        "Discard the Destroyed Church",
    ]
    game.undo()
    assert play_view(game).chores == (
        "Lay the Destroyed Church face up again",
        "Put the Gas Mask back on its deck",
    )


def test_a_card_turned_away_from_makes_room_at_once():
    told = chores_of(game_at(opening(), "road R04"), "turn")
    assert told == ["Discard the Destroyed Church. Put 1 Road card in its place"]


def test_a_fatality_is_discarded_when_it_is_over():
    game = game_at(opening("F04", "E05"), "fix roads 0; fix fatalities 2; fix life 4")
    assert chores_of(game, "fatality X07; fatality X06; choose 2") == [
        "Discard the Calm",
        "",
        "Discard: Wandering Child, Raid",
    ]


def test_a_trader_stays_as_long_as_their_offer():
    game = game_at(opening(), "road R04; cross; meet E02; back trade")
    assert chores_of(game, "face; find F05") == ["", ""]
    assert play_view(game).barter.stalls[0].trader == "Priest"
    assert chores_of(game, "leave") == ["Discard: Priest, Destroyed Church"]


def test_a_trader_is_discarded_in_time_to_be_shuffled():
    gone = "; ".join(f"fix add E{n:02}" for n in range(3, 12))
    game = game_at(opening(), gone, "road R12; bypass; meet E02; back trade")
    assert chores_of(game, "meet E01") == [
        "Discard the Priest. Shuffle the Encounter discards into a new deck"
    ]
    assert "Priest" not in chores_of(game, "back none")[0]


def test_swapping_the_card_in_play_discards_nothing():
    assert chores_of(game_at(opening(), "road R04"), "fix card R01") == [""]


@pytest.mark.parametrize("mode", ["equipped", "survivor"])
def test_the_decks_are_shuffled_after_they_are_searched(mode):
    assert play_view(game_at(f"start {mode}")).chores[-1] == SHUFFLE


def test_the_shuffle_waits_for_a_starting_card_that_is_chosen():
    game = game_at("start traveller")
    assert play_view(game).chores == ()
    assert chores_of(game, "find F02; find F04") == [f"Take the Gas Mask. {SHUFFLE}", ""]


def at_dawn():
    game = game_at(opening("F04"), "fix roads 0; fix life 1; sleep")
    for land in ("L02", "L03"):
        game.pick(land)
    return game


def test_undoing_a_drawn_land_says_to_put_it_back():
    game = at_dawn()
    for name in ("Bog", "Diomede"):
        game.undo()
        assert play_view(game).chores == (f"Put {name} back on its deck",)
    game.pick("L03")
    assert play_view(game).chores == ()


def test_the_lands_stay_when_an_item_used_at_dawn_is_undone_and_redone():
    game = at_dawn()
    game.play(parse_move("use F04"))
    for step in (game.undo, game.redo, game.undo, game.redo):
        step()
        assert game.draft.shown == ("L02", "L03")
    assert (game.state.life, RoadController(game.store, game.store.latest()).draft) == (
        2,
        game.draft,
    )


def test_a_red_arrow_offers_no_turning_around_while_the_way_through_is_unknown():
    known = [("R01", "turn_around", "no"), ("R01", "bypass", "no"), ("L01", "roads", "2")]
    deck = amended(empty_deck(), [*known, ("L01", "effect", "nothing")])
    game = game_at("start survivor; destination A; land L01; road R01", deck=deck)
    assert [c.key for c in play_view(game).choices if not c.refusal] == ["cross"]
    game.teach(amended(deck, [("R01", "cross", "need rope")]).cards["R01"])
    assert [c.key for c in play_view(game).choices if not c.refusal] == ["turn"]


def test_an_untaught_item_has_the_name_that_it_will_have_once_taught():
    known = tomllib.loads(files("companion.config").joinpath("known-cards.toml").read_text())
    for item in (*known["finding"], *known["trade"]):
        assert {empty_deck().tagged_title(tag) for tag in item.get("tags", ())} <= {item["name"]}
    assert empty_deck().cards["GB"].the == SAMPLE.cards["GB"].the == "the Old Bible"


def test_the_old_bible_is_never_taken_for_the_rope():
    game = game_at("start traveller", deck=empty_deck())
    assert "GB" not in play_view(game).pickable
    game.pick("GB")
    assert (game.notice.endswith("not the Old Bible"), game.draft.question) == (True, None)
    assert empty_deck().cards["OC"].title == "Orange C"
