import pytest

from tests.games.travel.journey.parties import LEG, stocked


def chain(lines=""):
    """Three locations."""
    return stocked(f"leg; challenge 7 5; {lines}")


@pytest.mark.parametrize(
    ("tosses", "values"), [("9", [9]), ("7 5", [12, 7, 5]), ("2 2 11", [15, 2, 2, 11])]
)
def test_stacked_dice_make_a_challenge_of_their_sum_and_one_of_each(tosses, values):
    trip = stocked(f"leg; challenge {tosses}")
    assert [location.value for location in trip.state.chain] == values
    assert {each.place for each in trip.state.party} == {"none"}


@pytest.mark.parametrize(
    ("tosses", "reason"),
    [("13", "A d12 must be from 1 to 12, not 13"), ("4 0", "not 0"), ("1 " * 11, "at most 10")],
)
def test_impossible_tosses_are_refused(tosses, reason):
    stocked("leg").refuses(f"challenge {tosses}", reason)


def test_locations_are_entered_in_order_in_either_direction():
    trip = chain()
    trip.refuses("enter 2 Ada", "Location 1 comes first")
    trip.play("enter 1 Ada; enter 2 Ada; enter 3 Ada").refuses("enter 1 Ada", "Location 2 comes")
    assert (trip.play("enter 2 Ada")["Ada"].place, trip["Bo"].place) == ("2", "none")


def test_falling_back_starts_the_chain_again():
    trip = chain("enter 1 Ada; enter 2 Ada; enter none Ada")
    trip.refuses("enter 2 Ada", "Location 1 comes first")
    assert trip.state.setbacks == 0


def test_a_bypass_skips_one_location_for_two_setbacks():
    trip = chain("bypass Ada")
    assert (trip["Ada"].place, trip.state.setbacks, trip["Bo"].supplies) == ("2", 2, 17)
    assert (trip.play("bypass Ada")["Ada"].place, trip.state.danger) == ("beyond", 6)


def test_those_who_act_together_pay_once_and_must_start_together():
    assert chain("bypass Ada Bo").state.setbacks == 2
    chain("enter 1 Ada").refuses("bypass Ada Bo", "in one place")


def test_the_last_location_is_bypassed_from_inside_it():
    trip = stocked("leg; challenge 5; enter 1 Ada; bypass Ada")
    assert (trip["Ada"].place, trip.state.setbacks) == ("beyond", 2)


@pytest.mark.parametrize(("verb", "passed", "place"), [("skip", 1, "2"), ("bypass", 2, "3")])
def test_midway_either_this_location_or_the_next_is_bypassed(verb, passed, place):
    trip = chain("enter 1 Ada").play(f"{verb} Ada")
    assert (trip["Ada"].place, trip.state.setbacks) == (place, 2)
    assert trip.told.startswith(f"Ada bypassed location {passed}")
    trip.refuses("skip Bo", "Bo is in no location")


def test_sides_are_reached_from_their_location_or_each_other_and_lead_nowhere():
    trip = chain("side 1 Cave; side 1 Ledge; side 2 Hut")
    trip.refuses("enter 1a Ada", "reached from location 1")
    trip.play("enter 1 Ada; enter 1a Ada; enter 1b Ada")
    trip.refuses("enter 2 Ada", "back to location 1")
    trip.refuses("bypass Ada", "back to location 1")
    trip.refuses("enter 2a Ada", "reached from location 2")
    assert trip.play("enter 1 Ada; enter 2 Ada; enter 2a Ada")["Ada"].place == "2a"


def test_leaving_from_no_location_costs_two_setbacks_for_each_location():
    chain("enter 1 Ada").refuses("leave Ada", "Fall back")
    state = chain("leave Ada Bo").state
    assert (state.setbacks, state.phase) == (6, "road")


def test_only_the_last_location_leads_on_and_there_is_no_way_back():
    trip = chain("side 3 Hut; bypass Ada")
    trip.refuses("advance Ada", "from location 3")
    trip.play("enter 3 Ada; enter 3a Ada").refuses("advance Ada", "from location 3")
    trip.play("enter 3 Ada; advance Ada").refuses("enter 3 Ada", "out of this combat")
    trip.refuses("leg", "Resolve the Challenge Situation")


def test_it_is_resolved_when_all_have_advanced_or_fallen_and_then_gives_xp():
    trip = stocked("leg; challenge 4; enter 1 Ada Bo; advance Ada; down Bo")
    trip.refuses("leg", "Award XP")
    trip.play("xp 15")
    assert [(t.xp, t.place) for t in trip.state.party] == [(15, "none"), (15, "none")]


def test_a_party_that_all_fell_earns_nothing_and_cannot_move():
    trip = chain("down Ada")
    trip.refuses("enter 1 Ada", "Ada is unconscious")
    trip.play("down Bo").refuses("xp 5", "No Challenge Situation has just been overcome")
    trip.refuses("leg", "Everyone is unconscious")


def test_carrying_costs_a_setback_for_each_traveller_each_leg():
    trip = stocked("join Cyd essence 0; down Bo; down Cyd; carry Bo")
    trip.refuses("leg", "Cyd must be carried or left behind")
    assert trip.play(f"carry Cyd; {LEG}").state.setbacks == 2
    assert trip.play(f"up Cyd; {LEG}").state.setbacks == 3


def test_the_gm_names_and_orders_the_locations_before_anyone_enters():
    trip = chain("name 1 Wolves; swap 1 3")
    assert [(each.value, each.name) for each in trip.state.chain][::2] == [(5, ""), (12, "Wolves")]
    trip.play("enter 1 Ada").refuses("swap 1 2", "order is fixed")


def test_a_place_can_be_corrected_at_no_cost():
    trip = chain("fix place Ada 3")
    assert (trip["Ada"].place, trip.state.setbacks) == ("3", 0)
