"""Questions, cards, Undo and the group's table, for Journeys and Convoy."""

from contextlib import closing

import pytest

from card_markers import Series, marker_of
from companion.convoy.rules import VERBS as CONVOY_VERBS
from companion.journey.rules import VERBS as JOURNEY_VERBS
from companion.store.games import Store
from companion.table.travel.cards import Card, marker_for
from companion.table.travel.convoy import ConvoyTable
from companion.table.travel.journey import JourneyTable
from companion.table.travel.labels import label, move_name
from companion.table.travel.table import Draft
from companion.trip import parse_move

JOURNEY = "journey domestic legs 3 danger 2 coins 500; join Ada essence 0; join Bo essence 0"
CONVOY = "convoy; person Ada str 1 ref 2 int 0; person Bo str 0 ref 0 int 0; add medium Car 1 2"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


def start(store, lines, seed=1, simulated=False):
    first, *rest = map(parse_move, lines.split(";"))
    kind = JourneyTable if first.verb == "journey" else ConvoyTable
    table = kind.start(store, first, seed=seed, simulated=simulated)
    for move in rest:
        table.play(move)
        assert not table.notice
    return table


def do(table, action, *answers):
    if action:
        table.begin(action)
    for answer in answers:
        assert not table.notice
        table.answer(str(answer))
    return [played.line for played in table.last]


def show(table, *cards):
    for card in cards:
        assert table.scan(marker_for(table.kind, card))


def traveller(number):
    return Card("traveller", number=number)


def test_buying_advises_one_token_a_leg_and_can_fill_everyone_up(store):
    table = start(store, f"{JOURNEY}; buy Bo 1")
    table.begin("buy")
    assert "at least 3" in table.ask.hint
    assert do(table, "", table.ask.default) == ["buy Ada 3", "buy Bo 2"]


def test_an_action_shows_its_cost_or_says_why_it_is_unavailable(store):
    table = start(store, f"{JOURNEY}; leg; challenge 7 5")
    assert table.prospect(table.find("leave")).cost[0].text == "+6"
    assert table.prospect(table.find("rest")).refusal == "Resolve the Challenge Situation first"


def test_an_impossible_answer_keeps_the_question(store):
    table = start(store, f"{JOURNEY}; leg")
    do(table, "", 7, 13)
    assert table.notice == "Choose a number from 1 to 12"
    table.answer("12")
    assert do(table, "", "done") == ["challenge 7 12"]


def test_a_half_answered_action_survives_a_restart_and_undo_steps_back(store):
    do(start(store, JOURNEY), "forage", "person 2", "winter", 4)
    table = JourneyTable(store, store.latest())
    assert [chip.text for chip in table.ask.chips] == ["4"]
    table.undo()
    table.undo()
    assert do(table, "", "summer", 9, "done") == ["forage Bo summer 9"]


def test_undo_never_rerolls_the_apps_tosses(store):
    table = start(store, f"{JOURNEY}; leg")
    first = do(table, "", *["toss"] * 6, "done")
    table.undo()
    assert do(table, "", *["toss"] * 6, "done") == first
    assert do(start(store, f"{JOURNEY}; leg", seed=2), "", *["toss"] * 6, "done") != first
    do(table, "dismiss")
    assert do(table, "leg", *["toss"] * 6, "done") != first


def test_undo_never_rerolls_a_pool_or_destiny(store):
    table = start(store, f"{CONVOY}; check Ada ref skill 8 cl 1")
    rolled = do(table, "", "app")
    assert len(rolled[0].split()) == 2 + 13
    table.destiny()
    fate = table.state.destiny
    table.undo()
    table.undo()
    table.destiny()
    assert (table.state.destiny, do(table, "", "app")) == (fate, rolled)


def test_the_destiny_button_leaves_a_question_where_it_was(store):
    table = start(store, CONVOY)
    do(table, "damage", "engine")
    table.destiny()
    assert table.state.destiny in range(1, 21)
    assert do(table, "", "impaired", 3) == ["damage Car Engine impaired cl 3"]


def test_the_app_can_roll_all_the_crowding_checks(store):
    table = start(store, f"{CONVOY}; seat Ada Car; seat Bo Car; wait 130")
    assert len(do(table, "", "all")) == 4
    assert table.state.checks == ()


def test_remembered_terms_are_not_asked_again_but_stand_in_the_record(store):
    do(start(store, JOURNEY), "commerce", 7, 5, "done", "sign", 80, 2, 0, "yes")
    table = start(store, JOURNEY)
    assert do(table, "commerce", 1, 1, "done", "sign", 0) == ["sign profit 80 timeline 2"]
    do(table, "commerce", 9, "done", "sign")
    assert table.ask.key == "profit"


def test_figures_can_be_given_just_once_or_forgotten(store):
    table = start(store, CONVOY)
    do(table, "add", "large", "bus", 10, 20, "no")
    assert table.figures.known == {}
    do(table, "add", "large", "bus", 11, 21, "yes")
    assert do(table, "add", "large", "bus") == ['add large "Bus 3" 11 21']
    table.forget("emergency bus")
    assert start(store, CONVOY).figures.known == {"comfortable bus": "11"}


def test_a_challenges_name_is_remembered_for_its_value(store):
    do(start(store, f"{JOURNEY}; leg; challenge 7"), "name", "Wolves", "yes")
    table = start(store, f"{JOURNEY}; leg")
    assert do(table, "", 3, 7, "done") == ["challenge 3 7", "name 3 Wolves"]


def test_the_narrators_no_to_towing_is_remembered_too(store):
    table = start(store, f"{CONVOY}; add medium-trailer Van 1 1")
    do(table, "hitch", "medium 1", "no", "yes")
    assert not table.state.units[1].behind
    do(table, "hitch", "medium 1")
    assert table.notice == "The group's table says that Car can't tow Van"


def test_a_demo_stays_out_of_the_groups_table(store):
    do(start(store, CONVOY, simulated=True), "add", "large", "bus", 10, 20, "yes")
    assert not list(store.folder.glob("*.toml"))


def test_a_damaged_table_is_named_and_never_overwritten(store):
    path = store.folder / "convoy-table.toml"
    path.write_text("comfortable bus = ")
    table = start(store, "convoy")
    assert str(path) in table.notice
    assert do(table, "add", "large", "bus", 10, 20, "yes") == ["add large Bus 10 20"]
    assert str(path) in table.notice
    assert path.read_text() == "comfortable bus = "


def test_a_game_keeps_the_tables_that_it_began_with(store):
    game = start(store, JOURNEY).game
    store.set_deck(game.id, game.deck.replace("domestic = 1", "domestic = 7"))
    table = JourneyTable(store, store.game(game.id))
    do(table, "buy", 1)
    assert table.state.coins == 500 - 14


def test_a_traveller_then_a_vehicle_proposes_the_seat_and_spends_nothing(store):
    table = start(store, CONVOY)
    for number, verb in ((1, "helm"), (2, "seat")):
        head = table.head
        show(table, traveller(number), Card("unit", "medium", 1))
        assert (table.draft.proposed, table.head) == (verb, head)
        assert do(table, verb)[0].startswith(verb)
    assert [each.name for each in table.state.aboard(table.state.units[0])] == ["Ada", "Bo"]


def test_a_full_vehicle_is_not_proposed(store):
    table = start(store, f"{CONVOY}; fix capacity Car 1 1; helm Ada Car")
    show(table, traveller(2), Card("unit", "medium", 1))
    assert (table.draft.proposed, table.notice) == ("", "Car is at its emergency capacity of 1")


def test_an_action_card_proposes_its_action_for_the_selected_traveller(store):
    table = start(store, JOURNEY)
    show(table, traveller(2), Card("action", "down"))
    assert table.draft == Draft(person=2, proposed="down")
    assert do(table, "down") == ["down Bo"]


def test_a_card_only_highlights_an_answer(store):
    table = start(store, JOURNEY)
    table.begin("down")
    show(table, traveller(2))
    assert (table.draft.proposed, table.state.party[1].unconscious) == ("person 2", False)
    show(table, Card("action", "rest"))
    assert table.notice == "Answer this question first"


def test_a_card_that_is_not_in_use_offers_to_add_its_owner(store):
    table = start(store, CONVOY)
    show(table, Card("unit", "rig", 1))
    assert table.draft.proposed == "add rig"
    show(table, traveller(5))
    assert "next of its kind is 3" in table.notice
    table.scan(marker_of(Series.JOURNEY, "J01"))
    assert table.notice == "That sticker is not on a card of this game"


def test_a_correction_is_logged_and_can_be_undone_and_redone(store):
    table = start(store, JOURNEY)
    do(table, "fix", "setbacks", 2)
    assert table.log()[-1] == "Corrected: Setbacks 0 to 2"
    table.undo()
    assert (table.state.setbacks, table.redo_label) == (0, "Correct")
    table.redo()
    assert table.state.setbacks == 2


def test_the_end_is_stored_with_a_title_and_can_be_undone(store):
    table = start(store, f"{JOURNEY}; return")
    (listed,) = store.listing(finished=True)
    assert listed.outcome == "returned"
    assert '"title":"Domestic journey"' in listed.summary
    table.undo()
    assert store.listing(finished=True) == []


def test_every_move_and_every_kind_has_a_name(store):
    assert [verb for verb in JOURNEY_VERBS | CONVOY_VERBS if move_name(verb) == verb] == []
    kinds = start(store, "convoy").tables.kinds
    ids = [*kinds, *(model for kind in kinds.values() for model in kind.models)]
    assert [each for each in ids if label(each, "kind") == each] == []


def test_a_purchase_is_told_with_all_that_it_cost(store):
    table = start(store, JOURNEY)
    do(table, "buy", 3)
    assert table.told(table.last) == ["Ada, Bo: Supply Tokens +3 each, coins −6"]
    table.touch(1)
    do(table, "buy", 2)
    assert table.told(table.last) == ["Ada: Supply Tokens +2, coins −2"]


def test_after_the_last_leg_a_fallen_party_is_not_told_to_arrive(store):
    table = start(store, f"{JOURNEY}; length 1; leg; challenge 4; down Ada; down Bo")
    assert table.advice() == ("Everyone is unconscious: touch whoever comes round", "")


def test_an_assist_after_undo_does_not_reroll_the_roll(store):
    table = start(store, f"{CONVOY}; check Ada ref skill 8 cl 1")
    rolled = do(table, "", "app")
    table.undo()
    (assist,) = do(table, "", "assist", 10, 3, "app")
    assert do(table, "", "app") == rolled
    assert assist.split()[-13:] != rolled[0].split()[-13:]


def test_undo_takes_back_what_its_move_remembered_and_redo_restores_it(store):
    table = start(store, CONVOY)
    do(table, "add", "large", "bus", 10, 99, "yes")
    table.undo()
    assert start(store, CONVOY).figures.known == {}
    table.redo()
    assert table.figures.known == {"comfortable bus": "10", "emergency bus": "99"}
    table.undo()
    assert do(table, "add", "large", "bus", 10, 20, "no") == ["add large Bus 10 20"]
    table.undo()
    table.redo()
    assert table.figures.known == {}


def test_a_remembered_surcharge_is_not_bargained_down_but_other_terms_can_be_given(store):
    do(start(store, JOURNEY), "commerce", 5, "done", "illicit", 200, 1, 40, 0, "yes")
    table = start(store, f"{JOURNEY}; coins 60; commerce 5")
    do(table, "", "illicit")
    assert table.notice == "Not enough coins: it costs 90, and the party has 60"
    table.answer("other illicit")
    assert do(table, "", 70, 2, 10) == ["sign profit 70 timeline 2 illicit 10"]
    assert table.figures.known["surcharge 1"] == "40"


def test_the_rate_of_electricity_is_asked_once_and_can_be_remembered(store):
    lines = f"{CONVOY}; fuel on; power Car electric; helm Ada Car"
    table, first = start(store, lines), ["rate electric 4", "drive 50 in 60"]
    assert do(table, "drive", 4, 50, 60, "yes") == first
    assert do(table, "drive", 50, 60) == first[1:]
    assert do(start(store, lines), "drive", 50, 60) == first
    assert table.figure_name("rate electric") == "Electricity: CP for 100 miles"


def test_a_remembered_fuel_rate_stands_in_the_record_and_can_be_changed(store):
    lines = f"{CONVOY}; fuel on; power Car traditional; helm Ada Car"
    assert do(start(store, lines), "drive", 100, 60) == ["drive 100 in 60"]
    do(start(store, lines), "rate", "traditional", 5, "yes")
    table = start(store, lines)
    assert do(table, "drive", 100, 60) == ["rate traditional 5", "drive 100 in 60"]
    assert do(table, "rate", "traditional", 1, "no") == ["rate traditional 1"]
    assert table.figures.known == {"rate traditional": "5"}


def test_a_pool_names_the_narrators_dice_and_those_lost_to_injuries(store):
    table = start(store, f"{CONVOY}; injure Bo minor")
    lines = do(table, "check", "person 2", "ref", "bonus", 2, 1, 3)
    assert lines == ["check Bo ref skill 1 cl 3 bonus 2"]
    assert table.ask.hint.startswith("5d6: 3 base, +1 skill, +2 from the narrator, −1 for injuries")


def test_a_death_can_be_an_animals(store):
    table = start(store, f"{CONVOY}; add animal Horse 1 1")
    assert do(table, "kill", "animal 1", "yes") == ["kill Horse"]


def test_a_roll_that_may_still_stack_is_not_told_as_done(store):
    table = start(store, f"{JOURNEY}; mark Ada handicaps 1; rest")
    do(table, "care", "person 2", "person 1", 1)
    assert table.ask.hint.startswith("If confirmed: Bo could not heal Ada: 1 against 8")


def test_the_offer_to_remember_says_what_would_be_kept(store):
    table = start(store, JOURNEY)
    do(table, "commerce", 7, "done", "sign", 80, 2, 30, 1)
    assert table.ask.hint == "Profit if on time (80) · Time-line: setbacks tolerated (2)"


def test_after_a_crash_the_screen_asks_what_became_of_each_vehicle(store):
    cart = "add small-trailer Cart 0 0; hitch Cart Car"
    table = start(store, f"{CONVOY}; {cart}; helm Ada Car; crash Car cl 1; roll wins 1")
    assert (table.ask.title, table.ask.default) == ("What became of Car?", "")
    assert table.find("drive") is None
    assert do(table, "", "harmed", "engine", "disabled", 3) == [
        "aftermath Car harmed",
        "damage Car Engine disabled cl 3",
    ]
    assert (do(table, "", "lost"), table.ask) == (["aftermath Cart lost"], None)


def test_midway_along_a_chain_both_bypasses_are_offered(store):
    table = start(store, f"{JOURNEY}; leg; challenge 7 5")
    offered = []
    for _location in range(4):
        offered.append([table.find(key).label for key in table.bar() if key in ("skip", "bypass")])
        do(table, "forward")
    midway = ["Bypass this one", "Bypass the next"]
    assert offered == [["Bypass"], midway, midway, ["Bypass"]]


def test_a_second_traveller_gives_care_in_the_same_rest(store):
    table = start(store, f"{JOURNEY}; rest; care Ada Bo 12")
    assert do(table, "care", "person 2", "person 1", 12, "done") == ["care Bo Ada 12"]
    assert table.advice() == ("Break camp", "break")
