"""Questions, cards, Undo and the group's table, for Journeys and Convoy."""

import pytest

from card_markers import Series, marker_of
from companion.core.moves import parse_move
from companion.games.travel.cards import Card, marker_for
from companion.games.travel.controller import Draft
from companion.games.travel.convoy.controller import ConvoyController
from companion.games.travel.convoy.rules.transition import VERBS as CONVOY_VERBS
from companion.games.travel.journey.controller import JourneyController
from companion.games.travel.journey.rules.transition import VERBS as JOURNEY_VERBS
from companion.games.travel.labels import label, move_name
from tests.games.travel.trips import do

JOURNEY = "journey domestic legs 3 danger 2 coins 500; join Ada essence 0; join Bo essence 0"
CONVOY = "convoy; person Ada str 1 ref 2 int 0; person Bo str 0 ref 0 int 0; add medium Car 1 2"


def start(store, lines, seed=1, simulated=False):
    first, *rest = map(parse_move, lines.split(";"))
    kind = JourneyController if first.verb == "journey" else ConvoyController
    game = kind.create(store, first, seed=seed, simulated=simulated)
    for move in rest:
        game.play(move)
        assert not game.notice
    return game


def show(game, *cards):
    for card in cards:
        assert game.scan(marker_for(game.kind, card))


def traveller(number):
    return Card("traveller", number=number)


def test_buying_advises_one_token_a_leg_and_can_fill_everyone_up(store):
    game = start(store, f"{JOURNEY}; buy Bo 1")
    game.begin("buy")
    assert "at least 3" in game.ask.hint
    assert do(game, "", game.ask.default) == ["buy Ada 3", "buy Bo 2"]


def test_an_action_shows_its_cost_or_says_why_it_is_unavailable(store):
    game = start(store, f"{JOURNEY}; leg; challenge 7 5")
    assert game.prospect(game.find("leave")).cost[0].text == "+6"
    assert game.prospect(game.find("rest")).refusal == "Resolve the Challenge Situation first"


def test_an_impossible_answer_keeps_the_question(store):
    game = start(store, f"{JOURNEY}; leg")
    do(game, "", 7, 13)
    assert game.notice == "Choose a number from 1 to 12"
    game.answer("12")
    assert do(game, "", "done") == ["challenge 7 12"]


def test_a_half_answered_action_survives_a_restart_and_undo_steps_back(store):
    do(start(store, JOURNEY), "forage", "person 2", "winter", 4)
    game = JourneyController(store, store.latest())
    assert [chip.text for chip in game.ask.chips] == ["4"]
    game.undo()
    game.undo()
    assert do(game, "", "summer", 9, "done") == ["forage Bo summer 9"]


def test_undo_never_rerolls_the_apps_tosses(store):
    game = start(store, f"{JOURNEY}; leg")
    first = do(game, "", *["toss"] * 6, "done")
    game.undo()
    assert do(game, "", *["toss"] * 6, "done") == first
    assert do(start(store, f"{JOURNEY}; leg", seed=2), "", *["toss"] * 6, "done") != first
    do(game, "dismiss")
    assert do(game, "leg", *["toss"] * 6, "done") != first


def test_undo_never_rerolls_a_pool_or_destiny(store):
    game = start(store, f"{CONVOY}; check Ada ref skill 8 cl 1")
    rolled = do(game, "", "app")
    assert len(rolled[0].split()) == 2 + 13
    game.destiny()
    fate = game.state.destiny
    game.undo()
    game.undo()
    game.destiny()
    assert (game.state.destiny, do(game, "", "app")) == (fate, rolled)


def test_the_destiny_button_leaves_a_question_where_it_was(store):
    game = start(store, CONVOY)
    do(game, "damage", "engine")
    game.destiny()
    assert game.state.destiny in range(1, 21)
    assert do(game, "", "impaired", 3) == ["damage Car Engine impaired cl 3"]


@pytest.mark.parametrize("way", ["app", "13", "button", "cancel", "undo"])
def test_a_destiny_roll_from_the_menu_leaves_a_question_where_it_was(store, way):
    game = start(store, CONVOY)
    do(game, "damage", "engine")
    game.begin("destiny")
    game = ConvoyController(store, store.latest())
    others = {"button": game.destiny, "cancel": game.cancel, "undo": game.undo}
    others.get(way, lambda: game.answer(way))()
    assert bool(game.state.destiny) == (way not in ("cancel", "undo"))
    assert do(game, "", "impaired", 3) == ["damage Car Engine impaired cl 3"]


def test_a_destiny_roll_from_the_menu_keeps_the_answers_that_a_crash_asks_for(store):
    game = start(store, f"{CONVOY}; crash Car cl 1")
    do(game, "", "harmed", "engine")
    do(game, "destiny", 13)
    assert do(game, "", "disabled", 3)[-1] == "damage Car Engine disabled cl 3"


def test_the_app_can_roll_all_the_crowding_checks(store):
    game = start(store, f"{CONVOY}; seat Ada Car; seat Bo Car; wait 130")
    assert len(do(game, "", "all")) == 2
    assert game.state.checks == ()


def test_remembered_terms_are_not_asked_again_but_stand_in_the_record(store):
    do(start(store, JOURNEY), "commerce", 7, 5, "done", "sign", 80, 2, "sign", "yes")
    game = start(store, JOURNEY)
    assert do(game, "commerce", 1, 1, "done", "sign", "sign") == ["sign profit 80 timeline 2"]
    do(game, "commerce", 9, "done", "sign")
    assert game.ask.key == "profit"


def test_figures_can_be_given_just_once_or_forgotten(store):
    game = start(store, CONVOY)
    do(game, "add", "large", "bus", 10, 20, "no")
    assert game.group_table.known == {}
    do(game, "add", "large", "bus", 11, 21, "yes")
    assert do(game, "add", "large", "bus") == ['add large "Bus 3" 11 21 model bus']
    game.group_table.change({"emergency bus": ""})
    assert start(store, CONVOY).group_table.known == {"comfortable bus": "11"}


def test_a_challenges_name_is_remembered_for_its_value(store):
    do(start(store, f"{JOURNEY}; leg; challenge 7"), "name", "Wolves", "yes")
    game = start(store, f"{JOURNEY}; leg")
    assert do(game, "", 3, 7, "done") == ["challenge 3 7", "name 3 Wolves"]


def test_the_narrators_no_to_towing_is_remembered_too(store):
    game = start(store, f"{CONVOY}; add medium-trailer Van 1 1")
    do(game, "hitch", "medium 1", "no", "yes")
    assert not game.state.units[1].behind
    do(game, "hitch", "medium 1")
    assert game.notice == "The group's table says that Car can't tow Van"


def test_a_demo_stays_out_of_the_groups_table(store):
    do(start(store, CONVOY, simulated=True), "add", "large", "bus", 10, 20, "yes")
    assert not list(store.folder.glob("*.toml"))


def test_a_damaged_table_is_named_and_never_overwritten(store):
    path = store.folder / "convoy-table.toml"
    path.write_text("comfortable bus = ")
    game = start(store, "convoy")
    assert str(path) in game.notice
    assert do(game, "add", "large", "bus", 10, 20, "yes") == ["add large Bus 10 20 model bus"]
    assert str(path) in game.notice
    assert path.read_text() == "comfortable bus = "


def test_a_game_keeps_the_tables_that_it_began_with(store):
    stored = start(store, JOURNEY).stored
    store.set_deck(stored.id, stored.deck.replace("domestic = 1", "domestic = 7"))
    game = JourneyController(store, store.game(stored.id))
    do(game, "buy", 1)
    assert game.state.coins == 500 - 14


def test_a_traveller_then_a_vehicle_proposes_the_seat_and_spends_nothing(store):
    game = start(store, CONVOY)
    for number, verb in ((1, "helm"), (2, "seat")):
        head = game.head
        show(game, traveller(number), Card("unit", "medium", 1))
        assert (game.draft.proposed, game.head) == (verb, head)
        assert do(game, verb)[0].startswith(verb)
    assert [each.name for each in game.state.aboard(game.state.units[0])] == ["Ada", "Bo"]


def test_a_full_vehicle_is_not_proposed(store):
    game = start(store, f"{CONVOY}; fix capacity Car 1 1; helm Ada Car")
    show(game, traveller(2), Card("unit", "medium", 1))
    assert (game.draft.proposed, game.notice) == ("", "Car is at its emergency capacity of 1")


def test_an_action_card_proposes_its_action_for_the_selected_traveller(store):
    game = start(store, JOURNEY)
    show(game, traveller(2), Card("action", "down"))
    assert game.draft == Draft(person=2, proposed="down")
    assert do(game, "down") == ["down Bo"]


def test_a_card_only_highlights_an_answer(store):
    game = start(store, JOURNEY)
    game.begin("down")
    show(game, traveller(2))
    assert (game.draft.proposed, game.state.party[1].unconscious) == ("person 2", False)
    show(game, Card("action", "rest"))
    assert game.notice == "Answer this question first"


def test_a_card_that_is_not_in_use_offers_to_add_its_owner(store):
    game = start(store, CONVOY)
    show(game, Card("unit", "rig", 1))
    assert game.draft.proposed == "add rig"
    show(game, traveller(5))
    assert "next of its kind is 3" in game.notice
    game.scan(marker_of(Series.JOURNEY, "J01"))
    assert game.notice == "That sticker is not on a card of this game"


def test_a_correction_is_logged_and_can_be_undone_and_redone(store):
    game = start(store, JOURNEY)
    do(game, "fix", "setbacks", 2, "one")
    assert game.log()[-1] == "Corrected: Setbacks from 0 to 2"
    game.undo()
    assert (game.state.setbacks, game.redo_label) == (0, "Correct")
    game.redo()
    assert game.state.setbacks == 2


def test_the_end_is_stored_with_a_title_and_can_be_undone(store):
    game = start(store, f"{JOURNEY}; return")
    (listed,) = store.listing(finished=True)
    assert listed.outcome == "returned"
    assert '"title":"Domestic journey"' in listed.summary
    game.undo()
    assert store.listing(finished=True) == []


def test_every_move_and_every_kind_has_a_name(store):
    verbs = {*JOURNEY_VERBS, *CONVOY_VERBS}
    assert [verb for verb in verbs if move_name(verb) == verb] == []
    kinds = start(store, "convoy").tables.kinds
    ids = [*kinds, *(model for kind in kinds.values() for model in kind.models)]
    assert [each for each in ids if label(each, "kind") == each] == []


def test_a_purchase_is_told_with_all_that_it_cost(store):
    game = start(store, JOURNEY)
    do(game, "buy", 3)
    assert game.told(game.last) == ["Ada, Bo: Supply Tokens +3 each, coins −6"]
    game.touch(1)
    do(game, "buy", 2)
    assert game.told(game.last) == ["Ada: Supply Tokens +2, coins −2"]


def test_after_the_last_leg_a_fallen_party_is_not_told_to_arrive(store):
    game = start(store, f"{JOURNEY}; length 1; leg; challenge 4; down Ada; down Bo")
    assert game.advice() == ("Everyone is unconscious: touch whoever comes round", "")


def test_an_assist_after_undo_does_not_reroll_the_roll(store):
    game = start(store, f"{CONVOY}; check Ada ref skill 8 cl 1")
    rolled = do(game, "", "app")
    game.undo()
    (assist,) = do(game, "", "assist", "ref", 8, 3, "app")
    assert do(game, "", "app") == rolled
    assert assist.split()[-11:] != rolled[0].split()[2:13]


def test_undo_takes_back_what_its_move_remembered_and_redo_restores_it(store):
    game = start(store, CONVOY)
    do(game, "add", "large", "bus", 10, 99, "yes")
    game.undo()
    assert start(store, CONVOY).group_table.known == {}
    game.redo()
    assert game.group_table.known == {"comfortable bus": "10", "emergency bus": "99"}
    game.undo()
    assert do(game, "add", "large", "bus", 10, 20, "no") == ["add large Bus 10 20 model bus"]
    game.undo()
    game.redo()
    assert game.group_table.known == {}


def test_undo_leaves_an_entry_that_has_been_edited_since(store):
    game = start(store, CONVOY)
    do(game, "add", "large", "bus", 10, 20, "yes")
    game.group_table.change({"emergency bus": "30"})
    game.undo()
    assert game.group_table.known == {"emergency bus": "30"}


def test_a_remembered_surcharge_is_not_bargained_down_but_other_terms_can_be_given(store):
    do(start(store, JOURNEY), "commerce", 5, "done", "illicit", 200, 1, 40, "sign", "yes")
    game = start(store, f"{JOURNEY}; coins 60; commerce 5")
    do(game, "", "illicit")
    assert game.notice == "Not enough coins: it costs 90, and the party has 60"
    game.answer("other illicit")
    assert do(game, "", 70, 2, 10, "sign") == ["sign profit 70 timeline 2 illicit 10"]
    assert game.group_table.known["surcharge 1"] == "40"


def test_the_rate_of_electricity_is_asked_once_and_can_be_remembered(store):
    lines = f"{CONVOY}; fuel on; power Car electric; helm Ada Car; stay Bo"
    game, first = start(store, lines), ["rate electric 4", "drive 50 in 60"]
    assert do(game, "drive", 4, 50, 60, "yes") == first
    assert do(game, "drive", 50, 60) == first[1:]
    assert do(start(store, lines), "drive", 50, 60) == first


def test_a_remembered_fuel_rate_stands_in_the_record_and_can_be_changed(store):
    lines = f"{CONVOY}; fuel on; power Car traditional; helm Ada Car; stay Bo"
    assert do(start(store, lines), "drive", 100, 60) == ["drive 100 in 60"]
    do(start(store, lines), "rate", "traditional", 5, "yes")
    game = start(store, lines)
    assert do(game, "drive", 100, 60) == ["rate traditional 5", "drive 100 in 60"]
    assert do(game, "rate", "traditional", 1, "no") == ["rate traditional 1"]
    assert game.group_table.known == {"rate traditional": "5"}


def test_a_pool_names_the_narrators_dice_and_those_lost_to_injuries(store):
    game = start(store, f"{CONVOY}; injure Bo minor")
    lines = do(game, "check", "person 2", "ref", "bonus", 2, 1, 3)
    assert lines == ["check Bo ref skill 1 cl 3 bonus 2"]
    assert game.ask.hint.startswith("3 base, +1 skill, +2 from the narrator, −1 for injuries")


def test_a_death_can_be_an_animals(store):
    game = start(store, f"{CONVOY}; add animal Horse 1 1")
    assert do(game, "kill", "animal 1", "yes") == ["kill Horse"]


def test_a_roll_that_may_still_stack_is_not_told_as_done(store):
    game = start(store, f"{JOURNEY}; mark Ada handicaps 1; rest")
    do(game, "care", "person 2", "person 1", 1)
    assert game.ask.hint.startswith("If confirmed: Bo could not heal Ada: 1 against 8")


def test_the_offer_to_remember_says_what_would_be_kept(store):
    game = start(store, JOURNEY)
    do(game, "commerce", 7, "done", "sign", 80, 2, "extra", 30, 1, "sign")
    assert game.ask.hint == "Profit if on time (80) · Time-line: setbacks tolerated (2)"


def test_after_a_crash_the_screen_asks_what_became_of_each_vehicle(store):
    cart = "add small-trailer Cart 0 0; hitch Cart Car"
    game = start(store, f"{CONVOY}; {cart}; helm Ada Car; crash Car cl 1; roll wins 1")
    assert (game.ask.title, game.ask.default) == ("What became of Car?", "")
    assert game.find("drive") is None
    assert do(game, "", "harmed", "engine", "disabled", 3) == [
        "aftermath Car harmed",
        "damage Car Engine disabled cl 3",
    ]
    assert (do(game, "", "lost"), game.ask) == (["aftermath Cart lost"], None)


def test_midway_along_a_chain_both_bypasses_are_offered(store):
    game = start(store, f"{JOURNEY}; leg; challenge 7 5")
    offered = []
    for _location in range(4):
        offered.append([game.find(key).label for key in game.bar() if key in ("skip", "bypass")])
        do(game, "forward")
    both = ["Bypass the next", "Bypass this one"]
    assert offered == [both, both, both, both[1:]]


def test_a_second_traveller_gives_care_in_the_same_rest(store):
    game = start(store, f"{JOURNEY}; rest; care Ada Bo 12")
    assert do(game, "care", "person 2", "person 1", 12, "done") == ["care Bo Ada 12"]
    assert game.advice() == ("Break camp", "break")
