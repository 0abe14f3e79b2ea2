"""What the screen says to do with the cards, and what it calls them."""

import tomllib
from importlib.resources import files

import pytest

from companion.road.moves import parse_move
from companion.store.library import empty_deck
from companion.table.road.amendments import amended
from companion.table.road.table import RoadTable
from companion.table.road.view import play_view
from tests.games import SAMPLE, opening, table_at

SHUFFLE = "Shuffle each deck but the Trade decks"


def chores_of(table, moves):
    """What is to be done after each of these inputs."""
    told = []
    for line in moves.split(";"):
        table.play(parse_move(line))
        assert not table.notice
        told.append(". ".join(play_view(table).chores))
    return told


def test_a_road_card_is_discarded_when_all_of_it_is_resolved():
    table = table_at(opening(), "road R04")
    assert chores_of(table, "cross; meet E06; back trade; face; find F02") == [
        *[""] * 3,
        "Discard the Shaman",
        "Discard the Destroyed Church",
    ]
    table.undo()
    assert play_view(table).chores == (
        "Lay the Destroyed Church face up again",
        "Put the Gas Mask back on its deck",
    )


def test_a_card_turned_away_from_makes_room_at_once():
    told = chores_of(table_at(opening(), "road R04"), "turn")
    assert told == ["Discard the Destroyed Church. Put 1 Road card in its place"]


def test_a_fatality_is_discarded_when_it_is_over():
    table = table_at(opening("F04", "E05"), "fix roads 0; fix fatalities 2; fix life 4")
    assert chores_of(table, "fatality X07; fatality X06; choose 2") == [
        "Discard the Calm",
        "",
        "Discard: Wandering Child, Raid",
    ]


def test_a_trader_stays_as_long_as_their_offer():
    table = table_at(opening(), "road R04; cross; meet E02; back trade")
    assert chores_of(table, "face; find F05") == ["", ""]
    assert play_view(table).barter.stalls[0].trader == "Priest"
    assert chores_of(table, "leave") == ["Discard: Priest, Destroyed Church"]


def test_a_trader_is_discarded_in_time_to_be_shuffled():
    gone = "; ".join(f"fix add E{n:02}" for n in range(3, 12))
    table = table_at(opening(), gone, "road R12; bypass; meet E02; back trade")
    assert chores_of(table, "meet E01") == [
        "Discard the Priest. Shuffle the Encounter discards into a new deck"
    ]
    assert "Priest" not in chores_of(table, "back none")[0]


def test_swapping_the_card_in_play_discards_nothing():
    assert chores_of(table_at(opening(), "road R04"), "fix card R01") == [""]


@pytest.mark.parametrize("mode", ["equipped", "survivor"])
def test_the_decks_are_shuffled_after_they_are_searched(mode):
    assert play_view(table_at(f"start {mode}")).chores[-1] == SHUFFLE


def test_the_shuffle_waits_for_a_starting_card_that_is_chosen():
    table = table_at("start traveller")
    assert play_view(table).chores == ()
    assert chores_of(table, "find F02; find F04") == [f"Take the Gas Mask. {SHUFFLE}", ""]


def at_dawn():
    table = table_at(opening("F04"), "fix roads 0; fix life 1; sleep")
    for land in ("L02", "L03"):
        table.pick(land)
    return table


def test_undoing_a_drawn_land_says_to_put_it_back():
    table = at_dawn()
    for name in ("Bog", "Diomede"):
        table.undo()
        assert play_view(table).chores == (f"Put {name} back on its deck",)
    table.pick("L03")
    assert play_view(table).chores == ()


def test_the_lands_stay_when_an_item_used_at_dawn_is_undone_and_redone():
    table = at_dawn()
    table.play(parse_move("use F04"))
    for step in (table.undo, table.redo, table.undo, table.redo):
        step()
        assert table.draft.shown == ("L02", "L03")
    assert (table.state.life, RoadTable(table.store, table.store.latest()).draft) == (
        2,
        table.draft,
    )


def test_a_red_arrow_offers_no_turning_around_while_the_way_through_is_unknown():
    known = [("R01", "turn_around", "no"), ("R01", "bypass", "no"), ("L01", "roads", "2")]
    deck = amended(empty_deck(), [*known, ("L01", "effect", "nothing")])
    table = table_at("start survivor; destination A; land L01; road R01", deck=deck)
    assert [c.key for c in play_view(table).choices if not c.refusal] == ["cross"]
    table.teach(amended(deck, [("R01", "cross", "need rope")]).cards["R01"])
    assert [c.key for c in play_view(table).choices if not c.refusal] == ["turn"]


def test_an_untaught_item_has_the_name_that_it_will_have_once_taught():
    known = tomllib.loads(files("companion.config").joinpath("known-cards.toml").read_text())
    for item in (*known["finding"], *known["trade"]):
        assert {empty_deck().tagged_title(tag) for tag in item.get("tags", ())} <= {item["name"]}
    assert empty_deck().cards["GB"].the == SAMPLE.cards["GB"].the == "the Old Bible"


def test_the_old_bible_is_never_taken_for_the_rope():
    table = table_at("start traveller", deck=empty_deck())
    assert "GB" not in play_view(table).pickable
    table.pick("GB")
    assert (table.notice.endswith("not the Old Bible"), table.draft.question) == (True, None)
    assert empty_deck().cards["OC"].title == "Orange C"
