"""The rulebook's examples, and the rulings where it is silent."""

import pytest

from companion.games.road.deck.file import parse_deck
from tests.games.road.scripts import after, opening, played, refusal

ATTACK = "road R02; cross; meet {}; back attack; face"
TRADER = "road R02; cross; meet {}; back trade; face"
SPECIAL = "road R02; cross; meet {}; back none; face"


def gauges(state):
    return state["life"], state["energy"], state["moral"]


def test_cerbere_deals_five_road_cards():
    state = after("start survivor; destination A; land L01 over L02")
    assert (state["road_ahead"], state["road_deck"]) == (5, 11)
    assert "discarded" in refusal(opening(land="L01 over L02"), "fix roads 0; sleep; land L02")


def test_modes_set_the_starting_cards():
    assert after("start equipped; find F01; find F02; find F04")["inventory"] == [
        "F01",
        "F02",
        "F04",
    ]
    assert refusal("start equipped; find F02") == "You start with the Rope, not the Gas Mask"
    assert after("start traveller; find F02; find F01")["inventory"] == ["F01", "F02"]
    assert "removed" in refusal(opening(mode="equipped", who="hester"), "road R02; cross; meet E08")


@pytest.mark.parametrize(("card", "ahead"), [("R01", 6), ("R02", 4)])
def test_turning_around_replaces_the_card(card, ahead):
    assert after(opening(), f"road {card}; turn")["road_ahead"] == ahead


def test_darkness_must_be_crossed():
    assert refusal(opening(), "road R03; turn") == "There is no turning back from the Darkness"
    assert refusal(opening(), "road R03; bypass") == "The Darkness can't be bypassed"
    assert gauges(after(opening(), "road R03; cross; choose 2")) == (3, 4, 4)


def test_a_needed_item_is_kept():
    state = after(opening("F02"), "road R05; cross; choose 1")
    assert (state["life"], state["inventory"]) == (4, ["F02"])


def test_the_raised_bridge_needs_the_rope():
    assert refusal(opening(), "road R06; cross") == "The Raised Bridge needs the Rope"
    assert after(opening(), "road R06; bypass; meet E04")["energy"] == 3


def test_the_church_is_an_encounter_and_then_a_finding():
    assert refusal(opening(), "road R04; cross; find F01").endswith("Flip the top Encounter card")
    assert after(opening(), "road R04; cross; meet E04; back none; face; find F01")["weight"] == 1


@pytest.mark.parametrize(
    ("weapons", "answer", "expected"),
    [
        (["F05"], "fight", (4, 3, 4)),
        (["F05"], "refuse", (3, 4, 4)),
        (["F06"], "fight", (3, 4, 4)),
        (["F05", "F06"], "fight", (4, 4, 4)),
        (["F05", "F06"], "refuse", (3, 4, 4)),
    ],
)
def test_the_thief_attacks(weapons, answer, expected):
    assert gauges(after(opening(*weapons), ATTACK.format("E01"), answer)) == expected


@pytest.mark.parametrize("answer", ["fight", "refuse"])
def test_zero_against_zero_costs_nothing(answer):
    assert gauges(after(opening(), "fix moral 0", ATTACK.format("E04"), answer)) == (4, 4, 0)


def test_strength_is_the_two_best_weapons_and_every_ally():
    assert after(opening("F06", "F05", "F07", "E05", "E10"))["strength"] == 8


def test_an_ally_is_sacrificed_only_to_a_stronger_attacker():
    state = after(opening("E05"), ATTACK.format("E01"), "sacrifice E05")
    assert (state["life"], state["allies"]) == (4, [])
    assert "stronger" in refusal(opening("E10"), ATTACK.format("E01"), "sacrifice E10")


def test_destiny_replaces_the_whole_reaction_and_the_last_credit_draws_a_fatality():
    shown = "road R02; cross; meet E01; back attack+fatality"
    assert after(opening(), shown, "face")["fatalities_waiting"] == 1
    assert after(opening(), shown, "destiny; back attack; face")["fatalities_waiting"] == 0
    spent = (opening(), shown, *["destiny; back none"] * 4)
    assert after(*spent)["fatalities_waiting"] == 1
    assert refusal(*spent, "destiny") == "You have no Destiny left"


def test_the_encounter_deck_is_reshuffled_when_its_last_card_is_flipped():
    met = [f"meet E{n:02}; back attack; face; fix life 4; refuse" for n in range(1, 10)]
    start = (opening(), "road R12; cross", *met, "meet E10; back none")
    assert "two cards" in refusal(*start, "destiny")
    again = (*start, "face; meet E11; back trade; face")
    assert "discarded" in refusal(*again, "meet E11")
    assert after(*again, "meet E01; back none; destiny")["destiny"] == 3


def test_a_trader_takes_no_less_than_the_price_and_keeps_to_one_colour():
    start = (opening("F05", "F06"), TRADER.format("E01"))
    assert refusal(*start, "trade E01 F05 for RA") == "That costs 4, and you offer 3"
    assert refusal(*start, "trade E01 F05 F06 for GA") == "The Thief trades only Red cards"
    assert refusal(*start, "trade E01 F05 F05 for RA") == "You don't carry the Hammer"
    assert after(*start, "trade E01 F05 F06 for RA")["inventory"] == ["RA"]


def test_a_trader_gives_two_cards_at_most_or_one_for_free():
    priest = (opening("F05", "F06"), TRADER.format("E02"), "trade E02 F05 for GA GB")
    assert "two cards at most" in refusal(*priest, "trade E02 F06 for GC")
    assert "only one" in refusal(opening(), TRADER.format("E04"), "trade E04 for GA GB")


def test_a_question_mark_is_the_lowest_gauge_at_payment():
    start = (opening("F04", "F06"), "fix energy 2", TRADER.format("E03"))
    assert refusal(*start, "trade E03 F06 for OA") == "That costs 2, and you offer 1"
    assert "OA" in after(*start, "trade E03 F04 for OA")["inventory"]


def test_an_offer_stands_until_the_card_is_finished():
    start = (opening(), "road R04; cross; meet E01; back trade; face; pass; find F08")
    assert after(*start, "trade E01 F08 for RA; leave")["inventory"] == ["RA"]
    assert refusal(*start, "leave; trade E01 F08 for RA").startswith("Nobody is trading")


def test_the_market_has_no_limit_but_one_colour_a_deal():
    start = (opening("F08", "F05"), "road R07; cross")
    assert "same colour" in refusal(*start, "trade market F08 for GA OA")
    state = after(*start, "trade market F08 for GA GC; trade market F05 for GB")
    assert state["inventory"] == ["GA", "GB", "GC"]
    assert "no longer" in refusal(*start, "trade market F05 for GB; trade market GB for GB")


def test_special_interactions():
    assert after(opening(), SPECIAL.format("E02"))["inventory"] == ["GB"]
    assert after(opening("GB"), "fix remove GB", SPECIAL.format("E02"))["inventory"] == []
    assert after(opening(), SPECIAL.format("E03"))["road_ahead"] == 3
    assert after(opening(land="L02"), SPECIAL.format("E03"))["road_deck"] == 15
    assert after(opening("F01"), SPECIAL.format("E01"), "lose F01")["inventory"] == []
    assert after(opening(), SPECIAL.format("E11"))["fatalities_waiting"] == 1


def test_a_discard_needs_a_finding_except_on_escape():
    assert "you carry none" in refusal(opening("E05"), "road R09; cross")
    assert after(opening(), "road R08; cross; road R09")["road_ahead"] == 3


def test_the_flashlight_adds_a_finding_even_to_none():
    start = (opening("F03"), "fix life 0; road R01; cross; find F01")
    assert refusal(*start, "find F02").endswith("Flip the next Road card")


def test_weight_is_enforced_at_once_and_at_dawn():
    heavy = (opening("F08", "F13"), "road R16; cross; find F01")
    assert "too much" in refusal(*heavy, "road R01")
    assert "drop something first" in refusal(*heavy, "use F13")
    assert after(*heavy, "drop F13; road R01")["weight"] == 5
    dawn = (opening("F08", "F13"), "fix day 2; fix roads 0; sleep")
    assert after(*dawn, "use F13; land L02")["weight"] == 4
    assert "only when" in refusal(opening("F01"), "drop F01")


def test_losing_the_backpack_takes_its_room_away():
    start = (opening("F09", "F08", "F13", "F01"), "road R09; cross")
    assert "too much" in refusal(*start, "lose F09; road R01")


def test_items_are_used_between_cards_and_kept_ones_only_once():
    assert gauges(after(opening("F04"), "fix life 1; fix energy 4; use F04")) == (2, 4, 4)
    assert refusal(opening("F04"), "road R01; use F04").startswith("Finish the Shopping Center")
    assert refusal(opening("F11"), "use F11; use F11") == "The Novel has already been used"
    state = after(opening("GB"), "road R10; use GB")
    assert (state["road_ahead"], state["inventory"]) == (4, ["GB"])


def test_fatalities():
    due = (opening(land="L02"), "road R11; cross")
    assert gauges(after(*due, "fatality X01")) == (4, 4, 2)
    assert gauges(after(*due, "fatality X02; choose 2")) == (3, 3, 3)
    assert gauges(after(*due, "fix moral 0; fatality X03")) == (1, 1, 0)
    assert gauges(after(*due, "fix energy 3; fatality X06; choose 1")) == (1, 3, 4)
    assert after(*due, "fix add E05; fatality X06; choose 2; sacrifice E05")["life"] == 4
    assert "Road card is ahead" in refusal(*due, "fatality X05; fatality X01")
    assert "Green" in refusal(*due, "fatality X04; thin GA OA RA")
    assert after(opening(), "road R11; bypass")["fatalities_waiting"] == 7


def test_a_vision_binds_what_turns_up_later():
    start = (opening(land="L03"), "road R11; cross", SPECIAL.format("E06"))
    assert "can't be skipped" in refusal(*start, "vision none")
    assert "showed the Gloom here" in refusal(*start, "vision 1 X01; fatality X03")
    assert "somewhere else" in refusal(*start, "vision deck X01; fatality X01")
    assert after(*start, "vision 1 X01; fix add F10; use F10 1; fatality X07")["moral"] == 4


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("cross", "life"), ("bypass; sleep", "limit-zone"), ("turn", "no-road")],
)
def test_the_ways_to_lose(moves, reason):
    state = after(opening(land="L02"), "road R10", moves)
    assert (state["status"], state["reason"]) == ("lost", reason)


def test_the_destination_strikes_at_dawn_and_the_sixth_night_wins():
    last = ("start survivor; destination B; land L02; fix day 5; road R02; turn; sleep",)
    assert (after(*last)["day"], after(*last)["life"]) == (6, 2)
    assert after(*last, "road R15; turn; sleep")["status"] == "won"
    assert refusal(*last, "road R15; turn; sleep; sleep") == "The game is over"


def test_pytheas():
    assert (
        "F04"
        in after(opening("F05", who="pytheas"), ATTACK.format("E02"), "fight; find F04")[
            "inventory"
        ]
    )
    assert "Flip the next" in refusal(opening(who="pytheas"), TRADER.format("E05"), "recruit")


def test_leopoldine():
    start = opening("F12", "F05", "F07", "E05", who="leopoldine")
    assert after(start)["strength"] == 4
    assert "at dawn" in refusal(start, "use F12; choose 1; use F12")
    assert "F12" in after(start, "use F12; choose 1; fix roads 0; sleep; use F12")["inventory"]
    assert "never trade" in refusal(start, TRADER.format("E02"), "trade E02 F12 for GA")


def test_hester():
    start = opening(who="hester")
    assert gauges(after(start, ATTACK.format("E07"), "refuse")) == (4, 4, 4)
    assert gauges(after(start, SPECIAL.format("E07"))) == (4, 3, 4)
    assert refusal(start, "road R01; turn") == "Hester never turns around"
    assert after(start, "road R09; turn")["road_ahead"] == 7  # nothing else is legal


def test_sayadaw():
    start = opening("F07", "E05", who="sayadaw")
    assert after(start)["strength"] == 1
    assert gauges(after(start, ATTACK.format("E03"), "offer F07")) == (4, 4, 4)
    assert "no need" in refusal(start, ATTACK.format("E02"), "offer F07")


def test_a_custom_character_is_carried_by_the_record():
    start = "start equipped custom name=Zo%C3%A9%20%23{1} ability=brawler weakness={} kit=torch,any"
    weak = (start.replace("{}", "weak-back"), "find F03; find F08; destination A; land L01")
    game = played(*weak)
    assert (game.state.character.name, game.summary()["strength"]) == ("Zoé #{1}", 1)
    assert "too much" in refusal(*weak, "road R16; cross; find F13; road R01")
    fatalist = (start.replace("{}", "no-destiny"), weak[1], "road R02; cross; meet E01; back none")
    assert "never calls" in refusal(*fatalist, "destiny")
    assert "weakness" in refusal(start.replace("{}", "loots")).lower()


@pytest.mark.parametrize("move", ["dance", "road", "road R01 R02", "road R99", "land L02", "fix"])
def test_a_malformed_move_is_refused_with_a_reason(move):
    assert len(refusal(opening(), move)) > 10


def test_an_unknown_value_is_named_and_never_guessed():
    deck = parse_deck(
        """format = 1
        road = [{ id = "R01", cross = "need rope" }]
        finding = [{ id = "F01", weight = 1 }]
        encounter = [{ id = "E01" }]
        land = [{ id = "L01", roads = 1, effect = "finding" }]
        destination = [{ id = "A" }]""",
        "test",
    )
    start = "start survivor; destination A; land L01; find F01; road R01"
    assert refusal(start, "bypass", deck=deck) == 'Road card R01: "bypass" is not known yet'
    assert refusal(start, "cross", deck=deck) == 'Finding F01: "tags" is not known yet'
    assert "Punk Gang" in refusal("start equipped", deck=deck)
    assert after(start, deck=deck)["strength"] is None
