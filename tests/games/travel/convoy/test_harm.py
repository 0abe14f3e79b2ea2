import pytest

from companion.games.travel.convoy.describe import dice_by_attribute
from companion.games.travel.convoy.rules.checks import suggested_injury
from tests.games.travel.convoy.convoys import convoy, crowded, dice, rolling

HORSE = "add animal Horse 1 2;"
TOWED = "add small-trailer Cart 1 1; hitch Cart Car; seat Dov Cart;"


def test_a_repair_is_a_check_at_the_cl_that_the_narrator_set():
    trip = convoy("damage Car Wheels impaired cl 3; repair Car wheels Cyd int skill 1")
    assert dice(trip) == 3 + 2 + 1
    assert len(trip.play("roll wins 2")["Car"].damage) == 1
    assert trip.play("repair Car Wheels Cyd int skill 1; roll wins 3")["Car"].damage == ()


def test_parts_are_damaged_and_mended_one_by_one():
    trip = convoy("damage Car Wheels usable cl 1; damage Car Engine usable cl 1")
    assert trip.play("damage Car wheels disabled cl 4")["Car"].disabled
    assert [each.part for each in trip.play("mend Car Wheels")["Car"].damage] == ["Engine"]
    trip.refuses("mend Car Wheels", "no damage to Wheels")


def test_animals_are_injured_and_vehicles_damaged():
    convoy(HORSE).refuses("damage Horse Leg usable cl 1", "injuries, not damage")
    convoy().refuses("injure Car minor", "damage, not injuries")
    convoy().refuses("attack Car wins 1", "not an animal")


def test_an_animal_defends_with_its_3_dice_and_2_more_less_its_injuries():
    trip = convoy(f"{HORSE} attack Horse wins 3")
    assert dice(trip) == 5
    trip.play("roll wins 3; attack Horse wins 3; roll wins 1").refuses(
        "wait 1", "Choose the injury"
    )
    assert dice(trip.play("suffer medium; attack Horse wins 1")) == 3


@pytest.mark.parametrize("held", ["helm Ada Horse", "seat Ada Horse", "lead Horse Ada"])
def test_an_animal_that_is_ridden_or_led_does_not_flee(held):
    convoy(HORSE + held).refuses("flee Horse", "led or ridden")


def test_an_animal_that_fled_is_of_no_use_until_it_is_back():
    trip = convoy(f"{HORSE} flee Horse")
    trip.refuses("helm Ada Horse", "has fled")
    trip.refuses("attack Horse wins 1", "has fled")
    assert trip.play("recover Horse; helm Ada Horse")["Ada"].helm


def test_a_crash_has_everyone_aboard_check_ref():
    trip = crowded(f"{TOWED} crash Car cl 3")
    assert rolling(trip) == ["Ada", "Bo", "Cyd", "Dov"]
    assert {(check.attribute, check.level) for check in trip.state.checks} == {("ref", 3)}
    assert rolling(crowded(f"{TOWED} crash Car cl 3 alone")) == ["Ada", "Bo", "Cyd"]
    assert rolling(crowded(f"{TOWED} crash Cart cl 3")) == ["Dov"]


@pytest.mark.parametrize(
    ("level", "injury"), [(2, "minor"), (3, "medium"), (4, "serious"), (5, "fatal"), (9, "fatal")]
)
def test_the_suggested_injury_is_the_cl_minus_the_wins(level, injury):
    trip = convoy(f"seat Ada Car; crash Car cl {level}; roll wins 1")
    assert suggested_injury(trip.tables, trip.state.checks[0]) == injury
    assert trip.play("suffer none")["Ada"].injuries == ()


def test_an_unsurvivable_crash_kills_all_aboard_without_a_roll():
    trip = crowded("crash Car unsurvivable")
    assert [each.dead for each in trip.state.people] == [True, True, True, False]
    assert rolling(trip) == []
    trip.refuses("seat Ada Car", "Ada is dead")


def test_an_animal_can_die_and_leaves_its_rider_and_its_load():
    trip = convoy(f"{HORSE} helm Ada Horse; add small-trailer Cart 0 0; hitch Cart Horse")
    assert trip.play("kill Horse").told.startswith("Dead: Horse")
    assert [each.name for each in trip.state.units] == ["Car", "Cart"]
    assert (trip["Ada"].seat, trip["Ada"].helm, trip["Cart"].behind) == (0, False, 0)
    trip.refuses("kill Car", "takes damage")


@pytest.mark.parametrize(("effect", "pool"), [("disabled", 4), ("impaired", 2)])
def test_the_helm_penalty_needs_a_vehicle_that_can_be_driven(effect, pool):
    trip = crowded(f"damage Car Engine {effect} cl 2; repair Car Engine Ada int skill 1")
    assert dice(trip) == pool
    assert dice(trip.play("roll wins 0; check Ada str skill 0 cl 1")) == pool  # nor is she crowded


def test_a_pool_shown_before_skill_may_be_below_zero():
    trip = convoy("helm Dov Car; injure Dov medium")
    assert dice_by_attribute(trip.tables, trip.state, trip["Dov"])["ref"] == -1
    assert dice(trip.play("check Dov ref skill 3 cl 1")) == -1 + 3


def test_what_became_of_a_crashed_vehicle_is_a_move_that_a_record_may_lack():
    trip = convoy(f"helm Ada Car; {TOWED} crash Car unsurvivable alone; aftermath Car lost")
    assert ([each.name for each in trip.state.units], trip["Cart"].behind) == (["Cart"], 0)
    trip.refuses("aftermath Cart unharmed", "has not just crashed")
    assert convoy("crash Car unsurvivable; helm Ada Car; drive 5 in 5").state.miles == 5
