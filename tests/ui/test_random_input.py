"""Random touches, presses and scans on the real screens. RANDOM_INPUTS=10000 is the long run."""

import os
from collections import Counter
from random import Random

import pytest

from card_markers import SAFE_MARKERS, Series, cards_of, marker_of
from companion.core.replay import replay
from companion.games.road.deck.file import parse_deck
from companion.games.road.deck.stickers import marker_for
from companion.games.road.game import GAME as ROAD
from companion.games.road.screens.play import PlayPage
from companion.games.road.view.play_view import play_view
from companion.hardware.buttons import Key

INPUTS = int(os.environ.get("RANDOM_INPUTS", "600"))
RUNS = 4
# Taken as often as the rest, these would keep the walk from ever getting far into a game.
ASIDE = ("menu", "camera", "decks", "log", "odds", "card", "undo", "set ", "quit")


def some_marker(random, page):
    if isinstance(page, PlayPage) and random.random() < 0.7:
        if due := play_view(page.game).pickable:
            return marker_for(page.game.deck, random.choice(due))
        return marker_of(Series.BACK, random.choice(cards_of(Series.BACK)))
    return random.choice(sorted(SAFE_MARKERS))


def some_input(random, screen):
    painter, chance = screen.shell.stage.painter, random.random()
    if chance < 0.15:
        screen.shell.scan(some_marker(random, screen.page))
    elif chance < 0.3:
        screen.press(random.choices(list(Key), (6, 1, 1))[0])
    elif chance < 0.35:
        screen.touch_at(random.uniform(0, 799), random.uniform(0, 479))
    elif chance < 0.37:
        screen.shell.explain(random.uniform(0, 799), random.uniform(0, 479))
    else:
        weights = [0.08 if target.key.startswith(ASIDE) else 1 for target in painter.targets]
        screen.touch_at(*random.choices(painter.targets, weights)[0].box.centre)


def check_game(game):
    view, stored = play_view(game), game.store.game(game.stored.id)
    open_choices = [choice for choice in view.choices if not choice.refusal]
    assert view.outcome or view.barter or view.pickable or open_choices, "a dead end"
    return stored


def go_home(screen):
    for _ in range(40):
        if len(screen.shell.pages) == 1:
            return
        way = next((key for key in ("leave", "home", "close", "menu") if key in screen.keys), None)
        assert way, f"no way out of {screen.page}"
        screen.touch(way)
    pytest.fail(f"stuck at {screen.page}")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(RUNS))
def test_no_crash_and_no_dead_end(screen, seed):
    random, visited = Random(seed), Counter()
    screen.shell.quit = lambda: None
    for number in range(INPUTS // RUNS):
        if number % 150 == 149:
            for page in screen.shell.pages:
                if isinstance(page, PlayPage):
                    game = check_game(page.game)
                    again = replay(
                        ROAD, parse_deck(game.deck, "game"), page.game.store.record(game)
                    )
                    assert (again.refusal, again.state) == (None, page.game.state)
            go_home(screen)
            if "continue" in screen.keys and random.random() < 0.5:
                screen.touch("continue")
        some_input(random, screen)
        visited[type(screen.page).__name__] += 1
        assert screen.keys
        if isinstance(screen.page, PlayPage):
            check_game(screen.page.game)
    print(dict(visited))
