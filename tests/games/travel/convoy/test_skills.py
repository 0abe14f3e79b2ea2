import pytest

from tests.games.travel.convoy.convoys import convoy, crowded, dice

ADA = "skill Ada shooting ref 1; skill Ada Ride/Pilot ref 2;"


def test_a_remembered_skill_brings_its_attribute_and_its_points():
    trip = convoy("skill Bo Haggling int 3; check Bo with haggling cl 2")
    assert dice(trip) == 3 + 1 + 3
    assert "Bo checks Haggling at CL 2" in trip.told


def test_a_skill_is_changed_in_its_place_or_forgotten():
    trip = convoy(f"{ADA} skill Ada SHOOTING str 4")
    assert [(s.name, s.attribute, s.points) for s in trip["Ada"].skills] == [
        ("shooting", "str", 4),
        ("ride/pilot", "ref", 2),
    ]
    trip.play("skill Ada shooting none").refuses("combat Ada with shooting", "no skill called")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("skill Ada Thirteenth int 1", "at most 12 skills"),
        ("skill Ada s1 int 9", "from 0 to 8"),
        ("skill Car shooting ref 1", "not a person"),
        ("combat Car", "not an animal"),
    ],
)
def test_what_is_refused(line, reason):
    convoy(";".join(f"skill Ada s{n} int 1" for n in range(12))).refuses(line, reason)


def test_a_shot_from_the_helm_loses_two_dice_and_its_assist_none():
    trip = crowded(f"{ADA} combat Ada with shooting")
    assert dice(trip) == 3 + 2 + 1 - 2
    trip.refuses("assist Ada with ride/pilot cl 3 wins 8", "Wins on 7d6")
    trip.play("assist Ada with ride/pilot cl 3 wins 5; roll wins 1")
    assert trip.told.endswith("The combat roll of Ada: wins 3 (1 before the assist of +2)")
    assert trip.state.checks == ()


def test_crowding_hinders_an_assist_by_its_own_attribute():
    trip = crowded("skill Cyd Spotting int 1; check Bo str skill 0 cl 2")
    trip.refuses("assist Cyd with Spotting cl 3 wins 9", "Wins on 6d6")
    trip.refuses("assist Cyd ref skill 1 cl 3 wins 9", "Wins on 3d6")


def test_a_repair_can_use_a_skill():
    lines = "skill Cyd mechanics int 2; damage Car Engine disabled cl 3"
    assert dice(convoy(f"{lines}; repair Car Engine Cyd with mechanics")) == 7


def test_an_animals_combat_roll_is_3d6_less_its_injuries():
    trip = convoy("add animal Horse 1 1; combat Horse")
    assert dice(trip) == 3
    assert dice(trip.play("roll wins 0; injure Horse minor; combat Horse")) == 2
    trip.play("roll wins 2; flee Horse").refuses("combat Horse", "has fled")
