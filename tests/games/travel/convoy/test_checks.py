import pytest

from tests.games.travel.convoy.convoys import convoy, crowded, dice


def test_a_pool_is_3_plus_attribute_plus_skill():
    assert dice(convoy("check Ada ref skill 1 cl 2")) == 3 + 2 + 1


def test_a_defence_roll_adds_two_dice():
    assert dice(convoy("check Ada ref skill 1 cl 2 defence")) == 3 + 2 + 1 + 2


@pytest.mark.parametrize(("level", "verdict"), [(3, "passed"), (4, "failed")])
def test_4_to_6_win_and_wins_must_reach_the_cl(level, verdict):
    trip = convoy(f"check Ada ref skill 1 cl {level}").play("roll dice 1 2 3 4 5 6")
    assert f"Ada {verdict}: wins 3 at CL {level}" in trip.told
    assert (trip.state.checks, trip["Ada"].injuries) == ((), ())


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("roll wins 4", "Wins on 3d6 must be from 0 to 3, not 4"),
        ("roll dice 1 2 7", "A d6 must be from 1 to 6, not 7"),
        ("roll dice 1 2", "pool is 3d6, not 2d6"),
        ("waive helm", "not on this roll"),
        ("assist Bo bonus 0 cl 2 wins 1", "from 3 to 12, not 2"),
        ("assist Dov bonus 0 cl 3 wins 1", "Only the helm"),
        ("wait 5", "Dov must roll first"),
    ],
)
def test_impossible_rolls_are_refused(line, reason):
    convoy("check Dov str skill 0 cl 1").refuses(line, reason)


def test_the_helm_loses_two_dice_where_driving_impedes_and_none_to_crowding():
    trip = crowded("check Ada ref skill 0 cl 1")
    assert dice(trip) == 3 + 2 - 2
    assert dice(trip.play("waive helm")) == 3 + 2


@pytest.mark.parametrize(
    ("attribute", "pool"), [("str", 3 + 2 - 2), ("ref", 3 - 2), ("int", 3 + 1)]
)
def test_crowding_takes_two_dice_from_physical_rolls(attribute, pool):
    assert dice(crowded(f"check Bo {attribute} skill 0 cl 1")) == pool


def test_a_region_at_its_comfortable_capacity_is_not_crowded():
    assert dice(crowded("walk Cyd; check Bo str skill 0 cl 1")) == 5


def test_a_crowded_trailer_does_not_affect_the_vehicle_that_tows_it():
    lines = "add small-trailer Cart 1 2; hitch Cart Car; seat Bo Car; seat Cyd Cart; seat Dov Cart"
    assert dice(convoy(f"{lines}; check Bo str skill 0 cl 1")) == 5
    assert dice(convoy(f"{lines}; check Dov str skill 0 cl 1")) == 1


@pytest.mark.parametrize(
    ("injuries", "lost"),
    [("minor", 1), ("medium", 2), ("serious", 3), ("fatal", 4), ("minor minor serious", 5)],
)
def test_injuries_remove_dice_and_add_up(injuries, lost):
    hurt = "".join(f"injure Ada {each};" for each in injuries.split())
    assert dice(convoy(f"{hurt} check Ada int skill 4 cl 1")) == 7 - lost


def test_a_pool_stops_at_no_dice_and_healing_gives_them_back():
    trip = convoy("injure Dov fatal; injure Dov minor; check Dov str skill 0 cl 1")
    assert dice(trip) == 0
    trip.play("roll dice; heal Dov fatal").refuses("heal Dov fatal", "no such injury")
    assert dice(trip.play("check Dov str skill 0 cl 1")) == 2


@pytest.mark.parametrize(("wins", "total"), [(0, 0), (2, 1), (3, 2), (5, 4), (6, 5), (8, 5)])
def test_an_assist_adds_its_wins_minus_its_cl_within_that_cl(wins, total):
    trip = crowded(f"check Ada ref skill 0 cl 3; assist Ada bonus 5 cl 3 wins {wins}")
    trip.refuses("assist Bo bonus 0 cl 3 wins 0", "already been assisted")
    assert f"wins {total} at CL 3" in trip.play("roll wins 2").told


def test_only_the_helms_own_assist_is_free_of_the_helm_penalty():
    crowded("check Ada ref skill 0 cl 3").refuses("assist Ada bonus 2 cl 3 wins 6", "on 5d6")
    crowded("check Bo ref skill 0 cl 3").refuses("assist Ada bonus 2 cl 3 wins 6", "on 3d6")


@pytest.mark.parametrize(
    ("face", "words"), [(1, "critically bad"), (2, "high is good"), (20, "critically good")]
)
def test_a_destiny_roll_is_a_d20_with_two_criticals(face, words):
    trip = convoy("check Ada ref skill 0 cl 3")
    assert words in trip.play(f"destiny {face}").told
    trip.refuses("destiny 21", "A d20 must be from 1 to 20")


def test_the_narrator_can_add_or_remove_dice():
    assert dice(convoy("check Ada ref skill 1 cl 2 bonus 2")) == 3 + 2 + 1 + 2
    assert dice(convoy("check Ada ref skill 1 cl 2 defence bonus -3")) == 3 + 2 + 1 + 2 - 3
    convoy().refuses("check Ada ref skill 1 cl 2 bonus 7", "from -6 to 6")
