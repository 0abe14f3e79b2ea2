"""Being asked a Road card's type says nothing about the story."""

import pytest

from companion.games.road.deck.amendments import with_card
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed, without
from tests.games.road.scenarios.tales import beat, game_of, play


def flipped(card, *parts):
    deck = with_card(practice_deck(), without(practice_deck().cards[card], ["type"]))
    game = game_of(*parts, deck=deck, script="land L03")
    game.teaches_whole = True  # as on the play screen
    return play(game, f"road {card}")


@pytest.mark.parametrize("card", ["R09", "R03"])  # the second is crossed without a choice
@pytest.mark.parametrize("condition", ["", 'if = "day >= 5"'])
def test_it_is_asked_at_the_flip_whether_or_not_a_beat_waits(card, condition):
    game = flipped(card, beat("ruin", "cross location", condition))
    question = game.draft.question
    assert (question.card, question.key, card in game.state.drawn) == (card, "type", False)
    game.lessons.go_on()  # Back, with no answer
    assert (game.draft.question, card in game.state.drawn) == (None, False)
    play(game, f"road {card}")
    game.teach(changed(game.deck.cards[card], {"type": "event"}))
    game.lessons.go_on()
    assert (game.draft.question, card in game.state.drawn) == (None, True)


def test_a_scenario_that_names_no_type_never_asks():
    assert flipped("R09", beat("ruin", "cross")).draft.question is None
