import pytest

from tests.games.road.scripts import after, opening, refusal


@pytest.mark.parametrize(
    ("move", "key", "value"),
    [
        ("life 1", "life", 1),
        ("energy -1", "reason", "energy"),
        ("destiny 0", "fatalities_waiting", 0),
        ("day 4", "day", 4),
        ("roads 7", "road_deck", 9),
        ("fatalities 2", "fatality_deck", 5),
        ("road-deck 3", "road_deck", 3),
        ("fatality-deck 0", "fatality_deck", 0),
        ("add RA", "strength", 4),
        ("add E05", "allies", ["E05"]),
        ("remove F01", "inventory", []),
        ("inventory F02 E10 F02", "inventory", ["F02"]),
        ("value F01 weight 3", "weight", 3),
    ],
)
def test_a_correction_sets_what_it_names(move, key, value):
    assert after(opening("F01"), f"fix {move}")[key] == value


@pytest.mark.parametrize(
    "move",
    ["life 5", "day 0", "roads 17", "add R01", "add F01", "remove F02", "return R01", "card R02",
     "value F01 weight x", "value F01 cross no", "colour 1", "life"],
)  # fmt: skip
def test_an_impossible_correction_is_refused(move):
    assert refusal(opening("F01"), f"fix {move}")


def test_a_returned_card_can_turn_up_again():
    assert after(opening(), "road R02; turn; fix return R02; road R02")["road_ahead"] == 3


def test_swapping_the_card_in_play_frees_the_wrong_one():
    assert after(opening(), "road R02; fix card R01; bypass; road R02")["energy"] == 3
    met = "road R02; cross; meet E01; back attack; fix card E02; face; fight"
    assert after(opening(), met, "road R15; cross; meet E01")["life"] == 4


def test_the_weight_limit_still_holds():
    assert "too much" in refusal(opening("F08", "F13"), "fix day 3; road R01")


def test_correcting_dawn_to_day_six_goes_to_the_destination():
    assert after(opening(), "fix roads 0; sleep; fix day 6")["road_ahead"] == 1


def test_an_effect_by_hand_waits_for_its_corrections():
    assert "by hand" in refusal(opening(), "road R13; cross; road R01")
    assert after(opening(), "road R13; cross; fix moral 2; done; road R01")["moral"] == 2
