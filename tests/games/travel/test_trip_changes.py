"""Changing an earlier move of a trip, and corrections that take their consequences along."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

import pytest

from companion.core.refusal import Refusal
from companion.core.replay import replay
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.journey.controller import JourneyController
from companion.store.database import FILE_NAME
from companion.store.games import Store
from tests.games.travel.campaigns import trip
from tests.games.travel.trips import do

PARTY = "journey domestic legs 1 danger 2 coins 400; join Ada essence 0; join Bo essence 0;"
LATE = f"""{PARTY} buy Ada 6; buy Bo 4; commerce 7 5; sign profit 80 timeline 3; leg; challenge 3;
dismiss; setback 3"""
CAR = """convoy fuel; person Ada str 1 ref 1 int 1; person Bo str 1 ref 1 int 1;
person Cyd str 1 ref 1 int 1; add medium Car 2 4; power Car traditional; helm Ada Car;"""
CROWDED = f"{CAR} seat Bo Car; seat Cyd Car; drive 50 in 90; roll wins 0; roll wins 1"


def place(game, line):
    return [played.line for played in game.history.moves].index(line)


def changed(game, line, old, new):
    past, at = game.history, place(game, line)
    [blank] = [each for each in past.blanks(at) if past.moves[at].move.args[each.at] == old]
    return past.preview(past.with_word(at, blank, new))


def removed(game, line):
    return game.history.preview(game.history.without(place(game, line)))


def accept(game, preview):
    assert preview.proposal.misfit is None
    game.rewrite(preview.proposal.replayed)
    assert_record_replays(game)


def assert_record_replays(game):
    again = replay(game.rules, game.tables, game.store.record(game.store.game(game.stored.id)))
    assert (again.refusal, again.state) == (None, game.state)


def story(game):
    told = game.rules.account(game.tables, game.past())
    return " ".join([*(passage.text for passage in told.road), told.ending])


@pytest.mark.parametrize("cause", ["setback", "forage Ada winter 1", "rest; break"])
def test_a_setback_that_is_corrected_away_takes_its_consequences_with_it(store, cause):
    game, never = trip(store, f"{LATE}; {cause}"), trip(store, LATE)
    assert game.state.contracts[0].late
    do(game, "fix", "setbacks", 3)
    assert "Livestock, Setbacks: 3 instead of 4" in game.ask.hint
    do(game, "", "all")
    assert_record_replays(game)
    assert (game.state.setbacks, game.state.danger) == (3, never.state.danger)
    assert [who.supplies for who in game.state.party] == [2, 0]
    assert [who.handicaps for who in game.state.party] == [0, 0]
    coins = game.state.coins
    do(game, "arrive")
    assert game.state.coins - coins == 180
    assert "on time" in story(game)
    assert "late" not in story(game)


def test_a_correction_reaches_a_contract_that_was_delivered_since(store):
    game = trip(store, f"{LATE}; setback; deliver 1")
    coins = game.state.coins
    do(game, "fix", "setbacks", 3, "all")
    assert game.state.coins == coins + 80


def test_a_figure_can_still_be_corrected_alone(store):
    game = trip(store, f"{LATE}; setback")
    assert do(game, "fix", "setbacks", 3, "one") == ["fix setbacks 3"]
    do(game, "fix", "contract", "setbacks", 3)
    do(game, "arrive")
    assert "ran late" not in story(game)


def test_a_missed_setback_or_leg_is_paid_for(store):
    game = trip(store, LATE)
    do(game, "fix", "setbacks", 4, "all")
    assert game.state.contracts[0].late
    assert [(t.supplies, t.handicaps) for t in game.state.party] == [(1, 0), (0, 1)]
    do(game, "fix", "legs", 0, "all")
    assert (game.state.legs, [t.supplies for t in game.state.party]) == (0, [2, 1])


def test_the_fuel_follows_a_corrected_distance_and_can_be_corrected_itself(store):
    game = trip(store, f"{CAR} drive 100 in 120; drive 50 in 60")
    do(game, "fix", "miles", 100, "all")
    assert (game.state.miles, game.state.owed) == (100, 300)
    assert do(game, "fix", "owed", 250) == ["fix owed 250 Car"]
    assert game.state.owed == 250
    assert_record_replays(game)


def test_one_undo_takes_a_change_back_even_at_the_end_and_after_a_restart(store):
    game = trip(store, f"{LATE}; setback; arrive")
    before = game.state
    accept(game, changed(game, "setback 3", "3", "1"))
    assert (game.outcome, game.state.coins) == ("arrived", before.coins + 80)
    assert "Setbacks: 2 instead of 4" in game.told(game.last)
    game = JourneyController(store, store.game(game.stored.id))
    game.undo()
    assert game.state == before


def test_later_moves_follow_their_own_contract(store):
    deals = "commerce 1; sign profit 10 timeline 1; commerce 9; sign profit 70 timeline 1"
    game = trip(store, f"{PARTY} {deals}; leg; challenge 3; dismiss; abandon 1; deliver 2")
    accept(game, removed(game, "commerce 1"))
    assert (game.state.coins, game.state.contracts) == (470, ())


def test_a_later_gain_or_loss_stays_a_gain_or_loss(store):
    game = trip(store, f"{PARTY} buy Ada 6; mark Ada supplies 4")
    accept(game, changed(game, "buy Ada 6", "6", "9"))
    assert game.state.party[0].supplies == 7


def test_a_move_can_be_given_to_someone_else(store):
    game = trip(store, f"{PARTY} buy Ada 6; setback")
    accept(game, changed(game, "buy Ada 6", "Ada", "Bo"))
    assert [(t.supplies, t.handicaps) for t in game.state.party] == [(0, 1), (5, 0)]


def test_a_decision_or_a_forgotten_toss_can_be_changed(store):
    game = trip(store, f"{PARTY} forage Ada summer 1; leg; challenge 3; bypass Ada Bo")
    past = game.history
    assert [each.line for each in past.other_choices(len(past.moves) - 1)] == [
        "enter 1 Ada Bo",
        "leave Ada Bo",
    ]
    at = place(game, "forage Ada summer 1")
    accept(game, past.preview(past.with_move(at, past.other_choices(at)[-1].move)))
    assert (game.past()[at].line, game.state.setbacks) == ("forage Ada summer 1 12", 2)


def test_rolls_that_are_no_longer_due_go_with_their_injuries(store):
    game = trip(store, f"{CROWDED}; heal Bo minor")
    preview = changed(game, "drive 50 in 90", "90", "45")
    assert [each.verb for each in preview.skipped] == ["roll", "roll", "heal"]
    accept(game, preview)
    assert not any(who.injuries for who in game.state.people)


def test_a_roll_stays_with_whoever_made_it(store):
    lines = f"{CAR} seat Bo Car; seat Cyd Car; crash Car cl 1; roll wins 2; roll wins 0"
    game = trip(store, f"{lines}; suffer serious; roll wins 2")
    accept(game, removed(game, "seat Bo Car"))
    assert not any(who.injuries for who in game.state.people)


def test_dice_that_the_app_threw_keep_their_wins_in_another_pool(store):
    game = trip(store, f"{CAR} injure Bo minor; check Bo str skill 0 cl 2; roll dice 6 5 1")
    assert game.history.blanks(place(game, "roll dice 6 5 1")) == []
    accept(game, removed(game, "injure Bo minor"))
    assert game.past()[-2].line == "roll wins 2"


def test_the_next_dice_are_new_after_a_roll_is_removed(store):
    game = trip(store, f"{PARTY} forage Ada summer 12")
    thrown = game.dice("roll 0", 9, 12)
    accept(game, removed(game, "forage Ada summer 12"))
    assert game.state.rolls == 0
    assert game.dice("roll 0", 9, 12) != thrown


def test_a_misfit_offers_to_go_on_from_there_or_to_correct_the_difference(store):
    game = trip(store, f"{CAR} seat Bo Car; seat Cyd Car; drive 50 in 45; walk Cyd; wait 10")
    replayed, misfit, corrected = changed(game, "drive 50 in 45", "45", "90").proposal
    assert (str(misfit.move), str(misfit.refusal)) == ("walk Cyd", "Bo must roll first")
    assert len(replayed.moves[-1].state.checks) == 2
    game.rewrite(corrected)
    assert (game.state.minutes, game.state.checks) == (100, ())
    accept(game, changed(game, "wait 10", "10", "30"))
    assert game.state.minutes == 120


@pytest.mark.parametrize("version", [1, 3])
def test_a_released_trip_keeps_its_past_when_it_is_narrated(tmp_path, version):
    sample = Path(__file__).parents[2] / f"store/samples/version-{version}.sqlite3"
    shutil.copy(sample, tmp_path / FILE_NAME)
    controllers = {"journey": JourneyController, "convoy": ConvoyController}
    with closing(Store(tmp_path)) as store:
        trips = [each for each in store.listing(finished=True) if each.kind in controllers]
        assert {each.kind for each in trips} == set(controllers)
        for listed in trips:
            game = controllers[listed.kind](store, store.game(listed.id))
            past = game.history
            game.rewrite(past.preview(past.with_narration(1, "It rained")).proposal.replayed)
            assert game.past()[3:-1] == past.moves[2:]
            assert "It rained." in story(game)


def every_change(past):
    for at in range(1, len(past.moves)):
        yield past.without(at)
        yield from (past.with_move(at, other.move) for other in past.other_choices(at)[:2])
        for blank in past.blanks(at):
            for word in (*blank.choices[-1:], *blank.numbers[1:2]):
                with suppress(Refusal):
                    yield past.with_word(at, blank, str(word))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["journey-1", "convoy-1", "convoy-3"])
def test_any_change_to_a_whole_trip_leaves_a_record_that_replays(name):
    lines = (Path(__file__).parents[2] / f"records/{name}.record").read_text("utf-8")
    game = trip(Store(None), lines.replace(";", ",").replace("\n", ";"))
    past = game.history
    for change in every_change(past):
        proposal = past.preview(change).proposal
        for rewrite in filter(None, (proposal.replayed, proposal.corrected)):
            moves = [*past.moves[: rewrite.kept], *rewrite.moves]
            again = replay(game.rules, game.tables, "\n".join(each.line for each in moves))
            assert (again.refusal, again.state) == (None, moves[-1].state)
            assert "{" not in "".join(past.outcome(rewrite))


@pytest.mark.parametrize(
    ("lines", "answers", "remark"),
    [
        (f"{CAR} drive 250 in 360; fix owed 650 Car", ("miles", 100), "Fuel of Car: stays 6.5 CP"),
        (f"{LATE}; fix contract 1 setbacks 2", ("setbacks", 1), "Livestock, Setbacks: stays 2"),
    ],
)
def test_a_correction_says_what_an_earlier_one_keeps_from_following(store, lines, answers, remark):
    game = trip(store, lines)
    do(game, "fix", *answers)
    assert f"{remark}, as you corrected it" in game.ask.hint.splitlines()


def test_a_correction_has_a_line_for_each_change_and_the_log_keeps_the_old_figure(store):
    game = trip(store, f"{PARTY} buy Ada 6; buy Bo 6; setback 3")
    do(game, "fix", "setbacks", 1)
    assert "Ada and Bo, Supply Tokens: 5 instead of 3" in game.ask.hint.splitlines()
    do(game, "", "all")
    accept(game, changed(game, "buy Bo 6", "6", "4"))
    assert "Corrected, with all that depends on it. Setbacks: 1 instead of 3" in str(game.log())
    assert "An earlier move was changed: Buy tokens: 4 instead of 6" in str(game.log())


def test_the_time_is_corrected_in_hours_and_warns_of_the_pace_and_of_removed_moves(store):
    game = trip(store, f"{CROWDED}; heal Bo minor")
    do(game, "fix", "minutes", 0, 15)
    first, *_changes, last = game.ask.hint.splitlines()
    assert first == "Too fast: 50 miles in 15 min"
    assert last == "No longer needed, and removed too: Roll ×2, Heal"
    do(game, "", "all")
    assert "The time: 15 min instead of 1 h 30 min" in str(game.log())


@pytest.mark.parametrize(
    ("answers", "told", "lines"),
    [
        (
            ("miles", 50),
            [
                "Travel at mile 0: 50 miles instead of 100 miles",
                "Travel at mile 100: 0 miles instead of 100 miles",
            ],
            ["drive 50 in 240", "wait 240", "wait 30"],
        ),
        (
            ("miles", 101),
            ["Travel at mile 100: 1 mile instead of 100 miles"],
            ["drive 100 in 240", "drive 1 in 240", "wait 30"],
        ),
        (
            ("minutes", 3, 0),
            [
                "Travel at mile 0: 1 h 30 min instead of 4 h",
                "Travel at mile 100: 1 h 30 min instead of 4 h",
                "Time passes at mile 200: 0 min instead of 30 min",
            ],
            ["drive 100 in 90", "drive 100 in 90"],
        ),
    ],
)
def test_a_correction_names_each_move_that_it_rewrites(store, answers, told, lines):
    game = trip(store, f"{CAR} drive 100 in 240; drive 100 in 240; wait 30")
    do(game, "fix", *answers)
    assert [line for line in game.ask.hint.splitlines() if " at mile " in line] == told
    do(game, "", "all")
    assert [each.line for each in game.past() if each.move.verb in ("drive", "wait")] == lines
    assert_record_replays(game)


def test_fuel_that_counts_from_an_earlier_correction_says_so(store):
    game = trip(store, f"{CAR} drive 250 in 360; fix owed 750 Car; drive 100 in 240")
    do(game, "fix", "miles", 200)
    assert game.ask.hint.splitlines()[-2:] == [
        "Fuel of Car: 7.5 CP instead of 10.5 CP",
        "Fuel of Car: counts from 7.5 CP, as you corrected it",
    ]


def test_a_correction_names_the_setbacks_that_it_takes_back(store):
    game = trip(store, f"{LATE}; rest; break")
    do(game, "fix", "setbacks", 1)
    assert game.ask.hint.splitlines()[:2] == [
        "Delay in leg 1: 1 setback instead of 3",
        "Resting in leg 1: 0 setbacks instead of 1",
    ]


@pytest.mark.parametrize(
    ("lines", "answers", "change"),
    [
        (f"{PARTY} setback 3", ("setbacks", 1), "Setbacks: 1 instead of 3"),
        (f"{CAR} drive 300 in 360", ("miles", 200), "Miles: 200 instead of 300"),
    ],
)
def test_a_correction_is_reported_once(store, lines, answers, change):
    game = trip(store, lines)
    do(game, "fix", *answers, "all")
    assert " ".join(game.told(game.last)).count(change) == 1
