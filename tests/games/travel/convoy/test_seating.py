import pytest

from tests.games.travel.convoy.convoys import convoy, crowded

TOWERS = ["person", "animal", "small", "medium", "large", "rig"]


def towing(tower, trailer):
    return convoy(f"add {trailer} Load 0 0" + f"; add {tower} Tug 1 1" * (tower != "person")), (
        "hitch Load Ada" if tower == "person" else "hitch Load Tug"
    )


@pytest.mark.parametrize("tower", TOWERS)
def test_anything_tows_a_small_trailer(tower):
    trip, line = towing(tower, "small-trailer")
    assert trip.play(line)["Load"].behind


@pytest.mark.parametrize("tower", TOWERS)
def test_the_narrator_says_what_tows_a_medium_trailer(tower):
    trip, line = towing(tower, "medium-trailer")
    trip.refuses(line, "narrator must say")
    assert trip.play(f"{line} allowed")["Load"].behind


@pytest.mark.parametrize("tower", TOWERS)
def test_only_a_big_rig_tows_a_large_trailer(tower):
    trip, line = towing(tower, "large-trailer")
    if tower == "rig":
        assert trip.play(line)["Load"].behind == trip["Tug"].id
    else:
        trip.refuses(f"{line} allowed", "too heavy")


def test_a_trailer_has_no_helm_and_tows_nothing():
    trip = convoy("add small-trailer One 1 1; add small-trailer Two 1 1")
    trip.refuses("helm Ada One", "no helm")
    trip.refuses("hitch One Two", "can't tow")
    trip.refuses("hitch Car Ada", "not a trailer")


def test_whoever_pulls_a_trailer_is_on_foot():
    trip = convoy("add small-trailer Cart 1 1; hitch Cart Ada; seat Ada Cart")
    assert not trip["Cart"].behind
    trip.refuses("hitch Cart Ada", "on foot")


def test_nobody_boards_past_the_emergency_capacity():
    trip = crowded()
    trip.refuses("seat Dov Car", "emergency capacity of 3")
    trip.refuses("helm Dov Car", "emergency capacity of 3")
    trip.refuses("fix capacity Car 1 2", "3 aboard")


def test_taking_the_helm_relieves_whoever_had_it():
    trip = crowded("helm Bo Car")
    assert [(p.name, p.helm) for p in trip.state.aboard(trip["Car"])][:2] == [
        ("Bo", True),
        ("Ada", False),
    ]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("add medium Van 4 3", "emergency capacity must be from 4"),
        ("add small Bike 0 1", "comfortable capacity must be from 1"),
        ("add boat Ark 1 1", "not one of: animal, small"),
        ("add small ada 1 1", "taken"),
        ("seat Car Ada", "Car is not a person"),
        ("walk Ada", "already on foot"),
        ("roll wins 1", "No roll is due"),
        ("convoy", "first line"),
    ],
)
def test_impossible_lines_are_refused_with_the_reason(line, reason):
    convoy().refuses(line, reason)


def test_leaving_a_vehicle_behind_frees_its_people_and_its_trailer():
    trip = crowded("add small-trailer Cart 1 1; hitch Cart Car; drop Car")
    assert not any(each.seat or each.helm for each in trip.state.people)
    assert not trip["Cart"].behind


def test_corrections_are_told_as_such():
    trip = crowded("kill Dov").play(
        "fix name Car Jeep; fix capacity Jeep 3 4; fix score Bo str 0; fix alive Dov;"
        "fix minutes 600; fix miles 12"
    )
    assert trip.told.count("Corrected") == 6
    assert "Jeep is comfortable again" in trip.told
    assert (trip["Bo"].scores["str"], trip["Dov"].dead, trip.state.checks) == (0, False, ())
    assert (trip.state.minutes, trip.state.miles) == (600, 12)
