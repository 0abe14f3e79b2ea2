import tomllib

import numpy as np
import pytest

from companion.bench import calibration, fit_bot
from companion.bench.random_decks import random_deck
from companion.core.moves import move
from companion.games.road.bot.player import Bot
from companion.games.road.bot.survey import check, endings
from tests.games.road.bot.positions import deck_of, land, road

START = move("start", "survivor")


@pytest.mark.slow
def test_the_bot_wins_on_made_up_decks_that_it_has_not_met():
    decks = [random_deck(seed) for seed in range(12)]
    for deck in decks:
        check(deck, START)
    ends = [end for deck in decks for end in endings(deck, START, 4, 0)]
    assert sum(end.outcome == "won" for end in ends) > len(ends) / 2


def test_fitting_learns_from_results_and_writes_weights(monkeypatch, tmp_path):
    monkeypatch.setattr(fit_bot, "WEIGHTS", tmp_path / "weights.toml")
    monkeypatch.setattr(fit_bot, "_DECKS_A_ROUND", 1)
    monkeypatch.setattr(fit_bot, "_STUDIED", 6)
    fit_bot.main(rounds=1, seed=0, resume=False)
    assert len(tomllib.loads((tmp_path / "weights.toml").read_text())["layers"]) == 3

    random = np.random.default_rng(0)
    layers = [random.normal(0, 0.5, shape).astype(np.float32) for shape in ((2, 4), (5, 1))]
    games = [(np.full((3, 1), sign, np.float32), sign > 0) for sign in (1, -1)]
    learner = fit_bot.Learner(layers, 0)
    for _pass in range(300):
        learner.study(games, 0.02)
    network = fit_bot.Network(layers)
    assert network.chance(np.array([-1.0])) < 0.1 < 0.9 < network.chance(np.array([1.0]))


def test_forecasts_match_the_results_where_the_chances_vary():
    roads = [road("life-9")] + [road("nothing")] * 59
    bot = Bot(deck_of(road=roads, land=[land(8)] * 10, destination=[land(8)]))
    forecasts = [*filter(None, (calibration.forecast(bot, START, seed, 8) for seed in range(40)))]
    assert {each.won for each in forecasts} == {True, False}
    assert abs(np.mean([each.given - each.won for each in forecasts])) < 0.2


def test_the_calibration_table_has_a_row_for_each_bin_that_is_filled():
    given = [(0.6, True), (0.79, False), (1.0, True)]
    rows = dict(calibration.table([calibration.Forecast(*each) for each in given]))
    assert list(rows) == ["Given 60 to 79%", "Given 80 to 100%", "All"]
    assert rows["Given 60 to 79%"].startswith("2 positions, given 69.5%, won 50.0%")
