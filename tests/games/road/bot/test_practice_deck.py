"""The practice deck stays balanced. The bands are wide: docs/measurements.md has the figures."""

from collections import Counter, defaultdict
from functools import cache

import pytest

from companion.core.moves import move
from companion.games.road.bot import gaps
from companion.games.road.bot.games import deal_in, turns
from companion.games.road.bot.player import Bot
from companion.games.road.bot.survey import assumptions, check, endings
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules import steps as st
from companion.games.road.rules.cards import BACKS, POWERS
from companion.games.road.rules.characters import CHARACTERS, MODES
from companion.games.road.rules.effects import VERBS

DECK = practice_deck()


@cache
def played(mode):
    """How each game ended, and the actions taken on each Road card."""
    bot, ends, actions = Bot(DECK), [], defaultdict(Counter)
    for seed in range(150):
        dealer, state = deal_in(DECK, move("start", mode), seed)
        for moves, _events, after in turns(bot, dealer, state):
            if isinstance(state.prompt, st.RoadFlipped):
                actions[state.prompt.card][moves[0].verb] += 1
            state = after
        ends.append(state)
    return ends, actions


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "aim"), [("equipped", 0.88), ("traveller", 0.79), ("survivor", 0.65)]
)
def test_each_mode_is_as_hard_as_it_should_be(mode, aim):
    ends, _actions = played(mode)
    assert sum(end.outcome == "won" for end in ends) / len(ends) == pytest.approx(aim, abs=0.1)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.slow
def test_every_destination_is_won_and_lost(mode):
    ends, _actions = played(mode)
    assert len({(end.destination, end.outcome == "won") for end in ends}) == 10


@pytest.mark.slow
@pytest.mark.parametrize("who", CHARACTERS)
def test_every_character_wins_and_loses(who):
    ends = endings(DECK, move("start", "survivor", who), 20, 0)
    assert {end.outcome == "won" for end in ends} == {True, False}


@pytest.mark.slow
def test_no_action_is_always_best():
    _ends, actions = played("traveller")
    favourites = Counter(taken.most_common(1)[0][0] for taken in actions.values())
    assert set(favourites) == {"cross", "bypass", "turn"}
    open_questions = [t for t in actions.values() if max(t.values()) < 0.9 * t.total()]
    assert len(open_questions) > len(actions) / 2


def test_it_is_complete_and_uses_every_mechanic():
    check(DECK, move("start", "equipped"))
    assert assumptions(DECK) == []
    cards = DECK.cards.values()
    verbs = {effect.verb for card in cards for effect in gaps.effects(card)}
    assert verbs == set(VERBS) - {"by hand"}
    assert {card.values.get("power") for card in cards} >= set(POWERS)
    assert {card.values.get("back") for card in cards} >= set(BACKS)
