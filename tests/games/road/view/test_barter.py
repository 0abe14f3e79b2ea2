"""Putting a deal together."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from companion.games.road.controller.payments import payments
from companion.games.road.deck.amendments import amended, with_card
from companion.games.road.rules import steps as st
from companion.games.road.rules.trade import worth
from companion.games.road.view.barter import barter
from tests.games.road.scripts import SAMPLE, game_at, lines, opening, played

MARKET = "road R07; cross"
FINDINGS = [f"F{n:02}" for n in range(1, 14)]


def trader(card):
    return f"road R15; cross; meet {card}; back trade; face"


def touch(game, key):
    view = barter(game)
    wares = (ware for stall in view.stalls for ware in stall.wares)
    deals = (deal.choice for deal in view.deals)
    next(each for each in (*wares, *view.goods, *deals) if each.key == key).act()


def offered(game):
    return [deal.choice.key for deal in barter(game).deals]


@settings(derandomize=True, deadline=None, database=None)
@given(some.lists(some.sampled_from(FINDINGS), unique=True, max_size=8), some.integers(1, 12))
def test_the_payments_are_exactly_those_with_no_card_to_spare(pack, price):
    state = played(opening(*pack)).state

    def enough(cards):
        return worth(SAMPLE, state, cards) >= price

    expected = [
        sorted(cards)
        for size in range(1, len(pack) + 1)
        for cards in combinations(pack, size)
        if enough(cards) and not any(map(enough, combinations(cards, size - 1)))
    ]
    found = payments(SAMPLE, state, price)
    assert sorted(map(sorted, found)) == sorted(expected)
    totals = [worth(SAMPLE, state, cards) for cards in found]
    assert totals == sorted(totals)


@pytest.mark.parametrize(
    ("script", "first"),
    [
        (opening("F01", "GC"), "GC"),  # the Rope opens ways
        (opening("F01", "GA"), "GA"),
        (opening("F09", "F11"), "F11"),  # a power outlasts one Moral
        (opening("F06", "GA"), "GA"),
        (opening("GA", "F06", "F07", "F05"), "F06"),  # a third weapon adds nothing
        (f"{opening('F11', 'GA')}; fix moral 1", "GA"),
        (f"{opening('GA', 'F11')}; fix energy 1", "F11"),
        (f"{opening('GA', 'F11')}; use F11", "F11"),
    ],
)
def test_of_equally_cheap_payments_the_least_missed_comes_first(script, first):
    assert payments(SAMPLE, played(script).state, 1)[0] == (first,)


def test_a_huge_pack_is_not_searched_whole():
    deck = SAMPLE
    pack = [f"F{n}" for n in range(30, 90)]
    for card in pack:
        deck = with_card(deck, replace(SAMPLE.cards["F02"], id=card))
    state = played(opening(*pack), deck=deck).state
    assert {len(cards) for cards in payments(deck, state, 30)} == {30}
    assert payments(deck, state, 61) == []


def test_another_payment_goes_onto_the_balance_before_it_is_spent():
    game = game_at(opening("F04", "F05", "F06"), MARKET)
    touch(game, "OA")
    assert offered(game) == ["pay F05 F06", "pay F04 F05"]
    assert barter(game).default == "pay F05 F06"
    touch(game, "pay F04 F05")
    assert (lines(game), offered(game)) == (["cross"], ["pay F04 F05"])
    touch(game, "pay F04 F05")
    assert lines(game)[0] == "trade market F05 F04 for OA"


def test_even_the_only_payment_waits_for_confirm():
    game = game_at(opening("F05", "F06"), MARKET)
    touch(game, "GA")
    assert (game.state.inventory, offered(game)) == (("F05", "F06"), ["pay F05"])
    touch(game, "F05")
    assert game.notice == "Without the Hammer, you can't reach the price"


def test_touching_a_card_of_the_ready_payment_keeps_it():
    game = game_at(opening("F04", "F05", "F06"), MARKET)
    touch(game, "OA")
    touch(game, "F06")
    assert offered(game) == ["pay F04 F05"]


def test_a_free_card_is_one_touch():
    game = game_at(opening("F05"), trader("E04"))
    touch(game, "GB")
    assert game.state.inventory == ("F05", "GB")


def test_a_payment_that_would_buy_two_waits_for_the_second():
    game = game_at(opening("F05"), trader("E02"))
    touch(game, "GA")
    touch(game, "GC")
    touch(game, barter(game).default)
    assert lines(game)[0] == "trade E02 F05 for GA GC"


def test_showing_cards_adds_up_and_never_closes_a_deal():
    game = game_at(opening("F05", "F06"), MARKET)
    game.pick("OA")
    game.pick("F05")
    assert (barter(game).price, offered(game)) == (4, ["pay F05 F06"])
    game.pick("F06")
    assert (game.state.prompt, offered(game)) == (st.Trading(), ["pay F05 F06"])
    touch(game, barter(game).default)
    assert lines(game) == ["trade market F05 F06 for OA", "pass", "leave"]


def test_paying_first_may_give_more_than_the_price():
    game = game_at(opening("F05", "F13"), MARKET)
    game.touch("F13")
    assert barter(game).default == "deal"  # although it is worth nothing
    touch(game, "GA")
    assert game.state.inventory == ("F05", "F13")
    touch(game, "pay F05 F13")
    assert game.state.inventory == ("GA",)


def test_a_card_is_put_down_by_a_second_touch_or_for_another_stall():
    game = game_at(opening("F08", "F04", "F05"), MARKET)
    for key, wanted in [("GA", ("GA",)), ("GA", ()), ("GB", ("GB",)), ("RA", ("RA",))]:
        touch(game, key)
        assert tuple(card.id for card in barter(game).wanted) == wanted


def test_leopoldines_elixir_is_never_offered():
    game = game_at(opening("F12", "F01", "F02", who="leopoldine"), trader("E02"))
    touch(game, "GA")
    assert offered(game) == ["pay F01", "pay F02"]


@pytest.mark.parametrize(("key", "who"), [("GA", "E02"), ("market:GA", "market")])
def test_two_stalls_of_one_colour_are_told_apart(key, who):
    deck = amended(SAMPLE, [("R07", "cross", "market 3 4 5, encounter")])
    game = game_at(opening("F08"), MARKET, "pass; meet E02; back trade; face", deck=deck)
    touch(game, key)
    touch(game, "pay F08")
    assert lines(game)[0] == f"trade {who} F08 for GA"


def test_an_unknown_value_is_never_counted_or_taken_for_nothing():
    rope = SAMPLE.cards["F01"]
    values = {key: value for key, value in rope.values.items() if key != "value"}
    game = game_at(
        opening("F01", "F05"), MARKET, deck=with_card(SAMPLE, replace(rope, values=values))
    )
    touch(game, "GA")
    assert (game.state.inventory, offered(game)) == (("F01", "F05"), ["pay F05"])
    game.touch("F01")
    assert offered(game) == ["deal"]
    touch(game, "deal")
    assert (game.draft.question.card, game.draft.question.key) == ("F01", "value")
