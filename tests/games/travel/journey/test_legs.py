"""Supplies, legs, setbacks and the end of a journey."""

import pytest

from tests.games.travel.journey.parties import LEG, party, stocked


@pytest.mark.parametrize(("route", "left"), [("domestic", 496), ("international", 460)])
def test_a_token_costs_1_coin_at_home_and_10_abroad(route, left):
    trip = party("buy Ada 4", f"{route} legs 3 danger 0 coins 500")
    assert (trip.state.coins, trip["Ada"].supplies, trip["Bo"].supplies) == (left, 4, 0)


def test_the_party_cannot_spend_more_than_it_has():
    party("coins 3").refuses("buy Ada 4", "it costs 4, and the party has 3")


def test_a_leg_takes_a_token_or_gives_a_handicap():
    trip = party("buy Ada 2; leg")
    assert [(t.supplies, t.handicaps) for t in trip.state.party] == [(1, 0), (0, 1)]
    assert (trip.state.tally, trip.state.danger) == (1, 2)


def test_a_traveller_may_refuse_to_spend_a_token():
    trip = stocked(f"fast Ada on; {LEG}")
    assert (trip["Ada"].supplies, trip["Ada"].handicaps) == (20, 1)
    trip.play("fast Ada off; leg")
    assert (trip["Ada"].supplies, trip["Ada"].handicaps) == (19, 1)


@pytest.mark.parametrize("line", ["leg", "setback", "give Ada Bo 1", "mark Ada supplies 0"])
def test_losing_the_last_token_warns_about_ammunition(line):
    warning = "Ada: no Supply Tokens, so ranged Second Intention damage is +0"
    assert warning in party("buy Ada 1").play(line).told
    assert "Second Intention" not in stocked().play(line.replace("es 0", "es 1")).told


def test_a_setback_costs_everyone_but_raises_danger_and_the_tally_once():
    trip = party(f"buy Ada 3; buy Bo 9; {LEG} setback 3")
    assert [(t.supplies, t.handicaps) for t in trip.state.party] == [(0, 1), (5, 0)]
    assert (trip.state.danger, trip.state.tally) == (5, 4)


def test_the_gm_changes_the_danger_level_at_any_time():
    assert stocked("leg; danger 7; challenge 3; danger 0").state.danger == 0


def test_tokens_are_shared_but_not_made_up():
    trip = party("buy Ada 3; give Ada Bo 2")
    assert (trip["Ada"].supplies, trip["Bo"].supplies) == (1, 2)
    trip.refuses("give Ada Bo 2", "from 1 to 1, not 2")
    trip.refuses("give Ada Ada 1", "another traveller")


def test_a_journey_ends_after_its_legs():
    trip = stocked(LEG * 2)
    trip.refuses("arrive", "1 leg is still ahead")
    trip.play(LEG).refuses("leg", "last leg is done")
    assert trip.play("arrive").state.outcome == "arrived"
    trip.refuses("rest", "journey is over")


def test_the_gm_can_lengthen_a_journey_but_not_undo_its_legs():
    trip = stocked(LEG * 3 + "length 4; leg")
    trip.refuses("length 3", "from 4 to 99")


@pytest.mark.parametrize(("ending", "outcome"), [("arrive", "arrived"), ("return", "returned")])
def test_an_expedition_ends_when_the_party_says_so(ending, outcome):
    trip = party(LEG * 12 + ending, "international legs open danger 1 coins 0")
    assert (trip.state.legs, trip.state.outcome) == (12, outcome)


@pytest.mark.parametrize(
    ("variant", "level", "tokens"),
    [
        ("travel", "Danger Level", "Supply Tokens"),
        ("research", "Research Level", "Supply Tokens"),
        ("training", "Preparation Level", "Supply Tokens"),
        ("influence", "Danger Level", "Influence Tokens"),
    ],
)
def test_variants_rename_the_level_or_the_tokens(variant, level, tokens):
    told = party("buy Ada 2; setback", f"domestic legs 3 danger 2 coins 9 {variant}").told
    assert f"{level} now 3" in told
    assert f"Ada: {tokens} +2" in told


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("join ADA essence 0", "name ADA is taken"),
        ('join "" essence 0', "1 to 16 printable"),
        ("buy Cyd 1", "Nobody in the party is called Cyd"),
        ("buy Ada -1", "from 1 to 99, not -1"),
        ("buy Ada two", "not two"),
        ("buy Ada", "stops too soon"),
        ("leg now", '"now" is one word too many'),
        ("fly", "not a move"),
        ("challenge 4", "follows the start of a leg"),
        ("journey domestic legs 1 danger 0 coins 0", "already been planned"),
    ],
)
def test_impossible_lines_are_refused_with_the_reason(line, reason):
    party().refuses(line, reason)


def test_a_party_is_no_larger_than_its_cards_and_a_free_card_is_used_again():
    trip = party("".join(f"join T{n} essence 0;" for n in range(6)))
    trip.refuses("join Ninth essence 0", "at most 8")
    assert trip.play("part Bo dead; join Cyd essence 0")["Cyd"].number == 2


def test_corrections_change_one_figure_and_say_so():
    trip = stocked(LEG).play("fix legs 2; fix setbacks 4; fix name Bo Bea")
    assert (trip.state.tally, trip.state.danger, trip["Bea"].supplies) == (6, 2, 19)
    assert trip.told.count("Corrected") == 3
    trip.refuses("fix legs 4", "from 0 to 3")


@pytest.mark.parametrize("line", ["arrive", "commerce 5", "deliver 1", "carry Ada"])
def test_a_party_with_nobody_on_their_feet_does_nothing(line):
    trip = stocked(f"commerce 5; sign profit 9 timeline 0; {LEG * 3} down Ada; down Bo")
    trip.refuses(line, "Everyone is unconscious")
    assert trip.play(f"up Bo; {line}").events


@pytest.mark.parametrize("line", ["arrive", "commerce 5"])
def test_a_party_of_nobody_neither_trades_nor_arrives(line):
    stocked(f"{LEG * 3} part Ada dead; part Bo dead").refuses(line, "Add a traveller first")


def test_a_handicap_for_want_of_a_token_says_so():
    assert "Bo went without: handicaps +1" in party("buy Ada 2").play("leg").told
