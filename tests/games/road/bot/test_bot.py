from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from companion.core.moves import move
from companion.games.road.bot.games import EndlessGame, deal_in, play_out, turns
from companion.games.road.bot.player import Bot, decide
from companion.games.road.bot.survey import endings
from companion.games.road.deck.file import practice_deck, read_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import Card, Deck, Kind
from companion.games.road.rules.characters import ABILITIES, CHARACTERS, MODES, WEAKNESSES
from companion.games.road.rules.foresight import branches, foresee
from companion.games.road.rules.transition import apply
from tests.games.road.bot.positions import deck_of, foe, item, land, position, road, wild_deck

CUSTOM = [
    ("custom", "name=Kim", f"ability={ability}", f"weakness={weakness}", "kit=any,elixir,torch")
    for ability, weakness in zip(ABILITIES, reversed(WEAKNESSES), strict=True)
]
STARTS = [
    *(move("start", mode) for mode in MODES),
    *(move("start", "equipped", who) for who in CHARACTERS),
    *(move("start", "survivor", *who) for who in CUSTOM),
]


def said(deck, *lines, lands=(), **fields):
    return "; ".join(map(str, decide(deck, position(deck, *lines, **fields)[0], lands)))


@pytest.mark.slow
def test_it_finishes_games_on_any_complete_deck_as_any_character():
    outcomes = set()
    for seed in range(60):
        deck = wild_deck(seed)
        bot = Bot(deck)
        outcomes |= {play_out(bot, *deal_in(deck, start, seed)).outcome for start in STARTS}
    assert outcomes == {"won", "life", "energy", "moral", "limit-zone", "no-road"}


@pytest.mark.parametrize("deck", [practice_deck(), wild_deck(3), wild_deck(5)])
def test_its_games_replay_and_its_decisions_are_whole_branches(deck):
    bot = Bot(deck)
    for seed, start in enumerate(STARTS):
        dealer, state = deal_in(deck, start, seed)
        for moves, _events, after in turns(bot, dealer, state):
            if len(moves) > 1:
                assert tuple(moves) in [way.moves for way in branches(deck, state, moves[0])]
            for each in moves:
                state = apply(deck, state, each).state
            assert state == after
        assert state.outcome


def test_a_bot_that_has_played_before_plays_as_a_new_one():
    deck, start = practice_deck(), move("start", "traveller")
    veteran = Bot(deck)
    for seed in range(10):
        ends = [play_out(bot, *deal_in(deck, start, seed)) for bot in (veteran, Bot(deck))]
        assert ends[0] == ends[1]


def test_it_does_not_go_by_names():
    deck, start = practice_deck(), move("start", "survivor")
    cards = {c.id: Card(c.id, c.kind, {**c.values, "name": "?"}) for c in deck.cards.values()}
    for seed in range(5):
        ends = [play_out(Bot(d), *deal_in(d, start, seed)) for d in (deck, Deck("Other", cards))]
        assert ends[0] == ends[1]


@pytest.mark.slow
@pytest.mark.parametrize("taught", [0, 0.5])
def test_it_plays_as_well_as_it_can_see_on_a_deck_that_is_being_taught(taught):
    """Each card is learned as it turns up, and Trade cards are known from the start."""
    whole, random, wins = practice_deck(), Random(0), 0
    for seed, start in enumerate(STARTS):
        known = {c for c in whole.cards if random.random() < taught} | set(whole.ids[Kind.TRADE])

        def player(state, lands, known=known):
            seen = {*known, *state.drawn, *lands, *state.waiting, state.destination}
            if isinstance(state.prompt, st.StartingCard):
                seen |= set(whole.ids[Kind.FINDING])
            cards = {i: c if i in seen else Card(i, c.kind, {}) for i, c in whole.cards.items()}
            way = Bot(Deck("Own", cards)).way(state, lands)
            return way and foresee(whole, state, way.moves)

        if seed % 3 == 0:
            *_turns, (_moves, _events, end) = turns(
                Bot(whole), *deal_in(whole, start, seed), player
            )
            wins += end.outcome == "won"
    assert wins


def test_it_waits_for_cards_that_it_has_not_seen():
    deck = deck_of(road=[road("finding")], finding=[item()])
    assert said(deck) == ""
    assert said(deck, "road R01", "cross") == ""


def test_it_spares_the_gauge_that_is_low():
    deck = deck_of(road=[road("life-1 / moral-1", "energy-1")])
    assert said(deck, "road R01", life=1, energy=1) == "cross; choose 2"
    assert said(deck, "road R01", life=1, moral=1) == "bypass"


def test_it_turns_around_only_when_the_deck_allows():
    cards = [road("life-4", turn=1), road("nothing")]
    carried = {"inventory": ("F01",)}
    assert said(deck_of(road=cards), "road R01") == "turn"
    last = deck_of(road=cards[:1], finding=[item(use="life+1")])
    assert said(last, "road R01", **carried) == "cross"


def test_it_takes_a_sure_win_at_any_price():
    deck = deck_of(road=[road("life-3, energy-3, discard if any", turn=1), road("nothing")])
    assert said(deck, "road R01") == "cross"


@pytest.mark.parametrize(("goal", "spent"), [("A", "bypass"), ("B", "cross")])
def test_it_spares_the_gauge_that_the_destination_will_take(goal, spent):
    goals = [land(2, "energy-2"), land(2, "moral-2")]
    deck = deck_of(road=[road("energy-1", "moral-1"), *[road("nothing")] * 9], destination=goals)
    assert said(deck, "road R01", day=5, destination=goal, energy=3, moral=3) == spent


@pytest.mark.parametrize(("needed", "dropped"), [("rope", "F02"), ("torch", "F01")])
def test_it_keeps_what_the_cards_that_are_left_will_need(needed, dropped):
    def roads(tag):
        return [road(f"need {tag} / energy-1")] * 8

    things = [item(2, 3, tags=["rope"]), item(2, 3, tags=["torch"])]
    others = [road("finding"), *[road("moral-1 / life-1", turn=1)] * 6, *[road("nothing")] * 8]
    deck = deck_of(road=others + roads("rope") + roads("torch"), finding=things)
    state, _past = position(
        deck, "road R01", "cross", "find F02", day=4, ahead=4, inventory=("F01",)
    )
    gone = {f"R{n}" for n in (range(24, 32) if needed == "rope" else range(16, 24))}
    assert decide(deck, replace(state, drawn=state.drawn | gone)) == (move("drop", dropped),)


def test_it_keeps_food_until_it_helps_and_eats_to_leave_the_limit_zone():
    deck = deck_of(road=[road("nothing")], finding=[item(9, use="life+1"), item(use="moral+1")])
    carried = ("F01", "F02")
    assert said(deck, inventory=carried) == ""
    assert said(deck, ahead=0, inventory=carried, life=0, moral=0).startswith("use")
    assert said(deck, "use F02", ahead=0, inventory=carried, life=0, moral=0) == "use F01"
    assert said(deck, ahead=0, inventory=carried) == "sleep"


def test_it_eats_before_a_destination_that_would_kill_it():
    deck = deck_of(
        road=[road("nothing")], finding=[item(use="life+1")], destination=[land(1, "life-3")]
    )
    assert said(deck, day=5, ahead=0, life=2, inventory=("F01",)) == "use F01"


def test_it_finds_a_rescue_that_takes_several_items():
    foods = [item(use="energy+2"), item(use="life+1"), item(use="life+2, moral-1")]
    deck = deck_of(finding=foods, fatality=[{"effect": "life-4"}], road=[road("nothing")])
    fields = {"ahead": 0, "life": 1, "energy": 1, "waiting": ("X01",)}
    carried = ("F01", "F02", "F03")
    first = said(deck, inventory=carried, **fields)
    assert {first, said(deck, first, inventory=carried, **fields)} == {"use F02", "use F03"}


def test_it_spends_destiny_on_a_deadly_attack_and_not_on_a_gift():
    foes = [foe("none", special="life+1"), foe("attack"), foe("none"), foe("none")]
    deck, met = deck_of(road=[road("encounter")], encounter=foes), ("road R01", "cross", "meet E01")
    assert said(deck, *met, "back attack", life=0) == "destiny"
    assert said(deck, *met, "back none", life=0) == "face"


def test_it_saves_the_charm_when_a_vision_showed_no_harm():
    fatalities = [{"effect": "thin trade"}, {"effect": "life-9"}]
    deck = deck_of(finding=[item(power="cancel fatality")], fatality=fatalities)
    assert said(deck, ahead=0, inventory=("F01",), waiting=("X01",)) == ""
    assert said(deck, ahead=0, inventory=("F01",), waiting=("X02",)) == "use F01 1"


def test_it_pays_with_junk_and_drops_junk():
    goods = [item(2, 1, use="life+2"), item(2, 3), item(0, 1)]
    stock = [item(), item(use="energy+2")]
    roads = [road("market 2 9 9"), road("finding"), *[road("life-1"), road("energy-1")] * 3]
    deck = deck_of(road=roads + [road("nothing")] * 8, finding=goods, trade=stock)
    carried = {"inventory": ("F01", "F02"), "life": 2, "energy": 2, "ahead": 4}
    assert said(deck, "road R01", "cross", **carried) == "trade market F02 for GB"
    assert said(deck, "road R02", "cross", "find F03", **carried) in ("drop F02", "drop F03")


def test_it_takes_the_kinder_land():
    deck = deck_of(road=[road("nothing")] * 40, land=[land(3, "life-2"), land(3)])
    assert said(deck, "sleep", day=1, ahead=0, lands=("L01", "L02")) == "land L02 over L01"


def test_a_game_that_would_never_end_is_given_up(monkeypatch):
    monkeypatch.setattr("companion.games.road.bot.games.MOST_TURNS", 500)
    deck = deck_of(encounter=[foe("none", special="encounter 99")] * 9, land=[land(0, "encounter")])
    with pytest.raises(EndlessGame, match="500 moves"):
        play_out(Bot(deck), *deal_in(deck, move("start", "survivor"), 0))


@pytest.mark.slow
def test_it_wins_on_a_deck_unlike_those_that_it_learned_on():
    deck = read_deck(Path(__file__).with_name("winter.toml"))
    ends = endings(deck, move("start", "survivor"), 60, 0)
    assert sum(end.outcome == "won" for end in ends) > 40
