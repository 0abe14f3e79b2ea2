"""Random games of random scenarios never get stuck, and never reach what `check` rules out."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.core.moves import move
from companion.core.refusal import Refusal
from companion.games.road.rules.cues import HAPPENINGS, SITUATIONS
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.plot import ending as ending_of
from companion.games.road.rules.state import new_game
from companion.games.road.rules.transition import apply
from companion.games.road.scenarios.reach import unreachable
from companion.games.road.view.story import story
from tests.games.road.rules.test_random_games import STEPS, check, some_move
from tests.games.road.scenarios.tales import METER, beat, choices, deck_of, ending, rule

FLAGS = ("a", "b", "c", "d")
TERMS = (*FLAGS, *(f"not {f}" for f in FLAGS), "spy", "friend", "day >= 3", "day < 2", "meter > 2")
CUES = (*HAPPENINGS, *SITUATIONS, "dawn 2", "dusk 3", "dawn 4", "cross location", "item food")


def some_scenario(random):
    def condition(*more):
        return ", ".join(random.sample((*TERMS, *more), random.randint(0, 2)))

    def answer(steps):
        sets = f'sets = "{random.choice(FLAGS)}"'
        if random.random() < 0.04:
            return f'{sets}, ends = "{random.choice(["won", "lost"])}"'
        return f'{sets}, effect = "{random.choice(steps)}", meter = {random.randint(-1, 1)}'

    steps = [step for step in STEPS if step != "by hand"]
    parts = [f"[limits]\ndays = {random.randint(2, 4)}\n", METER, "vital = true\n"]
    parts.append(rule(random.choice(list(HAPPENINGS)), 'meter = 1\neffect = "moral+1"'))
    for number in range(10):
        ways = choices(answer(["life+1"]), answer(steps))
        parts.append(beat(f"b{number}", random.choice(CUES), f'if = "{condition()}"\n{ways}'))
    for number, result in enumerate(["won", "lost"] * 3):
        parts.append(ending(f"e{number}", result, condition("arrived", "not arrived")))
    return deck_of(*parts, top='secrets = "spy / friend"')


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, 2**32))
def test_a_game_goes_on_to_its_end_and_the_check_is_never_too_strict(seed):
    random = Random(seed)
    deck = some_scenario(random)
    scenario, state = (
        deck.scenario,
        apply(deck, new_game(deck), move("scenario", "tale", seed)).state,
    )
    while not state.outcome:
        played = some_move(random, deck, state)
        assert parse_move(str(played)) == played
        try:
            state, events = apply(deck, state, played)
        except Refusal:
            assert played.verb == "trade"
            continue
        check(deck, state)
        assert all(story(deck, events))

    reached = {("beat", int(name[1:])) for name in state.plot.told}
    reached |= {("ending", int(end.id[1:])) for end in [ending_of(scenario, state)] if end}
    assert [each for each in unreachable(scenario) if each[:2] in reached] == []
