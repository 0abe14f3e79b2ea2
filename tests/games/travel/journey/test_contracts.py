import pytest

from tests.games.travel.journey.parties import LEG, stocked

CHART = """
1 Cotton Petty Thieves; 2 Cotton Petty Thieves; 3 Cotton Petty Thieves; 4 Wool Petty Thieves;
5 Timber Petty Thieves; 6 Ore Petty Thieves; 7 Potatoes Petty Thieves; 8 Wheat Pro Bandits;
9 Barley Pro Bandits; 10 Fruit Pro Bandits; 11 Vegetables Pro Bandits; 12 Livestock Pro Bandits;
13 Silver Pro Bandits; 14 Gold Mercenaries; 15 Platinum Mercenaries; 16 Jewels Mercenaries;
17 Entrepreneur Mercenaries; 18 Politician Militia; 19 Nobility Militia; 20 Artifact Armies;
24 Artifact Armies
"""
SIGNED = "commerce 7 5; sign profit 80 timeline 2"  # 460 − 100 = 360 coins


@pytest.mark.parametrize("row", [row.strip() for row in CHART.split(";")])
def test_the_roll_gives_the_cargo_and_its_threat(row):
    roll, goods, threat = row.split(maxsplit=2)
    tosses = roll if int(roll) <= 12 else f"12 {int(roll) - 12}"
    assert f": {goods}, with {threat} to fear" in stocked().play(f"commerce {tosses}").told


@pytest.mark.parametrize(("tosses", "left"), [("9", 410), ("1 2", 360), ("1 2 3", 310)])
def test_the_minimum_expense_is_50_for_each_opportunity_die(tosses, left):
    assert stocked(f"commerce {tosses}; sign profit 0 timeline 0").state.coins == left


def test_an_offer_that_is_too_dear_can_only_be_declined():
    trip = stocked("coins 99; commerce 7 5")
    trip.refuses("sign profit 80 timeline 2", "it costs 100")
    trip.refuses("leg", "Sign or decline")
    assert (trip.play("decline").state.coins, trip.state.contracts) == (99, ())


@pytest.mark.parametrize(("setbacks", "coins"), [(2, 360 + 100 + 80), (3, 360 + 100)])
def test_on_time_pays_expense_and_profit_and_late_only_the_expense(setbacks, coins):
    trip = stocked(f"{SIGNED}; setback {setbacks}; {LEG * 3} arrive")
    assert (trip.state.coins, trip.state.contracts) == (coins, ())


def test_passing_the_time_line_is_announced_once():
    trip = stocked(f"{SIGNED}; setback 2")
    assert "now late" not in trip.told
    assert "Livestock is now late" in trip.play("setback").told
    assert "now late" not in trip.play("setback").told


def test_only_setbacks_after_signing_count_and_delivery_can_be_on_the_way():
    trip = stocked(f"setback 5; {SIGNED}")
    trip.refuses("deliver 1", "not set out")
    assert trip.play(f"{LEG} deliver 1").state.coins == 540


def test_extra_spending_buys_patience_and_is_not_repaid():
    trip = stocked(f"{SIGNED} extra 30 patience 1; setback 3; {LEG} deliver 1")
    assert trip.state.coins == 460 - 130 + 180


def test_an_illicit_contract_costs_extra_and_avoiding_the_law_can_make_it_late():
    trip = stocked(f"{SIGNED} illicit 25; evade 1 3; {LEG} deliver 1")
    assert (trip.state.coins, trip.state.danger) == (460 - 125 + 100, 5)


def test_being_caught_brings_a_fine_seizure_or_worse():
    trip = stocked(f"{SIGNED} illicit 0; caught 1 fine 60")
    assert (trip.state.coins, len(trip.state.contracts)) == (300, 1)
    trip.play("caught 1 fine 0 seized; part Bo imprisoned")
    assert (trip.state.coins, trip.state.contracts, len(trip.state.party)) == (300, (), 1)


@pytest.mark.parametrize("line", ["evade 1 1", "caught 1 fine 5"])
def test_the_law_ignores_a_lawful_contract(line):
    stocked(SIGNED).refuses(line, "lawful")


@pytest.mark.parametrize("line", ["abandon 1", "return"])
def test_an_undelivered_contract_pays_nothing(line):
    state = stocked(f"{SIGNED}; {line}").state
    assert (state.coins, state.contracts) == (360, ())


def test_a_contracts_terms_can_be_corrected():
    trip = stocked(f"{SIGNED}; setback 3; fix contract 1 timeline 3; fix contract 1 profit 10")
    assert trip.play(f"{LEG} deliver 1").state.coins == 470


def test_at_most_three_contracts_are_held():
    stocked(f"{SIGNED};" * 3).refuses("commerce 4", "at most 3")


def test_an_offer_names_its_coins_as_an_expense():
    assert stocked().play("commerce 7 5").told.endswith("Minimum Expense: 100")
