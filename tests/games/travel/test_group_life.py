"""What a real group needs of a campaign: absences, narration, and a story that makes sense."""

import pytest
from msgspec.structs import replace

from companion.core.game_type import Played
from companion.games.travel.campaigns.campaign import Campaign
from companion.games.travel.campaigns.chronicle import chapter
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.rules import pools
from companion.games.travel.screens.downtime import Downtime
from tests.games.travel.campaigns import CONVOY, JOURNEY, moves, trip
from tests.games.travel.test_trip_changes import CAR, CROWDED, PARTY, story
from tests.games.travel.trips import do

TRIPS = {"journey": (JOURNEY, "return"), "convoy": (CONVOY, "end")}


def next_trip(game, **fates):
    """Begin the trip after this one, as its page does."""
    campaign = Campaign(game.store, game.kind, "Salt")
    downtime = Downtime(campaign.members())
    downtime.fates |= fates
    absent = [move for member in downtime.members for move in member.bring]
    carried = absent + game.rules.carry_over(game.state)
    new = type(game).create(game.store, game.past()[0].move, *carried, seed=1, campaign="Salt")
    if downtime.moves():
        new.commit(new.run(*downtime.moves()))
    return new


def end(game):
    game.commit(game.run(*moves(TRIPS[game.kind][1])))
    return game


def sheet(game, name):
    everyone = game.state.party if game.kind == "journey" else game.state.members
    who = next((each for each in everyone if each.name == name), None)
    if game.kind == "journey":
        return who and replace(who, fed=False)
    return who and replace(who, id=0, seat=0, helm=False)


@pytest.mark.parametrize("kind", TRIPS)
def test_someone_who_sits_out_is_said_to_and_comes_back_whole(store, kind):
    first = trip(store, TRIPS[kind][0], "Salt")
    second = end(next_trip(first, Ada="sitout"))
    third = end(next_trip(second, Ada="sitout"))
    fourth = next_trip(third)
    assert (sheet(second, "Ada"), sheet(third, "Ada")) == (None, None)
    assert sheet(fourth, "Ada") == sheet(first, "Ada")
    campaign = Campaign(store, kind, "Salt")
    chapters = [str(chapter(campaign, campaign.trips, at)) for at in range(4)]
    assert ["Ada was sitting out" in each for each in chapters] == [False, True, True, False]
    assert [each.count("Ada") for each in chapters[1:3]] == [1, 1]
    assert "Ada came back" in chapters[3]
    assert not any("no longer follows" in each for each in chapters)


@pytest.mark.parametrize("kind", TRIPS)
def test_someone_who_left_stays_away_until_they_are_asked_back(store, kind):
    first = trip(store, TRIPS[kind][0], "Salt")
    third = next_trip(end(next_trip(first, Ada="leaves")))
    assert sheet(third, "Ada") is None
    third.begin("back")
    assert [each.label for each in third.ask.options] == ["Ada"]  # and not the dead
    third.cancel()
    assert do(third, "join" if kind == "journey" else "person", "ada", "back") == ["back Ada"]
    assert sheet(third, "Ada") == sheet(first, "Ada")


def test_someone_who_left_a_trip_of_an_earlier_release_can_come_back(store):
    game = trip(store, f"{PARTY} mark Bo xp 40", "Salt")
    [left] = game.run(*moves("part Bo retired"))
    game.commit([Played(left.line, left.events, replace(left.state, absent=()))])
    assert sheet(next_trip(end(game), Bo="same"), "Bo").xp == 40


def test_a_newcomer_keeps_their_card_when_its_old_owner_comes_back(store):
    game = trip(store, f"{PARTY} sitout Ada; join Cyd essence 0; back Ada")
    assert [who.name for who in game.state.party] == ["Cyd", "Bo", "Ada"]


@pytest.mark.parametrize(
    ("lines", "newcomer"),
    [
        (f"{PARTY} join Cyd essence 0; part Ada retired", "join Dee essence 0"),
        (f"{CAR} drop Ada", "person Dee str 0 ref 0 int 0"),
    ],
)
def test_someone_whose_card_was_taken_leaves_alone_one_that_is_kept(store, lines, newcomer):
    game = trip(store, f"{lines}; sitout Cyd; {newcomer}; back Ada; back Cyd")
    assert [sheet(game, name).number for name in ("Dee", "Bo", "Cyd", "Ada")] == [1, 2, 3, 4]


def test_a_kept_card_is_taken_when_there_is_no_other(store):
    others = "".join(f"join P{n} essence 0;" for n in range(3, 9))
    game = trip(store, f"{PARTY} {others} sitout Ada; sitout P5; join Dee essence 0; back Ada")
    assert sheet(game, "Ada").number == 5


def test_narration_fits_in_the_middle_of_a_roll_and_keeps_its_place(store):
    game = trip(store, f"{PARTY} buy Ada 9; buy Bo 9; leg")
    do(game, "", 7)
    do(game, "narrate", "Who goes {there}?")
    assert do(game, "", "done") == ["challenge 7"]
    game.play(*moves("name 1 Wolves; enter 1 Ada Bo; mark Bo handicaps 2; down Bo"))
    assert story(game).strip() == (
        "Who goes {there}? Bo took 2 handicaps while facing Wolves."
        " Bo fell unconscious while facing Wolves."
    )


def test_the_chronicle_tells_each_brush_with_the_law_in_its_order(store):
    lines = f"""{PARTY} buy Ada 9; buy Bo 9; commerce 2; sign profit 9 timeline 9 illicit 5; leg;
    challenge 3; dismiss; evade 1 2; rest; break; caught 1 fine 30"""
    assert (
        story(trip(store, lines))
        .strip()
        .endswith(
            "The party hid its Cotton from the law, which cost 2 setbacks."
            " The party rested, which cost a setback."
            " The law caught the party with Cotton, and fined it 30 coins."
        )
    )


def test_the_chronicle_tells_a_chase_and_the_cause_of_each_injury(store):
    lines = f"""{CROWDED}; skill Ada shooting ref 1; combat Ada with shooting; roll wins 2;
    injure Ada serious fight; injure Ada minor "a snake"; crash Car cl 1; roll wins 0;
    suffer minor"""
    assert story(trip(store, lines)).strip() == (
        "By then the long crowding had hurt Bo (minor injury) and Cyd (minor injury)."
        " Ada fired from the helm of Car, with 2 wins. A fight hurt Ada (serious injury)."
        " Harm came to Ada (minor injury). The cause: a snake. Car crashed."
        " The crash hurt Ada (minor injury)."
    )


def test_a_vehicles_dice_go_on_its_drivers_ride_pilot_rolls_until_it_is_repaired(store):
    game = trip(store, f"{CAR} skill Ada ride/pilot ref 2; damage Car Tyre impaired cl 2", "Salt")

    def pool(game, how):
        state = game.run(*moves(f"check Ada {how} cl 2"))[-1].state
        return pools.size(pools.pool(game.tables, state, state.checks[0]))

    assert (pool(game, "with ride/pilot"), pool(game, "int skill 0")) == (6, 2)
    do(game, "handling", "fuel", 1)
    do(game, "handling", "damage", -3)
    assert (pool(game, "with ride/pilot"), pool(game, "int skill 0")) == (4, 2)
    second = next_trip(end(game))
    assert pool(second, "with ride/pilot") == 4
    second.play(*moves("mend Car Tyre"))
    assert pool(second, "with ride/pilot") == 7


def test_several_injuries_heal_in_one_visit(store):
    game = trip(store, f"{CAR} injure Bo minor; injure Bo minor; injure Bo serious")
    assert do(game, "heal", 0, 2, "done") == ["heal Bo minor", "heal Bo serious"]
    game.undo()
    assert len(do(game, "heal", "all")) == 3


def test_a_wrecks_fuel_stays_in_the_total_until_it_is_settled(store):
    lines = f"{CAR} drive 100 in 90; walk Ada; crash Car cl 1; aftermath Car lost; end"
    second = next_trip(trip(store, lines, "Salt"))
    assert second.state.owed == 300
    do(second, "settle")
    assert second.state.owed == 0


def test_a_shots_result_shows_its_assist(store):
    lines = f"{CAR} combat Ada ref skill 2; assist Ada bonus 3 cl 3 wins 4; roll wins 2"
    game = trip(store, lines)
    assert game.told(game.last) == ["The combat roll of Ada: wins 3 (2 before the assist of +1)"]


@pytest.mark.parametrize("care", ["rest; break", "mark Bo handicaps 0"])
def test_a_carried_traveller_who_was_healed_is_asked_about(store, care):
    lines = f"{PARTY} length 3; buy Ada 9; buy Bo 9; mark Bo handicaps 1; down Bo; carry Bo"
    game = trip(store, f"{lines}; leg; challenge 3; dismiss; {care}")
    setbacks = game.state.setbacks
    game.begin("leg")
    assert (game.ask.title, game.ask.default) == ("Is Bo still carried?", "up")
    assert do(game, "", "carry") == ["leg"]
    game.undo()
    do(game, "leg", "up")
    assert game.state.setbacks == setbacks


def test_the_advice_names_a_healed_traveller_who_could_come_round(store):
    game = trip(store, f"{PARTY} leg; challenge 3; dismiss; down Bo; carry Bo")
    assert game.advice() == ("The last leg is done: arrive", "arrive")
    game.play(*moves("mark Bo handicaps 0"))
    assert game.advice() == ("If Bo comes round now, touch them", "arrive")


def test_going_without_is_not_offered_once_the_token_is_paid(store):
    game = trip(store, f"{PARTY} buy Ada 2; mark Ada handicaps 1; rest")
    assert "fast" not in game.bar()
    assert "paid already" in game.prospect(game.find("fast")).refusal


def test_a_touched_contract_or_location_is_not_asked_for_again(store):
    deals = "commerce 1; sign profit 10 timeline 1; commerce 9; sign profit 70 timeline 1"
    game = trip(store, f"{PARTY} {deals}; leg; challenge 3 4")
    assert do(game, "side 2", "Cave") == ["side 2 Cave"]
    assert do(game, "abandon 2", "yes") == ["abandon 2"]


def test_undo_after_a_restart_takes_a_mistyped_figure_out_of_the_groups_table(store):
    game = trip(store, "convoy")
    do(game, "add", "large", "bus", 3, 90, "yes")
    game = ConvoyController(store, store.game(game.stored.id))
    game.undo()
    assert game.group_table.known == {}
    game = ConvoyController(store, store.game(game.stored.id))
    game.redo()
    assert game.group_table.known == {"comfortable bus": "3", "emergency bus": "90"}


def test_a_check_that_cannot_be_passed_says_so(store):
    game = trip(store, f"{CAR} fix score Bo str 0; seat Bo Car; seat Cyd Car; wait 90")
    assert game.ask.hint.startswith("Too few dice to pass without help")
    assert game.ask.options[-1].note == "1 can't pass"
    do(game, "", "crowding")
    assert not game.ask.warns


def test_touching_someone_injured_offers_heal_with_the_causes(store):
    game = trip(store, f'{CAR} seat Bo Car; injure Bo minor "Dog bite"; injure Bo minor fight')
    game.touch(game.state.people[1])
    assert "heal" in game.bar()
    assert game.advice()[0] == "Choose what happens to Bo"
    game.begin("heal")
    assert [each.note for each in game.ask.options[2:]] == ["−1d6 · Dog bite", "−1d6 · a fight"]
    do(game, "", 1, "done")
    game.begin("heal")
    assert game.ask.options[0].note == "−1d6 · Dog bite / a fight"
