from collections import Counter

import pytest

from companion.core.moves import move
from companion.games.road.bot.dealer import Dealer
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules import events as ev
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply
from tests.games.road.bot.positions import deck_of, foe, position, road

FOES = [foe("attack"), foe("attack"), foe("trade"), foe("none")]
DECK = deck_of(road=[road("encounter 9")] * 40, encounter=FOES)


def test_the_seed_fixes_the_order():
    state = new_game(DECK)
    first, again, other = (Dealer(DECK, seed).top(state, Kind.ROAD, 40) for seed in (1, 1, 2))
    assert first == again != other


def test_each_back_belongs_to_the_next_card_met_through_destiny_and_reshuffles():
    deck = deck_of(road=[road("encounter 2")] * 40, encounter=[f | {"strength": 1} for f in FOES])
    seen = Counter()
    for seed in range(10):
        back = ""
        for _moves, events, _state in turns(
            Bot(deck), *deal_in(deck, move("start", "survivor"), seed)
        ):
            for event in events:
                seen[type(event)] += 1
                if isinstance(event, ev.Reacted):
                    back = event.back
                elif isinstance(event, ev.Flipped) and event.card[0] == "E" and back:
                    assert deck.cards[event.card].values["back"] == back
    assert seen[ev.Shuffled] > 5
    assert seen[ev.DestinySpent] > 5


def test_a_dealer_rebuilt_from_the_events_deals_the_same():
    deck, start = practice_deck(), move("start", "equipped")
    past = list(apply(deck, new_game(deck), start).events)
    dealer, state = deal_in(deck, start, 7)
    for _moves, events, later in turns(Bot(deck), dealer, state):
        past += events
        rebuilt = Dealer(deck, 7, past)
        assert (rebuilt.reveal(later), rebuilt.back()) == (dealer.reveal(later), dealer.back())


def test_an_encounter_that_a_correction_took_is_not_dealt():
    state, past = position(DECK, "road R01", "cross")
    top = Dealer(DECK, 0, past).reveal(state)[0]
    state, events = apply(DECK, state, move("fix", "add", top))
    assert Dealer(DECK, 0, [*past, *events]).reveal(state) != [top]


def test_arranging_keeps_what_was_seen_and_leaves_the_rest_even():
    state, _past = position(DECK, "road R01", "cross")
    orders = Counter()
    for seed in range(1200):
        dealer, order = Dealer(DECK, seed), []
        dealer.arrange(state, ("", "", "", "attack"), ("L07",))
        assert dealer.top(state, Kind.LAND) == ["L07"]
        for _card in FOES:
            order += dealer.reveal(state)
            dealer.follow([ev.DestinySpent()])
        orders[tuple(order)] += 1
    assert {order[-1] for order in orders} == {"E01", "E02"}
    assert list(orders.values()) == pytest.approx([100] * 12, abs=35)
