"""The chronicle and the screen say what happened, and no more."""

import pytest

from companion.games.travel.convoy import describe
from companion.language import speak
from tests.games.travel.campaigns import moves, trip
from tests.games.travel.test_trip_changes import CAR, PARTY, story
from tests.games.travel.trips import do

CHAIN = f"""{PARTY} buy Ada 20; buy Bo 20; leg; challenge 3 4; name 1 Bridge; name 2 Wolves;
name 3 Ford;"""
COST = "The detour cost 2 setbacks."


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        (
            "enter 1 Ada Bo; bypass Ada Bo; advance Ada Bo",
            f"The party got past Bridge. The party went round Wolves. {COST}"
            " The party got past Ford.",
        ),
        (
            "enter 1 Ada Bo; skip Ada Bo; enter 3 Ada Bo; advance Ada Bo",
            f"The party went round Bridge. {COST} The party got past Wolves and Ford.",
        ),
        (
            "bypass Ada; enter 1 Bo; enter 2 Bo; enter 3 Ada Bo; advance Ada Bo",
            f"Ada went round Bridge. {COST} The party got past Bridge, Wolves and Ford.",
        ),
        (
            "enter 1 Ada Bo; enter 2 Ada Bo; enter none Ada Bo; leave Ada Bo",
            "Leaving the combat cost 6 setbacks. The party got past Bridge."
            " The party could not get past Wolves and Ford.",
        ),
    ],
)
def test_the_chronicle_tells_detours_apart_and_in_their_order(store, steps, told):
    assert story(trip(store, f"{CHAIN} {steps}")).strip() == told


def test_a_detour_is_still_told_when_its_setbacks_are_corrected_away(store):
    game = trip(store, f"{CHAIN} bypass Ada Bo; enter 3 Ada Bo; advance Ada Bo")
    do(game, "fix", "setbacks", 0, "all")
    assert story(game).strip() == "The party went round Bridge. The party got past Wolves and Ford."


def test_the_chronicle_accounts_for_every_setback_and_every_healing(store):
    lines = f"{CHAIN} dismiss; setback; setback; mark Bo handicaps 5; mark Bo handicaps 3; rest"
    assert story(trip(store, f"{lines}; care Ada Bo 9 9; break")).strip() == (
        "A delay cost a setback (2 times). Bo took 5 handicaps. Bo recovered from 2 handicaps."
        " The party rested, which cost a setback. Ada tended Bo."
        " Resting healed Bo of 3 handicaps."
    )


def test_a_partial_healing_is_told_as_one(store):
    game = trip(
        store, f"{CAR} injure Bo minor; injure Bo minor; injure Bo medium; injure Cyd minor"
    )
    game.commit(game.run(*moves("heal Bo minor; heal Bo minor; heal Cyd minor")))
    assert game.told(game.last) == ["Bo: Minor injury ×2 healed", "Cyd: Minor injury healed"]
    assert (
        "Bo recovered in part (healed: minor injury ×2)."
        " Cyd recovered in full (healed: minor injury)."
    ) in story(game)


def test_the_chronicle_tells_of_a_wrecks_fuel_and_of_the_walk_after_it(store):
    wreck = "drive 100 in 90; walk Ada; crash Car cl 1; aftermath Car lost"
    game = trip(store, f"{CAR} {wreck}; drive 5 in 60; drive 1 in 60")
    assert story(game).count("on foot") == 1
    assert "From mile 100 the travellers went on foot." in story(game)
    owed = game.rules.account(game.tables, game.past()).standing[-1]
    assert owed == ("Vehicles that are gone", "fuel to settle 3 CP")
    do(game, "settle")
    assert "Fuel of 3 CP was settled." in story(game)


def test_nobody_is_said_to_roll_fewer_than_no_dice(store):
    game = trip(store, f"{CAR} injure Bo serious; injure Bo serious")
    assert "STR 0d6" in describe.details(game.tables, game.state, game.state.people[1])[-1]
    do(game, "check", "person 2")
    assert game.ask.options[0].note == "(skill − 2)d6"


def test_a_roll_says_who_adds_its_assist_and_to_what(store):
    game = trip(store, f"{CAR} combat Ada ref skill 2; assist Ada bonus 3 cl 3 wins 5")
    assert "The app adds the assist's +2 to your wins" in game.ask.hint


def test_the_combat_roll_that_needs_an_animal_is_named_for_one(store):
    assert trip(store, CAR).find("combat").label == "Animal fights"


def test_french_keeps_to_the_past_tense_and_to_the_singular_of_one(store):
    journey = trip(store, f"{CHAIN} dismiss; down Bo; up Bo; join Cyd essence 0")
    convoy = trip(store, f"{CAR} drive 1 in 5; drop Bo; end")
    speak("fr")
    try:
        assert "Bo a repris connaissance. Cyd a rejoint le groupe." in story(journey)
        assert "Bo a quitté le convoi. Le trajet s’est achevé après 1 mile et" in story(convoy)
    finally:
        speak("en")
