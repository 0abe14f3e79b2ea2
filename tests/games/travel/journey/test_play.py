"""What Journeys foresees, warns of and lets a subgroup do."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from companion.core.replay import replay
from companion.games.travel.controller import Draft
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.game import GAME
from companion.games.travel.journey.rules.state import LONGEST_NOTE, Location
from companion.games.travel.journey.screens.places import picture_of
from companion.store.database import FILE_NAME
from companion.store.games import Store
from tests.games.travel.journey.parties import party, stocked
from tests.games.travel.test_controller import JOURNEY, show, start, traveller
from tests.games.travel.trips import do

THREE = f"{JOURNEY}; join Cyd essence 0; buy Ada 9; buy Bo 9; buy Cyd 1"
TIGHT = f"{THREE}; commerce 4; sign profit 80 timeline 0 illicit 5"
FIGHT = "leg; challenge 7 5"
OBSTACLES = "".join(f"note {n} {w} {w}{n};" for n in (1, 2, 3) for w in ("entering", "leaving"))


def foreseen(game, key):
    prospect = game.prospect(game.find(key))
    return " ".join(f"{chip.icon}{chip.text}" for chip in prospect.cost), prospect.proviso


@pytest.mark.parametrize(
    ("lines", "key", "cost", "proviso"),
    [
        ("", "leg", "supplies−3", ""),
        ("down Cyd", "leg", "setback+1 supplies−5 handicaps+1", "If carried"),
        ("down Cyd; carry Cyd", "leg", "setback+1 supplies−5 handicaps+1", "With carrying"),
        ("down Cyd", "carry", "setback+1", "On each leg"),
        ("down Cyd; carry Cyd", "buy", "supplies+5 coins−5", "Minimum, with carrying"),
        ("", "rest", "setback+1 supplies−3", ""),
        ("", "forage", "setback+1 supplies−3", "If it fails"),
        ("", "setback", "setback+1 supplies−3", "For each"),
        ("", "buy", "supplies+2 coins−2", "For the minimum"),
        ("buy Cyd 2", "buy", "supplies+1 coins−1", "For each"),
        ("", "commerce", "coins−50", "Per die, if signed"),
        (FIGHT, "bypass", "setback+2 supplies−4 handicaps+2", "Full Action"),
    ],
)
def test_an_action_shows_its_cost_as_far_as_it_is_known(store, lines, key, cost, proviso):
    assert foreseen(start(store, f"{THREE}; {lines or 'danger 2'}"), key) == (cost, proviso)


@pytest.mark.parametrize(
    ("lines", "key", "answers", "warning"),
    [
        ("danger 2", "rest", (), "Makes a contract late"),
        ("danger 2", "setback", (1,), "Makes a contract late"),
        ("danger 2", "evade", (2,), "Makes a contract late"),
        ("down Bo", "leg", ("carry",), "Makes a contract late"),
        (FIGHT, "bypass", (), "Makes a contract late"),
        (FIGHT, "leave", (), "Makes a contract late"),
        (f"{FIGHT}; enter 1 Ada Bo Cyd", "skip", (), "Makes a contract late"),
        ("danger 2", "abandon", (), "Loses a contract"),
    ],
)
def test_whatever_harms_a_contract_says_so_and_asks_first(store, lines, key, answers, warning):
    game = start(store, f"{TIGHT}; {lines}")
    head = game.head
    assert game.prospect(game.find(key)).warning == warning
    do(game, key, *answers)
    assert (game.ask.title, "Wool" in game.ask.hint) == (warning, True)
    do(game, "", game.ask.default)
    assert (game.head, game.draft) == (head, Draft())
    do(game, key, *answers, "yes")
    assert all(each.late for each in game.state.contracts)


def test_a_roll_is_warned_of_before_it_is_made_and_a_late_contract_no_more(store):
    game = start(store, TIGHT)
    assert game.prospect(game.find("return")).warning == "Loses a contract"
    do(game, "forage", "person 1", "winter")
    assert (game.ask.warns, game.ask.hint.endswith("Makes a contract late")) == (True, True)
    assert do(game, "", 1, "done") == ["forage Ada winter 1"]
    assert do(game, "rest")[0] == "rest"


def test_the_terms_are_known_before_sign_or_decline(store):
    game = start(store, f"{JOURNEY}; commerce 7 5")
    do(game, "", "sign", 80, 2, "extra", 30, 1)
    assert game.ask.hint == "Profit 80 within a time-line of 3. Late, only 100 comes back"
    assert [(each.label, [chip.text for chip in each.chips]) for each in game.ask.options] == [
        ("Sign", ["−130"]),
        ("Spend extra", []),
        ("Decline", []),
    ]
    assert do(game, "", "decline", "yes") == ["decline"]
    assert game.group_table.known == {"profit 2": "80", "timeline 2": "2"}


def test_any_subgroup_moves_together_and_pays_once(store):
    game = start(store, f"{THREE}; {FIGHT}")
    for number in (1, 2, 3, 2):
        game.touch(number)
    game = JourneyController(store, store.latest())
    assert (do(game, "bypass"), game.state.setbacks) == (["bypass Ada Cyd"], 2)
    show(game, traveller(2), traveller(3), traveller(1), traveller(1))
    assert do(game, "forward") == ["enter 3 Ada Cyd"]


def test_a_carried_traveller_goes_with_the_last_bearers_or_those_selected(store):
    game = start(store, f"{THREE}; down Cyd; carry Cyd; {FIGHT}")
    assert do(game, "forward") == ["enter 1 Ada Bo Cyd"]
    game.touch(1)
    assert do(game, "forward") == ["enter 2 Ada"]
    assert do(game, "forward") == ["enter 2 Bo Cyd"]
    game.touch(3)
    game.touch(2)
    assert do(game, "skip") == ["skip Bo Cyd"]
    assert game.told(game.last)[:2] == ["Bo bypassed location 2", "Carried along: Cyd"]


def test_only_a_bearer_in_their_place_moves_the_fallen():
    trip = stocked(f"join Cyd essence 0; {FIGHT}; enter 1 Ada Bo; down Bo")
    trip.refuses("enter 2 Ada Bo", "Bo is unconscious")
    trip.play("enter 2 Ada").refuses("carry Bo", "Nobody is with Bo")
    trip.play("enter 1 Ada; carry Bo").refuses("enter 2 Bo", "Bo is unconscious")
    assert trip.play("enter 2 Bo Ada")["Bo"].place == "2"


def test_a_record_that_leaves_the_carried_behind_still_does():
    trip = stocked(f"down Bo; carry Bo; {FIGHT}; enter 1 Ada; up Bo")
    assert trip.play("enter 1 Bo").told == "Bo entered location 1"


@pytest.mark.parametrize(
    ("before", "line", "met"),
    [
        ("", "enter 1 Ada", "entering1"),
        ("enter 1 Ada", "enter 2 Ada", "leaving1 entering2"),
        ("enter 1 Ada", "enter none Ada", "leaving1"),
        ("enter 1 Ada", "enter 1a Ada", ""),
        ("enter 1 Ada; enter 1a Ada", "enter 1 Ada", ""),
        ("", "bypass Ada", "entering2"),
        ("enter 1 Ada", "bypass Ada", "leaving1 entering3"),
        ("enter 1 Ada", "skip Ada", "entering2"),
        ("fix place Ada 3", "bypass Ada", ""),
        ("fix place Ada 3", "advance Ada", "leaving3"),
        ("note 1 entering", "enter 1 Ada", ""),
    ],
)
def test_a_move_meets_the_obstacles_that_it_does_not_bypass(before, line, met):
    trip = stocked(f"{FIGHT}; side 1 Cave; {OBSTACLES} {before}").play(line)
    assert re.findall(r"(?:entering|leaving)\d", trip.told) == met.split()


def test_a_chain_takes_its_notes_from_the_table_and_its_record_needs_none(store):
    (store.folder / "journey-table.toml").write_text(
        '"challenge 7" = "Wolves"\n"challenge-about 7" = """A "pack"\n  of {six} #1"""\n'
        f'"challenge-leaving 12" = "Run"\n"challenge-entering 5" = "{"x" * (LONGEST_NOTE + 1)}"\n'
    )
    game = start(store, f"{JOURNEY}; leg")
    do(game, "", 7, 5, "done")
    first, second, third = game.state.chain
    assert (first.leaving, second.name, second.about) == ("Run", "Wolves", 'A "pack" of {six} #1')
    assert (third.entering, list(game.group_table.mistakes)) == ("", ["challenge-entering 5"])
    assert replay(GAME, game.tables, store.record(store.latest())).state == game.state


def test_a_note_typed_in_play_can_be_kept_in_the_table(store):
    game = start(store, f"{JOURNEY}; leg; challenge 7")
    assert do(game, "note", "entering", "A deep ford", "yes") == ['note 1 entering "A deep ford"']
    assert game.group_table.known == {"challenge-entering 7": "A deep ford"}
    assert do(game, "note", "entering", "", "no") == ["note 1 entering"]


@pytest.mark.parametrize(
    ("variant", "name"), [("travel", "Danger Level"), ("training", "Preparation Level")]
)
def test_a_change_of_level_is_told_by_the_levels_name(variant, name):
    trip = party(first=f"domestic legs 3 danger 2 coins 0 {variant}").play("danger 4")
    assert trip.told == f"{name} changed from 2 to 4"


def test_no_field_is_told_by_its_id():
    trip = stocked(f"commerce 4; sign profit 1 timeline 1; {FIGHT}")
    lines = ["danger 1", "coins 1", "fix legs 0", "fix setbacks 1"]
    lines += [f"mark Ada {field} 1" for field in ("supplies", "handicaps", "essence", "xp")]
    lines += [f"fix contract 1 {term} 1" for term in ("profit", "timeline", "setbacks")]
    lines += [f"note 1 {what} x" for what in ("about", "entering", "leaving")]
    for line in lines:
        field = trip.play(line).events[0].field
        assert not re.search(rf"(^|[:·] ){field}\b", trip.told)


def test_the_actions_keep_their_order_in_every_phase(store):
    def listed(lines):
        return [each.key for each in start(store, f"{THREE}; {lines}").actions() if each.listed]

    assert listed("danger 2") == listed(FIGHT) == listed(f"{FIGHT}; enter 1 Ada Bo Cyd")


def test_the_level_can_be_changed_between_two_tosses(store):
    game = start(store, f"{JOURNEY}; leg")
    do(game, "", 7)
    assert do(game, "danger", 4) == ["danger 4"]
    assert do(game, "", 5, "done") == ["challenge 7 5"]


@pytest.mark.parametrize("sample", ["version-1.sqlite3", "version-2.sqlite3"])
def test_a_journey_of_an_earlier_release_goes_on_from_its_challenge(tmp_path, sample):
    samples = Path(__file__).parents[3] / "store/samples"
    (tmp_path / FILE_NAME).write_bytes((samples / sample).read_bytes())
    with closing(Store(tmp_path)) as store:
        game = JourneyController(store, store.game(1))
        assert not [line for line in game.log() if line.startswith("level")]
        while game.state.phase != "challenge":
            game.undo()
        head = game.head
        game.play_discarding_redo(lambda: game.begin("forward"))
        assert (game.notice, game.head) == ("", head + 1)


def test_the_minimum_of_tokens_lasts_a_party_that_carries_someone(store):
    game = start(store, f"{JOURNEY}; down Bo")
    game.begin("carry")
    assert (game.ask.default, game.ask.hint) == ("person 2", "Setbacks each leg: 1")
    do(game, "", game.ask.default)
    do(game, "buy", "minimum")
    for _leg in range(3):
        do(game, "leg", 1, "done")
        do(game, "dismiss")
    assert [(each.supplies, each.handicaps) for each in game.state.party] == [(0, 0)] * 2


def test_a_challenge_roll_is_told_without_what_it_copies_from_the_table(store):
    game = start(store, f"{JOURNEY}; leg")
    game.group_table.change({"challenge 7": "Swamp", "challenge-entering 7": "Lose a boot"})
    do(game, "", 7, 5, "done")
    assert game.told(game.last) == ["Challenge roll 7 + 5 = 12. Locations: 3"]


def test_what_befalls_several_contracts_is_told_once(store):
    deals = "".join(f"commerce {roll}; sign profit 9 timeline 0;" for roll in (4, 4, 5))
    game = start(store, f"{THREE}; {deals} down Cyd; carry Cyd")
    game.begin("leg")
    assert game.ask.hint == (
        "Carrying: setbacks +1 · Wool ×2 and Timber: setbacks would reach 1,"
        " past the time-line of 0. No profit"
    )
    do(game, "", "yes", 1, "done")
    do(game, "dismiss")
    do(game, "return", "yes")
    lost = "The contracts for Wool ×2 and Timber are lost, with their expenses"
    assert game.told(game.last)[0] == lost
    assert [line for line in game.log() if line.startswith("The contract")] == [
        "The contracts for Wool ×2 and Timber are now late",
        lost,
    ]


def test_a_replay_ends_with_each_travellers_condition_and_place():
    trip = stocked(f"fast Ada on; down Bo; carry Bo; {FIGHT}; enter 1 Ada Bo")
    ada, bo = GAME.status(trip.tables, trip.state)[1:]
    assert ada.endswith("Fasting · In location 1")
    assert bo.endswith("Unconscious · Carried · In location 1")


@pytest.mark.parametrize(
    ("name", "picture"),
    [("Rope bridge", "bridge"), ("RUINS", "ruins"), ("Golden eagle", "3"), ("", "3")],
)
def test_a_locations_picture_follows_its_name_or_shows_no_place(name, picture):
    assert picture_of(Location(3, name)) == f"trip-place-{picture}"
