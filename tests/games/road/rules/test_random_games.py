"""Random games on random decks keep the game's invariants."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.core.game_type import Played
from companion.core.refusal import Refusal
from companion.games.road.deck.amendments import amended
from companion.games.road.deck.file import practice_deck
from companion.games.road.rules.cards import Kind
from companion.games.road.rules.legal import legal_moves
from companion.games.road.rules.moves import parse_move
from companion.games.road.rules.state import new_game
from companion.games.road.rules.steps import BetweenCards, EndEncounter, Leaving, Lighten, Trading
from companion.games.road.rules.trade import deal
from companion.games.road.rules.transition import apply
from companion.games.road.view.chores import chores, put_backs
from companion.games.road.view.story import story
from tests.games.road.scripts import SAMPLE

STEPS = [
    *("life+2", "energy+?", "moral+1", "life-1", "destiny-1", "destiny+1", "encounter 2"),
    *("finding ?", "finding 2", "fatality", "road", "need rope", "discard", "discard if any"),
    *("sacrifice", "gift RA", "market 0 1 ?", "vision", "shortcut", "thin trade", "by hand"),
]
LINE_KEYS = ("cross", "bypass", "special", "effect", "use")


def scrambled(random):
    """The sample deck with every effect on every kind of card."""

    def line():
        options = (random.sample(STEPS, random.randint(1, 3)) for _ in range(random.randint(1, 2)))
        return " / ".join(map(", ".join, options))

    keys = [(c.id, key) for c in SAMPLE.cards.values() for key in LINE_KEYS if key in c.values]
    return amended(SAMPLE, [(card, key, line()) for card, key in keys])


def some_move(random, deck, state):
    moves = list(legal_moves(deck, state))
    assert moves, state.prompt
    if isinstance(state.prompt, Trading | Leaving) and random.random() < 0.7:
        paid = [card for card in state.inventory if random.random() < 0.6]
        return deal(random.choice(state.offers).who, paid, [random.choice(deck.ids[Kind.TRADE])])
    return random.choice(moves)


def check(deck, state):
    in_play = [step.card for step in state.steps if isinstance(step, EndEncounter)]
    out = [*state.inventory, *state.encounter_discards, *{*state.allies, *in_play}, *state.row]
    seen = [card for card in (*state.waiting, state.next_fatality) if card]
    assert len(out + seen) == len({*out, *seen}), "a card is in two places"
    assert set(out) <= state.drawn
    assert not set(seen) & state.drawn
    assert state.used <= set(state.inventory)
    assert state.road_deck + state.road_ahead == len(state.left(deck, Kind.ROAD))
    assert state.fatality_deck + len(state.waiting) <= len(state.left(deck, Kind.FATALITY))
    assert all(-1 <= level <= 4 for level in (state.life, state.energy, state.moral))
    assert 0 <= state.destiny <= 4
    if not state.outcome and state.overweight(deck):
        assert any(isinstance(step, Lighten) for step in state.steps)


@pytest.mark.slow
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(0, 2**32), st.booleans())
def test_a_random_game_always_has_a_move_and_never_a_card_in_two_places(seed, practice):
    random = Random(seed)
    deck = practice_deck() if practice else scrambled(random)
    state = new_game(deck)
    for _ in range(400):
        move = some_move(random, deck, state)
        assert parse_move(str(move)) == move
        try:
            before, (state, events) = state, apply(deck, state, move)
        except Refusal:
            assert move.verb == "trade"
            continue
        check(deck, state)
        turn = [Played(str(move), events, state)]
        to_do = chores(deck, before, turn)
        assert all((*story(deck, events), *to_do, *put_backs(deck, before, turn)))
        for card in (deck.cards[each] for each in state.row[-1:] if not state.outcome):
            discarded = any(c.startswith("Discard") and card.title in c for c in to_do)
            over = isinstance(state.prompt, BetweenCards) and before.card == card.id
            assert discarded or not over or isinstance(before.prompt, BetweenCards | Lighten)
        if state.outcome:
            break
