"""What Convoy asks, previews and remembers."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.core.moves import move
from companion.core.replay import replay
from companion.games.travel.convoy.controller import ConvoyController
from companion.store.database import FILE_NAME
from companion.store.games import Store
from tests.games.travel.convoy.convoys import PEOPLE, at_table, do
from tests.store.stored import every_game

CAR = f"convoy; {PEOPLE} add medium Car 4 5"
ABOARD = f"{CAR}; helm Ada Car; seat Bo Car; seat Cyd Car; seat Dov Car"
TABLE = """
"comfortable motorbike" = 1
"emergency motorbike" = 2
"rate alternative motorbike" = 1
"comfortable large War wagon" = 6
"emergency large War wagon" = 9
"rate traditional large War wagon" = 7
"""


def cost(game, action):
    return [chip.text for chip in game.prospect(game.find(action)).cost]


def offered(game, answer):
    return next(each for each in game.ask.options if each.key == answer)


def test_a_new_person_is_asked_for_the_skills_of_the_road(store):
    assert do(at_table(store, "convoy"), "person", "Ada", 1, 2, 0, 3, 1)[1:] == [
        "skill Ada ride/pilot ref 3",
        "skill Ada shooting ref 1",
    ]


def test_a_missing_skill_is_asked_once(store):
    game = at_table(store, ABOARD)
    assert len(do(game, "shoot helm", 1, 2)) == 3
    assert game.undo_label == "Combat roll"
    do(game, "", "both")
    assert do(game, "shoot helm") == ["combat Ada with shooting"]


def test_the_helms_assist_can_be_harder_or_left_out(store):
    skills = "skill Ada shooting ref 1; skill Ada ride/pilot ref 2"
    game = at_table(store, f"{ABOARD}; {skills}; combat Ada with shooting")
    assert do(game, "", "level", 5, 6) == ["assist Ada with ride/pilot cl 5 wins 6"]
    game.undo()
    assert do(game, "", "none", 2) == ["roll wins 2"]


def test_a_check_can_teach_a_skill_which_then_shows_its_whole_pool(store):
    game = at_table(store, ABOARD)
    lines = do(game, "check", "person 1", "new", "other", "Haggling", "int", 3, 2)
    assert lines == ["skill Ada Haggling int 3", "check Ada with Haggling cl 2"]
    do(game, "", 0)
    do(game, "check", "person 1")
    assert offered(game, "skill Haggling").note == "INT · 4d6"


def test_a_remembered_skill_takes_the_narrators_dice_and_needs_no_cl_in_combat(store):
    game = at_table(store, f"{ABOARD}; skill Bo melee str 2")
    lines = do(game, "check", "person 2", "skill melee", "bonus", -1, "combat")
    assert (lines, game.ask.chips[0].text) == (["combat Bo with melee bonus -1"], "6d6")


def test_a_model_from_the_table_is_offered_by_name_and_stands_in_the_record(store):
    (store.folder / "convoy-table.toml").write_text(TABLE)
    game = at_table(store, "convoy fuel")
    game.begin("add")
    assert offered(game, "model large War wagon").note == "Seats 6, max 9 · 7 CP for 100 miles"
    assert do(game, "", "model large War wagon", "traditional") == [
        'add large "War wagon" 6 9 model "War wagon"',
        'power "War wagon" traditional rate 7',
    ]
    do(game, "add", "small", "motorbike")
    assert do(game, "", game.ask.default)[1] == "power Motorbike alternative rate 1"


def test_a_new_name_can_be_remembered_as_a_model(store):
    answers = "small", "other", "Trike", 2, 3, "alternative", 1, "yes"
    first = do(at_table(store, "convoy fuel"), "add", *answers)
    assert do(at_table(store, "convoy fuel"), "add", "model small Trike", "alternative") == first


def test_a_models_name_that_is_too_long_says_so(store):
    (store.folder / "convoy-table.toml").write_text(f'"emergency rig {"x" * 17}" = 2')
    assert "1 to 16" in at_table(store, "convoy").group_table.trouble


def test_a_vehicle_whose_name_begins_like_a_trailer_is_remembered_as_a_vehicle(store):
    first = do(at_table(store, "convoy"), "add", "small", "other", "Trailer bike", 1, 2, "yes")
    assert do(at_table(store, "convoy"), "add", "small", "model small: Trailer bike") == first


def test_one_vehicles_rate_can_be_changed(store):
    game = at_table(store, f"{ABOARD}; fuel on; power Car traditional")
    assert do(game, "rate", "medium 1", 5) == ["power Car traditional rate 5"]


def test_a_disabled_vehicle_and_another_propose_a_tow(store):
    game = at_table(store, f"{CAR}; add small Bike 1 1; damage Bike Engine disabled cl 2")
    for first, second in (game.state.units, game.state.units[::-1]):
        game.touch(first)
        game.touch(second)
        assert do(game, game.draft.proposed, "yes", "no") == ["hitch Bike Car allowed"]
        game.undo()


def test_several_board_and_leave_in_one_turn(store):
    game = at_table(store, f"{CAR}; helm Ada Car")
    lines = do(game, "crew", "person 3", "person 1", "person 2", "done")
    assert lines == ["walk Ada", "helm Cyd Car", "seat Bo Car"]


def test_part_of_the_convoy_is_told_to_wait_and_to_go_on(store):
    game = at_table(store, f"{CAR}; helm Ada Car; stay Bo")
    lines = do(game, "stay", "person 2", "person 3", "person 4", "done")
    assert lines == ["rejoin Bo", "stay Cyd", "stay Dov"]


@pytest.mark.parametrize(
    ("lines", "miles", "minutes", "slow"),
    [
        ("", 150, 180, ""),
        ("", 200, 10, "Car"),
        ("walk Bo", 150, 180, "Bo"),
        ("walk Bo", 10, 180, ""),
        ("walk Bo; stay Bo", 150, 180, ""),
        ("add animal Horse 1 1", 150, 180, "Horse"),
        ("add animal Horse 1 1; flee Horse", 150, 180, ""),
        ("add animal Horse 1 1; helm Bo Horse", 150, 180, "Horse"),
        ("add animal Horse 1 1; helm Bo Horse", 25, 180, ""),
        ("add animal Horse 1 1; walk Bo; lead Horse Bo", 25, 180, "Bo"),
    ],
)
def test_a_pace_that_someone_cannot_keep_warns_without_forbidding(
    store, lines, miles, minutes, slow
):
    game = at_table(store, f"{ABOARD}; {lines}")
    do(game, "drive", miles, minutes)
    assert re.findall(r"· (\w+)", game.ask.hint if game.ask else "") == slow.split()
    assert do(game, "", *["anyway"] * bool(slow)) == [f"drive {miles} in {minutes}"]


def test_the_slow_can_stay_behind_and_the_table_can_make_them_faster(store):
    lines = f"{ABOARD}; walk Bo"
    assert do(at_table(store, lines), "drive", 50, 60, "stay") == ["stay Bo", "drive 50 in 60"]
    (store.folder / "convoy-table.toml").write_text('"pace person" = 50')
    assert do(at_table(store, lines), "drive", 50, 60) == ["drive 50 in 60"]


def test_actions_and_answers_show_their_costs(store):
    game = at_table(
        store, f"{ABOARD}; fix capacity Car 2 5; fuel on; power Car traditional; wait 45"
    )
    assert [cost(game, key) for key in ("drive", "wait", "crash")] == [
        ["3 CP/100 mi"],
        ["in 16 min"],
        ["4 checks"],
    ]
    game.begin("drive")
    assert [chip.text for chip in offered(game, "50").chips] == ["1.5 CP"]
    game.answer("50")
    assert [[chip.text for chip in offered(game, m).chips] for m in ("15", "30")] == [
        [],
        ["3 checks"],
    ]
    do(game, "", "other", 77)
    assert offered(game, "yes").note == "3 STR checks"


def test_a_full_action_of_the_narrators_is_marked(store):
    (store.folder / "convoy-table.toml").write_text('"full crew" = "yes"')
    game = at_table(store, CAR)
    assert (cost(game, "crew"), cost(game, "wait")) == (["Full Action"], [])


@pytest.mark.parametrize("version", [1, 2])
def test_a_trip_of_an_earlier_release_goes_on_with_its_own_tables(tmp_path, version):
    samples = Path(__file__).parents[3] / "store/samples"
    shutil.copy(samples / f"version-{version}.sqlite3", tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        stored = next(each for each in every_game(store) if each.kind == "convoy")
        game = ConvoyController(store, store.game(stored.id))
        game.undo()
        past = game.past()
        do(game, "shoot helm", 1, 2)
        do(game, "", "both")
        do(game, "drive", 150, 180, "anyway")
        assert game.past()[: len(past)] == past
        assert game.state.miles == past[-1].state.miles + 150
        # Its record has a second round of crowding checks, which the rules no longer ask for.
        record = store.record(game.stored._replace(head=game.head))
        assert replay(game.rules, game.tables, record).refusal == "No roll is due"


def test_a_pace_that_is_too_fast_says_what_would_do(store):
    game = at_table(store, f"{ABOARD}; walk Bo; walk Cyd; add animal Horse 1 1")
    do(game, "drive", 150, 180)
    assert game.ask.hint == (
        "That is 50 miles an hour · Bo, Cyd on foot: about 16 miles at best in that time"
        " · Horse: about 31 miles at best in that time"
    )


def test_the_pace_warning_never_names_the_distance_that_it_doubts(store):
    game = at_table(store, f"{ABOARD}; add animal Horse 1 1")
    do(game, "drive", "other", 24, 120)
    assert game.ask.hint == "That is 12 miles an hour · Horse: about 23 miles at best in that time"


def test_only_a_driver_shoots_from_the_helm(store):
    game = at_table(store, f"{ABOARD}; add small Bike 1 1; damage Car Engine disabled cl 2")
    assert game.prospect(game.find("shoot helm")).refusal == "Nobody is driving"
    game.play(move("helm", "Bo", "Bike"), move("hitch", "Car", "Bike", "allowed"))
    assert do(game, "shoot helm", 1, 2)[-1] == "combat Bo with shooting"


@pytest.mark.parametrize("first", [(), ("none",)])
def test_a_shot_takes_dice_for_its_weapon_and_its_assist_none(store, first):
    skills = "skill Ada shooting ref 1; skill Ada ride/pilot ref 2"
    game = at_table(store, f"{ABOARD}; {skills}; combat Ada with shooting")
    assert do(game, "", *first, "bonus", 2) == ["bonus 2"]
    assert offered(game, "both").note == "7d6, 6d6"
    do(game, "", "both")
    do(game, "skill", "person 1")
    assert offered(game, "skill ride/pilot").note == "REF · 7d6"


def test_a_whole_crash_is_rolled_at_once_and_the_narrator_decides_each_injury(store):
    game = at_table(store, f"{ABOARD}; injure Dov fatal; crash Car cl 12")
    do(game, "", "all")
    assert offered(game, "person 4").note == "Fatal injury, short by 12"
    together = do(game, "", "person 2", "none", "person 3", "minor", "done")
    assert game.ask.title == "What became of Car?"
    assert game.told(game.last) == ["Ada, Dov: Fatal injury", "Cyd: Minor injury", "Bo is unhurt"]
    game.undo()
    answers = ("app", "fatal", "app", "none", "app", "minor", "app", "fatal")
    assert [line for answer in answers for line in do(game, "", answer)] == together


def test_questions_name_what_they_are_about(store):
    game = at_table(store, ABOARD)
    do(game, "crash")
    assert offered(game, "unsurvivable").note == "Kills 4 people"
    do(game, "damage", "engine")
    assert game.ask.title == "Engine: how usable is Car now?"
    do(game, "add", "small-trailer", "small-trailer")
    assert "helm" not in game.ask.hint
