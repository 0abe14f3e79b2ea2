"""However teaching, Undo and Redo are mixed, the record replays against the game's deck."""

from random import Random

import pytest

from companion.games.road.controller.controller import RoadController
from companion.games.road.deck.file import practice_deck
from companion.games.road.deck.lesson import changed
from companion.games.road.deck.library import empty_deck
from companion.games.road.view.play_view import play_view
from companion.store.games import Store
from tests.games.road.screens.owner import replays


def answer(random, game):
    """Each time with the values of another card, so that a second try differs from the first."""
    question, printed = game.draft.question, practice_deck()
    card = game.deck.cards[question.card]
    model = printed.cards[random.choice(printed.ids[card.kind])]
    if random.random() < 0.9:
        game.teach(changed(card, {**model.values, **card.values}))
    if random.random() < 0.1:
        game.undo()
    else:
        game.lessons.go_on()


def move_on(random, game):
    view = play_view(game)
    acts = [view.barter.done.act] if view.barter else [c.act for c in view.choices if not c.refusal]
    acts += [lambda: game.pick(random.choice(view.pickable[:3]))] * 2 * bool(view.pickable)
    random.choice(acts or [game.undo])()


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 13])
def test_the_record_replays_whatever_is_taught_undone_and_redone(seed):
    random = Random(seed)
    game = RoadController.start(Store(None), empty_deck(), "survivor", seed=seed)
    game.teaches_whole = True
    for _input in range(150):
        game.lessons.ask_ahead()
        if game.draft.question:
            answer(random, game)
        elif random.random() < 0.3:
            for step in [game.undo] * random.randint(0, 4) + [game.redo] * random.randint(0, 4):
                step()
        else:
            move_on(random, game)
        assert replays(game)
    assert {"stands", "dropped"} <= {lesson.fate for lesson in game.draft.notebook.lessons}
