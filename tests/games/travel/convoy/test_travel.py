import pytest

from tests.games.travel.convoy.convoys import convoy, crowded, dice, rolling


def test_passengers_check_after_more_than_an_hour_of_crowding_and_the_helm_does_not():
    trip = crowded("wait 45; drive 10 in 15")
    assert rolling(trip) == []
    assert rolling(trip.play("wait 1")) == ["Bo", "Cyd"]


def test_the_check_is_str_at_cl_2_and_failing_it_is_a_minor_injury():
    trip = crowded("wait 61")
    assert dice(trip) == 3 + 2 - 2
    trip.play("roll wins 2; roll wins 1")
    assert (trip["Bo"].injuries, trip["Cyd"].injuries) == ((), ("minor",))


def test_the_narrator_can_waive_crowding_on_that_check():
    assert dice(crowded("wait 61; waive crowding")) == 5


def test_a_spell_of_crowding_brings_one_check_however_long_it_lasts():
    trip = crowded("wait 360")
    assert rolling(trip) == ["Bo", "Cyd"]
    assert rolling(trip.play("fix skip all; wait 360")) == []
    assert rolling(trip.play("walk Cyd; seat Cyd Car; wait 61; fix skip")) == ["Cyd"]


def test_the_clock_starts_again_after_relief():
    assert rolling(crowded("wait 50; walk Cyd; seat Cyd Car; wait 50")) == []


def test_each_region_has_its_own_clock():
    trip = crowded("add small-trailer Cart 0 1; wait 40; seat Dov Cart; wait 40")
    assert rolling(trip) == ["Bo", "Cyd"]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("seat Ada Car", "Nobody has the helm of Car"),
        ("add small-trailer Cart 1 1; seat Ada Cart", "Nothing is towing Cart"),
        ("helm Ada Car; damage Car Engine disabled cl 3", "Car is disabled"),
        ("helm Ada Car; fuel on", "the fuel of Car first"),
    ],
)
def test_travel_needs_everything_occupied_to_be_able_to_move(lines, reason):
    convoy(lines).refuses("drive 10 in 10", reason)


@pytest.mark.parametrize(
    ("fuel", "miles", "figure"),
    [("traditional", 100, "3 CP"), ("alternative", 100, "2 CP"), ("traditional", 35, "1.05 CP")],
)
def test_fuel_is_3_or_2_cp_for_100_miles(fuel, miles, figure):
    trip = convoy(f"fuel on; power Car {fuel}; helm Ada Car")
    assert f"Fuel used: {figure}" in trip.play(f"drive {miles} in 60").told
    assert f"Fuel of {figure}" in trip.play("settle").told
    trip.refuses("settle", "No fuel")


def test_an_electric_vehicle_has_no_figure_until_the_narrator_gives_one():
    trip = convoy("fuel on; power Car electric; helm Ada Car; drive 100 in 60")
    assert "needs charging" in trip.told
    assert trip.state.owed == 0
    assert trip.play("rate electric 5; drive 50 in 60").state.owed == 250


def test_only_motors_that_move_use_fuel_and_only_if_the_rules_apply():
    lines = "add animal Horse 1 1; add small Bike 1 1; power Bike traditional; helm Bo Horse;"
    trip = convoy(f"{lines} power Car alternative; helm Ada Car; drive 100 in 60")
    assert trip.state.owed == 0
    state = trip.play("fuel on; drive 100 in 60").state
    assert (state.owed, state.miles, state.minutes) == (200, 200, 120)
    trip.refuses("power Horse electric", "needs no fuel")
