import json
from dataclasses import replace

import pytest

from companion.core.moves import move
from companion.core.replay import replay
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot, decide
from companion.games.road.deck.file import practice_deck, write_deck
from companion.games.road.deck.lesson import without
from companion.games.road.game import GAME
from companion.games.road.odds.adviser import Adviser
from companion.games.road.odds.estimate import ask, exact_odds
from companion.games.road.odds.words import caveats
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.plot import ending
from companion.games.road.scenarios.shelf import bundled
from tests.games.road.scenarios.tales import METER, beat, choices, game_of, rule
from tests.games.road.scenarios.test_files import road


def simulated(*words):
    return json.loads(road("simulate", "--json", *words).stdout)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled())
def test_the_bot_wins_each_neither_seldom_nor_always(name):
    report = simulated("--scenario", name, "--games", 100, "--seed", 3)
    assert 0.2 <= report["win_rate"] <= 0.75
    assert sum(report["endings"].values()) == 100


@pytest.mark.parametrize("name", bundled())
def test_the_bots_games_replay_to_the_same_ending(name):
    deck = replace(practice_deck(), scenario=bundled()[name])
    for seed in range(5):
        played = list(turns(Bot(deck), *deal_in(deck, move("scenario", name), seed)))
        lines = [f"scenario {name} {seed}", *(str(each) for turn in played for each in turn[0])]
        done = replay(GAME, practice_deck(), "\n".join(lines))
        assert done.state == played[-1][-1]
        assert f"Ending: {ending(deck.scenario, done.state).title}" in done.transcript()


def test_a_deck_with_no_types_is_simulated_on_a_guess_that_is_named(tmp_path):
    deck = practice_deck()
    roads = {card: without(deck.cards[card], ["type"]) for card in deck.ids[Kind.ROAD]}
    write_deck(path := tmp_path / "deck.toml", replace(deck, cards={**deck.cards, **roads}))
    report = simulated("--scenario", "channel-nine", "--deck", path, "--games", 10)
    assert report["wins"]
    assert "guessed" in report["assumptions"][0]


@pytest.mark.parametrize(("level", "answer"), [(1, "2"), (4, "1")])
def test_the_bot_pays_for_the_meter_only_when_it_is_low(level, answer):
    asked = beat("ask", "start", choices("", 'effect = "life-2", meter = 2'))
    game = game_of(METER, "vital = true\n", asked, script=f"fix meter {level}")
    assert decide(game.deck, game.state) == (move("story", "ask", answer),)


def test_the_odds_count_the_rules_but_are_the_same_whatever_the_story_hides():
    def advice(price, dawn=-1):
        asked = beat("ask", "start", choices('sets = "trap"', ""))
        trap = beat("trap", "dawn", f'if = "trap"\neffect = "life-{price}"')
        adviser = Adviser(game_of(METER, rule("dawn", f"meter = {dawn}"), asked, trap))
        adviser.toggle()
        adviser.tick()
        adviser.tick()
        found = adviser.advice
        adviser.stop()
        return found

    assert advice(9).question == advice(0).question != advice(0, dawn=-2).question
    assert list(caveats(advice(9))) == ["Surprises in the story may change these odds."]


def test_nothing_is_called_certain_that_a_beat_could_undo():
    game = game_of(script="land L03; fix day 6; fix roads 1; road R09")
    bot = Bot(game.deck)
    assert not any(map(any, exact_odds(bot, ask(bot, game.state)).chances))
