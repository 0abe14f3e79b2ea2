import pytest

from tests.games.travel.journey.parties import party, stocked

SEASONS = [("spring", 9), ("summer", 7), ("autumn", 8), ("winter", 10), ("moonreign", 12)]


def test_rest_is_a_setback_that_heals_only_those_who_paid():
    trip = party("buy Ada 1; mark Ada handicaps 2; mark Bo handicaps 2; rest; break")
    sheets = [(t.supplies, t.handicaps, t.essence) for t in trip.state.party]
    assert sheets == [(0, 1, 2), (0, 3, 0)]
    assert (trip.state.legs, trip.state.tally, trip.state.danger) == (0, 1, 3)


@pytest.mark.parametrize(("tosses", "left"), [("10", 2), ("5 5", 1), ("4 4 4 4", 0), ("9", 4)])
def test_care_at_6_plus_handicaps_heals_one_more_a_die_and_a_failure_heals_none(tosses, left):
    trip = stocked(f"mark Bo handicaps 4; rest; care Ada Bo {tosses}; break")
    assert (trip["Bo"].handicaps, trip["Bo"].essence) == (left, 1)


def test_a_patient_who_paid_no_token_recovers_only_by_care():
    trip = party("mark Bo handicaps 2; rest; care Ada Bo 9; break")
    assert trip["Bo"].handicaps == 2 + 1 - 1


def test_each_traveller_performs_one_surgery_in_a_rest_and_undergoes_one():
    hurt = "; ".join(f"mark {name} handicaps 5" for name in ("Ada", "Bo", "Cyd"))
    trip = stocked(f"join Cyd essence 0; buy Cyd 5; {hurt}; rest; care Ada Bo 1")
    trip.refuses("care Ada Cyd 12", "Ada has already given care")
    trip.refuses("care Cyd Bo 12", "Bo has already had care")
    trip.play("care Bo Ada 12; break")
    assert [each.handicaps for each in trip.state.party] == [5 - 2, 5, 5 - 1]
    assert trip.play("rest; care Ada Bo 12; break")["Bo"].handicaps == 5 - 2


def test_care_needs_a_rest_and_a_hurt_companion():
    trip = stocked("mark Ada handicaps 1")
    trip.refuses("care Bo Ada 9", "not resting")
    trip.play("rest").refuses("care Ada Ada 9", "companion")
    trip.refuses("care Ada Bo 9", "Bo has no handicaps")


@pytest.mark.parametrize(("season", "difficulty"), [*SEASONS, ("against 4", 4)])
def test_foraging_succeeds_at_the_seasons_difficulty_and_fails_below_it(season, difficulty):
    found = stocked(f"forage Ada {season} {difficulty}")
    assert (found["Ada"].supplies, found["Bo"].supplies, found.state.setbacks) == (22, 20, 0)
    missed = stocked(f"forage Ada {season} {difficulty - 1}")
    assert (missed["Ada"].supplies, missed["Bo"].supplies, missed.state.setbacks) == (19, 19, 1)


def test_foraging_finds_one_token_and_one_for_each_die():
    assert party("forage Ada summer 2 2 3")["Ada"].supplies == 4


def test_failed_care_says_who_tried_and_who_stays_hurt():
    told = stocked("mark Ada handicaps 2; rest").play("care Bo Ada 1").told
    assert told == "Bo could not heal Ada: 1 against 8, no handicap recovered"
