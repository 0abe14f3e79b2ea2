import os
import time
from itertools import count, islice, permutations
from multiprocessing import active_children
from statistics import fmean

import pytest

from companion.core.moves import move
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot, decide
from companion.games.road.bot.rates import certain, rate
from companion.games.road.deck.file import practice_deck
from companion.games.road.odds.estimate import Trials, ask, exact_odds
from companion.games.road.odds.figures import Chances, is_sharp
from companion.games.road.odds.missing_values import find_missing_values
from companion.games.road.odds.worker import (
    _SURELY_SHARP,
    FEWEST_ROUNDS,
    MOST_ROUNDS,
    OddsWorker,
    _work,
    answers,
)
from companion.games.road.rules import events as ev
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply
from tests.games.road.bot.positions import deck_of, foe, item, land, position, road, wild_deck

SAFE, DEADLY = road("nothing"), road("life-9")
YES, NO = certain(True), certain(False)
MEETING = ("road R01", "cross", "meet E01")


def question(deck, *lines, lands=(), **fields):
    return ask(Bot(deck), *position(deck, *lines, **fields), lands)


def names(asked):
    return ["; ".join(map(str, moves)) for moves in asked.choices]


def played(asked, rounds):
    trials = Trials(Bot(asked.deck), asked)
    for _round in range(rounds):
        trials.play_round()
    return trials.odds()


def odds(asked, rounds=600):
    return dict(zip(names(asked), played(asked, rounds).chances, strict=True))


def agrees(figure, truth):
    """Within twice the stated margin, so that a test of many figures doesn't fail by chance."""
    return abs(figure.share - truth) <= figure.high - figure.low < 0.1


def test_wilson_intervals_match_the_published_ones():
    assert rate(81, 263) == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert rate(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_turning_around_is_worth_the_chance_of_two_safe_cards():
    deck = deck_of(road=[road("life-9", "nothing", 2), SAFE, SAFE, SAFE, DEADLY])
    found = odds(question(deck, "road R01"))
    assert found["cross"] == Chances(NO, NO)
    assert found["bypass"] == Chances(YES, YES)
    assert agrees(found["turn"].win, 3 / 4 * 2 / 3)


def test_lands_give_the_day_and_the_game_apart():
    deck = deck_of(road=[SAFE] * 4 + [DEADLY], land=[land(1), land(3)] * 5)
    found = odds(question(deck, "sleep", day=4, ahead=0, lands=("L01", "L02")))
    for choice, day, win in (("L01 over L02", 4 / 5, 3 / 5), ("L02 over L01", 2 / 5, 1 / 5)):
        assert agrees(found[f"land {choice}"].day, day)
        assert agrees(found[f"land {choice}"].win, win)


def test_destiny_counts_the_backs_that_are_left_and_those_sent_under():
    foes = [foe("none"), foe("attack"), foe("attack"), foe("attack"), foe("none")]
    deck = deck_of(road=[road("encounter")], encounter=foes)
    once = question(deck, *MEETING, "back attack", life=1, destiny=1)
    twice = question(deck, *MEETING, "back attack", "destiny", "back attack", life=1, destiny=2)
    assert twice.backs == ("attack", "", "", "attack")
    assert agrees(odds(once)["destiny"].win, 1 / 3)
    assert agrees(odds(twice)["destiny"].win, 1 / 2)


def test_a_correction_makes_it_forget_the_cards_under_the_deck():
    deck = deck_of(road=[road("encounter")], encounter=[foe("attack")] * 5)
    lines = (*MEETING, "back attack", "destiny", "back attack", "fix add E05")
    assert question(deck, *lines).backs == ("attack", "", "")


def test_a_vision_is_remembered():
    deck = deck_of(road=[road("fatality")], fatality=[{"effect": "life-9"}, {"effect": "nothing"}])
    assert agrees(odds(question(deck, "road R01"))["cross"].win, 1 / 2)
    assert odds(question(deck, "road R01", next_fatality="X02"))["cross"].win.share == 1


def test_trades_and_discards_are_worth_the_cards_that_they_open():
    roads = [road("market 2 9 9"), road("finding"), road("need rope / life-9")]
    roads += [road("need torch / life-9")] * 2
    stock = [item(tags=["rope"]), item(tags=["torch"])]
    goods = [item(2, 3, tags=["rope"]), item(2, 3, tags=["torch"]), item(2)]
    deck = deck_of(road=roads, finding=goods, trade=stock)
    deals = odds(question(deck, "road R01", "cross", ahead=2, inventory=("F03",)))
    assert agrees(deals["pass"].win, 1 / 4)
    assert agrees(deals["trade market F03 for GA"].win, 2 / 4)
    assert agrees(deals["trade market F03 for GB"].win, 3 / 4)
    drops = odds(question(deck, "road R02", "cross", "find F02", ahead=2, inventory=("F01",)))
    assert agrees(drops["drop F01"].win, 3 / 4)
    assert agrees(drops["drop F02"].win, 2 / 4)


def test_going_on_keeps_the_item_that_the_bot_would_have_used():
    deck = deck_of(road=[SAFE, road("life-2, life+2")], finding=[item(use="life+2")])
    found = odds(question(deck, life=1, inventory=("F01",)))
    assert agrees(found[""].win, 1 / 2)
    assert found["use F01"].win.share == 1


def solved(deck, state, pile):
    """The bot's exact chance, by every card that may come. `pile` orders the Encounters."""
    if state.outcome:
        return state.outcome == "won"

    def after(*moves, pile=pile):
        later = state
        for each in moves:
            later = apply(deck, later, each).state
        return solved(deck, later, pile)

    def any_card(verb, cards):
        return fmean(after(move(verb, card)) for card in cards)

    if moves := decide(deck, state):
        return after(*moves, pile=pile[1:] + pile[:1] if moves[0].verb == "destiny" else pile)
    match state.prompt:
        case st.Meet():
            return after(move("meet", pile[0]), pile=pile[1:])
        case st.ShowBack():
            return after(move("back", deck.cards[pile[0]].values["back"]))
        case st.Find():
            return any_card("find", state.left(deck, Kind.FINDING))
        case st.Lose():
            return any_card("lose", state.inventory)
    kind = Kind.ROAD if state.road_ahead else Kind.FATALITY
    return any_card(kind.value, state.left(deck, kind))


@pytest.mark.slow
def test_it_agrees_with_a_position_solved_card_by_card():
    deck = deck_of(
        road=[
            road("finding 2, life-1", "fatality", 1),
            road("encounter"),
            road("discard if any, energy-1"),
            road("need rope / life-1"),
        ],
        encounter=[foe("attack"), foe("none", special="energy-1"), foe("attack+fatality")],
        finding=[item(use="life+1"), item(tags=["rope"]), item(strength=4)],
        fatality=[{"effect": "energy-1"}, {"effect": "nothing"}],
    )
    asked = question(deck, "road R01", ahead=3, life=2, energy=2, destiny=1, road_deck=1)
    truths = []
    for moves, chances in zip(asked.choices, played(asked, 600).chances, strict=True):
        state = apply(deck, asked.state, *moves).state
        truths.append(fmean(solved(deck, state, p) for p in permutations(("E01", "E02", "E03"))))
        assert agrees(chances.win, truths[-1])
    assert sum(0.1 < truth < 0.9 for truth in truths) >= 2


def test_it_suggests_what_the_bot_overlooks():
    detour, foes = "life-3, energy-3, moral-3, road 2", [foe("none", special="life-9")] * 3
    deck = deck_of(road=[road("encounter", detour), SAFE, SAFE], encounter=foes)
    asked = question(deck, "road R01")
    assert decide(deck, asked.state) == (move("cross"),)
    assert names(asked)[played(asked, 60).suggested] == "bypass"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_prompt_has_odds_and_remembered_backs_are_the_true_ones(seed):
    deck = wild_deck(seed) if seed else practice_deck()
    bot, start = Bot(deck), move("start", "traveller")
    past = list(apply(deck, new_game(deck), start).events)
    dealer, state = deal_in(deck, start, seed)
    for _moves, events, later in turns(bot, dealer, state):
        past += events
        if not later.outcome:
            lands = dealer.reveal(later) if isinstance(later.prompt, st.PickLand) else ()
            asked = ask(bot, later, past, lands)
            assert all(all(chances) for chances in played(asked, 1).chances)
            for back in asked.backs:
                assert back in ("", dealer.back())
                dealer.follow([ev.DestinySpent()])


def test_untaught_cards_leave_only_what_is_certain():
    deck = deck_of(road=[road("life-9", "nothing", 1), {}], encounter=[foe("")])
    asked = question(deck, "road R01", day=2)
    missing = find_missing_values(asked)
    assert ([card.id for card in missing.unsure], missing.prevent_odds) == (["R02", "E01"], True)
    assert exact_odds(Bot(deck), asked).chances == (Chances(NO, NO), Chances(YES), Chances())


def test_an_untaught_item_might_be_a_rescue_so_no_loss_is_certain():
    deck = deck_of(road=[road("life-1")], finding=[{"weight": 0}])
    asked = question(deck, "road R01", life=1, inventory=("F01",))
    assert exact_odds(Bot(deck), asked).chances == (Chances(), Chances())


def test_cards_that_are_gone_for_good_are_not_missed():
    deck = deck_of(road=[{"cross": "by hand"}, SAFE])
    assert find_missing_values(question(deck, ahead=2)).by_hand
    assert not any(find_missing_values(question(deck, "road R01", "cross", "done", ahead=2)))


def test_a_back_that_no_card_has_is_reported():
    deck = deck_of(road=[road("encounter")], encounter=[foe("none")] * 3)
    assert find_missing_values(question(deck, *MEETING, "back attack")).impossible_back


def test_answers_get_sharper_and_come_to_an_end():
    asked = question(deck_of(road=[SAFE, DEADLY]))
    ticks = count()
    every = list(answers(asked, lambda: next(ticks) / 1000))
    margins = [win.high - win.low for win in (answer.chances[0].win for answer in every)]
    assert len(every) > 3
    assert every[0].rounds > FEWEST_ROUNDS  # an even chance takes longer to pin down
    assert margins == sorted(margins, reverse=True)
    assert every[-1].rounds == MOST_ROUNDS


def test_a_market_gives_the_bots_deal_first_then_no_deal_and_never_a_rough_figure():
    roads = [road("market 2 9 9"), SAFE, *[road("need torch / life-9")] * 2]
    stock = [item(), item(), item(tags=["torch"])]
    deck = deck_of(road=roads, finding=[item(2)], trade=stock)
    asked = question(deck, "road R01", "cross", ahead=2, inventory=("F01",))
    first = list(islice(answers(asked), 4))
    shown = [{n for n, c in zip(names(asked), a.chances, strict=True) if c.win} for a in first]
    assert shown[:2] == [{"trade market F01 for GC"}, {"trade market F01 for GC", "pass"}]
    assert [len(answer.waiting) for answer in first] == [3, 2, 1, 0]
    assert [answer.suggested is None for answer in first] == [True, True, True, False]
    assert all(is_sharp(c) for answer in first for pair in answer.chances for c in pair if c)


def test_luck_alone_never_leaves_a_first_figure_too_rough():
    assert all(is_sharp(rate(wins, _SURELY_SHARP)) for wins in range(_SURELY_SHARP + 1))


def wait_for(done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.slow
def test_the_child_process_gives_the_same_odds():
    asked = question(deck_of(road=[SAFE, DEADLY]))
    worker = OddsWorker(asked)
    wait_for(lambda: worker.poll() and worker.finished)
    assert worker.poll() == played(asked, MOST_ROUNDS)


def test_the_child_process_works_on_only_when_its_last_answer_was_wanted(monkeypatch):
    heard = []

    class Parent:
        def recv(self):
            heard.append("waits")
            return question(deck_of(road=[SAFE]))

        send = heard.append

    monkeypatch.setattr("os.nice", lambda _by: None)
    monkeypatch.setattr("companion.games.road.odds.worker.answers", lambda _question: (1, 2))
    _work(Parent())
    assert heard == ["waits", 1, "waits", 2, "waits"]


def test_the_child_process_gives_way_and_leaves_no_zombie():
    others, ours = set(active_children()), os.getpriority(os.PRIO_PROCESS, 0)
    worker = OddsWorker(question(practice_deck(), "road R01"))
    (child,) = set(active_children()) - others
    wait_for(lambda: os.getpriority(os.PRIO_PROCESS, child.pid) == min(19, ours + 10))
    worker.stop()
    wait_for(lambda: worker.finished)
    with pytest.raises(ProcessLookupError):
        os.kill(child.pid, 0)
