import pytest

from tests.games.travel.convoy.convoys import convoy, rolling

WRECK = "add small Bike 1 2; damage Bike Engine disabled cl 2; helm Ada Car;"
TOWED = f"{WRECK} hitch Bike Car allowed;"


def test_a_towed_vehicle_travels_with_its_people_and_burns_nothing():
    fuel = "fuel on; power Car traditional; power Bike traditional"
    trip = convoy(f"{TOWED} {fuel}; helm Bo Bike; drive 100 in 120")
    assert (trip["Car"].owed, trip["Bike"].owed) == (300, 0)


@pytest.mark.parametrize(
    ("lines", "line", "reason"),
    [
        (WRECK, "hitch Bike Car", "narrator must say"),
        (WRECK, "hitch Car Bike allowed", "not a trailer or a disabled vehicle"),
        (WRECK, "hitch Bike Bike allowed", "can't tow another"),
        (f"{WRECK} helm Bo Bike", "drive 5 in 60", "repair, tow or leave"),
        (f"{TOWED} damage Car Axle disabled cl 2", "hitch Car Bike allowed", "can't tow another"),
        (f"{TOWED} damage Car Axle disabled cl 2", "drive 5 in 60", "Car is disabled"),
        (f"{TOWED} walk Ada; helm Bo Bike", "drive 5 in 60", "Nobody has the helm of Car"),
    ],
)
def test_what_a_tow_does_not_allow(lines, line, reason):
    convoy(lines).refuses(line, reason)


def test_a_repair_ends_the_tow():
    trip = convoy(TOWED).play("mend Bike Engine")
    assert (trip["Bike"].behind, trip.told) == (0, "Bike: Engine repaired | Car let go of Bike")


def test_a_crash_reaches_the_end_of_the_train():
    lines = "add small-trailer Cart 1 1; hitch Cart Bike; seat Bo Cart; crash Car cl 2"
    assert rolling(convoy(TOWED + lines)) == ["Ada", "Bo"]


def test_those_who_stay_burn_nothing_and_hold_nobody_up_but_time_passes_for_them():
    lines = "fuel on; power Car traditional; helm Bo Bike; seat Cyd Bike; stay Bike"
    trip = convoy(f"{WRECK} {lines}; drive 100 in 61")
    assert (trip.state.owed, rolling(trip)) == (300, ["Cyd"])


def test_who_stays_follows_the_seating():
    trip = convoy("helm Ada Car; seat Bo Car; stay Car; stay Cyd; stay Dov")
    trip.refuses("drive 1 in 10", "Everyone is staying")
    trip.refuses("stay Bo", "goes wherever Car goes")
    trip.play("walk Bo; rejoin Car; seat Cyd Car")
    assert [trip.state.member(each).name for each in trip.state.staying] == ["Bo", "Dov"]


def test_a_vehicles_own_rate_replaces_its_fuels_until_it_is_converted():
    lines = "fuel on; add small Bike 1 1; helm Ada Car; helm Bo Bike; power Car traditional"
    trip = convoy(f"{lines}; power Bike traditional rate 1; drive 100 in 90")
    assert (trip["Car"].owed, trip["Bike"].owed) == (300, 100)
    assert trip.play("settle; power Bike alternative; drive 100 in 90")["Bike"].owed == 200


def test_a_note_is_replaced_or_struck_out():
    trip = convoy('note Car weapons Harpoon; note Car cargo Salt; note Car cargo "{Tea}, #2"')
    assert trip["Car"].notes == {"cargo": "{Tea}, #2", "weapons": "Harpoon"}
    assert trip.play("note Car cargo")["Car"].notes == {"weapons": "Harpoon"}
    trip.refuses(f"note Ada armour {'x' * 61}", "at most 60")
