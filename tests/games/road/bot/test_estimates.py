"""Odds on a deck that is not fully taught."""

from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from companion.bench import estimates
from companion.core.moves import move
from companion.games.road.bot import gaps
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot
from companion.games.road.deck.file import practice_deck
from companion.games.road.odds.backs import unexplained_backs
from companion.games.road.odds.estimate import ask
from companion.games.road.odds.figures import Chances
from companion.games.road.odds.guesswork import Guesswork, rate_over_decks
from companion.games.road.odds.missing_values import find_missing_values
from companion.games.road.odds.stand_ins import guessed_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply
from tests.games.road.bot.positions import deck_of, foe, item, land, road, wild_deck
from tests.games.road.bot.test_odds import DEADLY, MEETING, SAFE, question

BLANK = {}


def estimated(asked, rounds):
    guesswork = Guesswork(asked)
    for _round in range(rounds):
        guesswork.play_round()
    return guesswork.odds()


def fills(asked, count=20):
    return [guessed_deck(asked, Random(seed)) for seed in range(count)]


def test_it_counts_what_is_still_to_teach():
    deck = deck_of(road=[SAFE] * 2 + [BLANK] * 13, fatality=[{"effect": "nothing"}, BLANK])
    assert find_missing_values(question(deck)).to_teach == {Kind.ROAD: 3, Kind.FATALITY: 1}
    assert not find_missing_values(question(deck_of(road=[SAFE] * 5 + [BLANK] * 10))).prevent_odds


def test_an_untaught_destination_needs_teaching_or_three_others():
    few, enough = ([BLANK, *[land(1)] * count] for count in (2, 3))
    assert find_missing_values(question(deck_of(road=[SAFE], destination=few))).to_teach == {
        Kind.DESTINATION: 1
    }
    asked = question(deck_of(road=[SAFE] * 9, destination=enough), day=5)
    assert estimated(asked, 2).chances[0].win.share == 1


def test_the_interval_holds_the_doubt_about_the_cards_and_not_only_the_shuffles():
    def last_card(unseen):
        deck = deck_of(road=[road("life-1", "nothing"), SAFE, DEADLY, DEADLY, *unseen])
        return estimated(question(deck, "road R01", "bypass", ahead=2), 400).chances[0].win

    # The card that has been drawn is a model too, so half of the unseen ones are deadly.
    guessed, nearly_known = last_card([BLANK] * 8), last_card([SAFE, DEADLY] * 4 + [BLANK])
    assert guessed.share == pytest.approx(5 / 11, abs=0.12)
    assert guessed.low < 3 / 11 < 7 / 11 < guessed.high
    assert nearly_known.high - nearly_known.low < (guessed.high - guessed.low) / 2


def test_luck_fades_and_the_spread_between_decks_does_not():
    random = Random(1)

    def width(*chances):
        decks = (random.choice(chances) for _deck in range(400))
        found = rate_over_decks([random.random() < p for p in decks for _game in range(10)], 0)
        return found.high - found.low

    assert width(0.5) < 0.2
    assert 0.6 < width(0.3, 0.7) < 0.9


def test_what_is_known_of_a_card_stays_and_a_whole_card_is_untouched():
    deck = deck_of(
        road=[SAFE, SAFE, DEADLY, {"name": "Ford", "bypass": "moral-2"}],
        finding=[item(use="life+1") | {"name": "Soup"}, item(), item(), {"type": "weapon"}, BLANK],
    )
    for guess in fills(question(deck)):
        assert not gaps.untaught(guess.cards.values())
        for card in deck.cards.values():
            values = guess.cards[card.id].values
            assert values.items() >= card.values.items()
            assert values.get("name") == card.values.get("name")
            assert card.missing or values == card.values


def test_a_tool_that_is_needed_exists_once():
    roads = [road("need rope"), road("need torch"), SAFE]
    deck = deck_of(road=roads, finding=[item(tags=["rope"]), item(), item(), *[BLANK] * 6])
    for guess in fills(question(deck)):
        tags = [tag for card in guess.cards.values() for tag in card.values.get("tags", ())]
        assert sorted(tags) == ["rope", "torch"]


def test_backs_that_were_seen_in_the_deck_are_on_its_stand_ins():
    deck = deck_of(road=[road("encounter")], encounter=[foe("none")] * 2 + [foe("")] * 3)
    asked = question(deck, *MEETING, "back attack", "destiny", "back trade")
    assert asked.backs == ("trade", "", "", "attack")
    for guess in fills(asked):
        assert not gaps.backless(guess.cards.values())
        assert not unexplained_backs(guess, asked.state, asked.backs)


def test_a_step_by_hand_is_guessed_on_a_card_to_come_and_never_on_the_one_in_play():
    manual = road("by hand", "moral-1")
    asked = question(deck_of(road=[manual, manual, SAFE, SAFE, SAFE]), "road R01", ahead=2)
    assert not any(gaps.by_hand(guess.cards.values()) for guess in fills(asked))
    odds = estimated(asked, 2)
    assert odds.chances[0] == Chances()
    assert odds.chances[1].win.share == 1
    assert odds.suggested is None


def test_a_choice_whose_cost_is_unknown_gets_no_figure():
    deck = deck_of(road=[{"bypass": "nothing", "turn_around": "no"}, SAFE, SAFE, DEADLY])
    cross, bypass = estimated(question(deck, "road R01", ahead=2), 2).chances
    assert (any(cross), all(bypass)) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_prompt_has_an_estimate_or_a_reason_and_the_deck_is_left_alone(seed):
    whole, random = wild_deck(seed) if seed else practice_deck(), Random(seed)
    start = move("start", "traveller")
    past = list(apply(whole, new_game(whole), start).events)
    dealer, state = deal_in(whole, start, seed)

    def forgetful(card):
        kept = {k: v for k, v in card.values.items() if random.random() < 0.5}
        return replace(card, values=kept) if random.random() < 0.3 else card

    deck = replace(whole, cards={card.id: forgetful(card) for card in whole.cards.values()})
    before, bot = deepcopy(deck), Bot(deck)
    for _moves, events, later in turns(Bot(whole), dealer, state):
        past += events
        if not later.outcome and random.random() < 0.4:
            lands = dealer.reveal(later) if isinstance(later.prompt, st.PickLand) else ()
            asked = ask(bot, later, past, lands)
            if not find_missing_values(asked).prevent_odds:
                assert len(estimated(asked, 1).chances) == len(asked.choices)
    assert deck == before


def test_choices_meet_the_same_guesses_in_whatever_order_they_are_played():
    deck = deck_of(road=[road("life-1", "nothing", 1), SAFE, SAFE, DEADLY, *[BLANK] * 6])
    asked = question(deck, "road R01", ahead=2)
    one_by_one = Guesswork(asked)
    for choice in one_by_one.likeliest_first():
        assert choice in one_by_one.odds().waiting
        for _round in range(25):
            one_by_one.play_round([choice])
    assert one_by_one.odds() == estimated(asked, 25)


def test_the_bench_gives_coverage_and_width_for_each_deck_and_share(monkeypatch):
    for name, rounds in (("FEWEST_ROUNDS", 1), ("ROUNDS", 2), ("_TRUE_ROUNDS", 2)):
        monkeypatch.setattr(estimates, name, rounds)
    lines = dict(estimates.measure(1, 0))
    assert len(lines) == len(estimates.DECKS) * len(estimates.SHARES) + 2
    assert "points wide" in lines["All, after 2 rounds"]
